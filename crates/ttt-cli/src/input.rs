//! Lines of input, in bounded memory.

use std::io::{self, BufRead, Read};

/// A 26x26 position takes 706 bytes.
const MAX_LINE_BYTES: u64 = 4096;
/// Past this, the end of an overlong line is not worth waiting for.
const MAX_SKIPPED_BYTES: u64 = 1 << 20;

/// A line without its end, or what is wrong with it.
pub(crate) type Line = Result<String, String>;

/// The next line; `None` at the end of the input. After a bad line, reading can go on.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes)? as u64;
    if length == 0 {
        return Ok(None);
    }
    if length > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        let too_long = format!("the line is longer than {MAX_LINE_BYTES} bytes");
        if input.take(MAX_SKIPPED_BYTES).skip_until(b'\n')? as u64 == MAX_SKIPPED_BYTES {
            return Err(io::Error::other(too_long + ", with no end in sight"));
        }
        return Ok(Some(Err(too_long)));
    }
    let text = str::from_utf8(&bytes).map_err(|_| "the line is not UTF-8 text".to_owned());
    Ok(Some(
        text.map(|text| {
            text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned()
        }),
    ))
}
