//! The lemmas of version 2. Each is checked as it is read, and only its zone is kept.

use std::io::{BufRead, ErrorKind};

use crate::board::Board;
use crate::position::{Goal, Position};
use crate::steps::{Kind, LIKE, PASS, Steps};
use crate::text::Lines;
use crate::walk::{MOST_DEPTH, Walk};
use crate::{Conclusion, Error, Value, on_a_deep_stack};

const BUILT_IN: [Kind; 3] = [Kind::Done, Kind::Lemma, Kind::Potential];
const LEMMA: u32 = 1;
/// The numbers from here on stand for the hero's moves, and those after them for earlier steps.
const RULES: u32 = 15;
/// A byte below this is the last of its number.
const LAST_BYTES: u32 = 240;

type Read<T> = Result<T, String>;

struct Reader<'a, R> {
    bytes: R,
    board: &'a Board,
    steps: Steps,
    most_bytes: usize,
    /// The cells of the lemma's last pairing.
    pairing: Vec<u32>,
}

/// A step of which some arguments have been read.
struct Unfinished {
    kind: Kind,
    arguments: Vec<u32>,
    cases_left: u32,
}

/// Reads the rest of the file. The conclusion that it gives rests on the lemmas, and is still to be checked.
pub(crate) fn check_lemmas(
    mut lines: Lines<impl BufRead>,
    walk: &mut Walk,
) -> Result<(Steps, Conclusion), Error> {
    let (most, least) = lines.values()?;
    let (board, steps) = (walk.board, Steps::new(&BUILT_IN, Some(0)));
    let mut reader =
        Reader { bytes: lines.rest(), board, steps, most_bytes: 0, pairing: Vec::new() };
    loop {
        reader.steps = Steps::new(&BUILT_IN, Some(reader.steps.count()));
        (reader.most_bytes, reader.pairing) = (walk.bytes_left, Vec::new());
        let start = reader.position().map_err(|cause| reader.steps.fault(0, &cause))?;
        let Some(start) = start else { break };
        let step = reader.step().map_err(|it| reader.steps.fault(reader.steps.next(), &it))?;
        on_a_deep_stack(&mut || walk.prove_lemma(&reader.steps, start.clone(), step))?;
    }
    if !reader.bytes.fill_buf().is_ok_and(|rest| rest.is_empty()) {
        return Err(reader.steps.fault(0, "something follows the end"));
    }
    let is_stolen = most == Value::Draw && board.is_empty();
    let mover = (!is_stolen).then_some(LEMMA);
    Ok((reader.steps, Conclusion { most, least, mover, other: LEMMA }))
}

impl<'a, R: BufRead> Reader<'a, R> {
    fn fill(&mut self, bytes: &mut [u8]) -> Read<()> {
        self.bytes.read_exact(bytes).map_err(|cause| match cause.kind() {
            ErrorKind::UnexpectedEof => "the file ends too soon".to_owned(),
            _ => cause.to_string(),
        })
    }

    /// So many bits, from the lowest of each byte up.
    fn bits(&mut self, count: usize) -> Read<impl Fn(usize) -> bool + use<R>> {
        let mut bytes = vec![0; count.div_ceil(8)];
        self.fill(&mut bytes)?;
        Ok(move |place: usize| bytes[place / 8] >> (place % 8) & 1 == 1)
    }

    fn number(&mut self, bound: usize) -> Read<u32> {
        let (mut number, mut byte) = (0_u64, [0]);
        while number < bound as u64 {
            self.fill(&mut byte)?;
            match u32::from(byte[0]).checked_sub(LAST_BYTES) {
                Some(digit) => number = 16 * number + u64::from(digit) + 1,
                None => {
                    number = u64::from(LAST_BYTES) * number + u64::from(byte[0]);
                    if number < bound as u64 {
                        return Ok(number as u32);
                    }
                }
            }
        }
        Err("a number is too large for its place".to_owned())
    }

