//! The editor of positions: any marks anywhere, and either side to move.

use ttt_core::{Board, Move, Player, Rule, SetupError};

use super::outbox::Done;
use crate::guide::describe_black;
use crate::{Action, Catalogue, Edit, Notation, Phase, Phrase, View};

#[derive(Debug)]
pub(super) struct Editing {
    /// Never a finished game.
    pub(super) board: Board,
    earlier: Vec<Board>,
}

fn marks(board: &Board) -> impl Iterator<Item = (Move, Player)> {
    board.rules().cells().filter_map(|cell| Some((cell, board.get(cell)?)))
}

impl Editing {
    pub(super) fn new(board: &Board) -> Self {
        let rules = board.rules();
        let open = board.rewound(board.history().len().saturating_sub(board.is_over().into()));
        // In a set-up position of renju, X is Black.
        let is_turned = rules.rule() == Rule::Renju && open.starter() == Player::O;
        let letter = |side: Player| if is_turned { side.opponent() } else { side };
        let marks = marks(&open).map(|(cell, side)| (cell, letter(side)));
        let board = Board::set_up(rules, marks, letter(open.to_move())).ok();
        let board = board.map(|board| board.sent(open.sent_to()));
        let board = board.filter(|board| !board.is_over()).unwrap_or(Board::new(rules));
        Self { board, earlier: Vec::new() }
    }

    fn change_to(&mut self, marks: Vec<(Move, Player)>, to_move: Player) -> Done {
        let is_same_turn = to_move == self.board.to_move() && !marks.is_empty();
        let board = match Board::set_up(self.board.rules(), marks, to_move) {
            Ok(board) if !board.is_over() => {
                board.sent(self.board.sent_to().filter(|_| is_same_turn))
            }
            Err(SetupError::Cell(error)) => return Err(error.into()),
            Err(SetupError::SmallBoard(cell)) => return Err(Phrase::Closed { cell }),
            _ => return Err(Phrase::WouldEndGame),
        };
        self.earlier.push(std::mem::replace(&mut self.board, board));
        Ok(())
    }

    /// Goes on to the cell's next content that does not end the game.
    pub(super) fn cycle(&mut self, cell: Move) -> Done {
        if !self.board.rules().contains(cell) {
            return Err(ttt_core::PlayError::OffBoard(cell).into());
        }
        let [next, other] = match self.board.get(cell) {
            None => [Some(Player::X), Some(Player::O)],
            Some(Player::X) => [Some(Player::O), None],
            Some(Player::O) => [None, Some(Player::X)],
        };
        let mut put = |content: Option<Player>| {
            let rest = marks(&self.board).filter(|mark| mark.0 != cell);
            let marks = rest.chain(content.map(|side| (cell, side))).collect();
            self.change_to(marks, self.board.to_move())
        };
        put(next).or_else(|_| put(other))
    }

    pub(super) fn clear(&mut self) -> Done {
        self.change_to(Vec::new(), Player::X)
    }

    pub(super) fn turn(&mut self) -> Done {
        self.change_to(marks(&self.board).collect(), self.board.to_move().opponent())
    }

    pub(super) fn undo(&mut self) -> Done {
        self.board = self.earlier.pop().ok_or(Phrase::NothingToUndo)?;
        Ok(())
    }

    pub(super) fn view(&self, wording: (Catalogue, Notation)) -> View<'_> {
        let status = Phrase::ToMove { who: Phrase::Side { side: self.board.to_move() }.into() };
        let mut view = View::new(Phase::Editing, &self.board, wording, Phrase::EditorTitle, status);
        view.comment = Some(view.say(Phrase::from_iter(
            [Phrase::HowToEdit].into_iter().chain(describe_black(&self.board)),
        )));
        view.takes_moves = true;
        view.offer([Edit::Clear, Edit::Turn, Edit::Done].map(|edit| (Action::Edit(edit), true)));
        view.offer([(Action::Undo, !self.earlier.is_empty()), (Action::Look, true)]);
        view
    }
}
