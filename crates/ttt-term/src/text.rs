//! Text in columns, where a Chinese or Japanese letter takes two.

use std::fmt::Display;

use textwrap::core::{Word, display_width};
use textwrap::{Options, WordSeparator};

/// The text, and spaces up to so many columns.
pub fn padded(text: impl Display, columns: usize) -> String {
    let text = text.to_string();
    let spaces = columns.saturating_sub(display_width(&text));
    text + &" ".repeat(spaces)
}

/// How to wrap text at a width: at spaces, and beside wide letters, which come without spaces.
pub fn wrapping(width: usize) -> Options<'static> {
    Options::new(width).word_separator(WordSeparator::Custom(words))
}

/// Unicode would also break at a slash or a hyphen, and so cut a path or a level in two.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_wide = |letter: char| display_width(letter.encode_utf8(&mut [0; 4])) > 1;
    Box::new(WordSeparator::AsciiSpace.find_words(line).flat_map(move |word| {
        let text = word.word;
        let breaks = unicode_linebreak::linebreaks(text).map(|(place, _)| place).filter(|&place| {
            place < text.len()
                && (text[..place].ends_with(is_wide) || text[place..].starts_with(is_wide))
        });
        let mut start = 0;
        let mut parts: Vec<_> =
            breaks.map(|end| Word::from(&text[std::mem::replace(&mut start, end)..end])).collect();
        let mut last = Word::from(&text[start..]);
        last.whitespace = word.whitespace;
        parts.push(last);
        parts
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_take_two_columns_and_no_line_begins_with_a_full_stop() {
        assert_eq!(padded("活三", 6), "活三  ");
        assert_eq!(
            textwrap::wrap("黑方活三。白方冲四。", wrapping(8)),
            ["黑方活", "三。白方", "冲四。"]
        );
        assert_eq!(
            textwrap::wrap("see the/long/path now", wrapping(14)),
            ["see", "the/long/path", "now"]
        );
    }
}
