//! Proofs that outlast a run: written down, kept on disk, or shared out in parts.

mod checkpoint;
mod folder;
mod parts;
mod prover;

pub use parts::Part;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::{Findings, Inquiry, Solution, certificate};
use crate::launch::{self, Relay};
use crate::meter::Meter;
use crate::solver::freestyle::graph::{Graph, Subgame};
use crate::solver::freestyle::tables::{Keeper, Tables};
use crate::solver::freestyle::{FreestyleProver, narrowest};
use crate::{Board, Limits, Rule, Value};
use checkpoint::Checkpoint;
use folder::Folder;
use parts::Facts;
pub(super) use prover::LongProver;

/// The name of the checkpoint that is not a part's.
const WHOLE: &str = "whole";
const RELAYED_BYTES: usize = 256 << 10;

/// Why a [`Proof`] could not do what was asked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The rule is not [monotone](Rule::is_monotone).
    #[error("certificates and checkpoints are for freestyle and the cube only, not for {0}")]
    Rule(Rule),
    /// A limit or the stop signal came before the certificate was whole.
    #[error("the search ended before the certificate was whole")]
    Unfinished(Solution),
    /// The text names no part of a proof of this board.
    #[error("\"{0}\" is no part of this proof")]
    Part(String),
    /// A file of the checkpoint cannot be read or written, is in use, or is not for this proof.
    #[error("{}: {cause}", path.display())]
    Checkpoint {
        /// The file, or the folder.
        path: PathBuf,
        /// What is wrong with it.
        cause: io::Error,
    },
    /// The certificate could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The [`Solver`](crate::Solver)'s work on one board of freestyle or the cube, for when it must be checked by
/// others, survive a kill, or be spread over machines. `docs/reference/certificates.md` and
/// `docs/reference/checkpoints.md` have the formats.
///
/// ```
/// use ttt_core::{Board, Limits, Proof, Rules, Value};
///
/// let (board, mut text) = (Board::new(Rules::new(7, 4)?), Vec::new());
/// let solution = Proof::new(board, Limits::unlimited())?.certify(&mut text)?;
/// assert_eq!(solution.value, Value::Win);
/// assert!(text.starts_with(b"ttt certificate 1\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Proof {
    board: Board,
    limits: Limits,
    folder: Option<Folder>,
}

impl Proof {
    /// A proof of `board` that keeps within `limits` in each call.
    ///
    /// # Errors
    /// [`ProofError::Rule`] unless the rule is [monotone](Rule::is_monotone).
    pub fn new(board: Board, limits: Limits) -> Result<Self, ProofError> {
        let rule = board.rules().rule();
        rule.is_monotone()
            .then_some(Self { board, limits, folder: None })
            .ok_or(ProofError::Rule(rule))
    }

    /// Keeps the work in `folder`, and goes on from what is there. If a save fails while a search
    /// runs, `warn` is told and the search goes on. A folder is for one position, and one run at a
    /// time may work on the whole or on each part; others are refused.
    #[must_use]
    pub fn with_checkpoint(
        self,
        folder: impl Into<PathBuf>,
        warn: impl Fn(&ProofError) + Send + Sync + 'static,
    ) -> Self {
        let folder = Folder::new(folder.into(), &self.board, Box::new(warn));
        Self { folder: Some(folder), ..self }
    }

    /// As [`Solver::solve`](crate::Solver::solve). It uses the parts that are solved.
    ///
    /// # Errors
    /// If the checkpoint cannot be used.
    pub fn solve(&self) -> Result<Solution, ProofError> {
        self.work_on_whole(&mut io::sink(), |prover, meter, _| {
            let mut findings = self.find_value(prover, meter)?;
            self.inquiry(prover, meter).find_length(&mut findings);
            Ok(findings.solution(meter, findings.is_complete()))
        })
    }

    /// As [`Solver::solve_value`](crate::Solver::solve_value). It uses the parts that are solved.
    ///
    /// # Errors
    /// If the checkpoint cannot be used.
    pub fn solve_value(&self) -> Result<Solution, ProofError> {
        self.work_on_whole(&mut io::sink(), |prover, meter, _| {
            let findings = self.find_value(prover, meter)?;
            Ok(findings.solution(meter, findings.value() != Value::Unknown))
        })
    }

    /// As [`Proof::solve_value`], and writes a proof of the value that `ttt-check` can verify.
    /// The limits are for the two together, and writing may take several times as long as solving.
    ///
    /// # Errors
    /// If a limit comes first, `out` fails, or the checkpoint cannot be used. What has been written
    /// by then is no certificate.
    pub fn certify(&self, mut out: impl Write) -> Result<Solution, ProofError> {
        let solution = self.work_on_whole(&mut out, |prover, meter, out| {
            let findings = self.find_value(prover, meter)?;
            match certificate::write(prover, meter, &findings, out) {
                Ok(()) => Ok(findings.solution(meter, true)),
                Err(certificate::Halt::Io(cause)) => Err(cause.into()),
                Err(certificate::Halt::Interrupted) => {
                    Err(ProofError::Unfinished(findings.solution(meter, false)))
                }
            }
        })?;
        out.flush()?;
        Ok(solution)
    }

