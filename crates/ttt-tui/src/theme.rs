//! Colours and symbols, chosen for what the terminal can show.
//!
//! No style sets a background, and every colour is a mid-tone, so the screens read on dark and
//! light terminals alike. Colour never carries a meaning alone.

use ratatui::style::{Color, Style};
use ratatui::symbols::{border, line};
use ratatui::text::{Line, Span};
use ttt_core::{Player, Value};
use ttt_play::{Tone, Words};
use ttt_term::ScreenOptions;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Palette {
    None,
    Basic,
    Extended,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    palette: Palette,
    pub(crate) unicode: bool,
}

impl Theme {
    pub(crate) fn new(options: &ScreenOptions) -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let palette = if !options.use_color(true) {
            Palette::None
        } else if cfg!(windows)
            || variable("TERM").contains("256")
            || !variable("COLORTERM").is_empty()
        {
            Palette::Extended
        } else {
            Palette::Basic
        };
        Self { palette, unicode: options.use_unicode() }
    }

    fn colour(self, basic: Color, extended: u8) -> Style {
        match self.palette {
            Palette::None => Style::new(),
            Palette::Basic => Style::new().fg(basic),
            Palette::Extended => Style::new().fg(Color::Indexed(extended)),
        }
    }

    pub(crate) fn player(self, player: Player) -> Style {
        match player {
            Player::X => self.colour(Color::Red, 167).bold(),
            Player::O => self.colour(Color::LightBlue, 32).bold(),
        }
    }

    pub(crate) fn value(self, value: Value) -> Style {
        match value {
            Value::Win => self.colour(Color::Green, 35).bold(),
            Value::Draw => Style::new(),
            Value::Loss => self.faint(),
            Value::Unknown => self.colour(Color::Green, 35),
        }
    }

    /// The cursor, the chosen row and the names of keys.
    pub(crate) fn accent(self) -> Style {
        self.colour(Color::Magenta, 172).bold()
    }

    /// Grid lines, labels and remarks.
    pub(crate) fn faint(self) -> Style {
        match self.palette {
            Palette::Extended => self.colour(Color::Reset, 244),
            _ => Style::new().dim(),
        }
    }

    pub(crate) fn error(self) -> Style {
        self.colour(Color::Red, 167).bold()
    }

    /// The session's words, each in the style of its tone.
    pub(crate) fn words(self, words: &Words) -> Line<'static> {
        let style = |tone| match tone {
            Tone::Side(player) => self.player(player),
            Tone::Strong => Style::new().bold(),
            Tone::Good => self.value(Value::Win),
            Tone::Bad => self.error(),
            _ => Style::new(),
        };
        words.pieces().map(|(text, tone)| Span::styled(text.to_owned(), style(tone))).collect()
    }

    /// A symbol, or its stand-in on a terminal that has only ASCII.
    pub(crate) fn symbol(self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.unicode { unicode } else { ascii }
    }

    pub(crate) fn grid(self) -> line::Set<'static> {
        if self.unicode { line::ROUNDED } else { ASCII_GRID }
    }

    pub(crate) fn border(self) -> border::Set<'static> {
        if self.unicode { border::ROUNDED } else { ascii_border("+", "-", "|") }
    }

    pub(crate) fn cursor_border(self) -> border::Set<'static> {
        if self.unicode { border::THICK } else { ascii_border("#", "=", "#") }
    }
}

const ASCII_GRID: line::Set = line::Set {
    vertical: "|",
    horizontal: "-",
    top_right: "+",
    top_left: "+",
    bottom_right: "+",
    bottom_left: "+",
    vertical_left: "+",
    vertical_right: "+",
    horizontal_down: "+",
    horizontal_up: "+",
    cross: "+",
};

fn ascii_border<'a>(corner: &'a str, across: &'a str, down: &'a str) -> border::Set<'a> {
    border::Set {
        top_left: corner,
        top_right: corner,
        bottom_left: corner,
        bottom_right: corner,
        vertical_left: down,
        vertical_right: down,
        horizontal_top: across,
        horizontal_bottom: across,
    }
}
