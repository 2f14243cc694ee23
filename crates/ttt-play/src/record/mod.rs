//! Games as text: the project's own format, Gomocup's `.psq`, and bare lists of moves.

mod move_list;
mod native;
mod psq;

pub use move_list::read_moves;
pub use psq::{fits_psq, write_psq};

use ttt_core::Board;

use crate::series::Game;
use crate::{Score, Series, Settings};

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

pub(crate) enum Format {
    Native,
    Psq,
    MoveList,
}

impl Format {
    pub(crate) fn of(text: &str) -> Self {
        let first =
            lines(text).next().map(|line| line.text.to_ascii_lowercase()).unwrap_or_default();
        if first.starts_with(psq::SIGNATURE) {
            Self::Psq
        } else if first.starts_with(native::SIGNATURE) || first.contains(':') {
            Self::Native
        } else {
            Self::MoveList
        }
    }
}

impl Series {
    /// The series in the project's own text format, which [`Series::from_text`] reads back.
    /// Moves that could be redone are left out.
    pub fn to_record(&self) -> String {
        native::write(self)
    }

    /// Reads a record, a `.psq` game or a bare list of moves, told apart by their content.
    ///
    /// A bare list is played with the `assumed` settings. Without them it is a game between two
    /// people on the smallest of the [`PRESETS`](crate::PRESETS), 20x20 and 26x26 that it fits.
    /// A `.psq` game has the usual win length for its size, unless the `assumed` board is that size.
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
        let mut rest = lines(text);
        let first = rest.next().ok_or_else(|| RecordError::new(1, "there is no game in it"))?;
        match Format::of(text) {
            Format::Native => native::read(first, rest),
            Format::Psq => psq::read(first, rest, assumed.map(|settings| settings.rules)),
            Format::MoveList => move_list::read(text, assumed),
        }
    }

    /// A series of one game, from a format that has no score.
    fn of_one_game(settings: Settings, board: Board) -> Self {
        let mut series = Self { settings, score: Score::default(), game: Game::on(board) };
        // Moves that were not played here win no points from the computer.
        series.game.assisted = series.level().is_some();
        series.count_if_over();
        series
    }
}
