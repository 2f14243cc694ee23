//! The parts that screens are made of.

mod board;
mod canvas;
mod field;
mod game_list;
mod page;
mod panels;
mod picker;
mod scroll;
mod tree;

pub(crate) use board::{BoardView, big_mark};
pub(crate) use canvas::{Buttons, Canvas, Key, LEAST_WINDOW, wrapped};
pub(crate) use field::TextField;
pub(crate) use game_list::{GameList, Listed};
pub(crate) use page::Page;
pub(crate) use panels::{move_list, plot, scoreboard};
pub(crate) use picker::{Picked, Picker};
pub(crate) use scroll::Scroll;
pub(crate) use tree::{other_moves, tree};
