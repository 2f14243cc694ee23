//! The moves that renju forbids to Black.

use std::fmt;

use crate::Move;
use crate::lines::DIRECTIONS;

/// Why renju forbids a move to Black, the starter. A move that makes exactly five is never a foul.
///
/// It displays as `overline`, `double-four` or `double-three`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Foul {
    /// It makes six or more in a row.
    Overline,
    /// It makes two fours. A four is four marks that one more turns into exactly five.
    DoubleFour,
    /// It makes two threes. A three is three marks that a legal move turns into a straight four.
    DoubleThree,
}

impl Foul {
    /// What the move would make, in a few plain words.
    pub const fn meaning(self) -> &'static str {
        match self {
            Self::Overline => "six or more in a row",
            Self::DoubleFour => "two fours at once",
            Self::DoubleThree => "two open threes at once",
        }
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double-four",
            Self::DoubleThree => "double-three",
        })
    }
}

/// How far a [`Window`] sees to each side: to the flanks of every five through its middle.
pub(crate) const REACH: isize = 5;
const MIDDLE: u16 = 1 << REACH;

/// The cells along one direction around a black mark, a bit each, with the mark in the middle.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    black: u16,
    /// White's marks, and cells off the board.
    blocked: u16,
}

impl Window {
    /// The middle cell counts as Black's, whatever is given for it.
    pub(crate) const fn new(black: u16, blocked: u16) -> Self {
        Self { black: black | MIDDLE, blocked }
    }

    /// The length of the unbroken row through the middle, as far as the window sees it.
    fn run(self) -> u32 {
        (self.black >> REACH).trailing_ones() + (self.black << (16 - REACH)).leading_ones()
    }

    fn fours(self) -> u32 {
        let (mut count, mut previous) = (0, 0);
        for start in 1..=REACH {
            let (line, flanks) = (0b11111 << start, 0b1000001 << (start - 1));
            let marks = self.black & line;
            if marks.count_ones() == 4 && self.blocked & line == 0 && self.black & flanks == 0 {
                // The two fives of a straight four share its marks.
                count += u32::from(marks != previous);
                previous = marks;
            }
        }
        count
    }

    /// The steps from the middle to each cell that would make a straight four here.
    fn straighteners(self) -> impl Iterator<Item = isize> {
        let starts = if self.fours() == 0 { 2..REACH + 1 } else { 0..0 };
        starts.filter_map(move |start| {
            let gaps: u16 = 0b1111 << start & !self.black;
            let is_straight = gaps.is_power_of_two()
                && self.blocked & 0b111111 << (start - 1) == 0
                && self.black & 0b11000011 << (start - 2) == 0;
            is_straight.then(|| gaps.trailing_zeros() as isize - REACH)
        })
    }

    /// Whether this direction alone forbids the move, unless another makes five.
    pub(crate) fn is_foul(self) -> bool {
        self.run() > 5 || self.fours() > 1
    }
}

/// What a move amounts to, before asking whether its threes are true ones.
enum Appearance {
    Five,
    Harmless,
    Foul(Foul),
    TwoThrees,
}

fn appearance(windows: &[Window; 4]) -> Appearance {
    // Every foul takes four more marks, and so does a five.
    if windows.iter().map(|window| window.black.count_ones() - 1).sum::<u32>() < 4 {
        Appearance::Harmless
    } else if windows.iter().any(|window| window.run() == 5) {
        Appearance::Five
    } else if windows.iter().any(|window| window.run() > 5) {
        Appearance::Foul(Foul::Overline)
    } else if windows.iter().map(|window| window.fours()).sum::<u32>() > 1 {
        Appearance::Foul(Foul::DoubleFour)
    } else if windows.iter().filter(|window| window.straighteners().next().is_some()).count() > 1 {
        Appearance::TwoThrees
    } else {
        Appearance::Harmless
    }
}

/// Black marks that are imagined on the board while a three is tested, latest first.
struct Imagined<'a> {
    cell: Move,
    earlier: Option<&'a Imagined<'a>>,
}

/// A board as Black sees it.
pub(crate) trait Windows {
    /// The window around an empty cell, along one of the [`DIRECTIONS`].
    fn window(&self, cell: Move, direction: usize) -> Window;

    /// Why Black may not play in an empty cell, if it may not.
    fn foul_at(&self, cell: Move) -> Option<Foul> {
        match judge(self, &Imagined { cell, earlier: None }) {
            Appearance::Foul(foul) => Some(foul),
            _ => None,
        }
    }

    /// Whether a move is legal, and stays so whatever White adds outside its fours.
    fn is_plainly_legal(&self, cell: Move) -> bool {
        let windows = [0, 1, 2, 3].map(|direction| self.window(cell, direction));
        matches!(appearance(&windows), Appearance::Five | Appearance::Harmless)
    }
}

/// Judges the latest imagined mark. The answer is never [`Appearance::TwoThrees`].
fn judge(board: &(impl Windows + ?Sized), latest: &Imagined) -> Appearance {
    let windows = [0, 1, 2, 3].map(|direction| {
        let mut window = board.window(latest.cell, direction);
        for mark in std::iter::successors(latest.earlier, |mark| mark.earlier) {
            let is_there =
                |&steps: &isize| latest.cell.step(DIRECTIONS[direction], steps) == mark.cell;
            window.black |= (-REACH..=REACH).find(is_there).map_or(0, |steps| 1 << (steps + REACH));
        }
        window
    });
    let is_true_three = |&direction: &usize| {
        windows[direction].straighteners().any(|steps| {
            let cell = latest.cell.step(DIRECTIONS[direction], steps);
            matches!(judge(board, &Imagined { cell, earlier: Some(latest) }), Appearance::Harmless)
        })
    };
    match appearance(&windows) {
        Appearance::TwoThrees => match (0..4).filter(is_true_three).nth(1) {
            Some(_) => Appearance::Foul(Foul::DoubleThree),
            None => Appearance::Harmless,
        },
        settled => settled,
    }
}
