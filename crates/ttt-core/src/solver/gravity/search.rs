//! Null-window negamax under gravity.

use super::grid::{Grid, Word};
use super::ordering::{HAS_FAILED, HAS_SUCCEEDED, History};
use super::position::Position;
use crate::cpu;
use crate::solver::prover::Unanswered;
use crate::solver::score::Budget;
use crate::solver::table::Table;

/// Up to this many plies from the root, a symmetric position has only half of its moves searched.
const MIRRORED_PLIES: i32 = 8;
/// The priority of a move that needs no search, or has had it.
const DONE: i32 = i32::MIN;

/// What is known of a score: it is from `least` to `most`.
#[derive(Clone, Copy)]
struct Bounds {
    least: i32,
    most: i32,
}

impl Bounds {
    #[inline(always)]
    fn summary(self) -> u32 {
        u32::from_le_bytes([self.least as u8, self.most as u8, 0, 0])
    }

    #[inline(always)]
    fn from_summary(summary: u32) -> Self {
        let [least, most, ..] = summary.to_le_bytes().map(|byte| i32::from(byte as i8));
        Self { least, most }
    }
}

/// A move that has to be searched.
#[derive(Clone, Copy)]
struct Child<W, const L: usize> {
    position: Position<W, L>,
    cell: W,
    key: u64,
    bounds: Bounds,
    priority: i32,
}

pub(super) struct Search<'a, 'b, W, const L: usize> {
    grid: &'a Grid<W, L>,
    table: &'a Table,
    budget: &'a mut Budget<'b>,
    mirrored_from: i32,
    /// The moves of every node on the path.
    children: Vec<Child<W, L>>,
    history: &'a mut History,
}

impl<'a, 'b, W: Word, const L: usize> Search<'a, 'b, W, L> {
    /// A bound on the mover's score, on the same side of `goal` as the score is, and a move that
    /// reaches the bound if that reaches the goal.
    pub(super) fn run(
        (grid, table, budget): (&'a Grid<W, L>, &'a Table, &'a mut Budget<'b>),
        history: &'a mut History,
        root: &Position<W, L>,
        goal: i32,
    ) -> Result<(i32, W), Unanswered> {
        let wins = root.threats[0] & root.playable(grid);
        if wins.any() {
            return Ok((root.empty_count, wins));
        } else if !root.safe_moves(grid).any() {
            return Ok((1 - root.empty_count, W::NONE));
        }
        let mirrored_from = root.empty_count - MIRRORED_PLIES;
        let children = Vec::with_capacity(32);
        Self { grid, table, budget, mirrored_from, children, history }.search(root, goal)
    }

    fn search(&mut self, position: &Position<W, L>, goal: i32) -> Result<(i32, W), Unanswered> {
        cpu::accelerated(
            #[inline(always)]
            || {
                let start = self.children.len();
                let found = self.try_moves(position, goal);
                self.children.truncate(start);
                found
            },
        )
    }

    /// The mover has a safe move, and none that wins at once.
    #[inline(always)]
    fn try_moves(&mut self, position: &Position<W, L>, goal: i32) -> Result<(i32, W), Unanswered> {
        self.budget.count_node()?;
        let (grid, start) = (self.grid, self.children.len());
        let mut moves = position.safe_moves(grid);
        if position.empty_count >= self.mirrored_from && position.is_symmetric(grid) {
            moves = moves & grid.left_half;
        }

        // First what the board and the table say of each move, since any may save all the searches.
        let mut best = -position.empty_count;
        for cell in moves.cells() {
            let next = position.after(grid, cell);
            let replies = next.safe_moves(grid);
            let bounds = self.bounds_at_sight(&next, replies);
            if -bounds.most >= goal {
                return Ok((-bounds.most, cell));
            } else if -bounds.least < goal {
                best = best.max(-bounds.least);
                continue;
            }
            let key = next.key();
            self.table.prefetch(key);
            let priority = self.history.priority(grid, position, (cell, &next, replies));
            self.children.push(Child { position: next, cell, key, bounds, priority });
        }
        for child in &mut self.children[start..] {
            let Some(known) = self.table.get(child.key, &mut [], &mut []) else { continue };
            child.bounds = Bounds::from_summary(known);
            if -child.bounds.most >= goal {
                return Ok((-child.bounds.most, child.cell));
            } else if -child.bounds.least < goal {
                (best, child.priority) = (best.max(-child.bounds.least), DONE);
            } else {
                let is_bounded = child.bounds.most < child.position.empty_count - 2;
                child.priority += if is_bounded { HAS_SUCCEEDED } else { HAS_FAILED };
            }
        }

        let mut tried = W::NONE;
        while let Some(child) = self.children[start..].iter_mut().max_by_key(|it| it.priority)
            && child.priority != DONE
        {
            child.priority = DONE;
            let (Child { position: next, cell, key, mut bounds, .. }, nodes) =
                (*child, self.budget.nodes());
            let score = -self.search(&next, 1 - goal)?.0;
            *if score >= goal { &mut bounds.most } else { &mut bounds.least } = -score;
            self.table.put(key, bounds.summary(), self.budget.nodes() - nodes, &[], &[]);
            if score >= goal {
                self.history.remember(position.empty_count, cell, tried);
                return Ok((score, cell));
            }
            tried = tried | cell;
            best = best.max(score);
        }
        Ok((best, W::NONE))
    }

    /// For a position whose mover cannot win at once, and has these safe moves.
    #[inline(always)]
    fn bounds_at_sight(&self, position: &Position<W, L>, moves: W) -> Bounds {
        let empty = position.empty_count;
        if !moves.any() {
            let score = (1 - empty).min(0);
            return Bounds { least: score, most: score };
        }
        let least = if position.open[1].is_empty() { 0 } else { (3 - empty).min(0) };
        let most = if position.open[0].is_empty() { 0 } else { (empty - 2).max(0) };
        let is_quiet = !(position.threats[1] & moves).any();
        let ceiling = if is_quiet { position.ceiling(self.grid) } else { None };
        Bounds { least, most: ceiling.unwrap_or(most) }
    }
}
