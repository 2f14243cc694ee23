//! Text on its way in from a keyboard or out to a terminal.

use std::path::Path;

/// Whether a character would steer the terminal, or reorder the text around it.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Whether a character takes no room and leaves no trace, or only a gap.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// Typed or pasted text as a plain keyboard would have given it. Full-width forms, the digits of
/// other scripts, and typographic quotes, dashes and spaces become ASCII; what is invisible goes.
///
/// ```
/// assert_eq!(ttt_record::plain_form("ｂ２，\u{200b}٣"), "b2,3");
/// ```
pub fn plain_form(text: &str) -> String {
    // Arabic, Persian, Devanagari, Bengali and Thai.
    const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
    let digit = |c: char| {
        ZEROS.iter().find_map(|zero| char::from_digit(u32::from(c).wrapping_sub(*zero), 10))
    };
    let plain = |character: char| match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '、' | '､' | '،' => ',',
        '。' | '｡' => '.',
        '\u{2010}'..='\u{2015}' | '\u{2212}' | 'ー' => '-',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        _ => digit(character).unwrap_or(character),
    };
    text.chars().filter(|&character| !is_invisible(character)).map(plain).collect()
}

/// Text from outside, made safe to show: control codes are spelled out, and past `most`
/// characters it is cut short.
///
/// ```
/// assert_eq!(ttt_record::printable("\x1b[2J and more", 4), "\\u{1b}[2J...");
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

/// What someone typed, in quotes, cut short and made safe for an error message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text.trim(), 24))
}

/// A trimmed line, and its number from 1.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

/// The lines that are neither blank nor comments.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let all = text.trim_start_matches('\u{feff}').lines().zip(1..);
    all.map(|(text, number)| Line { number, text: text.trim() })
        .filter(|line| !line.text.is_empty() && !line.text.starts_with('#'))
}
