//! The rows of the form for club play. They stay folded away until they are asked for.

use ttt_core::{Rule, Rules};
use ttt_play::{
    Caption, Phrase, Rows, Settings, Start, TimeControl, board_and_rule, rules_for_any_size,
    sentence,
};

use crate::screens::form::{Choice, Control};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ClubRow {
    Switch,
    Rule,
    Start,
    Clock,
    Rows,
}

pub(super) struct Club {
    is_on: Choice<bool>,
    rule: Choice<Rule>,
    start: Choice<Start>,
    clock: Choice<Option<TimeControl>>,
    rows: Choice<Rows>,
}

impl Club {
    pub(super) fn new(settings: &Settings) -> Self {
        let chosen =
            (board_and_rule(settings.rules).1, settings.start, settings.clock, settings.rows);
        let own_clock = settings.clock.filter(|clock| !TimeControl::USUAL.contains(clock));
        let clocks = TimeControl::USUAL.iter().copied().chain(own_clock);
        let clocks = clocks.map(|clock| (clock.to_string(), Some(clock)));
        Self {
            is_on: Choice::new(
                [(Caption::ToNo, false), (Caption::ToYes, true)],
                chosen != Default::default(),
            ),
            rule: Choice::new(
                rules_for_any_size().map(|rule| (Phrase::RuleName { rule }, rule)),
                chosen.0,
            ),
            start: Choice::new(
                Start::ALL.iter().map(|&start| (Phrase::StartName { start }, start)),
                chosen.1,
            ),
            clock: Choice::new(
                [(Caption::NoClock.to_string(), None)].into_iter().chain(clocks),
                chosen.2,
            ),
            rows: Choice::new(
                [Rows::Down, Rows::Up].map(|rows| (Phrase::RowsName { rows }, rows)),
                chosen.3,
            ),
        }
    }

    /// `board` is `None` for one of the player's own.
    pub(super) fn rows(&self, board: Option<Rules>, is_game: bool) -> &'static [ClubRow] {
        use ClubRow::{Clock, Rows, Rule, Start, Switch};
        let has_own_rule = board.is_some_and(|board| !board.rule().is_club());
        match self.is_on.value() {
            true if has_own_rule && is_game => &[Switch, Start, Clock, Rows],
            true if has_own_rule => &[Switch, Rows],
            true if is_game => &[Switch, Rule, Start, Clock, Rows],
            true => &[Switch, Rule, Rows],
            false if board == Some(Rules::CLASSIC) => &[],
            false => &[Switch],
        }
    }

    pub(super) fn control(&mut self, row: ClubRow) -> (Caption, &mut dyn Control) {
        match row {
            ClubRow::Switch => (Caption::ClubPlay, &mut self.is_on),
            ClubRow::Rule => (Caption::Rule, &mut self.rule),
            ClubRow::Start => (Caption::Start, &mut self.start),
            ClubRow::Clock => (Caption::Clock, &mut self.clock),
            ClubRow::Rows => (Caption::Rows, &mut self.rows),
        }
    }

    pub(super) fn remark(&self, row: ClubRow) -> Option<String> {
        Some(sentence(match row {
            ClubRow::Switch if self.is_on.value() => return None,
            ClubRow::Switch => Caption::AboutClubPlay.into(),
            ClubRow::Rule => Phrase::AboutRule { rule: self.rule.value() },
            ClubRow::Start => Phrase::AboutStart { start: self.start.value() },
            ClubRow::Clock => Caption::AboutClock.into(),
            ClubRow::Rows => Phrase::AboutRows { rows: self.rows.value() },
        }))
    }

    /// The rule, the start, the clock and the rows.
    pub(super) fn chosen(&self) -> (Rule, Start, Option<TimeControl>, Rows) {
        match self.is_on.value() {
            true => (self.rule.value(), self.start.value(), self.clock.value(), self.rows.value()),
            false => Default::default(),
        }
    }
}
