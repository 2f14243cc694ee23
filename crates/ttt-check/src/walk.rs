//! The rules of inference. Each step is played out on the position that leads to it.
//!
//! All rests on one fact of freestyle: an extra mark never hurts its owner.

use std::collections::HashMap;

use crate::Error;
use crate::board::Board;
use crate::memory::{LACKING, Memo, is_to_be_had};
use crate::position::{FOE, Goal, HERO, NO_LIMIT, Position, Zone};
use crate::steps::{Kind, LIKE, PASS, Steps};

/// These bound the stack and the time. Passing one can only refuse a certificate.
pub(crate) const MOST_DEPTH: usize = 500;
const VISITS_PER_ARGUMENT: usize = 500;
/// A step that takes fewer is sooner checked again than remembered.
const VISITS_WORTH_REMEMBERING: usize = 24;

/// What lasts through the check of a whole certificate.
pub(crate) struct Walk<'a> {
    pub(crate) board: &'a Board,
    /// Version 2 leaves the plainest steps unwritten, and has coarser zones.
    is_terse: bool,
    /// The zones of the lemmas, by their positions' keys.
    lemmas: HashMap<Vec<u8>, Zone>,
    pub(crate) bytes_left: usize,
    visits_left: usize,
}

/// The check of one step, and of those that it rests on.
struct Descent<'a, 'w> {
    walk: &'w mut Walk<'a>,
    steps: &'w Steps,
    memo: Memo,
    /// For each step, whether the memo has been given it.
    is_remembered: Vec<bool>,
}

/// What is wrong with the step in hand, or the fault in one that it rests on.
enum Fault {
    Here(&'static str),
    Below(Box<Error>),
}

impl From<&'static str> for Fault {
    fn from(cause: &'static str) -> Self {
        Self::Here(cause)
    }
}

type Checked = Result<Zone, Fault>;

impl<'a> Walk<'a> {
    pub(crate) fn new(board: &'a Board, is_terse: bool, bytes_left: usize) -> Self {
        let visits_left = VISITS_PER_ARGUMENT * MOST_DEPTH;
        Self { board, is_terse, lemmas: HashMap::new(), bytes_left, visits_left }
    }

    /// Checks that the hero reaches its goal by this step.
    pub(crate) fn prove(
        &mut self,
        steps: &Steps,
        start: Position,
        step: u32,
    ) -> Result<Zone, Error> {
        self.visits_left += VISITS_PER_ARGUMENT * steps.argument_count();
        let entry_bytes = start.key().len() + 4 + self.free_zone().0.len();
        let bytes = self.bytes_left.saturating_sub(steps.bytes() + steps.next() as usize);
        let memo = Memo::new(4 * steps.shared_count(), entry_bytes, bytes);
        let is_remembered = vec![false; steps.next() as usize];
        let checked = match start.least_lack(FOE) {
            0 => Err("the foe has a line already".into()),
            _ => Descent { walk: self, steps, memo, is_remembered }.visit(start, step, 0),
        };
        checked.map_err(|fault| match fault {
            Fault::Here(cause) => steps.fault(0, cause),
            Fault::Below(error) => *error,
        })
    }

    /// As [`Walk::prove`], and later steps may then rest on the position.
    pub(crate) fn prove_lemma(
        &mut self,
        steps: &Steps,
        start: Position,
        step: u32,
    ) -> Result<(), Error> {
        let key = start.key();
        let zone = self.prove(steps, start, step)?;
        let bytes = key.len() + zone.0.len() + 160;
        if bytes > self.bytes_left || self.lemmas.try_reserve(1).is_err() || !is_to_be_had(bytes) {
            return Err(steps.fault(0, LACKING));
        }
        if self.lemmas.insert(key, zone).is_none() {
            self.bytes_left -= bytes;
        }
        Ok(())
    }

    fn free_zone(&self) -> Zone {
        Zone(vec![NO_LIMIT; self.board.marks.len() + self.board.lines.len()])
    }

    /// Narrows a zone so that each open line of the foe's stays so many marks short.
    fn keep_short(&self, zone: &mut Zone, position: &Position, marks: u8) {
        let most = if self.is_terse { 3 } else { NO_LIMIT };
        for (spare, &lacks) in zone.0[self.board.marks.len()..].iter_mut().zip(position.lacks(FOE))
        {
            let allowed =
                if lacks == NO_LIMIT { NO_LIMIT } else { most.min(lacks.wrapping_sub(marks)) };
            *spare = allowed.min(*spare);
        }
    }
}

