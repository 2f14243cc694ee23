//! The manager's lines, turned into commands. It uses nothing else in this crate, so that it can
//! be fuzzed alone.

use std::num::IntErrorKind;
use std::time::Duration;

use ttt_core::{Move, Rules};

const MAX_STONES: usize = Rules::MAX_SIDE * Rules::MAX_SIDE;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Start { width: usize, height: usize },
    Restart,
    Begin,
    Turn(Move),
    Board(Vec<(Move, Owner)>),
    Takeback(Move),
    Info(Setting),
    About,
    Stop,
    End,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Owner {
    Brain,
    Opponent,
}

/// `None` stands for the protocol's 0, "no limit".
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setting {
    TurnTime(Duration),
    MatchTime(Option<Duration>),
    TimeLeft(Duration),
    Memory(Option<usize>),
    Nodes(Option<u64>),
    Threads(usize),
    Rule(u64),
    Seed(u64),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Malformed {
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("expected a whole number of 0 or more after the INFO key")]
    InfoValue,
    #[error("continuous games are not supported")]
    DeadCell,
    #[error("more than {MAX_STONES} stones")]
    TooManyStones,
    #[error("the line is too long")]
    LineTooLong,
}

pub(crate) type Parsed = Result<Command, Malformed>;

/// Remembers the list of stones that is being sent, if one is.
#[derive(Debug, Default)]
pub(crate) enum Parser {
    #[default]
    BetweenCommands,
    /// A fault is held until `DONE`, so that one request gets one reply.
    InBoard(Result<Vec<(Move, Owner)>, Malformed>),
    /// The list belongs to a command that was answered with `UNKNOWN`.
    InUnknownList,
}

impl Parser {
    /// The command that this line completes, if any.
    pub(crate) fn read(&mut self, line: &str) -> Option<Parsed> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = first_word(line);
        let command = match word.as_str() {
            "" => return None,
            // These two may come at any time, so they leave a list open.
            "INFO" => return setting(rest).transpose().map(|setting| setting.map(Command::Info)),
            "YXSTOP" => return Some(Ok(Command::Stop)),
            "DONE" => return self.close_list(),
            "BOARD" => {
                let stones = alone(Vec::new(), rest);
                *self = Self::InBoard(stones);
                return None;
            }
            "SWAP2BOARD" | "YXBOARD" => {
                *self = Self::InUnknownList;
                return Some(Ok(Command::Unknown));
            }
            "START" => numbers(rest, "START n").map(|[n]| Command::Start { width: n, height: n }),
            "RECTSTART" => numbers(rest, "RECTSTART w,h")
                .map(|[width, height]| Command::Start { width, height }),
            "TURN" => numbers(rest, "TURN x,y").map(|[x, y]| Command::Turn(Move::new(x, y))),
            "TAKEBACK" => {
                numbers(rest, "TAKEBACK x,y").map(|[x, y]| Command::Takeback(Move::new(x, y)))
            }
            "RESTART" => alone(Command::Restart, rest),
            "BEGIN" => alone(Command::Begin, rest),
            "ABOUT" => Ok(Command::About),
            "END" => Ok(Command::End),
            _ if matches!(self, Self::BetweenCommands) => Ok(Command::Unknown),
            _ => return self.extend_list(stone(line)),
        };
        *self = Self::BetweenCommands;
        Some(command)
    }

    /// The answer to a line that was too long to keep.
    pub(crate) fn skip_long_line(&mut self) -> Option<Parsed> {
        self.extend_list(Err(Malformed::LineTooLong))
    }

    fn extend_list(&mut self, stone: Result<(Move, Owner), Malformed>) -> Option<Parsed> {
        match (&mut *self, stone) {
            (Self::BetweenCommands, Err(fault)) => return Some(Err(fault)),
            (Self::InBoard(Ok(stones)), Ok(stone)) if stones.len() < MAX_STONES => {
                stones.push(stone);
            }
            (Self::InBoard(Ok(_)), stone) => {
                *self = Self::InBoard(stone.and(Err(Malformed::TooManyStones)));
            }
            _ => {}
        }
        None
    }

    fn close_list(&mut self) -> Option<Parsed> {
        match std::mem::take(self) {
            Self::BetweenCommands => Some(Err(Malformed::Expected("BOARD before DONE"))),
            Self::InBoard(stones) => Some(stones.map(Command::Board)),
            Self::InUnknownList => None,
        }
    }
}

/// The first word in upper case, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_uppercase(), rest.trim_start())
}

fn alone<T>(parsed: T, rest: &str) -> Result<T, Malformed> {
    rest.is_empty().then_some(parsed).ok_or(Malformed::Expected("nothing after the command"))
}

fn numbers<const N: usize>(text: &str, form: &'static str) -> Result<[usize; N], Malformed> {
    let numbers: Option<Vec<_>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or(Malformed::Expected(form))
}

fn stone(line: &str) -> Result<(Move, Owner), Malformed> {
    const FORM: &str = "x,y,1 or x,y,2 on each line between BOARD and DONE";
    match numbers(line, FORM)? {
        [x, y, 1] => Ok((Move::new(x, y), Owner::Brain)),
        [x, y, 2] => Ok((Move::new(x, y), Owner::Opponent)),
        [_, _, 3] => Err(Malformed::DeadCell),
        _ => Err(Malformed::Expected(FORM)),
    }
}

/// `None` for a key that this engine has no use for.
fn setting(text: &str) -> Result<Option<Setting>, Malformed> {
    let (key, value) = first_word(text);
    let number = whole_number(value);
    let limit = number.clone().map(|number| (number > 0).then_some(number));
    let size = |number| usize::try_from(number).unwrap_or(usize::MAX);
    Ok(Some(match key.as_str() {
        "" => return Err(Malformed::Expected("INFO key value")),
        "TIMEOUT_TURN" => Setting::TurnTime(Duration::from_millis(number?)),
        "TIMEOUT_MATCH" => Setting::MatchTime(limit?.map(Duration::from_millis)),
        "TIME_LEFT" => Setting::TimeLeft(Duration::from_millis(match value.strip_prefix('-') {
            Some(overdrawn) => whole_number(overdrawn).map(|_| 0)?,
            None => number?,
        })),
        "MAX_MEMORY" => Setting::Memory(limit?.map(size)),
        "MAX_NODE" => Setting::Nodes(limit?),
        "THREAD_NUM" => Setting::Threads(size(number?)),
        "RULE" => Setting::Rule(number?),
        "SEED" => Setting::Seed(number?),
        _ => return Ok(None),
    }))
}

fn whole_number(text: &str) -> Result<u64, Malformed> {
    match text.parse() {
        Ok(number) => Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u64::MAX),
        Err(_) => Err(Malformed::InfoValue),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const LINE: &str = "(START|RECTSTART|TURN|BOARD|DONE|SWAP2BOARD|INFO (time_left|rule))? ?\
                        (-?[0-9]{1,22},?){0,4}|\\PC{0,20}";

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_board_is_understood_after_any_lines(lines in prop::collection::vec(LINE, 0..12)) {
            let mut parser = Parser::default();
            for line in lines {
                parser.read(&line);
            }
            let parsed = ["board", " 3, 4,2 ", "Done"].map(|line| parser.read(line));
            let board = Command::Board(vec![(Move::new(3, 4), Owner::Opponent)]);
            prop_assert_eq!(parsed, [None, None, Some(Ok(board))]);
        }
    }
}
