//! Between games: the review, and the rematch.

use ttt_core::Limits;
use ttt_play::{Command, Review, SearchOptions, Series};

use super::{Session, menu};
use crate::console::{not_understood, yes_or_no};
use crate::exit::{Exit, Result};
use crate::view::{Screen, StatusLine};

enum Answer {
    Again,
    Review,
    Other(Command),
}

impl Session<'_> {
    /// One question for everything, so that `y` and `n` always mean a rematch.
    pub(super) fn after_game(&mut self) -> Result {
        let notation = self.series.notation();
        let parse = |text: &str| match (yes_or_no(text), Command::parse(text, notation)) {
            (Some(true), _) => Ok(Answer::Again),
            (Some(false), _) => Ok(Answer::Other(Command::Quit)),
            _ if ["r", "review"].contains(&text.to_ascii_lowercase().as_str()) => {
                Ok(Answer::Review)
            }
            (_, Ok(Command::Play(_)) | Err(_)) => Err(not_understood(text, "y, n, review or save")),
            (_, Ok(command)) => Ok(Answer::Other(command)),
        };
        match self.screen.ask("Play again? (y/n, or r to review this game) [n]", parse)? {
            Answer::Again => self.rematch(),
            Answer::Review => self.review(),
            Answer::Other(command) => self.obey(command),
        }
    }

    fn rematch(&mut self) -> Result {
        match self.series.level() {
            Some(previous) => {
                let title = format!("The last game was at level {previous}. Which now?");
                let level =
                    menu::choose_level(self.screen, &title, self.series.board().rules(), previous)?;
                self.series.rematch_against(level);
            }
            None => self.series.rematch(),
        }
        self.begin(false)
    }

    fn review(&mut self) -> Result {
        let lesson = self.screen.review(&self.series, &review(&self.series, self.search))?;
        match lesson {
            Some(lesson) if offer_to_play_on(self.screen, &mut self.series, lesson)? => {
                self.keep();
                self.show()
            }
            _ => self.screen.blank(),
        }
    }
}

/// Reviews the present game, with progress on a terminal.
pub(crate) fn review(series: &Series, search: &SearchOptions) -> Review {
    let board = series.board();
    let limits = search.limits(Limits::default().with_time(Review::usual_time(board)));
    let (status, total) = (StatusLine::new(), board.history().len());
    Review::new(board, &limits, |done| status.show(&format!("Reviewing: {done} of {total} moves")))
}

/// Offers to go back to just before move `lesson`. Returns whether the series went back.
pub(crate) fn offer_to_play_on(
    screen: &Screen,
    series: &mut Series,
    lesson: usize,
) -> Result<bool> {
    let question =
        format!("Go back and try move {lesson} again? (y/n, or another move's number) [n]");
    let total = series.board().history().len();
    let number = screen.ask(&question, |text| match (yes_or_no(text), text.parse()) {
        (Some(yes), _) => Ok(yes.then_some(lesson)),
        (_, Ok(number)) if (1..=total).contains(&number) => Ok(Some(number)),
        _ => Err(not_understood(text, &format!("y, n or a number from 1 to {total}"))),
    })?;
    let Some(number) = number else { return Ok(false) };
    series.play_on_from(number).map(|()| true).map_err(Exit::bad_input)
}
