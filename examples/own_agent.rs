//! An agent of your own, against each level on 3x3.

use ttt_core::{Agent, AgentError, Board, Level, Limits, Move, Player};

/// Wins or blocks if it can, and otherwise plays as near the centre as it can.
struct Centrist;

impl Agent for Centrist {
    fn choose_move_with(&mut self, board: &Board, _: &Limits) -> Result<Move, AgentError> {
        let (me, rules) = (board.to_move(), board.rules());
        let distance = |cell: &Move| {
            cell.column().abs_diff(rules.width() / 2).max(cell.row().abs_diff(rules.height() / 2))
        };
        let urgent = board.winning_moves(me).chain(board.winning_moves(me.opponent())).next();
        urgent.or_else(|| board.legal_moves().min_by_key(distance)).ok_or(AgentError::GameOver)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for level in Level::ALL {
        let (mut wins, mut draws, mut losses) = (0, 0, 0);
        for (seed, starter) in (0..100).zip([Player::X, Player::O].into_iter().cycle()) {
            let mut agents: [Box<dyn Agent>; 2] = [Box::new(Centrist), level.agent(seed)];
            let mut board = Board::with_starter(Default::default(), starter);
            while !board.is_over() {
                board.play(agents[board.to_move().index()].choose_move(&board)?)?;
            }
            match board.outcome().and_then(|outcome| outcome.winner()) {
                Some(Player::X) => wins += 1,
                Some(Player::O) => losses += 1,
                None => draws += 1,
            }
        }
        println!("against {level:10} {wins:3} won {draws:3} drawn {losses:3} lost");
    }
    Ok(())
}
