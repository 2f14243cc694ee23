//! Finds positions with one defence, where games were lost for want of it.

use ttt_core::{Agent, Board, Hard, Limits, Move, Player, Rule, Rules, Solver};

use super::composer::Draft;
use super::error::PuzzleError;
use super::kind::Kind;
use super::proof::{has_four, wins_in};
use super::workshop::{Workshop, for_x, winners_turns};
use crate::evaluation::win_by_fours;
use crate::motif::{Motif, MotifKind};

/// How far back a game is examined, from the moment at which it may have been lost.
const TURNS_BEFORE_THE_LOSS: usize = 4;
/// That a side cannot win in so many moves is cheap to prove on any board.
const SHORT_THREAT: usize = 3;
/// A position with more moves than this that do not lose to fours will hardly have just one defence.
const MOST_DOUBTFUL: usize = 8;
const TRIES: usize = 10;
/// With no more empty cells than this there is no room to compose, and less to prove.
const CROWDED: usize = 50;
/// With more marks than this, the attacker has too many fours to get in the way of a counterattack.
const SPARSE: usize = 28;
/// The percentage of the work that goes on looking for a position as it arose in a game.
const WORK_BEFORE_COMPOSING: usize = 8;

/// A position in which O wins within `moves` moves after every move of X's but one, and that one.
pub(super) fn find(
    rules: Rules,
    moves: usize,
    seed: u64,
    limits: &Limits,
) -> Result<(Board, Move), PuzzleError> {
    Workshop::search((Kind::Defence, rules, moves), seed, limits, |workshop, game| {
        let turns = winners_turns(game).take(moves.min(SHORT_THREAT) + TURNS_BEFORE_THE_LOSS);
        let mut boards = turns.filter_map(|mut board| board.undo().and_then(|_| for_x(&board)));
        boards.find_map(|board| examine(workshop, board, moves))
    })
}

fn examine(workshop: &mut Workshop, board: Board, moves: usize) -> Option<(Board, Move)> {
    let is_composing =
        moves > 1 && workshop.spent() > WORK_BEFORE_COMPOSING && board.rules().rule().is_club();
    let is_roomy = board.empty_count() > CROWDED;
    let is_black = board.rules().rule() == Rule::Renju && board.starter() == Player::X;
    let may_counterattack = board.mark_count() <= SPARSE && !is_black;
    if is_composing && is_roomy && moves > SHORT_THREAT && !may_counterattack {
        return None;
    }
    let board = match is_composing && is_roomy {
        true => with_second_three(workshop, &board)?,
        false => {
            is_composing.then(|| with_second_three(workshop, &board)).flatten().unwrap_or(board)
        }
    };
    if moves <= SHORT_THREAT || !is_composing || !is_roomy {
        return only_defence(workshop, &board, moves).map(|cell| (board, cell));
    }
    let [cell] = doubtful_moves(workshop, &board, moves)?[..] else { return None };
    (0..TRIES).find_map(|_| {
        let board = with_counterattack(workshop, &board, cell)?;
        let holds = workshop.is_outrun(&for_attacker(&board, cell)?, moves);
        (holds && doubtful_moves(workshop, &board, moves)? == [cell]).then_some((board, cell))
    })
}

/// One open three can always be stopped in two cells, so the attacker gets another that ends in one of them.
fn with_second_three(workshop: &mut Workshop, board: &Board) -> Option<Board> {
    let cells = doubtful_moves(workshop, board, 2)?;
    (0..TRIES).find_map(|_| {
        let draft = Draft::for_move(board, workshop.pick(cells.iter().copied())?)
            .with_row(workshop, false, 2)?;
        let board = draft.finish_quietly(workshop)?;
        (doubtful_moves(workshop, &board, 2)?.len() == 1).then_some(board)
    })
}

