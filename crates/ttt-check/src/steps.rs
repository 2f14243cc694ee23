//! Steps in memory: all those of a certificate of version 1, or those of one lemma of version 2.

use crate::Error;
use crate::memory::{LACKING, reserve};

/// In place of a cell.
pub(crate) const PASS: u32 = u32::MAX;
/// Added to a cell that stands in place of a step.
pub(crate) const LIKE: u32 = 1 << 31;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Done,
    Lemma,
    Potential,
    Play,
    Meet,
    Pair,
    Split,
    Mirror,
    Block,
}

pub(crate) struct Steps {
    /// Each step's kind, whether it is referred to never, once or more often, and where its
    /// arguments end.
    steps: Vec<(Kind, u8, u32)>,
    /// Cells and earlier steps, in the order in which they are written.
    arguments: Vec<u32>,
    /// How many of the steps are there without being written.
    built_in: usize,
    /// The steps of earlier lemmas. `None` where each step has a line of its own.
    earlier: Option<usize>,
}

impl Steps {
    pub(crate) fn new(built_in: &[Kind], earlier: Option<usize>) -> Self {
        let steps = built_in.iter().map(|&kind| (kind, 0, 0)).collect();
        Self { steps, arguments: Vec::new(), built_in: built_in.len(), earlier }
    }

    /// The number that the next step will have.
    pub(crate) fn next(&self) -> u32 {
        self.steps.len() as u32
    }

    pub(crate) fn add(
        &mut self,
        kind: Kind,
        arguments: &[u32],
        most_bytes: usize,
    ) -> Result<u32, &'static str> {
        let end = u32::try_from(self.arguments.len() + arguments.len()).or(Err(LACKING))?;
        let room = |steps: &Self| most_bytes.saturating_sub(steps.bytes());
        let for_arguments = room(self);
        reserve(&mut self.arguments, arguments.len(), for_arguments)?;
        let for_steps = if self.next() < LIKE { room(self) } else { Err(LACKING)? };
        reserve(&mut self.steps, 1, for_steps)?;
        self.arguments.extend(arguments);
        self.steps.push((kind, 0, end));
        Ok(self.next() - 1)
    }

    /// The step, if there is such a one.
    pub(crate) fn refer_to(&mut self, step: u32) -> Option<u32> {
        let (_, uses, _) = self.steps.get_mut(step as usize)?;
        *uses = 2.min(*uses + 1);
        Some(step)
    }

    /// Its kind, its arguments, and whether it is referred to more than once.
    pub(crate) fn get(&self, step: u32) -> (Kind, &[u32], bool) {
        let (_, _, start) = self.steps[step.saturating_sub(1) as usize];
        let (kind, uses, end) = self.steps[step as usize];
        (kind, &self.arguments[start as usize..end as usize], uses > 1)
    }

    pub(crate) fn shared_count(&self) -> usize {
        self.steps.iter().filter(|&&(kind, uses, _)| kind == Kind::Meet && uses > 1).count()
    }

    pub(crate) fn argument_count(&self) -> usize {
        self.arguments.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        8 * self.steps.capacity() + 4 * self.arguments.capacity()
    }

    /// The steps that have been written, those of earlier lemmas included.
    pub(crate) fn count(&self) -> usize {
        self.earlier.unwrap_or(0) + self.steps.len() - self.built_in
    }

    pub(crate) fn is_written(&self, step: u32) -> bool {
        step as usize >= self.built_in
    }

    /// A fault in a step or, for one that is built in, in the conclusion.
    pub(crate) fn fault(&self, step: u32, cause: &str) -> Error {
        let number = || self.earlier.unwrap_or(0) + step as usize + 1 - self.built_in;
        let step = self.is_written(step).then(number);
        let line = self.earlier.map_or(2 + step.unwrap_or(self.steps.len()), |_| 4);
        Error { line, step, cause: cause.to_owned() }
    }
}
