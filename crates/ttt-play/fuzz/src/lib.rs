//! What the fuzz targets have in common.

use std::fmt::Display;

use ttt_core::{Board, Rules};
use ttt_play::{Labels, Notation, RecordError, Series, decode_text};

/// A board of any size, with any labels, from three bytes.
pub fn notation([width, height, labels]: [u8; 3]) -> (Notation, Rules) {
    let side = |byte| Rules::MIN_SIDE + usize::from(byte) % (Rules::MAX_SIDE - Rules::MIN_SIDE + 1);
    let rules = Rules::rectangular(side(width), side(height), Rules::MIN_WIN_LENGTH).unwrap();
    let labels = [Labels::Numbers, Labels::Letters, Labels::RowCol][usize::from(labels) % 3];
    (Notation::new(labels, rules), rules)
}

/// The text is one short line that can neither steer a terminal nor reorder what is on it.
pub fn assert_printable(text: impl Display) {
    let text = text.to_string();
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    assert!((1..400).contains(&text.chars().count()) && !text.contains(steers), "{text:?}");
}

/// The error has a printable cause, on a line that the text has.
pub fn assert_explained(error: &RecordError, text: &str) {
    assert_printable(error.cause());
    assert!((1..=text.lines().count().max(1)).contains(&error.line()), "{error}");
}

/// The text of a file, if it is text.
pub fn decoded(bytes: &[u8]) -> Option<String> {
    let text = decode_text(bytes).inspect_err(|error| assert_printable(error.cause())).ok()?;
    assert!(!text.contains('\r'));
    Some(text)
}

/// Legal play leads here, from a position that reads back from its text.
pub fn assert_legal(board: &Board) {
    let mut replay = board.clone();
    while replay.undo().is_some() {}
    assert_eq!(replay.to_string().parse::<Board>().unwrap().to_string(), replay.to_string());
    board.history().iter().for_each(|&cell| replay.play(cell).unwrap());
    assert_eq!(&replay, board);
}

/// The game is legal, its names are printable, and saving it loses nothing.
pub fn assert_sound(series: &Series) {
    assert_legal(series.board());
    let starter = series.board().starter();
    [starter, starter.opponent()].into_iter().for_each(|side| assert_printable(series.name(side)));
    let record = series.to_record();
    let again = Series::from_text(&decoded(record.as_bytes()).unwrap(), None).unwrap();
    assert_eq!((again.board(), again.score()), (series.board(), series.score()));
    assert_eq!(again.to_record(), record);
}
