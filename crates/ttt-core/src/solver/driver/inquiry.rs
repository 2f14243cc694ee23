//! Turns the prover's yes-or-no answers into a value, a length and a move.

use crate::meter::Meter;
use crate::solver::driver::findings::{Findings, MOVER, OPPONENT};
use crate::solver::prover::{Allowance, Prover, Question, Resolution, Unanswered, prover_for};
use crate::{Board, Move, Outcome, Player, Progress, Value};

const FIRST_ROUND_NODES: u64 = 512;
/// Where no win is as short as this, a draw is the likelier result.
const LONG_WIN_MOVES: usize = 14;
/// So it is where a blockade might hold, once a round has come to this many nodes.
const NODES_BEFORE_A_DRAW_IS_LIKELY: u64 = 30_000;
/// Until a round has this many nodes, pursuits get no more than half of the time.
const NODES_FOR_SHORT_WINS_FIRST: u64 = 9_000;
/// Where other nodes are costly, a pursuit goes before them all, and finds most wins by fours.
const NODES_FOR_A_FIRST_PURSUIT: u64 = 8_000;
/// While lengths are halved, a round is so many times the nodes that go to short wins.
const ROUND_PER_SHORT_WINS: u64 = 32;
/// A search that ran too deep may take another path when it starts again from what it has stored.
const TRIES_WHEN_TOO_DEEP: usize = 8;
/// Once the whole game has proved too deep, only a short win can still be found. With no limit to
/// end that search, it ends when looking one move further takes more nodes than this.
const NODES_AFTER_TOO_DEEP: u64 = 100_000;

