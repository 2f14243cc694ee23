//! The coach's work behind `ttt.review`. It answers in the order of the fields there.

use pyo3::prelude::*;
use ttt_core::{Move, Outcome, Player};
use ttt_play::{Catalogue, Fact, Notation, Review, ReviewedMove, Rows, Series};

use crate::game::PyGame;
use crate::names::side;
use crate::search::{PyLimits, interruptibly};
use crate::solving::{Weighed, weighed};
use crate::status::Status;

/// The move with its worth, then its number, player, grade, better move, line and comment.
type Reviewed = (Weighed, (usize, &'static str, String, Option<String>, Vec<String>, String));
/// The moves, the accuracies of X and O, the lesson and the story.
type Told = (Vec<Reviewed>, [Option<u32>; 2], Option<usize>, String);

#[pyfunction]
pub(crate) fn review(py: Python<'_>, game: &PyGame, limits: &PyLimits) -> PyResult<Told> {
    let (game, board, status) = (&game.game, game.game.board(), Status::new("Reviewing"));
    let limits = match (limits.0.time(), limits.0.nodes()) {
        (None, None) => Review::usual_limits(board, limits.0.clone()),
        _ => limits.0.clone(),
    };
    let tell = |done| status.count(format!("{done} of {} moves", board.history().len()));
    tell(0);
    let review = interruptibly(py, &limits, &status, |limits| {
        Review::new(board, game.opening, limits, tell)
    })?;

    let notation = Notation::lettered(board.rules(), Rows::Down);
    let say = |facts: Vec<Fact>| Catalogue::default().say(facts, notation).to_string();
    let describe = |&ReviewedMove { number, player, cell, after, grade, better, .. }| {
        let line = review.line(number).iter().map(Move::to_string).collect();
        let (better, comment) = (better.map(|it| it.cell.to_string()), say(review.explain(number)));
        (weighed(cell, after), (number, side(player), grade.to_string(), better, line, comment))
    };
    let loser = game.outcome().and_then(Outcome::winner).map(Player::opponent);
    // The coach sees only the board, and so no resignation or forfeit.
    let ending = game.ending().map(|_| Series::from(game.clone()).result().to_string());
    let story = format!("{} {}", ending.unwrap_or_default(), say(review.moral(loser).0));
    Ok((
        review.moves().iter().map(describe).collect(),
        [Player::X, Player::O].map(|player| review.accuracy(player)),
        review.lessons(loser).first().map(|it| it.number),
        story.trim().to_owned(),
    ))
}
