//! Sentences for a player, with what to stress in them.

use std::fmt;
use std::ops::Add;

use ttt_core::Player;

/// Text in pieces, each with a tone that a front end may show as a colour. Displays as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(Vec<(String, Tone)>);

/// What a piece of [`Words`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Ordinary text.
    Plain,
    /// A player's name or mark.
    Side(Player),
    /// What the eye should find first.
    Strong,
    /// Good news.
    Good,
    /// Bad news.
    Bad,
}

impl Words {
    pub(crate) fn toned(tone: Tone, text: impl ToString) -> Self {
        Self(vec![(text.to_string(), tone)])
    }

    pub(crate) fn plain(text: impl ToString) -> Self {
        Self::toned(Tone::Plain, text)
    }

    /// The pieces, in order.
    pub fn pieces(&self) -> impl Iterator<Item = (&str, Tone)> {
        self.0.iter().map(|(text, tone)| (text.as_str(), *tone))
    }
}

impl Add for Words {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }
}

impl Add<&str> for Words {
    type Output = Self;

    fn add(self, text: &str) -> Self {
        self + Self::plain(text)
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().try_for_each(|(text, _)| f.write_str(text))
    }
}
