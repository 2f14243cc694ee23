//! Proofs that outlast a run: written down, kept on disk, or shared out in parts.

mod audit;
mod checkpoint;
mod folder;
mod join;
mod parts;
mod prover;

pub use folder::Cost;
pub use parts::Part;

use std::fmt;
use std::io::{self, BufRead, BufWriter, Write};
use std::path::PathBuf;

use super::certificate::{END, Halt, Thesis, heading};
use super::{Findings, Inquiry, Solution};
use crate::launch::{self, Relay};
use crate::meter::Meter;
use crate::solver::freestyle::graph::{Graph, Subgame};
use crate::solver::freestyle::tables::{Keeper, Tables};
use crate::solver::freestyle::{FreestyleProver, narrowest};
use crate::{Board, Limits, Rule, Value};
use audit::{Audit, Checker};
use checkpoint::Checkpoint;
use folder::{CERTIFICATE, Folder};
use join::Joiner;
use parts::Facts;
pub(super) use prover::LongProver;
use prover::WRITERS_SHARE;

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
    /// The certificates of some parts do not prove their results. It is only ever a warning.
    #[error("{}: {cause}; parts that are solved again for want of a good certificate: {count}", path.display())]
    Unproven {
        /// How many parts.
        count: usize,
        /// The certificate of one of them.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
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
/// assert!(text.starts_with(b"ttt certificate 2\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Proof {
    board: Board,
    limits: Limits,
    folder: Option<Folder>,
    checker: Option<Box<Checker>>,
}

impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Proof").field("board", &self.board).field("folder", &self.folder))
            .finish_non_exhaustive()
    }
}

