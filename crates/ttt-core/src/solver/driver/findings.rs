//! What has been proven about one position so far.

use crate::meter::Meter;
use crate::solver::prover::Resolution;
use crate::{Assessment, Board, Cutoff, Move, Outcome, Player, Progress, Solution, Value};

/// A defence that is proven for so many of the attacker's moves is worth more than an estimate.
const DEEP_DEFENCE_MOVES: usize = 8;

/// What is known of one side's attack.
#[derive(Clone, Copy, Default)]
pub(crate) struct Attack {
    /// It does not win within this many moves; `usize::MAX` if it never does.
    pub(crate) fails_within: usize,
    /// The defender's move that shows it, if the defender is to move.
    defence: Option<Move>,
    /// It wins within this many moves.
    pub(crate) wins_within: Option<usize>,
    /// The attacker's move that shows it, if the attacker is to move.
    opening: Option<Move>,
    /// Asking for a win of any length leads too deep.
    pub(crate) gave_up_any_length: bool,
    /// Asking for a win one move longer is of no use either.
    pub(crate) gave_up_deepening: bool,
}

impl Attack {
    pub(crate) fn learn(&mut self, answer: Resolution) {
        let moves = answer.moves.unwrap_or(usize::MAX);
        if answer.attacker_wins {
            (self.wins_within, self.opening) = (Some(moves), answer.cell);
        } else {
            (self.fails_within, self.defence) = (moves, answer.cell);
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.wins_within.is_none() && self.fails_within != usize::MAX
    }

    fn exact_moves(&self) -> Option<usize> {
        self.wins_within.filter(|&moves| moves == self.fails_within + 1)
    }
}

/// How far the search for a win under the engine's guidance has come.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pursuit {
    pub(crate) effort: u32,
    /// The side that the engine, with that effort, expects to win.
    pub(crate) attacker: Option<Player>,
}

impl Pursuit {
    /// With this much effort the engine favours the starter of gomoku.
    const EFFORT_TO_JUDGE: u32 = 21;

    fn has_hope(&self) -> bool {
        self.attacker.is_some() || (1..Self::EFFORT_TO_JUDGE).contains(&self.effort)
    }
}

/// What is known of a position: the attacks of the mover and of the opponent.
#[derive(Clone)]
pub(crate) struct Findings {
    board: Board,
    pub(crate) attacks: [Attack; 2],
    pub(crate) pursuit: Pursuit,
    /// What the search for the exact length has taken so far, and whether that is all it gets.
    pub(crate) length_nodes: u64,
    pub(crate) gave_up_length: bool,
}

pub(crate) const MOVER: usize = 0;
pub(crate) const OPPONENT: usize = 1;

impl Findings {
    pub(crate) fn new(board: Board) -> Self {
        let mut attacks = [Attack::default(); 2];
        match board.outcome() {
            Some(Outcome::Win(winner)) => {
                attacks[usize::from(winner != board.to_move())].wins_within = Some(0);
            }
            Some(Outcome::Draw) => {
                attacks.iter_mut().for_each(|attack| attack.fails_within = usize::MAX)
            }
            // The starter could steal any winning strategy of the second player. And if the starter
            // has none either, no first move loses: the second player then has less than a start.
            // Both need a spare mark never to hurt.
            None if board.mark_count() == 0 && board.rules().rule().is_monotone() => {
                attacks[OPPONENT].fails_within = usize::MAX;
            }
            None => {}
        }
        Self { board, attacks, pursuit: Pursuit::default(), length_nodes: 0, gave_up_length: false }
    }

    /// The plies of a side's win in so many moves.
    fn plies_of(&self, side: usize, moves: usize) -> usize {
        let waits = usize::from(self.board.finisher(self.player(side)) != self.board.to_move());
        moves.saturating_mul(2).saturating_add(waits).saturating_sub(1)
    }

    pub(crate) fn winner(&self) -> Option<usize> {
        self.attacks.iter().position(|attack| attack.wins_within.is_some())
    }

    pub(crate) fn value(&self) -> Value {
        match self.winner() {
            Some(MOVER) => Value::Win,
            Some(_) => Value::Loss,
            None if self.attacks.iter().any(Attack::is_open) => Value::Unknown,
            None => Value::Draw,
        }
    }

    pub(crate) fn plies(&self) -> Option<usize> {
        let side = self.winner()?;
        if self.board.is_over() {
            Some(0)
        } else {
            Some(self.plies_of(side, self.attacks[side].exact_moves()?))
        }
    }

    /// Whether the value is known, and the length too if there is one.
    pub(crate) fn is_complete(&self) -> bool {
        self.value() == Value::Draw || self.plies().is_some()
    }

