//! Turns the prover's yes-or-no answers into a value, a length and a move.

use super::findings::{Findings, MOVER, OPPONENT};
use super::prover::{Allowance, Answer, Prover, Question, prover_for};
use crate::meter::Meter;
use crate::{Board, Outcome, Player, Progress, Value};

const FIRST_ROUND_NODES: u64 = 512;
/// Where no win is as short as this, a draw is the likelier result.
const LONG_WIN_MOVES: usize = 14;

/// The budget of the next round. Between rounds the tables grow; little else is lost, since a
/// search that starts again finds its finished parts in them.
fn grown(budget: u64) -> u64 {
    budget.saturating_add(budget / 2)
}

/// Proves things about one board and the boards that follow from it, within one set of limits.
pub(crate) struct Inquiry<'a> {
    root: &'a Board,
    prover: Box<dyn Prover + 'a>,
    meter: &'a Meter<'a>,
    /// The share of the limits that may be spent.
    share: f64,
    /// The count on the meter at which to give up.
    last_node: u64,
    /// How the root stands.
    progress: Progress,
}

impl<'a> Inquiry<'a> {
    pub(crate) fn new(root: &'a Board, meter: &'a Meter<'a>, memory: usize) -> Self {
        let prover = prover_for(root, memory);
        Self { root, prover, meter, share: 1.0, last_node: u64::MAX, progress: Progress::default() }
    }

    /// From now on, gives up at this share of the limits or after so many more nodes.
    pub(crate) fn allow(&mut self, share: f64, nodes: u64) {
        self.share = share;
        self.last_node = self.meter.nodes().saturating_add(nodes);
    }

    /// The positions visited so far.
    pub(crate) fn nodes(&self) -> u64 {
        self.meter.nodes()
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.meter.nodes() >= self.last_node || self.meter.has_spent(self.share)
    }

    /// Finds who wins, if the limits allow.
    ///
    /// Asking for ever longer wins finds a short one soonest, and asking for any win finds a draw
    /// soonest. Which it will be is not known, so the two take turns on a growing budget,
    /// of which the likelier gets most.
    pub(crate) fn find_value(&mut self, findings: &mut Findings) {
        let mut budget = FIRST_ROUND_NODES;
        while findings.value() == Value::Unknown && !self.is_spent() {
            let lesser = budget / 16 + FIRST_ROUND_NODES / 2;
            let is_early = |side: usize| findings.attacks[side].fails_within < LONG_WIN_MOVES;
            let is_short =
                self.prover.expects_short_win() && findings.next_to_deepen().is_some_and(is_early);
            let (for_short, for_any) = if is_short { (budget, lesser) } else { (lesser, budget) };
            let round_end = self.meter.nodes().saturating_add(for_short);
            while let (None, Some(side)) = (findings.winner(), findings.next_to_deepen()) {
                let moves = findings.attacks[side].fails_within + 1;
                let nodes = round_end.saturating_sub(self.meter.nodes());
                if nodes == 0 || !self.investigate(findings, side, Some(moves), nodes) {
                    break;
                }
            }
            for side in [MOVER, OPPONENT] {
                if findings.winner().is_none() && findings.attacks[side].is_open() {
                    self.investigate(findings, side, None, for_any);
                }
            }
            budget = grown(budget);
        }
    }

    /// Finds who wins and in exactly how many moves, if the limits allow.
    pub(crate) fn find_length(&mut self, findings: &mut Findings) {
        self.find_value(findings);
        let Some(side) = findings.winner() else { return };
        let mut budget = FIRST_ROUND_NODES;
        while findings.plies().is_none() && !self.is_spent() {
            let moves = findings.attacks[side].fails_within + 1;
            if !self.investigate(findings, side, Some(moves), budget) {
                budget = grown(budget);
            }
        }
    }

    /// Whether `attacker` wins on `board` within so many plies, if the limits allow an answer.
    pub(crate) fn wins_within(
        &mut self,
        board: &Board,
        attacker: Player,
        plies: Option<usize>,
    ) -> Option<bool> {
        let own_turn = usize::from(attacker == board.to_move());
        let moves =
            plies.filter(|&plies| plies < board.empty_count()).map(|plies| (plies + own_turn) / 2);
        if board.is_over() || moves == Some(0) {
            return Some(board.outcome() == Some(Outcome::Win(attacker)));
        }
        let mut budget = FIRST_ROUND_NODES;
        while !self.is_spent() {
            if let Some(answer) = self.ask(board, attacker, moves, budget) {
                return Some(answer.attacker_wins);
            }
            budget = grown(budget);
        }
        None
    }

    /// Adds one answer to the findings; false if `nodes` were not enough.
    fn investigate(
        &mut self,
        findings: &mut Findings,
        side: usize,
        moves: Option<usize>,
        nodes: u64,
    ) -> bool {
        if findings.board().mark_count() == self.root.mark_count() {
            self.progress = findings.progress();
        }
        let answer = self.ask(findings.board(), findings.player(side), moves, nodes);
        answer.map(|answer| findings.attacks[side].learn(answer)).is_some()
    }

    fn ask(
        &mut self,
        board: &Board,
        attacker: Player,
        moves: Option<usize>,
        nodes: u64,
    ) -> Option<Answer> {
        let Self { meter, share, .. } = *self;
        let nodes = nodes.min(self.last_node.saturating_sub(meter.nodes()));
        let question =
            Question { after: &board.history()[self.root.history().len()..], attacker, moves };
        self.prover.ask(&question, &Allowance { meter, progress: &self.progress, share, nodes })
    }
}
