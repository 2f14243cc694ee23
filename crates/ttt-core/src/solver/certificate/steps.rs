//! The steps of a certificate as they are written, and the zones that a checker will find for them.
//! `docs/reference/certificates.md` defines both.

use std::collections::HashMap;
use std::io::{self, Write};

use crate::bits::Bits;
use crate::solver::freestyle::graph::{Graph, Mapping};

/// The step that ends a line of play. It is not written.
pub(super) const DONE: usize = 0;
const ANY_NUMBER: u8 = u8::MAX;
/// Past this, a step that comes again is written again.
const MOST_REMEMBERED_BYTES: usize = 64 << 20;

pub(in crate::solver) struct Steps<'a> {
    out: &'a mut dyn Write,
    count: usize,
    numbers: HashMap<String, usize>,
    remembered_bytes: usize,
}

impl<'a> Steps<'a> {
    pub(super) fn new(out: &'a mut dyn Write) -> Self {
        Self { out, count: 0, numbers: HashMap::new(), remembered_bytes: 0 }
    }

    pub(super) fn line(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    /// The number of a step, which is written unless it has been already.
    pub(super) fn add(&mut self, step: String) -> io::Result<usize> {
        if let Some(&number) = self.numbers.get(&step) {
            return Ok(number);
        }
        self.count += 1;
        writeln!(self.out, "{} {step}", self.count)?;
        self.remembered_bytes += step.len() + 64;
        if self.remembered_bytes > MOST_REMEMBERED_BYTES {
            (self.numbers, self.remembered_bytes) = Default::default();
        }
        self.numbers.insert(step, self.count);
        Ok(self.count)
    }
}

/// A step, and the extra marks that the foe could have for all it matters. Unlike the search's
/// zones this is just what a checker works out, or the two would disagree on the moves to meet.
#[derive(Clone)]
pub(super) struct Lemma<const C: usize> {
    pub(super) step: usize,
    pub(super) needed: Bits<C>,
    /// The marks that each line can take. It is empty if all can take any number.
    pub(super) spare: Vec<u8>,
}

impl<const C: usize> Lemma<C> {
    pub(super) fn needing(step: usize, needed: Bits<C>) -> Self {
        Self { step, needed, spare: Vec::new() }
    }

    /// The hero has a line, and the foe has these lines open.
    pub(super) fn of_line<const L: usize>(
        graph: &Graph<C, L>,
        empty: Bits<C>,
        open: Bits<L>,
    ) -> Self {
        let mut spare = vec![ANY_NUMBER; graph.line_cells.len()];
        for line in open {
            spare[line] = (graph.line_cells[line] & empty).len() as u8 - 1;
        }
        Self { step: DONE, needed: Bits::EMPTY, spare }
    }

    /// Strikes from `left` the moves that `answer` also meets, and narrows this zone to suit.
    pub(super) fn strike<const L: usize>(
        &mut self,
        graph: &Graph<C, L>,
        answer: &Self,
        left: &mut Bits<C>,
    ) {
        let mut kept = answer.needed;
        for (line, _) in answer.spare.iter().enumerate().filter(|(_, spare)| **spare == 0) {
            kept |= graph.line_cells[line];
        }
        let struck = *left - kept;
        *left &= kept;
        self.needed |= answer.needed;
        self.spare.resize(self.spare.len().max(answer.spare.len()), ANY_NUMBER);
        for ((own, &spare), cells) in
            self.spare.iter_mut().zip(&answer.spare).zip(&graph.line_cells)
        {
            *own = (*own).min(spare - u8::from(spare != ANY_NUMBER && cells.meets(struck)));
        }
    }

    pub(super) fn mapped(&self, step: usize, mapping: &Mapping) -> Self {
        let mut spare = self.spare.clone();
        self.spare
            .iter()
            .zip(&mapping.lines)
            .for_each(|(&from, &to)| spare[usize::from(to)] = from);
        Self { step, needed: self.needed.mapped(&mapping.cells), spare }
    }
}
