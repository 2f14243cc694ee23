//! Games as text: the project's own format, those of other programs and sites, and bare moves or positions.

mod assumed;
mod bare;
mod decode;
mod move_list;
mod move_words;
mod native;
mod psq;
mod rif;
mod sgf;
mod sgf_tree;
mod sites;
mod stream;
mod transcript;

pub use assumed::Assumed;
pub(crate) use bare::names_a_cell;
pub use decode::decode_text;
pub use move_list::read_moves;
#[cfg(all(feature = "clap", not(target_family = "wasm")))]
pub(crate) use move_list::read_on_any_board;
#[cfg(not(target_family = "wasm"))]
pub(crate) use psq::{Unfit, as_person, in_order_of_play, psq_of_board, psq_of_series};
pub use psq::{fits_psq, write_psq};
pub use stream::PositionStream;
pub(crate) use transcript::Notes;

use ttt_core::Rule;

use crate::position::looks_like_position;
use crate::{Opponent, Series, Settings};

/// The largest file that is read: far more than the longest game takes in any format.
pub const MAX_FILE_BYTES: usize = 1 << 20;

const UNKNOWN_FORMAT: &str = "this is none of the formats that are read: a saved game (.ttt), \
    a Gomocup .psq file, a list of moves such as d4 c3, a position such as x../.o./..., \
    an SGF file, or a game from playok, renju.net or gomocalc";

/// A text could not be read: where, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct RecordError {
    line: usize,
    cause: String,
}

impl RecordError {
    pub(crate) fn new(line: usize, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string() }
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

/// A trimmed line, and its number from 1.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn error(self, cause: impl ToString) -> RecordError {
        RecordError::new(self.number, cause)
    }
}

/// The lines that are neither blank nor comments.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let all = text.trim_start_matches('\u{feff}').lines().zip(1..);
    all.map(|(text, number)| Line { number, text: text.trim() })
        .filter(|line| !line.text.is_empty() && !line.text.starts_with('#'))
}

enum Format {
    Native,
    Psq,
    Sgf,
    /// playok's `[Tag "value"]` lines and moves.
    Tagged,
    Xml,
    Link,
    /// Moves or a position.
    Bare,
}

impl Format {
    fn of(text: &str) -> Self {
        let first =
            lines(text).next().map(|line| line.text.to_ascii_lowercase()).unwrap_or_default();
        if first.starts_with(psq::SIGNATURE) {
            Self::Psq
        } else if first.starts_with(native::SIGNATURE)
            || !first.starts_with('(') && lines(text).any(native::names_the_board)
        {
            Self::Native
        } else if lines(text).next().is_some_and(sites::is_tagged) {
            Self::Tagged
        } else if rif::is_xml(text.trim_start_matches('\u{feff}')) {
            Self::Xml
        } else if lines(text).next().is_some_and(sites::is_link) {
            Self::Link
        } else if first.starts_with("(;") || sgf_tree::beginning(text).is_some() {
            Self::Sgf
        } else {
            Self::Bare
        }
    }
}

/// Whether the text begins as one of the formats does.
pub(crate) fn is_recognised(text: &str) -> bool {
    let is_comment = text.starts_with('#') && !text.contains('\0');
    !matches!(Format::of(text), Format::Bare)
        || is_comment
        || bare::looks_like_moves(text)
        || looks_like_position(text)
}

impl Series {
    /// The series in the project's own text format, which [`Series::from_text`] reads back.
    /// Moves that could be redone are left out.
    pub fn to_record(&self) -> String {
        native::write(self)
    }

    /// The present game as a `.psq` file; `None` if that cannot hold its win length or its start.
    pub fn to_psq(&self) -> Option<String> {
        psq::psq_of_series(self).ok()
    }

    /// The present game as an SGF file, which holds any board, rule and set-up position.
    pub fn to_sgf(&self) -> String {
        sgf::write(self)
    }

    /// What to tell someone who has just opened this game: a rule that was assumed, or further
    /// games and variations that were not read.
    pub fn notes(&self) -> &[String] {
        &self.game.notes.0
    }

    /// Reads a record, another program's or site's game, a bare list of moves or a position, told
    /// apart by their content. [`Assumed::read_series`] takes less than whole settings.
    ///
    /// A bare list is played with the `assumed` settings. Without them it is a game between two
    /// people on the smallest of the [`PRESETS`](crate::PRESETS), 20x20 and 26x26 that it fits.
    /// A `.psq` game has the usual win length for its size, unless the `assumed` board is that size;
    /// so has a position that states none.
    ///
    /// ```
    /// use ttt_core::Rules;
    /// use ttt_play::Series;
    ///
    /// let series = Series::from_text("d4 c3 e4", None)?;
    /// assert_eq!(series.board().rules(), Rules::SEVEN_BY_SEVEN);
    /// assert_eq!(Series::from_text(&series.to_record(), None)?.board(), series.board());
    /// # Ok::<(), ttt_play::RecordError>(())
    /// ```
    ///
    /// # Errors
    /// With the line and the cause.
    pub fn from_text(text: &str, assumed: Option<&Settings>) -> Result<Self, RecordError> {
        let Some(settings) = assumed else { return Assumed::default().read_series(text) };
        let mut assumed = Assumed::from(settings);
        if !matches!(Format::of(text), Format::Bare) {
            // Settings always have a rule, and the default one says nothing about a file.
            assumed.rule.take_if(|rule| *rule == Rule::Freestyle);
            return assumed.read_series(text);
        }
        Ok(Self::from_board(settings.clone(), assumed.read_series(text)?.game.board))
    }

    /// Reads text to go on with in place of this series. Bare moves or a position keep these
    /// players, and this board if it fits. Labels stay as they are, unless the text sets them.
    ///
    /// # Errors
    /// As for [`Series::from_text`].
    pub fn read_in_place_of(&self, text: &str) -> Result<Self, RecordError> {
        let alone = Assumed { rows: self.settings.rows, ..Assumed::default() }.read_series(text);
        let mut read = match Format::of(text) {
            Format::Bare => Self::from_text(text, Some(&self.settings))
                .or_else(|_| Ok(Self::from_board(self.settings.clone(), alone?.game.board))),
            _ => alone,
        }?;
        read.settings.labels = read.settings.labels.or(self.settings.labels);
        Ok(read)
    }
}

impl Assumed {
    /// As [`Series::from_text`]. What a file says of itself always holds.
    ///
    /// # Errors
    /// With the line and the cause.
    pub fn read_series(self, text: &str) -> Result<Series, RecordError> {
        let mut rest = lines(text);
        let first = rest.next().ok_or_else(|| RecordError::new(1, "there is no game in it"))?;
        let mut series = match Format::of(text) {
            Format::Native => native::read(first, rest),
            Format::Psq => psq::read(first, rest, self),
            Format::Sgf => sgf::read(text)?.into_series(self),
            Format::Tagged => sites::read_tagged(text)?.into_series(self),
            Format::Xml => rif::read(text)?.into_series(self),
            Format::Link => sites::read_link(first)?.into_series(self),
            Format::Bare => bare::read(text, self).map(|board| {
                let is_guess = self.rule.is_none() && !board.history().is_empty();
                let note = transcript::note_on_assumed(board.rules()).filter(|_| is_guess);
                let settings = Settings::new(board.rules(), Opponent::Human);
                let mut series = Series::from_board(settings, board);
                series.game.notes.0.extend(note);
                series
            }),
        }?;
        series.set_rows(self.rows);
        Ok(series)
    }
}
