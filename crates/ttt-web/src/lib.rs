//! The game in a browser: a session behind JSON, for the scripts in `page/` to draw.
//!
//! Only `browser` knows of the browser, so the rest is tested natively.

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
mod release;
mod searcher;
mod setup;
#[cfg(test)]
mod types;

pub use app::App;
pub use files::{SavedFile, import};
pub use searcher::Searcher;
