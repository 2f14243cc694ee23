//! Answers questions by a null-window search of scores.
//!
//! A win scores one more than the cells that it leaves empty, a loss as much below zero, and a draw
//! nothing. So a score says both who wins and when, whatever position the search began at.

use crate::solver::prover::{Allowance, Prover, Question, Resolution, Unanswered};
use crate::solver::table::Table;
use crate::{Board, Move};

const NODES_PER_CHECK: u64 = 256;

/// A bound on the mover's score, on the same side of the goal as the score is; and a move that
/// reaches the bound, if that reaches the goal and not every move does.
pub(super) type Bound<M> = Result<(i32, Option<M>), Unanswered>;

pub(super) trait ScoreSearch {
    /// Settles whether the mover's score is at least `goal`. The game is not over.
    fn search(
        &mut self,
        board: &Board,
        goal: i32,
        table: &Table,
        budget: &mut Budget,
    ) -> Bound<Move>;
}

/// Counts the nodes of one attempt.
pub(super) struct Budget<'a> {
    allowance: &'a Allowance<'a>,
    nodes: u64,
}

impl Budget<'_> {
    #[inline(always)]
    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline(always)]
    pub(super) fn count_node(&mut self) -> Result<(), Unanswered> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CHECK) { self.check() } else { Ok(()) }
    }

    #[cold]
    fn check(&self) -> Result<(), Unanswered> {
        let Allowance { meter, progress, share, nodes } = *self.allowance;
        meter.add_nodes(NODES_PER_CHECK);
        meter.report_if_due(progress);
        if self.nodes >= nodes || meter.has_spent(share) { Err(Unanswered::Spent) } else { Ok(()) }
    }
}

/// It works on one thread.
pub(super) struct ScoreProver<'a, S> {
    root: &'a Board,
    table: Table,
    search: S,
}

impl<'a, S: ScoreSearch + 'a> ScoreProver<'a, S> {
    pub(super) fn boxed(root: &'a Board, memory: usize, search: S) -> Box<dyn Prover + 'a> {
        Box::new(Self { root, table: Table::new(0, memory), search })
    }
}

impl<S: ScoreSearch> Prover for ScoreProver<'_, S> {
    fn expects_short_win(&self) -> bool {
        false
    }

    fn bounds_scores(&self) -> bool {
        true
    }

    fn ask(
        &mut self,
        question: &Question,
        allowance: &Allowance,
    ) -> Result<Resolution, Unanswered> {
        let Allowance { meter, share, .. } = *allowance;
        if !meter.has_spent(0.7 * share) {
            self.table.make_room(|| meter.has_spent(share));
        }
        let mut board = self.root.clone();
        question.after.iter().for_each(|&cell| _ = board.play(cell));
        let Question { attacker, moves, .. } = *question;
        let (empty, is_attacking) = (board.empty_count(), attacker == board.to_move());
        let own_turn = usize::from(board.finisher(attacker) == board.to_move());
        let plies = moves.map_or(empty, |moves| (moves.saturating_mul(2) - own_turn).min(empty));
        let needed = (empty + 1 - plies) as i32;

        let mut budget = Budget { allowance, nodes: 0 };
        let goal = if is_attacking { needed } else { 1 - needed };
        let found = self.search.search(&board, goal, &self.table, &mut budget);
        meter.add_nodes(budget.nodes % NODES_PER_CHECK);
        self.table.count_stores(budget.nodes);
        let (score, cell) = found?;

        let score = if is_attacking { score } else { -score };
        let (attacker_wins, plies) = (score >= needed, (empty as i32 + 1 - score) as usize);
        let moves = (plies - usize::from(!attacker_wins) + own_turn) / 2;
        // A win of one move more would take more cells than there are.
        let is_never = !attacker_wins && 2 * (moves + 1) - own_turn > empty;
        Ok(Resolution { attacker_wins, moves: (!is_never).then_some(moves), cell })
    }
}
