//! A position as a count of each line's marks, for the cube, gravity and misère.

use super::{Game, key_of};
use crate::lines::Line;
use crate::{Board, Value};

/// The worth of an open line that has a mark, by how many more it lacks.
const WORTH: [i32; 5] = [0, 36, 14, 3, 1];
/// Under gravity, what a line that lacks one mark is worth besides, if the cell is in a row that
/// its owner gets when the board fills up in pairs.
const GOOD_PARITY: i32 = 70;
const MOST_ESTIMATE: i32 = 2000;

#[derive(Clone, Copy)]
struct Tally {
    marks: [u8; 2],
    /// The sum of its empty cells, and so the cell itself when one is left.
    gaps: u16,
}

/// In each pair X comes first.
pub(crate) struct OpenLines {
    width: usize,
    win_length: u8,
    marks_fall: bool,
    line_loses: bool,
    lines_through: Vec<Vec<u16>>,
    /// For each cell, the side that a threat there suits; 2 if marks do not fall.
    suits: Vec<u8>,
    tallies: Vec<Tally>,
    is_empty: Vec<bool>,
    empty_count: usize,
    /// For each cell and side, how many lines lack only it.
    threats: Vec<[u8; 2]>,
    threat_count: i32,
    /// X's lines less O's.
    score: i32,
    mover: usize,
    has_line: bool,
    key: u64,
}

impl OpenLines {
    /// Counts a line in, or with a sign of -1 out.
    #[inline(always)]
    fn count(&mut self, Tally { marks, gaps }: Tally, sign: i32) {
        let owner = match marks {
            [0, 0] => return,
            [_, 0] => 0,
            [0, _] => 1,
            _ => return,
        };
        let lacking = usize::from(self.win_length - marks[owner]);
        let mut worth = WORTH[lacking.min(WORTH.len() - 1)];
        if lacking == 1 {
            let threats = &mut self.threats[usize::from(gaps)][owner];
            *threats = threats.wrapping_add_signed(sign as i8);
            self.threat_count += sign;
            worth += GOOD_PARITY * i32::from(usize::from(self.suits[usize::from(gaps)]) == owner);
        }
        self.score += sign * worth * (1 - 2 * owner as i32);
    }

    /// Puts a mark in, or with a sign of -1 takes it out.
    #[inline(always)]
    fn change(&mut self, cell: usize, side: usize, sign: i32) {
        for index in 0..self.lines_through[cell].len() {
            let line = usize::from(self.lines_through[cell][index]);
            let mut tally = self.tallies[line];
            self.count(tally, -1);
            tally.marks[side] = tally.marks[side].wrapping_add_signed(sign as i8);
            tally.gaps = tally.gaps.wrapping_add_signed(-sign as i16 * cell as i16);
            self.count(tally, 1);
            self.tallies[line] = tally;
        }
        self.key ^= key_of(side, cell);
        self.is_empty[cell] = sign < 0;
        self.empty_count = self.empty_count.wrapping_add_signed(-sign as isize);
    }

    fn playable(&self) -> impl Iterator<Item = usize> + Clone {
        let rests = |cell: usize| self.is_empty.get(cell + self.width) != Some(&true);
        let cells = 0..self.is_empty.len();
        cells.filter(move |&cell| self.is_empty[cell] && (!self.marks_fall || rests(cell)))
    }
}

impl Game for OpenLines {
    type Undo = usize;

    fn of(board: &Board) -> Self {
        let (rules, cells) = (board.rules(), board.rules().cell_count());
        let (mut lines_through, mut tallies) = (vec![Vec::new(); cells], Vec::new());
        for (line, number) in Line::all(rules).zip(0..) {
            let places = line.cells().map(|cell| rules.place_of(cell));
            places.clone().for_each(|cell| lines_through[cell].push(number));
            tallies.push(Tally { marks: [0; 2], gaps: places.sum::<usize>() as u16 });
        }
        // The side that makes the last move of a full board gets the top row, and every other.
        let last = board.to_move().index() + board.empty_count() + 1;
        let suits = |cell: usize| ((last + cell / rules.width()) % 2) as u8;
        let marks_fall = rules.rule().marks_fall();
        let mut game = Self {
            width: rules.width(),
            win_length: rules.win_length() as u8,
            marks_fall,
            line_loses: rules.rule().line_loses(),
            lines_through,
            suits: (0..cells).map(|cell| if marks_fall { suits(cell) } else { 2 }).collect(),
            tallies,
            is_empty: vec![true; cells],
            empty_count: cells,
            threats: vec![[0; 2]; cells],
            threat_count: 0,
            score: 0,
            mover: board.to_move().index(),
            has_line: false,
            key: 0,
        };
        for (place, cell) in rules.cells().enumerate() {
            if let Some(owner) = board.get(cell) {
                game.change(place, owner.index(), 1);
            }
        }
        game
    }

    fn moves(&self, each: impl FnMut(usize)) {
        let wins_for = |side: usize| self.playable().find(|&cell| self.threats[cell][side] > 0);
        let has_threats = self.threat_count > 0 && !self.line_loses;
        let forced = has_threats.then(|| wins_for(self.mover).or_else(|| wins_for(1 - self.mover)));
        match forced.flatten() {
            Some(cell) => [cell].into_iter().for_each(each),
            None => self.playable().for_each(each),
        }
    }

    fn play(&mut self, cell: usize) -> usize {
        self.has_line = self.threats[cell][self.mover] > 0;
        self.change(cell, self.mover, 1);
        self.mover = 1 - self.mover;
        cell
    }

    fn undo(&mut self, cell: usize) {
        (self.mover, self.has_line) = (1 - self.mover, false);
        self.change(cell, self.mover, -1);
    }

    fn result(&self) -> Option<Value> {
        match (self.has_line, self.line_loses) {
            (true, true) => Some(Value::Win),
            (true, false) => Some(Value::Loss),
            (false, _) => (self.empty_count == 0).then_some(Value::Draw),
        }
    }

    fn key(&self) -> u64 {
        self.key ^ key_of(self.mover, self.is_empty.len())
    }

    fn estimate(&self) -> i32 {
        let score = self.score.clamp(-MOST_ESTIMATE, MOST_ESTIMATE);
        if (self.mover == 0) != self.line_loses { score } else { -score }
    }
}