impl Proof {
    /// A proof of `board` that keeps within `limits` in each call.
    ///
    /// # Errors
    /// [`ProofError::Rule`] unless the rule is [monotone](Rule::is_monotone).
    pub fn new(board: Board, limits: Limits) -> Result<Self, ProofError> {
        let rule = board.rules().rule();
        rule.is_monotone()
            .then_some(Self { board, limits, folder: None, checker: None })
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

    /// Has the certificates of parts checked by `check`, which is also given the bytes of memory that
    /// it may take: `|file, bytes| ttt_check::verify_within(file, bytes)`. No result of a part is
    /// believed unchecked, so without this the parts are solved again when they are joined.
    #[must_use]
    pub fn with_checker<T, E: fmt::Display>(
        self,
        check: impl Fn(&mut dyn BufRead, usize) -> Result<T, E> + Send + Sync + 'static,
    ) -> Self {
        let checker = move |file: &mut dyn BufRead, bytes| {
            check(file, bytes).map(drop).map_err(|cause| cause.to_string())
        };
        Self { checker: Some(Box::new(checker)), ..self }
    }

    /// All the work that the checkpoint holds, of every run and part.
    ///
    /// # Errors
    /// If the checkpoint cannot be read.
    pub fn cost(&self) -> Result<Cost, ProofError> {
        self.folder.as_ref().map_or(Ok(Cost::default()), Folder::cost)
    }

    /// As [`Solver::solve`](crate::Solver::solve). It uses the parts that are solved.
    ///
    /// # Errors
    /// If the checkpoint cannot be used.
    pub fn solve(&self) -> Result<Solution, ProofError> {
        self.work_on_whole(None, |prover, meter, facts, _| {
            let mut findings = self.find_value(prover, meter, facts);
            self.inquiry(prover, meter).find_length(&mut findings);
            Ok(findings.solution(meter, findings.is_complete()))
        })
    }

    /// As [`Solver::solve_value`](crate::Solver::solve_value). It uses the parts that are solved.
    ///
    /// # Errors
    /// If the checkpoint cannot be used.
    pub fn solve_value(&self) -> Result<Solution, ProofError> {
        self.work_on_whole(None, |prover, meter, facts, _| {
            let findings = self.find_value(prover, meter, facts);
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
        let solution = self.work_on_whole(Some(&mut out), |prover, meter, facts, out| {
            let (root, findings) = (&self.board, self.find_value(prover, meter, facts));
            let (mover, other) = (root.to_move(), root.to_move().opponent());
            let unfinished = || ProofError::Unfinished(findings.solution(meter, false));
            let attackers = match findings.value() {
                Value::Draw if root.mark_count() > 0 => vec![other, mover],
                Value::Win | Value::Draw => vec![mover],
                Value::Loss => vec![other],
                Value::Unknown => return Err(unfinished()),
            };
            out.write_all(heading(root, &findings.value().to_string()).as_bytes())?;
            for attacker in attackers {
                let thesis = Thesis { attacker, attacker_wins: findings.value() != Value::Draw };
                let mut joiner =
                    Joiner { root, thesis, folder: self.folder.as_ref(), prover, meter, out };
                if !joiner.write(&Part::whole(attacker), &facts.0[attacker.index()])? {
                    return Err(unfinished());
                }
            }
            out.write_all(&END).and_then(|()| out.flush())?;
            Ok(findings.solution(meter, true))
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
            let audit = self.audit(meter).map(|audit| Audit { checker: None, ..audit }.facts());
            let (facts, _) = audit.transpose()?.unwrap_or_default();
            let mut prover = self.prover(self.limits.memory(), None);
            Ok(facts.open_parts(&self.board, &mut *prover, meter, count))
        })
    }

    /// Solves the part of this name, and keeps its result and its certificate in the checkpoint:
    /// whether its attacker wins. `None` if a limit came first; the search so far is then kept.
    ///
    /// # Errors
    /// If there is no such part, or the checkpoint cannot be used or cannot keep the work.
    pub fn solve_part(&self, name: &str) -> Result<Option<bool>, ProofError> {
        let part = Part::parse(name, &self.board).ok_or_else(|| ProofError::Part(name.into()))?;
        let name = part.to_string();
        self.launch(&mut io::sink(), |meter, _| {
            if let Some(audit) = self.audit(meter)
                && let Some(attacker_wins) = audit.folder.fact(&name)?
                && audit.fault(&part, attacker_wins).is_none()
            {
                return Ok(Some(attacker_wins));
            }
            self.with_prover(&name, meter, true, |prover, checkpoint| {
                let attacker_wins = part.solve(&self.board, &mut self.inquiry(prover, meter));
                let Some((checkpoint, folder)) = checkpoint.zip(self.folder.as_ref()) else {
                    return Ok(attacker_wins);
                };
                let (board, mut is_spent) = (part.board(&self.board), attacker_wins.is_none());
                let written = attacker_wins.map_or(Ok(()), |attacker_wins| {
                    let thesis = Thesis { attacker: part.attacker, attacker_wins };
                    folder.replace(&name, CERTIFICATE, |out| {
                        out.write_all(heading(&board, thesis.claim(&board)).as_bytes())?;
                        match prover.certify(&board, thesis, meter, out) {
                            Ok(()) => return out.write_all(&END),
                            Err(Halt::Io(cause)) => return Err(cause),
                            Err(Halt::Interrupted) => is_spent = true,
                        }
                        Err(io::ErrorKind::Interrupted.into())
                    })?;
                    checkpoint.conclude(attacker_wins)
                });
                match written {
                    _ if is_spent => checkpoint.save(prover.tables()).map(|()| None),
                    Ok(()) => Ok(attacker_wins),
                    Err(error) => checkpoint.save(prover.tables()).and(Err(error)),
                }
            })
        })
    }

    fn audit<'a>(&'a self, meter: &'a Meter) -> Option<Audit<'a>> {
        let (root, checker) = (&self.board, self.checker.as_deref());
        Some(Audit { root, folder: self.folder.as_ref()?, checker, meter })
    }

    /// The results of the parts, as far as they have been checked.
    fn facts(&self, meter: &Meter) -> Result<Facts, ProofError> {
        let Some(audit) = self.audit(meter) else { return Ok(Facts::default()) };
        let doubt: &Checker = &|_, _| Err(String::new());
        let (facts, fault) = Audit { checker: audit.checker.or(Some(doubt)), ..audit }.facts()?;
        if let Some(fault) = fault.filter(|_| audit.checker.is_some() && !meter.has_spent(1.0)) {
            (audit.folder.warn)(&fault);
        }
        Ok(facts)
    }

    fn find_value(&self, prover: &mut dyn LongProver, meter: &Meter, facts: &Facts) -> Findings {
        let (mut findings, mut inquiry) =
            (Findings::new(self.board.clone()), self.inquiry(prover, meter));
        facts.merge(&mut findings, &mut inquiry);
        inquiry.find_value(&mut findings);
        findings
    }

    fn inquiry<'a>(&'a self, prover: &'a mut dyn LongProver, meter: &'a Meter) -> Inquiry<'a> {
        Inquiry::with_prover(&self.board, meter, Box::new(prover))
    }

    fn prover<'a>(&'a self, memory: usize, keeper: Option<Keeper<'a>>) -> Box<dyn LongProver + 'a> {
        narrowest!(&self.board, memory, keeper)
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
        out: Option<&mut dyn Write>,
        task: impl FnOnce(&mut dyn LongProver, &Meter, &Facts, &mut dyn Write) -> Result<T, ProofError>
        + Send,
    ) -> Result<T, ProofError> {
        let (writes, sink) = (out.is_some(), &mut io::sink());
        self.launch(out.map_or(sink, |out| out as _), |meter, out| {
            let facts = self.facts(meter)?;
            self.with_prover(WHOLE, meter, writes, |prover, checkpoint| {
                let result = task(prover, meter, &facts, out);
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
        writes: bool,
        task: impl FnOnce(&mut dyn LongProver, Option<&Checkpoint>) -> Result<T, ProofError>,
    ) -> Result<T, ProofError> {
        let memory = self.limits.memory() / WRITERS_SHARE * (WRITERS_SHARE - usize::from(writes));
        let Some(folder) = &self.folder else { return task(&mut *self.prover(memory, None), None) };
        // Until the first save, nothing in the folder may say whose it is.
        let entering = folder.enter()?;
        let checkpoint = Checkpoint::claim(folder, name, meter)?;
        let keeper = |tables: &Tables| checkpoint.save_if_due(tables);
        let mut prover = self.prover(memory, Some(&keeper));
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
