//! A finished game of a match.

use ttt_core::{Board, Outcome, Player};
use ttt_record::{Defeat, Ending, Game, Name, Unfit, write_psq};

/// One finished game of a [`Match`](crate::Match).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchGame {
    /// The final board. Its history begins with the opening.
    pub board: Board,
    /// The side that contestant A played.
    pub a_plays: Player,
    /// The names of X and O, by [`Player::index`].
    pub names: [String; 2],
    /// The result, on the board or by forfeit.
    pub outcome: Outcome,
    /// Who broke off the game and how, if one side did.
    pub forfeit: Option<Forfeit>,
    /// Whether X and O were programs of their own.
    pub(crate) engines: [bool; 2],
}

impl MatchGame {
    /// The game as a record, with its names and its result.
    pub fn to_game(&self) -> Game {
        let mut game = Game::new(&self.board);
        for (seat, name) in game.seats.iter_mut().zip(&self.names) {
            seat.name = Name::salvage(name);
        }
        let lost_to = |winner: Player| Ending::Lost(winner.opponent(), Defeat::Ruling);
        game.end_by(self.outcome.winner().map_or(Ending::Drawn, lost_to));
        game
    }

    /// The game as a `.psq` file.
    ///
    /// # Errors
    /// If that cannot hold the win length or the start.
    pub fn to_psq(&self) -> Result<String, Unfit> {
        write_psq(&self.to_game(), self.engines)
    }
}

/// A game lost by hanging, dying or playing an illegal or forbidden move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// The side that lost.
    pub player: Player,
    /// What it did, in words.
    pub cause: String,
}
