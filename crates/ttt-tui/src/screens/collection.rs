//! The games of one file, to pick from.

use std::path::Path;

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ttt_play::{Action, Assumed, Caption, Listing, Phrase, Series};
use ttt_term::read_games;

use super::wait::{Progress, Wait};
use crate::context::{Context, Notice};
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::widgets::{Canvas, GameList, Listed};

/// What to do with a game that has been read.
pub(super) type Opening = fn(Box<Series>) -> Action;

pub(super) struct Collection {
    /// The file's name as it was typed.
    typed: String,
    opening: Opening,
    /// Each game, or why it cannot be read.
    games: Vec<Result<Listing, Phrase>>,
    list: GameList<usize>,
    notice: Notice,
}

impl Collection {
    pub(super) fn is_at(path: &Path) -> bool {
        let has_two = || Some(read_games(path, Assumed::default()).ok()?.pass_over(2) == Ok(2));
        path.is_file() && has_two() == Some(true)
    }

    /// Reads the file, or as much of it as the player waits for.
    pub(super) fn read(path: &Path, typed: String, opening: Opening) -> Result<Step, Notice> {
        let reader = read_games(path, Assumed::default()).map_err(Notice::fault)?;
        let work = move |progress: &Progress| {
            let mut games = Vec::new();
            for read in reader.take_while(|_| !progress.is_stopped()) {
                games.push(
                    read.map(|it| Listing::from(&it.game))
                        .map_err(|it| Phrase::Unreadable { cause: it.to_string() }),
                );
                progress.reach(games.len());
            }
            Self { typed, opening, games, list: GameList::new(), notice: Notice::default() }
        };
        Wait::start(Caption::Reading, work, |collection, _| Step::replace(collection))
    }
}

impl Screen for Collection {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let keys = [(KeyCode::Enter, Caption::ToOpen), (KeyCode::Esc, Caption::ToBack)];
        let size = Size::new(canvas.dialog_width(100), canvas.dialog_height(40));
        let room = canvas.dialog(Caption::GamesOfTheFile, size, self.list.keys(&keys));
        let digits = self.games.len().to_string().len();
        self.list.draw(canvas, room, &self.notice, |&index| {
            let number = format!("{:digits$}", index + 1);
            match &self.games[index] {
                Ok(game) => (format!("{number}  {}", game.summary()), game.day(0)),
                Err(cause) => (format!("{number}  {cause}"), String::new()),
            }
        });
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        self.notice = Notice::default();
        match self.list.handle(input) {
            Listed::Open(index) => match context.read(&format!("{}#{}", self.typed, index + 1)) {
                Ok(series) => return Step::show((self.opening)(Box::new(series)), context),
                Err(error) => self.notice = Notice::fault(error),
            },
            Listed::Shortcut(KeyCode::Esc) => return Step::Close,
            Listed::Shortcut(_) | Listed::Nothing => {}
        }
        Step::Stay
    }

    fn update(&mut self, _: &mut Context) -> Step {
        self.list.fill(|filter| {
            let (passes, is_all) = (filter.test(0), *filter == Default::default());
            let is_listed =
                |&index: &usize| is_all || self.games[index].as_ref().is_ok_and(&passes);
            (0..self.games.len()).filter(is_listed).collect()
        });
        Step::Stay
    }
}
