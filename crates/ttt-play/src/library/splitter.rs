//! The frame of a file of entries: an export, or the library on disk.
//!
//! All but the games' own records is in lines that begin with `#`, so the file is also a plain
//! collection of games.

use std::io::{self, Write};

use ttt_record::GameId;

const HEADER: &str = "# ttt library ";
const VERSION: u32 = 1;
const OPEN: &str = "#@ ";
const CLOSE: &str = "#@end";

/// Tells where the entries of a library's file begin and end, a line at a time. An entry counts only
/// once it is closed, so one that a crash has cut short is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Splitter<'a> {
    /// The first line, with the format's version.
    Header(u32),
    /// An entry begins: its key, and the first line of its text.
    Open(GameId, &'a str),
    /// The entry is whole.
    Close,
    /// A later line of an entry's text, or something stray.
    Text,
}

impl<'a> Splitter<'a> {
    /// The newest version of the format.
    pub const VERSION: u32 = VERSION;

    /// What a line is.
    pub fn of(line: &'a str) -> Self {
        let line = line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        let open = || {
            let (key, head) = line.strip_prefix(OPEN)?.split_once('\t')?;
            Some(Self::Open(key.parse().ok()?, head))
        };
        let header =
            || Some(Self::Header(line.strip_prefix(HEADER)?.split(' ').next()?.parse().ok()?));
        match line.trim_end() {
            CLOSE => Self::Close,
            _ => open().or_else(header).unwrap_or(Self::Text),
        }
    }

    /// Writes the first line. The remark after the version means nothing to a reader.
    ///
    /// # Errors
    /// If the output fails.
    pub fn write_header(output: &mut dyn Write, remark: impl std::fmt::Display) -> io::Result<()> {
        writeln!(output, "{HEADER}{VERSION} {remark}")
    }

    /// Writes an entry. An empty text stands for one that was removed.
    ///
    /// # Errors
    /// If the output fails.
    pub fn write_entry(output: &mut dyn Write, key: GameId, text: &str) -> io::Result<()> {
        writeln!(output, "\n{OPEN}{key}\t{}\n{CLOSE}", text.trim_end_matches('\n'))
    }
}
