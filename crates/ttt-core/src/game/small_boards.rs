//! Ultimate as bitboards, judged by each side's chance to win each small board.

use std::sync::LazyLock;

use super::{Game, SCORE_PER_LOGIT, key_of};
use crate::rule::ultimate::{NINE, THREES, cell_in, has_three, locate, marks_in};
use crate::{Board, Move, Player, Value};

/// The value of `sent` when the mover may play in any open small board.
const ANYWHERE: usize = 9;

// The weights of the estimate were tuned by SPSA, in games of the engine against itself.
/// A chance fades by this for each mark that it still needs.
const FADING: f32 = 0.95;
/// How far the mover's move counts in the small board that it is sent to.
const WEIGHT_OF_MOVE: f32 = 0.85;
/// The log-odds for a lead in lines, as a share of all lines and as a number.
const PER_SHARE: f32 = 3.45;
const PER_LINE: f32 = 0.75;
/// So many lines are added to all, so that a lead in next to nothing is a small share.
const SPARE_LINES: f32 = 0.35;
/// The log-odds for being sent to a small board, and for being free to choose one.
const WHEN_SENT: f32 = -0.15;
const WHEN_FREE: f32 = 1.25;

/// For every small board, X's and O's chances to win it, if each mark is as likely to be one's as
/// the other's, and is now well chosen and now made at random.
struct Chances {
    /// A set of nine as a number in base three.
    ternary: [u16; 512],
    of_board: Vec<[f32; 2]>,
    /// The same if X, and if O, makes the next mark.
    with_move: Vec<[[f32; 2]; 2]>,
}

static CHANCES: LazyLock<Chances> = LazyLock::new(Chances::work_out);

impl Chances {
    fn work_out() -> Self {
        let digits = |set: usize| (0..9).map(|at| (set >> at & 1) as u16 * 3_u16.pow(at)).sum();
        let boards = 3_usize.pow(9);
        let mut chances = Self {
            ternary: std::array::from_fn(digits),
            of_board: vec![[0.0; 2]; boards],
            with_move: vec![[[0.0; 2]; 2]; boards],
        };
        // Fuller boards come first, since the others are worked out from them.
        for x in (0..=NINE).rev() {
            for o in (0..=NINE).rev().filter(|o| x & o == 0) {
                let index = chances.index([x, o]);
                let with_move = [0, 1].map(|side| chances.when_moving([x, o], side));
                chances.with_move[index] = with_move;
                chances.of_board[index] =
                    [0, 1].map(|it| with_move[0][it].midpoint(with_move[1][it]));
            }
        }
        chances
    }

    fn when_moving(&self, marks: [u16; 2], side: usize) -> [f32; 2] {
        let empty = NINE ^ marks[0] ^ marks[1];
        if marks.into_iter().any(has_three) || empty == 0 {
            return marks.map(|own| f32::from(has_three(own)));
        }
        let after = members(empty).map(|cell| {
            let mut marks = marks;
            marks[side] |= 1 << cell;
            self.of_board[self.index(marks)]
        });
        let lead = |it: &[f32; 2]| it[side] - it[1 - side];
        let best = after.clone().max_by(|a, b| lead(a).total_cmp(&lead(b))).unwrap_or_default();
        [0, 1].map(|winner| {
            let mean = after.clone().map(|it| it[winner]).sum::<f32>() / empty.count_ones() as f32;
            best[winner].midpoint(mean) * FADING
        })
    }

    #[inline(always)]
    fn index(&self, marks: [u16; 2]) -> usize {
        let [x, o] = marks.map(|set| usize::from(self.ternary[usize::from(set & NINE)]));
        x + 2 * o
    }
}

