//! What tells one game from another.

use std::fmt;
use std::str::FromStr;

use siphasher::sip::SipHasher13;

use crate::error::Fault;

/// A game's id. Displays as, and parses from, 16 hexadecimal digits.
///
/// A game from a file that gives none has one made from its text, and so the same one each time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u64);

impl GameId {
    /// What a new game has until it is given an id. It is not written in a file.
    pub const NONE: Self = Self(0);

    /// The id that these bytes stand for, on every machine and in every release.
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self(SipHasher13::new().hash(bytes.as_ref()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let number = u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16);
        number.map(Self).ok_or(Fault::NotLike("5f0c9a1be2d47386"))
    }
}
