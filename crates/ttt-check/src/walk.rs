//! The rules of inference. Each step is played out on the position that leads to it.
//!
//! The side whose strategy is shown is the hero, and the other the foe. All rests on one fact of
//! freestyle: an extra mark never hurts its owner.

use std::collections::HashMap;

use crate::Error;
use crate::board::Board;
use crate::read::{Certificate, Kind, LIKE, PASS};

const HERO: usize = 0;
const FOE: usize = 1;
/// For the marks that a line lacks: it can never be completed. For its spare marks: any number.
const NO_LIMIT: u8 = u8::MAX;

/// These bound the stack, the time and the memory. Passing one can only refuse a certificate.
const MOST_DEPTH: usize = 500;
const VISITS_PER_ARGUMENT: usize = 500;
const MOST_REMEMBERED_BYTES: usize = 1 << 31;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    /// The hero completes a line first.
    Win,
    /// The foe does not.
    Hold,
}

#[derive(Clone)]
struct Position {
    is_empty: Vec<bool>,
    /// For each side and line, the marks that it lacks.
    lacks: [Vec<u8>; 2],
    mover: usize,
}

/// The extra marks that the foe could be given with the proof still good: any on empty cells
/// that are not `needed`, as long as no line gets more than its `spare`.
#[derive(Clone)]
struct Zone {
    needed: Vec<bool>,
    spare: Vec<u8>,
}

impl Zone {
    /// It must also allow the one extra mark of each move that the proof is to answer.
    fn include(&mut self, other: &Self, has_used_one: &[bool]) {
        self.needed.iter_mut().zip(&other.needed).for_each(|(own, &other)| *own |= other);
        for ((own, &other), &used) in self.spare.iter_mut().zip(&other.spare).zip(has_used_one) {
            *own = (*own).min(other - u8::from(used && other != NO_LIMIT));
        }
    }
}

impl Position {
    fn open_lines(&self, side: usize) -> impl Iterator<Item = usize> {
        (0..self.lacks[side].len()).filter(move |&line| self.lacks[side][line] != NO_LIMIT)
    }

    fn gaps<'a>(&'a self, board: &'a Board, line: usize) -> impl Iterator<Item = usize> + Clone {
        board.lines[line].iter().copied().filter(|&cell| self.is_empty[cell])
    }

    fn mark(&mut self, board: &Board, side: usize, cell: usize) -> Result<(), &'static str> {
        if !std::mem::take(&mut self.is_empty[cell]) {
            return Err("a cell is taken");
        }
        for &line in &board.lines_through[cell] {
            self.lacks[1 - side][line] = NO_LIMIT;
            match &mut self.lacks[side][line] {
                &mut NO_LIMIT => {}
                1 if side == FOE => return Err("the foe completes a line"),
                lacks => *lacks -= 1,
            }
        }
        Ok(())
    }

    /// The position after the mover marks a cell, or passes.
    fn after(&self, board: &Board, cell: u32) -> Result<Self, &'static str> {
        let mut next = Self { mover: 1 - self.mover, ..self.clone() };
        if cell != PASS {
            next.mark(board, self.mover, cell as usize)?;
        }
        Ok(next)
    }

    /// Whether an open line counts. It does not if another of its side needs only cells that it
    /// needs, for that one is completed no later. Of two that need the same, the first counts.
    fn counts(&self, board: &Board, side: usize, line: usize) -> bool {
        let order = |line: usize| (self.lacks[side][line], line);
        let covers = |other: usize| {
            order(other) < order(line)
                && self.gaps(board, other).all(|gap| board.lines[line].contains(&gap))
        };
        let mut others = self.gaps(board, line).flat_map(|gap| &board.lines_through[gap]);
        self.lacks[side][line] != NO_LIMIT && !others.any(|&other| covers(other))
    }

    /// All that bears on the game: the turn, the open lines, and the empty cells on them.
    fn key(&self, board: &Board) -> Vec<u64> {
        let is_open = |line: usize| self.lacks.iter().any(|lacks| lacks[line] != NO_LIMIT);
        let is_live = |(&is_empty, lines): (&bool, &Vec<usize>)| {
            is_empty && lines.iter().any(|&line| is_open(line))
        };
        let cells = self.is_empty.iter().zip(&board.lines_through).map(is_live);
        let lines = self.lacks.iter().flatten().map(|&lacks| lacks != NO_LIMIT);
        let bits: Vec<bool> = cells.chain(lines).chain([self.mover == HERO]).collect();
        bits.chunks(64)
            .map(|word| word.iter().fold(0, |all, &bit| all << 1 | u64::from(bit)))
            .collect()
    }
}

