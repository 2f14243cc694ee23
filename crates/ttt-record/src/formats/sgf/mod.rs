//! The Smart Game Format, as gomoku and renju programs use it.
//!
//! Private properties hold what it lacks: `KR` an unusual win length, `XO` Black's mark, and `TI`
//! the game's id.

mod read;
mod syntax;
mod write;

pub(super) use read::read;
pub(super) use syntax::{as_utf8, beginning, charset, end_of_game};
pub(super) use write::write;