    /// Parts that are still open and would settle the value, the hardest first. It splits them
    /// until there are at least `count`, if it can. If one of them ends other than expected, more
    /// will be open afterwards.
    ///
    /// # Errors
    /// If the checkpoint cannot be used.
    pub fn open_parts(&self, count: usize) -> Result<Vec<Part>, ProofError> {
        self.launch(&mut io::sink(), |meter, _| {
            Ok(self.facts()?.open_parts(&self.board, &mut *self.prover(None), meter, count))
        })
    }

    /// Solves the part of this name, and keeps the result in the checkpoint: whether its attacker
    /// wins. `None` if a limit came first; the work so far is then in the checkpoint.
    ///
    /// # Errors
    /// If there is no such part, or the checkpoint cannot be used or cannot keep the work.
    pub fn solve_part(&self, name: &str) -> Result<Option<bool>, ProofError> {
        let part = Part::parse(name, &self.board).ok_or_else(|| ProofError::Part(name.into()))?;
        let name = part.to_string();
        if let Some(folder) = &self.folder
            && let known @ Some(_) = folder.fact(&name)?
        {
            return Ok(known);
        }
        self.launch(&mut io::sink(), |meter, _| {
            self.with_prover(&name, meter, |prover, checkpoint| {
                let attacker_wins = part.solve(&self.board, &mut self.inquiry(prover, meter));
                if let Some(checkpoint) = checkpoint {
                    let saved = checkpoint.save(prover.tables());
                    attacker_wins.map_or(saved, |wins| checkpoint.conclude(wins))?;
                }
                Ok(attacker_wins)
            })
        })
    }

    fn facts(&self) -> Result<Facts, ProofError> {
        self.folder.as_ref().map_or(Ok(Facts::default()), |folder| folder.facts(&self.board))
    }

    fn find_value(
        &self,
        prover: &mut dyn LongProver,
        meter: &Meter,
    ) -> Result<Findings, ProofError> {
        let (mut findings, mut inquiry) =
            (Findings::new(self.board.clone()), self.inquiry(prover, meter));
        self.facts()?.merge(&mut findings, &mut inquiry);
        inquiry.find_value(&mut findings);
        Ok(findings)
    }

    fn inquiry<'a>(&'a self, prover: &'a mut dyn LongProver, meter: &'a Meter) -> Inquiry<'a> {
        Inquiry::with_prover(&self.board, meter, Box::new(prover))
    }

    fn prover<'a>(&'a self, keeper: Option<Keeper<'a>>) -> Box<dyn LongProver + 'a> {
        narrowest!(&self.board, self.limits.memory(), keeper)
    }

    /// Runs some work on a stack of its own. What it writes goes to `out`.
    fn launch<T: Send>(
        &self,
        out: &mut dyn Write,
        work: impl FnOnce(&Meter, &mut dyn Write) -> T + Send,
    ) -> T {
        let mut write = |bytes: Vec<u8>| out.write_all(&bytes);
        launch::deep_search(&self.limits, &mut write, |meter, write| {
            work(meter, &mut BufWriter::with_capacity(RELAYED_BYTES, Relayed(write)))
        })
    }

    fn work_on_whole<T: Send>(
        &self,
        out: &mut dyn Write,
        task: impl FnOnce(&mut dyn LongProver, &Meter, &mut dyn Write) -> Result<T, ProofError> + Send,
    ) -> Result<T, ProofError> {
        self.launch(out, |meter, out| {
            self.with_prover(WHOLE, meter, |prover, checkpoint| {
                let result = task(prover, meter, out);
                checkpoint.inspect(|checkpoint| checkpoint.save_or_warn(prover.tables()));
                result
            })
        })
    }

    /// Does a task with a prover whose tables are kept under this name, if there is a folder.
    fn with_prover<T>(
        &self,
        name: &str,
        meter: &Meter,
        task: impl FnOnce(&mut dyn LongProver, Option<&Checkpoint>) -> Result<T, ProofError>,
    ) -> Result<T, ProofError> {
        let Some(folder) = &self.folder else { return task(&mut *self.prover(None), None) };
        // Until the first save, nothing in the folder may say whose it is.
        let entering = folder.enter()?;
        let checkpoint = Checkpoint::claim(folder, name, meter)?;
        let keeper = |tables: &Tables| checkpoint.save_if_due(tables);
        let mut prover = self.prover(Some(&keeper));
        checkpoint.resume(prover.tables())?;
        #[allow(clippy::drop_non_drop, reason = "only in WebAssembly is a file nothing")]
        drop(entering);
        task(&mut *prover, Some(&checkpoint))
    }
}

/// Writes by way of the thread that holds the true writer.
struct Relayed<'a>(Relay<'a, Vec<u8>, io::Result<()>>);

impl Write for Relayed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0(bytes.to_vec()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