/// The length of a long win may never be proven, and must not hold its value back. With no limit to
/// end that search, it gets ten seconds or so: a node costs about the square of the empty cells.
fn nodes_for_a_length(board: &Board) -> u64 {
    100_000_000_000 / (board.empty_count() as u64).pow(2).max(1)
}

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
        Self::with_prover(root, meter, prover_for(root, memory))
    }

    pub(crate) fn with_prover(
        root: &'a Board,
        meter: &'a Meter<'a>,
        prover: Box<dyn Prover + 'a>,
    ) -> Self {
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

    fn is_unlimited(&self) -> bool {
        self.meter.limits().time().is_none() && self.meter.limits().nodes().is_none()
    }

    /// Finds who wins, if the limits allow.
    ///
    /// Asking for ever longer wins finds a short one soonest, and asking for any win finds a draw
    /// soonest. Which it will be is not known, so the two take turns on a growing budget,
    /// of which the likelier gets most. On a large board a pursuit takes the third turn.
    pub(crate) fn find_value(&mut self, findings: &mut Findings) {
        if self.prover.bounds_scores() {
            return self.halve(findings, |findings| findings.value() != Value::Unknown);
        }
        let (mut budget, cost) = (FIRST_ROUND_NODES, self.prover.node_cost());
        if cost > 1 && findings.value() == Value::Unknown {
            self.pursue(findings, NODES_FOR_A_FIRST_PURSUIT);
        }
        while findings.value() == Value::Unknown && findings.can_go_on() && !self.is_spent() {
            let lesser = budget / 16 + FIRST_ROUND_NODES / 2;
            let is_early = |side: usize| findings.attacks[side].fails_within < LONG_WIN_MOVES;
            let looks_drawn =
                budget > NODES_BEFORE_A_DRAW_IS_LIKELY && self.prover.may_be_blocked();
            let is_short = self.prover.expects_short_win()
                && findings.next_to_deepen().is_some_and(is_early)
                && !looks_drawn;
            let (for_short, for_any) = if is_short { (budget, lesser) } else { (lesser, budget) };
            self.find_short_win(findings, for_short);
            for side in [MOVER, OPPONENT] {
                let attack = findings.attacks[side];
                if findings.winner().is_none() && attack.is_open() && !attack.gave_up_any_length {
                    self.investigate(findings, side, None, for_any);
                }
            }
            if findings.value() == Value::Unknown && findings.can_go_on() {
                let nodes = match (findings.pursuit.attacker.is_some(), looks_drawn) {
                    _ if budget < NODES_FOR_SHORT_WINS_FIRST => budget * 2,
                    (true, false) => budget.saturating_mul(64),
                    (false, false) => budget.saturating_mul(32),
                    (true, true) => budget.saturating_mul(4),
                    (false, true) => budget / 32,
                };
                self.pursue(findings, nodes.saturating_mul(cost));
            }
            budget = grown(budget);
        }
    }

    /// Halves the lengths that are open until enough is known. A short win may be found at once
    /// where no longer question could be answered, so a little of each round goes to those.
    fn halve(&mut self, findings: &mut Findings, is_enough: fn(&Findings) -> bool) {
        let mut budget = FIRST_ROUND_NODES;
        while !is_enough(findings)
            && findings.can_go_on()
            && !self.is_spent()
            && let Some((side, moves)) = findings.next_to_halve()
        {
            if !self.investigate(findings, side, moves, budget) {
                self.find_short_win(findings, budget / ROUND_PER_SHORT_WINS);
                budget = grown(budget);
            }
        }
    }

    /// Asks for ever longer wins by either side, for about so many nodes.
    pub(crate) fn find_short_win(&mut self, findings: &mut Findings, nodes: u64) {
        let last_node = self.meter.nodes().saturating_add(nodes);
        while let (None, Some(side)) = (findings.winner(), findings.next_to_deepen()) {
            let moves = findings.attacks[side].fails_within + 1;
            let nodes = last_node.saturating_sub(self.meter.nodes());
            if nodes == 0 || !self.investigate(findings, side, Some(moves), nodes) {
                break;
            }
        }
    }

    /// Tries to prove that this move wins, unless the value is known.
    pub(crate) fn try_opening(&mut self, findings: &mut Findings, cell: Move) {
        let board = findings.board();
        if findings.value() == Value::Unknown
            && let Ok(next) = board.after(cell)
            && let Some(answer @ Resolution { attacker_wins: true, .. }) =
                self.settle(&next, board.to_move())
        {
            let counts = usize::from(board.finisher(board.to_move()) == board.to_move());
            let moves = answer.moves.map(|moves| moves.saturating_add(counts));
            findings.attacks[MOVER].learn(Resolution { moves, cell: Some(cell), ..answer });
        }
    }

    fn pursue(&mut self, findings: &mut Findings, nodes: u64) {
        let Self { meter, share, .. } = *self;
        let nodes = nodes.min(self.last_node.saturating_sub(meter.nodes()));
        let allowance = Allowance { meter, progress: &self.progress, share, nodes };
        let (board, mut pursuit) = (findings.board(), findings.pursuit);
        if nodes > 0
            && let Some((winner, answer)) = self.prover.pursue(board, &mut pursuit, &allowance)
        {
            let side = if winner == board.to_move() { MOVER } else { OPPONENT };
            findings.attacks[side].learn(answer);
        }
        findings.pursuit = pursuit;
    }

    /// Whether `attacker` wins in any number of moves, if the limits allow an answer.
    pub(crate) fn settle(&mut self, board: &Board, attacker: Player) -> Option<Resolution> {
        let mut findings = Findings::new(board.clone());
        let side = if attacker == board.to_move() { MOVER } else { OPPONENT };
        // The other side's attack is not asked about.
        findings.attacks[1 - side].fails_within = usize::MAX;
        self.find_value(&mut findings);
        let attacker_wins = findings.winner() == Some(side);
        let cell = findings.best_move().filter(|_| attacker_wins == (side == MOVER));
        let moves = findings.attacks[side].wins_within;
        (findings.value() != Value::Unknown).then_some(Resolution { attacker_wins, moves, cell })
    }

    /// Finds who wins and in exactly how many moves, if the limits allow.
    pub(crate) fn find_length(&mut self, findings: &mut Findings) {
        if self.prover.bounds_scores() {
            return self.halve(findings, Findings::is_complete);
        }
        self.find_value(findings);
        let Some(side) = findings.winner() else { return };
        let mut budget = FIRST_ROUND_NODES;
        while findings.can_go_on() && !self.is_spent() {
            let (moves, nodes_before) = (findings.attacks[side].fails_within + 1, self.nodes());
            if !self.investigate(findings, side, Some(moves), budget) {
                budget = grown(budget);
            }
            findings.length_nodes += self.nodes() - nodes_before;
            findings.gave_up_length =
                self.is_unlimited() && findings.length_nodes > nodes_for_a_length(findings.board());
        }
    }

    /// The value and length of a position, as far as the limits allow.
    pub(crate) fn exact(&mut self, board: &Board) -> Findings {
        let mut findings = Findings::new(board.clone());
        self.find_length(&mut findings);
        findings
    }

    /// Best play by both sides, as far as it is proven.
    pub(crate) fn best_line(&mut self, findings: &Findings) -> Vec<Move> {
        let (mut next, mut findings) = (findings.board().clone(), findings.clone());
        let start = next.history().len();
        while findings.is_complete()
            && findings.best_move().is_some_and(|cell| next.play(cell).is_ok())
        {
            findings = self.exact(&next);
        }
        next.history()[start..].to_vec()
    }

    /// Whether `attacker` wins on `board` within so many plies, if the limits allow an answer.
    pub(crate) fn wins_within(
        &mut self,
        board: &Board,
        attacker: Player,
        plies: Option<usize>,
    ) -> Option<bool> {
        self.answer(board, attacker, plies).map(|answer| answer.attacker_wins)
    }

    /// As [`Inquiry::wins_within`], with the move that shows it.
    pub(crate) fn answer(
        &mut self,
        board: &Board,
        attacker: Player,
        plies: Option<usize>,
    ) -> Option<Resolution> {
        let own_turn = usize::from(board.finisher(attacker) == board.to_move());
        let moves =
            plies.filter(|&plies| plies < board.empty_count()).map(|plies| (plies + own_turn) / 2);
        if board.is_over() || moves == Some(0) {
            let attacker_wins = board.outcome() == Some(Outcome::Win(attacker));
            return Some(Resolution { attacker_wins, moves: Some(0), cell: None });
        }
        let mut budget = FIRST_ROUND_NODES;
        while !self.is_spent() {
            match self.ask(board, attacker, moves, budget) {
                Ok(answer) => return Some(answer),
                Err(Unanswered::Spent) => budget = grown(budget),
                Err(Unanswered::TooDeep) => break,
            }
        }
        None
    }

    /// Adds one answer to the findings; false if there was none within `nodes`.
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
        let (attacker, nodes_before) = (findings.player(side), self.nodes());
        let answer = self.ask(findings.board(), attacker, moves, nodes);
        let attack = &mut findings.attacks[side];
        match answer {
            Ok(answer) => attack.learn(answer),
            Err(Unanswered::TooDeep) if moves.is_none() => attack.gave_up_any_length = true,
            Err(Unanswered::TooDeep) => attack.gave_up_deepening = true,
            Err(Unanswered::Spent) => {
                attack.gave_up_deepening |= attack.gave_up_any_length
                    && attack.is_open()
                    && self.nodes() - nodes_before >= NODES_AFTER_TOO_DEEP
                    && self.is_unlimited();
            }
        }
        answer.is_ok()
    }

    fn ask(
        &mut self,
        board: &Board,
        attacker: Player,
        moves: Option<usize>,
        nodes: u64,
    ) -> Result<Resolution, Unanswered> {
        let Self { meter, share, .. } = *self;
        let last_node = self.last_node.min(meter.nodes().saturating_add(nodes));
        let question =
            Question { after: &board.history()[self.root.history().len()..], attacker, moves };
        for _ in 0..TRIES_WHEN_TOO_DEEP {
            let nodes = last_node.saturating_sub(meter.nodes());
            let allowance = Allowance { meter, progress: &self.progress, share, nodes };
            match self.prover.ask(&question, &allowance) {
                Err(Unanswered::TooDeep) => {}
                answer => return answer,
            }
        }
        Err(Unanswered::TooDeep)
    }
}
