//! The site without a browser: tabs on one store, driven by the page's JSON.

mod analysis;
mod files;
mod library;
mod links;
mod release;
mod returning;
mod tab;
