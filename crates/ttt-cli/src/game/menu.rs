//! The first menu, and the puzzles that it leads to.

use ttt_core::{Rule, Rules};
use ttt_play::{
    Action, Caption, Library, Opponent, Phrase, PuzzleKind, PuzzlePlan, Series, Settings,
};

use super::{Host, setup};
use crate::console::Choice;
use crate::exit::{Exit, Result};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Computer,
    TwoPlayers,
    Rulebook,
    Puzzles,
    Load,
    Scores,
    Quit,
    Resume,
}

impl Host<'_> {
    pub(super) fn run_menu(&mut self, settings: &Settings) -> Result {
        let screen = self.screen;
        screen.greet()?;
        loop {
            let fault = self.session.with_library(Library::refresh).err();
            self.session.warn(fault);
            self.act(Action::Quit)?;
            let item = self.choose_item()?;
            let mut new_series = |opponent| {
                let mut settings = settings.clone();
                (settings.opponent, settings.rows) = (opponent, self.session.rows());
                let series = setup::choose_series(screen, settings, self.session.profile())?;
                self.session.set_rows(series.settings().rows);
                Result::Ok(Action::open(series))
            };
            let action = match item {
                Item::Computer => Some(new_series(settings.opponent)?),
                Item::TwoPlayers => Some(new_series(Opponent::Human)?),
                Item::Rulebook => screen.rulebook(settings.rules).map(|()| None)?,
                Item::Puzzles => Some(self.choose_puzzles(settings.seed)?),
                Item::Load => setup::ask_for_game(screen, self.session.rows())?.map(Action::open),
                Item::Scores => self.choose_past_game()?,
                Item::Quit => return Err(Exit::Goodbye),
                Item::Resume => match self.session.with_library(Library::take_unfinished) {
                    Some(id) => Some(self.session.library().opening(id)?),
                    None => screen.refuse(Caption::TakenUp).map(|()| None)?,
                },
            };
            match action.map_or(Ok(()), |action| self.act(action).and_then(|()| self.play())) {
                // No puzzle was found. The menu has other things to offer.
                Err(Exit::BadInput(cause)) if self.session.series().is_none() => {
                    screen.refuse(cause)?
                }
                ended => ended?,
            }
        }
    }

    fn choose_item(&self) -> Result<Item> {
        let mut choices = vec![
            Choice::new("computer", Caption::AgainstTheComputer, Item::Computer),
            Choice::new("two", Caption::TwoPlayers, Item::TwoPlayers),
            Choice::new("rules", Caption::ReadTheRulebook, Item::Rulebook),
            Choice::new("puzzles", Caption::Puzzles, Item::Puzzles),
            Choice::new("load", Caption::LoadAGame, Item::Load),
            Choice::new("scores", Caption::PastGames, Item::Scores),
            Choice::new("q", Caption::Quit, Item::Quit),
        ];
        // Last, so that the other items keep their numbers.
        let unfinished = self
            .session
            .library()
            .unfinished()
            .and_then(|it| self.session.library().series(it.id).ok());
        let resume = |series: &Series| {
            Choice::new("resume", Phrase::GoOnWith { game: series.summary().into() }, Item::Resume)
        };
        choices.extend(unfinished.as_ref().map(resume));
        let default = if unfinished.is_some() { Item::Resume } else { Item::Computer };
        let alias =
            |word: &str| ["help", "rulebook", "?"].contains(&word).then_some(Item::Rulebook);
        self.screen.choose(Caption::AskWhatToDo, &choices, &default, alias)
    }

    fn choose_puzzles(&self, seed: u64) -> Result<Action> {
        let choices: Vec<_> =
            PuzzleKind::menu().map(|(kind, about)| Choice::new(kind, about, kind)).collect();
        let kind =
            self.screen.choose(Caption::AskPuzzles, &choices, &PuzzleKind::Mixed, |_| None)?;
        let rules = match kind {
            PuzzleKind::Forbidden => Rules::GOMOKU.with_rule(Rule::Renju)?,
            _ if kind.is_made() => setup::choose_board(self.screen, None)?.0.rules(),
            _ => Rules::default(),
        };
        Ok(Action::OpenPuzzles(PuzzlePlan::suiting(kind, rules, seed)))
    }
}
