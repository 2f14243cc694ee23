//! A file's bytes as text, a block at a time, so that a large database takes little memory.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::{Fault, RecordError};

pub(crate) const BLOCK: usize = 1 << 20;

/// Up to so many more bytes.
pub(crate) fn read_block(input: &mut impl Read, most: usize) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    input
        .take(most as u64)
        .read_to_end(&mut bytes)
        .map_err(|cause| Fault::Io(cause.to_string()))?;
    Ok(bytes)
}

/// The encoding that a text shows by its first bytes, if it does.
pub(crate) fn unicode_of(head: &[u8]) -> Option<&'static Encoding> {
    // Without a mark, UTF-16 shows by the zero half of its first character.
    match head {
        [1..=0xff, 0, ..] => Some(UTF_16LE),
        [0, 1..=0xff, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(head).map(|(encoding, _)| encoding),
    }
}

/// UTF-8 if the bytes are that; else the encoding that the file names, or the likeliest. Some files
/// say UTF-8, and are not.
pub(crate) fn encoding_of(bytes: &[u8], named: Option<&'static Encoding>) -> &'static Encoding {
    let is_whole = bytes.len() < BLOCK;
    if str::from_utf8(bytes).err().is_none_or(|fault| fault.error_len().is_none() && !is_whole) {
        return UTF_8;
    }
    named.filter(|named| named.output_encoding() != UTF_8).unwrap_or_else(|| likeliest(bytes))
}

/// The detector rules an encoding out for one bad byte, and real files have some. So each part of
/// the text has a vote.
fn likeliest(bytes: &[u8]) -> &'static Encoding {
    const PART_BYTES: usize = 512;
    let (mut votes, mut part, mut weight) = (Vec::new(), Vec::<u8>::new(), 0);
    let mut lines =
        bytes.split_inclusive(|&byte| byte == b'\n').filter(|it| !it.is_ascii()).peekable();
    while let Some(line) = lines.next() {
        part.extend(line);
        weight += line.iter().filter(|byte| !byte.is_ascii()).count();
        if weight >= PART_BYTES || lines.peek().is_none() {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            // The last letter may be cut off by the end of the block.
            detector.feed(&std::mem::take(&mut part), false);
            votes.push((detector.guess(None, Utf8Detection::Allow), std::mem::take(&mut weight)));
        }
    }
    let total =
        |encoding| votes.iter().filter(|vote| vote.0 == encoding).map(|vote| vote.1).sum::<usize>();
    votes.iter().map(|vote| vote.0).max_by_key(|&encoding| total(encoding)).unwrap_or(UTF_8)
}

pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The text that has been read and not yet used. Every line end in it is `\n`.
pub(crate) struct Source<R> {
    input: R,
    /// `None` while there has been only ASCII, which tells nothing of the encoding.
    decoder: Option<Decoder>,
    named: Option<&'static Encoding>,
    text: String,
    used: usize,
    /// The line on which the rest begins.
    line: usize,
    ends_in_return: bool,
    /// Whether any bytes have not been of the encoding.
    pub(crate) has_faults: bool,
    is_all_read: bool,
}

impl<R: Read> Source<R> {
    /// `head` is the first block. Without a `known` encoding, it is as [`encoding_of`] finds.
    pub(crate) fn new(
        head: &[u8],
        input: R,
        known: Option<&'static Encoding>,
        named: Option<&'static Encoding>,
    ) -> Self {
        let mut source = Self {
            input,
            decoder: known.map(Encoding::new_decoder),
            named,
            text: String::new(),
            used: 0,
            line: 1,
            ends_in_return: false,
            has_faults: false,
            is_all_read: false,
        };
        source.take_in(head);
        source
    }

    fn take_in(&mut self, bytes: &[u8]) {
        self.is_all_read = bytes.len() < BLOCK;
        if self.decoder.is_none() && !bytes.is_ascii() {
            self.decoder = Some(encoding_of(bytes, self.named).new_decoder());
        }
        let mut ascii = UTF_8.new_decoder();
        let decoder = self.decoder.as_mut().unwrap_or(&mut ascii);
        let mut text = String::with_capacity(3 * bytes.len() + 16);
        self.has_faults |= decoder.decode_to_string(bytes, &mut text, self.is_all_read).2;
        // A block may end between the two halves of a line end.
        let is_split = self.ends_in_return && text.starts_with('\n');
        self.ends_in_return = text.ends_with('\r');
        self.text += &with_plain_line_ends(&text[usize::from(is_split)..]);
    }

    pub(crate) fn rest(&self) -> &str {
        &self.text[self.used..]
    }

    pub(crate) fn line(&self) -> usize {
        self.line
    }

    pub(crate) fn is_all_read(&self) -> bool {
        self.is_all_read
    }

    pub(crate) fn advance(&mut self, length: usize) {
        self.line += self.rest().as_bytes()[..length].iter().filter(|&&it| it == b'\n').count();
        self.used += length;
    }

    /// Doubles the rest, so that searching it again and again takes linear time in all.
    pub(crate) fn read_more(&mut self) -> Result<(), RecordError> {
        self.text.drain(..std::mem::take(&mut self.used));
        let wanted = 2 * self.text.len().max(1);
        while !self.is_all_read && self.text.len() < wanted {
            let block = read_block(&mut self.input, BLOCK);
            self.take_in(&block.map_err(|fault| RecordError::new(self.line, fault))?);
        }
        Ok(())
    }
}

/// The lines of a text in UTF-8 or UTF-16, a block at a time. None may be longer than `most` bytes.
pub fn read_lines(
    mut input: impl Read,
    most: usize,
) -> Result<impl Iterator<Item = Result<String, Fault>>, Fault> {
    let head = read_block(&mut input, BLOCK)?;
    let mut source = Source::new(&head, input, unicode_of(&head).or(Some(UTF_8)), None);
    Ok(std::iter::from_fn(move || {
        loop {
            let rest = source.rest();
            match rest.find('\n').or(source.is_all_read().then_some(rest.len())) {
                _ if source.has_faults => return Some(Err(Fault::NotText)),
                Some(0) if rest.is_empty() => return None,
                Some(end) => {
                    let line = rest[..end].to_owned();
                    source.advance(rest.len().min(end + 1));
                    return Some(Ok(line));
                }
                None if rest.len() > most => return Some(Err(Fault::TooLarge(most >> 20))),
                None => {}
            }
            if let Err(error) = source.read_more() {
                return Some(Err(error.cause().clone()));
            }
        }
    }))
}
