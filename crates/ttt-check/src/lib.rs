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

mod board;
mod cube;
mod read;
mod walk;

use std::io::BufRead;
use std::{fmt, thread};

use read::{Certificate, Conclusion};
use walk::{Goal, Walk};

/// No longer certificate is read.
pub const MAX_BYTES: u64 = 1 << 32;
/// Holds the most deeply nested steps, whatever thread the caller is on. Optimised, they take 450 kB.
const STACK_BYTES: usize = 4 << 20;
const STEPS_PER_REPORT: usize = 256;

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

/// Why a certificate proves nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The line, from 1.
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

/// Reads a certificate, and checks every step that its conclusion rests on.
///
/// # Errors
/// At the first line that cannot be read, or else the first step that does not follow.
pub fn verify(text: impl BufRead) -> Result<Claim, Error> {
    verify_with_progress(text, |_, _| {})
}

/// As [`verify`]. Once the text is read, `progress` is told now and then how many steps have been
/// reached, and how many there are.
///
/// # Errors
/// As for [`verify`].
pub fn verify_with_progress(
    text: impl BufRead,
    progress: impl Fn(usize, usize) + Sync,
) -> Result<Claim, Error> {
    let certificate = Certificate::read(text)?;
    let check = || check(&certificate, &progress);
    // Where there are no threads, as in WebAssembly, the caller's stack has to do.
    thread::scope(|scope| {
        match thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, check) {
            Ok(checker) => checker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(_) => check(),
        }
    })
}

fn check(certificate: &Certificate, progress: &dyn Fn(usize, usize)) -> Result<Claim, Error> {
    let Certificate { board, conclusion, .. } = certificate;
    let (mut is_reached, mut reached) = (vec![false; certificate.step_count() + 1], 0);
    let mut reach = |step: usize| {
        if !std::mem::replace(&mut is_reached[step], true) {
            if reached % STEPS_PER_REPORT == 0 {
                progress(reached, certificate.step_count());
            }
            reached += 1;
        }
    };
    let mut prove =
        |goal, is_mover, step| Walk::prove(certificate, goal, is_mover, step, &mut reach);
    let value = match *conclusion {
        Conclusion::Win(step) => prove(Goal::Win, true, step).map(|()| Value::Win)?,
        Conclusion::Loss(step) => prove(Goal::Win, false, step).map(|()| Value::Loss)?,
        Conclusion::Draw { mover, other } => {
            prove(Goal::Hold, false, other)?;
            match mover {
                Some(step) => prove(Goal::Hold, true, step)?,
                // If the second player had a win, the first could move anywhere and then use it.
                None if board.is_empty() => {}
                None => {
                    return Err(
                        certificate.fault(0, "only on the empty board can a strategy be stolen")
                    );
                }
            }
            Value::Draw
        }
    };
    Ok(Claim { position: board.text.clone(), value, steps: certificate.step_count() })
}
