//! Colours. All are from the terminal's own basic set, so they suit dark and light backgrounds.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use ttt_core::{Player, Rules};
use ttt_play::{Catalogue, Labels, Notation, Phrase, Tone, Words};

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Magenta.on_default();

pub(crate) fn of(player: Player) -> Style {
    match player {
        Player::X => AnsiColor::Red.on_default().bold(),
        Player::O => AnsiColor::Cyan.on_default().bold(),
    }
}

/// Styled text. The screen strips the style where there is no colour.
pub(crate) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The session's words, each in the style of its tone.
pub(crate) fn words(words: &Words) -> String {
    let style = |tone| match tone {
        Tone::Side(player) => of(player),
        Tone::Strong => STRONG,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
        Tone::Pattern(_) => PLAIN.underline(),
        _ => PLAIN,
    };
    words.pieces().map(|(text, tone)| paint(style(tone), text)).collect()
}

/// A phrase that names no cell, in words.
pub(crate) fn toned(phrase: Phrase) -> String {
    say(phrase, Notation::new(Labels::Letters, Rules::default()))
}

/// A phrase in words, with its cells in these labels.
pub(crate) fn say(phrase: impl Into<Phrase>, notation: Notation) -> String {
    words(&Catalogue::default().say(phrase, notation))
}