impl Descent<'_, '_> {
    fn visit(&mut self, position: Position, step: u32, depth: usize) -> Checked {
        let visits_left = self.walk.visits_left.checked_sub(1);
        self.walk.visits_left =
            visits_left.ok_or("it takes far more work than its size warrants")?;
        if depth > MOST_DEPTH {
            return Err("the steps are nested too deeply".into());
        }
        let (kind, arguments, is_shared) = self.steps.get(step);
        let depth = depth + 1;
        if kind == Kind::Done || self.walk.is_terse {
            let hero_lacks = position.least_lack(HERO);
            if hero_lacks == 0
                || position.goal == Goal::Hold && position.least_lack(FOE) == NO_LIMIT
            {
                // The foe must not have been first.
                let mut zone = self.walk.free_zone();
                self.walk.keep_short(&mut zone, &position, 1);
                return Ok(zone);
            } else if self.walk.is_terse
                && hero_lacks == 1
                && position.mover == FOE
                && kind != Kind::Lemma
            {
                return self.force(position, step, depth);
            }
        }
        let checked = match (kind, arguments) {
            (Kind::Play, &[cell, next]) => self.play(position, cell, next, depth),
            (Kind::Meet, _) if is_shared => self.recall_or_meet(&position, step, arguments, depth),
            (Kind::Meet, _) => self.meet(&position, arguments, depth),
            (Kind::Pair, &[ref cells @ .., next]) => self.pair(position, cells, next, depth),
            (Kind::Split, &[ref game @ .., next]) => self.split(position, game, next, depth),
            (Kind::Mirror, &[image, next]) => self.mirror(&position, image, next, depth),
            (Kind::Block, &[next]) => {
                let mut position = position;
                position.lacks_mut(HERO).fill(NO_LIMIT);
                self.visit(position, next, depth)
            }
            (Kind::Potential, _) => self.potential(&position),
            (Kind::Lemma, _) => (self.walk.lemmas.get(&position.key()).cloned())
                .ok_or("no lemma is about the position that it comes to".into()),
            _ => Err("it ends where the game is not decided".into()),
        };
        checked.map_err(|fault| match fault {
            Fault::Here(cause) if self.steps.is_written(step) => {
                Fault::Below(self.steps.fault(step, cause).into())
            }
            fault => fault,
        })
    }

    /// The hero has a threat. Unless the foe has one too, it must block, and it cannot block two.
    fn force(&mut self, position: Position, step: u32, depth: usize) -> Checked {
        if position.least_lack(FOE) == 1 {
            return Err("the foe completes a line".into());
        }
        let cells = position.gaps_of_lines_lacking(1);
        let mut zone = match cells.iter().all(|&cell| cell == cells[0]) {
            true => self.visit(position.clone().after(cells[0] as u32)?, step, depth)?,
            false => self.walk.free_zone(),
        };
        self.walk.keep_short(&mut zone, &position, 2);
        cells.iter().for_each(|&cell| zone.0[cell] = 0);
        Ok(zone)
    }

    fn play(&mut self, position: Position, cell: u32, next: u32, depth: usize) -> Checked {
        if position.mover != HERO {
            return Err("it is the foe's turn".into());
        }
        let mut zone = self.visit(position.after(cell)?, next, depth)?;
        if cell != PASS {
            zone.0[cell as usize] = 0;
        }
        Ok(zone)
    }

    fn recall_or_meet(
        &mut self,
        position: &Position,
        step: u32,
        cases: &[u32],
        depth: usize,
    ) -> Checked {
        let key = || [&step.to_le_bytes(), &position.key()[..]].concat();
        if let Some(zone) =
            self.is_remembered[step as usize].then(|| self.memo.get(&key())).flatten()
        {
            return Ok(zone);
        }
        let visits_before = self.walk.visits_left;
        let zone = self.meet(position, cases, depth)?;
        let work = visits_before - self.walk.visits_left;
        if work >= VISITS_WORTH_REMEMBERING && cases.iter().step_by(2).any(|&cell| cell != PASS) {
            self.memo.put(&key(), &zone, work);
            self.is_remembered[step as usize] = true;
        }
        Ok(zone)
    }

    fn meet(&mut self, position: &Position, cases: &[u32], depth: usize) -> Checked {
        if position.mover != FOE {
            return Err("it is the hero's turn".into());
        }
        let forks = if self.walk.is_terse { position.forks() } else { Vec::new() };
        if forks.is_empty() && cases.get(1).is_none_or(|&next| next >= LIKE) {
            return Err("its first case must be a move or a pass".into());
        }
        let (board, mut zone) = (position.board, self.walk.free_zone());
        let mut left = Vec::from_iter((0..board.marks.len()).filter(|&it| position.is_empty(it)));
        for fork in forks {
            let answer = self.play(position.clone().after(PASS)?, fork as u32, 0, depth)?;
            strike(board, &answer, &mut left, &mut zone);
        }
        for case in cases.chunks_exact(2) {
            let (cell, next) = (case[0], case[1]);
            if next >= LIKE {
                liken(position, cell, (next - LIKE) as usize, &left)?;
            }
            left.retain(|&it| it != cell as usize);
            if next >= LIKE {
                zone.0[(next - LIKE) as usize] = 0;
            } else {
                let answer = self.visit(position.clone().after(cell)?, next, depth)?;
                strike(board, &answer, &mut left, &mut zone);
            }
        }
        match left.iter().all(|&cell| position.is_dead(cell)) {
            true => Ok(zone),
            false => Err("a move of the foe's is not met".into()),
        }
    }

