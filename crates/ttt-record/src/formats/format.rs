//! The formats that are written.

use std::path::Path;

/// A format that games can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The project's own record, which holds everything.
    Ttt,
    /// The Smart Game Format.
    Sgf,
    /// Piskvork's and Gomocup's games.
    Psq,
    /// RenLib's libraries.
    RenLib,
    /// The moves of a 15x15 game, a byte for each.
    Pos,
    /// Yixin-Board's saved games.
    Sav,
    /// The results of Piskvork's tournaments.
    Rec,
    /// The moves by their names, on one line.
    Moves,
}

impl Format {
    /// Every format, the project's own first.
    pub const ALL: &[Self] = &[
        Self::Ttt,
        Self::Sgf,
        Self::Psq,
        Self::RenLib,
        Self::Pos,
        Self::Sav,
        Self::Rec,
        Self::Moves,
    ];

    /// How its files' names end, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Ttt => "ttt",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::RenLib => "lib",
            Self::Pos => "pos",
            Self::Sav => "sav",
            Self::Rec => "rec",
            Self::Moves => "txt",
        }
    }

    /// The format that a file's name asks for.
    pub fn of_path(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        Self::ALL.iter().copied().find(|format| ending.eq_ignore_ascii_case(format.extension()))
    }

    /// Whether one file can hold several games. They are then written one after another.
    pub fn holds_many(self) -> bool {
        matches!(self, Self::Ttt | Self::Sgf)
    }
}
