//! What there is to say, as typed values, and the catalogues that put it in words.
//!
//! To add a message, add its name to `phrase.rs` or `caption.rs`, and an entry to each file in `locales`.

mod argument;
mod caption;
mod catalogue;
mod conversions;
mod errors;
mod facts;
mod phrase;
#[cfg(test)]
mod tests;
mod words;

pub use caption::Caption;
pub use catalogue::Catalogue;
pub(crate) use conversions::four_and_three;
pub use errors::explain;
pub use phrase::Phrase;
pub use words::{Tone, Words};

use std::fmt;

use ttt_core::Rules;

use self::argument::Argument;
use self::catalogue::Voice;
use crate::{Labels, Notation};

impl Catalogue {
    /// Words a phrase, or the coach's facts, with the cells named in this notation.
    ///
    /// ```
    /// use ttt_core::{PlayError, Rules};
    /// use ttt_play::{Catalogue, Labels, Notation};
    ///
    /// let notation = Notation::new(Labels::Numbers, Rules::CLASSIC);
    /// let words = Catalogue::default().say(PlayError::Taken("b2".parse()?), notation);
    /// assert_eq!(words.to_string(), "cell 5 is already taken");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn say(self, phrase: impl Into<Phrase>, notation: Notation) -> Words {
        Words::from_markup(&phrase.into().forms(Voice { catalogue: self, notation }).text())
    }
}

/// A clause, such as an error's message, with a capital and a full stop.
pub fn sentence(clause: impl ToString) -> String {
    let clause = clause.to_string();
    let mut letters = clause.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    Phrase::Sentence { clause: Phrase::Verbatim { text: capital.chain(letters).collect() }.into() }
        .to_string()
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notation = Notation::new(Labels::Letters, Rules::default());
        f.pad(&Catalogue::default().say(self.clone(), notation).to_string())
    }
}
