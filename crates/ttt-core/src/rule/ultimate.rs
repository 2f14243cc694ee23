//! Ultimate: nine small boards, where each move's place names the small board of the next.
//!
//! The cells of a small board, and the small boards, are numbered row by row. A set of either is
//! nine bits.

use std::sync::LazyLock;

use super::home::{Ends, Evaluation, Facts, Grid, Home, Pruning, Sizes};
use crate::dice::scaled;
use crate::lines::Line;
use crate::marks::Marks;
use crate::{Board, Move, Moves, Outcome, PlayError, Player, Rules, SetupError, Symmetry};

pub(crate) const NINE: u16 = 0o777;
const THREES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const MIDDLE: usize = 4;

/// Whether a set of nine holds three in a line.
#[inline(always)]
pub(crate) fn has_three(set: u16) -> bool {
    const TABLE: [bool; 512] = {
        let (mut table, mut at) = ([false; 512], 0);
        while at < 512 * THREES.len() {
            let (set, three) = (at % 512, THREES[at / 512] as usize);
            table[set] |= set & three == three;
            at += 1;
        }
        table
    };
    TABLE[usize::from(set & NINE)]
}

/// The small board that holds a cell, and the cell's number in it.
#[inline(always)]
pub(crate) const fn locate(cell: Move) -> (usize, usize) {
    let (column, row) = (cell.column(), cell.row());
    (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)
}

#[inline(always)]
pub(crate) const fn cell_in(small: usize, number: usize) -> Move {
    Move::new(small % 3 * 3 + number % 3, small / 3 * 3 + number / 3)
}

/// The marks of `player` in a small board.
#[inline(always)]
pub(crate) fn marks_in(marks: &Marks, small: usize, player: Player) -> u16 {
    let corner = cell_in(small, 0);
    let mut set = 0;
    for step in 0..3 {
        set |= (marks.row(corner.row() + step, player) >> corner.column() & 7) << (3 * step);
    }
    set as u16
}

/// How a small board has ended; `None` while it is open.
pub(crate) fn outcome_in(marks: &Marks, small: usize) -> Option<Outcome> {
    match [Player::X, Player::O].map(|player| marks_in(marks, small, player)) {
        [x, _] if has_three(x) => Some(Outcome::Win(Player::X)),
        [_, o] if has_three(o) => Some(Outcome::Win(Player::O)),
        [x, o] => (x | o == NINE).then_some(Outcome::Draw),
    }
}

/// The cells of a small board that can still be played. It has no branch, which chance would defeat.
#[inline(always)]
fn playable_in(marks: &Marks, small: usize) -> u16 {
    let (x, o) = (marks_in(marks, small, Player::X), marks_in(marks, small, Player::O));
    NINE & !(x | o) & u16::from(has_three(x) | has_three(o)).wrapping_sub(1)
}

/// The members of a set of nine, and last how many they are.
#[inline(always)]
fn listed(set: u16) -> &'static [u8; 10] {
    static TABLE: [[u8; 10]; 512] = {
        let (mut table, mut at) = ([[0; 10]; 512], 0);
        while at < 512 * 9 {
            let (set, number) = (at / 9, at % 9);
            if set >> number & 1 == 1 {
                table[set][table[set][9] as usize] = number as u8;
                table[set][9] += 1;
            }
            at += 1;
        }
        table
    };
    &TABLE[usize::from(set & NINE)]
}

/// The middle cell of a small board, if that is open.
#[inline]
pub(crate) fn middle_if_open(marks: &Marks, small: usize) -> Option<Move> {
    (playable_in(marks, small) != 0).then(|| cell_in(small, MIDDLE))
}

fn set_of(is_member: impl Fn(usize) -> bool) -> u16 {
    (0..9).map(|number| u16::from(is_member(number)) << number).sum()
}

