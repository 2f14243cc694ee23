//! An agent of your own, against each level on 3x3.

use ttt_core::{Agent, AgentError, Board, Level, Limits, Move, Rules};

/// Wins or blocks if it can, and otherwise plays as near the centre as it can.
pub(crate) struct Centrist;

impl Agent for Centrist {
    fn choose_move_with(&mut self, board: &Board, _: &Limits) -> Result<Move, AgentError> {
        let (me, rules) = (board.to_move(), board.rules());
        let distance = |cell: &Move| {
            cell.column().abs_diff(rules.width() / 2).max(cell.row().abs_diff(rules.height() / 2))
        };
        let mut urgent = board.winning_moves(me).chain(board.winning_moves(me.opponent()));
        let urgent = urgent.find(|&cell| board.is_legal(cell));
        urgent.or_else(|| board.legal_moves().min_by_key(distance)).ok_or(AgentError::GameOver)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for level in Level::ALL {
        let result =
            ttt_match::play(Centrist, level.agent(1), Rules::CLASSIC, 100, &Limits::default())?;
        println!("against {level:10} {result}");
    }
    Ok(())
}
