//! The link to what is on show.

use ttt_play::{Phase, PuzzlePlan, Session};
use ttt_record::{Game, GameId, Link};

/// It never holds an answer.
pub(crate) fn of_puzzles(
    PuzzlePlan { rules, kind, moves, seed, is_repeatable, first, .. }: PuzzlePlan,
) -> String {
    let fields = [
        ("view", Some("puzzles".to_owned())),
        ("board", Some(rules.to_string())),
        ("puzzle", first.map(|card| card.to_string())),
        ("kind", Some(kind.to_string())),
        ("length", moves.map(|moves| moves.to_string())),
        ("seed", is_repeatable.then(|| seed.to_string())),
    ];
    let given = fields.into_iter().filter_map(|(name, value)| Some((name, value?)));
    given.fold(Link::default(), |link, (name, value)| link.with(name, value)).to_string()
}

/// The game on show with all its lines, or else the position of a puzzle or of the editor.
pub(crate) fn game_on_show(session: &Session) -> Option<Game> {
    let view = session.view()?;
    let series = session.on_show().filter(|_| view.phase != Phase::Editing);
    Some(series.map_or_else(|| Game::new(view.game), |series| series.to_game()))
}

pub(crate) fn share(session: &mut Session) -> Option<String> {
    if let Some(plan) = session.puzzle_plan() {
        return Some(of_puzzles(plan));
    }
    let view = session.view()?;
    let link = match view.phase {
        phase if phase.is_game() => session.share()?,
        Phase::Review | Phase::Line => session.share()?.with("view", "review"),
        _ => {
            // A link holds one line. With the game's id, that would pass for the moves as played.
            let mut game = game_on_show(session)?;
            if let Some(last) = view.plies.last().filter(|ply| ply.is_aside) {
                let node = game.tree().nodes().nth(last.node)?;
                game.promote(node);
            }
            game.id = GameId::NONE;
            Link::of(&game).with("at", view.move_number).with("view", "analysis")
        }
    };
    Some(link.to_string())
}
