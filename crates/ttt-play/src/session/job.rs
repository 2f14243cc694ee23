//! Searches, as plain data on their way to a [`Thinker`](crate::Thinker) and back.

use ttt_coach::{Card, Kind, Problem, Recommendation, Ruling};
use ttt_core::{Board, Move, Opening, Rules, Survey};

use crate::{Attempt, Choice, ComputerTurn, Puzzle, PuzzleError, Review, TOP_MOVES};

/// A search that a [`Session`](crate::Session) wants done. It owns all that it needs.
///
/// A job equals only its own clones, so a host can tell when to stop one and start the next.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Job {
    pub(super) serial: u64,
    pub(super) task: Task,
    /// Which share of the work it is, and of how many.
    pub(super) share: (usize, usize),
}

/// With fewer moves to weigh or to review, a share would take longer to start than it saves.
const LEAST_CELLS_TO_SHARE: usize = 26;
const LEAST_MOVES_A_SHARE: usize = 6;

impl Job {
    pub(super) fn new(serial: u64, task: Task) -> Self {
        Self { serial, task, share: (0, 1) }
    }

    /// The same work in up to `most` jobs, for a host whose cores share no memory. Give each its own
    /// [`Thinker`](crate::Thinker), and the session all their answers. Only analyses and reviews are split.
    pub fn split(&self, most: usize) -> Vec<Self> {
        let useful = match &self.task {
            Task::Values(board) | Task::Analysis(board, _) => {
                if board.empty_count() < LEAST_CELLS_TO_SHARE {
                    1
                } else {
                    board.legal_moves().count()
                }
            }
            Task::Review(board, opening) if board.rules().cell_count() >= LEAST_CELLS_TO_SHARE => {
                board.history().len().saturating_sub(*opening) / LEAST_MOVES_A_SHARE
            }
            _ => 1,
        };
        let shares = useful.min(most).max(1);
        (0..shares).map(|share| Self { share: (share, shares), ..self.clone() }).collect()
    }
}

impl Task {
    /// How many of the best moves get lines, where values are asked for.
    pub(super) fn lines(&self) -> usize {
        if let Self::Analysis(_, effort) = self { effort.lines } else { TOP_MOVES }
    }
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Task {
    /// One agent makes all the moves that have the same `game`.
    Move {
        turn: ComputerTurn,
        game: u64,
    },
    /// The agent of that game thinks on the player's time.
    Ponder {
        board: Board,
        game: u64,
    },
    /// A random level opening.
    Deal(ComputerTurn),
    /// So many marks of swap2.
    Place(ComputerTurn, usize),
    /// The computer's answer to the first three marks of swap2.
    Answer(ComputerTurn),
    /// The better side in swap2 for this player.
    Choose(ComputerTurn, ttt_core::Player),
    Hint(Board),
    Values(Board),
    /// As for values, but for longer.
    Analysis(Board, Effort),
    /// A game, and how many of its moves were a prescribed opening.
    Review(Board, usize),
    MakePuzzle(Order),
    SetPuzzle(Card),
    Judge(Problem, Move),
    PuzzleHint(Puzzle),
    SolvePuzzle(Puzzle),
}

/// How much the analysis board works out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Effort {
    pub(super) lines: usize,
    pub(super) moves: u32,
}

impl Effort {
    /// So many best lines, from 1 to 8, for as long as the computer has for so many moves.
    pub fn new(lines: usize, moves: u32) -> Self {
        Self { lines: lines.clamp(1, 8), moves: moves.max(1) }
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self::new(TOP_MOVES, 30)
    }
}

/// A puzzle to make.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Order {
    pub(super) rules: Rules,
    /// The kinds and lengths that would do, the best first.
    pub(super) recipes: Vec<(Kind, usize)>,
    pub(super) seed: u64,
    /// The names of those that are to be avoided.
    pub(super) met: Vec<String>,
}

/// What a [`Job`] has found, in the end or on the way.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct JobResult {
    pub(super) job: Job,
    pub(super) finding: Finding,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Finding {
    Nothing,
    Move(Move),
    Opening(Box<Opening>),
    Choice(Choice),
    Hint(Box<Recommendation>),
    Values {
        survey: Box<Survey>,
        is_final: bool,
    },
    /// How many moves are done, and now and then the review as it stands.
    MovesReviewed(usize, Option<Review>),
    Review(Review),
    Puzzle(Result<PuzzleFinding, PuzzleError>),
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum PuzzleFinding {
    /// With its rating.
    Made(Problem, Option<u32>),
    Judged(Box<Puzzle>, Move, Attempt),
    /// The move wins, but not in time: in so many moves, if that is known.
    Slower(Move, Option<usize>),
    Ruled(Move, Box<Ruling>),
    Hint(Box<Recommendation>),
    Solution(Box<Puzzle>),
}
