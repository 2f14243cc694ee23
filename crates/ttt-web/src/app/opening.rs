//! The ways in which something new comes on show: the form, a link, a file, a paste and a reload.

use ttt_play::live::Code;
use ttt_play::{
    Action, Assumed, Caption, Door, LibraryError, Listing, Phrase, Place, Series, explain,
};
use ttt_record::{Game, GameId, Link, Reader};

use super::App;
use crate::bookmark::{self, Overlay};
use crate::command::{Command, Question, Reply};
use crate::files;
use crate::setup::{ONLINE, Setup};

/// A paste with fewer marks than this, such as `A4`, may be meant for somewhere else.
const FEWEST_MARKS_UNASKED: usize = 3;

/// The link in a text, unless the text is a game that only mentions one.
fn link_in(bytes: &[u8]) -> Option<Result<Link, String>> {
    let link = Link::find(str::from_utf8(bytes).ok()?)?;
    let is_game = Reader::new(bytes, Assumed::default())
        .is_ok_and(|mut it| it.format().is_some() && it.next().is_some_and(|game| game.is_ok()));
    (!is_game).then(|| link.map_err(|fault| explain(&fault)))
}

/// The game of a link that has no id gets one from its moves and names, the same one each time.
fn identified(series: &Series) -> Game {
    let mut game = series.to_game();
    game.seed = 0;
    game.id = GameId::of(game.to_string());
    game
}

impl App {
    pub(super) fn start(&mut self, setup: &Setup) -> Result<(), String> {
        let (seed, nodes) = (self.fresh_seed(), setup.nodes()?);
        if setup.view == "puzzles" {
            self.act(Action::OpenPuzzles(setup.puzzles(seed)?));
        } else if setup.level == ONLINE {
            let here = Setup { level: String::new(), ..setup.clone() };
            let series = here.series(self.session.profile(), self.session.rows(), seed)?;
            if series.outcome().is_some() {
                return Err(Phrase::OverHere.to_string());
            }
            self.name.clone_from(&series.settings().x_name);
            self.enter(Door::Host((&series).into()));
        } else {
            self.show(setup.series(self.session.profile(), self.session.rows(), seed)?, setup)?;
        }
        self.nodes = nodes.or(self.nodes);
        Ok(())
    }

    fn show(&mut self, series: Series, setup: &Setup) -> Result<(), String> {
        match setup.view.as_str() {
            "" => self.act(Action::open(series)),
            "review" => self.act(Action::OpenReview(series.into())),
            "analysis" => {
                let (place, opening) = (setup.place()?, Action::OpenAnalysis(series.into()));
                if self.session.view().is_some_and(|view| !view.allows(&opening)) {
                    return Err(Phrase::HelpIsOff.to_string());
                }
                self.act(opening);
                self.act(Action::Go(Place::After(place)));
            }
            _ => return Err(Caption::NoSuchView.to_string()),
        }
        Ok(())
    }

    /// Opens the part of an address after the `#`.
    pub(super) fn follow(&mut self, fields: &str) -> Result<(), String> {
        if format!("#{fields}").starts_with(Code::FIELD) {
            return self.join(&format!("#{fields}"));
        }
        let link = Link::find(&format!("#{fields}")).filter(|_| !fields.contains(' '));
        self.open_link(&link.unwrap_or_else(|| fields.parse()).map_err(|it| explain(&it))?)
    }

    fn open_link(&mut self, link: &Link) -> Result<(), String> {
        let setup = Setup::of_link(link);
        if !link.get("v").is_empty() || !link.get("id").is_empty() {
            return self.open_shared(link.game().map_err(|fault| explain(&fault))?, &setup);
        }
        if !setup.view.is_empty() {
            return self.start(&setup);
        }
        if [&setup.board, &setup.position, &setup.moves].iter().all(|field| field.is_empty()) {
            return Err(Caption::EmptyLink.to_string());
        }
        let (seed, nodes) = (self.fresh_seed(), setup.nodes()?);
        let series = setup.series(self.session.profile(), self.session.rows(), seed)?;
        self.act(match series.level().is_none() && series.board().mark_count() > 0 {
            true => Action::OpenLink(identified(&series).into()),
            false => Action::open(series),
        });
        self.nodes = nodes.or(self.nodes);
        Ok(())
    }

