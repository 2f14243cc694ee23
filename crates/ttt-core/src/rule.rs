//! Which rows win: the four rules that clubs and tournaments play.

use std::fmt;
use std::str::FromStr;

use crate::RulesError;

/// Which rows of marks win, and which moves are forbidden. It displays and parses in lower case.
///
/// ```
/// use ttt_core::{Rule, Rules};
///
/// assert_eq!(Rules::GOMOKU.with_rule(Rule::Renju)?.to_string(), "15x15:5:renju");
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
}

impl Rule {
    /// Every rule, the default first.
    pub const ALL: &[Self] = &[Self::Freestyle, Self::Exact, Self::Renju, Self::Caro];

    /// Its number in the Gomocup protocol.
    pub const fn gomocup_number(self) -> u64 {
        match self {
            Self::Freestyle => 0,
            Self::Exact => 1,
            Self::Renju => 4,
            Self::Caro => 9,
        }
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

    /// What it asks of the rows of the starter, or of the other side.
    pub(crate) const fn ends(self, is_starter: bool) -> Ends {
        match self {
            Self::Freestyle => Ends::Any,
            Self::Renju if !is_starter => Ends::Any,
            Self::Exact | Self::Renju => Ends::NotOwn,
            Self::Caro => Ends::NotOwnNorShut,
        }
    }
}

/// What may lie on the two flanks of a line, the cells just beyond its ends, if it is to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ends {
    Any,
    /// No mark of its owner, which would make the row too long.
    NotOwn,
    /// Nor opposing marks on both. The edge of the board is no mark.
    NotOwnNorShut,
}

impl Ends {
    /// Whether a line can win with so many of its owner's marks, and opposing ones, on its flanks.
    #[inline(always)]
    pub(crate) const fn allow(self, own: u32, opposing: u32) -> bool {
        match self {
            Self::Any => true,
            Self::NotOwn => own == 0,
            Self::NotOwnNorShut => own == 0 && opposing < 2,
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Freestyle => "freestyle",
            Self::Exact => "exact",
            Self::Renju => "renju",
            Self::Caro => "caro",
        })
    }
}

/// Letter case does not matter, and `standard`, Gomocup's name, stands for `exact`.
impl FromStr for Rule {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim().to_ascii_lowercase();
        let name = if name == "standard" { "exact" } else { &name };
        let named = Self::ALL.iter().find(|rule| rule.to_string() == name);
        named.copied().ok_or(RulesError::UnknownRule)
    }
}
