//! Checks a certificate: a proof of who wins a position of freestyle tic-tac-toe, gomoku or the cube.
//!
//! It depends on nothing, and `docs/reference/certificates.md` has the format and the rules of
//! inference.
//!
//! ```
//! let text = "ttt certificate 1\nposition xx./oo./... x 3\n1 play c1 0\nwin 1\nend\n";
//! let claim = ttt_check::verify(text.as_bytes())?;
//! assert_eq!(claim.value, ttt_check::Value::Win);
//! # Ok::<(), ttt_check::Error>(())
//! ```

mod binary;
mod board;
mod cube;
mod memory;
mod position;
mod steps;
mod text;
mod walk;

use std::io::BufRead;
use std::{fmt, thread};

use position::Goal;
use text::Lines;
use walk::Walk;

/// Holds the most deeply nested steps, whatever thread the caller is on.
const STACK_BYTES: usize = 4 << 20;
/// glibc maps so much to find a thread a heap, and without one the thread crawls.
const THREAD_BYTES: usize = STACK_BYTES + (128 << 20);

/// The result for the side to move. Displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// It can force a line.
    Win,
    /// Neither side can.
    Draw,
    /// The other side can.
    Loss,
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        })
    }
}

/// What a certificate has proven.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// The position, as `ROWS SIDE K`.
    pub position: String,
    /// Its value.
    pub value: Value,
    /// How many steps the certificate has.
    pub steps: usize,
}

/// As [`Claim`], but it may leave two values open, as that of a part of a long proof does.
/// Displays as `a win`, or as `a draw or a loss`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// The position, as `ROWS SIDE K`.
    pub position: String,
    /// The best that its value can be.
    pub most: Value,
    /// The worst.
    pub least: Value,
    /// How many steps the certificate has.
    pub steps: usize,
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.most == self.least {
            true => write!(f, "a {}", self.most),
            false => write!(f, "a {} or a {}", self.most, self.least),
        }
    }
}

/// Why a certificate proves nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The line, from 1. All that follows the heading of version 2 counts as line 4.
    pub line: usize,
    /// The step on that line, if it has one.
    pub step: Option<usize>,
    /// What is wrong there.
    pub cause: String,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.step {
            Some(step) => write!(f, "step {step}, on line {}: {}", self.line, self.cause),
            None => write!(f, "line {}: {}", self.line, self.cause),
        }
    }
}

impl std::error::Error for Error {}

/// Reads a certificate of a value, and checks every step that its conclusion rests on.
///
/// # Errors
/// At the first thing that cannot be read or does not follow, or if two values are left open.
pub fn verify(certificate: impl BufRead) -> Result<Claim, Error> {
    match verify_within(certificate, usize::MAX)? {
        Bounds { position, most, least, steps } if most == least => {
            Ok(Claim { position, value: most, steps })
        }
        bounds => Err(Error { line: 3, step: None, cause: format!("it proves only {bounds}") }),
    }
}

/// As [`verify`], for the certificate of a part too, and in about so many `bytes` of memory.
///
/// # Errors
/// At the first thing that cannot be read or does not follow, or if the memory is not enough.
pub fn verify_within(certificate: impl BufRead, bytes: usize) -> Result<Bounds, Error> {
    let mut lines = Lines::new(certificate);
    let is_binary = lines.version()? == 2;
    let board = lines.position()?;
    let mut walk = Walk::new(&board, is_binary, bytes);
    let (steps, conclusion) = match is_binary {
        true => binary::check_lemmas(lines, &mut walk)?,
        false => lines.steps(&board, bytes)?,
    };
    let Conclusion { most, least, mover, other } = conclusion;
    let mut prove = |goal, is_mover, step| {
        on_a_deep_stack(&mut || walk.prove(&steps, board.start(goal, is_mover), step).map(drop))
    };
    match most {
        Value::Loss => prove(Goal::Win, false, other)?,
        Value::Draw => prove(Goal::Hold, false, other)?,
        Value::Win => {}
    }
    match (least, mover) {
        (Value::Loss, _) => {}
        (Value::Win, Some(step)) => prove(Goal::Win, true, step)?,
        (Value::Draw, Some(step)) => prove(Goal::Hold, true, step)?,
        // If the second player had a win, the first could move anywhere and then use it.
        (Value::Draw, None) if board.is_empty() => {}
        _ => return Err(steps.fault(0, "only on the empty board can a strategy be stolen")),
    }
    Ok(Bounds { position: board.text.clone(), most, least, steps: steps.count() })
}

/// The values that are claimed, and the steps by which each side is to show it.
struct Conclusion {
    most: Value,
    least: Value,
    /// `None` if the side to move steals a strategy.
    mover: Option<u32>,
    other: u32,
}

fn on_a_deep_stack<T: Send>(work: &mut (dyn FnMut() -> T + Send)) -> T {
    let done = thread::scope(|scope| {
        memory::is_to_be_had(THREAD_BYTES).then_some(())?;
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &mut *work);
        Some(thread.ok()?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    });
    // With no threads, as in WebAssembly, or no room for one, the caller's stack has to do.
    done.unwrap_or_else(work)
}
