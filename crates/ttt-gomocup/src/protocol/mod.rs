//! The manager's lines, turned into commands. It uses nothing else in this crate, so that it can
//! be fuzzed alone.

mod command;
mod dialect;
mod info;
mod malformed;
mod verbs;

use ttt_core::{Move, Rules};

pub(crate) use self::command::{Command, Owner, Parsed, SoosorvStep, Swap2Step};
pub(crate) use self::dialect::Dialect;
pub(crate) use self::info::Setting;
pub(crate) use self::malformed::Malformed;

const MAX_STONES: usize = Rules::MAX_SIDE * Rules::MAX_SIDE;

#[derive(Debug, Default)]
pub(crate) struct Parser {
    awaited: Awaited,
    dialect: Dialect,
}

/// What the next line should be.
#[derive(Debug, Default)]
enum Awaited {
    #[default]
    Command,
    /// A fault is held until `DONE`, so that one request gets one reply.
    Stones(List, Result<Vec<(Move, Owner)>, Malformed>),
    /// The rest of a list that is of no use.
    Done,
    /// It is of no use, and may look like a command.
    FileName,
}

/// The commands that a list of stones follows.
#[derive(Clone, Copy, Debug)]
enum List {
    Board,
    SetBoard,
    Swap2,
    Soosorv(SoosorvStep),
    Block,
    Unblock,
}

impl Parser {
    /// Who has sent the lines so far.
    pub(crate) fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// The command that this line completes, if any.
    pub(crate) fn read(&mut self, line: &str) -> Option<Parsed> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = first_word(line);
        let parsed = match word.as_str() {
            "" => return None,
            _ if matches!(self.awaited, Awaited::FileName) => {
                self.awaited = Awaited::Command;
                return None;
            }
            // These two may come at any time, so they leave a list open.
            "INFO" => info::setting(rest).transpose().map(|setting| setting.map(Command::Info)),
            "YXSTOP" => Some(Ok(Command::Stop)),
            "DONE" => self.close_list(),
            _ => {
                let Some((parsed, awaited)) = verbs::read(&word, rest) else {
                    return self.read_data(line);
                };
                self.awaited = awaited;
                parsed
            }
        };
        self.dialect.notice(line);
        parsed
    }

    /// The answer to a line that was too long to keep.
    pub(crate) fn skip_long_line(&mut self) -> Option<Parsed> {
        self.extend_list(Err(Malformed::LineTooLong))
    }

    fn read_data(&mut self, line: &str) -> Option<Parsed> {
        match self.awaited {
            Awaited::Command => Some(Ok(Command::Unknown)),
            Awaited::Stones(List::Board | List::SetBoard, _) => self.extend_list(stone(line)),
            _ => {
                let cell = numbers(line, "x,y on each line before DONE");
                self.extend_list(cell.map(|[x, y]| (Move::new(x, y), Owner::Brain)))
            }
        }
    }

    fn extend_list(&mut self, stone: Result<(Move, Owner), Malformed>) -> Option<Parsed> {
        match (&mut self.awaited, stone) {
            (Awaited::Command, Err(fault)) => return Some(Err(fault)),
            (Awaited::FileName, _) => self.awaited = Awaited::Command,
            (Awaited::Stones(_, Ok(stones)), Ok(stone)) if stones.len() < MAX_STONES => {
                stones.push(stone);
            }
            (Awaited::Stones(_, stones @ Ok(_)), stone) => {
                *stones = stone.and(Err(Malformed::TooManyStones));
            }
            _ => {}
        }
        None
    }

    fn close_list(&mut self) -> Option<Parsed> {
        let cells = |stones: Vec<(Move, Owner)>| stones.into_iter().map(|stone| stone.0).collect();
        match std::mem::take(&mut self.awaited) {
            Awaited::Command => Some(Err(Malformed::Expected("BOARD before DONE"))),
            Awaited::Done | Awaited::FileName => None,
            Awaited::Stones(list, stones) => Some(stones.map(|stones| match list {
                List::Board => Command::Board(stones),
                List::SetBoard => Command::SetBoard(stones),
                List::Swap2 => Command::Swap2(cells(stones)),
                List::Soosorv(step) => Command::Soosorv(step, cells(stones)),
                List::Block => Command::Block(cells(stones)),
                List::Unblock => Command::Unblock(cells(stones)),
            })),
        }
    }
}

/// The first word in upper case, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_uppercase(), rest.trim_start())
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const LINE: &str = "(START|RECTSTART|TURN|BOARD|DONE|SWAP2BOARD|YXBOARD|YXBLOCK|\
                        YXQUERYDATABASEALL|INFO (time_left|rule))? ?(-?[0-9]{1,22},?){0,4}|\\PC{0,20}";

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
