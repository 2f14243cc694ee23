//! Holds the results of parts against their certificates.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::ProofError;
use super::folder::{CERTIFICATE, Folder};
use super::parts::{Facts, Part};
use crate::meter::Meter;
use crate::solver::certificate::{Thesis, heading};
use crate::{Board, threads};

/// Is given a certificate, and the bytes of memory that it may take.
pub(super) type Checker = dyn Fn(&mut dyn BufRead, usize) -> Result<(), String> + Send + Sync;

#[derive(Clone, Copy)]
pub(super) struct Audit<'a> {
    pub(super) root: &'a Board,
    pub(super) folder: &'a Folder,
    /// Without one, it is only made sure that each certificate is about its part.
    pub(super) checker: Option<&'a Checker>,
    pub(super) meter: &'a Meter<'a>,
}

/// A file that ends when the limits do.
struct Metered<'a, R>(R, &'a Meter<'a>);

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if self.1.has_spent(1.0) { Ok(0) } else { self.0.read(bytes) }
    }
}

impl Audit<'_> {
    /// Why the part's certificate does not prove this result, if it does not.
    pub(super) fn fault(&self, part: &Part, attacker_wins: bool) -> Option<String> {
        let (board, limits) = (part.board(self.root), self.meter.limits());
        let claim = Thesis { attacker: part.attacker, attacker_wins }.claim(&board);
        let (wanted, mut found) = (heading(&board, claim).into_bytes(), Vec::new());
        let file = self.folder.open(&part.to_string(), CERTIFICATE).and_then(|mut file| {
            (&mut file).take(wanted.len() as u64).read_to_end(&mut found).map(|_| file)
        });
        match file {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Some("it is missing".into()),
            Err(cause) => Some(cause.to_string()),
            Ok(_) if found != wanted => Some("it is not about the part's result".into()),
            Ok(file) => {
                let mut whole = BufReader::new(wanted.chain(Metered(file, self.meter)));
                self.checker?(&mut whole, limits.memory() / limits.threads()).err()
            }
        }
    }

    /// The results that stand. Those of other parts only show how the proof was split, and the
    /// error then names one of them.
    pub(super) fn facts(&self) -> Result<(Facts, Option<ProofError>), ProofError> {
        let (results, next) = (self.folder.results(self.root)?, AtomicUsize::new(0));
        let count = self.meter.limits().threads().min(results.len());
        let faults = threads::run(count, &AtomicBool::new(false), |_| {
            let own = std::iter::from_fn(|| results.get(next.fetch_add(1, Relaxed)));
            Vec::from_iter(own.map(|(part, wins)| (part, *wins, self.fault(part, *wins))))
        });
        let (mut facts, mut first, mut count) = (Facts::default(), None, 0);
        for (part, attacker_wins, fault) in faults.into_iter().flatten() {
            facts.add(part, fault.is_none().then_some(attacker_wins));
            count += usize::from(fault.is_some());
            first =
                first.or(fault.map(|it| (self.folder.file(&part.to_string(), CERTIFICATE), it)));
        }
        Ok((facts, first.map(|(path, cause)| ProofError::Unproven { count, path, cause })))
    }
}
