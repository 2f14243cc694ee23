//! Telling a file's format by its content.

use encoding_rs::UTF_8;

use super::link::Link;
use super::{bare, native, psq, renlib, rif, sgf, sites, small};
use crate::error::{Fault, RecordError};
use crate::position::looks_like_position;
use crate::source::{unicode_of, with_plain_line_ends};
use crate::text::lines;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Native,
    Sgf,
    /// playok's `[Tag "value"]` lines and moves.
    Tagged,
    Xml,
    Psq,
    Rec,
    Sav,
    Contest,
    /// A link to another site.
    Link,
    OurLink,
    /// Moves or a position.
    Bare,
    RenLib,
    Pos,
}

impl Kind {
    pub(super) fn of_text(text: &str) -> Self {
        let Some(first) = lines(text).next() else {
            return if Link::find(text).is_some() { Self::OurLink } else { Self::Bare };
        };
        let start = first.text.chars().take(16).collect::<String>().to_ascii_lowercase();
        if start.starts_with(psq::SIGNATURE) {
            Self::Psq
        } else if native::is_header(&start) {
            Self::Native
        } else if !start.starts_with(['(', '[', '<', '{']) && small::is_rec(text) {
            Self::Rec
        } else if !start.starts_with('(') && lines(text).any(native::names_the_board) {
            Self::Native
        } else if sites::is_tagged(first) {
            Self::Tagged
        } else if rif::is_xml(text.trim_start_matches('\u{feff}')) {
            Self::Xml
        } else if small::is_contest(first) {
            Self::Contest
        } else if start.starts_with("(;") || sgf::beginning(text).is_some() {
            Self::Sgf
        } else if sites::link_in(text).is_some() {
            Self::Link
        } else if Link::find(text).is_some() {
            Self::OurLink
        } else if small::is_sav(text) {
            Self::Sav
        } else {
            Self::Bare
        }
    }

    /// `None` for text.
    pub(super) fn of_binary(head: &[u8]) -> Option<Self> {
        if head.starts_with(renlib::SIGNATURE) {
            return Some(Self::RenLib);
        }
        let is_text = || str::from_utf8(head).is_ok_and(is_recognised);
        (small::is_pos(head) && !is_text()).then_some(Self::Pos)
    }

    /// Whether its files may be in an older encoding than Unicode.
    pub(super) fn is_foreign(self) -> bool {
        !matches!(self, Self::Native | Self::Bare)
    }
}

/// Whether a text begins as a game or a position does, be it legal or not.
pub fn is_recognised(text: &str) -> bool {
    let is_comment = text.starts_with('#') && !text.contains('\0');
    Kind::of_text(text) != Kind::Bare
        || is_comment
        || bare::looks_like_moves(text)
        || looks_like_position(text)
}

/// The error for a text that has had bytes which are not Unicode.
pub(super) fn not_text(text: &str) -> RecordError {
    let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
    let cause = if is_recognised(sound) { Fault::NotText } else { Fault::UnknownFormat };
    RecordError::new(sound.matches('\n').count() + 1, cause)
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark. Every line end becomes `\n`.
///
/// ```
/// assert_eq!(ttt_record::decode_text(b"\xff\xfeb\x002\x00\r\x00\n\x00")?, "b2\n");
/// # Ok::<(), ttt_record::RecordError>(())
/// ```
///
/// # Errors
/// If the bytes are neither; the error has the line.
pub fn decode_text(bytes: &[u8]) -> Result<String, RecordError> {
    let (text, _, has_faults) = unicode_of(bytes).unwrap_or(UTF_8).decode(bytes);
    let text = with_plain_line_ends(&text);
    if has_faults { Err(not_text(&text)) } else { Ok(text) }
}
