//! How good a move is, beside the best one.

use std::fmt;

use ttt_core::{Board, Move, Value};

use crate::evaluation::Evaluation;
use crate::motif::Motif;

/// What a move may cost of the expected score before it is an inaccuracy, a mistake or a blunder.
const COSTS: [(f64, Grade); 3] =
    [(0.4, Grade::Blunder), (SERIOUS_COST, Grade::Mistake), (0.12, Grade::Inaccuracy)];
pub(crate) const SERIOUS_COST: f64 = 0.25;
/// A side that stands worse has little score to lose. It errs if its chances shrink to this share.
const SHRUNK: f64 = 0.4;
/// With smaller chances than this, a fall in the estimate says nothing.
pub(crate) const HOPELESS: f64 = 0.08;
/// A move with no mark this near, or within a line's length, takes no part in the game.
const FAR: usize = 6;

/// The coach's mark for a move, from best to worst. Displays as a key, such as `blunder`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Grade {
    /// The coach's own move, or one that is proven as good.
    Best,
    /// It gives little away.
    Good,
    /// It costs some chances, misses a quick win, or loses much sooner than it had to.
    Inaccuracy,
    /// It costs the win or much of the chances, allows a forced win, or misses a win in one.
    Mistake,
    /// It throws the game away.
    Blunder,
}

impl Grade {
    /// Whether it is an inaccuracy or worse.
    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// The sign for it in a list of moves, as in chess books: `?!`, `?`, `??` or none.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Best | Self::Good => "",
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }

    /// The grade of a move that was worth `got`, when `best` was to be had.
    pub(crate) fn of(board: &Board, cell: Move, best: &Evaluation, got: &Evaluation) -> Self {
        let (cost, moves) = best.lead_over(got);
        let is_exact = best.has_exact_length() && got.has_exact_length();
        let is_quick_win = best.has_exact_length() && best.plies <= Some(5);
        let has_shrunk = best.score() >= HOPELESS && got.score() < best.score() * SHRUNK;
        let least = if has_shrunk { Self::Inaccuracy } else { Self::Good };
        let by_cost = COSTS.into_iter().find(|it| cost >= it.0).map_or(least, |it| it.1);
        let by_result = match (best.proven(), got.proven()) {
            _ if best.line.first() == Some(&cell) => return Self::Best,
            (Some(_), Some(Value::Loss)) if cost > 0.0 => Self::Blunder,
            (Some(_), Some(_)) if cost > 0.0 => Self::Mistake,
            (Some(Value::Draw), Some(Value::Draw)) => Self::Best,
            (Some(_), Some(_)) if is_exact && moves == 0 => Self::Best,
            // An estimate is too rough to show that a move loses a drawn game.
            (Some(Value::Draw), None) if !got.is_lost() => Self::Good,
            _ if got.is_lost() && !best.is_lost() && cost > 0.0 => Self::Mistake.max(by_cost),
            _ => by_cost,
        };
        let is_ignoring = ignored_threat(board, cell).is_some();
        let by_length = match (got.in_sight(), got.plies) {
            _ if best.plies == Some(1) && got.plies != Some(1) => Self::Mistake,
            (Some(Value::Loss), Some(plies @ ..=4)) if is_ignoring => match best.plies {
                // Nothing would have helped, but it is no move to praise.
                Some(longest) if longest <= plies && cost <= 0.0 => Self::Good,
                _ => Self::Mistake,
            },
            // A foreseen length may be off by a move or two.
            (Some(Value::Loss), _) if moves >= if is_exact { 2 } else { 3 } => Self::Inaccuracy,
            (Some(Value::Win), _) if moves >= 2 && is_quick_win => Self::Inaccuracy,
            _ => Self::Best,
        };
        // Once a game is lost the scores cannot tell such a move from a real try, but a player can.
        let is_worse = best.is_better_than(got) || got.proven().is_none() && got.score() < HOPELESS;
        let is_wasted = is_far_from_the_play(board, cell) && got.score() < 0.5 && is_worse;
        let grade =
            by_result.max(by_length).max(if is_wasted { Self::Inaccuracy } else { Self::Best });
        grade.for_loss(best, got)
    }

    /// An error that is the first to be proven to lose is never a small one.
    pub(crate) fn for_loss(self, best: &Evaluation, got: &Evaluation) -> Self {
        let loses = got.proven() == Some(Value::Loss) && best.proven() != Some(Value::Loss);
        if self == Self::Inaccuracy && loses { Self::Mistake } else { self }
    }

    /// What it adds to a side's accuracy, out of 100.
    pub(crate) fn credit(self) -> u32 {
        match self {
            Self::Best => 100,
            Self::Good => 90,
            Self::Inaccuracy => 55,
            Self::Mistake => 20,
            Self::Blunder => 0,
        }
    }
}

pub(crate) fn is_far_from_the_play(board: &Board, cell: Move) -> bool {
    let marks = board.rules().cells().filter(|&mark| board.get(mark).is_some());
    board.rules().rule().is_club()
        && marks.map(|mark| mark.distance(cell)).min() > Some(FAR.max(board.rules().win_length()))
}

/// The opponent's threat, if this move neither meets it nor makes a more urgent one.
pub(crate) fn ignored_threat(board: &Board, cell: Move) -> Option<Motif> {
    let (mover, after) = (board.to_move(), board.after(cell).ok()?);
    let threat = Motif::standing(board, mover.opponent())?;
    let must_block = board.winning_moves(mover.opponent()).next().is_some();
    let is_forcing = after.is_over() || !must_block && after.winning_moves(mover).next().is_some();
    (!is_forcing && threat.survives_on(&after)).then_some(threat)
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}
