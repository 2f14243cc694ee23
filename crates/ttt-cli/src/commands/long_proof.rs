//! The certificates, checkpoints and jobs of `ttt-cli solve`.

use std::path::{Path, PathBuf};

use clap::ValueHint;
use serde_json::json;
use ttt_core::{Board, Cost, Limits, Proof, ProofError, Solution};

use super::output::{Force, Output, make_folder};
use crate::exit::{Exit, Result, about, complain};
use crate::view::{Screen, StatusLine, counted};

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Long proofs")]
pub(super) struct Options {
    /// Write a proof of the value to this file, for verify; implies --value-only
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    certificate: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// Keep the work in this folder, and go on from what is there
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    checkpoint: Option<PathBuf>,
    /// Print a command for each open part of the proof, at least N if there are as many
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    #[arg(requires = "checkpoint", conflicts_with_all = ["certificate", "part"])]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    list_jobs: Option<u32>,
    /// Solve only this part, as those commands do
    #[arg(long, value_name = "NAME", requires = "checkpoint", conflicts_with = "certificate")]
    part: Option<String>,
}

fn refusal(error: ProofError) -> Exit {
    match error {
        ProofError::Checkpoint { path, cause } => Exit::BadInput(about(&path, cause)),
        ProofError::Rule(_) | ProofError::Part(_) => Exit::BadUsage(error.to_string()),
        _ => Exit::bad_input(error),
    }
}

impl Options {
    pub(super) fn is_wanted(&self) -> bool {
        self.certificate.is_some() || self.checkpoint.is_some()
    }

    pub(super) fn is_about_jobs(&self) -> bool {
        self.list_jobs.is_some() || self.part.is_some()
    }

    fn proof(&self, board: &Board, limits: Limits) -> Result<Proof> {
        let proof = Proof::new(board.clone(), limits).map_err(refusal)?;
        let proof = proof.with_checker(|file, bytes| ttt_check::verify_within(file, bytes));
        let warn = |error: &ProofError| match error {
            ProofError::Unproven { count, path, cause } => {
                let parts = counted(*count, "part");
                let sequel =
                    format!("{cause}; {parts} with no good certificate will be solved again");
                complain("warning", about(path, sequel));
            }
            _ => complain("warning", format!("not saved: {error}")),
        };
        self.checkpoint.as_deref().map_or(Ok(()), make_folder)?;
        Ok(match &self.checkpoint {
            Some(folder) => proof.with_checkpoint(folder, warn),
            None => proof,
        })
    }

    /// Of all the runs and parts in the checkpoint, if there is one.
    pub(super) fn cost(&self, board: &Board) -> Option<Cost> {
        self.checkpoint
            .as_ref()
            .and_then(|_| self.proof(board, Limits::unlimited()).ok()?.cost().ok())
    }

    pub(super) fn certificate(&self) -> Result<Option<Output<'_>>> {
        self.certificate.as_deref().map(|file| self.force.create(file)).transpose()
    }

    pub(super) fn solve(
        &self,
        board: &Board,
        limits: Limits,
        value_only: bool,
        certificate: Option<&mut Output>,
    ) -> Result<Solution> {
        let proof = self.proof(board, limits)?;
        match certificate {
            Some(file) => match proof.certify(file.writer()) {
                Ok(solution) | Err(ProofError::Unfinished(solution)) => Ok(solution),
                Err(ProofError::Io(cause)) => Err(file.failure(cause)),
                Err(error) => Err(refusal(error)),
            },
            None if value_only => proof.solve_value().map_err(refusal),
            None => proof.solve().map_err(refusal),
        }
    }

    pub(super) fn run_jobs(
        &self,
        screen: &Screen,
        board: &Board,
        limits: &Limits,
        is_json: bool,
    ) -> Result {
        let status = StatusLine::timing(if self.part.is_some() {
            "Searching"
        } else {
            "Splitting the proof"
        });
        let proof = self.proof(board, status.watching(limits))?;
        if let Some(name) = &self.part {
            let attacker_wins = proof.solve_part(name).map_err(refusal)?;
            drop(status);
            let unfinished =
                || Exit::bad_input(format!("{name} is not finished; its work is kept"));
            return match attacker_wins.ok_or_else(unfinished)? {
                wins if is_json => screen.line(json!({ "part": name, "attacker_wins": wins })),
                wins => screen.line(format!("{name} {}", if wins { "wins" } else { "fails" })),
            };
        }
        let parts = proof.open_parts(self.list_jobs.unwrap_or(1) as usize).map_err(refusal)?;
        drop(status);
        if parts.is_empty() {
            complain("note", "no part is open; without --list-jobs, this command gives the result");
        }
        let program = std::env::args_os().next().unwrap_or_else(|| "ttt-cli".into());
        let folder = self.checkpoint.as_deref().unwrap_or(Path::new("."));
        let start = format!(
            "{} solve {} --threads 1 --memory {} --checkpoint={}",
            shell_word(Path::new(&program))?,
            shell_word(Path::new(&board.to_string()))?,
            limits.memory() >> 20,
            shell_word(folder)?,
        );
        parts.iter().try_for_each(|part| match format!("{start} --part {part}") {
            command if is_json => {
                screen.line(json!({ "part": part.to_string(), "command": command }))
            }
            command => screen.line(command),
        })
    }
}

/// Quoted, if it has to be, for a POSIX shell that is given one line, or on Windows for `cmd`.
fn shell_word(path: &Path) -> Result<String> {
    // No quoting keeps these from `cmd`.
    let is_unsafe = |c: char| c.is_control() || cfg!(windows) && "%\"".contains(c);
    let text = path.to_str().filter(|text| !text.contains(is_unsafe));
    let text = text.ok_or_else(|| Exit::BadUsage(about(path, "a command line cannot name it")))?;
    let plain = if cfg!(windows) { r"-_./\:" } else { "-_./" };
    Ok(if text.chars().all(|c| c.is_ascii_alphanumeric() || plain.contains(c)) {
        text.to_owned()
    } else if cfg!(windows) {
        // Backslashes before a quote count only in pairs.
        format!("\"{text}{}\"", &text[text.trim_end_matches('\\').len()..])
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    })
}
