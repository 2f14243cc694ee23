//! The files of a checkpoint. Each begins with its format and the position, and is replaced whole.

use std::fmt;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::parts::Part;
use super::{ProofError, WHOLE};
use crate::Board;
use crate::meter::Meter;
use crate::solver::certificate::END;

/// The kinds of file, as they are named in the first line and the extension.
pub(super) const TABLES: &str = "checkpoint";
const FACT: &str = "part";
/// A certificate, which has its own heading.
pub(super) const CERTIFICATE: &str = "proof";
const DRAFT: &str = "draft";
/// An empty file. The system frees its lock even if the process is killed.
const LOCK: &str = "lock";
/// The name of the lock that is held while a run begins.
const ENTRANCE: &str = "folder";
const MOST_LINE_BYTES: u64 = 1024;

/// The work that has gone into a proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// The positions that were visited.
    pub nodes: u64,
    /// The times of the runs, added up.
    pub time: Duration,
}

impl Cost {
    pub(super) fn of(meter: &Meter) -> Self {
        Self { nodes: meter.nodes(), time: meter.elapsed() }
    }

    pub(super) fn and(self, other: Self) -> Self {
        let time = self.time.saturating_add(other.time);
        Self { nodes: self.nodes.saturating_add(other.nodes), time }
    }

    fn parse(line: &str) -> Option<Self> {
        let (nodes, time) = line.strip_prefix("cost ")?.split_once(' ')?;
        Some(Self { nodes: nodes.parse().ok()?, time: Duration::from_millis(time.parse().ok()?) })
    }
}

pub(super) struct Folder {
    path: PathBuf,
    position: String,
    pub(super) warn: Box<dyn Fn(&ProofError) + Send + Sync>,
}

impl fmt::Debug for Folder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}

fn at(path: &Path) -> impl Fn(io::Error) -> ProofError {
    move |cause| ProofError::Checkpoint { path: path.to_owned(), cause }
}

fn invalid(cause: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause)
}

pub(super) fn damaged() -> io::Error {
    invalid("it is damaged; without it, its work is done again")
}

/// Other names are other people's, such as the copies that some systems make.
fn is_of_a_part(name: &str) -> bool {
    name.starts_with(['x', 'o']) && !name.contains([' ', '.'])
}

fn next_line(file: &mut impl BufRead) -> io::Result<String> {
    let mut line = Vec::new();
    file.take(MOST_LINE_BYTES).read_until(b'\n', &mut line)?;
    Ok(String::from_utf8_lossy(&line).trim_end().to_owned())
}

impl Folder {
    pub(super) fn new(
        path: PathBuf,
        board: &Board,
        warn: Box<dyn Fn(&ProofError) + Send + Sync>,
    ) -> Self {
        Self { path, position: format!("position {board}"), warn }
    }

    pub(super) fn file(&self, name: &str, kind: &str) -> PathBuf {
        self.path.join(format!("{name}.{kind}"))
    }

    pub(super) fn open(&self, name: &str, kind: &str) -> io::Result<File> {
        File::open(self.file(name, kind))
    }

    /// The names of the files of one kind, without the extension.
    fn names(&self, kind: &str) -> Result<Vec<String>, ProofError> {
        let entries = match fs::read_dir(&self.path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(at(&self.path))?,
        };
        let name = |entry: fs::DirEntry| {
            Some(entry.file_name().to_str()?.strip_suffix(kind)?.strip_suffix('.')?.to_owned())
        };
        let names = entries.filter_map(|entry| entry.map(name).transpose());
        names.collect::<Result<_, _>>().map_err(at(&self.path))
    }

    /// The cost that a file states and what follows its heading, if there is such a file.
    pub(super) fn read<T>(
        &self,
        name: &str,
        kind: &str,
        body: impl FnOnce(&mut BufReader<File>) -> io::Result<T>,
    ) -> Result<Option<(Cost, T)>, ProofError> {
        let path = self.file(name, kind);
        let read = |file| {
            let mut file = BufReader::new(file);
            let has_cost = match next_line(&mut file)?.strip_prefix(&format!("ttt {kind} ")) {
                Some("1") => false,
                Some("2") => true,
                Some(_) => {
                    return Err(invalid("it is in a format that this release does not read"));
                }
                None => return Err(damaged()),
            };
            let line = next_line(&mut file)?;
            match line.strip_prefix("position ").and_then(|text| text.parse::<Board>().ok()) {
                _ if line == self.position && has_cost => {
                    Ok((Cost::parse(&next_line(&mut file)?).ok_or_else(damaged)?, body(&mut file)?))
                }
                _ if line == self.position => Ok((Cost::default(), body(&mut file)?)),
                Some(other) => {
                    let cause = format!("it is for another position: {other}");
                    Err(io::Error::new(ErrorKind::InvalidInput, cause))
                }
                None => Err(damaged()),
            }
        };
        match File::open(&path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            file => file.and_then(read).map(Some).map_err(at(&path)),
        }
    }

