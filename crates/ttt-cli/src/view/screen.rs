//! Standard output, and what it can show.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use textwrap::core::display_width;
use ttt_term::{ScreenOptions, wrapping};

use super::style;
use crate::exit::Result;

const FULL_WIDTH: usize = 80;
const LEAST_WIDTH: usize = 20;

pub(crate) struct Screen {
    color: ColorChoice,
    unicode: bool,
}

impl Screen {
    pub(crate) fn new(options: &ScreenOptions) -> Self {
        let use_color = options.use_color(io::stdout().is_terminal());
        let color = if use_color { ColorChoice::Always } else { ColorChoice::Never };
        Self { color, unicode: options.use_unicode() }
    }

    /// The same, in the player's language unless the output is JSON.
    pub(crate) fn for_output(options: &ScreenOptions, is_json: bool) -> Self {
        if !is_json {
            options.choose_language();
        }
        Self::new(options)
    }

    /// The columns to draw in. Asked each time, since the window may change.
    pub(crate) fn width(&self) -> usize {
        let size = terminal_size::terminal_size_of(io::stdout());
        size.map_or(FULL_WIDTH, |(width, _)| usize::from(width.0).clamp(LEAST_WIDTH, FULL_WIDTH))
    }

    /// Whichever of the two the terminal can show.
    pub(crate) fn either<T>(&self, unicode: T, ascii: T) -> T {
        if self.unicode { unicode } else { ascii }
    }

    /// One write, so that Ctrl-C cannot come between a colour and its end.
    pub(crate) fn write(&self, text: &str) -> Result {
        let mut out = AutoStream::new(io::stdout().lock(), self.color);
        out.write_all(text.as_bytes())?;
        Ok(out.flush()?)
    }

    /// A line that is never wrapped.
    pub(crate) fn line(&self, text: impl Display) -> Result {
        self.write(&format!("{text}\n"))
    }

    pub(crate) fn blank(&self) -> Result {
        self.line("")
    }

    pub(crate) fn heading(&self, text: impl Display) -> Result {
        self.blank()?;
        self.paragraph(style::paint(style::STRONG, text))
    }

    pub(crate) fn paragraph(&self, text: impl Display) -> Result {
        self.hanging("", text)
    }

    /// Wrapped text that begins after `lead`, and stays clear of it.
    pub(crate) fn hanging(&self, lead: &str, text: impl Display) -> Result {
        let (indent, text) = (" ".repeat(display_width(lead)), text.to_string());
        let options = wrapping(self.width() - 1)
            .initial_indent(lead)
            .subsequent_indent(&indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        self.line(textwrap::fill(&text, options))
    }
}
