//! The solver for exact, caro and renju, in which an extra mark can hurt its owner.

mod moves;
mod search;
mod state;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use search::Search;
use state::{Layout, State};

use crate::solver::driver::findings::Pursuit;
use crate::solver::fours;
use crate::solver::prover::{Allowance, Prover, Question, Resolution, Unanswered};
use crate::solver::table::Table;
use crate::{Board, Player, Rule, threads};

/// With more empty cells than this, a win by threats alone is looked for before any other.
const CELLS_FOR_THREATS_FIRST: usize = 30;
/// The longest such win that is looked for, in the attacker's moves.
const MOST_THREATS: usize = 12;

/// A node goes through all the lines, and so many take as long as a node of a pursuit.
const LINES_PER_NODE: u64 = 24;
/// Past this, fours get only a small part of a pursuit's nodes.
const MOST_NODES_FOR_FOURS: u64 = 200_000;
/// Below this many nodes, starting threads costs more than it gains.
const NODES_WORTH_SHARING: u64 = 20_000;

pub(super) struct VariantProver<'a> {
    board: &'a Board,
    layout: Layout,
    verdicts: Table,
    /// The prover of freestyle, of which only blockades and pursuits hold under these rules.
    lines: Box<dyn Prover + 'a>,
    /// The last position in which the mover was found to have no win by fours.
    without_fours: Option<u128>,
}

impl<'a> VariantProver<'a> {
    pub(super) fn new(board: &'a Board, memory: usize, lines: Box<dyn Prover + 'a>) -> Self {
        let (layout, verdicts) = (Layout::of(board), Table::new(0, memory));
        Self { board, layout, verdicts, lines, without_fours: None }
    }

    /// Unlike a pursuit, this knows every rule in full, and needs no room on the board.
    fn win_by_fours(&mut self, board: &Board, allowance: &Allowance) -> Option<Resolution> {
        if let cell @ Some(_) = board.winning_moves(board.to_move()).next() {
            return Some(Resolution { attacker_wins: true, moves: Some(1), cell });
        } else if self.without_fours == Some(board.key()) {
            return None;
        }
        let line = fours::Search::any(board, allowance).ok()?;
        self.without_fours = line.is_none().then(|| board.key());
        line.map(|line| Resolution {
            attacker_wins: true,
            moves: Some(line.len().div_ceil(2)),
            cell: Some(line[0]),
        })
    }
}

impl Prover for VariantProver<'_> {
    fn expects_short_win(&self) -> bool {
        false
    }

    fn node_cost(&self) -> u64 {
        1 + self.layout.line_count() as u64 / LINES_PER_NODE
    }

    fn may_be_blocked(&self) -> bool {
        self.lines.may_be_blocked()
    }

    fn pursue(
        &mut self,
        board: &Board,
        pursuit: &mut Pursuit,
        allowance: &Allowance,
    ) -> Option<(Player, Resolution)> {
        let last_node = allowance.meter.nodes().saturating_add(allowance.nodes);
        let for_fours = Allowance {
            nodes: allowance.nodes.min(MOST_NODES_FOR_FOURS).max(allowance.nodes / 16),
            ..*allowance
        };
        if let Some(answer) = self.win_by_fours(board, &for_fours) {
            return Some((board.to_move(), answer));
        }
        let nodes = last_node.saturating_sub(allowance.meter.nodes());
        self.lines.pursue(board, pursuit, &Allowance { nodes, ..*allowance })
    }

    fn ask(
        &mut self,
        question: &Question,
        allowance: &Allowance,
    ) -> Result<Resolution, Unanswered> {
        let Allowance { meter, share, nodes, .. } = *allowance;
        // Black in renju may be forbidden the cell that a blockade calls for.
        let may_block =
            self.board.rules().rule() != Rule::Renju || question.attacker == self.board.starter();
        if may_block
            && question.moves.is_none()
            && let Some(answer) = self.lines.block(
                question,
                &Allowance { nodes: nodes.saturating_mul(self.node_cost()), ..*allowance },
            )
        {
            return Ok(answer);
        }
        if !meter.has_spent(0.7 * share) {
            self.verdicts.make_room(|| meter.has_spent(share));
        }
        let mut state = State::new(&self.layout, self.board);
        question.after.iter().for_each(|&cell| state.play(self.board.rules().place_of(cell)));
        let finished = AtomicBool::new(false);
        let search = |nodes| {
            Search::new(
                state.clone(),
                question.attacker,
                &self.verdicts,
                allowance,
                nodes,
                &finished,
            )
        };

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
        let nodes = nodes.saturating_sub(meter.nodes() - first_node);
        let count = if nodes < NODES_WORTH_SHARING { 1 } else { meter.limits().threads() };
        let mut answers = threads::run(count, &finished, |index| {
            let answer = search(nodes).on_thread(index).answer(question.moves);
            finished.store(true, Relaxed);
            answer
        });
        answers.sort_by_key(|answer| (answer.is_err(), matches!(answer, Err(Unanswered::Spent))));
        answers[0]
    }
}
