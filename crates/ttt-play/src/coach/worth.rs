//! What a position or a move is worth, with the length of any win in sight.

use ttt_core::{Assessment, Board, Limits, Minimax, Move, Outcome, Value, Variation};

/// An assessment for one side, and the play that bears it out.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Worth {
    pub(super) assessment: Assessment,
    /// The plies to the end of a win or loss, proven or only foreseen.
    pub(super) plies: Option<usize>,
    pub(super) line: Vec<Move>,
}

pub(super) fn proven(assessment: Assessment) -> Option<Value> {
    match assessment {
        Assessment::Proven { value, .. } => Some(value),
        _ => None,
    }
}

impl Worth {
    /// The worth of any position, finished or not, for the side to move.
    pub(super) fn of(board: &Board, agent: &mut Minimax, limits: &Limits) -> Self {
        let ended = |value, plies| Self {
            assessment: Assessment::Proven { value, plies },
            plies,
            line: Vec::new(),
        };
        match (agent.foresee(board, limits), board.outcome()) {
            (Ok(Variation { assessment, plies, line, .. }), _) => Self { assessment, plies, line },
            (_, Some(Outcome::Win(_))) => ended(Value::Loss, Some(0)),
            _ => ended(Value::Draw, None),
        }
    }

    /// The worth of the move that led to this position, for the side that made it.
    pub(super) fn for_move(&self, cell: Move) -> Self {
        let longer = |plies: Option<usize>| plies.map(|plies| plies + 1);
        let assessment = match self.assessment {
            Assessment::Proven { value, plies } => {
                Assessment::Proven { value: value.for_opponent(), plies: longer(plies) }
            }
            other => Assessment::Estimated { expected_score: 1.0 - other.expected_score() },
        };
        Self { assessment, plies: longer(self.plies), line: [&[cell], &self.line[..]].concat() }
    }

    pub(super) fn score(&self) -> f64 {
        self.assessment.expected_score()
    }

    pub(super) fn proven(&self) -> Option<Value> {
        proven(self.assessment)
    }

    /// The result, if it is proven or the search has seen it through.
    pub(super) fn in_sight(&self) -> Option<Value> {
        let foreseen = if self.score() > 0.5 { Value::Win } else { Value::Loss };
        self.proven().or(self.plies.map(|_| foreseen))
    }

    pub(super) fn has_exact_length(&self) -> bool {
        matches!(self.assessment, Assessment::Proven { plies: Some(_), .. })
    }

    /// How far `other` falls short of this: in score, and else in the moves that the game lasts.
    pub(super) fn lead_over(&self, other: &Self) -> (f64, isize) {
        let longer =
            self.plies.zip(other.plies).map_or(0, |(own, other)| own as isize - other as isize);
        match (self.in_sight(), other.in_sight()) {
            (Some(Value::Win), Some(Value::Win)) => (0.0, -longer / 2),
            (Some(Value::Loss), Some(Value::Loss)) => (0.0, longer / 2),
            _ => (self.score() - other.score(), 0),
        }
    }

    pub(super) fn is_better_than(&self, other: &Self) -> bool {
        self.lead_over(other) > (0.0, 0)
    }
}
