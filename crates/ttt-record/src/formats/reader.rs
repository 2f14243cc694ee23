//! Reading the games of a file, one after another.

use std::fmt;
use std::io::{self, Read, Write};
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};

use super::format::Format;
use super::kind::{Kind, not_text};
use super::link::Link;
use super::note::{Note, Reading};
use super::{bare, native, psq, renlib, rif, sgf, sites, small};
use crate::assumed::Assumed;
use crate::error::{Fault, RecordError};
use crate::game::{Game, Origin};
use crate::source::{BLOCK, Source, read_block, unicode_of, with_plain_line_ends};
use crate::text::lines;

/// The most that one game may take, with its variations. A file may hold any number of games.
pub const MAX_GAME_BYTES: usize = 16 << 20;
/// How much is left of text that has no game, in case one begins just at its end.
const MARGIN: usize = 1024;

/// The games of a file in any format, which is told by its content. It holds one at a time, so a
/// database of any size takes little memory. A game that cannot be read does not stop the others.
///
/// ```
/// use ttt_record::{Assumed, Reader};
///
/// let file = b"(;PB[Ann];B[hh];W[ih]) (;PB[Bob];B[gg])";
/// for read in Reader::new(&file[..], Assumed::default())? {
///     let game = read?.game;
///     println!("{:?} began with {}", game.seats[0].name, game.board().history()[0]);
/// }
/// # Ok::<(), ttt_record::RecordError>(())
/// ```
pub struct Reader<R> {
    kind: Kind,
    assumed: Assumed,
    source: Source<R>,
    /// The whole of a file that is not text.
    binary: Vec<u8>,
    tables: rif::Tables,
    has_ended: bool,
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("kind", &self.kind).finish_non_exhaustive()
    }
}

fn too_large(line: usize, most: usize) -> RecordError {
    RecordError::new(line, Fault::TooLarge(most >> 20))
}

impl<R: Read> Reader<R> {
    /// Begins to read. What a file says of itself always holds over what is `assumed`.
    ///
    /// # Errors
    /// If the input fails, or is too large for its format.
    pub fn new(mut input: R, assumed: Assumed) -> Result<Self, RecordError> {
        let at_start = |fault| RecordError::new(1, fault);
        let mut head = read_block(&mut input, BLOCK).map_err(at_start)?;
        let (kind, source, binary) = if let Some(kind) = Kind::of_binary(&head) {
            head.extend(read_block(&mut input, MAX_GAME_BYTES).map_err(at_start)?);
            if head.len() > MAX_GAME_BYTES {
                return Err(too_large(1, MAX_GAME_BYTES));
            }
            (kind, Source::new(&[], input, None, None), head)
        } else {
            let unicode = unicode_of(&head);
            let roughly = with_plain_line_ends(&unicode.unwrap_or(UTF_8).decode(&head).0);
            let kind = Kind::of_text(&roughly);
            let named =
                sgf::charset(&roughly).and_then(|name| Encoding::for_label(name.as_bytes()));
            let known = unicode.or((!kind.is_foreign()).then_some(UTF_8));
            (kind, Source::new(&head, input, known, named), Vec::new())
        };
        Ok(Self { kind, assumed, source, binary, tables: rif::Tables::default(), has_ended: false })
    }

    /// The format, if it is one that is written too.
    pub fn format(&self) -> Option<Format> {
        match self.kind {
            Kind::Native => Some(Format::Ttt),
            Kind::Sgf => Some(Format::Sgf),
            Kind::Psq => Some(Format::Psq),
            Kind::Rec => Some(Format::Rec),
            Kind::Sav => Some(Format::Sav),
            Kind::RenLib => Some(Format::RenLib),
            Kind::Pos => Some(Format::Pos),
            Kind::Bare => Some(Format::Moves),
            Kind::Tagged | Kind::Xml | Kind::Contest | Kind::Link | Kind::OurLink => None,
        }
    }

    /// Where the next game is in the text at hand. An empty range means that it is not all there,
    /// and that what comes before may go.
    fn find_game(&mut self) -> Range<usize> {
        let (text, is_all) = (self.source.rest(), self.source.is_all_read());
        let (start, length) = match self.kind {
            Kind::Xml => return self.tables.find_game(text, is_all),
            Kind::Sgf => match sgf::beginning(text).or(text.find("(;").filter(|_| is_all)) {
                Some(start) => (start, sgf::end_of_game(&text[start..])),
                None if is_all => return 0..0,
                None => (text.char_indices().nth_back(MARGIN).map_or(0, |(at, _)| at), None),
            },
            kind if is_all && kind != Kind::OurLink && lines(text).next().is_none() => return 0..0,
            Kind::Native => (0, native::end_of_game(text)),
            Kind::Tagged => (0, sites::end_of_tagged(text)),
            _ => (0, None),
        };
        start..length.map_or(if is_all { text.len() } else { start }, |length| start + length)
    }

