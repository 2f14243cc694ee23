//! A good move, and why it is good.

use ttt_core::{Assessment, Board, Decision, Limits, Minimax, Move, Player, Solver, Value};

use crate::stopwatch::Stopwatch;

/// Why a move is good. All but [`Reason::Estimate`] are facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Reason {
    /// It completes a line.
    WinsNow,
    /// It leaves two cells that would each complete a line, and the opponent none.
    TwoThreats,
    /// It takes a cell in which the opponent would complete a line.
    Blocks,
    /// It leads to a win against any defence.
    ForcesWin,
    /// It keeps the draw, and every other move loses.
    OnlyDraw,
    /// It keeps the draw.
    HoldsDraw,
    /// Every move loses against best play.
    Resists,
    /// The search likes it best, but has no proof.
    Estimate,
}

/// The coach's advice for the side to move.
///
/// ```
/// use ttt_core::{Board, Limits};
/// use ttt_coach::{Hint, Reason};
///
/// let board: Board = "x../.../... o 3".parse()?;
/// let hint = Hint::new(&board, &Limits::unlimited()).ok_or("the game is over")?;
/// assert_eq!((hint.cell, hint.reason), ("b2".parse()?, Reason::OnlyDraw));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// The side that the advice is for.
    pub player: Player,
    /// The move to make.
    pub cell: Move,
    /// The plainest true thing to say for it.
    pub reason: Reason,
    /// The position's worth for `player`, and whether that is proven.
    pub assessment: Assessment,
}

impl Hint {
    /// Looks for the best move; `None` if the game is over. In a drawn position it may take the
    /// time limit twice, to see whether any other move would do.
    pub fn new(board: &Board, limits: &Limits) -> Option<Self> {
        // The coach always gives the same advice for the same position.
        let Decision { best_move, assessment, .. } = Minimax::new(0).decide(board, limits).ok()?;
        Self::explain(board, best_move, assessment, limits)
    }

    pub(crate) fn explain(
        board: &Board,
        cell: Move,
        assessment: Assessment,
        limits: &Limits,
    ) -> Option<Self> {
        let player = board.to_move();
        let after = board.after(cell).ok()?;
        let won_in = |plies| Assessment::Proven { value: Value::Win, plies: Some(plies) };
        let is_safe = after.winning_moves(player.opponent()).next().is_none();
        // In caro one mark can stop two lines, by taking the cell of one and shutting in the other.
        let can_parry = || {
            let replies = after.legal_moves().filter_map(|reply| after.after(reply).ok());
            replies.into_iter().any(|replied| replied.winning_moves(player).next().is_none())
        };

        let (reason, assessment) = if board.winning_moves(player).any(|win| win == cell) {
            (Reason::WinsNow, won_in(1))
        } else if is_safe && after.winning_moves(player).count() >= 2 && !can_parry() {
            (Reason::TwoThreats, won_in(3))
        } else if board.winning_moves(player.opponent()).any(|threat| threat == cell) {
            (Reason::Blocks, assessment)
        } else {
            let reason = match assessment {
                Assessment::Proven { value: Value::Win, .. } => Reason::ForcesWin,
                Assessment::Proven { value: Value::Loss, .. } => Reason::Resists,
                Assessment::Proven { .. } if others_lose(board, cell, limits) => Reason::OnlyDraw,
                Assessment::Proven { .. } => Reason::HoldsDraw,
                _ => Reason::Estimate,
            };
            (reason, assessment)
        };
        Some(Self { player, cell, reason, assessment })
    }
}

/// Whether there are other moves, and each is proven to lose.
fn others_lose(board: &Board, cell: Move, limits: &Limits) -> bool {
    let stopwatch = Stopwatch::start(limits);
    let loses = |other| {
        let mut solver = Solver::with_limits(stopwatch.rest());
        board.after(other).is_ok_and(|after| solver.solve_value(&after).value == Value::Win)
    };
    board.legal_moves().count() > 1 && board.legal_moves().filter(|&other| other != cell).all(loses)
}
