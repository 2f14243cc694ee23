//! The small parts of a game: who played, how it ended, and where it comes from.

use ttt_core::{Level, Move, Outcome, Player};

use super::id::GameId;
use super::name::Name;

/// Who plays one of the marks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Seat {
    /// The name that was given. A default is never kept here.
    pub name: Option<Name>,
    /// The computer's level; `None` for a person.
    pub level: Option<Level>,
    /// Whether the person is at another device.
    pub is_remote: bool,
}

impl Seat {
    /// A person, or with a level the computer.
    pub fn new(name: Option<Name>, level: Option<Level>) -> Self {
        Self { name, level, is_remote: false }
    }
}

/// A way to lose that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Defeat {
    /// The player gave up.
    Resignation,
    /// The player's time ran out.
    Time,
    /// In a record of renju, Black played this forbidden cell.
    Foul(Move),
    /// A record names the winner, and gives no cause that is listed here.
    Ruling,
}

/// How a game ended while the board was still open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// This side lost.
    Lost(Player, Defeat),
    /// The players agreed on a draw, or a referee declared one.
    Drawn,
}

impl Ending {
    /// The result.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Lost(loser, _) => Outcome::Win(loser.opponent()),
            Self::Drawn => Outcome::Draw,
        }
    }
}

/// Where a game comes from. Only one that was played counts in the scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Origin {
    /// It was played with this program.
    #[default]
    Played,
    /// It goes on from a position of another game, which is named if that is known.
    Practice(Option<GameId>),
    /// It was made on the analysis board.
    Analysis,
    /// It is from another program, or between other people.
    Imported,
}

/// The score of a series of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Standing {
    /// The games won by X and by O.
    pub wins: [u32; 2],
    /// The games drawn.
    pub draws: u32,
    /// The person's points against the computer.
    pub points: u32,
}

impl Standing {
    /// One game with no points, or none if it has not ended.
    pub fn of(outcome: Option<Outcome>) -> Self {
        let wins =
            [Player::X, Player::O].map(|side| u32::from(outcome == Some(Outcome::Win(side))));
        Self { wins, draws: u32::from(outcome == Some(Outcome::Draw)), points: 0 }
    }

    /// Each number joined with the other's, as by [`u32::saturating_add`].
    #[must_use]
    pub fn join(self, other: Self, join: fn(u32, u32) -> u32) -> Self {
        let wins = [0, 1].map(|side| join(self.wins[side], other.wins[side]));
        Self { wins, draws: join(self.draws, other.draws), points: join(self.points, other.points) }
    }
}
