//! What each position of a game teaches.

use ttt_core::tuning::{Lens, Scene, Version};

use crate::games::{Game, Turn};

/// The share of a position's target that comes from the next position's.
const HINDSIGHT: f32 = 0.875;
/// A search that sees a loss this clearly only puts off the end, so its move teaches nothing.
const HOPELESS_LOG_ODDS: f32 = -20.0;

pub(crate) struct Sample {
    pub(crate) scene: Scene,
    /// What the mover should expect to score.
    pub(crate) target: f32,
    /// The place among the scene's spots of the move to learn.
    pub(crate) best: Option<usize>,
}

/// For each turn, a blend of what its search found and what the later ones did.
fn targets(turns: &[Turn]) -> Vec<f32> {
    let mut later = None;
    let target = |turn: &Turn| {
        let found = 1.0 / (1.0 + (-turn.log_odds).exp());
        // What followed a stray move says nothing about the position before it.
        let hindsight = later.filter(|_| turn.played == turn.best).map_or(found, |it| 1.0 - it);
        *later.insert(found + HINDSIGHT * (hindsight - found))
    };
    let mut targets: Vec<f32> = turns.iter().rev().map(target).collect();
    targets.reverse();
    targets
}

pub(crate) fn samples_of(engine: &Version, lens: &Lens, game: &Game) -> Vec<Sample> {
    let moves: Vec<_> = game.turns.iter().map(|turn| turn.played).collect();
    let scenes = engine.scenes(lens, &game.opening, &moves).into_iter();
    let sample = |((scene, turn), target): ((Option<Scene>, &Turn), f32)| {
        let scene = scene?;
        let best = scene.moves.iter().position(|&cell| cell == turn.best);
        Some(Sample { scene, target, best: best.filter(|_| turn.log_odds > HOPELESS_LOG_ODDS) })
    };
    scenes.zip(&game.turns).zip(targets(&game.turns)).filter_map(sample).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_learns_from_what_followed_unless_the_move_was_a_stray() {
        let game = Game::parse("15x15:5 | h8,h8,0 a1,h9,0 h9,h9,-99 h7,h7,99").unwrap();
        assert_eq!(targets(&game.turns), [0.5, 0.5, 0.0, 1.0]);
        assert_eq!(
            targets(&Game::parse("15x15:5 | h8,h8,0 a1,a1,-99").unwrap().turns),
            [0.9375, 0.0]
        );
    }
}
