//! The game in a browser: a session behind JSON, for the scripts in `page/` to draw.
//!
//! Only `browser` knows of the browser, so the rest is tested natively.

mod address;
mod app;
#[cfg(target_family = "wasm")]
mod browser;
mod buttons;
mod command;
mod menus;
mod picture;
mod searcher;
mod setup;
mod storage;

pub use app::App;
pub use searcher::Searcher;
pub use storage::Shelf;
