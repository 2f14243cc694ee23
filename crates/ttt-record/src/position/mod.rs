//! Positions as people post them. `docs/reference/positions.md` lists the forms.
//!
//! The text is cut into rows of symbols, by `lists` or `drawing`; `marks` says what those stand for.

mod caption;
mod drawing;
mod labels;
mod lists;
mod marks;

pub(crate) use caption::is_prose;

use ttt_core::Board;

use self::marks::Caption;
use crate::assumed::Assumed;
use crate::error::{Fault, RecordError};
use crate::text::plain_form;

/// Over twice the largest drawing of 26x26. Each symbol takes a string, so more is not looked at.
const MOST_BYTES: usize = 64 << 10;

/// The symbols of a position, row by row.
type Grid = Vec<Vec<String>>;

/// Reads a position in any of the usual forms: rows parted by `/`, one string for a square board,
/// a grid over several lines, or nested lists as Python and JSON write them.
///
/// Unless the text says, the side to move follows from the counts (X if they are equal), and the
/// win length is `win_length` or else the usual one for the size. A rule's name may follow, and
/// then `setup` if no game leads to the position.
///
/// ```
/// use ttt_record::read_position;
///
/// for text in ["XO_/_X_/___", "xo..x....", "X|O|\n |X|\n | |", "[[1,-1,0],[0,1,0],[0,0,0]]"] {
///     assert_eq!(read_position(text, None)?.to_string(), "xo./.x./... o 3");
/// }
/// # Ok::<(), ttt_record::RecordError>(())
/// ```
///
/// # Errors
/// If it is no legal position, or could be read in two ways.
pub fn read_position(text: &str, win_length: Option<usize>) -> Result<Board, RecordError> {
    read(text, Assumed { win_length, ..Assumed::default() })
}

impl Assumed {
    /// As [`read_position`].
    ///
    /// # Errors
    /// If it is no legal position, or could be read in two ways.
    pub fn read_position(self, text: &str) -> Result<Board, RecordError> {
        read(text, self)
    }
}

fn read(text: &str, assumed: Assumed) -> Result<Board, RecordError> {
    let (text, true) = beginning(text) else {
        return Err(RecordError::new(1, Fault::LongPosition(MOST_BYTES >> 10)));
    };
    let (body, mut caption) = Caption::split(&text);
    caption.assumed = assumed;
    let board = if lists::is_list(&body) {
        lists::rows(&body).and_then(|rows| marks::board(&rows, caption))
    } else {
        drawing::board(&body, caption)
    };
    board.map_err(|cause| RecordError::new(1, cause))
}

/// As much of the text as a position may take, in plain form and without empty lines and comments;
/// and whether that is all of it.
fn beginning(text: &str) -> (String, bool) {
    let (text, mut kept) = (plain_form(text), String::new());
    let is_kept = |line: &&str| !line.is_empty() && !line.trim_start().starts_with('#');
    for character in text.lines().filter(is_kept).flat_map(|line| line.chars().chain(['\n'])) {
        if kept.len() > MOST_BYTES {
            return (kept, false);
        }
        kept.push(character);
    }
    (kept, true)
}

/// Whether the text seems meant as a position, be it legal or not.
pub(crate) fn looks_like_position(text: &str) -> bool {
    let body = Caption::split(&beginning(text).0).0;
    let punctuation = if body.contains(['x', 'X']) { "/[]0" } else { "/[]" };
    let is_sign = |c: char| marks::is_symbol(c) || drawing::is_frame(c) || punctuation.contains(c);
    let signs = body.chars().filter(|&c| is_sign(c)).count();
    let others = body.chars().filter(|&c| !is_sign(c) && !" \t\n,'\"".contains(c));
    let is_list = body.contains("[[");
    let others = others.filter(|c| !c.is_ascii_digit() || !is_list).count();
    !body.contains('\0') && signs >= 3 && signs > others
}
