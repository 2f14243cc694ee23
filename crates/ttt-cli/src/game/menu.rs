//! The first menu, and the puzzles and past games that it leads to.

use ttt_play::{Action, Opponent, PastGame, PuzzleKind, PuzzlePlan, Series, Settings};

use super::{Host, setup};
use crate::console::Choice;
use crate::exit::{Exit, Result};

const GAMES_PER_PAGE: usize = 8;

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

#[derive(Clone, Copy, PartialEq)]
enum Past {
    Game(usize),
    Older,
    Reset,
    Back,
}

fn choice<T>(word: &str, text: &str, value: T) -> Choice<T> {
    Choice { word: word.into(), text: text.into(), value }
}

impl Host<'_> {
    pub(super) fn run_menu(&mut self, settings: &Settings) -> Result {
        let screen = self.screen;
        screen.greet()?;
        loop {
            self.store.refresh(&mut self.session);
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
                Item::Rulebook => screen.rulebook().map(|()| None)?,
                Item::Puzzles => Some(self.choose_puzzles(settings.seed)?),
                Item::Load => setup::ask_for_game(screen, self.session.rows())?.map(Action::open),
                Item::Scores => self.choose_past_game()?.map(Box::new).map(Action::OpenReview),
                Item::Quit => return Err(Exit::Goodbye),
                Item::Resume => match self.store.autosave.resume()? {
                    Some(series) => Some(Action::open(series)),
                    None => screen
                        .refuse("that game has been taken up in another window")
                        .map(|()| None)?,
                },
            };
            match action.map_or(Ok(()), |action| self.act(action).and_then(|()| self.play())) {
                // No puzzle was found. The menu has other things to offer.
                Err(Exit::BadInput(cause)) if self.session.series().is_none() => {
                    screen.refuse(cause)?
                }
                ended => ended?,
            }
            self.act(Action::Quit)?;
        }
    }

    fn choose_item(&self) -> Result<Item> {
        let mut choices = vec![
            choice("computer", "Play against the computer", Item::Computer),
            choice("two", "Two players", Item::TwoPlayers),
            choice("rules", "Read the rulebook", Item::Rulebook),
            choice("puzzles", "Puzzles", Item::Puzzles),
            choice("load", "Load a game", Item::Load),
            choice("scores", "Scores and past games", Item::Scores),
            choice("q", "Quit", Item::Quit),
        ];
        // Last, so that the other items keep their numbers.
        let unfinished = self.store.autosave.latest();
        let resume = |series: &Series| {
            choice("resume", &format!("Go on with {}", series.summary()), Item::Resume)
        };
        choices.extend(unfinished.as_ref().map(resume));
        let default = if unfinished.is_some() { Item::Resume } else { Item::Computer };
        let alias =
            |word: &str| ["help", "rulebook", "?"].contains(&word).then_some(Item::Rulebook);
        self.screen.choose("What would you like to do?", &choices, &default, alias)
    }

    fn choose_puzzles(&self, seed: u64) -> Result<Action> {
        let choices = [
            choice("mixed", "Wins and defences", Some(PuzzleKind::Mixed)),
            choice("win", "Find the win", Some(PuzzleKind::Win)),
            choice("defence", "Find the only defence", Some(PuzzleKind::Defence)),
            choice("own", "Your own errors, from your past games", None),
        ];
        let Some(kind) =
            self.screen.choose("Which puzzles?", &choices, &choices[0].value, |_| None)?
        else {
            return Ok(self.store.own_puzzles());
        };
        let rules = setup::choose_board(self.screen, None)?.0.rules();
        Ok(Action::OpenPuzzles(PuzzlePlan::of_kind(kind, rules, seed)))
    }

    /// Shows the scores, and asks which game to review.
    fn choose_past_game(&self) -> Result<Option<Series>> {
        let (screen, games) = (self.screen, self.store.past_games());
        match self.store.profile() {
            Ok(profile) => screen.profile(&profile)?,
            Err(error) => screen.refuse(format!("the scores cannot be read: {error}"))?,
        }
        for first in (0..).step_by(GAMES_PER_PAGE) {
            let game = |(index, game): (usize, &PastGame)| {
                choice(&format!("game {index}"), &game.summary(), Past::Game(index))
            };
            let mut choices: Vec<_> =
                games.iter().enumerate().skip(first).take(GAMES_PER_PAGE).map(game).collect();
            choices.extend(
                (games.len() > first + GAMES_PER_PAGE)
                    .then(|| choice("older", "Older games", Past::Older)),
            );
            choices.push(choice("reset", "Start the scores afresh", Past::Reset));
            choices.push(choice("back", "Back to the menu", Past::Back));
            let title =
                if games.is_empty() { "No game is finished yet." } else { "Review which game?" };
            match screen.choose(title, &choices, &Past::Back, |_| None)? {
                Past::Game(index) => return Ok(Some(games[index].series.clone())),
                Past::Older => continue,
                Past::Reset if screen.confirm(&ttt_play::Phrase::ResetQuestion.to_string())? => {
                    match self.store.reset() {
                        Ok(words) => screen.paragraph(words)?,
                        Err(error) => screen.refuse(error)?,
                    }
                }
                Past::Reset | Past::Back => {}
            }
            break;
        }
        Ok(None)
    }
}
