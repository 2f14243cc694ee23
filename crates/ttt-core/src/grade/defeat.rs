//! Grading an agent by trying every way to play against it.

use std::collections::HashSet;

use crate::{Agent, AgentError, Board, GradeError, Limits, Outcome, Player};

/// Finds the shortest game from `start` that `agent` loses when it plays `side`.
///
/// Returns the final board, with the game in its history, or `None` if no game beats the agent.
/// Every reply is tried, so this is for small boards. The agent is asked once for each position,
/// under `limits`: one that plays at random is graded on the choices it made this time.
/// [`grade`](crate::grade) is the fairer test of such an agent.
///
/// ```
/// use ttt_core::{Board, Limits, Player, Systematic, shortest_defeat};
///
/// let game = shortest_defeat(Systematic::new(), Player::O, &Board::default(), &Limits::default())?;
/// assert_eq!(game.map(|board| board.history().len()), Some(5));
/// # Ok::<(), ttt_core::GradeError>(())
/// ```
///
/// # Errors
/// See [`GradeError`].
pub fn shortest_defeat(
    mut agent: impl Agent,
    side: Player,
    start: &Board,
    limits: &Limits,
) -> Result<Option<Board>, GradeError> {
    // A board and its history, in a list that is half empty, for two plies at once.
    let bytes_per_board = 4 * (size_of::<Board>() + 16 * start.rules().cell_count());
    let mut boards = vec![start.clone()];
    while !boards.is_empty() {
        let mut seen = HashSet::new();
        let mut next = Vec::new();
        for board in boards {
            let moves = match board.outcome() {
                Some(Outcome::Win(winner)) if winner != side => return Ok(Some(board)),
                None if board.to_move() == side => vec![agent.choose_move_with(&board, limits)?],
                _ => board.legal_moves().collect(),
            };
            if limits.is_stopped() || next.len() > limits.memory() / bytes_per_board {
                return Err(GradeError::Unfinished);
            }
            for cell in moves {
                let child = board.after(cell).map_err(AgentError::from)?;
                if seen.insert(child.key()) {
                    next.push(child);
                }
            }
        }
        boards = next;
    }
    Ok(None)
}
