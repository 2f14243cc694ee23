//! The library on disk: one file to which entries are added, and in which a key's last entry holds.
//!
//! A change is one append, so a kill leaves either all of it or an entry that is not closed. Windows
//! catch up by reading on from where they stopped. Now and then the file is written afresh without
//! what has been replaced, and its first line then tells the others to read it again.

use std::collections::HashMap;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use ttt_play::{Splitter, Store};
use ttt_record::{Fault, GameId, MAX_GAME_BYTES, printable_path};

use crate::draft::Draft;
use crate::lock::{is_locked, try_lock};

const FILE: &str = "library.txt";
const DAMAGED: &str = "library-damaged.txt";
const LOCK: &str = "library.lock";
/// Holds a locked file for each game that a window has in hand.
const CLAIMS: &str = "playing";
/// Another window holds the lock for a moment only, unless it has been suspended just then.
const LOCK_TRIES: u32 = 1000;
const LOCK_PAUSE: Duration = Duration::from_millis(10);
/// Less waste than this is not worth writing the file afresh.
const LEAST_WASTE: u64 = 256 << 10;

#[derive(Debug)]
pub(crate) struct Journal {
    folder: PathBuf,
    /// The file that the places are in. It stays readable when another window replaces it.
    file: Option<File>,
    first_line: String,
    read_to: u64,
    /// Where each key's entry is, with its frame.
    places: HashMap<GameId, Range<u64>>,
    /// What is in no whole entry.
    strays: Vec<Range<u64>>,
    /// What has been read and not yet handed over.
    news: Vec<(GameId, Option<String>)>,
    claimed: Option<(GameId, File)>,
}

impl Journal {
    pub(crate) fn new(folder: &Path) -> Self {
        let (first_line, places, strays, news) = Default::default();
        Self {
            folder: folder.into(),
            file: None,
            first_line,
            read_to: 0,
            places,
            strays,
            news,
            claimed: None,
        }
    }

    fn named(&self, cause: impl std::fmt::Display) -> io::Error {
        io::Error::other(format!("{}: {cause}", printable_path(&self.folder.join(FILE))))
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        for _ in 0..LOCK_TRIES {
            if let Some(lock) = try_lock(&self.folder.join(LOCK))? {
                return Ok(lock);
            }
            std::thread::sleep(LOCK_PAUSE);
        }
        Err(io::Error::other("another window holds it"))
    }

