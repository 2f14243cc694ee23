//! Questions and their answers.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use textwrap::core::display_width;
use ttt_play::{Caption, Phrase};
use ttt_record::{plain_form, printable, quoted};
use ttt_term::padded;

use crate::exit::{Exit, Result};
use crate::input::{self, Line};
use crate::view::{Screen, style};

/// More than a drawing of any board takes.
const MOST_LINES: usize = 1000;

/// One line of a menu.
pub(crate) struct Choice<T> {
    /// Picks it, as its number does.
    word: String,
    /// A first column, which picks it too.
    name: String,
    text: String,
    value: T,
}

impl<T> Choice<T> {
    pub(crate) fn new(word: impl ToString, text: impl ToString, value: T) -> Self {
        Self { word: word.to_string(), name: String::new(), text: text.to_string(), value }
    }

    pub(crate) fn named(self, name: impl ToString) -> Self {
        Self { name: name.to_string(), ..self }
    }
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
pub(crate) fn not_understood(answer: &str, form: impl Into<Box<Phrase>>) -> Phrase {
    Phrase::NotAnAnswer { typed: quoted(answer), form: form.into() }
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
        question: impl Display,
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
        self.paragraph(style::toned(Phrase::Sorry { cause: cause.to_string() }))
    }

    /// A question to which Enter says no.
    pub(crate) fn confirm(&self, question: impl ToString) -> Result<bool> {
        let parse = |answer: &str| {
            yes_or_no(answer).ok_or_else(|| not_understood(answer, Caption::TypeYesOrNo))
        };
        self.ask(Phrase::YesOrNo { question: question.to_string() }, parse)
    }

    /// Shows a numbered menu. Enter takes `default`; `alias` may know other words for a choice.
    pub(crate) fn choose<T: Clone + PartialEq>(
        &self,
        title: impl Display,
        choices: &[Choice<T>],
        default: &T,
        alias: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        self.heading(title)?;
        let widest = choices.iter().map(|it| display_width(&it.name)).max().unwrap_or(0);
        for (choice, number) in choices.iter().zip(1..) {
            let name = padded(&choice.name, if choice.name.is_empty() { 0 } else { widest + 2 });
            let lead = format!(" {}  {name}", style::paint(style::STRONG, format!("{number:>2}")));
            // In a narrow window the text would have no room beside a long name.
            match 2 * display_width(&lead) > self.width() {
                true => self.paragraph(lead + &choice.text)?,
                false => self.hanging(&lead, &choice.text)?,
            }
        }
        let default_number =
            choices.iter().position(|choice| choice.value == *default).unwrap_or(0) + 1;
        self.ask(format!("{} [{default_number}]", Caption::YourChoice), |answer| {
            let answer = &folded(answer);
            let is_meant = |(choice, number): &(&Choice<T>, usize)| {
                let name = choice.name.split(" (").next().unwrap_or_default();
                let words = [&choice.word, name].map(|word| plain_form(word).to_lowercase());
                answer.parse() == Ok(*number) || words.contains(&answer.to_lowercase())
            };
            let listed = choices.iter().zip(1..).find(is_meant).map(|(choice, _)| &choice.value);
            let chosen = if answer.is_empty() { Some(default) } else { listed };
            let form = Phrase::TypeNumber { last: choices.len() };
            chosen.cloned().or_else(|| alias(answer)).ok_or_else(|| not_understood(answer, form))
        })
    }
}
