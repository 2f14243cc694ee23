//! What is said of results, the same in every front end.

use ttt_core::{Board, Cutoff, Outcome, Player, Rule, Solution, Value};

use crate::{Defeat, Phrase, Series, describe_goal};

impl Series {
    /// A player's name and mark: `Ann (X)`.
    pub fn who(&self, side: Player) -> Phrase {
        Phrase::Who { name: self.name(side).into(), side }
    }

    /// How the present game ended, or that it has not, in a sentence.
    pub fn result(&self) -> Phrase {
        let side = match self.outcome() {
            Some(Outcome::Win(side)) => side,
            Some(Outcome::Draw) if self.board().empty_count() == 0 => return Phrase::BoardFull,
            Some(Outcome::Draw) if self.board().is_over() => return Phrase::AllClosed,
            Some(Outcome::Draw) => return Phrase::DrawAgreed,
            None => return Phrase::Unfinished,
        };
        let [winner, loser] = [side, side.opponent()].map(|side| self.who(side).into());
        let (line, rule) = (self.board().winning_line(), self.board().rules().rule());
        match self.defeat().map(|(_, how)| how) {
            Some(Defeat::Resignation) => Phrase::Resigned { loser, winner },
            Some(Defeat::Time) => Phrase::OutOfTime { loser, winner },
            Some(Defeat::Foul(cell)) => Phrase::Fouled { loser, winner, cell },
            Some(_) => Phrase::RuledLost { loser, winner },
            None if line.is_empty() => Phrase::OnlyForbidden { loser, winner },
            None if rule.line_loses() => Phrase::LosesWith { loser, winner, line },
            None if rule == Rule::Ultimate => Phrase::WinsBoards { winner },
            None => Phrase::WinsWith { winner, line },
        }
    }
}

/// That a position has no next move, in a sentence; `None` while its game goes on.
pub fn describe_ending(board: &Board) -> Option<Phrase> {
    Some(Phrase::Ended { winner: board.outcome()?.winner() })
}

/// The cells that are forbidden to the side to move, and why; `None` if there are none.
pub fn describe_forbidden(board: &Board) -> Option<Phrase> {
    let cells: Vec<_> =
        board.forbidden_cells().map(|(cell, foul)| Phrase::ForbiddenCell { cell, foul }).collect();
    (!cells.is_empty()).then_some(Phrase::ForbiddenCells { side: board.to_move(), cells })
}

/// What the solver has proven of a position and, if it fell short, why.
pub fn describe_solution(board: &Board, solution: &Solution) -> Phrase {
    let (side, plies) = (board.to_move(), solution.plies);
    let moves = plies.map(|plies| plies.div_ceil(2));
    let won = |winner| Phrase::ProvenWin { winner, is_mover: winner == side, moves, plies };
    let verdict = match solution.value {
        Value::Win => won(side),
        Value::Loss => won(side.opponent()),
        Value::Draw => Phrase::ProvenDraw,
        Value::Unknown => Phrase::Unproven { plies: solution.no_win_within.unwrap_or(0) },
    };
    let solved =
        Phrase::Solved { side, goal: describe_goal(board.rules()).into(), verdict: verdict.into() };
    let cause = solution.cutoff.map(|cutoff| match cutoff {
        Cutoff::Stopped => Phrase::SearchStopped,
        Cutoff::Depth => Phrase::SearchTooDeep,
        _ => Phrase::SearchAtLimit,
    });
    describe_ending(board).unwrap_or([solved].into_iter().chain(cause).collect())
}
