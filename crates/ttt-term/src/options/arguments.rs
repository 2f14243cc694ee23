//! Reading the command line.

use std::ffi::OsString;

use clap::Parser;
use clap::error::{ContextKind, ContextValue};

use ttt_record::printable;

/// The most of a refused argument that is shown.
const MOST_SHOWN: usize = 200;

/// As [`Parser::parse`], but a position may begin with a dash, and a refused argument is shown
/// with its control codes spelled out.
pub fn parse_arguments<T: Parser>() -> T {
    T::try_parse_from(std::env::args_os().map(unlike_a_flag)).unwrap_or_else(|mut error| {
        let shown = |text: &String| printable(text, MOST_SHOWN);
        let context: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
        for (kind, value) in context {
            if let ContextValue::String(text) = value
                && shown(&text) != text
            {
                error.insert(kind, ContextValue::String(shown(&text)));
                // Tips repeat the argument.
                error.remove(ContextKind::Suggested);
            }
        }
        error.exit()
    })
}

/// Puts a space before `--x-o----` and its like, which no flag or number resembles.
fn unlike_a_flag(argument: OsString) -> OsString {
    let Some(text) = argument.to_str() else { return argument };
    let word = text.split_whitespace().next().unwrap_or_default();
    let has_only_marks = word.chars().all(|c| !c.is_alphabetic() || "xoXO".contains(c));
    let is_long = word.len() >= 4 || word.len() < text.len();
    if text.starts_with('-') && has_only_marks && is_long && text.parse::<f64>().is_err() {
        format!(" {text}").into()
    } else {
        argument
    }
}
