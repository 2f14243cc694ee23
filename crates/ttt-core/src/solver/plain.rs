//! The plain search: negamax with a table, which knows only legal moves and outcomes.
//!
//! On a [`Board`] it serves every rule, and is the reference for each fast prover.

use std::marker::PhantomData;

use crate::game::Game;
use crate::solver::prover::{Prover, Unanswered};
use crate::solver::score::{Bound, Budget, ScoreProver, ScoreSearch};
use crate::solver::table::Table;
use crate::{Board, Move, Value, stack};

/// Makes every score positive, so that two of them fit a table's summary.
const OFFSET: i32 = 1 << (SCORE_BITS - 1);
const SCORE_BITS: u32 = 12;

pub(super) fn prover<'a, G: Game + 'a>(board: &'a Board, memory: usize) -> Box<dyn Prover + 'a> {
    ScoreProver::boxed(board, memory, Plain::<G>(PhantomData))
}

struct Plain<G>(PhantomData<G>);

impl<G: Game> ScoreSearch for Plain<G> {
    fn search(
        &mut self,
        board: &Board,
        goal: i32,
        table: &Table,
        budget: &mut Budget,
    ) -> Bound<Move> {
        let (game, stack_floor) = (G::of(board), stack::floor());
        let mut search = Search { game, table, budget, moves: Vec::new(), stack_floor };
        let (score, cell) = search.try_moves(board.empty_count() as i32, goal)?;
        Ok((score, cell.and_then(|cell| board.rules().cell_at(cell))))
    }
}

struct Search<'a, 'b, G> {
    game: G,
    table: &'a Table,
    budget: &'a mut Budget<'b>,
    /// The moves of every node on the path, each after the opponent's estimate.
    moves: Vec<(i32, usize)>,
    stack_floor: usize,
}

impl<G: Game> Search<'_, '_, G> {
    /// What is known of the mover's score without a search: the least and the most.
    #[inline(always)]
    fn bounds(&self, empty: i32) -> (i32, i32) {
        match self.game.result() {
            Some(Value::Win) => (empty + 1, empty + 1),
            Some(Value::Loss) => (-empty - 1, -empty - 1),
            Some(Value::Draw | Value::Unknown) => (0, 0),
            None => {
                let [own, other] = self.game.may_win().map(|may_win| empty * i32::from(may_win));
                (-other, own)
            }
        }
    }

    fn try_moves(&mut self, empty: i32, goal: i32) -> Bound<usize> {
        self.budget.count_node()?;
        if stack::here() < self.stack_floor {
            return Err(Unanswered::TooDeep);
        }
        let start = self.moves.len();
        self.game.moves(|cell| self.moves.push((0, cell)));
        let found = self.try_listed(start, empty, goal);
        self.moves.truncate(start);
        found
    }

    #[inline(always)]
    fn try_listed(&mut self, start: usize, empty: i32, goal: i32) -> Bound<usize> {
        // First the moves that need no search, since any may save all the others.
        let mut best = -empty;
        for index in (start..self.moves.len()).rev() {
            let cell = self.moves[index].1;
            let undo = self.game.play(cell);
            let (least, most) = self.bounds(empty - 1);
            self.moves[index].0 = self.game.estimate();
            self.game.undo(undo);
            if -most >= goal {
                return Ok((-most, Some(cell)));
            } else if -least < goal {
                best = best.max(-least);
                self.moves.swap_remove(index);
            }
        }
        self.moves[start..].sort_unstable();
        for index in start..self.moves.len() {
            let cell = self.moves[index].1;
            let undo = self.game.play(cell);
            let score = -self.look_up_or_search(empty - 1, 1 - goal)?;
            self.game.undo(undo);
            if score >= goal {
                return Ok((score, Some(cell)));
            }
            best = best.max(score);
        }
        Ok((best, None))
    }

    #[inline(always)]
    fn look_up_or_search(&mut self, empty: i32, goal: i32) -> Result<i32, Unanswered> {
        let (key, nodes_before) = (self.game.key(), self.budget.nodes());
        let unpack = |bits: u32| (bits % (1 << SCORE_BITS)) as i32 - OFFSET;
        let known = self.table.get(key, &mut [], &mut []);
        let (mut least, mut most) =
            known.map_or((-empty, empty), |it| (unpack(it), unpack(it >> SCORE_BITS)));
        if least >= goal || most < goal {
            return Ok(if least >= goal { least } else { most });
        }
        let (score, _) = self.try_moves(empty, goal)?;
        *if score >= goal { &mut least } else { &mut most } = score;
        let summary = (least + OFFSET) as u32 | ((most + OFFSET) as u32) << SCORE_BITS;
        self.table.put(key, summary, self.budget.nodes() - nodes_before, &[], &[]);
        Ok(score)
    }
}
