//! Grading an agent by its moves in solved positions.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::fmt;

use super::solved::points;
use crate::{Agent, AgentError, Board, GradeError, Limits, MoveValue, SolvedPosition};

/// How often an agent kept the value of a position. It displays as one line.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scorecard {
    /// The positions that counted: those in which some move loses value.
    pub positions: usize,
    /// In how many of them the agent's move kept the value.
    pub kept: usize,
    /// The share that a random mover can expect in the same positions.
    pub chance: f64,
    /// The other positions, worst first: wins turned into losses lead, and then the errors that
    /// the fewest plies would have shown.
    pub mistakes: Vec<Mistake>,
}

impl Scorecard {
    /// The share of positions in which the agent kept the value, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.kept as f64 / self.positions as f64
    }
}

impl fmt::Display for Scorecard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kept, positions, chance, .. } = self;
        // Rounded down, so that only a perfect score reads as 100%.
        let share = (kept * 1000).checked_div(*positions).unwrap_or(0) as f64 / 10.0;
        write!(f, "keeps the value in {kept} of {positions} positions: {share:.1}%")?;
        write!(f, " (by chance {:.1}%)", 100.0 * chance)
    }
}

/// A move that lost value. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The position before the move.
    pub board: Board,
    /// The agent's move.
    pub played: MoveValue,
    /// A move that keeps the value.
    pub best: MoveValue,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, played, best } = self;
        write!(
            f,
            "{board}: {} is a {}, but {} a {}",
            played.cell, played.value, best.cell, best.value
        )
    }
}

/// Asks `agent` for a move in each position, under `limits`, and holds it against the proofs.
///
/// A position in which no move can lose value does not count, so that luck earns little.
/// A slower win is no mistake.
///
/// ```
/// use ttt_core::{Limits, Medium, Rules, SolvedPositions, grade};
///
/// let positions = SolvedPositions::for_grading(Rules::CLASSIC, 1).take(300);
/// let card = grade(Medium::new(1), positions, &Limits::default())?;
/// assert!(card.chance < card.share() && card.share() < 1.0);
/// println!("{card}\nworst: {}", card.mistakes[0]);
/// # Ok::<(), ttt_core::GradeError>(())
/// ```
///
/// # Errors
/// See [`GradeError`].
pub fn grade(
    mut agent: impl Agent,
    positions: impl IntoIterator<Item = impl Borrow<SolvedPosition>>,
    limits: &Limits,
) -> Result<Scorecard, GradeError> {
    let mut card = Scorecard { positions: 0, kept: 0, chance: 0.0, mistakes: Vec::new() };
    for position in positions.into_iter().take_while(|_| !limits.is_stopped()) {
        let position = position.borrow();
        if !position.has_a_wrong_move() {
            continue;
        }
        let (board, moves, best) = (position.board(), position.moves(), position.best());
        let right = moves.iter().filter(|judged| judged.value == best.value).count();
        let cell = agent.choose_move_with(board, limits)?;
        board.after(cell).map_err(AgentError::from)?;
        card.positions += 1;
        card.chance += right as f64 / moves.len() as f64;
        match moves.iter().find(|judged| judged.cell == cell && judged.value != best.value) {
            Some(&played) => card.mistakes.push(Mistake { board: board.clone(), played, best }),
            None => card.kept += 1,
        }
    }
    if limits.is_stopped() {
        return Err(GradeError::Unfinished);
    }
    if card.positions == 0 {
        return Err(GradeError::NothingToGrade);
    }
    card.chance /= card.positions as f64;
    card.mistakes.sort_by_key(|Mistake { board, played, best }| {
        let plies = played.plies.into_iter().chain(best.plies).min().unwrap_or(usize::MAX);
        (Reverse(points(best.value) - points(played.value)), plies, board.mark_count())
    });
    Ok(card)
}
