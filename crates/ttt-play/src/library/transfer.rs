//! Games on their way into a library and out of it.

use std::collections::{HashMap, HashSet};
use std::io::{Read, Write};

use ttt_record::{Assumed, Fault, Game, GameId, MAX_GAME_BYTES, Note, Origin, Reader, read_lines};

use super::entry::{self, Entry};
use super::keeping::merged;
use super::listing::Place;
use super::splitter::Splitter;
use super::{Library, LibraryError};
use crate::messages::Phrase;
use crate::series::Series;

/// So much is written at a time: few writes, and little memory.
const BATCH_BYTES: usize = 1 << 20;
const MOST_FAULTS: usize = 10;
/// The last line of an export, without which the file has lost its end.
const END: &str = "# end of the library";

/// What an import has done.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Imported {
    /// The games that were new.
    pub added: usize,
    /// Those that were here, and have gained moves or comments.
    pub updated: usize,
    /// Those that were here just as they are.
    pub known: usize,
    /// Those that could not be read.
    pub failed: usize,
    /// Why the first few of them could not.
    pub faults: Vec<LibraryError>,
    /// The first few things that had to be assumed or left out.
    pub notes: Vec<Note>,
}

impl Imported {
    /// How many games have been read.
    pub fn games(&self) -> usize {
        self.added + self.updated + self.known
    }

    /// The counts, in a sentence or two.
    pub fn summary(&self) -> Phrase {
        let Self { added, updated, known, failed, .. } = *self;
        Phrase::Imported { added, updated, known, failed }
    }

    fn fail(&mut self, fault: impl Into<LibraryError>) {
        self.failed += 1;
        self.faults.extend((self.faults.len() < MOST_FAULTS).then(|| fault.into()));
    }
}

/// Entries that wait to be written.
struct Batch<'a> {
    library: &'a mut Library,
    texts: HashMap<GameId, String>,
    bytes: usize,
    /// The entries and series that counted here before the import. No reset of the file's takes them.
    live: HashSet<GameId>,
    /// Those that the file has, and those that it has reset.
    brought: HashSet<GameId>,
    retired: HashSet<GameId>,
    done: &'a mut Imported,
    progress: &'a mut dyn FnMut(&Imported),
}