    /// That of the next lemma, if there is one.
    fn position(&mut self) -> Read<Option<Position<'a>>> {
        let Some(kind) = self.number(5)?.checked_sub(1) else { return Ok(None) };
        let (cells, lines) = (self.board.marks.len(), self.board.lines.len());
        let (bits, goal) =
            (self.bits(cells + 2 * lines)?, [Goal::Win, Goal::Hold][kind as usize / 2]);
        let is_open = |side: usize, line: usize| bits(cells + side * lines + line);
        Ok(Some(Position::new(self.board, goal, kind as usize % 2, &bits, is_open)))
    }

    fn pairs(&mut self, cells: &mut Vec<u32>) -> Read<()> {
        let bound = self.board.marks.len();
        for _ in 0..2 * self.number((bound - cells.len()) / 2 + 1)? {
            cells.push(self.number(bound)?);
        }
        Ok(())
    }

    /// A step, with all those that are written within it.
    fn step(&mut self) -> Read<u32> {
        let mut path = Vec::<Unfinished>::new();
        loop {
            let mut whole = match self.begin()? {
                Ok(step) => Some(step),
                Err(_) if path.len() > MOST_DEPTH => Err("the steps are nested too deeply")?,
                Err(unfinished) => {
                    path.push(unfinished);
                    None
                }
            };
            while let Some(last) = path.last_mut() {
                let is_waiting = whole.is_none() && last.kind != Kind::Meet;
                last.arguments.extend(whole.and_then(|step| self.steps.refer_to(step)));
                if is_waiting || self.begin_case(last)? {
                    break;
                }
                whole = Some(self.steps.add(last.kind, &last.arguments, self.most_bytes)?);
                path.pop();
            }
            if let (Some(step), true) = (whole, path.is_empty()) {
                return Ok(step);
            }
        }
    }

    /// Reads a step as far as the first one within it.
    fn begin(&mut self) -> Read<Result<u32, Unfinished>> {
        let (cells, written) =
            (self.board.marks.len(), self.steps.next() as usize - BUILT_IN.len());
        let begun = |kind, arguments| Ok(Err(Unfinished { kind, arguments, cases_left: 0 }));
        match self.number(RULES as usize + cells + written)? {
            built_in @ 0..3 => Ok(Ok(built_in)),
            3 => begun(Kind::Play, vec![PASS]),
            number @ (4 | 10..RULES) => {
                let cases_left = if number == 4 { self.number(2 * cells + 1)? } else { number - 9 };
                Ok(Err(Unfinished { kind: Kind::Meet, arguments: Vec::new(), cases_left }))
            }
            5 => {
                let mut cells = Vec::new();
                self.pairs(&mut cells).and_then(|()| begun(Kind::Pair, cells))
            }
            6 => {
                let is_kept = self.bits(self.pairing.len() / 2)?;
                let old = self.pairing.iter().enumerate().filter(|it| is_kept(it.0 / 2));
                let mut cells = Vec::from_iter(old.map(|it| *it.1));
                self.pairs(&mut cells)?;
                self.pairing.clone_from(&cells);
                cells.push(0);
                Ok(Ok(self.steps.add(Kind::Pair, &cells, self.most_bytes)?))
            }
            7 => begun(Kind::Mirror, vec![self.number(self.board.images.len())?]),
            8 => begun(Kind::Block, Vec::new()),
            9 => {
                let bound = cells + self.board.lines.len();
                let members = (0..self.number(bound + 1)?).map(|_| self.number(bound));
                begun(Kind::Split, members.collect::<Read<_>>()?)
            }
            number => match (number - RULES).checked_sub(cells as u32) {
                Some(distance) => Ok(Ok(self.steps.next() - 1 - distance)),
                None => begun(Kind::Play, vec![number - RULES]),
            },
        }
    }

    /// Reads cases up to the next that has a step. False if there is none.
    fn begin_case(&mut self, meet: &mut Unfinished) -> Read<bool> {
        let cells = self.board.marks.len();
        while meet.cases_left > 0 {
            meet.cases_left -= 1;
            match self.number(cells + 2)? {
                1 => meet.arguments.extend([self.number(cells)?, LIKE + self.number(cells)?]),
                number => {
                    meet.arguments.push(number.checked_sub(2).unwrap_or(PASS));
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
