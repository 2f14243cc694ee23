//! The screens and dialogs, each with its state, its keys and its drawing.

mod collection;
mod confirm;
mod files;
mod form;
mod import;
mod library;
mod menu;
mod online;
mod patterns;
mod reader;
mod setup;
mod table;
mod wait;

pub(crate) use menu::Menu;
pub(crate) use online::knock;
pub(crate) use table::Table;
