//! What a room is known by.

use std::fmt;
use std::str::FromStr;

use ttt_record::plain_form;

/// Crockford's base 32, which has no letter that could be taken for a digit.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 9;

/// A room's code, such as `K7M-4Q9-XB2`.
///
/// It parses in any case and with any spaces or dashes, and from a link that holds it.
///
/// ```
/// use ttt_play::live::Code;
///
/// let code: Code = "k7m 4q9 xbO".parse()?;
/// assert_eq!(code.link("https://a.org/"), "https://a.org/#room=K7M-4Q9-XB0");
/// assert_eq!("Join me (https://a.org/#room=K7M-4Q9-XB0).".parse(), Ok(code));
/// # Ok::<(), ttt_play::live::NotACode>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "String", try_from = "String"))]
pub struct Code([u8; LENGTH]);

/// The text is no [`Code`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room's code has nine letters and digits, such as K7M-4Q9-XB2")]
#[non_exhaustive]
pub struct NotACode;

impl Code {
    /// What stands before the code in a link.
    pub const FIELD: &str = "#room=";

    /// The code for the low 45 bits of a random number.
    pub fn new(random: u64) -> Self {
        Self(std::array::from_fn(|place| ALPHABET[(random >> (5 * place)) as usize % 32]))
    }

    /// The same with another first character.
    ///
    /// # Errors
    /// If no code has that character.
    pub fn starting_with(mut self, first: char) -> Result<Self, NotACode> {
        let first = u8::try_from(first.to_ascii_uppercase()).ok();
        self.0[0] = first.filter(|first| ALPHABET.contains(first)).ok_or(NotACode)?;
        Ok(self)
    }

    /// The link to the room, on the site at this address.
    pub fn link(self, site: &str) -> String {
        format!("{site}{}{self}", Self::FIELD)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(3).map(String::from_utf8_lossy).collect();
        f.pad(&groups.join("-"))
    }
}

impl FromStr for Code {
    type Err = NotACode;

    fn from_str(text: &str) -> Result<Self, NotACode> {
        let text = plain_form(text);
        let is_after = |it: char| !it.is_ascii_alphanumeric() && it != '-';
        let in_link = text.split_once(Self::FIELD).and_then(|(_, it)| it.split(is_after).next());
        let typed = in_link.unwrap_or(&text).bytes().filter(|it| !b" \t\r\n-.\"".contains(it));
        let read = typed.take(LENGTH + 1).map(|it| match it.to_ascii_uppercase() {
            b'O' => b'0',
            b'I' | b'L' => b'1',
            other => other,
        });
        let code = <[u8; LENGTH]>::try_from(read.collect::<Vec<_>>()).ok();
        code.filter(|code| code.iter().all(|it| ALPHABET.contains(it))).map(Self).ok_or(NotACode)
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = NotACode;

    fn try_from(text: String) -> Result<Self, NotACode> {
        text.parse()
    }
}
