//! A position with a count of the marks in and beside every line.

use crate::bits::Bits;
use crate::hash::mix;
use crate::lines::{DIRECTIONS, Line};
use crate::marks::Marks;
use crate::rule::Ends;
use crate::rule::fouls::Windows;
use crate::{Board, Move, Player, Rule, Rules};

/// Cells by their places in [`Rules::cells`].
pub(super) type Cells = Bits<{ (Rules::MAX_SIDE * Rules::MAX_SIDE).div_ceil(64) }>;

/// The lines that can still win for one side or the other, and how they meet the cells.
pub(super) struct Layout {
    cells: Vec<Move>,
    /// For each line, the cells in it and its flanks that are on the board.
    lines: Vec<[Vec<usize>; 2]>,
    /// For each cell, the lines that hold it and those that it flanks.
    lines_at: Vec<[Vec<usize>; 2]>,
}

/// Threats and forks are made on lines that lack no more.
pub(super) const NEAR: usize = 3;
const INSIDE: usize = 0;
const FLANK: usize = 1;

impl Layout {
    pub(super) fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn of(board: &Board) -> Self {
        let rules = board.rules();
        let is_open = |line: &Line| {
            [Player::X, Player::O].iter().any(|&side| line.missing(board, side).is_some())
        };
        let mut lines_at = vec![[Vec::new(), Vec::new()]; rules.cell_count()];
        let mut lines = Vec::new();
        for line in Line::all(rules).filter(is_open) {
            let flanks = line.flanks().into_iter().filter(|&flank| rules.contains(flank));
            let parts: [Vec<usize>; 2] = [
                line.cells().map(|cell| rules.place_of(cell)).collect(),
                flanks.map(|cell| rules.place_of(cell)).collect(),
            ];
            for part in [INSIDE, FLANK] {
                parts[part].iter().for_each(|&cell| lines_at[cell][part].push(lines.len()));
            }
            lines.push(parts);
        }
        Self { cells: rules.cells().collect(), lines, lines_at }
    }
}

/// A line that can still win for one side.
#[derive(Clone, Copy)]
pub(super) struct OpenLine {
    pub(super) line: usize,
    pub(super) missing: usize,
}

#[derive(Clone)]
pub(super) struct State<'a> {
    layout: &'a Layout,
    marks: Marks,
    /// For each line, inside it and on its flanks, the marks of each side.
    counts: Vec<[[u8; 2]; 2]>,
    pub(super) empty: Cells,
    pub(super) mover: Player,
    key: u64,
}

impl<'a> State<'a> {
    pub(super) fn new(layout: &'a Layout, board: &Board) -> Self {
        let mut state = Self {
            layout,
            marks: Marks::new(board.rules(), board.starter()),
            counts: vec![[[0; 2]; 2]; layout.lines.len()],
            empty: (0..layout.cells.len()).collect(),
            mover: board.to_move(),
            key: 0,
        };
        for (index, &cell) in layout.cells.iter().enumerate() {
            if let Some(owner) = board.get(cell) {
                state.change(index, owner, 1);
            }
        }
        state
    }

    pub(super) fn play(&mut self, cell: usize) {
        self.change(cell, self.mover, 1);
        self.mover = self.mover.opponent();
    }

    pub(super) fn undo(&mut self, cell: usize) {
        self.mover = self.mover.opponent();
        self.change(cell, self.mover, -1);
    }

    fn change(&mut self, cell: usize, owner: Player, change: i8) {
        self.marks.toggle(self.cell(cell), owner);
        self.empty.toggle(cell);
        self.key ^= mix(0x3c6e_f372_fe94_f82b, (2 * cell + owner.index()) as u64)
            .wrapping_mul(0xd6e8_feb8_6659_fd93);
        for part in [INSIDE, FLANK] {
            for &line in &self.layout.lines_at[cell][part] {
                let count = &mut self.counts[line][part][owner.index()];
                *count = count.wrapping_add_signed(change);
            }
        }
    }

    /// Of the marks alone. Within one prover they settle whose turn it is.
    pub(super) fn key(&self) -> u64 {
        self.key
    }

