//! One tab: a session, and what is being said.

mod online;
mod opening;

use std::io;
use std::time::Duration;

use ttt_core::Board;
use ttt_play::{
    Action, Door, Effort, Event, Labels, Library, LibraryError, Name, Phrase, Series, Session,
    Settings, sentence,
};
use ttt_record::GameId;

use crate::bookmark::{self, Arrival, Bookmark};
use crate::command::{Command, Reply};
use crate::files::{self, SavedFile};
use crate::json::{from_json, pack, to_json, unpack};
use crate::notice::Notice;
use crate::searcher::Order;
use crate::{games, links, menus, picture, players, release};

/// Seeds stay short enough to read in a link.
const SEEDS: u64 = 1_000_000_000;

/// Takes commands and gives what to draw as JSON, and passes jobs and their answers as opaque text.
/// `page/types.d.ts` has the types.
#[derive(Debug)]
pub struct App {
    session: Session,
    notice: Notice,
    bookmark: Bookmark,
    seed: u64,
    nodes: Option<u64>,
    /// The latest file of several games, to pick from.
    file: Vec<u8>,
    /// The player's name online.
    name: Option<Name>,
    /// The address of the page.
    site: String,
}

fn game_id(text: &str) -> Result<GameId, String> {
    text.parse().map_err(|_| LibraryError::NoSuchGame.to_string())
}

impl App {
    /// Goes on with the first game of an `Arrival` that is still there, or with the latest that is
    /// unfinished. Only if there is none does a new game begin.
    pub fn new(mut library: Library, arrival: &str) -> Self {
        let Arrival { seed, games, rows, stones, release, name, site } = from_json(arrival);
        let adopted = library.refresh().and_then(|()| release::adopt(&mut library, &release));
        let others = || {
            let latest = adopted.as_ref().ok().copied().flatten();
            library.series(latest.or_else(|| Some(library.unfinished()?.id))?).ok()
        };
        let room = games.first().and_then(|name| bookmark::room(name));
        let series = games.iter().find_map(|name| bookmark::find(&library, name)).or_else(others);

        let mut session = Session::new(library);
        let rows = rows.as_ref().or(release.get(release::ROWS));
        session.set_rows(rows.and_then(|it| it.to_lowercase().parse().ok()).unwrap_or_default());
        session.set_labels(Labels::Letters);
        session.set_stones(stones);
        session.warn(adopted.err());
        let (notice, bookmark, nodes, file) = Default::default();
        let (seed, name) = (seed.into(), name.parse().ok());
        let mut app = Self { session, notice, bookmark, seed, nodes, file, name, site };
        match room {
            Some(state) => app.enter(Door::Return(state)),
            None => series.into_iter().for_each(|series| app.act(Action::open(series))),
        }
        app.show_something();
        app
    }

    /// Carries out a `Command`, and gives the `Reply`.
    pub fn obey(&mut self, command: &str) -> String {
        match serde_json::from_str(command) {
            Ok(command @ (Command::Rows(_) | Command::Stones(_) | Command::Effort(..))) => {
                self.prefer(&command)
            }
            Ok(command @ (Command::CatchUp | Command::NotStored(_))) => self.hear(command),
            Ok(command) => self.attempt(|app| app.carry_out(command)),
            Err(cause) => to_json(&Reply::refusing(cause)),
        }
    }

    /// Opens any file that the terminal programs read, and gives the `Reply`.
    pub fn open_file(&mut self, bytes: Vec<u8>) -> String {
        self.attempt(|app| app.open_bytes(bytes))
    }

    /// Takes in what a [`Searcher`](crate::Searcher) has found.
    pub fn answer(&mut self, answer: &str) {
        if let Some(answer) = unpack(answer) {
            self.session.answer(answer);
            self.attend();
        }
    }

    /// Runs the game clock, and gives the clocks to draw; `None` if the whole picture has changed.
    pub fn pass_time(&mut self, time: Duration, is_covered: bool) -> Option<String> {
        let was_running = self.session.time_to_flag().is_some();
        if !(is_covered && self.session.can_pause()) {
            self.session.pass_time(time);
        }
        self.attend();
        let has_fallen = was_running && self.session.time_to_flag().is_none();
        let view = self.session.view().filter(|_| !has_fallen)?;
        Some(to_json(&players::clocks(&view)))
    }

