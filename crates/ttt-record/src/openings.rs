//! Lists of positions to start games from.

use ttt_core::{Board, Move, Rules};

use crate::assumed::Assumed;
use crate::error::{Fault, RecordError};
use crate::moves::{names_a_cell, read_moves};
use crate::position::looks_like_position;
use crate::text::{plain_form, quoted};

/// Reads one opening a line, X first. Blank lines, and anything after `#`, are skipped.
///
/// A line holds cells (`h8 i9`, or `h8i9` in Gomocup's pos form), offsets from the centre
/// (`0,0, 1,1`), or a position.
///
/// ```
/// let openings = ttt_record::read_openings(ttt_core::Rules::GOMOKU, "h8 i7\nh8i7\n0,0, 1,-1")?;
/// assert!(openings.iter().all(|board| *board == openings[0]));
/// # Ok::<(), ttt_record::RecordError>(())
/// ```
///
/// # Errors
/// At the first line that is not a legal, unfinished game, or if there is no opening at all.
pub fn read_openings(rules: Rules, text: &str) -> Result<Vec<Board>, RecordError> {
    Assumed::default().read_openings(rules, text)
}

impl Assumed {
    /// As [`read_openings`]. Offsets count down the board whichever way the rows do.
    ///
    /// # Errors
    /// At the first line that is not a legal, unfinished game, or if there is no opening at all.
    pub fn read_openings(self, rules: Rules, text: &str) -> Result<Vec<Board>, RecordError> {
        let (win_length, rule) = (Some(rules.win_length()), Some(rules.rule()));
        let assumed = Self { size: None, win_length, rule, ..self };
        let mut openings = Vec::new();
        for (line, number) in text.lines().zip(1..) {
            let line = &plain_form(line.split('#').next().unwrap_or_default());
            let words: Vec<&str> =
                line.split(is_separator).filter(|word| !word.is_empty()).collect();
            if !words.is_empty() {
                let read = opening(rules, assumed, line, &words);
                openings.push(read.map_err(|cause| RecordError::new(number, cause))?);
            }
        }
        if openings.is_empty() {
            return Err(RecordError::new(1, Fault::NoOpenings));
        }
        Ok(openings)
    }
}

/// Spreadsheets add quotes and semicolons, and old editors an end-of-file mark.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|\"'([]\u{1a}".contains(character)
}

fn opening(rules: Rules, assumed: Assumed, line: &str, words: &[&str]) -> Result<Board, Fault> {
    let has_letters = line.contains(char::is_alphabetic);
    let board = if has_letters && !names_a_cell(line) && looks_like_position(line) {
        assumed.read_position(line)
    } else if has_letters {
        assumed.read_moves(Board::new(rules), &words.join(" "))
    } else {
        read_moves(Board::new(rules), &offsets_as_cells(rules, words)?)
    };
    let board = board.map_err(|error| error.cause().clone())?;
    if board.rules() != rules {
        return Err(Fault::OtherBoard(board.rules(), rules));
    }
    if board.is_over() {
        return Err(Fault::OverAtTheStart);
    }
    Ok(board)
}

fn offsets_as_cells(rules: Rules, words: &[&str]) -> Result<String, Fault> {
    let (pairs, []) = words.as_chunks() else {
        return Err(Fault::OddOffsets);
    };
    let from_centre = |word: &str, side: usize| -> Result<Option<usize>, Fault> {
        let offset = word.trim_end_matches(')').parse();
        let offset = offset.map_err(|_| Fault::NotAnOffset(quoted(word)))?;
        Ok((side / 2).checked_add_signed(offset).filter(|&place| place < side))
    };
    let cell = |&[across, down]: &[&str; 2]| match (
        from_centre(across, rules.width())?,
        from_centre(down, rules.height())?,
    ) {
        (Some(column), Some(row)) => Ok(Move::new(column, row).to_string()),
        _ => Err(Fault::OffsetOffBoard(quoted(&format!("{across},{down}")), rules)),
    };
    pairs.iter().map(cell).collect()
}
