//! The built-in agents, by name.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::skill::Skilled;
use crate::{Agent, Easy, Hard, Medium, Minimax, Systematic};

/// The strength of a built-in agent. Levels sort from weakest to strongest, as they play gomoku.
///
/// Besides the five levels there are ten skills, in even steps, which err as people do. A skill
/// counts its work in nodes and heeds no time limit, so it is the same on every machine.
///
/// Besides their names, `random`, `strategic` and `impossible` parse as `easy`, `medium` and `minimax`.
///
/// ```
/// use ttt_core::Level;
///
/// assert_eq!("skill-4".parse(), Ok(Level::Skill4));
/// assert_eq!((Level::SKILLS[3], Level::Skill4.skill()), (Level::Skill4, Some(4)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// See [`Systematic`].
    Systematic,
    /// See [`Easy`].
    Easy,
    /// See [`Medium`].
    Medium,
    /// See [`Hard`].
    Hard,
    /// See [`Minimax`].
    Minimax,
    /// `skill-1`, which a small child can beat.
    Skill1,
    /// `skill-2`.
    Skill2,
    /// `skill-3`.
    Skill3,
    /// `skill-4`.
    Skill4,
    /// `skill-5`.
    Skill5,
    /// `skill-6`.
    Skill6,
    /// `skill-7`.
    Skill7,
    /// `skill-8`.
    Skill8,
    /// `skill-9`.
    Skill9,
    /// `skill-10`, which tests a club player.
    Skill10,
}

impl Level {
    /// The five levels, weakest first.
    pub const ALL: &'static [Self] =
        &[Self::Systematic, Self::Easy, Self::Medium, Self::Hard, Self::Minimax];

    /// The ten skills, weakest first.
    pub const SKILLS: &'static [Self] = &[
        Self::Skill1,
        Self::Skill2,
        Self::Skill3,
        Self::Skill4,
        Self::Skill5,
        Self::Skill6,
        Self::Skill7,
        Self::Skill8,
        Self::Skill9,
        Self::Skill10,
    ];

    /// The level's name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Systematic => "systematic",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Minimax => "minimax",
            Self::Skill1 => "skill-1",
            Self::Skill2 => "skill-2",
            Self::Skill3 => "skill-3",
            Self::Skill4 => "skill-4",
            Self::Skill5 => "skill-5",
            Self::Skill6 => "skill-6",
            Self::Skill7 => "skill-7",
            Self::Skill8 => "skill-8",
            Self::Skill9 => "skill-9",
            Self::Skill10 => "skill-10",
        }
    }

    /// A skill's number, from 1 to 10; `None` for the five levels.
    pub fn skill(self) -> Option<usize> {
        Self::SKILLS.iter().position(|&skill| skill == self).map(|index| index + 1)
    }

    /// An agent of this level, whose choices follow from `seed`.
    pub fn agent(self, seed: u64) -> Box<dyn Agent + Send> {
        match (self, self.skill()) {
            (_, Some(skill)) => Box::new(Skilled::new(skill, seed)),
            (Self::Systematic, _) => Box::new(Systematic::new()),
            (Self::Easy, _) => Box::new(Easy::new(seed)),
            (Self::Medium, _) => Box::new(Medium::new(seed)),
            (Self::Hard, _) => Box::new(Hard::new(seed)),
            _ => Box::new(Minimax::new(seed)),
        }
    }

    /// The strongest skill that it is no weaker than, and then its place among the five.
    fn rank(self) -> (usize, usize) {
        match self {
            Self::Systematic | Self::Easy | Self::Medium => (0, self as usize),
            Self::Hard => (4, 1),
            Self::Minimax => (Self::SKILLS.len(), 1),
            skill => (skill.skill().unwrap_or(0), 0),
        }
    }
}

impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are systematic, easy, medium, hard and minimax, and skill-1 to skill-10")]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let aliases =
            [("random", Self::Easy), ("strategic", Self::Medium), ("impossible", Self::Minimax)];
        let names = Self::ALL.iter().chain(Self::SKILLS).map(|&level| (level.name(), level));
        let text = text.trim().to_ascii_lowercase();
        // `skill4` and `skill 4` are plain enough.
        let number =
            text.strip_prefix("skill").map(|rest| rest.trim_start_matches([' ', '_', '-']));
        let text = number.map_or(text.clone(), |number| format!("skill-{number}"));
        let found = names.chain(aliases).find(|&(name, _)| name == text);
        found.map(|(_, level)| level).ok_or(ParseLevelError)
    }
}
