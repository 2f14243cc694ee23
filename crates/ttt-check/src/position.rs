//! A position as the rules of inference see it: the open lines, and the empty cells on them.
//!
//! The side whose strategy is shown is the hero, and the other the foe.

use crate::board::Board;
use crate::steps::PASS;

pub(crate) const HERO: usize = 0;
pub(crate) const FOE: usize = 1;
/// For the marks that a line lacks: it can never be completed. For its spare marks: any number.
pub(crate) const NO_LIMIT: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    /// The hero completes a line first.
    Win,
    /// The foe does not.
    Hold,
}

/// The extra marks that the foe could be given with the proof still good: how many each cell can
/// take, and then each line. A cell that is needed can take none.
#[derive(Clone)]
pub(crate) struct Zone(pub(crate) Vec<u8>);

#[derive(Clone)]
pub(crate) struct Position<'a> {
    pub(crate) board: &'a Board,
    pub(crate) goal: Goal,
    pub(crate) mover: usize,
    /// For each side and line the marks that it lacks, and then a 1 for each empty cell.
    counts: Vec<u8>,
}

impl Board {
    /// The position of the certificate, with the side to move as the hero or as the foe.
    pub(crate) fn start(&self, goal: Goal, hero_moves: bool) -> Position<'_> {
        let is_open = |side: usize, line: usize| {
            let others = Some((side == HERO) != hero_moves);
            self.lines[line].iter().all(|&cell| self.marks[cell] != others)
        };
        let mover = if hero_moves { HERO } else { FOE };
        Position::new(self, goal, mover, |cell| self.marks[cell].is_none(), is_open)
    }
}

impl<'a> Position<'a> {
    pub(crate) fn new(
        board: &'a Board,
        goal: Goal,
        mover: usize,
        is_empty: impl Fn(usize) -> bool,
        is_open: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let lacks = |side, line: usize| match is_open(side, line) {
            true => board.lines[line].iter().filter(|&&cell| is_empty(cell)).count() as u8,
            false => NO_LIMIT,
        };
        let lines = |side| (0..board.lines.len()).map(move |line| lacks(side, line));
        let cells = (0..board.marks.len()).map(|cell| u8::from(is_empty(cell)));
        Self { board, goal, mover, counts: lines(HERO).chain(lines(FOE)).chain(cells).collect() }
    }

    pub(crate) fn lacks(&self, side: usize) -> &[u8] {
        &self.counts[side * self.board.lines.len()..][..self.board.lines.len()]
    }

    pub(crate) fn lacks_mut(&mut self, side: usize) -> &mut [u8] {
        &mut self.counts[side * self.board.lines.len()..][..self.board.lines.len()]
    }

    /// The fewest marks that a line of this side's lacks.
    pub(crate) fn least_lack(&self, side: usize) -> u8 {
        self.lacks(side).iter().fold(NO_LIMIT, |least, &lacks| least.min(lacks))
    }

    pub(crate) fn is_empty(&self, cell: usize) -> bool {
        self.counts[2 * self.board.lines.len() + cell] == 1
    }

    pub(crate) fn is_dead(&self, cell: usize) -> bool {
        let (hero, foe) = (self.lacks(HERO), self.lacks(FOE));
        self.board.lines_through[cell].iter().all(|&line| hero[line] & foe[line] == NO_LIMIT)
    }

    pub(crate) fn gaps(&self, line: usize) -> impl Iterator<Item = usize> + Clone {
        self.board.lines[line].iter().copied().filter(|&cell| self.is_empty(cell))
    }

    /// The empty cells of each line of the hero's that lacks so many.
    pub(crate) fn gaps_of_lines_lacking(&self, marks: u8) -> Vec<usize> {
        let mut cells = Vec::new();
        // Such lines are few, and `contains` passes over many at once.
        for (chunk, lacks) in
            self.lacks(HERO).chunks(32).enumerate().filter(|it| it.1.contains(&marks))
        {
            for (place, _) in lacks.iter().enumerate().filter(|it| *it.1 == marks) {
                cells.extend(self.gaps(32 * chunk + place));
            }
        }
        cells
    }

    /// The cells, in order, where the hero would make threats on two different cells.
    pub(crate) fn forks(&self) -> Vec<usize> {
        let gaps = self.gaps_of_lines_lacking(2);
        let mut links =
            Vec::from_iter(gaps.chunks(2).flat_map(|it| [(it[0], it[1]), (it[1], it[0])]));
        links.sort_unstable();
        links.dedup();
        links.chunk_by(|a, b| a.0 == b.0).filter(|it| it.len() > 1).map(|it| it[0].0).collect()
    }

    /// A dead cell has no bearing on the game, so it is all one whether it is taken.
    pub(crate) fn is_free(&self, cell: usize) -> Result<(), &'static str> {
        (self.is_empty(cell) || self.is_dead(cell)).then_some(()).ok_or("a cell is taken")
    }

    pub(crate) fn mark(&mut self, side: usize, cell: usize) -> Result<(), &'static str> {
        self.is_free(cell)?;
        let count = self.board.lines.len();
        self.counts[2 * count + cell] = 0;
        for &line in &self.board.lines_through[cell] {
            self.counts[(1 - side) * count + line] = NO_LIMIT;
            let lacks = &mut self.counts[side * count + line];
            *lacks -= u8::from(*lacks != NO_LIMIT);
            if *lacks == 0 && side == FOE {
                return Err("the foe completes a line");
            }
        }
        Ok(())
    }

    /// The position after the mover marks a cell, or passes.
    pub(crate) fn after(mut self, cell: u32) -> Result<Self, &'static str> {
        if cell != PASS {
            self.mark(self.mover, cell as usize)?;
        }
        Ok(Self { mover: 1 - self.mover, ..self })
    }

    pub(crate) fn image(&self, (cells, lines): &(Vec<usize>, Vec<usize>)) -> Self {
        let mut image = self.clone();
        for (start, places) in [(0, lines), (lines.len(), lines), (2 * lines.len(), cells)] {
            for (from, to) in places.iter().enumerate() {
                image.counts[start + to] = self.counts[start + from];
            }
        }
        image
    }

    /// Whether an open line counts. It does not if another of its side needs only cells that it
    /// needs, for that one is completed no later. Of two that need the same, the first counts.
    pub(crate) fn counts(&self, side: usize, line: usize) -> bool {
        let (board, lacks) = (self.board, self.lacks(side));
        let covers = |other: usize| {
            (lacks[other], other) < (lacks[line], line)
                && self.gaps(other).all(|gap| board.lines[line].contains(&gap))
        };
        let mut others = self.gaps(line).flat_map(|gap| &board.lines_through[gap]);
        lacks[line] != NO_LIMIT && !others.any(|&other| covers(other))
    }

    /// All that bears on the game, as bits. Every key of one board has the same length.
    pub(crate) fn key(&self) -> Vec<u8> {
        let (lines, cells) = self.counts.split_at(2 * self.board.lines.len());
        let mut key = Vec::with_capacity(self.counts.len() / 8 + 8);
        let is_open = |byte: u8, &lacks: &u8| byte << 1 | u8::from(lacks != NO_LIMIT);
        key.extend(lines.chunks(8).map(|eight| eight.iter().fold(0, is_open)));
        let is_live = |byte: u8, it| byte << 1 | u8::from(self.is_empty(it) && !self.is_dead(it));
        let starts = (0..cells.len()).step_by(8);
        key.extend(starts.map(|start| (start..cells.len().min(start + 8)).fold(0, is_live)));
        key.push(2 * u8::from(self.goal == Goal::Hold) + self.mover as u8);
        key
    }
}
