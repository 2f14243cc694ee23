//! What `move`, `solve` and `analyze` share: where positions come from, and how a result is told.

use std::cell::OnceCell;

use serde_json::json;
use ttt_core::{Board, Limits, Move, Player, Solution};
use ttt_play::{Notation, Phrase, Rows, describe_solution};
use ttt_record::PositionStream;
use ttt_term::BoardOptions;

use super::common::Common;
use super::source::Pick;
use crate::exit::{Exit, Result, complain};
use crate::input;
use crate::interrupt::interruptible;
use crate::view::{Screen, counted};

#[derive(clap::Args)]
pub(super) struct Positions {
    /// A position, such as "x../.o./... x 3" or xo..x...., a list of moves, or a file with either;
    /// or - for any number of them on standard input [default: the empty board]
    #[arg(conflicts_with_all = ["size", "moves"])]
    position: Vec<String>,
    #[command(flatten)]
    pick: Pick,
    #[command(flatten)]
    board: BoardOptions,
    /// The moves so far, X first: "d4 c3"
    #[arg(long, value_name = "CELLS")]
    moves: Option<String>,
    #[command(flatten)]
    pub(super) common: Common,
    /// How the rows count, once a file has been read that has a way of its own.
    #[arg(skip)]
    rows: OnceCell<Option<Rows>>,
}

impl Positions {
    /// Answers each position within `defaults` and the options' limits. Ctrl-C cuts an answer short.
    pub(super) fn for_each(
        &self,
        defaults: Limits,
        mut answer: impl FnMut(&Screen, &Board, &Limits) -> Result,
    ) -> Result {
        let (screen, limits) = (
            Screen::for_output(&self.common.screen, self.common.json),
            self.common.search.limits(defaults),
        );
        let mut answer =
            |board: &Board| interruptible(&limits, |limits| answer(&screen, board, limits));
        let position = (!self.position.is_empty()).then(|| self.position.join(" "));
        match position.as_deref() {
            Some("-") => self.for_each_on_input(&screen, answer),
            Some(text) => {
                let read = self.board.game(text, self.pick.number())?;
                read.notes.iter().for_each(|note| complain("note", Phrase::from(note)));
                self.rows.get_or_init(|| read.rows);
                answer(read.game.board())
            }
            None => answer(&self.board.board(self.moves.as_deref(), Player::X)?),
        }
    }

    pub(super) fn is_stream(&self) -> bool {
        self.position == ["-"]
    }

    /// How the cells of a position are named, in words and in JSON.
    pub(super) fn notation(&self, board: &Board) -> Notation {
        Notation::lettered(
            board.rules(),
            self.rows.get().copied().flatten().or(self.board.rows()).unwrap_or_default(),
        )
    }

    /// A bad line does not cost the answers to the others.
    fn for_each_on_input(
        &self,
        screen: &Screen,
        mut answer: impl FnMut(&Board) -> Result,
    ) -> Result {
        let mut input = input::stdin();
        let mut stream = PositionStream::assuming(self.board.assumed());
        let (mut refused, mut goes_on) = (0, true);
        while goes_on {
            let line = input.read()?;
            goes_on = line.is_some();
            let positions = match line {
                Some(Ok(text)) => stream.push(&text, input.is_waiting()),
                Some(Err(cause)) => stream.refuse(&cause),
                None => stream.finish(),
            };
            for position in positions {
                refused += usize::from(position.is_err());
                match position {
                    Ok(board) => answer(&board)?,
                    Err(error) => {
                        complain("error", &error);
                        if self.common.json {
                            // So that answers still pair off with positions.
                            screen.line(json!({ "error": error.cause().to_string() }))?;
                        }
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

/// The result in a sentence, then the best move and the best line as far as there are any.
pub(super) fn tell(
    screen: &Screen,
    (board, notation): (&Board, Notation),
    solution: &Solution,
    line: &[Move],
) -> Result {
    screen.paragraph(describe_solution(board, solution))?;
    if let Some(cell) = solution.best_move {
        screen.line(format!("Best move: {}", notation.name(cell)))?;
    }
    if line.is_empty() {
        return Ok(());
    }
    screen.hanging(
        "Best line: ",
        line.iter().map(|&cell| notation.name(cell)).collect::<Vec<_>>().join(" "),
    )
}
