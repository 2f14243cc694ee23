//! The solver for exact, caro and renju, in which an extra mark can hurt its owner.

mod moves;
mod search;
mod state;

use search::Search;
use state::{Layout, State};

use crate::Board;
use crate::solver::prover::{Allowance, Prover, Question, Resolution, Unanswered};
use crate::solver::table::Table;

/// With more empty cells than this, a win by threats alone is looked for before any other.
const CELLS_FOR_THREATS_FIRST: usize = 30;
/// The longest such win that is looked for, in the attacker's moves.
const MOST_THREATS: usize = 12;

/// It works on one thread.
pub(super) struct VariantProver<'a> {
    board: &'a Board,
    layout: Layout,
    verdicts: Table,
}

impl<'a> VariantProver<'a> {
    pub(super) fn new(board: &'a Board, memory: usize) -> Self {
        Self { board, layout: Layout::of(board), verdicts: Table::new(0, memory) }
    }
}

impl Prover for VariantProver<'_> {
    fn expects_short_win(&self) -> bool {
        false
    }

    fn ask(
        &mut self,
        question: &Question,
        allowance: &Allowance,
    ) -> Result<Resolution, Unanswered> {
        let Allowance { meter, share, nodes, .. } = *allowance;
        if !meter.has_spent(0.7 * share) {
            self.verdicts.make_room(|| meter.has_spent(share));
        }
        let mut state = State::new(&self.layout, self.board);
        question.after.iter().for_each(|&cell| state.play(self.board.rules().place_of(cell)));
        let search =
            |nodes| Search::new(state.clone(), question.attacker, &self.verdicts, allowance, nodes);

        let first_node = meter.nodes();
        if state.empty_count() > CELLS_FOR_THREATS_FIRST {
            let mut by_threats = search(nodes - nodes / 4).by_threats_alone();
            for moves in 3..=question.moves.unwrap_or(usize::MAX).min(MOST_THREATS) {
                match by_threats.answer(Some(moves)) {
                    Ok(answer) if answer.attacker_wins => return Ok(answer),
                    Ok(_) => {}
                    Err(_) => break,
                }
            }
        }
        search(nodes.saturating_sub(meter.nodes() - first_node)).answer(question.moves)
    }
}
