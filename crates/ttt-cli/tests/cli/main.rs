//! Tests of the real binary, in one test binary so that it links once.

mod cases;
mod club;
mod coach;
mod conversation;
mod dataset;
mod family;
#[cfg(unix)]
mod faults;
mod languages;
mod library;
mod limits;
mod outputs;
mod pasted;
mod proofs;
mod records;
mod release;
mod screens;
mod subcommands;
mod support;
#[cfg(unix)]
mod terminal;
