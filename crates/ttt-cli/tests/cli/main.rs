//! Tests of the real binary, in one test binary so that it links once.

mod cases;
mod conversation;
mod limits;
mod records;
mod screens;
mod subcommands;
mod support;
#[cfg(unix)]
mod terminal;
