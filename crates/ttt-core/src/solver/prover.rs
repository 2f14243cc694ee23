//! Puts single questions to the search: does this side win within so many moves, after this line?

use crate::game::SmallBoards;
use crate::meter::Meter;
use crate::rule::Pruning;
use crate::solver::driver::findings::Pursuit;
use crate::solver::freestyle::graph::{Graph, Subgame};
use crate::solver::freestyle::{FreestyleProver, narrowest};
use crate::solver::variants::VariantProver;
use crate::solver::{gravity, plain};
use crate::{Board, Move, Player, Progress};

pub(crate) struct Question<'a> {
    /// Moves played since the prover's board. They must not end the game.
    pub(crate) after: &'a [Move],
    pub(crate) attacker: Player,
    /// The most moves that the attacker may take, from 1; `None` for any number. Where a line
    /// loses, these count the defender's moves, since it makes the last.
    pub(crate) moves: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Resolution {
    pub(crate) attacker_wins: bool,
    /// The most moves that the win takes, or that the defender is sure to outlast (`None`: all).
    pub(crate) moves: Option<usize>,
    /// The mover's way to succeed. `None` if the mover fails, or succeeds whatever it plays.
    pub(crate) cell: Option<Move>,
}

/// Why an attempt gave no answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unanswered {
    /// The allowance ran out.
    Spent,
    /// The search came to a line of play that is longer than it follows.
    TooDeep,
}

/// What one attempt may spend.
#[derive(Clone, Copy)]
pub(crate) struct Allowance<'a> {
    pub(crate) meter: &'a Meter<'a>,
    pub(crate) progress: &'a Progress,
    pub(crate) share: f64,
    pub(crate) nodes: u64,
}

/// Answers questions about one board and those that follow from it, and remembers what it proves.
pub(crate) trait Prover {
    /// Asked again, it goes on from what it has stored.
    fn ask(&mut self, question: &Question, allowance: &Allowance)
    -> Result<Resolution, Unanswered>;

    /// Whether the board looks more like a short win for one side than a draw or a long struggle.
    fn expects_short_win(&self) -> bool;

    /// Whether a proof for one length also serves the next, and bounds the length more closely than
    /// was asked. Lengths are then best found by halving, and not by counting up.
    fn bounds_scores(&self) -> bool {
        false
    }

    /// How many nodes of a pursuit take as long as one of its own.
    fn node_cost(&self) -> u64 {
        1
    }

    /// Whether the defender might hold by blocking alone.
    fn may_be_blocked(&self) -> bool {
        false
    }

    /// The answer, if the defender is found to hold by blocking alone.
    fn block(&mut self, _: &Question, _: &Allowance) -> Option<Resolution> {
        None
    }

    /// Looks for a win of any length by the side that the engine favours, and gives the winner.
    fn pursue(
        &mut self,
        _: &Board,
        _: &mut Pursuit,
        _: &Allowance,
    ) -> Option<(Player, Resolution)> {
        None
    }
}

impl<P: Prover + ?Sized> Prover for &mut P {
    fn ask(
        &mut self,
        question: &Question,
        allowance: &Allowance,
    ) -> Result<Resolution, Unanswered> {
        P::ask(self, question, allowance)
    }

    fn expects_short_win(&self) -> bool {
        P::expects_short_win(self)
    }

    fn bounds_scores(&self) -> bool {
        P::bounds_scores(self)
    }

    fn node_cost(&self) -> u64 {
        P::node_cost(self)
    }

    fn may_be_blocked(&self) -> bool {
        P::may_be_blocked(self)
    }

    fn block(&mut self, question: &Question, allowance: &Allowance) -> Option<Resolution> {
        P::block(self, question, allowance)
    }

    fn pursue(
        &mut self,
        board: &Board,
        pursuit: &mut Pursuit,
        allowance: &Allowance,
    ) -> Option<(Player, Resolution)> {
        P::pursue(self, board, pursuit, allowance)
    }
}

/// The prover for the board's rule.
pub(crate) fn prover_for(board: &Board, memory: usize) -> Box<dyn Prover + '_> {
    match board.rules().rule().facts().pruning {
        Pruning::Zones => narrowest!(board, memory, None),
        Pruning::Flanks => {
            Box::new(VariantProver::new(board, memory / 4, narrowest!(board, memory / 4 * 3, None)))
        }
        Pruning::Columns => {
            gravity::prover(board, memory).unwrap_or_else(|| plain::prover::<Board>(board, memory))
        }
        Pruning::SmallBoards => plain::prover::<SmallBoards>(board, memory),
        Pruning::Plain => plain::prover::<Board>(board, memory),
    }
}
