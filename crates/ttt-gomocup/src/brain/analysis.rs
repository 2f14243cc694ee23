//! The requests that weigh every move, for a person who analyses in Yixin-Board.

use std::collections::HashSet;

use ttt_core::{AgentError, Assessment, Board, Move, StopSignal, Survey};

use super::search::Timing;
use super::{Brain, Refusal};
use crate::commentary::{coordinates, points, say, tell_defences, tell_lines};
use crate::stones::Stones;

/// The most moves that are weighed with care, and the most lines that are given.
pub(super) const MOST_LINES: usize = 32;

impl Brain {
    pub(super) fn best_lines(&mut self, count: usize, stop: StopSignal) -> Result<String, Refusal> {
        self.best_unblocked(self.stones()?, count.clamp(1, MOST_LINES), stop)
    }

    /// Plays the best move that is not blocked, and tells so many lines.
    pub(super) fn best_unblocked(
        &mut self,
        stones: Stones,
        lines: usize,
        stop: StopSignal,
    ) -> Result<String, Refusal> {
        self.move_by_survey(stones, lines.max(1), lines, stop, best)
    }

    pub(super) fn defences(&mut self, stop: StopSignal) -> Result<String, Refusal> {
        self.move_by_survey(self.stones()?, MOST_LINES, 0, stop, |moves| {
            tell_defences(moves);
            best(moves)
        })
    }

    pub(super) fn balance_one(&mut self, target: i32, stop: StopSignal) -> Result<String, Refusal> {
        self.move_by_survey(self.stones()?, MOST_LINES, 0, stop, |moves| nearest(moves, target))
    }

    /// Yixin-Board plays only the first cell of a reply, so the second is left to the person.
    pub(super) fn balance_two(&mut self, stop: StopSignal) -> Result<String, Refusal> {
        self.move_by(self.stones()?, stop, Timing::Even, |agent, board, limits| {
            let opening = agent.balanced_opening(board, 2..=2, limits);
            let moves = opening.board.history();
            let cells: Vec<String> = moves.iter().copied().map(coordinates).collect();
            say(&format!("the most level pair found is {}", cells.join(" ")));
            moves.first().copied().ok_or(AgentError::GameOver)
        })
    }

    /// `choose` gets the moves that are not blocked, best first, with `weighed` of them in earnest.
    fn move_by_survey(
        &mut self,
        stones: Stones,
        weighed: usize,
        lines: usize,
        stop: StopSignal,
        choose: impl FnOnce(&[(Move, Assessment)]) -> Option<Move>,
    ) -> Result<String, Refusal> {
        let blocked = self.blocked.clone();
        self.move_by(stones, stop, Timing::Even, |agent, board, limits| {
            let blocked = in_force(blocked, board);
            let tell = |survey: &Survey| {
                let top = survey.top.iter().filter(|line| !blocked.contains(&line.cell));
                tell_lines(&top.take(lines).cloned().collect::<Vec<_>>());
            };
            let count = (weighed + blocked.len()).min(MOST_LINES);
            let mut survey = agent.survey(board, count, limits, |so_far| tell(&so_far));
            tell(&survey);
            survey.moves.retain(|(cell, _)| !blocked.contains(cell));
            choose(&survey.moves).ok_or(AgentError::GameOver)
        })
    }
}

/// The blocks on legal moves; none if they would leave no move, since one is waited for.
fn in_force(mut blocked: HashSet<Move>, board: &Board) -> HashSet<Move> {
    blocked.retain(|&cell| board.is_legal(cell));
    if board.legal_moves().all(|cell| blocked.contains(&cell)) {
        say("every move is blocked, so the blocks are ignored");
        blocked.clear();
    }
    blocked
}

fn best(moves: &[(Move, Assessment)]) -> Option<Move> {
    moves.first().map(|&(cell, _)| cell)
}

/// The move whose worth is nearest to so many points.
pub(super) fn nearest(moves: &[(Move, Assessment)], target: i32) -> Option<Move> {
    moves.iter().min_by_key(|&&(_, worth)| points(worth).abs_diff(target)).map(|&(cell, _)| cell)
}
