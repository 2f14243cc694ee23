//! Lists of positions to start games from.

use ttt_core::{Board, Move, Rules};

use crate::text::quoted;
use crate::{RecordError, describe_rules, read_moves};

/// Reads one opening a line, X first. Blank lines, and anything after `#`, are skipped.
///
/// A line holds cells (`h8 i9`, or `h8i9` in Gomocup's pos form), or offsets from the centre
/// (`0,0, 1,1`).
///
/// ```
/// let openings = ttt_play::read_openings(ttt_core::Rules::GOMOKU, "h8 i7\nh8i7\n0,0, 1,-1")?;
/// assert!(openings.iter().all(|board| *board == openings[0]));
/// # Ok::<(), ttt_play::RecordError>(())
/// ```
///
/// # Errors
/// At the first line that is not a legal, unfinished game, or if there is no opening at all.
pub fn read_openings(rules: Rules, text: &str) -> Result<Vec<Board>, RecordError> {
    let mut openings = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let line = line.split('#').next().unwrap_or_default();
        let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
        if !words.is_empty() {
            openings.push(opening(rules, &words).map_err(|cause| RecordError::new(number, cause))?);
        }
    }
    if openings.is_empty() {
        return Err(RecordError::new(1, "there are no openings in it"));
    }
    Ok(openings)
}

/// Spreadsheets add quotes and semicolons, and joined files leave byte-order marks within.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|\"'([]\u{feff}\u{1a}".contains(character)
}

fn opening(rules: Rules, words: &[&str]) -> Result<Board, String> {
    let cells = if words.iter().any(|word| word.contains(char::is_alphabetic)) {
        words.join(" ")
    } else {
        offsets_as_cells(rules, words)?
    };
    let board = read_moves(Board::new(rules), &cells).map_err(|error| error.cause().to_owned())?;
    if board.is_over() {
        return Err("the game is over before it starts".to_owned());
    }
    Ok(board)
}

fn offsets_as_cells(rules: Rules, words: &[&str]) -> Result<String, String> {
    let (pairs, []) = words.as_chunks() else {
        return Err("offsets come in pairs, such as 0,0, 1,-1".to_owned());
    };
    let from_centre = |word: &str, side: usize| -> Result<Option<usize>, String> {
        let offset = word.trim_end_matches(')').replace('\u{2212}', "-").parse();
        let offset = offset.map_err(|_| format!("{} is not a cell or an offset", quoted(word)))?;
        Ok((side / 2).checked_add_signed(offset).filter(|&place| place < side))
    };
    let cell = |&[across, down]: &[&str; 2]| match (
        from_centre(across, rules.width())?,
        from_centre(down, rules.height())?,
    ) {
        (Some(column), Some(row)) => Ok(Move::new(column, row).to_string()),
        _ => Err(format!(
            "{} from the centre is off the board ({})",
            quoted(&format!("{across},{down}")),
            describe_rules(rules)
        )),
    };
    pairs.iter().map(cell).collect()
}
