//! Input cut into lines, in bounded memory.

use std::io::{self, BufRead};

const MAX_LINE_BYTES: usize = 4096;
/// Past this, the end of an overlong line is not worth waiting for.
const MAX_SKIPPED_BYTES: usize = 1 << 20;

pub(crate) enum Line {
    Text(String),
    TooLong,
    Endless,
}

/// `None` at the end of the input. CR and LF each end a line, so CR LF adds a blank one.
pub(crate) fn next_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let (mut kept, mut length) = (Vec::new(), 0);
    let mut bytes = io::Read::bytes(input);
    loop {
        match bytes.next().transpose()? {
            None if length == 0 => return Ok(None),
            None | Some(b'\r' | b'\n') => break,
            Some(byte) if length < MAX_LINE_BYTES => kept.push(byte),
            Some(_) if length == MAX_LINE_BYTES + MAX_SKIPPED_BYTES => {
                return Ok(Some(Line::Endless));
            }
            Some(_) => {}
        }
        length += 1;
    }
    Ok(Some(match length {
        ..=MAX_LINE_BYTES => Line::Text(String::from_utf8_lossy(&kept).into_owned()),
        _ => Line::TooLong,
    }))
}
