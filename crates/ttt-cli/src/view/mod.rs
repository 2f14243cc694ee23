//! Everything that is drawn.

mod board;
mod grid;
mod plot;
mod review;
mod screen;
mod status;
pub(crate) mod style;

pub(crate) use board::Picture;
pub(crate) use screen::Screen;
pub(crate) use status::StatusLine;

/// A number and a regular noun, for the reports of searches and matches. Those are in English, as
/// `--help` is.
pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
