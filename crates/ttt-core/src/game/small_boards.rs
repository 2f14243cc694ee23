//! Ultimate as nine numbers, judged by each side's chance to win each small board.

use std::sync::LazyLock;

use super::{Game, SCORE_PER_LOGIT};
use crate::hash::mix;
use crate::rule::ultimate::{NINE, cell_in, has_three, locate, marks_in, members};
use crate::{Board, Player, Value};

/// The value of `sent` when the mover may play in any open small board.
const ANYWHERE: usize = 9;
const NO_CELL: u16 = 1 << 9;
const POWERS_OF_THREE: [u16; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

// A status is five sets of small boards, which begin at these bits. X's comes before O's.
const WON: [u32; 2] = [0, 9];
const HOPELESS: [u32; 2] = [18, 27];
const CLOSED: u32 = 36;

// The weights of the estimate were tuned by SPSA, in games of the engine against itself.
/// A chance fades by this for each mark that it still needs.
const FADING: f32 = 0.85;
/// How far the mover's move counts in the small board that it is sent to.
const WEIGHT_OF_MOVE: f32 = 0.75;
/// What is left of a chance if each move that wins the small board sets the opponent free.
const IF_COSTLY: f32 = 0.72;
/// The log-odds for a lead in lines, as a share of all lines and as a number.
const PER_SHARE: f32 = 5.4;
const PER_LINE: f32 = 4.2;
/// So many lines are added to all, so that a lead in next to nothing is a small share.
const SPARE_LINES: f32 = 0.18;
/// Beyond its lines a won small board is worth less than nothing, since it cannot be sent to.
const PER_SMALL_BOARD: f32 = -0.17;
/// The log-odds for being free to choose a small board.
const WHEN_FREE: f32 = 3.0;
/// The same for being sent to one, by how many of its cells do not set the opponent free.
const WHEN_SENT: [f32; 10] = [-2.05, -0.82, -0.41, -0.2, -0.08, 0.0, 0.06, 0.1, 0.14, 0.16];

/// What is known of one small board. In each pair X comes first.
#[derive(Clone, Copy, Default)]
struct Small {
    /// Each side's chance to win it: if X is sent to it, if O is, and otherwise. Each mark is taken
    /// to be as likely one side's as the other's, and now well chosen and now made at random.
    chances: [[f32; 2]; 3],
    /// As if it were the first of the nine.
    status: u64,
    /// The cells in which each side would win it at once, or [`NO_CELL`].
    winning: [u16; 2],
}

/// All small boards, by their marks as a number in base three.
static SMALLS: LazyLock<Vec<Small>> = LazyLock::new(|| {
    let mut smalls = vec![Small::default(); 3_usize.pow(9)];
    // Fuller boards come first, since the others are worked out from them.
    for x in (0..=NINE).rev() {
        for o in (0..=NINE).rev().filter(|o| x & o == 0) {
            smalls[usize::from(ternary([x, o]))] = Small::of([x, o], &smalls);
        }
    }
    smalls
});

fn ternary(marks: [u16; 2]) -> u16 {
    let [x, o]: [u16; 2] = marks.map(|set| members(set).map(|at| POWERS_OF_THREE[at]).sum());
    x + 2 * o
}

impl Small {
    fn of(marks: [u16; 2], fuller: &[Self]) -> Self {
        let (wins, empty) = (marks.map(has_three), NINE ^ marks[0] ^ marks[1]);
        let is_closed = wins[0] || wins[1] || empty == 0;
        let mut status = u64::from(is_closed) << CLOSED;
        for side in [0, 1] {
            let is_hopeless = wins[1 - side] || !has_three(!marks[1 - side]);
            status |= u64::from(wins[side]) << WON[side] | u64::from(is_hopeless) << HOPELESS[side];
        }
        if is_closed {
            return Self { chances: [wins.map(f32::from); 3], status, winning: [NO_CELL; 2] };
        }
        let index = ternary(marks);
        let [with_x, with_o] = [0, 1].map(|side| {
            let after = members(empty).map(|at| index + (POWERS_OF_THREE[at] << side));
            let after = after.map(|index| fuller[usize::from(index)].chances[2]);
            let lead = |it: &[f32; 2]| it[side] - it[1 - side];
            let best = after.clone().max_by(|a, b| lead(a).total_cmp(&lead(b))).unwrap_or_default();
            let count = empty.count_ones() as f32;
            let mean = [0, 1].map(|it| after.clone().map(|pair| pair[it]).sum::<f32>() / count);
            between(mean, best, 0.5).map(|chance| chance * FADING)
        });
        let usual = between(with_x, with_o, 0.5);
        let [with_x, with_o] = [with_x, with_o].map(|it| between(usual, it, WEIGHT_OF_MOVE));
        let winning = marks.map(|own| {
            let cells = members(empty).map(|at| 1 << at).filter(|cell| has_three(own | cell));
            cells.reduce(|all, cell| all | cell).unwrap_or(NO_CELL)
        });
        Self { chances: [with_x, with_o, usual], status, winning }
    }
}

fn between(from: [f32; 2], to: [f32; 2], share: f32) -> [f32; 2] {
    [0, 1].map(|it| from[it] + share * (to[it] - from[it]))
}

/// Each cell's small board and its number there, and the other way round.
const PLACES: ([[u8; 2]; 81], [[u8; 9]; 9]) = {
    let (mut places, mut at) = (([[0; 2]; 81], [[0; 9]; 9]), 0);
    while at < 81 {
        let cell = cell_in(at / 9, at % 9);
        let place = 9 * cell.row() + cell.column();
        places.0[place] = [at as u8 / 9, at as u8 % 9];
        places.1[at / 9][at % 9] = place as u8;
        at += 1;
    }
    places
};

/// Each small board is its number in the table, and the set of its empty cells.
pub(crate) struct SmallBoards {
    table: &'static [Small],
    smalls: [u16; 9],
    empty: [u16; 9],
    status: u64,
    sent: usize,
    mover: usize,
}

impl SmallBoards {
    #[inline(always)]
    fn set(&self, first_bit: u32) -> u16 {
        (self.status >> first_bit) as u16 & NINE
    }

    #[inline(always)]
    fn small(&self, at: usize) -> &Small {
        &self.table[usize::from(self.smalls[at])]
    }

    /// The lines of small boards that a side can expect.
    #[inline(always)]
    fn lines(chances: &[[f32; 2]; 9], side: usize) -> f32 {
        let at = |small: usize| chances[small][side];
        at(0) * (at(1) * at(2) + at(3) * at(6) + at(4) * at(8))
            + at(4) * (at(1) * at(7) + at(3) * at(5) + at(2) * at(6))
            + at(8) * (at(2) * at(5) + at(6) * at(7))
    }
}

impl Game for SmallBoards {
    /// The cell, and the status and the small board to play in before the move.
    type Undo = (usize, u64, usize);

    const MARGIN_PER_PLY: Option<i32> = Some(40);

    fn of(board: &Board) -> Self {
        let marks_of = |small| [Player::X, Player::O].map(|it| marks_in(board.marks(), small, it));
        let marks: [[u16; 2]; 9] = std::array::from_fn(marks_of);
        let mut game = Self {
            table: &SMALLS,
            smalls: marks.map(ternary),
            empty: marks.map(|[x, o]| NINE ^ x ^ o),
            status: 0,
            sent: board.sent_to().map_or(ANYWHERE, |middle| locate(middle).0),
            mover: board.to_move().index(),
        };
        game.status = (0..9).map(|at| game.small(at).status << at).sum();
        game
    }

    #[inline(always)]
    fn moves(&self, mut each: impl FnMut(usize)) {
        let smalls = if self.sent == ANYWHERE { NINE ^ self.set(CLOSED) } else { 1 << self.sent };
        for small in members(smalls) {
            for number in members(self.empty[small]) {
                each(PLACES.1[small][number].into());
            }
        }
    }

    #[inline(always)]
    fn play(&mut self, cell: usize) -> Self::Undo {
        let undo = (cell, self.status, self.sent);
        let (small, number) = (usize::from(PLACES.0[cell][0]), usize::from(PLACES.0[cell][1]));
        self.smalls[small] += POWERS_OF_THREE[number] << self.mover;
        self.empty[small] ^= 1 << number;
        self.status |= self.small(small).status << small;
        self.sent = if self.set(CLOSED) >> number & 1 == 0 { number } else { ANYWHERE };
        self.mover ^= 1;
        undo
    }

    #[inline(always)]
    fn undo(&mut self, (cell, status, sent): Self::Undo) {
        let (small, number) = (usize::from(PLACES.0[cell][0]), usize::from(PLACES.0[cell][1]));
        (self.status, self.sent, self.mover) = (status, sent, self.mover ^ 1);
        self.smalls[small] -= POWERS_OF_THREE[number] << self.mover;
        self.empty[small] ^= 1 << number;
    }

    #[inline(always)]
    fn result(&self) -> Option<Value> {
        let is_lost = has_three(self.set(WON[1 - self.mover]));
        if is_lost { Some(Value::Loss) } else { (self.set(CLOSED) == NINE).then_some(Value::Draw) }
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        let word = |at: usize| {
            self.smalls[at..at + 3].iter().fold(1, |all, &it| all << 16 | u64::from(it))
        };
        let turn = (2 * self.sent + self.mover) as u64;
        mix(mix(mix(mix(0x243f_6a88_85a3_08d3, turn), word(0)), word(3)), word(6))
    }

    #[inline(always)]
    fn may_win(&self) -> [bool; 2] {
        let has_hope = |side: usize| has_three(!self.set(HOPELESS[side]));
        [has_hope(self.mover), has_hope(1 - self.mover)]
    }

    #[inline(always)]
    fn estimate(&self) -> i32 {
        let mut chances = [[0.0; 2]; 9];
        for (at, chances) in chances.iter_mut().enumerate() {
            let (small, binding) = (self.small(at), !(self.set(CLOSED) | 1 << at));
            *chances = small.chances[if at == self.sent { self.mover } else { 2 }];
            for (chance, winning) in chances.iter_mut().zip(small.winning) {
                *chance *= [1.0, IF_COSTLY][usize::from(winning & binding == 0)];
            }
        }
        let lines = [Self::lines(&chances, 0), Self::lines(&chances, 1)];
        let lead = lines[self.mover] - lines[1 - self.mover];
        let share = lead / (lines[0] + lines[1] + SPARE_LINES);
        let turn = self.empty.get(self.sent).map_or(WHEN_FREE, |empty| {
            WHEN_SENT[(empty & !self.set(CLOSED)).count_ones() as usize]
        });
        let won = |side: usize| self.set(WON[side]).count_ones() as f32;
        let won = won(self.mover) - won(1 - self.mover);
        let log_odds = PER_SHARE * share + PER_LINE * lead + PER_SMALL_BOARD * won + turn;
        (SCORE_PER_LOGIT as f32 * log_odds) as i32
    }
}
