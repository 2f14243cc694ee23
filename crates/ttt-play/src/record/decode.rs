//! A file's bytes as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Format, RecordError, UNKNOWN_FORMAT, is_recognised, sgf_tree};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark. Every line end becomes `\n`.
/// Another program's file may be in an older encoding too.
///
/// ```
/// assert_eq!(ttt_play::decode_text(b"\xff\xfeb\x002\x00\r\x00\n\x00")?, "b2\n");
/// # Ok::<(), ttt_play::RecordError>(())
/// ```
///
/// # Errors
/// If the bytes are none of these; the error has the line.
pub fn decode_text(bytes: &[u8]) -> Result<String, RecordError> {
    // Without a mark, UTF-16 shows by the zero half of its first character.
    let unicode = match bytes {
        [1..=0xff, 0, ..] => UTF_16LE,
        [0, 1..=0xff, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, used, has_faults) = unicode.decode(bytes);
    let text = with_plain_line_ends(&text);
    let is_foreign =
        || matches!(Format::of(&text), Format::Sgf | Format::Psq | Format::Tagged | Format::Xml);
    if !has_faults {
        return Ok(text);
    } else if used == UTF_8 && is_foreign() {
        return Ok(with_plain_line_ends(&older_encoding(bytes, &text).decode(bytes).0));
    }
    let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
    let cause = if is_recognised(sound) {
        "this is not UTF-8 or UTF-16 text; save the file as UTF-8"
    } else {
        UNKNOWN_FORMAT
    };
    Err(RecordError::new(sound.matches('\n').count() + 1, cause))
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The one that an SGF file names, or else the likeliest. Some files say UTF-8, and are not.
fn older_encoding(bytes: &[u8], roughly: &str) -> &'static Encoding {
    let named = sgf_tree::charset(roughly).and_then(|name| Encoding::for_label(name.as_bytes()));
    named.filter(|named| named.output_encoding() != UTF_8).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    })
}
