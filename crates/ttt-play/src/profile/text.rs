//! The text of a profile: a header with the version, then lines of fields parted by tabs.

use std::fmt;
use std::str::FromStr;

use super::{Pairing, Players, Profile, entry};

const HEADER: &str = "ttt progress ";
const VERSION: u32 = 1;

/// A text is no profile that this release can read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProfileError {
    /// A later release wrote it, so it must be left as it is.
    #[error("format version {0} needs a newer release of this program")]
    Newer(u32),
    /// This line, counted from 1, is not as it was written.
    #[error("line {0} is damaged")]
    Damaged(usize),
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}{VERSION}\npoints\t{}", self.points)?;
        writeln!(f, "puzzles\t{}\t{}\t{}", self.solved, self.streak, self.best_streak)?;
        for (rules, step) in &self.ladders {
            writeln!(f, "ladder\t{rules}\t{step}")?;
        }
        for (Pairing { rules, players }, [wins, draws, losses]) in &self.scores {
            write!(f, "score\t{rules}\t{wins}\t{draws}\t{losses}\t")?;
            match players {
                Players::Against(level) => writeln!(f, "{level}")?,
                Players::People([first, second]) => writeln!(f, "{first}\t{second}")?,
            }
        }
        // So that a file which has lost its end is known to be damaged.
        writeln!(f, "end")
    }
}

impl Profile {
    fn read_line(&mut self, line: &str) -> Option<()> {
        fn parsed<T: FromStr>(field: &str) -> Option<T> {
            field.trim().parse().ok()
        }
        match line.split('\t').collect::<Vec<_>>()[..] {
            ["points", points] => self.points = parsed(points)?,
            ["puzzles", solved, streak, best] => {
                (self.solved, self.streak, self.best_streak) =
                    (parsed(solved)?, parsed(streak)?, parsed(best)?);
            }
            ["ladder", rules, step] => {
                let step = parsed(step).filter(|step: &ttt_core::Level| step.skill().is_some())?;
                *entry(&mut self.ladders, parsed(rules)?, step) = step;
            }
            ["score", rules, wins, draws, losses, ref players @ ..] => {
                let players = match *players {
                    [level] => Players::Against(parsed(level)?),
                    [first, second] => Players::People([parsed(first)?, parsed(second)?]),
                    _ => return None,
                };
                *entry(&mut self.scores, Pairing { rules: parsed(rules)?, players }, [0; 3]) =
                    [parsed(wins)?, parsed(draws)?, parsed(losses)?];
            }
            _ => return None,
        }
        Some(())
    }
}

impl FromStr for Profile {
    type Err = ProfileError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
        let mut lines = lines.filter(|(line, _)| !line.is_empty()).collect::<Vec<_>>().into_iter();
        match lines.next().and_then(|(line, _)| line.strip_prefix(HEADER)?.parse().ok()) {
            Some(VERSION) => {}
            Some(newer @ 1..) => return Err(ProfileError::Newer(newer)),
            _ => return Err(ProfileError::Damaged(1)),
        }
        if !matches!(lines.next_back(), Some(("end", _))) {
            return Err(ProfileError::Damaged(text.lines().count()));
        }
        let mut profile = Self::default();
        for (line, number) in lines {
            profile.read_line(line).ok_or(ProfileError::Damaged(number))?;
        }
        Ok(profile)
    }
}