#[inline(always)]
pub(crate) fn members(mut set: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

fn threes_in(set: u16) -> impl Iterator<Item = u16> + Clone {
    THREES.into_iter().filter(move |three| set & three == *three)
}

fn open_boards(marks: &Marks) -> u16 {
    set_of(|small| playable_in(marks, small) != 0)
}

fn won_by(marks: &Marks, player: Player) -> u16 {
    set_of(|small| has_three(marks_in(marks, small, player)))
}

pub(crate) struct Ultimate;

impl Home for Ultimate {
    const FACTS: Facts = Facts {
        name: "ultimate",
        usual: (9, 9, 3),
        sizes: Sizes::OnlyUsual,
        ends: [Ends::Any; 2],
        line_loses: false,
        marks_fall: false,
        grid: Grid::SmallBoards(3),
        pruning: Pruning::SmallBoards,
        evaluation: Evaluation::SmallBoards,
    };
    const SYMMETRIES: &'static [Symmetry] = &Symmetry::ALL;

    /// Those of the small boards.
    fn own_lines() -> Option<&'static [Line]> {
        static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
            let is_inside = |line: &Line| locate(line.cell(0)).0 == locate(line.cell(2)).0;
            Line::flat(Rules::usual(crate::Rule::Ultimate)).filter(is_inside).collect()
        });
        Some(&LINES)
    }

    #[inline(always)]
    fn refusal(marks: &Marks, cell: Move, _: Player) -> Option<PlayError> {
        let (small, _) = locate(cell);
        match marks.sent() {
            Some(middle) => (locate(middle).0 != small).then_some(PlayError::Sent(cell, middle)),
            None => (playable_in(marks, small) == 0).then_some(PlayError::Closed(cell)),
        }
    }

    fn legal(marks: &Marks, _: Player, empty: Moves) -> Moves {
        let open = match marks.sent() {
            Some(middle) => 1 << locate(middle).0,
            None => open_boards(marks),
        };
        empty.masked(|row| members(open >> (row / 3 * 3) & 7).map(|at| 7 << (3 * at)).sum())
    }

    #[inline(always)]
    fn try_at_random(marks: &Marks, _: Player, bits: u64) -> Option<Move> {
        let cells = |small| listed(playable_in(marks, small));
        if let Some((small, _)) = marks.sent().map(locate) {
            let cells = cells(small);
            return Some(cell_in(small, cells[scaled(bits as u32, cells[9].into())].into()));
        }
        let mut before = [0; 10];
        (0..9).for_each(|small| before[small + 1] = before[small] + usize::from(cells(small)[9]));
        let place = scaled(bits as u32, before[9]);
        let small = before[1..9].iter().filter(|&&count| count <= place).count();
        Some(cell_in(small, cells(small)[place - before[small]].into()))
    }

    #[inline(always)]
    fn completes_line(marks: &Marks, cell: Move, player: Player) -> bool {
        let (small, number) = locate(cell);
        has_three(marks_in(marks, small, player) | 1 << number)
            && has_three(won_by(marks, player) | 1 << small)
    }

    fn completed_lines(marks: &Marks, player: Player) -> Vec<Vec<Move>> {
        let cells = |small| {
            let lines = threes_in(marks_in(marks, small, player)).fold(0, |all, it| all | it);
            members(lines).map(move |number| cell_in(small, number))
        };
        threes_in(won_by(marks, player)).map(|it| members(it).flat_map(cells).collect()).collect()
    }

    /// Where the other side may play is not known before the mover has moved.
    fn within_reach(board: &Board, player: Player) -> Moves {
        board.legal_moves().masked(|_| if player == board.to_move() { !0 } else { 0 })
    }

    #[inline(always)]
    fn outcome_without_a_line(board: &Board) -> Option<Outcome> {
        let is_open = board.sent_to().is_some() || open_boards(board.marks()) != 0;
        (!is_open).then_some(Outcome::Draw)
    }

    fn can_be_won(board: &Board) -> bool {
        [Player::X, Player::O].into_iter().any(|other| {
            let theirs = |small| marks_in(board.marks(), small, other);
            has_three(set_of(|small| !has_three(theirs(small)) && has_three(!theirs(small))))
        })
    }

    #[inline(always)]
    fn sends(marks: &Marks, cell: Move) -> Option<Move> {
        middle_if_open(marks, locate(cell).1)
    }

    /// A small board closes with its first line, so all of its lines must share a cell.
    fn check(marks: &Marks) -> Result<(), SetupError> {
        let is_overplayed = |&small: &usize| {
            let [x, o] = [Player::X, Player::O].map(|it| threes_in(marks_in(marks, small, it)));
            x.chain(o).fold(NINE, |shared, three| shared & three) == 0
        };
        let overplayed = (0..9).find(is_overplayed);
        overplayed.map_or(Ok(()), |small| Err(SetupError::SmallBoard(cell_in(small, MIDDLE))))
    }
}
