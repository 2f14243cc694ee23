//! The questions that only those who ask for club play are asked.

use ttt_core::{Rule, Rules};
use ttt_play::{Phrase, Rows, Settings, Start};

use crate::console::{Choice, folded};
use crate::exit::Result;
use crate::view::Screen;

fn choice<T: std::fmt::Display>(value: T, about: &str) -> Choice<T> {
    Choice { word: value.to_string(), text: format!("{value:<11}{about}"), value }
}

/// The board under one of the rules that suit it.
pub(super) fn choose_rule(screen: &Screen, board: Rules) -> Result<Rules> {
    let suitable = Rule::ALL.iter().filter(|&&rule| board.with_rule(rule).is_ok());
    let choices: Vec<_> =
        suitable.map(|&rule| choice(rule, &Phrase::AboutRule { rule }.to_string())).collect();
    let rule = screen.choose("Which rule?", &choices, &board.rule(), |_| None)?;
    Ok(board.with_rule(rule)?)
}

/// Asks for the start, the clock and the rows.
pub(super) fn choose_conduct(screen: &Screen, settings: &mut Settings) -> Result {
    let starts: Vec<_> = Start::ALL
        .iter()
        .map(|&start| choice(start, &Phrase::AboutStart { start }.to_string()))
        .collect();
    settings.start = screen.choose("Which start?", &starts, &settings.start, |_| None)?;
    let rows = [
        choice(Rows::Down, "row 1 at the top"),
        choice(Rows::Up, "row 1 at the bottom, as in books"),
    ];
    settings.rows = screen.choose("Which way do rows count?", &rows, &settings.rows, |_| None)?;
    screen.blank()?;
    settings.clock =
        screen.ask("Clock, as minutes plus seconds a move, such as 5+3 [none]", |text| {
            (!["", "none", "no"].contains(&folded(text).as_str())).then(|| text.parse()).transpose()
        })?;
    Ok(())
}
