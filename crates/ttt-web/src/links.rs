//! The link to what is on show.

use ttt_play::{Phase, PuzzleKind, PuzzlePlan, Session};
use ttt_record::{Game, GameId, Link};

pub(crate) fn of_puzzles(PuzzlePlan { rules, kind, moves, seed, .. }: PuzzlePlan) -> String {
    let kind = match kind {
        PuzzleKind::Win => "win",
        PuzzleKind::Defence => "defence",
        _ => "mixed",
    };
    format!("view=puzzles&board={rules}&kind={kind}&length={moves}&seed={seed}")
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
