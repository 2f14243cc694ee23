//! Keeps the dearest entries of a prover's tables on disk. A search that starts again finds its
//! finished parts in them, and what is left out is soon proven again.

use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use super::ProofError;
use super::folder::{Cost, Folder, TABLES, damaged};
use crate::hash::mix;
use crate::meter::Meter;
use crate::solver::freestyle::tables::Tables;

const MOST_BYTES_OF_A_TABLE: usize = 32 << 20;
/// A save is due when the run has grown by a quarter, within these bounds.
const LEAST_INTERVAL: Duration = Duration::from_secs(1);
const MOST_INTERVAL: Duration = Duration::from_secs(30);

pub(super) struct Checkpoint<'a> {
    folder: &'a Folder,
    name: &'a str,
    meter: &'a Meter<'a>,
    /// What the runs before this one have taken.
    earlier: OnceLock<Cost>,
    /// Locked while one thread saves. The others search on.
    due: Mutex<Duration>,
    _lock: File,
}

fn checksum(words: &[u64]) -> u64 {
    words.iter().fold(!(words.len() as u64), |sum, &word| mix(sum, word))
}

fn read_word(file: &mut impl Read) -> io::Result<u64> {
    let mut bytes = [0; 8];
    match file.read_exact(&mut bytes) {
        Err(cause) if cause.kind() == io::ErrorKind::UnexpectedEof => Err(damaged()),
        read => read.map(|()| u64::from_le_bytes(bytes)),
    }
}

impl<'a> Checkpoint<'a> {
    /// Two runs would each save over the other's work, so a second one is refused.
    pub(super) fn claim(
        folder: &'a Folder,
        name: &'a str,
        meter: &'a Meter<'a>,
    ) -> Result<Self, ProofError> {
        Ok(Self {
            folder,
            name,
            meter,
            earlier: OnceLock::new(),
            due: Mutex::new(LEAST_INTERVAL),
            _lock: folder.claim(name)?,
        })
    }

    /// Fills the tables from the file, if there is one, and makes sure that it can be written.
    pub(super) fn resume(&self, tables: &mut Tables) -> Result<(), ProofError> {
        let read = self.folder.read(self.name, TABLES, |file| {
            for table in tables.all_mut() {
                let count = read_word(file)?;
                if count > MOST_BYTES_OF_A_TABLE as u64 / 8 {
                    return Err(damaged());
                }
                let words = (0..count).map(|_| read_word(file)).collect::<io::Result<Vec<_>>>()?;
                if read_word(file)? != checksum(&words) || !table.restore(&words) {
                    return Err(damaged());
                }
            }
            Ok(())
        })?;
        self.earlier.get_or_init(|| read.unwrap_or_default().0);
        self.folder.clear_drafts(self.name)?;
        self.save(tables)
    }

    fn cost(&self) -> Cost {
        Cost::of(self.meter).and(self.earlier.get().copied().unwrap_or_default())
    }

    pub(super) fn save(&self, tables: &Tables) -> Result<(), ProofError> {
        self.folder.write((self.name, TABLES), self.cost(), |out: &mut dyn Write| {
            for table in tables.all() {
                let words =
                    table.dearest(MOST_BYTES_OF_A_TABLE.min(self.meter.limits().memory() / 8));
                for word in
                    [&[words.len() as u64], &words[..], &[checksum(&words)]].into_iter().flatten()
                {
                    out.write_all(&word.to_le_bytes())?;
                }
            }
            Ok(())
        })
    }

    /// Keeps the result of a part, in place of its tables.
    pub(super) fn conclude(&self, attacker_wins: bool) -> Result<(), ProofError> {
        self.folder.put_fact(self.name, self.cost(), attacker_wins)
    }

    pub(super) fn save_or_warn(&self, tables: &Tables) {
        if let Err(error) = self.save(tables) {
            (self.folder.warn)(&error);
        }
    }

    pub(super) fn save_if_due(&self, tables: &Tables) {
        let now = self.meter.elapsed();
        if let Some(mut due) = self.due.try_lock().ok().filter(|due| now >= **due) {
            self.save_or_warn(tables);
            *due = self.meter.elapsed() + (now / 4).clamp(LEAST_INTERVAL, MOST_INTERVAL);
        }
    }
}
