//! Wins, draws and points.

use ttt_core::{Level, Outcome, Player};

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

    pub(crate) fn earned(self, outcome: Outcome, person: Player) -> u32 {
        match outcome {
            Outcome::Win(winner) if winner == person => self.win,
            Outcome::Win(_) => 0,
            Outcome::Draw => self.draw,
        }
    }
}

/// The running score of a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub(crate) wins: [u32; 2],
    pub(crate) draws: u32,
    pub(crate) points: u32,
}

impl Score {
    /// The games that a side has won.
    pub fn wins(self, player: Player) -> u32 {
        self.wins[player.index()]
    }

    /// The games that a side has lost.
    pub fn losses(self, player: Player) -> u32 {
        self.wins(player.opponent())
    }

    /// The games drawn.
    pub fn draws(self) -> u32 {
        self.draws
    }

    /// The games finished.
    pub fn games(self) -> u32 {
        self.wins.into_iter().fold(self.draws, u32::saturating_add)
    }

    /// The points that the person has earned against the computer.
    pub fn points(self) -> u32 {
        self.points
    }

    pub(crate) fn add(&mut self, outcome: Outcome, points: u32) {
        let tally = match outcome {
            Outcome::Win(player) => &mut self.wins[player.index()],
            Outcome::Draw => &mut self.draws,
        };
        *tally = tally.saturating_add(1);
        self.points = self.points.saturating_add(points);
    }
}
