//! What a position or a move is worth, with the length of any win in sight.

use ttt_core::{Assessment, Board, Limits, Minimax, Move, Outcome, Solver, Value, Variation};

/// An assessment for one side, and the play that bears it out.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Evaluation {
    pub(crate) assessment: Assessment,
    /// The plies to the end of a win or loss, proven or only foreseen.
    pub(crate) plies: Option<usize>,
    pub(crate) line: Vec<Move>,
}

pub(crate) fn proven(assessment: Assessment) -> Option<Value> {
    match assessment {
        Assessment::Proven { value, .. } => Some(value),
        _ => None,
    }
}

/// As [`Solver::win_by_fours`], with a moment's work.
pub(crate) fn win_by_fours(board: &Board) -> Option<Option<Vec<Move>>> {
    Solver::with_limits(Limits::unlimited().with_nodes(5_000)).win_by_fours(board, usize::MAX)
}

impl Evaluation {
    /// The worth of any position, finished or not, for the side to move.
    pub(crate) fn of(board: &Board, agent: &mut Minimax, limits: &Limits) -> Self {
        let ended = |value, plies| Self {
            assessment: Assessment::Proven { value, plies },
            plies,
            line: Vec::new(),
        };
        match (agent.foresee(board, limits), board.outcome()) {
            (Ok(Variation { assessment, plies, line, .. }), _) => {
                // Under the stricter rules the agent seldom proves even a run of fours.
                let fours = proven(assessment).is_none().then(|| win_by_fours(board)).flatten();
                match fours.flatten() {
                    Some(line) => Self {
                        assessment: Assessment::Proven { value: Value::Win, plies: None },
                        plies: Some(line.len()),
                        line,
                    },
                    None => Self { assessment, plies, line },
                }
            }
            (_, Some(Outcome::Win(winner))) if winner == board.to_move() => {
                ended(Value::Win, Some(0))
            }
            (_, Some(Outcome::Win(_))) => ended(Value::Loss, Some(0)),
            _ => ended(Value::Draw, None),
        }
    }

    /// The worth of the move that led to this position, for the side that made it.
    pub(crate) fn for_move(&self, cell: Move) -> Self {
        let longer = |plies: Option<usize>| plies.map(|plies| plies + 1);
        let assessment = match self.assessment {
            Assessment::Proven { value, plies } => {
                Assessment::Proven { value: value.for_opponent(), plies: longer(plies) }
            }
            other => Assessment::Estimated { expected_score: 1.0 - other.expected_score() },
        };
        Self { assessment, plies: longer(self.plies), line: [&[cell], &self.line[..]].concat() }
    }

    pub(crate) fn score(&self) -> f64 {
        self.assessment.expected_score()
    }

    pub(crate) fn proven(&self) -> Option<Value> {
        proven(self.assessment)
    }

    /// The result, if it is proven or the search has seen it through.
    pub(crate) fn in_sight(&self) -> Option<Value> {
        let foreseen = if self.score() > 0.5 { Value::Win } else { Value::Loss };
        self.proven().or(self.plies.map(|_| foreseen))
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.in_sight() == Some(Value::Loss)
    }

    pub(crate) fn has_exact_length(&self) -> bool {
        matches!(self.assessment, Assessment::Proven { plies: Some(_), .. })
    }

    /// How far `other` falls short of this: in score, and else in the moves that the game lasts.
    pub(crate) fn lead_over(&self, other: &Self) -> (f64, isize) {
        let longer =
            self.plies.zip(other.plies).map_or(0, |(own, other)| own as isize - other as isize);
        match (self.in_sight(), other.in_sight()) {
            (Some(Value::Win), Some(Value::Win)) => (0.0, -longer / 2),
            (Some(Value::Loss), Some(Value::Loss)) => (0.0, longer / 2),
            _ => (self.score() - other.score(), 0),
        }
    }

    pub(crate) fn is_better_than(&self, other: &Self) -> bool {
        self.lead_over(other) > (0.0, 0)
    }
}

/// An estimated score in percent. Never 0 or 100, which would read as a proof.
pub fn percent(score: f64) -> u32 {
    ((score * 100.0).round() as u32).clamp(1, 99)
}

/// The plies of the mover's win in so many moves. Where a line loses, the loser moves last.
pub(crate) fn plies_in(board: &Board, moves: usize) -> usize {
    (2 * moves).saturating_sub(usize::from(!board.rules().rule().line_loses()))
}

/// In so many plies, the moves of the side that makes the last.
pub(crate) fn moves_in(plies: Option<usize>) -> Option<usize> {
    plies.map(|plies| plies.div_ceil(2))
}
