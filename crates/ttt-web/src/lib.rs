//! The game in a browser: a session behind JSON, for the scripts in `page/` to draw.
//!
//! Only `browser` knows of the browser, so the rest is tested natively.

mod analysis;
mod app;
mod board;
mod bookmark;
#[cfg(target_family = "wasm")]
mod browser;
mod buttons;
mod command;
mod files;
mod games;
mod json;
mod links;
mod menus;
mod moves;
mod notice;
mod picture;
mod players;
mod release;
mod rooms;
mod searcher;
mod setup;
mod study;
#[cfg(test)]
mod types;
mod words;

pub use app::App;
pub use files::{SavedFile, import};
pub use searcher::Searcher;
pub use words::{say, speak};
