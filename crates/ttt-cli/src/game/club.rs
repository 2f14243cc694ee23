//! The questions that only those who ask for club play are asked.

use ttt_core::{Rule, Rules};
use ttt_play::{Caption, Phrase, Rows, Settings, Start, TimeControl, explain};

use crate::console::{Choice, folded};
use crate::exit::Result;
use crate::view::Screen;

fn choice<T: std::fmt::Display>(value: T, name: Phrase, about: Phrase) -> Choice<T> {
    Choice::new(value.to_string(), about, value).named(name)
}

/// The board under one of the rules that suit it.
pub(super) fn choose_rule(screen: &Screen, board: Rules) -> Result<Rules> {
    let suitable = Rule::CLUB.iter().filter(|&&rule| board.with_rule(rule).is_ok());
    let choices: Vec<_> = suitable
        .map(|&rule| choice(rule, Phrase::RuleName { rule }, Phrase::AboutRule { rule }))
        .collect();
    let rule = screen.choose(Caption::AskRule, &choices, &board.rule(), |_| None)?;
    Ok(board.with_rule(rule)?)
}

/// Asks for the start, the clock and the rows.
pub(super) fn choose_conduct(screen: &Screen, settings: &mut Settings) -> Result {
    let starts: Vec<_> = Start::ALL
        .iter()
        .map(|&start| choice(start, Phrase::StartName { start }, Phrase::AboutStart { start }))
        .collect();
    settings.start = screen.choose(Caption::AskStart, &starts, &settings.start, |_| None)?;
    let rows = [Rows::Down, Rows::Up]
        .map(|rows| choice(rows, Phrase::RowsName { rows }, Phrase::AboutRows { rows }));
    settings.rows = screen.choose(Caption::AskRows, &rows, &settings.rows, |_| None)?;
    screen.blank()?;
    settings.clock = screen.ask(Caption::AskClock, |text| {
        (!["", "none", "no"].contains(&folded(text).as_str()))
            .then(|| text.parse::<TimeControl>())
            .transpose()
            .map_err(|error| explain(&error))
    })?;
    Ok(())
}