    /// The searches that should be running, one for each of up to so many workers. A text changes
    /// whenever its job does.
    pub fn jobs(&self, workers: usize, is_in_sight: bool) -> Vec<String> {
        // With a limit on nodes, the answers are to be the terminal's.
        let nodes = self.nodes;
        let jobs = match self.session.job() {
            Some(job) => job.split(if nodes.is_some() { 1 } else { workers }),
            None => {
                Vec::from_iter(self.session.pondering().filter(|_| is_in_sight && nodes.is_none()))
            }
        };
        let is_shared = jobs.len() > 1;
        jobs.into_iter().map(|job| pack(&Order { job, nodes, is_shared })).collect()
    }

    /// The `Picture`. What is to be announced is given only once.
    pub fn picture(&mut self) -> String {
        let notice = self.notice.clone();
        (self.notice.news, self.notice.warning) = (String::new(), None);
        to_json(&self.session.view().map(|view| {
            self.bookmark.follow(&self.session, &view);
            picture::draw(&self.session, &view, notice, self.bookmark.clone(), &self.site)
        }))
    }

    /// The `Choices` on a board.
    pub fn choices(&self, board: &str, win: &str, rule: &str) -> String {
        to_json(&menus::choices(&self.session, board, win, rule))
    }

    /// The `Rulebook`, for the board on show.
    pub fn rulebook(&self) -> String {
        to_json(&menus::rulebook(&self.session))
    }

    /// The `Scores`, with the games that a `Query` asks for.
    pub fn scores(&self, query: &str) -> String {
        to_json(&games::scores(&self.session, &from_json(query)))
    }

    /// The `FilePage` that begins with this game, from 1, of the latest file that had several.
    pub fn file_page(&self, first: usize) -> String {
        to_json(&files::page(&self.file, first))
    }

    /// The link to what is on show, as the part of an address after the `#`.
    pub fn share(&mut self) -> String {
        links::share(&mut self.session).unwrap_or_default()
    }

    /// The game on show, as a file of this name.
    ///
    /// # Errors
    /// With a sentence, if that format cannot hold its moves.
    pub fn save(&self, name: &str) -> Result<SavedFile, String> {
        let game = links::game_on_show(&self.session).ok_or(sentence(Phrase::NoGame))?;
        files::save(&game, name).map_err(sentence)
    }

    /// The whole library as a file.
    ///
    /// # Errors
    /// With a sentence, if the store fails.
    pub fn export(&self) -> Result<SavedFile, String> {
        files::export(self.session.library()).map_err(sentence)
    }

    /// What was being said stays, unless something on show has changed.
    fn attempt(&mut self, change: impl FnOnce(&mut Self) -> Result<Reply, String>) -> String {
        let before = self.notice.clone();
        self.notice.clear();
        let reply = change(self).unwrap_or_else(Reply::refusing);
        if reply.error.is_some() || reply.ask.is_some() || reply.has_several {
            self.notice = before;
        }
        self.show_something();
        to_json(&reply)
    }

    /// What is being said stays, unless its cells or sides would now have other names.
    fn prefer(&mut self, command: &Command) -> String {
        let names = |session: &Session| session.view().map(|view| (view.notation, view.catalogue));
        let before = names(&self.session);
        match *command {
            Command::Rows(rows) => self.session.set_rows(rows),
            Command::Stones(has_stones) => self.session.set_stones(has_stones),
            Command::Effort(lines, seconds) => self.session.set_effort(Effort::new(lines, seconds)),
            _ => {}
        }
        if names(&self.session) != before {
            self.notice.clear();
        }
        to_json(&Reply::default())
    }