impl Batch<'_> {
    fn flush(&mut self) -> Result<(), LibraryError> {
        self.bytes = 0;
        let changes: Vec<_> = self.texts.drain().map(|(key, text)| (key, Some(text))).collect();
        if changes.is_empty() { Ok(()) } else { self.library.write(changes) }
    }

    fn put(&mut self, key: GameId, text: String) -> Result<(), LibraryError> {
        self.bytes += text.len();
        self.texts.insert(key, text);
        if self.bytes > BATCH_BYTES { self.flush() } else { Ok(()) }
    }

    /// `place` is where the game stood in the library that it comes from, if it comes from one.
    fn add_game(&mut self, mut game: Game, place: Option<Place>) -> Result<(), LibraryError> {
        (self.progress)(self.done);
        if self.texts.contains_key(&game.id) {
            self.flush()?;
        }
        let (library, id) = (&mut *self.library, game.id);
        let written = library.next_time();
        let known = library.listing(id).map(|it| it.place).zip(library.game(id).ok());
        let Some((old_place, stored)) = known else {
            let played = game.ended.or(game.began).map(|date| date.seconds() * 1000);
            let time = played.unwrap_or(written).min(written);
            let alone = Place {
                time,
                series: id,
                earlier: Series::from(game.clone()).earlier,
                ..Place::default()
            };
            if place.is_none() {
                game.origin = Origin::Imported;
            }
            self.done.added += 1;
            return self
                .put(id, entry::of_game(&game, Place { written, ..place.unwrap_or(alone) }));
        };
        // A record that was copied and written over is another game, though it has kept the id.
        let names = |game: &Game| game.seats.clone().map(|seat| seat.name);
        let is_on_one_line = stored.goes_on_from(&game) || game.goes_on_from(&stored);
        let is_renamed = place.is_none() && names(&stored) != names(&game);
        if !stored.has_start_of(&game) || is_renamed && !is_on_one_line {
            let start = game.board().rewound(0);
            let names = names(&game).map(|name| name.map(|it| it.to_string()).unwrap_or_default());
            game.id = GameId::of(format!("{id} {start} {}", names.join("\t")));
            return self.add_game(game, place);
        }
        // A game that came as a loose file takes its place once its library follows.
        let is_claimed =
            place.is_some() && stored.origin == Origin::Imported && game.origin != stored.origin;
        let corrected = names(&game).map(|it| it.filter(|_| stored.origin == Origin::Imported));
        let mut game = match is_claimed {
            true => merged(game, stored.clone()),
            false => merged(stored.clone(), game),
        };
        for (seat, name) in game.seats.iter_mut().zip(corrected) {
            seat.name = name.or(seat.name.take());
        }
        if game == stored {
            self.done.known += 1;
            return Ok(());
        }
        let has_moved = is_claimed || game.outcome() != stored.outcome();
        let place = place.filter(|_| has_moved).unwrap_or(old_place);
        self.done.updated += 1;
        self.put(id, entry::of_game(&game, Place { written, ..place }))
    }

    fn add_entry(&mut self, key: GameId, text: String) -> Result<(), LibraryError> {
        self.brought.insert(key);
        match Entry::read(key, &text) {
            Some(Entry::Game(listing)) => match entry::body(&text).parse::<Game>() {
                Ok(mut game) => {
                    game.id = key;
                    self.brought.insert(listing.place.series);
                    return self.add_game(game, Some(listing.place));
                }
                Err(error) => self.done.fail(error.cause().clone()),
            },
            Some(Entry::Reset { time, mut keys }) => {
                self.retired.extend(&keys);
                keys.retain(|key| !self.live.contains(key));
                if !keys.is_empty() && !self.library.entries.contains_key(&key) {
                    return self.put(key, entry::of_reset(time, &keys));
                }
            }
            Some(Entry::Totals { time, profile }) => {
                let changed = self.library.joined_totals(key, time, *profile);
                return changed.map_or(Ok(()), |text| self.put(key, text));
            }
            Some(_) if self.library.entries.contains_key(&key) => {}
            Some(_) => return self.put(key, text),
            None => self.done.fail(Fault::Damaged),
        }
        Ok(())
    }

    /// Brings back what was reset here and still counts in the file, as if it had been missing.
    fn restore(&mut self) -> Result<(), LibraryError> {
        self.flush()?;
        let is_back = |key: &GameId| self.brought.contains(key) && !self.retired.contains(key);
        let library = &mut *self.library;
        let games = library.retired.iter().filter(|&key| is_back(key));
        let games = games.filter(|&&id| library.listing(id).is_some()).count();
        let changed = library.resets().filter(|(.., keys)| keys.iter().any(is_back));
        let changes = changed.map(|(time, key, keys)| {
            let rest: Vec<_> = keys.iter().copied().filter(|key| !is_back(key)).collect();
            (key, (!rest.is_empty()).then(|| entry::of_reset(time, &rest)))
        });
        let changes: Vec<_> = changes.collect();
        if !changes.is_empty() {
            library.write(changes)?;
        }
        let unchanged = games.min(self.done.known);
        (self.done.added, self.done.known) =
            (self.done.added + unchanged, self.done.known - unchanged);
        Ok(())
    }

    fn add_library(&mut self, input: impl Read) -> Result<(), LibraryError> {
        let library = &*self.library;
        let series = library.listings().map(|game| game.place.series);
        let keys = library.entries.keys().copied().chain(series);
        self.live = keys.filter(|key| !library.retired.contains(key)).collect();
        let (mut open, mut needs_end) = (None::<(GameId, String)>, false);
        for line in read_lines(input, MAX_GAME_BYTES)? {
            let line = line?;
            match (Splitter::of(&line), &mut open) {
                (Splitter::Header(newer), _) if newer > Splitter::VERSION => {
                    return Err(Fault::Newer(newer).into());
                }
                (Splitter::Header(_), _) => needs_end = line.trim_end().ends_with("export"),
                (Splitter::Open(key, head), _) => open = Some((key, head.to_owned())),
                // The library on disk also tells of entries that were removed.
                (Splitter::Close, _) => {
                    open.take()
                        .filter(|it| !it.1.is_empty())
                        .map_or(Ok(()), |(key, text)| self.add_entry(key, text))?;
                }
                (Splitter::Text, Some((_, text))) if text.len() > MAX_GAME_BYTES => {
                    return Err(Fault::TooLarge(MAX_GAME_BYTES >> 20).into());
                }
                (Splitter::Text, Some((_, text))) => text.extend(["\n", &line]),
                (Splitter::Text, None) => needs_end &= line.trim() != END,
            }
        }
        if needs_end {
            self.done.fail(Fault::CutShort);
        }
        self.restore()
    }

    fn add_games(&mut self, input: impl Read, assumed: Assumed) -> Result<(), LibraryError> {
        let mut reader = Reader::new(input, assumed)?.peekable();
        reader.peek().ok_or(Fault::NoGame)?;
        reader.try_for_each(|read| match read {
            Ok(read) => {
                let notes = &mut self.done.notes;
                for note in read.notes {
                    notes.extend(
                        (notes.len() < MOST_FAULTS && !notes.contains(&note)).then_some(note),
                    );
                }
                self.add_game(read.game, None)
            }
            Err(error) => {
                self.done.fail(error);
                Ok(())
            }
        })
    }
}

