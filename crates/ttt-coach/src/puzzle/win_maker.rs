//! Finds wins near the ends of the workshop's games, and has the composer lengthen them.

use ttt_core::{Board, Limits, Move, Player, Rules};

use super::composer::Draft;
use super::error::PuzzleError;
use super::kind::Kind;
use super::proof::has_four;
use super::win::Puzzle;
use super::workshop::{Workshop, for_x, winners_turns};
use crate::evaluation::plies_in;

/// Up to this length, games have wins enough whose exact length is cheap to prove.
const SHORT_WIN_MOVES: usize = 3;
const LONGEST_IN_A_GAME: usize = 5;
/// The percentage of the work that goes on looking for a longer one in a game.
const WORK_BEFORE_COMPOSING: usize = 8;

pub(super) fn find(
    kind: Kind,
    rules: Rules,
    moves: usize,
    seed: u64,
    limits: &Limits,
) -> Result<Puzzle, PuzzleError> {
    Workshop::search((kind, rules, moves), seed, limits, |workshop, game| {
        let is_likely = moves <= SHORT_WIN_MOVES
            || moves <= LONGEST_IN_A_GAME && workshop.spent() < WORK_BEFORE_COMPOSING;
        let (board, key) = match kind {
            // The composer knows only rows on an open grid.
            Kind::Win if is_likely || !rules.rule().is_club() => in_game(workshop, game, moves)?,
            Kind::Fours if !rules.rule().is_club() => fours_in_game(workshop, game, moves)?,
            Kind::Forbidden => {
                Draft::trap(workshop, game)?.grown(workshop, moves)?.finish(workshop)?
            }
            Kind::Win => {
                let draft = Draft::of_game(workshop, game, moves)?.grown(workshop, moves)?;
                let (board, key) = draft.under_pressure(workshop)?.finish(workshop)?;
                (!workshop.wins_in(&board, moves - 1)?).then_some((board, key))?
            }
            _ => Draft::of_game(workshop, game, moves)?.grown(workshop, moves)?.finish(workshop)?,
        };
        Some(Puzzle::new(board, moves, key, kind != Kind::Win))
    })
}

fn in_game(workshop: &mut Workshop, game: Board, moves: usize) -> Option<(Board, Move)> {
    // A forced block, or the last free cell, leaves nothing to find.
    let is_open = |board: &Board| {
        board.legal_moves().len() > 1 && (moves == 1 || !has_four(board, Player::O))
    };
    for board in winners_turns(game).take(moves + 3).filter_map(|it| for_x(&it)).filter(is_open) {
        // Earlier positions are only further from the win, and harder to prove.
        if !workshop.wins_in(&board, moves - 1)? {
            let key =
                workshop.prove(|solver| solver.winning_move(&board, plies_in(&board, moves)))??;
            return Some((board, key));
        }
    }
    None
}

fn fours_in_game(workshop: &mut Workshop, game: Board, moves: usize) -> Option<(Board, Move)> {
    let boards = winners_turns(game).filter_map(|it| for_x(&it));
    boards.filter(|board| moves == 1 || !has_four(board, Player::O)).find_map(|board| {
        let line = workshop.fours(&board, moves)??;
        (line.len() == plies_in(&board, moves)).then(|| (board, line[0]))
    })
}