    pub(super) fn cell(&self, index: usize) -> Move {
        self.layout.cells[index]
    }

    pub(super) fn cell_count(&self) -> usize {
        self.layout.cells.len()
    }

    pub(super) fn empty_count(&self) -> usize {
        self.empty.len() as usize
    }

    pub(super) fn rule(&self) -> Rule {
        self.marks.rules.rule()
    }

    pub(super) fn win_length(&self) -> usize {
        self.marks.rules.win_length()
    }

    /// Whether `side` is Black in renju.
    pub(super) fn is_restricted(&self, side: Player) -> bool {
        self.rule() == Rule::Renju && side == self.marks.starter
    }

    pub(super) fn is_legal(&self, cell: usize) -> bool {
        !self.is_restricted(self.mover) || self.marks.foul_at(self.cell(cell)).is_none()
    }

    /// Whether `side` may play here, and still may after any opposing move outside its fours.
    pub(super) fn stays_legal(&self, cell: usize, side: Player) -> bool {
        !self.is_restricted(side) || self.marks.is_plainly_legal(self.cell(cell))
    }

    /// Adds the open lines of `side` to `lines`, first those that lack at most [`NEAR`] marks.
    pub(super) fn list_open_lines(&self, side: Player, lines: &mut Vec<OpenLine>) {
        let (own, other) = (side.index(), side.opponent().index());
        let (ends, win_length) = (self.ends(side), self.win_length());
        let mut far = lines.len();
        for (line, [inside, flank]) in self.counts.iter().enumerate() {
            if inside[other] == 0 && ends.allow(flank[own].into(), flank[other].into()) {
                let (missing, last) = (win_length - usize::from(inside[own]), lines.len());
                lines.push(OpenLine { line, missing });
                if missing <= NEAR {
                    lines.swap(far, last);
                    far += 1;
                }
            }
        }
    }

    fn ends(&self, side: Player) -> Ends {
        self.rule().ends(side == self.marks.starter)
    }

    fn empty_of(&self, line: usize, part: usize) -> impl Iterator<Item = usize> {
        self.layout.lines[line][part].iter().copied().filter(|&cell| self.empty.contains(cell))
    }

    pub(super) fn gaps(&self, line: usize) -> impl Iterator<Item = usize> {
        self.empty_of(line, INSIDE)
    }

    /// The empty cells in which a mark could change what becomes of the line.
    pub(super) fn surroundings(&self, line: usize) -> impl Iterator<Item = usize> {
        self.gaps(line).chain(self.empty_of(line, FLANK))
    }

    /// The cells in which one opposing mark ends an open line of `owner`.
    pub(super) fn stoppers(&self, line: usize, owner: Player) -> Cells {
        let opposing = self.counts[line][FLANK][owner.opponent().index()];
        let flank_stops = !self.ends(owner).allow(0, u32::from(opposing) + 1);
        self.gaps(line).chain(self.empty_of(line, FLANK).filter(|_| flank_stops)).collect()
    }

    /// Whether Black could be left with only forbidden cells within so many plies. It errs towards
    /// yes. A forbidden cell has four black marks within four steps along its lines. Of the marks
    /// still lacking for that, a black one supplies at most 32, and a filled cell cancels at most 4.
    pub(super) fn may_run_out_of_moves(&self, plies: usize) -> bool {
        let lacking = |cell: usize| {
            let around = DIRECTIONS.iter().flat_map(|&way| (-4..=4).map(move |steps| (way, steps)));
            let is_black = |&(way, steps): &_| {
                self.marks.has(self.cell(cell).step(way, steps), self.marks.starter)
            };
            4 - around.filter(is_black).take(4).count()
        };
        let most_supplied = 32 * plies.div_ceil(2) + 4 * plies;
        let mut totals = self.empty.into_iter().scan(0, |total, cell| {
            *total += lacking(cell);
            Some(*total)
        });
        self.rule() == Rule::Renju && totals.all(|total| total <= most_supplied)
    }
}
