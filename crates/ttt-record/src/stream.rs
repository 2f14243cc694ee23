//! Positions that come one after another, most on one line and some drawn over several.

use ttt_core::Board;

use crate::assumed::Assumed;
use crate::error::{Fault, RecordError};
use crate::moves::names_a_cell;
use crate::position::is_prose;

/// More lines than any position takes, even with each cell on one of its own.
const MOST_LINES: usize = 1000;

type Read = Result<Board, RecordError>;

/// Tells where one position ends and the next begins, in text that arrives a line at a time.
///
/// A line that is a whole position is given back at once. A drawing ends at a blank line, at the
/// next such position, or with the input. Lines that begin with `#` are skipped.
///
/// ```
/// let mut stream = ttt_record::PositionStream::default();
/// assert_eq!(stream.push("x../.o./...", false).len(), 1);
/// assert!(["x|o|.", ".|x|.", ".|.|."].iter().all(|row| stream.push(row, false).is_empty()));
/// assert_eq!(stream.finish().remove(0)?.to_string(), "xo./.x./... o 3");
/// # Ok::<(), ttt_record::RecordError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct PositionStream {
    assumed: Assumed,
    count: usize,
    /// Lines that may belong with the next, by their numbers.
    held: Vec<(usize, String)>,
    /// Whether a blank line has come since the last of them.
    has_gap: bool,
}

impl PositionStream {
    /// A stream in which this holds, unless a position says otherwise.
    pub fn assuming(assumed: Assumed) -> Self {
        Self { assumed, ..Self::default() }
    }

    /// Takes a line, and gives what it completes. Errors count lines from the start of the stream.
    /// Unless `more_is_waiting`, nothing is held back that could be answered.
    pub fn push(&mut self, line: &str, more_is_waiting: bool) -> Vec<Read> {
        self.count += 1;
        let mut read = Vec::new();
        let is_gap = line.trim_matches(' ').is_empty()
            || ["#", "```"].iter().any(|sign| line.trim_start().starts_with(sign));
        let is_whole = !is_gap && line.contains('/');
        // The game puts a blank line between a board and the words above and below it.
        let belongs = is_prose(line) || self.held.iter().all(|(_, held)| is_prose(held));
        if is_whole || self.has_gap && !is_gap && !belongs {
            read = self.finish();
        }
        self.has_gap = is_gap;
        if !is_gap {
            self.held.push((self.count, line.to_owned()));
        }
        let needs_no_more = |(_, held): &(usize, String)| self.stands_alone(held) || is_prose(held);
        if is_whole
            || self.held.len() >= MOST_LINES
            || !more_is_waiting && (is_gap || self.held.iter().all(needs_no_more))
        {
            read.extend(self.finish());
        }
        read
    }

    /// Takes a line that could not be read at all, and gives what came before it and then the error.
    pub fn refuse(&mut self, cause: &str) -> Vec<Read> {
        self.count += 1;
        let mut read = self.finish();
        read.push(Err(RecordError::new(self.count, Fault::Unreadable(cause.to_owned()))));
        read
    }

    /// Gives whatever is still held.
    pub fn finish(&mut self) -> Vec<Read> {
        let held = std::mem::take(&mut self.held);
        let lines: Vec<&str> = held.iter().map(|(_, line)| line.as_str()).collect();
        let one_by_one = || held.iter().map(|(number, line)| self.read(line, *number)).collect();
        let [(first, _), _, ..] = held[..] else { return one_by_one() };
        let alone = lines.iter().filter(|line| self.stands_alone(line)).count();
        let is_square = |board: &Board| board.rules().width() == board.rules().height();
        match self.read(&lines.join("\n"), first) {
            // A row of 9, 16 or 25 cells is also a whole square board.
            Ok(board)
                if alone == lines.len() && is_square(&board) && board.history().is_empty() =>
            {
                vec![Err(RecordError::new(first, Fault::OneBoardOrMany(alone)))]
            }
            Ok(board) if alone == 0 || alone < lines.len() && is_square(&board) => vec![Ok(board)],
            Err(error) if alone == 0 && !lines.iter().all(|line| is_prose(line)) => {
                vec![Err(error)]
            }
            _ => one_by_one(),
        }
    }

    fn read(&self, text: &str, first_line: usize) -> Read {
        let read = match self.assumed.win_length {
            Some(_) => self.assumed.read_position(text),
            None => self.assumed.read_game(text).map(|read| read.game.board().clone()),
        };
        read.map_err(|error| error.counted_from(first_line))
    }

    /// Whether a line is more likely a whole position or game than a part of one.
    fn stands_alone(&self, line: &str) -> bool {
        let goes_on =
            line.split_once('.').is_some_and(|(n, _)| n.trim().parse().is_ok_and(|n: u32| n > 1));
        let is_whole = |board: Board| match board.history() {
            [] => board.rules().cell_count() >= 9,
            _ => names_a_cell(line) && !goes_on,
        };
        !line.contains('│') && self.read(line, 1).is_ok_and(is_whole)
    }
}
