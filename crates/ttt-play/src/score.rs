//! Wins, draws and points.

use ttt_core::{Level, Outcome, Player};
use ttt_record::{Origin, Seat, Standing};

/// What a game against one level is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Points {
    /// For a win.
    pub win: u32,
    /// For a draw.
    pub draw: u32,
}

impl Points {
    /// The points on offer against a level.
    pub fn against(level: Level) -> Self {
        let (win, draw) = match level {
            Level::Systematic => (0, 0),
            Level::Easy => (1, 0),
            Level::Medium => (3, 1),
            Level::Hard => (5, 2),
            _ => level.skill().map_or((10, 3), |skill| (skill as u32, skill as u32 / 3)),
        };
        Self { win, draw }
    }

    fn earned(self, outcome: Outcome, person: Player) -> u32 {
        match outcome {
            Outcome::Win(winner) if winner == person => self.win,
            Outcome::Win(_) => 0,
            Outcome::Draw => self.draw,
        }
    }
}

/// The running score of a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score(pub(crate) Standing);

impl Score {
    /// The games that a side has won.
    pub fn wins(self, player: Player) -> u32 {
        self.0.wins[player.index()]
    }

    /// The games that a side has lost.
    pub fn losses(self, player: Player) -> u32 {
        self.wins(player.opponent())
    }

    /// The games drawn.
    pub fn draws(self) -> u32 {
        self.0.draws
    }

    /// The games finished.
    pub fn games(self) -> u32 {
        self.0.wins.into_iter().fold(self.0.draws, u32::saturating_add)
    }

    /// The points that the person has earned against the computer.
    pub fn points(self) -> u32 {
        self.0.points
    }
}

/// The person's mark and the computer's level, in a game between the two.
pub(crate) fn against_computer(seats: &[Seat; 2]) -> Option<(Player, Level)> {
    match seats.each_ref().map(|seat| seat.level) {
        [None, Some(level)] => Some((Player::X, level)),
        [Some(level), None] => Some((Player::O, level)),
        _ => None,
    }
}

/// What one game adds to the score of its series.
pub(crate) fn share(
    seats: &[Seat; 2],
    origin: Origin,
    outcome: Option<Outcome>,
    assisted: bool,
) -> Standing {
    let outcome = outcome.filter(|_| matches!(origin, Origin::Played | Origin::Imported));
    let earned = outcome.zip(against_computer(seats)).filter(|_| !assisted);
    let points = earned
        .map_or(0, |(outcome, (person, level))| Points::against(level).earned(outcome, person));
    Standing { points, ..Standing::of(outcome) }
}