impl Library {
    /// Whether a file that begins so is a whole library, and not just games.
    pub fn is_export(beginning: &[u8]) -> bool {
        // Without its zeros, the first line of UTF-16 is plain too.
        let plain = beginning.iter().take(64).filter(|byte| (1..128).contains(*byte));
        let plain: String = plain.map(|&byte| char::from(byte)).collect();
        matches!(
            Splitter::of(plain.trim_start().lines().next().unwrap_or_default()),
            Splitter::Header(_)
        )
    }

    /// Writes everything, for [`Library::import`], and says how many games that was. The file is also
    /// a collection of games in the project's own format.
    ///
    /// # Errors
    /// If the store or the output fails.
    pub fn export(&self, output: &mut dyn Write) -> Result<usize, LibraryError> {
        // Resets go first, so that they hold for as much as is imported.
        let is_reset = |entry: &Entry| matches!(entry, Entry::Reset { .. });
        let mut keys: Vec<_> =
            self.entries.iter().map(|(&key, it)| ((!is_reset(it), it.time()), key)).collect();
        keys.sort_unstable();
        Splitter::write_header(output, "export")?;
        keys.into_iter()
            .try_for_each(|(_, key)| Splitter::write_entry(output, key, &self.text(key)?))?;
        writeln!(output, "{END}")?;
        Ok(self.entries.values().filter_map(Entry::listing).count())
    }

    /// Merges in an export, with its scores, or any file of games, which are not scored. A game that
    /// is here already is not added again. `progress` is told before each game how far it has come.
    ///
    /// # Errors
    /// If the file cannot be read any further, or the store fails. What was added by then stays.
    pub fn import(
        &mut self,
        mut input: impl Read,
        assumed: Assumed,
        done: &mut Imported,
        mut progress: impl FnMut(&Imported),
    ) -> Result<(), LibraryError> {
        self.refresh()?;
        let mut beginning = Vec::new();
        input.by_ref().take(64).read_to_end(&mut beginning)?;
        let ((texts, live, brought, retired), progress) = (Default::default(), &mut progress);
        let mut batch =
            Batch { library: self, texts, bytes: 0, live, brought, retired, done, progress };
        let read = match Self::is_export(&beginning) {
            true => batch.add_library(beginning.chain(input)),
            false => batch.add_games(beginning.chain(input), assumed),
        };
        batch.flush().and(read)
    }
}
