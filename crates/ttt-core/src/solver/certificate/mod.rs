//! Writes a proof down. It plays through the game once more, asks the search for the winner's
//! moves, and itself works out which of the loser's moves a checker will want to see met.

mod pairings;
mod steps;
mod writer;

pub(super) use steps::Steps;
pub(super) use writer::{Oracle, Writer};

use std::io::{self, Write};

use super::Findings;
use crate::meter::Meter;
use crate::solver::freestyle::worker::Interrupted;
use crate::solver::long::LongProver;
use crate::solver::prover::Allowance;
use crate::{Player, Value};

/// Why no whole certificate was written.
pub(super) enum Halt {
    Interrupted,
    Io(io::Error),
}

impl From<Interrupted> for Halt {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

impl From<io::Error> for Halt {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

/// One half of a draw, or a win.
#[derive(Clone, Copy)]
pub(super) struct Thesis {
    pub(super) attacker: Player,
    pub(super) attacker_wins: bool,
    /// Whether it took the engine to find the moves.
    pub(super) is_pursued: bool,
}

pub(super) fn write(
    prover: &mut dyn LongProver,
    meter: &Meter,
    findings: &Findings,
    out: &mut dyn Write,
) -> Result<(), Halt> {
    let (board, mut steps) = (findings.board(), Steps::new(out));
    let (mover, other) = (board.to_move(), board.to_move().opponent());
    let allowance =
        Allowance { meter, progress: &findings.progress(), share: 1.0, nodes: u64::MAX };
    let is_pursued = findings.pursuit.has_won;
    steps.line(&format!("ttt certificate 1\nposition {board}"))?;
    let mut prove = |attacker, attacker_wins| match board.is_over() {
        true => Ok(steps::DONE),
        false => {
            prover.certify(Thesis { attacker, attacker_wins, is_pursued }, &allowance, &mut steps)
        }
    };
    let conclusion = match findings.value() {
        Value::Win => format!("win {}", prove(mover, true)?),
        Value::Loss => format!("loss {}", prove(other, true)?),
        Value::Draw if board.mark_count() == 0 => format!("draw steal {}", prove(mover, false)?),
        Value::Draw => format!("draw {} {}", prove(other, false)?, prove(mover, false)?),
        Value::Unknown => return Err(Halt::Interrupted),
    };
    steps.line(&format!("{conclusion}\nend"))?;
    Ok(out.flush()?)
}
