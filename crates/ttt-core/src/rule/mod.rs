//! The rules. Each has one home, and this is the only list of them.

pub(crate) mod club;
pub(crate) mod cube;
pub(crate) mod fouls;
pub(crate) mod gravity;
mod home;
pub(crate) mod misere;
pub(crate) mod ultimate;

use std::fmt;
use std::str::FromStr;

pub(crate) use home::{Ends, Evaluation, Facts, Grid, Home, Pruning, Sizes};

use crate::RulesError;

/// Does some work with the [`Home`] of a rule, under the name given.
macro_rules! at_home {
    ($rule:expr, $Home:ident => $work:expr) => {
        at_home!($rule, $Home => $work;
            Freestyle in club, Exact in club, Renju in club, Caro in club,
            Ultimate in ultimate, Cube in cube, Gravity in gravity, Misere in misere)
    };
    ($rule:expr, $Home:ident => $work:expr; $($Name:ident in $file:ident),*) => {
        match $rule {$(
            $crate::Rule::$Name => {
                type $Home = $crate::rule::$file::$Name;
                $work
            }
        )*}
    };
}
pub(crate) use at_home;

/// Which moves are legal, and what wins. It displays and parses in lower case.
///
/// ```
/// use ttt_core::{Rule, Rules};
///
/// assert_eq!(Rules::GOMOKU.with_rule(Rule::Renju)?.to_string(), "15x15:5:renju");
/// assert_eq!(Rules::usual(Rule::Gravity).to_string(), "7x6:4:gravity");
/// # Ok::<(), ttt_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// A row of the win length, or a longer one, wins.
    #[default]
    Freestyle,
    /// Only a row of exactly the win length wins. A longer one does nothing.
    Exact,
    /// The starter, called Black, needs exactly five and may not commit a [`Foul`](crate::Foul).
    /// The other side wins with five or more, or when Black has only forbidden cells left.
    Renju,
    /// As [`Rule::Exact`], and a row with an opposing mark next to both ends does not win.
    Caro,
    /// Nine small boards on a 9x9 grid. A move's place in its small board names the small board of
    /// the next move, unless that is won or full. Three won boards in a line win.
    Ultimate,
    /// Four in any straight line of a 4x4x4 cube, whose layers are the quarters of an 8x8 grid.
    Cube,
    /// A mark falls to the lowest empty cell of its column. A row of the win length or more wins.
    Gravity,
    /// Whoever completes a row of the win length or more loses.
    Misere,
}

impl Rule {
    /// Every rule, the default first.
    pub const ALL: &[Self] = &[
        Self::Freestyle,
        Self::Exact,
        Self::Renju,
        Self::Caro,
        Self::Ultimate,
        Self::Cube,
        Self::Gravity,
        Self::Misere,
    ];
    /// The rules of gomoku clubs, which differ only in which rows win and in renju's fouls.
    pub const CLUB: &[Self] = Self::ALL.split_at(4).0;
    /// The others, which are games of their own.
    pub const FAMILY: &[Self] = Self::ALL.split_at(4).1;

    /// Whether it is one of [`Rule::CLUB`].
    pub const fn is_club(self) -> bool {
        (self as usize) < Self::CLUB.len()
    }

    /// Whether it is played only on [its usual board](crate::Rules::usual).
    pub const fn has_one_board(self) -> bool {
        matches!(self.facts().sizes, Sizes::OnlyUsual)
    }

    /// Whether a mark falls to the lowest empty cell of its column.
    pub const fn marks_fall(self) -> bool {
        self.facts().marks_fall
    }

    /// Whether the side that completes a line has lost.
    pub const fn line_loses(self) -> bool {
        self.facts().line_loses
    }

    /// Whether a line that lacks one mark must be blocked at once. Not so where a line loses, or
    /// where a move can send the opponent elsewhere.
    pub const fn has_threats(self) -> bool {
        !self.line_loses() && !matches!(self.facts().grid, Grid::SmallBoards(_))
    }

    /// Whether any empty cell may be played, and an extra mark never hurts its owner. Only then
    /// can a [`Proof`](crate::Proof) be written down.
    pub const fn is_monotone(self) -> bool {
        matches!(self.facts().pruning, Pruning::Zones)
    }

    /// The side of the squares that the grid is divided into: 3 for the small boards of ultimate,
    /// and 4 for the layers of the cube.
    pub const fn block_side(self) -> Option<usize> {
        match self.facts().grid {
            Grid::Whole => None,
            Grid::SmallBoards(side) | Grid::Layers(side) => Some(side),
        }
    }

    /// Its number in the Gomocup protocol, which knows only the rules of the clubs.
    pub fn gomocup_number(self) -> Option<u64> {
        [0, 1, 4, 9].into_iter().find(|&number| Self::from_gomocup_number(number) == Some(self))
    }

    /// The rule that Gomocup's programs mean by a number, if it is one of these. There is none
    /// for 8, caro in which a longer row wins too. 2 is renju, as Yixin-Board has it; from other
    /// managers it asks for a continuous game, which an engine has to tell apart itself.
    pub const fn from_gomocup_number(number: u64) -> Option<Self> {
        match number {
            0 => Some(Self::Freestyle),
            1 => Some(Self::Exact),
            2 | 4 | 5 => Some(Self::Renju),
            9 => Some(Self::Caro),
            _ => None,
        }
    }

    #[inline(always)]
    pub(crate) const fn facts(self) -> &'static Facts {
        at_home!(self, It => &It::FACTS)
    }

    /// What it asks of the rows of the starter, or of the other side.
    pub(crate) const fn ends(self, is_starter: bool) -> Ends {
        self.facts().ends[!is_starter as usize]
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.facts().name)
    }
}

/// Letter case does not matter. `standard`, Gomocup's name, stands for `exact`, `qubic` for `cube`,
/// `connect4` for `gravity` and `misère` for `misere`.
impl FromStr for Rule {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim().to_lowercase();
        let name = match name.as_str() {
            "standard" => "exact",
            "qubic" => "cube",
            "connect4" | "connect-four" | "connect four" => "gravity",
            "misère" | "mise\u{300}re" => "misere",
            name => name,
        };
        let named = Self::ALL.iter().find(|rule| rule.facts().name == name);
        named.copied().ok_or(RulesError::UnknownRule)
    }
}
