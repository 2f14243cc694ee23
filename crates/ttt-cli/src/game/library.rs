//! The menu of scores and games.

use std::convert::Infallible;

use ttt_play::{Action, Caption, Filter, LibraryError, Listing, Phrase};
use ttt_record::GameId;

use super::Host;
use crate::console::Choice;
use crate::exit::Result;

const GAMES_PER_PAGE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Game(GameId),
    Older,
    Find,
    Delete,
    Reset,
    UndoReset,
    Back,
}

impl Host<'_> {
    /// Shows the scores, and asks which game to open.
    pub(super) fn choose_past_game(&mut self) -> Result<Option<Action>> {
        let screen = self.screen;
        screen.profile(self.session.profile())?;
        let (mut filter, mut first) = (Filter::default(), 0);
        loop {
            let library = self.session.library();
            let games = library.list(&filter);
            let entry = |game: &&Listing| {
                let text = format!("{:10}  {}", game.day(library.utc_offset()), game.summary());
                Choice::new(game.id, text, Item::Game(game.id))
            };
            let page = || games.iter().skip(first).take(GAMES_PER_PAGE).map(entry);
            let is_filtered = filter != Filter::default();
            let others = [
                ("older", Caption::OlderGames, Item::Older, games.len() > first + GAMES_PER_PAGE),
                ("find", Caption::FindGames, Item::Find, !games.is_empty() || is_filtered),
                ("delete", Caption::DeleteAGame, Item::Delete, !games.is_empty()),
                ("reset", Caption::StartAfresh, Item::Reset, true),
                ("undo", Caption::UndoTheReset, Item::UndoReset, library.has_reset()),
                ("back", Caption::BackToMenu, Item::Back, true),
            ];
            let others = others.map(|(word, text, value, is_open)| {
                is_open.then(|| Choice::new(word, text, value))
            });
            let choices: Vec<_> = page().chain(others.into_iter().flatten()).collect();
            let title = match games.is_empty() {
                true => Phrase::NoGamesListed { is_filtered },
                false => Caption::AskWhichToOpen.into(),
            };
            match screen.choose(title, &choices, &Item::Back, |_| None)? {
                Item::Game(id) => match library.opening(id) {
                    Ok(action) => return Ok(Some(action)),
                    Err(error) => screen.refuse(error)?,
                },
                Item::Older => first += GAMES_PER_PAGE,
                Item::Find => {
                    screen.paragraph(Phrase::HowToFilter)?;
                    filter = screen.ask(Caption::AskFilter, |text| {
                        Ok::<_, Infallible>(Filter::from_words(text))
                    })?;
                    first = 0;
                }
                Item::Delete => {
                    let none = Choice::new("none", Caption::NoneOfThem, Item::Back);
                    let choices: Vec<_> = page().chain([none]).collect();
                    if let Item::Game(id) =
                        screen.choose(Caption::AskWhichToDelete, &choices, &Item::Back, |_| None)?
                    {
                        self.delete(id)?;
                        first = 0;
                    }
                }
                Item::Reset if screen.confirm(Phrase::ResetQuestion)? => {
                    let done = self.session.with_library(|library| library.reset());
                    return self
                        .tell(done.map(|has_changed| Phrase::WasReset { has_changed }))
                        .map(|()| None);
                }
                Item::UndoReset => {
                    let done = self.session.with_library(|library| library.undo_reset());
                    return self
                        .tell(done.map(|has_changed| Phrase::ResetUndone { has_changed }))
                        .map(|()| None);
                }
                Item::Reset | Item::Back => return Ok(None),
            }
        }
    }

    fn delete(&mut self, id: GameId) -> Result {
        let Some(game) = self.session.library().listing(id) else { return Ok(()) };
        if !self.screen.confirm(Phrase::AskDelete { game: game.summary().into() })? {
            return Ok(());
        }
        let done = self.session.with_library(|library| library.delete(&[id]));
        self.tell(done.map(|()| Phrase::Deleted { games: 1 }))
    }

    fn tell(&self, done: std::result::Result<Phrase, LibraryError>) -> Result {
        done.map_or_else(|error| self.screen.refuse(error), |words| self.screen.paragraph(words))
    }
}
