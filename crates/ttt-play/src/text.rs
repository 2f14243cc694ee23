//! Text on its way in from a file or out to a terminal.

use std::path::Path;

use crate::RecordError;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark. Every line end becomes `\n`.
///
/// ```
/// assert_eq!(ttt_play::decode_text(b"\xff\xfeb\x002\x00\r\x00\n\x00")?, "b2\n");
/// # Ok::<(), ttt_play::RecordError>(())
/// ```
///
/// # Errors
/// If the bytes are neither; the error has the line.
pub fn decode_text(bytes: &[u8]) -> Result<String, RecordError> {
    // Without a mark, UTF-16 shows by the zero half of its first character.
    let (text, is_whole) = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16_prefix(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16_prefix(bytes, u16::from_be_bytes),
        _ => {
            let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            (valid.to_owned(), valid.len() == bytes.len())
        }
    };
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if is_whole {
        return Ok(text);
    }
    let line = text.matches('\n').count() + 1;
    Err(RecordError::new(line, "this is not UTF-8 or UTF-16 text; save the file as UTF-8"))
}

/// The text up to the first fault, and whether there was none.
fn utf16_prefix(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let (pairs, odd_byte) = bytes.as_chunks();
    let text: String =
        char::decode_utf16(pairs.iter().copied().map(unit)).map_while(Result::ok).collect();
    let is_whole = odd_byte.is_empty() && text.encode_utf16().count() == pairs.len();
    (text, is_whole)
}

/// Whether a character would steer the terminal, or reorder the text around it.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Text from outside, made safe to show: control codes are spelled out, and past `most`
/// characters it is cut short.
///
/// ```
/// assert_eq!(ttt_play::printable("\x1b[2J and more", 4), "\\u{1b}[2J...");
/// ```
pub fn printable(text: &str, most: usize) -> String {
    let mut shown = String::new();
    for (count, character) in text.chars().enumerate() {
        if count == most {
            return shown + "...";
        } else if is_control(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A file's name, made safe to show as [`printable`] makes text.
pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy(), 200)
}

/// What someone typed, for an error message.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text.trim(), 24))
}

/// A number and a regular noun: `1 move`, `3 moves`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