/// A step, and the whole of a position's key: not a hash of it.
type Key = (usize, Vec<u64>);

/// Steps that have been found good, each with its zone and the visits that it took.
#[derive(Default)]
struct Memory {
    proven: HashMap<Key, (Zone, usize)>,
    most_work_forgotten: usize,
}

impl Memory {
    /// When it is full, it forgets what is soonest checked again.
    fn keep(&mut self, key: Key, zone: &Zone, work: usize, most_bytes: usize) {
        if work > self.most_work_forgotten {
            self.proven.insert(key, (zone.clone(), work));
        }
        let entry_bytes = 2 * (zone.needed.len() + zone.spare.len()) + 128;
        while self.proven.len() * entry_bytes > most_bytes {
            self.most_work_forgotten = 2 * self.most_work_forgotten + 1;
            self.proven.retain(|_, (_, work)| *work > self.most_work_forgotten);
        }
    }
}

pub(crate) struct Walk<'a> {
    certificate: &'a Certificate,
    board: &'a Board,
    goal: Goal,
    memory: Memory,
    visits_left: usize,
    /// Is told of each step that is visited.
    reach: &'a mut dyn FnMut(usize),
}

/// What is wrong with the step in hand, or the fault in one that it rests on.
enum Fault {
    Here(&'static str),
    Below(Error),
}

impl From<&'static str> for Fault {
    fn from(cause: &'static str) -> Self {
        Self::Here(cause)
    }
}

impl<'a> Walk<'a> {
    /// Checks that the mover, or else the other side, reaches its goal by this step.
    pub(crate) fn prove(
        certificate: &'a Certificate,
        goal: Goal,
        is_mover: bool,
        step: u32,
        reach: &'a mut dyn FnMut(usize),
    ) -> Result<(), Error> {
        let board = &certificate.board;
        let lacks = |is_movers: bool| -> Vec<u8> {
            let lacks = |cells: &Vec<usize>| match cells
                .iter()
                .any(|&cell| board.marks[cell] == Some(!is_movers))
            {
                true => NO_LIMIT,
                false => cells.iter().filter(|&&cell| board.marks[cell].is_none()).count() as u8,
            };
            board.lines.iter().map(lacks).collect()
        };
        let start = Position {
            is_empty: board.marks.iter().map(Option::is_none).collect(),
            lacks: [lacks(is_mover), lacks(!is_mover)],
            mover: if is_mover { HERO } else { FOE },
        };
        let visits_left = VISITS_PER_ARGUMENT * (certificate.arguments.len() + MOST_DEPTH);
        let mut walk =
            Self { certificate, board, goal, memory: Memory::default(), visits_left, reach };
        let result = match start.lacks[FOE].contains(&0) {
            true => Err("the foe has a line already".into()),
            false => walk.visit(&start, step, 0),
        };
        match result {
            Ok(_) => Ok(()),
            Err(Fault::Here(cause)) => Err(certificate.fault(0, cause)),
            Err(Fault::Below(error)) => Err(error),
        }
    }

    fn free_zone(&self) -> Zone {
        Zone {
            needed: vec![false; self.board.marks.len()],
            spare: vec![NO_LIMIT; self.board.lines.len()],
        }
    }