    /// Whether some question is left whose answer would add to what is known.
    pub(crate) fn can_go_on(&self) -> bool {
        match self.winner() {
            Some(side) => {
                self.plies().is_none()
                    && !self.attacks[side].gave_up_deepening
                    && !self.gave_up_length
            }
            None => self.attacks.iter().any(|attack| {
                let gave_up = attack.gave_up_any_length && attack.gave_up_deepening;
                attack.is_open() && (!gave_up || self.pursuit.has_hope())
            }),
        }
    }

    pub(crate) fn assessment(&self) -> Option<Assessment> {
        let value = self.value();
        (value != Value::Unknown).then(|| Assessment::Proven { value, plies: self.plies() })
    }

    /// The fastest win found, or the defence that is known to last longest.
    pub(crate) fn best_move(&self) -> Option<Move> {
        let board = &self.board;
        let rules = board.rules();
        let from_centre = |cell: &Move| {
            (2 * cell.column() + 1).abs_diff(rules.width())
                + (2 * cell.row() + 1).abs_diff(rules.height())
        };
        let any_move =
            || board.blocks().next().or_else(|| board.legal_moves().min_by_key(from_centre));
        match self.value() {
            Value::Unknown => None,
            Value::Win => self.attacks[MOVER].opening,
            Value::Draw | Value::Loss => self.attacks[OPPONENT].defence.or_else(any_move),
        }
    }

    /// A move that is proven not to lose for a long time, and for how many plies (`None`: ever).
    pub(crate) fn safe_move(&self) -> Option<(Move, Option<usize>)> {
        let Attack { fails_within, defence, .. } = self.attacks[OPPONENT];
        let horizon = (fails_within != usize::MAX).then(|| self.plies_of(OPPONENT, fails_within));
        Some((defence.filter(|_| fails_within >= DEEP_DEFENCE_MOVES)?, horizon))
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// `is_enough` says whether all that was asked for is known.
    pub(crate) fn solution(&self, meter: &Meter, is_enough: bool) -> Solution {
        let cutoff = if meter.limits().is_stopped() {
            Cutoff::Stopped
        } else if meter.has_spent(1.0) || self.gave_up_length {
            Cutoff::Limit
        } else {
            Cutoff::Depth
        };
        let soonest_win =
            |side: usize| self.plies_of(side, self.attacks[side].fails_within.saturating_add(1));
        let soonest_win = soonest_win(MOVER).min(soonest_win(OPPONENT));
        Solution {
            value: self.value(),
            plies: self.plies(),
            best_move: self.best_move(),
            nodes: meter.nodes(),
            cutoff: (!is_enough).then_some(cutoff),
            no_win_within: (self.value() == Value::Unknown).then_some(soonest_win - 1),
        }
    }

    pub(crate) fn player(&self, side: usize) -> Player {
        if side == MOVER { self.board.to_move() } else { self.board.to_move().opponent() }
    }

    /// The open attack whose next step in length is the shorter.
    pub(crate) fn next_to_deepen(&self) -> Option<usize> {
        let can_deepen = |attack: Attack| attack.is_open() && !attack.gave_up_deepening;
        let open = [MOVER, OPPONENT].into_iter().filter(|&side| can_deepen(self.attacks[side]));
        open.min_by_key(|&side| self.plies_of(side, self.attacks[side].fails_within))
    }

    /// The question that about halves what is open: a side, and the moves for its win. Before the
    /// value is known it leans to short wins, which cost less to ask about and often settle it.
    pub(crate) fn next_to_halve(&self) -> Option<(usize, Option<usize>)> {
        let longest = |side| (self.board.empty_count() + 2 - self.plies_of(side, 1)) / 2;
        let open = |side: usize| longest(side).saturating_sub(self.attacks[side].fails_within);
        let side = self.winner().or_else(|| {
            let sides = [MOVER, OPPONENT].into_iter().filter(|&side| self.attacks[side].is_open());
            sides.max_by_key(|&side| open(side))
        })?;
        let Attack { fails_within, wins_within, .. } = self.attacks[side];
        let moves = match wins_within {
            Some(most) => fails_within.midpoint(most),
            None => fails_within + open(side) / 2 + 1,
        };
        Some((side, (moves < longest(side)).then_some(moves)))
    }

    pub(crate) fn progress(&self) -> Progress {
        let side = self.winner().or_else(|| self.next_to_deepen()).unwrap_or(MOVER);
        Progress {
            depth: self
                .plies_of(side, self.attacks[side].fails_within)
                .min(self.board.empty_count()),
            best_move: self.best_move(),
            assessment: self.assessment(),
            ..Progress::default()
        }
    }
}
