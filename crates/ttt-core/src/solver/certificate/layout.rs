//! The order in which a certificate lists a board's cells and lines.

use super::Thesis;
use super::steps::put_bits;
use crate::lines::Line;
use crate::{Board, Move, Player, Rules};

pub(in crate::solver) struct Layout {
    pub(super) rules: Rules,
    lines: Vec<Line>,
}

impl Layout {
    pub(in crate::solver) fn new(rules: Rules) -> Self {
        let mut lines = Vec::from_iter(Line::all(rules));
        lines.sort_by_cached_key(|line| Self::places(rules, line));
        Self { rules, lines }
    }

    fn places(rules: Rules, line: &Line) -> Vec<usize> {
        let mut places = Vec::from_iter(line.cells().map(|cell| rules.place_of(cell)));
        places.sort_unstable();
        places
    }

    pub(super) fn place_of(&self, line: &Line) -> usize {
        let places = Self::places(self.rules, line);
        self.lines.partition_point(|other| Self::places(self.rules, other) < places)
    }

    /// The start of a lemma. The open lines are the hero's and then the foe's, by their places.
    pub(super) fn statement(
        &self,
        thesis: Thesis,
        mover: Player,
        empty: &mut dyn Iterator<Item = Move>,
        open: [&mut dyn Iterator<Item = usize>; 2],
    ) -> Vec<u8> {
        let (cells, lines) = (self.rules.cell_count(), self.lines.len());
        let mut bits = vec![false; cells + 2 * lines];
        empty.for_each(|cell| bits[self.rules.place_of(cell)] = true);
        for (start, open) in [cells, cells + lines].into_iter().zip(open) {
            open.for_each(|line| bits[start + line] = true);
        }
        let mut bytes =
            vec![1 + u8::from(mover != thesis.hero()) + 2 * u8::from(!thesis.attacker_wins)];
        put_bits(&mut bytes, &bits);
        bytes
    }

    pub(in crate::solver) fn statement_of(&self, thesis: Thesis, board: &Board) -> Vec<u8> {
        let [hero, foe] = &mut [thesis.hero(), thesis.hero().opponent()].map(|player| {
            (0..self.lines.len()).filter(move |&it| self.lines[it].missing(board, player).is_some())
        });
        let empty = &mut self.rules.cells().filter(|&cell| board.get(cell).is_none());
        self.statement(thesis, board.to_move(), empty, [hero, foe])
    }
}