/// On an open board nobody can prove that a side has no long win, unless that side loses. So the
/// defence is given the marks with which it makes two open threes.
fn with_counterattack(workshop: &mut Workshop, board: &Board, cell: Move) -> Option<Board> {
    (0..TRIES).find_map(|_| {
        let draft = Draft::for_move(board, cell)
            .with_row(workshop, true, 3)?
            .with_row(workshop, true, 3)?;
        let board = draft.finish_quietly(workshop)?;
        (Motif::just_made(&board.after(cell).ok()?)?.kind == MotifKind::TwoThrees).then_some(board)
    })
}

/// The legal moves, outwards from the one that `hard` would play.
fn natural_first(board: &Board) -> Vec<Move> {
    let mut cells: Vec<Move> = board.legal_moves().collect();
    if let Ok(natural) = Hard::new(0).choose_move(board) {
        cells.sort_by_cached_key(|&cell| cell.distance(natural));
    }
    cells
}

/// The position after a move, with the letters changed so that the attacker is X. `None` if the
/// move ends the game, which never loses it.
fn for_attacker(board: &Board, cell: Move) -> Option<Board> {
    for_x(&board.after(cell).ok().filter(|after| !after.is_over())?)
}

/// The moves that do not lose to fours alone, if they are few.
fn doubtful_moves(workshop: &mut Workshop, board: &Board, moves: usize) -> Option<Vec<Move>> {
    // A plain block, or a choice between two cells, leaves nothing to find.
    if has_four(board, Player::X)
        || board.rules().rule().has_threats() && has_four(board, Player::O) != (moves == 1)
        || board.legal_moves().len() <= 2
    {
        return None;
    }
    let mut doubtful = Vec::new();
    for cell in natural_first(board) {
        if workshop.fours(&board.after(cell).ok()?, moves)?.is_none() {
            doubtful.push(cell);
        }
        if doubtful.len() > MOST_DOUBTFUL {
            return None;
        }
    }
    Some(doubtful)
}

fn only_defence(workshop: &mut Workshop, board: &Board, moves: usize) -> Option<Move> {
    let mut defence = None;
    for cell in doubtful_moves(workshop, board, moves)? {
        if !workshop.wins_in(&for_attacker(board, cell)?, moves)? && defence.replace(cell).is_some()
        {
            return None;
        }
    }
    // A move that only puts off the end is no defence.
    let after = board.after(defence?).ok()?;
    let is_lost = workshop.prove(|solver| solver.wins_within(&after, Player::O, 2 * moves + 3));
    defence.filter(|_| is_lost != Some(true) && win_by_fours(&after).flatten().is_none())
}

/// The moves after which O cannot win in so many. It is an error if they are none, or all.
pub(super) fn defences(
    board: &Board,
    moves: usize,
    limits: &Limits,
) -> Result<Vec<Move>, PuzzleError> {
    let (mut solver, mut cells) = (Solver::with_limits(limits.clone()), Vec::new());
    for cell in natural_first(board) {
        let loses =
            for_attacker(board, cell).map_or(Some(false), |it| wins_in(&mut solver, &it, moves));
        cells.extend((!loses.ok_or(PuzzleError::Unfinished)?).then_some(cell));
    }
    let is_sound = (1..board.legal_moves().len()).contains(&cells.len());
    if is_sound { Ok(cells) } else { Err(PuzzleError::Unsound) }
}

/// How far one has to look to tell the defence from the other moves: the longest win by fours that
/// any of them allows. It is `moves` if some lose only to slower threats.
pub(super) fn real_length(board: &Board, moves: usize) -> usize {
    let length = |cell| {
        let line = Solver::new().win_by_fours(&board.after(cell).ok()?, moves)??;
        Some(line.len().div_ceil(2))
    };
    let lengths: Vec<usize> = board.legal_moves().filter_map(length).collect();
    let has_slower = lengths.len() + 1 < board.legal_moves().len();
    lengths.into_iter().max().filter(|_| !has_slower).unwrap_or(moves)
}
