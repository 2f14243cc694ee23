//! The position that a line of a tree leads to.

use ttt_core::{Board, PlayError, Player, Rule};

use super::tree::{Node, Step, Tree};
use crate::error::Fault;
use crate::rows::Rows;

/// The board at a node, or the first node on the way that breaks the rules. `rows` names its cell.
///
/// A [`Board`] knows only moves that alternate, so its history begins after the last pass or edit.
pub(crate) fn replay(
    start: &Board,
    tree: &Tree,
    end: Node,
    rows: Rows,
) -> Result<Board, (Node, Fault)> {
    let mut board = start.clone();
    for node in tree.path(end) {
        let (number, rules) = (tree.depth(node), board.rules());
        let illegal = |error| Fault::illegal(number, &error, rules, rows);
        let made = match tree.step(node) {
            Some(&Step::Move(cell)) => board.play(cell).map_err(illegal),
            Some(Step::Edit(marks)) => rebuild(&mut board, marks, number, |same| same),
            _ if board.is_over() => Err(illegal(PlayError::GameOver)),
            _ => rebuild(&mut board, &[], number, Player::opponent),
        };
        made.map_err(|fault| (node, fault))?;
    }
    Ok(board)
}

fn rebuild(
    board: &mut Board,
    edits: &[(ttt_core::Move, Option<Player>)],
    number: usize,
    turn: fn(Player) -> Player,
) -> Result<(), Fault> {
    let rules = board.rules();
    // A set-up board always has X as Black.
    if rules.rule() == Rule::Renju && board.starter() == Player::O {
        return Err(Fault::BlackIsO(number));
    }
    let mut owners: Vec<_> = rules.cells().map(|cell| board.get(cell)).collect();
    for &(cell, owner) in edits {
        owners[rules.index_of(cell).ok_or(Fault::OffBoard(number, cell, rules))?] = owner;
    }
    let marks = rules.cells().zip(owners).filter_map(|(cell, owner)| Some((cell, owner?)));
    *board = Board::set_up(rules, marks, turn(board.to_move()))?;
    Ok(())
}
