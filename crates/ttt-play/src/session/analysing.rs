//! The analysis board: a game to go through, and moves to try for both sides.

use ttt_core::{Board, Move};

use super::outbox::{Done, Outbox};
use crate::{Action, Event, Notation, Phase, Place, Tone, View, Words, describe_ending};

#[derive(Debug)]
pub(super) struct Analysing {
    /// The position on show.
    pub(super) board: Board,
    /// The game that was opened. Going back to it from a side line finds it whole.
    game: Board,
    /// That game or a side line, to its end.
    line: Board,
    notation: Notation,
}

impl Analysing {
    /// `board` is on the way to `game`, or on a side line.
    pub(super) fn new(game: Board, board: Board, notation: Notation) -> Self {
        let mut analysing = Self { line: board.clone(), board, game, notation };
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
        self.board = self.line.clone();
        while self.board.history().len() > moves {
            self.board.undo();
        }
    }

    fn play(&mut self, cell: Move) -> Done {
        self.board.play(cell).map_err(|error| self.notation.explain(&error))?;
        if !self.line.history().starts_with(self.board.history()) {
            self.line = self.board.clone();
        }
        Ok(())
    }

    pub(super) fn act(&mut self, action: Action, out: &mut Outbox) -> Done {
        let number = self.board.history().len();
        match action {
            Action::Play(cell) => self.play(cell)?,
            Action::Undo | Action::Go(Place::Earlier) => {
                self.go_to(number.checked_sub(1).ok_or("this is the start")?);
            }
            Action::Redo | Action::Go(Place::Later) if self.board == self.line => {
                return Err("this is the end of the line".into());
            }
            Action::Redo | Action::Go(Place::Later) => self.go_to(number + 1),
            Action::Go(Place::After(moves)) => self.go_to(moves),
            Action::Look => {}
            _ => return Err("that is not for the analysis board".into()),
        }
        self.rejoin();
        out.push(Event::Show);
        Ok(())
    }

    pub(super) fn view(&self) -> View<'_> {
        let mover = self.board.to_move();
        let status = match describe_ending(&self.board) {
            Some(ending) => Words::toned(Tone::Strong, ending.trim_end_matches('.')),
            None => Words::toned(Tone::Side(mover), mover) + " to move",
        };
        let is_aside = !self.is_in_game() && !self.game.history().is_empty();
        let title = if is_aside { "Analysis: a side line" } else { "Analysis" };
        View {
            game: &self.line,
            ..View::new(Phase::Analysis, &self.board, self.notation, title.to_owned(), status)
        }
    }
}