    fn open_shared(&mut self, game: Game, setup: &Setup) -> Result<(), String> {
        // A friend may send the last move of a game from its review.
        let is_awaited = self.session.library().listing(game.id).is_some_and(Listing::is_under_way);
        if setup.view.is_empty() || is_awaited && setup.view == "review" {
            self.act(Action::OpenLink(game.clone().into()));
        }
        match setup.view.is_empty() {
            true => Ok(()),
            false => self.show(
                self.session.library().series(game.id).unwrap_or_else(|_| game.into()),
                setup,
            ),
        }
    }

    pub(super) fn open_bytes(&mut self, bytes: Vec<u8>) -> Result<Reply, String> {
        if files::has_several(&bytes) {
            self.file = bytes;
            return Ok(Reply { has_several: true, ..Reply::default() });
        }
        let is_invitation =
            |text: &&str| text.contains(Code::FIELD) && self.read(&bytes, 1).is_err();
        if let Some(text) = str::from_utf8(&bytes).ok().filter(is_invitation) {
            return self.join(text).map(|()| Reply::default());
        }
        match link_in(&bytes) {
            Some(link) => self.open_link(&link?)?,
            None => self.act(self.opening(&bytes, 1)?),
        }
        Ok(Reply::default())
    }

    /// Almost any number reads as a move, so a text that says little is asked about.
    pub(super) fn paste(&mut self, text: String) -> Result<Reply, String> {
        let is_bare = Assumed::default().read_game(&text).map_or(true, |read| read.is_bare);
        let is_slight = |series: &Series| {
            let has_letters = text.contains(char::is_alphabetic);
            is_bare && (!has_letters || series.board().mark_count() < FEWEST_MARKS_UNASKED)
        };
        let Some(series) = self.read(text.as_bytes(), 1).ok().filter(is_slight) else {
            return self.open_bytes(text.into_bytes());
        };
        let question = Phrase::AskOpenPasted { game: series.summary().into() }.to_string();
        Ok(Reply {
            ask: Some(Question { question, command: Command::Open(text) }),
            ..Reply::default()
        })
    }

    /// A game of a file, with the players, the board and the rule on show where it names none.
    fn read(&self, file: &[u8], number: usize) -> Result<Series, String> {
        let own = self.session.on_show().or(self.session.series());
        let own = own.ok_or_else(|| Phrase::NoGame.to_string())?;
        own.open_in_place_of(|assumed| files::pick(file, number, assumed)).map_err(|error| {
            let has_lines = str::from_utf8(file).is_ok_and(|text| text.trim().contains('\n'));
            if has_lines { explain(&error) } else { explain(error.cause()) }
        })
    }

    pub(super) fn opening(&self, file: &[u8], number: usize) -> Result<Action, String> {
        Ok(self.session.opening(self.read(file, number)?))
    }

    pub(super) fn reopen(&mut self, overlay: Overlay) -> Result<(), String> {
        let find = |game: &str| {
            let series = bookmark::find(self.session.library(), game).map(Box::new);
            series.ok_or(LibraryError::NoSuchGame.to_string())
        };
        let (opening, place) = match overlay {
            Overlay::Link(fields) => return self.follow(&fields),
            Overlay::Review { game, at } => (Action::OpenReview(find(&game)?), Place::After(at)),
            Overlay::Analysis { game, node } => {
                (Action::OpenAnalysis(find(&game)?), Place::Node(node))
            }
        };
        // Opened as any other, the game of a room would leave that, and the rematch with it.
        let is_of_room = |it: &Series| {
            self.session.room().is_some() && self.session.id_in_hand() == Some(it.id())
        };
        self.act(match opening {
            Action::OpenReview(series) if is_of_room(&series) => Action::Review,
            Action::OpenAnalysis(series) if is_of_room(&series) => Action::Analyse,
            other => other,
        });
        self.act(Action::Go(place));
        Ok(())
    }
}
