//! The parts that screens are made of.

mod board;
mod canvas;
mod field;
mod page;
mod panels;
mod picker;

pub(crate) use board::{BoardView, big_mark};
pub(crate) use canvas::{Buttons, Canvas, Key, LEAST_WINDOW, wrapped};
pub(crate) use field::TextField;
pub(crate) use page::{Page, Viewport};
pub(crate) use panels::{move_list, plot, scoreboard};
pub(crate) use picker::{Picked, Picker};