    fn visit(&mut self, position: &Position, step: u32, depth: usize) -> Result<Zone, Fault> {
        self.visits_left = self
            .visits_left
            .checked_sub(1)
            .ok_or("it takes far more work than its size warrants")?;
        if depth > MOST_DEPTH {
            return Err("the steps are nested too deeply".into());
        }
        let (step, depth) = (step as usize, depth + 1);
        (self.reach)(step);
        let (kind, arguments) = self.certificate.step(step);
        let is_shared = kind == Kind::Meet
            && self.certificate.uses[step] > 1
            && arguments.iter().step_by(2).any(|&cell| cell != PASS);
        let key = is_shared.then(|| (step, position.key(self.board)));
        if let Some((zone, _)) = key.as_ref().and_then(|key| self.memory.proven.get(key)) {
            return Ok(zone.clone());
        }
        let visits_before = self.visits_left;
        let zone = match (kind, arguments) {
            (Kind::Done, _) => return self.done(position),
            (Kind::Play, &[cell, next]) => self.play(position, cell, next, depth),
            (Kind::Meet, cases) => self.meet(position, cases, depth),
            (Kind::Pair, &[ref cells @ .., next]) => self.pair(position, cells, next, depth),
            (Kind::Mirror, &[image, next]) => self.mirror(position, image, next, depth),
            (Kind::Block, &[next]) => {
                let mut position = position.clone();
                position.lacks[HERO].fill(NO_LIMIT);
                self.visit(&position, next, depth)
            }
            _ => self.potential(position),
        };
        let zone = zone.map_err(|fault| match fault {
            Fault::Here(cause) => Fault::Below(self.certificate.fault(step, cause)),
            below => below,
        })?;
        if let Some(key) = key {
            self.memory.keep(key, &zone, visits_before - self.visits_left, MOST_REMEMBERED_BYTES);
        }
        Ok(zone)
    }

    fn done(&self, position: &Position) -> Result<Zone, Fault> {
        if self.goal == Goal::Hold && position.open_lines(FOE).next().is_none() {
            return Ok(self.free_zone());
        }
        if !position.lacks[HERO].contains(&0) {
            return Err("it ends where the game is not decided".into());
        }
        // The foe must not have been first.
        let spare = position.lacks[FOE].iter().map(|&lacks| lacks - u8::from(lacks != NO_LIMIT));
        Ok(Zone { spare: spare.collect(), ..self.free_zone() })
    }

    fn play(
        &mut self,
        position: &Position,
        cell: u32,
        next: u32,
        depth: usize,
    ) -> Result<Zone, Fault> {
        if position.mover != HERO {
            return Err("it is the foe's turn".into());
        }
        let mut zone = self.visit(&position.after(self.board, cell)?, next, depth)?;
        if cell != PASS {
            zone.needed[cell as usize] = true;
        }
        Ok(zone)
    }

    fn meet(&mut self, position: &Position, cases: &[u32], depth: usize) -> Result<Zone, Fault> {
        if position.mover != FOE {
            return Err("it is the hero's turn".into());
        }
        let (board, mut zone) = (self.board, self.free_zone());
        let mut is_left = position.is_empty.clone();
        for case in cases.chunks_exact(2) {
            let (cell, next) = (case[0], case[1]);
            if next >= LIKE {
                self.liken(position, cell, (next - LIKE) as usize, &is_left)?;
                (is_left[cell as usize], zone.needed[(next - LIKE) as usize]) = (false, true);
                continue;
            }
            let answer = self.visit(&position.after(board, cell)?, next, depth)?;
            if cell != PASS {
                is_left[cell as usize] = false;
            }
            // The same answer meets each move that its zone allows, which is no better than both.
            let mut has_used_one = vec![false; board.lines.len()];
            for (other, lines) in board.lines_through.iter().enumerate() {
                if is_left[other]
                    && !answer.needed[other]
                    && lines.iter().all(|&line| answer.spare[line] > 0)
                {
                    is_left[other] = false;
                    lines.iter().for_each(|&line| has_used_one[line] = true);
                }
            }
            zone.include(&answer, &has_used_one);
        }
        if is_left.contains(&true) {
            Err("a move of the foe's is not met".into())
        } else {
            Ok(zone)
        }
    }

