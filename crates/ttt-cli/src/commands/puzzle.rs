//! `ttt-cli puzzle`.

use std::time::Duration;

use serde_json::json;
use ttt_core::{Limits, Move};
use ttt_play::{
    Attempt, BoardOptions, Command, Labels, Notation, Puzzle, PuzzleError, describe_rules,
    fresh_seed,
};

use super::common::Common;
use crate::exit::{Exit, Result};
use crate::view::{Picture, Screen, StatusLine, style};

/// Judging a move takes a moment; this only keeps a freak position from hanging.
const TIME_TO_JUDGE: Duration = Duration::from_secs(30);

const EXAMPLES: &str = "\
Examples:
  ttt-cli puzzle --size 7
  ttt-cli puzzle --size 15 --moves 4 --seed 12
  ttt-cli puzzle --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    #[command(flatten)]
    board: BoardOptions,
    /// How many moves X needs, 1 to 8 [default: 2 or 3, to suit the board]
    #[arg(long, value_name = "N", allow_negative_numbers = true,
          value_parser = clap::value_parser!(u8).range(1..=Puzzle::MAX_MOVES as i64))]
    moves: Option<u8>,
    /// The same seed gives the same puzzle
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How cells are labelled: numbers, letters or rowcol [default: numbers up to 3x3]
    #[arg(long)]
    labels: Option<Labels>,
    #[command(flatten)]
    common: Common,
}

pub(super) fn run(options: &Options) -> Result {
    let rules = options.board.rules()?.unwrap_or_default();
    let moves = options.moves.map_or(Puzzle::usual_moves(rules), usize::from);
    let limits = options.common.search.limits(Limits::unlimited().with_time(TIME_TO_JUDGE));
    let generate = |seed| {
        let status = StatusLine::new();
        Puzzle::generate(rules, moves, seed, &status.watching(&limits)).map_err(Exit::bad_input)
    };
    let screen = Screen::new(&options.common.screen);
    let mut seed = options.seed.unwrap_or_else(fresh_seed);
    if options.common.json {
        let puzzle = generate(seed)?;
        let answer = puzzle.answer(&limits).map_err(Exit::bad_input)?.to_string();
        let position = puzzle.board().to_string();
        return screen
            .line(json!({ "position": position, "moves": moves, "move": answer, "seed": seed }));
    }

    let notation = Notation::new(options.labels.unwrap_or(Labels::usual(rules)), rules);
    screen.saying_goodbye(|| {
        loop {
            let puzzle = generate(seed)?;
            screen.heading(format!(
                "Puzzle: {} ({}; seed {seed})",
                puzzle.task(),
                describe_rules(rules)
            ))?;
            let mut solving = Solving { screen: &screen, notation, limits: &limits, puzzle };
            solving.run()?;
            if !screen.confirm("Another puzzle?")? {
                return Ok(());
            }
            seed = seed.wrapping_add(1);
        }
    })
}

struct Solving<'a> {
    screen: &'a Screen,
    notation: Notation,
    limits: &'a Limits,
    puzzle: Puzzle,
}

impl Solving<'_> {
    fn run(&mut self) -> Result {
        self.draw()?;
        self.help()?;
        while self.puzzle.moves_left() > 0 {
            let question = format!("{}, your move", self.puzzle.task());
            match self.screen.ask(&question, |line| Command::parse(line, self.notation))? {
                Command::Play(cell) => self.attempt(cell)?,
                Command::Hint => {
                    let cell = self.notation.name(self.answer()?);
                    self.screen.line(format!("Hint: try {cell}."))?;
                }
                Command::Resign => return self.show_solution(),
                Command::Board => self.draw()?,
                Command::Rules => self.screen.rulebook()?,
                Command::Help => self.help()?,
                Command::Quit => return Err(Exit::Goodbye),
                _ => self.screen.refuse("that command is for games, not for puzzles")?,
            }
        }
        self.screen.line(style::paint(style::GOOD, "Solved! X wins."))
    }

    fn help(&self) -> Result {
        let form = self.notation.how_to_type();
        self.screen.paragraph(format!("Type {form}; or hint, resign to see the solution, or quit."))
    }

    fn draw(&self) -> Result {
        self.screen.draw(&Picture::new(self.puzzle.board(), self.notation))
    }

    fn answer(&self) -> Result<Move> {
        self.puzzle.answer(self.limits).map_err(Exit::bad_input)
    }

    fn attempt(&mut self, cell: Move) -> Result {
        let (screen, notation) = (self.screen, self.notation);
        match self.puzzle.attempt(cell, self.limits) {
            Ok(Attempt::Solved) => screen.line(format!("X plays {}", notation.name(cell)))?,
            Ok(Attempt::Right { reply }) => {
                let [cell, reply] = [cell, reply].map(|cell| notation.name(cell));
                screen.line(format!("X plays {cell}\nO plays {reply}"))?;
            }
            Ok(Attempt::Wrong { refutation }) => {
                let why = self.puzzle.explain_wrong(cell, refutation, notation);
                return screen.paragraph(format!(
                    "{} {why} Try again.",
                    style::paint(style::BAD, "Not that one.")
                ));
            }
            Err(PuzzleError::Illegal(error)) => return screen.refuse(notation.explain(&error)),
            Err(error) => return screen.refuse(error),
        }
        self.draw()
    }

    fn show_solution(&mut self) -> Result {
        let start = self.puzzle.board().history().len();
        while self.puzzle.moves_left() > 0 {
            self.puzzle.attempt(self.answer()?, self.limits).map_err(Exit::bad_input)?;
        }
        self.draw()?;
        let line = self.puzzle.board().history()[start..].iter().zip(["X", "O"].iter().cycle());
        let line: Vec<_> =
            line.map(|(&cell, side)| format!("{side} {}", self.notation.name(cell))).collect();
        self.screen.hanging("Solution: ", line.join(", "))
    }
}
