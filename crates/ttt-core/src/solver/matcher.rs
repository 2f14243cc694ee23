//! Finds pairings by bipartite matching, and says what stands in the way when there is none.
//!
//! Overlapping lines that share two cells form a group, which one pair can cover. Every group
//! needs two cells of its own.

use super::graph::Graph;
use crate::bits::Bits;

/// Failures times words in a set. It bounds the time of an attempt on a large board.
const MOST_SETBACKS: usize = 48;

#[derive(Clone, Copy)]
struct Group<const C: usize> {
    /// The cells that all its lines share.
    choices: Bits<C>,
    /// The cells it has been given.
    held: Bits<C>,
    /// Its lines, as a range of `Matcher::lines`.
    start: u16,
    end: u16,
}

pub(super) struct Matcher<const C: usize> {
    /// The empty cells of each open line.
    lines: Vec<Bits<C>>,
    groups: Vec<Group<C>>,
    /// The group that holds each cell.
    owners: Vec<u16>,
    /// Groups that may lack a cell.
    waiting: Vec<u16>,
    cells: Bits<C>,
    free: Bits<C>,
    /// Cells that are all held by groups which together want more than these.
    contested: Bits<C>,
    /// For each cell, roughly how much a defender's mark there would lower the shortage.
    relief: Vec<i8>,
}

impl<const C: usize> Matcher<C> {
    pub(super) fn new(cell_count: usize) -> Self {
        Self {
            lines: Vec::new(),
            groups: Vec::new(),
            owners: vec![0; cell_count],
            waiting: Vec::new(),
            cells: Bits::EMPTY,
            free: Bits::EMPTY,
            contested: Bits::EMPTY,
            relief: vec![0; cell_count],
        }
    }

    /// Pairs `cells` to cover the `open` lines, and returns how many cells it is short: 0 if the
    /// pairing is complete. It gives up once the shortage is more than `tolerance`.
    #[inline(always)]
    pub(super) fn pair<const L: usize>(
        &mut self,
        graph: &Graph<C, L>,
        cells: Bits<C>,
        open: Bits<L>,
        tolerance: u32,
    ) -> u32 {
        self.lines.clear();
        self.groups.clear();
        for line in open {
            let line = graph.line_cells[line] & cells;
            self.lines.push(line);
            let end = self.lines.len() as u16;
            match self.groups.last_mut() {
                Some(group) if (group.choices & line).has_several() => {
                    group.choices &= line;
                    group.end = end;
                }
                _ => self.groups.push(Group {
                    choices: line,
                    held: Bits::EMPTY,
                    start: end - 1,
                    end,
                }),
            }
        }
        (self.cells, self.free, self.contested) = (cells, cells, Bits::EMPTY);
        self.waiting.clear();
        // Diagonals come last and have least choice, so they choose first.
        for (index, group) in self.groups.iter_mut().enumerate().rev() {
            group.held = (group.choices & self.free).first_two();
            self.free -= group.held;
            for cell in group.held {
                self.owners[cell] = index as u16;
            }
            if !group.held.has_several() {
                self.waiting.push(index as u16);
            }
        }

        let (mut shortage, mut setbacks) = (0, 0);
        while let Some(&group) = self.waiting.last() {
            let held = self.groups[usize::from(group)].held;
            let mut unseen = cells - self.contested;
            if held.has_several() {
                self.waiting.pop();
            } else if !self.augment(group, &mut unseen) {
                setbacks += 1;
                if setbacks * C > MOST_SETBACKS {
                    return u32::MAX;
                }
                if !self.split_one(group, cells - unseen) {
                    self.contested = cells - unseen;
                    self.waiting.pop();
                    shortage += 2 - held.len();
                    if shortage > tolerance {
                        break;
                    }
                }
            }
        }
        shortage
    }

    /// The cells of the pairs.
    #[inline(always)]
    pub(super) fn paired(&self) -> Bits<C> {
        self.cells - self.free
    }

    /// After a complete pairing: the cells that it could do without, any one at a time, and the
    /// cells that those pairings use. A group can give up a cell if it has a spare one to turn to.
    #[inline(always)]
    pub(super) fn spare_cells(&self) -> (Bits<C>, Bits<C>) {
        let (mut spare, mut used) = (self.free, self.paired());
        loop {
            let before = spare;
            for group in &self.groups {
                if !group.held.meets(spare)
                    && let Some(cell) = (group.choices & spare).first()
                {
                    spare |= group.held;
                    used |= Bits::single(cell);
                }
            }
            if spare == before {
                return (spare, used);
            }
        }
    }

