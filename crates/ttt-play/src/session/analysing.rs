//! The analysis board: a game to go through, and moves to try for both sides.

use ttt_core::{Board, Move};

use super::editing::Editing;
use super::outbox::{Done, Outbox};
use crate::{
    Action, Catalogue, Edit, Event, Phase, Phrase, Place, Settings, View, describe_ending,
};

#[derive(Debug)]
pub(super) struct Analysing {
    /// The position on show.
    pub(super) board: Board,
    /// The game that was opened. Going back to it from a side line finds it whole.
    game: Board,
    /// That game or a side line, to its end.
    line: Board,
    /// For its labels, and for a game that goes on from here.
    pub(super) settings: Settings,
    pub(super) editing: Option<Editing>,
}

impl Analysing {
    /// `board` is on the way to `game`, or on a side line.
    pub(super) fn new(game: Board, board: Board, settings: Settings) -> Self {
        let mut analysing = Self { line: board.clone(), board, game, settings, editing: None };
        analysing.rejoin();
        analysing
    }

    fn is_in_game(&self) -> bool {
        self.game.history().starts_with(self.board.history())
    }

    /// Back in the game, going on follows the game again. At its end, the last try is kept.
    fn rejoin(&mut self) {
        if self.is_in_game() && self.board.mark_count() < self.game.mark_count() {
            self.line = self.game.clone();
        }
    }

    fn go_to(&mut self, moves: usize) {
        self.board = self.line.rewound(moves);
    }

    fn play(&mut self, cell: Move) -> Done {
        self.board.play(cell)?;
        if !self.line.history().starts_with(self.board.history()) {
            self.line = self.board.clone();
        }
        Ok(())
    }

    pub(super) fn act(&mut self, action: Action, out: &mut Outbox) -> Done {
        match (&mut self.editing, action) {
            (None, action) => self.explore(action)?,
            (Some(editing), Action::Play(cell)) => editing.cycle(cell)?,
            (Some(editing), Action::Undo) => editing.undo()?,
            (Some(editing), Action::Edit(Edit::Clear)) => editing.clear()?,
            (Some(editing), Action::Edit(Edit::Turn)) => editing.turn()?,
            (Some(Editing { board, .. }), Action::Edit(Edit::Done)) => {
                *self = Self::new(board.clone(), board.clone(), self.settings.clone());
            }
            (Some(_), Action::Look) => {}
            (Some(_), _) => return Err(Phrase::FinishSettingUp),
        }
        out.push(Event::Show);
        Ok(())
    }

    fn explore(&mut self, action: Action) -> Done {
        let number = self.board.history().len();
        match action {
            Action::Edit(Edit::Begin) => self.editing = Some(Editing::new(&self.board)),
            Action::Play(cell) => self.play(cell)?,
            Action::Undo | Action::Go(Place::Earlier) => {
                self.go_to(number.checked_sub(1).ok_or(Phrase::AtTheStart)?);
            }
            Action::Redo | Action::Go(Place::Later) if self.board == self.line => {
                return Err(Phrase::AtTheEnd);
            }
            Action::Redo | Action::Go(Place::Later) => self.go_to(number + 1),
            Action::Go(Place::After(moves)) => self.go_to(moves),
            Action::Look => {}
            _ => return Err(Phrase::NotInAnalysis),
        }
        self.rejoin();
        Ok(())
    }

    pub(super) fn view(&self, catalogue: Catalogue) -> View<'_> {
        let wording = (catalogue, self.settings.notation());
        if let Some(editing) = &self.editing {
            return editing.view(wording);
        }
        let status = match describe_ending(&self.board) {
            Some(ending) => Phrase::AnalysisOver { ending: ending.into() },
            None => Phrase::ToMove { who: Phrase::Side { side: self.board.to_move() }.into() },
        };
        let is_aside = !self.is_in_game() && !self.game.history().is_empty();
        let title = Phrase::AnalysisTitle { is_aside };
        let mut view = View::new(Phase::Analysis, &self.board, wording, title, status);
        (view.game, view.takes_moves) = (&self.line, !self.board.is_over());
        let (has_earlier, has_later) = (!self.board.history().is_empty(), self.board != self.line);
        view.offer([
            (Action::Undo, has_earlier),
            (Action::Go(Place::Earlier), has_earlier),
            (Action::Redo, has_later),
            (Action::Go(Place::Later), has_later),
            (Action::PlayOn, !self.board.is_over()),
            (Action::Edit(Edit::Begin), true),
            (Action::ToggleValues, true),
            (Action::Look, true),
        ]);
        view
    }
}
