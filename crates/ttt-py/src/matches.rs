//! The games behind `ttt.match`.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use pyo3::prelude::*;
use ttt_match::{Contestant, Match, MatchError, Tally};

use crate::arguments::{Any, bad_value};
use crate::board::PyBoard;
use crate::callback::{Call, Function};
use crate::game::PyGame;
use crate::search::PyLimits;

const TIME_FOR_A_MOVE: Duration = Duration::from_secs(1);
/// How late an engine may answer.
const TOLERANCE: Duration = Duration::from_secs(1);

/// A's wins, draws and losses, its Elo with the error, the games, and what was forfeited.
type Played = (u32, u32, u32, Option<f64>, Option<f64>, Vec<PyGame>, Vec<String>);

/// Each side is a name, and a function or the path of an engine.
#[pyfunction]
pub(crate) fn play_match(
    py: Python<'_>,
    sides: [(String, Any<'_>); 2],
    count: usize,
    empty: PyBoard,
    openings: Vec<PyBoard>,
    limits: &PyLimits,
) -> PyResult<Played> {
    let (call, limits) = Call::new("Playing", &limits.or_time(TIME_FOR_A_MOVE));
    let [a, b] = sides.map(|(name, player)| {
        if !player.is_callable() {
            return PyResult::Ok(Contestant::engine(player.extract::<PathBuf>()?, TOLERANCE));
        }
        let function = Arc::new(player.unbind());
        let agent = Function { function, call: call.clone(), is_strict: false };
        Ok(Contestant::agent(&name, move |_| agent.clone()))
    });
    let watcher = call.clone();
    let mut contest = Match::new(a?, b?, empty.0.rules())
        .with_openings(openings.into_iter().map(|board| board.0).collect())
        .with_limits(limits)
        .with_watcher(move |_, _, _| watcher.back(|_| Ok(())).unwrap_or_default());
    let (mut games, mut forfeits) = (Vec::new(), Vec::new());
    for number in 1..=count {
        let Tally { wins, draws, losses } = contest.tally();
        call.status.count(format!("game {number} of {count}: +{wins} ={draws} -{losses}"));
        let game = py.detach(|| contest.play_game()).map_err(|error| match &error {
            MatchError::Launch { cause, .. } => {
                std::io::Error::new(cause.kind(), error.to_string()).into()
            }
            _ => call.error(error),
        })?;
        forfeits.extend(game.forfeit.as_ref().map(|forfeit| {
            let side = if forfeit.player == game.a_plays { "A" } else { "B" };
            let name = &game.names[forfeit.player.index()];
            format!("{side}, {name}, forfeits game {number}: {}", forfeit.cause)
        }));
        games.push(PyGame::of(game.to_game()));
    }
    let (Tally { wins, draws, losses }, elo) = (contest.tally(), contest.elo());
    Ok((wins, draws, losses, elo.map(|it| it.difference), elo.map(|it| it.error), games, forfeits))
}

#[pyfunction]
pub(crate) fn read_openings(path: PathBuf, empty: PyBoard) -> PyResult<Vec<PyBoard>> {
    let boards = ttt_term::load_openings(&path, empty.0.rules(), Default::default());
    Ok(boards.map_err(bad_value)?.into_iter().map(PyBoard).collect())
}