    /// Goes to the next game, and gives the length of its text.
    fn reach_game(&mut self) -> Option<Result<usize, RecordError>> {
        let is_collection =
            matches!(self.kind, Kind::Native | Kind::Sgf | Kind::Tagged | Kind::Xml);
        let most = if is_collection { MAX_GAME_BYTES } else { BLOCK };
        if !self.binary.is_empty() {
            return (!std::mem::replace(&mut self.has_ended, true)).then_some(Ok(0));
        }
        while !self.has_ended {
            let found = self.find_game();
            self.source.advance(found.start);
            let at_least = if found.is_empty() { self.source.rest().len() } else { found.len() };
            let step = if self.source.has_faults && !self.kind.is_foreign() {
                Err(not_text(self.source.rest()).counted_from(self.source.line()))
            } else if at_least > most || !is_collection && !self.source.is_all_read() {
                Err(too_large(self.source.line(), most))
            } else if !found.is_empty() {
                return Some(Ok(found.len()));
            } else if self.source.is_all_read() {
                break;
            } else {
                self.source.read_more()
            };
            if let Err(error) = step {
                self.has_ended = true;
                return Some(Err(error));
            }
        }
        None
    }

    fn parse(&self, length: usize) -> Result<Reading, RecordError> {
        let (text, assumed) = (&self.source.rest()[..length], self.assumed);
        let transcript = match self.kind {
            Kind::Native => return native::read(text).map(Reading::from),
            Kind::Bare => return bare::read(text, assumed),
            Kind::OurLink => {
                let game = Link::find(text).ok_or_else(no_game)?.and_then(|link| link.game());
                return game.map(Reading::from).map_err(|fault| RecordError::new(1, fault));
            }
            Kind::Psq => return psq::read(text, assumed),
            Kind::RenLib => return renlib::read(&self.binary)?.finish(&self.binary, assumed),
            Kind::Pos => return small::read_pos(&self.binary)?.finish(&self.binary, assumed),
            Kind::Sgf => sgf::read(text),
            Kind::Tagged => sites::read_tagged(text),
            Kind::Xml => self.tables.read(text),
            Kind::Rec => small::read_rec(text),
            Kind::Sav => small::read_sav(text),
            Kind::Contest => small::read_contest(text),
            Kind::Link => sites::link_in(text).map_or(Err(no_game()), sites::read_link),
        };
        transcript?.finish(text.trim().as_bytes(), assumed)
    }

    fn take_game(&mut self, length: usize) -> Result<Reading, RecordError> {
        let read = self.parse(length).map_err(|error| error.counted_from(self.source.line()));
        self.source.advance(length);
        read
    }

    /// Passes over up to so many games without looking into them, and says how many there were.
    ///
    /// # Errors
    /// If the input fails, or a game is too large.
    pub fn pass_over(&mut self, most: usize) -> Result<usize, RecordError> {
        let mut count = 0;
        while count < most
            && let Some(length) = self.reach_game()
        {
            self.source.advance(length?);
            count += 1;
        }
        Ok(count)
    }

    /// The game with this number, from 1, with a note if the file has others.
    ///
    /// # Errors
    /// If there is no such game, or it cannot be read.
    pub fn pick(mut self, number: usize) -> Result<Reading, RecordError> {
        let mut read = match (self.pass_over(number.saturating_sub(1))?, self.next()) {
            (_, Some(read)) => read?,
            (0, None) => return Err(no_game()),
            (count, None) => {
                return Err(RecordError::new(1, Fault::NoSuchGame { wanted: number, count }));
            }
        };
        // Whatever cannot be passed over is one more game.
        let count = number + self.pass_over(usize::MAX).unwrap_or(1);
        read.notes.extend((count > 1).then_some(Note::OneOf { number, count }));
        Ok(read)
    }

    /// Copies a file of records or of SGF, with `game` in the place of the one that it is or
    /// goes on from, or else at the end. The others keep their text, even if they cannot be read.
    ///
    /// # Errors
    /// If the input or the output fails, or a game is too large.
    pub fn copy_with(mut self, game: &Game, output: &mut dyn Write) -> io::Result<()> {
        let is_sgf = self.kind == Kind::Sgf;
        let mut new = Some(if is_sgf { sgf::write(game) } else { game.to_string() });
        while let Some(length) = self.reach_game() {
            let length = length.map_err(io::Error::other)?;
            let is_same = |old: Game| {
                old.id == game.id
                    || game.origin == Origin::Practice(Some(old.id)) && game.goes_on_from(&old)
            };
            let is_old = |_: &mut String| self.parse(length).is_ok_and(|old| is_same(old.game));
            let text = &self.source.rest()[..length];
            let old = || if is_sgf { sgf::as_utf8(text) } else { text.to_owned() };
            writeln!(output, "{}\n", new.take_if(is_old).unwrap_or_else(old).trim_end())?;
            self.source.advance(length);
        }
        output.write_all(new.unwrap_or_default().as_bytes())
    }
}

fn no_game() -> RecordError {
    RecordError::new(1, Fault::NoGame)
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Reading, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.reach_game()?.and_then(|length| self.take_game(length)))
    }
}

impl Assumed {
    /// The first game of a text in any format, or of a file's bytes. [`Reader`] gives the others.
    ///
    /// A bare list of moves is on the assumed board, or else on the smallest of 3x3, 7x7, 15x15,
    /// 20x20 and 26x26 that it fits.
    ///
    /// # Errors
    /// With the line and the cause.
    pub fn read_game(self, text: impl AsRef<[u8]>) -> Result<Reading, RecordError> {
        Reader::new(text.as_ref(), self)?.pick(1)
    }
}

/// Reads a record in the project's own format, and no other.
impl std::str::FromStr for Game {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        native::read(text)
    }
}
