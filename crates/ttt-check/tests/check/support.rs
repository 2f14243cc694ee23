//! Certificates to check, and the truth to hold them against.

use std::collections::HashMap;

use ttt_check::{Claim, Error, Value};
use ttt_core::{Agent, Board, Easy, Limits, Outcome, Proof};

pub(crate) fn certificate(board: &Board) -> Vec<u8> {
    let mut text = Vec::new();
    Proof::new(board.clone(), Limits::unlimited()).unwrap().certify(&mut text).unwrap();
    text
}

/// A certificate of version 2 with one lemma, which is about its own position.
pub(crate) fn with_steps(board: &Board, claim: &str, steps: &[u8]) -> Vec<u8> {
    let (rules, kind) = (board.rules(), CLAIMS.iter().position(|it| *it == claim).unwrap());
    let hero = [board.to_move(), board.to_move().opponent()][kind % 2];
    let mut lines = Vec::from_iter(rules.lines());
    lines.iter_mut().for_each(|line| line.sort_by_key(|&cell| rules.index_of(cell)));
    lines.sort_by_key(|line| Vec::from_iter(line.iter().map(|&cell| rules.index_of(cell))));
    let mut bits = Vec::from_iter(rules.cells().map(|cell| board.get(cell).is_none()));
    for other in [hero.opponent(), hero] {
        bits.extend(lines.iter().map(|line| line.iter().all(|&it| board.get(it) != Some(other))));
    }
    let mut bytes = format!("ttt certificate 2\nposition {board}\nvalue {claim}\n").into_bytes();
    bytes.push(kind as u8 + 1);
    bytes
        .extend(bits.chunks(8).map(|it| it.iter().rfold(0, |byte, &bit| 2 * byte + u8::from(bit))));
    [&bytes, steps, &[0]].concat()
}

/// In the order of the kinds of lemma that prove them.
pub(crate) const CLAIMS: [&str; 4] = ["win", "loss", "win or draw", "draw or loss"];

pub(crate) fn verify(bytes: impl AsRef<[u8]>) -> Result<Claim, Error> {
    ttt_check::verify(bytes.as_ref())
}

pub(crate) fn board(rules: &str, moves: &str) -> Board {
    let empty = Board::new(rules.parse().unwrap());
    moves.split_whitespace().fold(empty, |board, cell| board.after(cell.parse().unwrap()).unwrap())
}

/// A board filled at random until so many cells are empty, on which nobody has a line to complete.
pub(crate) fn quiet_board(rules: &str, empty: usize, seed: u64) -> Option<Board> {
    let (mut board, mut dice) = (board(rules, ""), Easy::new(seed));
    while board.empty_count() > empty {
        let mut tries = (0..20).filter_map(|_| board.after(dice.choose_move(&board).ok()?).ok());
        board = tries.find(|next| next.winning_moves(board.to_move()).next().is_none())?;
    }
    Some(board)
}

/// The values of positions, by a search that prunes nothing.
#[derive(Default)]
pub(crate) struct Truth(HashMap<String, Value>);

impl Truth {
    pub(crate) fn of(&mut self, board: &Board) -> Value {
        let text = board.to_string();
        match (board.outcome(), self.0.get(&text)) {
            (Some(Outcome::Draw), _) => return Value::Draw,
            (Some(_), _) => return Value::Loss,
            (None, Some(&known)) => return known,
            (None, None) => {}
        }
        let mut value = Value::Loss;
        for cell in board.legal_moves() {
            match self.of(&board.after(cell).unwrap()) {
                Value::Loss => value = Value::Win,
                Value::Draw => value = Value::Draw,
                Value::Win => {}
            }
            if value == Value::Win {
                break;
            }
        }
        *self.0.entry(text).or_insert(value)
    }
}
