//! A game, a position or a puzzle as the part of an address after the `#`.

use ttt_core::{Board, Move, Player};
use ttt_play::{Phase, PuzzleKind, PuzzlePlan, View};

/// A link has no names, level or score, so that whoever gets it can answer as the other side.
pub(crate) fn of_game(game: &Board) -> String {
    let start = game.start();
    let mut address = format!("board={}", game.rules());
    if start.mark_count() > 0 || start.is_set_up() {
        address += &format!("&position={}", start.to_string().replace(' ', "+"));
    } else if start.to_move() == Player::O {
        address += "&started=o";
    }
    if !game.history().is_empty() {
        address +=
            &format!("&moves={}", game.history().iter().map(Move::to_string).collect::<String>());
    }
    address
}

pub(crate) fn of_view(view: &View, plan: Option<PuzzlePlan>) -> String {
    match (view.phase, plan) {
        (_, Some(PuzzlePlan { rules, kind, moves, seed, .. })) => {
            let kind = match kind {
                PuzzleKind::Win => "win",
                PuzzleKind::Defence => "defence",
                _ => "mixed",
            };
            format!("view=puzzles&board={rules}&kind={kind}&length={moves}&seed={seed}")
        }
        (Phase::Review | Phase::Line, _) => format!("view=review&{}", of_game(view.game)),
        (phase, _) if phase.is_game() => of_game(view.board),
        _ => format!("view=analysis&{}&at={}", of_game(view.game), view.move_number),
    }
}
