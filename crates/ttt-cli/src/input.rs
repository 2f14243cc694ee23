//! Lines of standard input, in bounded memory. A line ends in LF, CR LF or CR.

use std::io::{self, BufReader, Read, Stdin};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// A 26x26 position takes 706 bytes.
const MAX_LINE_BYTES: usize = 4096;
/// Past this, the end of an overlong line is not worth waiting for.
const MAX_SKIPPED_BYTES: usize = 1 << 20;

/// A line without its end, or what is wrong with it.
pub(crate) type Line = Result<String, String>;

pub(crate) struct Lines<R> {
    input: BufReader<R>,
    /// A line is given as soon as its CR has come, so the LF that may follow is dropped later.
    is_after_return: bool,
}

pub(crate) fn stdin() -> MutexGuard<'static, Lines<Stdin>> {
    static STDIN: LazyLock<Mutex<Lines<Stdin>>> =
        LazyLock::new(|| Mutex::new(Lines::new(io::stdin())));
    STDIN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<R: Read> Lines<R> {
    fn new(input: R) -> Self {
        Self { input: BufReader::with_capacity(1 << 16, input), is_after_return: false }
    }

    /// Whether more has arrived already.
    pub(crate) fn is_waiting(&self) -> bool {
        let waiting = self.input.buffer();
        !(waiting.is_empty() || self.is_after_return && waiting == b"\n")
    }

    /// The next line; `None` at the end of the input. After a bad line, reading can go on.
    pub(crate) fn read(&mut self) -> io::Result<Option<Line>> {
        let (mut bytes, mut length, mut has_end) = (Vec::new(), 0, false);
        for byte in self.input.by_ref().bytes() {
            let byte = byte?;
            match (byte, std::mem::replace(&mut self.is_after_return, byte == b'\r')) {
                (b'\n', true) => continue,
                (b'\n' | b'\r', _) => has_end = true,
                _ if length < MAX_LINE_BYTES => bytes.push(byte),
                _ => {}
            }
            length += usize::from(!has_end);
            if has_end || length > MAX_LINE_BYTES + MAX_SKIPPED_BYTES {
                break;
            }
        }
        let too_long = || format!("the line is longer than {MAX_LINE_BYTES} bytes");
        Ok(Some(match String::from_utf8(bytes) {
            _ if length == 0 && !has_end => return Ok(None),
            _ if length > MAX_LINE_BYTES + MAX_SKIPPED_BYTES => {
                return Err(io::Error::other(too_long() + ", with no end in sight"));
            }
            _ if length > MAX_LINE_BYTES => Err(too_long()),
            Ok(text) => Ok(text.trim_start_matches('\u{feff}').to_owned()),
            Err(_) => Err("the line is not UTF-8 text".to_owned()),
        }))
    }
}

#[test]
fn every_kind_of_line_end_counts_once_however_the_bytes_arrive() {
    let text = b"a\r\nb\r\rc\n\r\nd";
    for split in 0..text.len() {
        let mut lines = Lines::new(Read::chain(&text[..split], &text[split..]));
        let all: Vec<_> = std::iter::from_fn(|| lines.read().unwrap()).flatten().collect();
        assert_eq!(all, ["a", "b", "", "c", "", "d"], "{split}");
    }
}
