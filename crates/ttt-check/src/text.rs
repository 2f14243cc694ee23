//! The lines of a certificate: its heading, and in version 1 its steps too.

use std::io::{BufRead, Read};

use crate::board::Board;
use crate::steps::{Kind, LIKE, PASS, Steps};
use crate::{Conclusion, Error, Value};

const MOST_LINE_BYTES: u64 = 1 << 16;

pub(crate) struct Lines<R> {
    text: R,
    count: usize,
}

fn words(line: &str) -> Vec<&str> {
    line.split_ascii_whitespace().collect()
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(text: R) -> Self {
        Self { text, count: 0 }
    }

    pub(crate) fn rest(self) -> R {
        self.text
    }

    fn next(&mut self) -> Result<String, Error> {
        let mut line = String::new();
        self.count += 1;
        let read = self.text.by_ref().take(MOST_LINE_BYTES).read_line(&mut line);
        match read.map_err(|cause| self.fault(&cause.to_string()))? as u64 {
            0 => Err(self.fault("the file ends too soon")),
            MOST_LINE_BYTES => Err(self.fault("the line is longer than any in a certificate")),
            _ => Ok(line),
        }
    }

    fn fault(&self, cause: &str) -> Error {
        Error { line: self.count, step: None, cause: cause.to_owned() }
    }

    pub(crate) fn version(&mut self) -> Result<u8, Error> {
        match words(self.next().unwrap_or_default().trim_start_matches('\u{feff}'))[..] {
            ["ttt", "certificate", "1"] => Ok(1),
            ["ttt", "certificate", "2"] => Ok(2),
            _ => Err(self
                .fault("a certificate that this release reads begins \"ttt certificate 2\", or 1")),
        }
    }

    pub(crate) fn position(&mut self) -> Result<Board, Error> {
        let board = match words(&self.next()?)[..] {
            ["position", ref position @ ..] => Board::parse(position),
            _ => None,
        };
        board.ok_or_else(|| self.fault("this is not \"position ROWS SIDE K\""))
    }

    /// The best and the worst value that version 2 claims.
    pub(crate) fn values(&mut self) -> Result<(Value, Value), Error> {
        let line = self.next()?;
        if line.ends_with("\r\n") {
            return Err(
                self.fault("the file was copied as text, which changes it; copy it as it is")
            );
        }
        match words(&line)[..] {
            ["value", "win"] => Ok((Value::Win, Value::Win)),
            ["value", "win", "or", "draw"] => Ok((Value::Win, Value::Draw)),
            ["value", "draw"] => Ok((Value::Draw, Value::Draw)),
            ["value", "draw", "or", "loss"] => Ok((Value::Draw, Value::Loss)),
            ["value", "loss"] => Ok((Value::Loss, Value::Loss)),
            _ => Err(self.fault("this is not \"value\" and a value")),
        }
    }

    /// The rest of a file of version 1.
    pub(crate) fn steps(
        mut self,
        board: &Board,
        bytes: usize,
    ) -> Result<(Steps, Conclusion), Error> {
        let mut steps = Steps::new(&[Kind::Done], None);
        let conclusion = loop {
            let (line, step) = (self.next()?, steps.next());
            let mut earlier = |word| earlier(&mut steps, word);
            let claim =
                |value, mover, other| Conclusion { most: value, least: value, mover, other };
            let conclusion = match words(&line)[..] {
                ["win", step] => earlier(step).map(|it| claim(Value::Win, Some(it), 0)),
                ["loss", step] => earlier(step).map(|it| claim(Value::Loss, None, it)),
                ["draw", "steal", other] => earlier(other).map(|it| claim(Value::Draw, None, it)),
                ["draw", mover, other] => (earlier(mover).zip(earlier(other)))
                    .map(|(mover, other)| claim(Value::Draw, Some(mover), other)),
                [number, kind, ref words @ ..] if number.parse() == Ok(step) => {
                    let cause = "this is no rule with cells of the board and earlier steps";
                    let added = (parse(&mut steps, board, kind, words).ok_or(cause))
                        .and_then(|(kind, arguments)| steps.add(kind, &arguments, bytes));
                    added.map_err(|cause| steps.fault(step, cause))?;
                    continue;
                }
                _ => None,
            };
            let cause = format!("this is neither step {step} nor a conclusion");
            break conclusion.ok_or_else(|| self.fault(&cause))?;
        };
        if words(&self.next()?) != ["end"] || self.text.fill_buf().is_ok_and(|it| !it.is_empty()) {
            return Err(self.fault("the line \"end\", and nothing else, follows the conclusion"));
        }
        Ok((steps, conclusion))
    }
}

fn earlier(steps: &mut Steps, word: &str) -> Option<u32> {
    steps.refer_to(word.parse().ok()?)
}

fn parse(steps: &mut Steps, board: &Board, kind: &str, words: &[&str]) -> Option<(Kind, Vec<u32>)> {
    let count = words.len();
    let kind = match (kind, count) {
        ("play", 2) => Kind::Play,
        ("meet", 2..) if count.is_multiple_of(2) => Kind::Meet,
        ("pair", 3..) if count % 2 == 1 => Kind::Pair,
        ("mirror", 2) => Kind::Mirror,
        ("block", 1) => Kind::Block,
        ("potential", 0) => Kind::Potential,
        _ => return None,
    };
    let argument = |(place, &word): (usize, &&str)| {
        let cell = board.cell(word).map(|cell| cell as u32);
        match (kind, place % 2) {
            (Kind::Play | Kind::Meet, 0) => cell.or((word == "pass").then_some(PASS)),
            (Kind::Meet, _) => cell.map(|cell| cell + LIKE).or_else(|| earlier(steps, word)),
            _ if place + 1 == count => earlier(steps, word),
            (Kind::Mirror, _) => word.parse().ok().filter(|&it| (it as usize) < board.images.len()),
            _ => cell,
        }
    };
    Some((kind, words.iter().enumerate().map(argument).collect::<Option<_>>()?))
}