    /// After a pairing that fell short: estimates [`Matcher::relief`] for every cell.
    #[inline(always)]
    pub(super) fn weigh_relief(&mut self) {
        self.relief.fill(0);
        for cell in self.contested {
            self.relief[cell] = -1;
        }
        for group in self.groups.iter().filter(|group| {
            (group.choices - self.contested).len() < 2 && (group.held - self.contested).is_empty()
                || !group.held.has_several()
        }) {
            for cell in group.choices {
                self.relief[cell] += 2;
            }
            // A mark on some of the lines leaves the rest a wider choice.
            let lines = &self.lines[usize::from(group.start)..usize::from(group.end)];
            let (first, last) = (lines[0], lines[lines.len() - 1]);
            for neighbours in lines.windows(2) {
                let (before, after) = (neighbours[0], neighbours[1]);
                for (marks, choices) in
                    [(before - after, after & last), (after - before, first & before)]
                {
                    let gain = (choices - self.contested).len().min(2) as i8;
                    for cell in marks {
                        self.relief[cell] += gain;
                    }
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn relief(&self, cell: usize) -> i32 {
        self.relief[cell].into()
    }

    /// Gives `group` one more cell, moving other groups aside if it must.
    fn augment(&mut self, group: u16, unseen: &mut Bits<C>) -> bool {
        let Group { choices, held, .. } = self.groups[usize::from(group)];
        let mut taken = (choices & self.free).first();
        if let Some(cell) = taken {
            self.free -= Bits::single(cell);
        } else {
            let others = (choices - held) & *unseen;
            *unseen -= choices;
            taken = others.into_iter().find(|&cell| {
                let owner = self.owners[cell];
                let moved = self.augment(owner, unseen);
                if moved {
                    self.groups[usize::from(owner)].held -= Bits::single(cell);
                }
                moved
            });
        }
        let Some(cell) = taken else { return false };
        self.owners[cell] = group;
        self.groups[usize::from(group)].held |= Bits::single(cell);
        true
    }

    /// Splits a group in two, where two pairs would need fewer of the contested cells than one.
    #[inline(always)]
    fn split_one(&mut self, stuck: u16, contested: Bits<C>) -> bool {
        let mut best = None;
        let mut most = 0;
        for (index, group) in self.groups.iter().enumerate() {
            if group.end - group.start < 2
                || !(group.held.meets(contested - self.contested) || index == usize::from(stuck))
            {
                continue;
            }
            for middle in group.start + 1..group.end {
                let shared = |from: u16, to: u16| {
                    self.lines[usize::from(from)] & self.lines[usize::from(to) - 1]
                };
                let halves = [shared(group.start, middle), shared(middle, group.end)];
                let count = |cells: Bits<C>| {
                    halves.iter().map(|&half| (half & cells).len().min(2)).sum::<u32>()
                };
                let gain = count(self.cells - contested);
                let merit = gain + count(self.free);
                if gain > 2 && merit > most {
                    (most, best) = (merit, Some((index, middle, halves)));
                }
            }
        }
        let Some((index, middle, [first, second])) = best else { return false };
        let whole = self.groups[index];
        self.free |= whole.held;
        self.groups[index] = Group { choices: first, held: Bits::EMPTY, end: middle, ..whole };
        self.waiting.extend([index as u16, self.groups.len() as u16]);
        self.groups.push(Group { choices: second, held: Bits::EMPTY, start: middle, ..whole });
        true
    }
}

#[cfg(test)]
mod tests {
    use proptest::strategy::{Strategy, ValueTree};
    use proptest::test_runner::TestRunner;

    use super::*;
    use crate::Player;
    use crate::solver::graph::Survey;
    use crate::solver::position::{ATTACKER, Position};
    use crate::testing::{quiet_boards, seeded};

    /// On boards too large to search plainly, where groups must be split.
    #[test]
    fn a_complete_pairing_puts_a_pair_of_its_own_on_every_line() {
        let (mut runner, boards) =
            (TestRunner::new(seeded(0)), quiet_boards(7..=10, 5..=6, 35..=85));
        let mut complete = 0;
        for _ in 0..600 {
            let board = boards.new_tree(&mut runner).unwrap().current();
            let survey = Survey::of(&board);
            let graph = Graph::<2, 4>::new(&survey);
            let Position { empty, open, .. } = Position::new(&survey, &graph, Player::X);
            let mut matcher = Matcher::new(graph.sites.len());
            if matcher.pair(&graph, empty, open[ATTACKER], 0) > 0 {
                continue;
            }
            complete += 1;
            let pairs: Vec<_> = matcher.groups.iter().map(|group| group.held).collect();
            assert!(
                pairs.iter().all(|pair| pair.len() == 2 && (*pair - matcher.paired()).is_empty())
            );
            assert_eq!(
                pairs.iter().copied().flatten().collect::<Bits<2>>().len() as usize,
                2 * pairs.len()
            );
            for line in survey.lines.iter().filter(|line| line.missing(&board, Player::X).is_some())
            {
                let cells: Bits<2> = line.cells().filter_map(|cell| survey.number(cell)).collect();
                assert!(pairs.iter().any(|&pair| (pair - cells).is_empty()), "{board}");
            }
        }
        assert!(complete > 100, "only {complete} pairings");
    }
}
