//! All the player's games.

mod scores;

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Size};
use ratatui::style::Stylize;
use ratatui::text::Span;
use ttt_play::{Action, Caption, Phrase};
use ttt_record::GameId;

use self::scores::Scores;
use super::confirm::Confirm;
use super::files::{FileDialog, Transfer};
use super::reader::{Help, Reader};
use crate::context::{Context, Notice};
use crate::input::Input;
use crate::screen::{Screen, Step};
use crate::widgets::{Canvas, GameList, Listed};

const HELP: Help = &[&[
    Caption::HelpChooseGame,
    Caption::HelpOpenGame,
    Caption::HelpFind,
    Caption::HelpDeleteGame,
    Caption::HelpImport,
    Caption::HelpExport,
    Caption::HelpScores,
    Caption::HelpReset,
    Caption::HelpMenu,
]];

pub(super) struct Games(GameList<GameId>);

impl Games {
    pub(super) fn new(context: &mut Context) -> Self {
        context.notice = Notice::default();
        Self(GameList::new())
    }

    fn delete(&self, context: &Context) -> Option<Step> {
        let game = context.session().library().listing(self.0.selected()?)?;
        let (id, question) = (game.id, Phrase::AskDelete { game: game.summary().into() });
        let on_yes = move |context: &mut Context| {
            context.change(|library| library.delete(&[id]).map(|()| Phrase::Deleted { games: 1 }));
            Step::Close
        };
        Some(Step::open(Confirm { title: Caption::Delete, question: question.to_string(), on_yes }))
    }
}

/// After a look at a game, the player comes back to the same place in the list.
fn open(id: GameId, context: &mut Context) -> Step {
    context.refresh();
    match context.session().library().opening(id) {
        Ok(action @ Action::Open(_)) => Step::show(action, context),
        Ok(action) => {
            Step::show(action, context);
            Step::Visit
        }
        Err(error) => {
            context.notice = Notice::error(error);
            Step::Stay
        }
    }
}

impl Screen for Games {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let (library, letter) = (context.session().library(), KeyCode::Char);
        let mut keys = Vec::new();
        if self.0.selected().is_some() {
            keys.extend([(KeyCode::Enter, Caption::ToOpen), (letter('x'), Caption::ToDelete)]);
        }
        keys.extend([(letter('i'), Caption::ToImport), (letter('e'), Caption::ToExport)]);
        keys.extend(library.has_reset().then_some((letter('u'), Caption::ToUndoReset)));
        keys.extend([(letter('?'), Caption::ToHelp), (letter('q'), Caption::ToBack)]);
        let size = Size::new(canvas.dialog_width(100), canvas.dialog_height(40));
        let room = canvas.dialog(Caption::PastGames, size, self.0.keys(&keys));

        let [head, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(room);
        let to_scores = [(KeyCode::Tab, Caption::ToScores)];
        let [points, tab] = Layout::horizontal([
            Constraint::Fill(1),
            Constraint::Length(canvas.keys_width(&to_scores)),
        ])
        .areas(head);
        let all = Phrase::AllPoints { points: library.profile().points() };
        canvas.put(Span::raw(all.to_string()).bold(), points);
        canvas.keys(&to_scores, tab);
        self.0.draw(canvas, list, context.said(), |&id| {
            let game = library.listing(id);
            game.map(|it| (it.summary().to_string(), it.day(library.utc_offset())))
                .unwrap_or_default()
        });
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Step {
        context.notice = Notice::default();
        let key = match self.0.handle(input) {
            Listed::Nothing => return Step::Stay,
            Listed::Shortcut(key) => key,
            Listed::Open(id) => {
                self.0.spoil();
                return open(id, context);
            }
        };
        self.0.spoil();
        match key {
            KeyCode::Char('x') | KeyCode::Delete => self.delete(context).unwrap_or(Step::Stay),
            KeyCode::Char('i') => Step::open(FileDialog::new(Transfer::Import)),
            KeyCode::Char('e') => Step::open(FileDialog::new(Transfer::Export)),
            KeyCode::Char('?') | KeyCode::F(1) => Step::open(Reader::help(HELP)),
            KeyCode::Tab => Step::open(Scores::default()),
            KeyCode::Esc => Step::Close,
            key => scores::reset_or_undo(key, context),
        }
    }

    fn update(&mut self, context: &mut Context) -> Step {
        self.0.fill(|filter| {
            context.refresh();
            context.session().library().list(filter).iter().map(|game| game.id).collect()
        });
        Step::Stay
    }
}
