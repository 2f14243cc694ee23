//! The choice among moves that are proven equally good.

use super::hard::most_promising_first;
use crate::dice::Dice;
use crate::solver::{Findings, Inquiry};
use crate::{Board, Move, Rule, Value};

/// Small, so that an answer with a proof still comes at once.
const NODES_IN_ALL: u64 = 60_000;
const NODES_TO_CHECK_A_MOVE: u64 = 6_000;
const NODES_TO_CHECK_A_REPLY: u64 = 250;
/// On boards with more empty cells, only this many moves are compared, and no replies counted.
const MOST_MOVES: usize = 49;

/// One of the best moves of a position whose value is known. The proof's own move is the fallback.
/// It stops at `share` of the limits.
pub(super) fn choose(
    inquiry: &mut Inquiry,
    share: f64,
    findings: &Findings,
    dice: &mut Dice,
) -> Option<Move> {
    let board = findings.board();
    if let Some(cell) = forced_move(findings, dice) {
        return Some(cell);
    }
    let proven = findings.best_move()?;
    if !findings.is_complete() {
        return Some(proven);
    }

    let last_node = inquiry.nodes() + NODES_IN_ALL;
    let mut best = Vec::new();
    let mut most_mistakes = 0;
    for cell in most_promising_first(board, dice).into_iter().take(MOST_MOVES) {
        inquiry.allow(share, NODES_TO_CHECK_A_MOVE.min(last_node.saturating_sub(inquiry.nodes())));
        if inquiry.is_spent() {
            break;
        }
        let next = board.after(cell).ok()?;
        if cell != proven && !is_as_good(inquiry, findings, &next) {
            continue;
        }
        let mistakes = count_mistakes(inquiry, share, findings.value(), &next);
        if mistakes > most_mistakes {
            (most_mistakes, best) = (mistakes, Vec::new());
        }
        if mistakes == most_mistakes {
            best.push(cell);
        }
    }
    // With no trap to set, the most promising move keeps the most chances.
    if most_mistakes == 0 && findings.value() != Value::Win {
        best.truncate(1);
    }
    dice.pick(best.into_iter()).or(Some(proven))
}

/// The most natural of the best moves, as far as a few tries find it. A line that is to be learnt
/// from should not go by a far corner that merely does as well.
pub(super) fn most_natural(
    inquiry: &mut Inquiry,
    findings: &Findings,
    dice: &mut Dice,
) -> Option<Move> {
    const TRIES: usize = 6;
    let (board, proven) = (findings.board(), findings.best_move()?);
    forced_move(findings, dice).or_else(|| {
        let mut natural = most_promising_first(board, dice).into_iter().take(TRIES);
        let is_best = |&cell: &Move| {
            cell == proven
                || board.after(cell).is_ok_and(|next| is_as_good(inquiry, findings, &next))
        };
        natural.find(is_best).or(Some(proven))
    })
}

/// A win, or a block even when all is lost. In caro a line can be stopped from its flank too, and
/// that may be the better way.
fn forced_move(findings: &Findings, dice: &mut Dice) -> Option<Move> {
    let board = findings.board();
    let has_choice = board.rules().rule() == Rule::Caro
        && board.winning_moves(board.to_move()).next().is_none()
        && findings.plies() != Some(2);
    (!has_choice).then(|| dice.win_or_block(board))?
}

/// Whether the move that led to `next` is proven to keep the value and the length.
fn is_as_good(inquiry: &mut Inquiry, findings: &Findings, next: &Board) -> bool {
    let opponent = next.to_move();
    match (findings.value(), findings.plies()) {
        (Value::Win, Some(plies)) => {
            inquiry.wins_within(next, opponent.opponent(), Some(plies - 1)) == Some(true)
        }
        (_, Some(plies)) => {
            inquiry.wins_within(next, opponent, Some(plies.saturating_sub(2))) == Some(false)
        }
        (_, None) => inquiry.wins_within(next, opponent, None) == Some(false),
    }
}

/// How many of the opponent's replies on `next` are quickly proven to give us more than `value`.
fn count_mistakes(inquiry: &mut Inquiry, share: f64, value: Value, next: &Board) -> usize {
    if value == Value::Win || next.empty_count() > MOST_MOVES {
        return 0;
    }
    let opponent = next.to_move();
    let is_mistake = |reply: &Board| {
        inquiry.allow(share, NODES_TO_CHECK_A_REPLY);
        match value {
            Value::Loss => inquiry.wins_within(reply, opponent, None) == Some(false),
            _ => inquiry.wins_within(reply, opponent.opponent(), None) == Some(true),
        }
    };
    next.legal_moves().filter_map(|reply| next.after(reply).ok()).filter(is_mistake).count()
}
