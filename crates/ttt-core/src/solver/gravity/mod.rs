//! The prover for gravity, on boards that fit 128 bits with a spare bit above each column.

mod follow_up;
mod grid;
mod ordering;
mod position;
mod search;

use grid::{Grid, Word};
use ordering::History;
use position::Position;
use search::Search;

use crate::solver::prover::Prover;
use crate::solver::score::{Bound, Budget, ScoreProver, ScoreSearch};
use crate::solver::table::Table;
use crate::{Board, Move};

/// The prover with the narrowest words that hold the board, if any do.
pub(super) fn prover(board: &Board, memory: usize) -> Option<Box<dyn Prover + '_>> {
    Columns::<u64, 2>::prover(board, memory).or_else(|| Columns::<u128, 8>::prover(board, memory))
}

struct Columns<W, const L: usize> {
    grid: Grid<W, L>,
    history: History,
}

impl<W: Word + 'static, const L: usize> Columns<W, L> {
    fn prover(board: &Board, memory: usize) -> Option<Box<dyn Prover + '_>> {
        let rules = board.rules();
        let grid = Grid::new(rules.width(), rules.height(), rules.win_length())?;
        Some(ScoreProver::boxed(board, memory, Self { grid, history: History::new() }))
    }
}

impl<W: Word, const L: usize> ScoreSearch for Columns<W, L> {
    fn search(
        &mut self,
        board: &Board,
        goal: i32,
        table: &Table,
        budget: &mut Budget,
    ) -> Bound<Move> {
        let (grid, height) = (&self.grid, self.grid.height);
        let bit =
            |cell: Move| W::ONE << (cell.column() * (height + 1) + height - 1 - cell.row()) as u32;
        let marks = [board.to_move(), board.to_move().opponent()].map(|player| {
            let own = board.rules().cells().filter(|&cell| board.marks().has(cell, player));
            own.fold(W::NONE, |marks, cell| marks | bit(cell))
        });
        let (score, cells) = Search::run(
            (grid, table, budget),
            &mut self.history,
            &Position::new(grid, marks),
            goal,
        )?;
        let column = cells.any().then(|| cells.first() / (height + 1));
        Ok((score, column.and_then(|column| board.landing(column))))
    }
}
