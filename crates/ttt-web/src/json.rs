//! The text that crosses between Rust and the scripts.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}

/// The default, if the text is not of the type.
pub(crate) fn from_json<T: DeserializeOwned + Default>(json: &str) -> T {
    serde_json::from_str(json).unwrap_or_default()
}

/// For a job or its answer, which the scripts only pass on: a character for each byte. This takes
/// far less code than JSON would.
pub(crate) fn pack(value: &impl Serialize) -> String {
    postcard::to_allocvec(value)
        .expect("every list has a length")
        .into_iter()
        .map(char::from)
        .collect()
}

pub(crate) fn unpack<T: DeserializeOwned>(text: &str) -> Option<T> {
    postcard::from_bytes(&text.chars().map(|it| it as u8).collect::<Vec<_>>()).ok()
}
