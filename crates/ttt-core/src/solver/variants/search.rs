//! A depth-first proof of whether one side wins within so many moves.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::moves::{Goal, Lines, Outlook};
use super::state::{OpenLine, State};
use crate::Player;
use crate::bits::Bits;
use crate::hash::mix;
use crate::solver::prover::{Allowance, Resolution, Unanswered};
use crate::solver::table::Table;
use crate::solver::table::verdict::ANY_LENGTH;
use crate::solver::table::zone::{LEVELS, Zone};
use crate::stack::gauge;

const NODES_PER_CHECK: u64 = 32;
/// Bounds the stack that a search needs.
const MOST_PLIES: usize = 160;

type Verdict = crate::solver::table::verdict::Verdict<0, 0>;
/// A zone says that marks elsewhere change nothing, which is so in freestyle only.
const NO_ZONE: Zone<0, 0> = Zone { cells: Bits::EMPTY, tight: [[]; LEVELS] };

fn wins_in(moves: usize) -> Verdict {
    Verdict { attacker_wins: true, moves: moves as u16, cell: None, zone: NO_ZONE }
}

fn outlasts(moves: usize) -> Verdict {
    Verdict::outlasts(moves as u16, NO_ZONE)
}

const NEVER: usize = ANY_LENGTH as usize;

pub(super) struct Search<'a> {
    state: State<'a>,
    goal: Goal,
    verdicts: &'a Table,
    allowance: &'a Allowance<'a>,
    /// The count on the meter at which to give up.
    last_node: u64,
    nodes: u64,
    room: Vec<OpenLine>,
    /// Its number among the threads, and whether one of them is done.
    thread: usize,
    finished: &'a AtomicBool,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        state: State<'a>,
        attacker: Player,
        verdicts: &'a Table,
        allowance: &'a Allowance,
        nodes: u64,
        finished: &'a AtomicBool,
    ) -> Self {
        let goal = Goal { attacker, by_threats_alone: false, may_win_without_line: false };
        let last_node = allowance.meter.nodes().saturating_add(nodes);
        Self {
            state,
            goal,
            verdicts,
            allowance,
            last_node,
            nodes: 0,
            room: Vec::new(),
            thread: 0,
            finished,
        }
    }

    pub(super) fn on_thread(self, thread: usize) -> Self {
        Self { thread, ..self }
    }

    pub(super) fn by_threats_alone(mut self) -> Self {
        self.goal.by_threats_alone = true;
        self
    }

    pub(super) fn answer(&mut self, moves: Option<usize>) -> Result<Resolution, Unanswered> {
        let moves = moves.unwrap_or(NEVER).min(NEVER);
        let Goal { attacker, by_threats_alone, .. } = self.goal;
        self.goal.may_win_without_line = !by_threats_alone
            && self.state.is_restricted(attacker.opponent())
            && self.state.may_run_out_of_moves(2 * moves);
        let verdict = self.prove(moves, 0);
        self.allowance.meter.add_nodes(std::mem::take(&mut self.nodes) % NODES_PER_CHECK);
        verdict.map(|Verdict { attacker_wins, moves, cell, .. }| Resolution {
            attacker_wins,
            moves: (moves != ANY_LENGTH).then_some(moves.into()),
            cell: cell.map(|cell| self.state.cell(cell.into())),
        })
    }

    fn count_node(&mut self) -> Result<(), Unanswered> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CHECK) {
            let Allowance { meter, progress, share, .. } = *self.allowance;
            meter.add_nodes(NODES_PER_CHECK);
            if self.thread == 0 {
                meter.report_if_due(progress);
            }
            if meter.nodes() >= self.last_node
                || self.finished.load(Relaxed)
                || meter.has_spent(share)
            {
                return Err(Unanswered::Spent);
            }
        }
        Ok(())
    }

    /// Nobody has a line yet, and the attacker has `moves` moves left.
    fn prove(&mut self, moves: usize, ply: usize) -> Result<Verdict, Unanswered> {
        gauge::note("variant", ply, MOST_PLIES);
        self.count_node()?;
        let (state, goal) = (&self.state, self.goal);
        let is_attacking = state.mover == goal.attacker;
        if state.empty.is_empty() {
            return Ok(outlasts(NEVER));
        } else if !state.empty.into_iter().any(|cell| state.is_legal(cell)) {
            return Ok(if is_attacking { outlasts(NEVER) } else { wins_in(0) });
        } else if moves == 0 {
            return Ok(outlasts(0));
        } else if ply >= MOST_PLIES {
            return Err(Unanswered::TooDeep);
        }

        let key =
            mix(state.key(), 2 * goal.attacker.index() as u64 + u64::from(goal.by_threats_alone));
        let known = self.verdicts.get(key, &mut [], &mut []);
        let known = known.map(|summary| Verdict::from_summary(summary, NO_ZONE));
        let most = (state.empty_count() + usize::from(is_attacking)) / 2;
        let moves = moves.min(most);
        // To outlast all the moves that there are is to outlast any number.
        let for_good = |verdict: Verdict| match verdict.attacker_wins {
            false if usize::from(verdict.moves) >= most => Verdict { moves: ANY_LENGTH, ..verdict },
            _ => verdict,
        };
        if let Some(known) = known.filter(|known| known.settles(moves as u16)) {
            return Ok(known);
        }
        let (mut cells, others_lose_in) =
            match Lines::of(state, &mut self.room).outlook(goal, moves) {
                Outlook::Completes(cell) => {
                    let verdict = if is_attacking { wins_in(1) } else { outlasts(NEVER) };
                    return Ok(Verdict { cell: Some(cell as u16), ..verdict });
                }
                Outlook::Unstoppable if !is_attacking => return Ok(wins_in(1)),
                Outlook::Unstoppable | Outlook::Blocked => return Ok(outlasts(NEVER)),
                Outlook::OutOfReach => return Ok(for_good(outlasts(moves))),
                Outlook::Open { cells, others_lose_in } => (cells, others_lose_in),
            };
        let hint = known.and_then(|known| known.cell).map(usize::from);
        if let Some(place) = cells.iter().position(|&cell| Some(cell) == hint) {
            cells[..=place].rotate_right(1);
        }

        // Where the best move fails all mostly do, so each thread begins on the rest at its own place.
        if let Some(rest) = cells.get_mut(1..).filter(|_| self.thread > 0) {
            rest.rotate_left((rest.len() * usize::from((self.thread as u8).reverse_bits())) >> 8);
        }

        let first_node = self.nodes;
        let mut verdict = if is_attacking { outlasts(moves) } else { wins_in(others_lose_in) };
        for cell in cells {
            if !self.state.is_legal(cell) {
                continue;
            }
            self.state.play(cell);
            let after = self.prove(moves - usize::from(is_attacking), ply + 1);
            self.state.undo(cell);
            let mut after = after?;
            after.moves = (after.moves + u16::from(is_attacking)).min(ANY_LENGTH);
            if after.attacker_wins == is_attacking {
                verdict = Verdict { cell: Some(cell as u16), ..after };
                break;
            }
            verdict.take_length_of(&after);
        }
        let verdict = for_good(verdict);
        self.verdicts.put(key, verdict.summary(), self.nodes - first_node, &[], &[]);
        self.verdicts.count_stores(1);
        Ok(verdict)
    }
}
