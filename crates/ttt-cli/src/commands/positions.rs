//! What `move`, `solve` and `analyze` share: where positions come from, and words for a result.

use std::io;

use serde_json::json;
use ttt_core::{Board, Move, Outcome, Solution, Value};
use ttt_play::{BoardOptions, counted, read_moves};

use super::common::Common;
use crate::exit::{Exit, Result, complain};
use crate::input::read_line;
use crate::view::Screen;

#[derive(clap::Args)]
pub(super) struct Positions {
    /// Rows, the side to move and the win length, as in "x../.o./... x 3"; or - for one position a
    /// line on standard input [default: the empty board]
    #[arg(conflicts_with_all = ["size", "win", "moves"])]
    position: Vec<String>,
    #[command(flatten)]
    board: BoardOptions,
    /// The moves so far, X first: "d4 c3"
    #[arg(long, value_name = "CELLS")]
    moves: Option<String>,
    #[command(flatten)]
    pub(super) common: Common,
}

impl Positions {
    pub(super) fn for_each(&self, mut answer: impl FnMut(&Screen, &Board) -> Result) -> Result {
        let screen = Screen::new(&self.common.screen);
        let board = match self.position.join(" ").as_str() {
            "-" => return self.for_each_line(&screen, answer),
            _ if self.position.is_empty() => {
                let empty = Board::new(self.board.rules()?.unwrap_or_default());
                let played = read_moves(empty, self.moves.as_deref().unwrap_or_default());
                played.map_err(|error| Exit::bad_input(format!("--moves: {}", error.cause())))?
            }
            text => text.parse().map_err(Exit::bad_input)?,
        };
        answer(&screen, &board)
    }

    /// A bad line does not cost the answers to the others.
    fn for_each_line(
        &self,
        screen: &Screen,
        mut answer: impl FnMut(&Screen, &Board) -> Result,
    ) -> Result {
        let (mut number, mut refused) = (0_u64, 0);
        while let Some(line) = read_line(&mut io::stdin().lock())? {
            number += 1;
            if line.as_ref().is_ok_and(|text| text.is_empty() || text.starts_with('#')) {
                continue;
            }
            match line.and_then(|text| text.parse::<Board>().map_err(|cause| cause.to_string())) {
                Ok(board) => answer(screen, &board)?,
                Err(cause) => {
                    refused += 1;
                    complain("error", format!("line {number}: {cause}"));
                    if self.common.json {
                        // So that answers still pair off with positions.
                        screen.line(json!({ "error": cause }))?;
                    }
                }
            }
        }
        match refused {
            0 => Ok(()),
            _ => Err(Exit::bad_input(format!("{} could not be read", counted(refused, "line")))),
        }
    }
}

/// A cell for JSON, or `null`.
pub(super) fn cell_json(cell: Option<Move>) -> serde_json::Value {
    cell.map(|cell| cell.to_string()).into()
}

pub(super) fn game_over(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(winner) => format!("The game is over: {winner} has won."),
        Outcome::Draw => "The game is over: it is a draw.".to_owned(),
    }
}

/// The result in a sentence, then the best move and the best line as far as there are any.
pub(super) fn tell(screen: &Screen, board: &Board, solution: &Solution, line: &[Move]) -> Result {
    if let Some(outcome) = board.outcome() {
        return screen.line(game_over(outcome));
    }
    let mover = board.to_move();
    let length = match solution.plies {
        Some(1) => " in 1 ply".to_owned(),
        Some(plies) => format!(" in {plies} plies ({})", counted(plies.div_ceil(2), "move")),
        None => String::new(),
    };
    let verdict = match solution.value {
        Value::Win => format!("a win. With best play {mover} wins{length}"),
        Value::Loss => format!("a loss. With best play {} wins{length}", mover.opponent()),
        Value::Draw => "a draw with best play".to_owned(),
        Value::Unknown => "unknown. The search reached its limit without a proof".to_owned(),
    };
    screen.paragraph(format!(
        "{mover} to move, {} in a row: {verdict}.",
        board.rules().win_length()
    ))?;
    if let Some(cell) = solution.best_move {
        screen.line(format!("Best move: {cell}"))?;
    }
    if line.is_empty() {
        return Ok(());
    }
    screen.hanging("Best line: ", line.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
}