    /// The hero answers either cell of a pair with the other, and so stops every line with both.
    /// For the rest, it plays as if the foe had the two of them.
    fn pair(&mut self, mut position: Position, cells: &[u32], next: u32, depth: usize) -> Checked {
        let board = position.board;
        for pair in cells.chunks_exact(2) {
            let (first, second) = (pair[0] as usize, pair[1] as usize);
            if first == second {
                return Err("a cell is taken for both of a pair".into());
            }
            position.is_free(first).and(position.is_free(second))?;
            for &line in &board.lines_through[first] {
                if position.lacks(FOE)[line] != NO_LIMIT && board.lines[line].contains(&second) {
                    position.lacks_mut(FOE)[line] = NO_LIMIT;
                }
            }
            position.mark(FOE, first).and_then(|()| position.mark(FOE, second))?;
        }
        let mut zone = self.visit(position, next, depth)?;
        cells.iter().for_each(|&cell| zone.0[cell as usize] = 0);
        Ok(zone)
    }

    /// As with a pair, but by a lemma's strategy. The `game` is some cells, and lines numbered on
    /// from the cells.
    fn split(&mut self, mut position: Position, game: &[u32], next: u32, depth: usize) -> Checked {
        let (board, count) = (position.board, position.board.marks.len());
        let mut has = vec![false; count + board.lines.len()];
        game.iter().for_each(|&member| has[member as usize] = true);
        let is_open = |side, line| side == FOE && has[count + line];
        let apart = Position::new(board, Goal::Hold, FOE, |cell| has[cell], is_open);
        if !self.walk.lemmas.contains_key(&apart.key()) {
            return Err("no lemma is about the game that it splits off".into());
        }
        let cells = || (0..count).filter(|&cell| has[cell]);
        cells().try_for_each(|cell| position.is_free(cell))?;
        for (lacks, _) in position.lacks_mut(FOE).iter_mut().zip(&has[count..]).filter(|it| *it.1) {
            *lacks = NO_LIMIT;
        }
        cells().try_for_each(|cell| position.mark(FOE, cell))?;
        let mut zone = self.visit(position, next, depth)?;
        cells().for_each(|cell| zone.0[cell] = 0);
        Ok(zone)
    }

    fn mirror(&mut self, position: &Position, image: u32, next: u32, depth: usize) -> Checked {
        let image @ (cells, lines) = &position.board.images[image as usize];
        let zone = self.visit(position.image(image), next, depth)?;
        let places = cells.iter().copied().chain(lines.iter().map(|line| cells.len() + line));
        Ok(Zone(places.map(|place| zone.0[place]).collect()))
    }

    /// Erdős and Selfridge: let a line weigh a half for each mark that it lacks. A hero who always
    /// takes the heaviest cell keeps the sum from doubling, and a complete line weighs 1.
    fn potential(&self, position: &Position) -> Checked {
        const WHOLE: u64 = 1 << 32;
        let lacks = position.lacks(FOE);
        let open = || (0..lacks.len()).filter(|&line| lacks[line] != NO_LIMIT);
        let counting = open().filter(|&line| position.counts(FOE, line));
        let sum: u64 = counting.map(|line| WHOLE >> lacks[line]).sum();
        if position.goal != Goal::Hold || 2 * sum >= WHOLE {
            return Err("the potential proves a hold, and only if it is under a half".into());
        }
        let mut zone = self.walk.free_zone();
        open().flat_map(|line| position.gaps(line)).for_each(|gap| zone.0[gap] = 0);
        Ok(zone)
    }
}

/// An answer also meets each move that its zone allows, which is no better than both together.
fn strike(board: &Board, answer: &Zone, left: &mut Vec<usize>, zone: &mut Zone) {
    let (cells, lines) = answer.0.split_at(board.marks.len());
    let mut is_spent = vec![false; answer.0.len()];
    let spent_lines = &mut is_spent[cells.len()..];
    left.retain(|&cell| {
        let through = &board.lines_through[cell];
        let is_struck = cells[cell] > 0 && through.iter().all(|&line| lines[line] > 0);
        if is_struck {
            through.iter().for_each(|&line| spent_lines[line] = true);
        }
        !is_struck
    });
    for ((own, &spare), is_spent) in zone.0.iter_mut().zip(&answer.0).zip(is_spent) {
        *own = (spare - u8::from(is_spent & (spare != NO_LIMIT))).min(*own);
    }
}

/// A move is no better than one that is met already, if that lies on all its lines.
fn liken(
    position: &Position,
    cell: u32,
    better: usize,
    left: &[usize],
) -> Result<(), &'static str> {
    let board = position.board;
    let lines = board.lines_through.get(cell as usize).ok_or("a pass is likened to a move")?;
    let misses_it = |&line: &usize| {
        !board.lines[line].contains(&better)
            && [HERO, FOE].iter().any(|&side| position.counts(side, line))
    };
    let is_met = position.is_empty(better) && !left.contains(&better) || position.is_dead(better);
    match is_met && !lines.iter().any(misses_it) {
        true => Ok(()),
        false => Err("a move is likened to one that is not met, or not on all its lines"),
    }
}
