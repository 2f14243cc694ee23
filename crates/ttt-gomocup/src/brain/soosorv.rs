//! Renju's Soosõrv opening, as Yixin-Board asks for it.
//!
//! After three stones near the centre, the other player may swap. White adds a fourth and names a
//! number, and again the other may swap. Black offers that many fifth moves, and White picks one.

use std::collections::HashSet;

use ttt_core::{AgentError, Assessment, Board, Limits, Minimax, Move, StopSignal};

use super::analysis::{MOST_LINES, nearest};
use super::announce::{choice, placed, spaced};
use super::search::{Timing, part_of, prospects};
use super::{Brain, Refusal};
use crate::commentary::points;
use crate::protocol::{Owner, SoosorvStep};

pub(super) const MOST_OFFERS: usize = 8;
const NAME: &str = "SOOSORV";

impl Brain {
    /// Each step brings its own stones, and `BOARD` follows the last, so none is kept.
    pub(super) fn soosorv_step(
        &mut self,
        step: SoosorvStep,
        moves: &[Move],
        stop: StopSignal,
    ) -> Result<String, Refusal> {
        check(step, moves.len())?;
        let (played, offered) = moves.split_at(moves.len().min(4));
        let stones = self.stones()?.of_game(played, Owner::Brain)?;
        Ok(match step {
            SoosorvStep::Open => {
                self.settings.forget_old_clock();
                placed(NAME, 1, &self.think(&stones, stop, Timing::Even, open)??)
            }
            SoosorvStep::ChooseAfterThree => choice(NAME, 1, self.swaps(&stones, stop, prospects)?),
            SoosorvStep::PlayFourth => {
                let (cell, count) = self.think(&stones, stop, Timing::Even, fourth)??;
                format!("MESSAGE {NAME} MOVE4 {} {count}", spaced(cell))
            }
            SoosorvStep::ChooseAfterFour(count) => {
                // White will leave Black the worst of its offers.
                let swaps = self.swaps(&stones, stop, |agent, board, limits| {
                    let worst = fifths(agent, board, count, limits).pop();
                    worst.map(|(_, worth)| worth.expected_score()).ok_or(AgentError::GameOver)
                })?;
                choice(NAME, 2, swaps)
            }
            SoosorvStep::OfferFifths(count) => {
                let offers = self.think(&stones, stop, Timing::Even, |agent, board, limits| {
                    fifths(agent, board, count, limits)
                })?;
                let cells = offers.into_iter().map(|(cell, _)| spaced(cell));
                let words = ["REFRESH".to_owned()].into_iter().chain(cells).chain(["DONE".into()]);
                let lines: Vec<_> = words.map(|it| format!("MESSAGE {NAME} MOVE5 {it}")).collect();
                lines.join("\n")
            }
            SoosorvStep::PickFifth => {
                let cell = self.think(&stones, stop, Timing::Even, |agent, board, limits| {
                    pick(agent, board, offered, limits)
                })??;
                format!("MESSAGE {NAME} MOVE5C {}", spaced(cell))
            }
        })
    }
}

fn check(step: SoosorvStep, stones: usize) -> Result<(), Refusal> {
    use SoosorvStep::{ChooseAfterFour, ChooseAfterThree, OfferFifths, PickFifth, PlayFourth};
    let offers = match step {
        ChooseAfterThree | PlayFourth if stones != 3 => return Err(Refusal::OpeningStones("3")),
        ChooseAfterFour(_) | OfferFifths(_) if stones != 4 => {
            return Err(Refusal::OpeningStones("4"));
        }
        ChooseAfterFour(count) | OfferFifths(count) => count,
        PickFifth => stones.saturating_sub(4),
        _ => return Ok(()),
    };
    (1..=MOST_OFFERS).contains(&offers).then_some(()).ok_or(Refusal::Offers)
}

/// The centre, a cell next to it, and the most level one within two of it.
fn open(agent: &mut Minimax, board: &Board, limits: &Limits) -> Result<Vec<Move>, AgentError> {
    let centre = Move::new(board.rules().width() / 2, board.rules().height() / 2);
    let (mut board, limits) = (board.after(centre)?, part_of(limits, 2));
    for reach in [1, 2] {
        let mut moves = agent.survey(&board, MOST_LINES, &limits, |_| ()).moves;
        moves.retain(|(cell, _)| cell.distance(centre) <= reach);
        board.play(nearest(&moves, 0).ok_or(AgentError::GameOver)?)?;
    }
    Ok(board.history().to_vec())
}

/// White's best move, and the number of offers that leaves least to gain by a swap.
fn fourth(
    agent: &mut Minimax,
    board: &Board,
    limits: &Limits,
) -> Result<(Move, usize), AgentError> {
    let limits = part_of(limits, 2);
    let cell = agent.decide(board, &limits)?.best_move;
    let offers = fifths(agent, &board.after(cell)?, MOST_OFFERS, &limits);
    let most_level = offers.iter().zip(1..).min_by_key(|((_, worth), _)| points(*worth).abs());
    Ok((cell, most_level.map_or(1, |(_, count)| count)))
}

/// Black's best moves, best first. The rule counts moves that mirror each other as one.
fn fifths(
    agent: &mut Minimax,
    board: &Board,
    count: usize,
    limits: &Limits,
) -> Vec<(Move, Assessment)> {
    let mut seen = HashSet::new();
    let moves = agent.survey(board, 2 * count, limits, |_| ()).moves.into_iter();
    let is_new = |&(cell, _): &(Move, Assessment)| {
        board.after(cell).is_ok_and(|next| seen.insert(next.canonical_key()))
    };
    moves.filter(is_new).take(count).collect()
}

/// The offer that leaves White best placed.
fn pick(
    agent: &mut Minimax,
    board: &Board,
    offered: &[Move],
    limits: &Limits,
) -> Result<Move, AgentError> {
    let limits = part_of(limits, offered.len() as u32);
    let mut best = (offered[0], f64::MIN);
    for &cell in offered {
        let score = prospects(agent, &board.after(cell)?, &limits)?;
        if score > best.1 {
            best = (cell, score);
        }
    }
    Ok(best.0)
}
