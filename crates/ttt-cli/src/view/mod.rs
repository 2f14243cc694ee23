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
