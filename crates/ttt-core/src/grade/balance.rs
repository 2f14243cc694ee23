//! Solved positions with each value in turn.

use std::collections::VecDeque;

use super::solved::SolvedPosition;
use crate::Value;

/// A value is rare once it has come less often than one time in so many, with three to spare.
const RAREST: usize = 100;
/// Positions of one value that wait for their turn. Any more are dropped.
const MOST_WAITING: usize = 1000;

/// Without any values, it lets every position through.
#[derive(Clone, Debug, Default)]
pub(super) struct Balance {
    /// Whose turn it is comes first.
    turns: VecDeque<Queue>,
    solved: usize,
    pub(super) rare: Vec<Value>,
}

#[derive(Clone, Debug)]
struct Queue {
    value: Value,
    waiting: VecDeque<SolvedPosition>,
    found: usize,
}

impl Balance {
    pub(super) fn of(values: &[Value]) -> Self {
        let queue = |&value| Queue { value, waiting: VecDeque::new(), found: 0 };
        Self { turns: values.iter().map(queue).collect(), ..Self::default() }
    }

    /// Ends with `solve`, at the first value of which no position is left.
    pub(super) fn next(
        &mut self,
        mut solve: impl FnMut() -> Option<SolvedPosition>,
    ) -> Option<SolvedPosition> {
        while let Some(due) = self.turns.front_mut() {
            if let Some(position) = due.waiting.pop_front() {
                self.turns.rotate_left(1);
                return Some(position);
            }
            let (found, is_rare) = (due.found, self.solved > RAREST * (due.found + 3));
            if !is_rare && let Some(position) = solve() {
                self.add(position);
            } else if is_rare || found * RAREST < self.solved {
                self.rare.extend(self.turns.pop_front().map(|queue| queue.value));
            } else {
                return None;
            }
        }
        solve()
    }

    fn add(&mut self, position: SolvedPosition) {
        self.solved += 1;
        if let Some(queue) = self.turns.iter_mut().find(|it| it.value == position.value()) {
            queue.found += 1;
            queue.waiting.extend((queue.waiting.len() < MOST_WAITING).then_some(position));
        }
    }
}
