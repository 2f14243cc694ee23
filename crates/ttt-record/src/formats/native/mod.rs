//! The project's own format: a header with the version, then `key: value` lines.

mod read;
mod words;
mod write;

pub(super) use read::{end_of_game, is_header, names_the_board, read};
pub(super) use write::fields;