    /// Reads on, or from the start if the file has been replaced.
    fn catch_up(&mut self) -> io::Result<()> {
        let path = self.folder.join(FILE);
        let file = match path.metadata() {
            Err(it)
                if matches!(it.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
            {
                None
            }
            // Opening a named pipe would wait for ever.
            Ok(found) if !found.is_file() => return Err(io::Error::other("not an ordinary file")),
            _ => Some(File::open(path)?),
        };
        let (mut line, mut length) = (Vec::new(), 0);
        if let Some(file) = &file {
            read_line(&mut BufReader::with_capacity(128, file), &mut line)?;
            length = file.metadata()?.len();
        }
        let first_line = String::from_utf8_lossy(&line);
        match Splitter::of(&first_line) {
            Splitter::Header(newer) if newer > Splitter::VERSION => {
                return Err(io::Error::other(Fault::Newer(newer)));
            }
            _ if first_line == self.first_line && length >= self.read_to => {}
            _ => {
                self.news.extend(self.places.drain().map(|(key, _)| (key, None)));
                (self.first_line, self.read_to, self.strays) = (first_line.into(), 0, Vec::new());
            }
        }
        self.file = file;
        if length > self.read_to { self.scan() } else { Ok(()) }
    }

    fn scan(&mut self) -> io::Result<()> {
        let Some(mut file) = self.file.as_ref() else { return Ok(()) };
        let mut at = file.seek(SeekFrom::Start(self.read_to))?;
        let (mut input, mut line) = (BufReader::with_capacity(1 << 16, file), Vec::new());
        let (mut open, mut has_stray) = (None, false);
        while read_line(&mut input, &mut line)? > 0 {
            let start = at;
            at += line.len() as u64;
            let text = if line.starts_with(b"#") || start == 0 {
                String::from_utf8_lossy(&line)
            } else {
                "".into()
            };
            match Splitter::of(&text) {
                Splitter::Open(key, head) => {
                    has_stray |= open.replace((key, head.to_owned(), start)).is_some()
                }
                Splitter::Close if open.is_some() => {
                    let Some((key, head, start)) = open.take() else { continue };
                    self.strays
                        .extend(std::mem::take(&mut has_stray).then_some(self.read_to..start));
                    match head.is_empty() {
                        true => self.places.remove(&key),
                        false => self.places.insert(key, start..at),
                    };
                    self.news.push((key, Some(head).filter(|head| !head.is_empty())));
                    self.read_to = at;
                }
                Splitter::Header(_) if start == 0 => self.read_to = at,
                _ => has_stray |= open.is_none() && !line.trim_ascii().is_empty(),
            }
        }
        Ok(())
    }

    fn copy(&self, place: &Range<u64>, output: &mut impl Write) -> io::Result<()> {
        let mut file = self.file.as_ref().ok_or(io::ErrorKind::NotFound)?;
        let mut bytes = vec![0; (place.end - place.start) as usize];
        file.seek(SeekFrom::Start(place.start))?;
        file.read_exact(&mut bytes)?;
        output.write_all(&bytes)
    }

    /// Writes the file afresh with the entries that hold. Whatever else was in it is set aside.
    fn rewrite(&mut self) -> io::Result<()> {
        if !self.strays.is_empty() {
            let mut aside =
                File::options().append(true).create(true).open(self.folder.join(DAMAGED))?;
            self.strays.iter().try_for_each(|place| self.copy(place, &mut aside))?;
        }
        let mut places: Vec<_> = self.places.values().collect();
        places.sort_unstable_by_key(|place| place.start);
        let mut output = BufWriter::new(Draft::of_locked(&self.folder.join(FILE))?);
        Splitter::write_header(&mut output, format_args!("{:016x}", self.random()))?;
        for place in places {
            output.write_all(b"\n")?;
            self.copy(place, &mut output)?;
        }
        output.into_inner()?.replace()
    }

    fn append(&mut self, changes: &[(GameId, Option<String>)]) -> io::Result<()> {
        let _lock = self.lock()?;
        self.catch_up()?;
        if self.first_line.is_empty() {
            self.rewrite()?;
        }
        let mut bytes = Vec::new();
        for (key, text) in changes {
            Splitter::write_entry(&mut bytes, *key, text.as_deref().unwrap_or_default())?;
        }
        let mut file = File::options().append(true).open(self.folder.join(FILE))?;
        file.write_all(&bytes)?;
        file.sync_data()?;
        self.catch_up()?;

        let live: u64 = self.places.values().map(|place| place.end - place.start).sum();
        // What the player has deleted must leave the disk too.
        if self.read_to > 2 * live + LEAST_WASTE || changes.iter().any(|change| change.1.is_none())
        {
            // The change is safe either way, and the next one tries again.
            let _ = self.rewrite();
        }
        Ok(())
    }

    fn claim_path(&self, game: GameId) -> PathBuf {
        self.folder.join(CLAIMS).join(game.to_string())
    }
}

/// A line that is longer than any game comes in parts.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<usize> {
    line.clear();
    input.take(MAX_GAME_BYTES as u64).read_until(b'\n', line)
}

impl Store for Journal {
    fn changes(&mut self, take: &mut dyn FnMut(GameId, Option<&str>)) -> io::Result<()> {
        let read = self.catch_up();
        std::mem::take(&mut self.news)
            .into_iter()
            .for_each(|(key, head)| take(key, head.as_deref()));
        read.map_err(|cause| self.named(cause))
    }

    fn read(&self, key: GameId) -> io::Result<String> {
        let mut bytes = Vec::new();
        let place = self.places.get(&key).ok_or(io::ErrorKind::NotFound)?;
        self.copy(place, &mut bytes).map_err(|cause| self.named(cause))?;
        let entry = String::from_utf8_lossy(&bytes);
        let lines = entry.lines().filter_map(|line| match Splitter::of(line) {
            Splitter::Open(_, head) => Some(head),
            Splitter::Close => None,
            _ => Some(line),
        });
        Ok(lines.flat_map(|line| [line, "\n"]).collect())
    }

    fn write(&mut self, changes: &[(GameId, Option<String>)]) -> io::Result<()> {
        self.append(changes).map_err(|cause| self.named(cause))
    }

    fn now(&self) -> i64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as i64)
    }

    fn utc_offset(&self) -> i32 {
        time::UtcOffset::current_local_offset().map_or(0, time::UtcOffset::whole_seconds)
    }

    fn random(&self) -> u64 {
        RandomState::new().hash_one(std::process::id())
    }

    fn claim(&mut self, game: Option<GameId>) -> bool {
        if self.claimed.as_ref().map(|claimed| claimed.0) == game {
            return true;
        }
        if let Some((old, _lock)) = self.claimed.take() {
            let _ = fs::remove_file(self.claim_path(old));
        }
        let Some(game) = game else { return true };
        match fs::create_dir_all(self.folder.join(CLAIMS))
            .and_then(|()| try_lock(&self.claim_path(game)))
        {
            Ok(lock) => self.claimed = lock.map(|lock| (game, lock)),
            // On a read-only disk there is no lock to be had, but the game can still be played.
            Err(_) => return true,
        }
        self.claimed.is_some()
    }

    fn is_free(&self, game: GameId) -> bool {
        self.claimed.as_ref().is_some_and(|claimed| claimed.0 == game)
            || !is_locked(&self.claim_path(game))
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        self.claim(None);
    }
}