    /// Takes in news of the store.
    fn hear(&mut self, command: Command) -> String {
        let error = match command {
            Command::NotStored(cause) => Some(io::Error::other(cause).into()),
            _ => None,
        };
        self.session.warn(error);
        let error = self.session.with_library(Library::refresh).err();
        self.session.warn(error);
        let events = self.session.take_events();
        if events.contains(&Event::Show) {
            self.notice.clear();
        }
        self.note(events);
        self.show_something();
        to_json(&Reply::default())
    }

    fn carry_out(&mut self, command: Command) -> Result<Reply, String> {
        match command {
            Command::Start(setup) => {
                let typed = (!setup.position.trim().is_empty()).then_some("position");
                let fault = setup.fault().map(|(field, cause)| (Some(field), cause));
                if let Some((field, cause)) =
                    fault.or_else(|| Some((typed, self.start(&setup).err()?)))
                {
                    return Ok(Reply { field, ..Reply::refusing(cause) });
                }
            }
            Command::Link(fields) => self.follow(&fields)?,
            Command::Open(text) => return self.open_bytes(text.into_bytes()),
            Command::Paste(text) => return self.paste(text),
            Command::Pick(number) => self.act(self.opening(&self.file, number)?),
            Command::Reopen(overlay) => self.reopen(overlay)?,
            Command::Join(text) => self.join(&text)?,
            Command::Return(state) => {
                let state = bookmark::room(&state).ok_or(LibraryError::NoSuchGame.to_string())?;
                self.enter(Door::Return(state));
            }
            Command::Name(name) => self.rename(&name)?,
            Command::Forget(code) => {
                if self.session.room().is_some_and(|state| state.room.to_string() == code) {
                    self.act(Action::Quit);
                }
            }
            Command::OpenGame(id) => {
                let opening = self.session.library().opening(game_id(&id)?);
                self.act(opening.map_err(|cause| cause.to_string())?);
            }
            Command::Delete(id) => {
                let id = game_id(&id)?;
                self.change_library(|library| library.delete(&[id]))?;
                return Ok(Reply::saying(Phrase::Deleted { games: 1 }));
            }
            Command::Reset => {
                let has_changed = self.change_library(Library::reset)?;
                return Ok(Reply::saying(Phrase::WasReset { has_changed }));
            }
            Command::UndoReset => {
                let has_changed = self.change_library(Library::undo_reset)?;
                return Ok(Reply::saying(Phrase::ResetUndone { has_changed }));
            }
            Command::Play(label) => {
                let notation = self.session.view().map(|view| view.notation);
                let cell = notation.and_then(|notation| notation.parse(&label.to_string()).ok());
                let cell = cell.unwrap_or(label);
                self.act(self.session.view().map_or(Action::Play(cell), |view| view.pick(cell)));
            }
            other => other.action().into_iter().for_each(|action| self.act(action)),
        }
        Ok(Reply::default())
    }

    fn change_library<T>(
        &mut self,
        change: impl FnOnce(&mut Library) -> Result<T, LibraryError>,
    ) -> Result<T, String> {
        let result = self.session.with_library(change);
        self.attend();
        result.map_err(|cause| cause.to_string())
    }

    /// A page has no menu to go back to.
    fn show_something(&mut self) {
        if self.session.view().is_some() {
            return;
        }
        if self.session.series().is_some() {
            return self.act(Action::Continue);
        }
        let mut settings = Settings::default();
        settings.seed = self.fresh_seed();
        // The visitor has the first move.
        self.act(Action::open(Series::from_board(settings, Board::default())));
    }

    fn fresh_seed(&mut self) -> u64 {
        self.seed = (self.seed + 1_000) % SEEDS;
        self.seed
    }

    fn act(&mut self, action: Action) {
        // The game in hand is out of reach while another is being reviewed.
        self.bookmark.hold(&self.session);
        self.session.act(action);
        self.attend();
    }

    fn attend(&mut self) {
        let events = self.session.take_events();
        self.note(events);
    }

    fn note(&mut self, events: Vec<Event>) {
        // What was said before the end of a game is stale.
        if events.contains(&Event::ShowScore) {
            self.notice.clear();
        }
        for event in events {
            if let Event::Said(message) = event {
                self.notice.add(&message);
            }
        }
    }
}
