//! Questions and their answers.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use ttt_record::{plain_form, printable};

use crate::exit::{Exit, Result};
use crate::input::{self, Line};
use crate::view::{Screen, style};

/// More than a drawing of any board takes.
const MOST_LINES: usize = 1000;

/// One line of a menu.
pub(crate) struct Choice<T> {
    /// Picks it, as its number does.
    pub(crate) word: String,
    pub(crate) text: String,
    pub(crate) value: T,
}

/// Whether a person is at both ends.
pub(crate) fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// An answer in lower case, as a plain keyboard would have given it.
pub(crate) fn folded(answer: &str) -> String {
    plain_form(answer).trim().to_ascii_lowercase()
}

pub(crate) fn yes_or_no(answer: &str) -> Option<bool> {
    match folded(answer).as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" | "" => Some(false),
        _ => None,
    }
}

/// The message for an answer that is none of those on offer.
pub(crate) fn not_understood(answer: &str, advice: &str) -> String {
    format!("\"{}\" is not one of the answers; type {advice}", printable(answer, 24))
}

impl Screen {
    fn prompt(&self, prompt: &str) -> Result<Line> {
        self.write(prompt)?;
        let Some(line) = input::stdin().read()? else {
            self.blank()?;
            return Err(Exit::Goodbye);
        };
        if !io::stdin().is_terminal() {
            // No terminal echoes the answer, and the transcript should still read well.
            self.line(printable(line.as_deref().unwrap_or_default().trim(), 40))?;
        }
        Ok(line)
    }

    /// Reads up to an empty line.
    pub(crate) fn ask_for_lines(&self) -> Result<String> {
        let mut lines = Vec::new();
        while lines.len() < MOST_LINES {
            match self.prompt("")? {
                Ok(line) if line.is_empty() => break,
                Ok(line) => lines.push(line),
                Err(cause) => self.refuse(cause)?,
            }
        }
        Ok(lines.join("\n"))
    }

    /// Asks until `parse` accepts the answer. `quit` and the end of the input say goodbye.
    pub(crate) fn ask<T, E: Display>(
        &self,
        question: &str,
        mut parse: impl FnMut(&str) -> std::result::Result<T, E>,
    ) -> Result<T> {
        loop {
            let line = self.prompt(&format!("{question}: "))?;
            let answer = line.as_deref().map_err(String::clone);
            match answer.and_then(|text| parse(text.trim()).map_err(|cause| cause.to_string())) {
                _ if line.is_ok_and(|text| folded(&text) == "quit") => {
                    return Err(Exit::Goodbye);
                }
                Ok(value) => return Ok(value),
                Err(cause) => self.refuse(cause)?,
            }
        }
    }

    /// Says why something typed did not work.
    pub(crate) fn refuse(&self, cause: impl Display) -> Result {
        self.paragraph(format!("{} {cause}.", style::paint(style::BAD, "Sorry,")))
    }

    /// A question to which Enter says no.
    pub(crate) fn confirm(&self, question: &str) -> Result<bool> {
        let parse =
            |answer: &str| yes_or_no(answer).ok_or_else(|| not_understood(answer, "y or n"));
        self.ask(&format!("{question} (y/n) [n]"), parse)
    }

    /// Shows a numbered menu. Enter takes `default`; `alias` may know other words for a choice.
    pub(crate) fn choose<T: Clone + PartialEq>(
        &self,
        title: &str,
        choices: &[Choice<T>],
        default: &T,
        alias: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        self.heading(title)?;
        for (choice, number) in choices.iter().zip(1..) {
            self.hanging(
                &format!(" {}  ", style::paint(style::STRONG, format!("{number:>2}"))),
                &choice.text,
            )?;
        }
        let default_number =
            choices.iter().position(|choice| choice.value == *default).unwrap_or(0) + 1;
        self.ask(&format!("Your choice [{default_number}]"), |answer| {
            let answer = &folded(answer);
            let is_meant = |(choice, number): &(&Choice<T>, usize)| {
                answer.parse() == Ok(*number) || choice.word.eq_ignore_ascii_case(answer)
            };
            let listed = choices.iter().zip(1..).find(is_meant).map(|(choice, _)| &choice.value);
            let chosen = if answer.is_empty() { Some(default) } else { listed };
            let advice = format!("a number from 1 to {}", choices.len());
            chosen.cloned().or_else(|| alias(answer)).ok_or_else(|| not_understood(answer, &advice))
        })
    }
}