    /// A move is no better than one that is met already, if that lies on all its lines.
    fn liken(
        &self,
        position: &Position,
        cell: u32,
        better: usize,
        is_left: &[bool],
    ) -> Result<(), &'static str> {
        let lines =
            self.board.lines_through.get(cell as usize).ok_or("a pass is likened to a move")?;
        let misses_it = |&line: &usize| {
            !self.board.lines[line].contains(&better)
                && [HERO, FOE].iter().any(|&side| position.counts(self.board, side, line))
        };
        match position.is_empty[better] && !is_left[better] && !lines.iter().any(misses_it) {
            true => Ok(()),
            false => Err("a move is likened to one that is not met, or not on all its lines"),
        }
    }

    /// The hero answers either cell of a pair with the other, and so stops every line with both.
    /// For the rest, it plays as if the foe had the two of them.
    fn pair(
        &mut self,
        position: &Position,
        cells: &[u32],
        next: u32,
        depth: usize,
    ) -> Result<Zone, Fault> {
        let (board, mut position) = (self.board, position.clone());
        for pair in cells.chunks_exact(2) {
            let (first, second) = (pair[0] as usize, pair[1] as usize);
            for &line in board.lines_through[first]
                .iter()
                .filter(|&&line| board.lines[line].contains(&second))
            {
                position.lacks[FOE][line] = NO_LIMIT;
            }
            position.mark(board, FOE, first).and_then(|()| position.mark(board, FOE, second))?;
        }
        let mut zone = self.visit(&position, next, depth)?;
        cells.iter().for_each(|&cell| zone.needed[cell as usize] = true);
        Ok(zone)
    }

    fn mirror(
        &mut self,
        position: &Position,
        image: u32,
        next: u32,
        depth: usize,
    ) -> Result<Zone, Fault> {
        let ((cells, lines), mut turned) = (&self.board.images[image as usize], position.clone());
        cells.iter().zip(&position.is_empty).for_each(|(&to, &from)| turned.is_empty[to] = from);
        for side in [HERO, FOE] {
            lines
                .iter()
                .zip(&position.lacks[side])
                .for_each(|(&to, &from)| turned.lacks[side][to] = from);
        }
        let zone = self.visit(&turned, next, depth)?;
        Ok(Zone {
            needed: cells.iter().map(|&cell| zone.needed[cell]).collect(),
            spare: lines.iter().map(|&line| zone.spare[line]).collect(),
        })
    }

    /// Erdős and Selfridge: let a line weigh a half for each mark that it lacks. A hero who always
    /// takes the heaviest cell keeps the sum from doubling, and a complete line weighs 1.
    fn potential(&self, position: &Position) -> Result<Zone, Fault> {
        const WHOLE: u64 = 1 << 32;
        let lines = position.open_lines(FOE).filter(|&line| position.counts(self.board, FOE, line));
        let sum: u64 = lines.map(|line| WHOLE >> position.lacks[FOE][line]).sum();
        if self.goal != Goal::Hold || 2 * sum >= WHOLE {
            return Err("the potential proves a hold, and only if it is under a half".into());
        }
        let mut zone = self.free_zone();
        let gaps = position.open_lines(FOE).flat_map(|line| position.gaps(self.board, line));
        gaps.for_each(|gap| zone.needed[gap] = true);
        Ok(zone)
    }
}

#[test]
fn a_full_memory_keeps_what_took_most_work() {
    let (mut memory, zone) = (Memory::default(), Zone { needed: Vec::new(), spare: Vec::new() });
    for work in [1, 50, 2, 3, 900, 2] {
        memory.keep((work, Vec::new()), &zone, work, 2 * 128);
    }
    let mut kept: Vec<usize> = memory.proven.keys().map(|key| key.0).collect();
    kept.sort_unstable();
    assert_eq!(kept, [50, 900]);
}
