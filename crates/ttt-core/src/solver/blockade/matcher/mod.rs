//! Finds pairings by bipartite matching, and says what stands in the way when there is none.
//!
//! Overlapping lines that share two cells form a group, which one pair can cover. Every group
//! needs two cells of its own. A move changes few groups, so a matching is mended, not made anew.

mod mend;
#[cfg(test)]
mod tests;

use crate::bits::Bits;
use crate::solver::freestyle::graph::Graph;

const NONE: u16 = u16::MAX;

#[derive(Clone, Copy)]
struct Group<const C: usize> {
    /// The cells that all its lines share, empty or not. There are none if the lines are closed.
    choices: Bits<C>,
    /// The cells it has been given.
    held: Bits<C>,
    /// Its lines are the open ones from `first` to `last`.
    first: u16,
    last: u16,
    /// The group after it, if their lines overlap.
    next: u16,
    /// The count of setbacks when it was formed.
    changed: u16,
}

impl<const C: usize> Group<C> {
    #[inline(always)]
    fn close(&mut self) {
        (self.choices, self.held, self.last) = (Bits::EMPTY, Bits::EMPTY, self.first);
    }
}

pub(crate) struct Matcher<const C: usize, const L: usize> {
    groups: Vec<Group<C>>,
    /// The group that holds each cell, and then the group of each line.
    links: Vec<u16>,
    /// Groups that may lack a cell.
    waiting: Vec<u16>,
    /// The groups that [`Matcher::augment`] has been through.
    trail: Vec<u16>,
    cells: Bits<C>,
    open: Bits<L>,
    free: Bits<C>,
    /// The groups that have several lines, or a next group.
    flexible: Bits<L>,
    setbacks: u16,
    /// Cells that are all held by groups which together want more than these.
    contested: Bits<C>,
}

impl<const C: usize, const L: usize> Matcher<C, L> {
    pub(crate) const fn new() -> Self {
        Self {
            groups: Vec::new(),
            links: Vec::new(),
            waiting: Vec::new(),
            trail: Vec::new(),
            cells: Bits::EMPTY,
            open: Bits::EMPTY,
            free: Bits::EMPTY,
            flexible: Bits::EMPTY,
            setbacks: 0,
            contested: Bits::EMPTY,
        }
    }

    /// Pairs `cells` to cover the `open` lines, and returns how many cells it is short: 0 if the
    /// pairing is complete. It gives up once the shortage is more than `tolerance`.
    #[inline(always)]
    pub(crate) fn pair(
        &mut self,
        graph: &Graph<C, L>,
        cells: Bits<C>,
        open: Bits<L>,
        tolerance: u32,
    ) -> u32 {
        self.groups.clear();
        (self.flexible, self.setbacks) = (Bits::EMPTY, 0);
        self.links.resize(Bits::<C>::CAPACITY + graph.line_cells.len(), 0);
        for line in open {
            let (choices, number) = (graph.line_cells[line] & cells, line as u16);
            match self.groups.last_mut() {
                Some(group) if (group.choices & choices).has_several() => {
                    group.choices &= choices;
                    group.last = number;
                }
                _ => {
                    let count = self.groups.len() as u16;
                    if let Some(group) = self.groups.last_mut()
                        && (graph.line_cells[usize::from(group.last)] & choices).has_several()
                    {
                        group.next = count;
                    }
                    self.groups.push(Group {
                        choices,
                        held: Bits::EMPTY,
                        first: number,
                        last: number,
                        next: NONE,
                        changed: 0,
                    })
                }
            }
            self.links[Bits::<C>::CAPACITY + line] = self.groups.len() as u16 - 1;
        }
        (self.cells, self.open, self.free) = (cells, open, cells);
        self.waiting.clear();
        // Diagonals come last and have least choice, so they choose first.
        for (index, group) in self.groups.iter_mut().enumerate().rev() {
            group.held = (group.choices & self.free).first_two();
            self.free -= group.held;
            for cell in group.held {
                self.links[cell] = index as u16;
            }
            if group.first != group.last || group.next != NONE {
                self.flexible |= Bits::single(index);
            }
            if !group.held.has_several() {
                self.waiting.push(index as u16);
            }
        }
        self.mend(graph, tolerance)
    }

