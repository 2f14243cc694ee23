//! Makes the Rust example in `README.md` a doc test.

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