#[inline(always)]
fn members(mut set: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

/// What a move changes besides its own small board.
#[derive(Clone, Copy)]
pub(crate) struct Overview {
    won: [u16; 2],
    /// The small boards that each side has won or still could.
    hopes: [u16; 2],
    open: u16,
    sent: usize,
    key: u64,
}

/// In each pair X comes first.
pub(crate) struct SmallBoards {
    table: &'static Chances,
    marks: [[u16; 2]; 9],
    chances: [[f32; 2]; 9],
    overview: Overview,
    mover: usize,
}

impl SmallBoards {
    /// Takes in the marks of a small board, which has been open so far.
    #[inline(always)]
    fn judge(&mut self, small: usize) {
        let (marks, overview) = (self.marks[small], &mut self.overview);
        self.chances[small] = self.table.of_board[self.table.index(marks)];
        let wins = marks.map(has_three);
        for side in [0, 1] {
            overview.won[side] |= u16::from(wins[side]) << small;
            let is_hopeless = wins[1 - side] | !has_three(!marks[1 - side]);
            overview.hopes[side] &= !(u16::from(is_hopeless) << small);
        }
        overview.open &= !(u16::from(wins[0] | wins[1] | (marks[0] | marks[1] == NINE)) << small);
    }
}

impl Game for SmallBoards {
    type Undo = (usize, [u16; 2], [f32; 2], Overview);

    fn of(board: &Board) -> Self {
        let marks_of = |small| [Player::X, Player::O].map(|it| marks_in(board.marks(), small, it));
        let cells = board.rules().cells().enumerate();
        let keys = cells.filter_map(|(place, cell)| Some(key_of(board.get(cell)?.index(), place)));
        let overview = Overview {
            won: [0; 2],
            hopes: [NINE; 2],
            open: NINE,
            sent: board.sent_to().map_or(ANYWHERE, |middle| locate(middle).0),
            key: keys.fold(0, |all, key| all ^ key),
        };
        let (marks, mover) = (std::array::from_fn(marks_of), board.to_move().index());
        let mut game = Self { table: &CHANCES, marks, chances: [[0.0; 2]; 9], overview, mover };
        (0..9).for_each(|small| game.judge(small));
        game
    }

    #[inline(always)]
    fn moves(&self, mut each: impl FnMut(usize)) {
        let Overview { open, sent, .. } = self.overview;
        for small in members(if sent == ANYWHERE { open } else { 1 << sent }) {
            let [x, o] = self.marks[small];
            let cells = members(NINE ^ x ^ o).map(|number| cell_in(small, number));
            cells.for_each(|cell| each(9 * cell.row() + cell.column()));
        }
    }

    #[inline(always)]
    fn play(&mut self, cell: usize) -> Self::Undo {
        let (small, number) = locate(Move::new(cell % 9, cell / 9));
        let undo = (small, self.marks[small], self.chances[small], self.overview);
        self.marks[small][self.mover] |= 1 << number;
        self.judge(small);
        self.overview.sent = if self.overview.open >> number & 1 == 1 { number } else { ANYWHERE };
        self.overview.key ^= key_of(self.mover, cell);
        self.mover = 1 - self.mover;
        undo
    }

    #[inline(always)]
    fn undo(&mut self, (small, marks, chances, overview): Self::Undo) {
        (self.marks[small], self.chances[small]) = (marks, chances);
        (self.overview, self.mover) = (overview, 1 - self.mover);
    }

    #[inline(always)]
    fn result(&self) -> Option<Value> {
        let is_lost = has_three(self.overview.won[1 - self.mover]);
        if is_lost { Some(Value::Loss) } else { (self.overview.open == 0).then_some(Value::Draw) }
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.overview.key ^ key_of(self.mover, 81 + self.overview.sent)
    }

    #[inline(always)]
    fn may_win(&self) -> [bool; 2] {
        [self.mover, 1 - self.mover].map(|side| has_three(self.overview.hopes[side]))
    }

    /// The lines of small boards that each side can expect, compared.
    #[inline(always)]
    fn estimate(&self) -> i32 {
        let (mut chances, sent) = (self.chances, self.overview.sent);
        if sent != ANYWHERE {
            let with_move = self.table.with_move[self.table.index(self.marks[sent])][self.mover];
            for (chance, with_move) in chances[sent].iter_mut().zip(with_move) {
                *chance += WEIGHT_OF_MOVE * (with_move - *chance);
            }
        }
        let mut lines = [0.0_f32; 2];
        for three in THREES {
            let product = |side| members(three).map(|at| chances[at][side]).product::<f32>();
            lines = [lines[0] + product(0), lines[1] + product(1)];
        }
        let lead = lines[self.mover] - lines[1 - self.mover];
        let share = lead / (lines[0] + lines[1] + SPARE_LINES);
        let turn = if sent == ANYWHERE { WHEN_FREE } else { WHEN_SENT };
        (SCORE_PER_LOGIT as f32 * (PER_SHARE * share + PER_LINE * lead + turn)) as i32
    }
}