    /// Whether it finds a pairing for the position of `before` with a defender's mark on `cell`.
    #[inline(always)]
    pub(crate) fn pair_after_defence(
        &mut self,
        graph: &Graph<C, L>,
        before: &Self,
        cell: usize,
    ) -> bool {
        self.copy(before);
        let closed = self.open & graph.lines_through(cell);
        self.open -= closed;
        let mut done = 0;
        for line in closed {
            if line < done {
                continue;
            }
            let group = &mut self.groups[usize::from(self.links[Bits::<C>::CAPACITY + line])];
            done = usize::from(group.last) + 1;
            let mut lines = (usize::from(group.first)..done).filter(|&it| self.open.contains(it));
            if let Some(first) = lines.next() {
                let last = lines.next_back().unwrap_or(first);
                (group.first, group.last) = (first as u16, last as u16);
                group.choices = graph.line_cells[first] & graph.line_cells[last];
            } else {
                self.free |= group.held;
                group.close();
            }
        }
        // If a group held the cell, all its lines ran through it.
        self.cells -= Bits::single(cell);
        self.free -= Bits::single(cell);
        self.mend(graph, 0) == 0
    }

    /// Whether the complete pairing `before` can be made to do without `cell`.
    #[inline(always)]
    pub(crate) fn pair_after_attack(
        &mut self,
        graph: &Graph<C, L>,
        before: &Self,
        cell: usize,
    ) -> bool {
        self.copy(before);
        if self.paired().contains(cell) {
            let owner = self.links[cell];
            self.groups[usize::from(owner)].held -= Bits::single(cell);
            self.waiting.push(owner);
        }
        self.cells -= Bits::single(cell);
        self.free -= Bits::single(cell);
        self.mend(graph, 0) == 0
    }

    #[inline(always)]
    fn copy(&mut self, other: &Self) {
        self.groups.clone_from(&other.groups);
        (self.flexible, self.setbacks) = (other.flexible, other.setbacks);
        self.links.clone_from(&other.links);
        self.waiting.clone_from(&other.waiting);
        (self.cells, self.open, self.free) = (other.cells, other.open, other.free);
    }

    /// The cells of the pairs.
    #[inline(always)]
    pub(crate) fn paired(&self) -> Bits<C> {
        self.cells - self.free
    }

    /// After a complete pairing: its pairs.
    pub(crate) fn pairs(&self) -> Vec<[usize; 2]> {
        let pair = |group: &Group<C>| Some([group.held.first()?, group.held.into_iter().nth(1)?]);
        self.groups.iter().filter_map(pair).collect()
    }

    /// After a complete pairing: the cells that it could do without, any one at a time, and the
    /// cells that those pairings use. A group can give up a cell if it has a spare one to turn to.
    #[inline(always)]
    pub(crate) fn spare_cells(&self) -> (Bits<C>, Bits<C>) {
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

    /// After a pairing that fell short: for each cell, roughly how much a defender's mark there
    /// would lower the shortage.
    #[inline(always)]
    pub(crate) fn weigh_relief(&self, graph: &Graph<C, L>, relief: &mut [i8]) {
        relief.fill(0);
        for cell in self.contested {
            relief[cell] = -1;
        }
        let outside = self.cells - self.contested;
        for group in self.groups.iter().filter(|group| {
            (group.choices & outside).len() < 2 && !group.held.meets(outside)
                || !group.held.has_several()
        }) {
            for cell in group.choices & self.cells {
                relief[cell] += 2;
            }
            // A mark on some of the lines leaves the rest a wider choice.
            let cells = |line: u16| graph.line_cells[usize::from(line)] & self.cells;
            let (first, last) = (cells(group.first), cells(group.last));
            let mut before = first;
            for line in (group.first + 1..=group.last).filter(|&it| self.open.contains(it.into())) {
                let after = cells(line);
                for (marks, choices) in
                    [(before - after, after & last), (after - before, first & before)]
                {
                    let gain = (choices & outside).len().min(2) as i8;
                    for cell in marks {
                        relief[cell] += gain;
                    }
                }
                before = after;
            }
        }
    }
}