    /// Refuses a folder that holds work on another position. Every run makes sure of this, so one
    /// of the parts, which may be thousands, speaks for them all.
    fn check_position(&self) -> Result<(), ProofError> {
        for kind in [TABLES, FACT] {
            for name in self.names(kind)? {
                match self.read(&name, kind, |_| Ok(())) {
                    Ok(Some(_)) if kind == FACT => break,
                    Err(ProofError::Checkpoint { path, cause })
                        if cause.kind() == ErrorKind::InvalidInput =>
                    {
                        return Err(at(&path)(cause));
                    }
                    // A damaged file stops only the run that needs it.
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn lock_file(&self, name: &str) -> Result<File, ProofError> {
        fs::create_dir_all(&self.path).map_err(at(&self.path))?;
        let path = self.file(name, LOCK);
        File::options().read(true).append(true).create(true).open(&path).map_err(at(&path))
    }

    /// Waits for other runs that are beginning, and keeps them out until the result is dropped.
    pub(super) fn enter(&self) -> Result<File, ProofError> {
        let entrance = self.lock_file(ENTRANCE)?;
        // Some network file systems have no locks, and are still of use.
        _ = entrance.lock();
        self.check_position().map(|()| entrance)
    }

    /// Keeps other runs from the files of this name until the result is dropped.
    pub(super) fn claim(&self, name: &str) -> Result<File, ProofError> {
        let lock = self.lock_file(name)?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            let cause = io::Error::new(ErrorKind::ResourceBusy, "another run is working on it");
            return Err(at(&self.file(name, TABLES))(cause));
        }
        Ok(lock)
    }

    pub(super) fn write(
        &self,
        (name, kind): (&str, &str),
        Cost { nodes, time }: Cost,
        body: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), ProofError> {
        self.replace(name, kind, |out| {
            writeln!(out, "ttt {kind} 2\n{}\ncost {nodes} {}", self.position, time.as_millis())?;
            body(out)
        })
    }

    /// The old file stays unless all of the new one is written.
    pub(super) fn replace(
        &self,
        name: &str,
        kind: &str,
        body: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), ProofError> {
        use std::hash::{BuildHasher, RandomState};
        fs::create_dir_all(&self.path).map_err(at(&self.path))?;
        let path = self.file(name, kind);
        // Where there are no locks, two runs must still not write into one draft.
        let draft =
            self.file(&format!("{name}.{kind}.{:x}", RandomState::new().hash_one(0)), DRAFT);
        let write = |file: File| {
            let mut out = BufWriter::new(file);
            body(&mut out)?;
            out.into_inner()?.sync_all()?;
            fs::rename(&draft, &path)
        };
        let written = File::create_new(&draft).and_then(write).map_err(at(&path));
        written.inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    /// Removes the files of this name that killed runs left half written.
    pub(super) fn clear_drafts(&self, name: &str) -> Result<(), ProofError> {
        let start = format!("{name}.");
        for draft in self.names(DRAFT)?.iter().filter(|draft| draft.starts_with(&start)) {
            let _ = fs::remove_file(self.file(draft, DRAFT));
        }
        Ok(())
    }

    /// Whether the attacker of this part wins, if that is known.
    pub(super) fn fact(&self, name: &str) -> Result<Option<bool>, ProofError> {
        let fact = self.read(name, FACT, |file| match next_line(file)?.strip_prefix(name) {
            Some(" wins") => Ok(true),
            Some(" fails") => Ok(false),
            _ => Err(damaged()),
        })?;
        Ok(fact.map(|(_, attacker_wins)| attacker_wins))
    }

    /// The part's tables and its lock are of no more use then.
    pub(super) fn put_fact(
        &self,
        name: &str,
        cost: Cost,
        attacker_wins: bool,
    ) -> Result<(), ProofError> {
        let result = if attacker_wins { "wins" } else { "fails" };
        self.write((name, FACT), cost, |out| writeln!(out, "{name} {result}"))?;
        for kind in [TABLES, LOCK] {
            let _ = fs::remove_file(self.file(name, kind));
        }
        Ok(())
    }

    /// The parts that are said to be solved, and whether their attackers win.
    pub(super) fn results(&self, board: &Board) -> Result<Vec<(Part, bool)>, ProofError> {
        self.check_position()?;
        let mut facts = Vec::new();
        for name in self.names(FACT)?.iter().filter(|name| is_of_a_part(name)) {
            if let Some(attacker_wins) = self.fact(name)? {
                let part = Part::parse(name, board)
                    .ok_or_else(damaged)
                    .map_err(at(&self.file(name, FACT)))?;
                facts.push((part, attacker_wins));
            }
        }
        Ok(facts)
    }

    /// All that the files state.
    pub(super) fn cost(&self) -> Result<Cost, ProofError> {
        let mut sum = Cost::default();
        for kind in [TABLES, FACT] {
            for name in self.names(kind)?.iter().filter(|it| is_of_a_part(it) || *it == WHOLE) {
                let cost = self.read(name, kind, |_| Ok(())).ok().flatten();
                sum = sum.and(cost.unwrap_or_default().0);
            }
        }
        Ok(sum)
    }

    /// Copies a part's certificate, without its heading and its end.
    pub(super) fn copy_lemmas(&self, name: &str, out: &mut dyn Write) -> Result<(), ProofError> {
        let lemmas = self.open(name, CERTIFICATE).and_then(|file| {
            let mut left = file.metadata()?.len().saturating_sub(END.len() as u64);
            let mut file = BufReader::new(file);
            for _ in 0..3 {
                left = left.saturating_sub(file.skip_until(b'\n')? as u64);
            }
            Ok(file.take(left))
        });
        io::copy(&mut lemmas.map_err(at(&self.file(name, CERTIFICATE)))?, out)?;
        Ok(())
    }
}
