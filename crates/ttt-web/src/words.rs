//! The language, and the words that the scripts ask for.

use serde::Deserialize;
use ttt_play::{Caption, Catalogue, Phrase};

/// What the ids of the captions that the page asks for begin with.
pub(crate) const PREFIX: &str = "Caption-Page";

/// Words for the page to show.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Remark {
    Word(#[cfg_attr(test, ts(type = "Word"))] String),
    /// A cell, and whether a pick changes it.
    Aim(String, bool),
    /// A file, and the games so far.
    Importing(String, usize),
    NotImported(String),
    /// A file, and why.
    CannotOpen(String, String),
    /// A file, and whether it is an export.
    HoldsSeveral(String, bool),
    Seconds(u32),
}

/// Puts all that is said from now on in the language with this tag, given the text of its file.
pub fn speak(tag: &str, text: String) {
    let catalogue = Catalogue::for_language(tag).unwrap_or(Catalogue::ENGLISH);
    if !text.is_empty() {
        catalogue.supply(text);
    }
    catalogue.naming_levels().make_default();
}

/// The words for a `Remark`; `None` if the text is not one.
pub fn say(remark: &str) -> Option<String> {
    let phrase = match serde_json::from_str(remark).ok()? {
        Remark::Word(name) => Caption::named(&format!("{PREFIX}{name}"))?.into(),
        Remark::Aim(cell, is_change) => Phrase::PressAim { cell, is_change },
        Remark::Importing(file, games) => Phrase::ImportingFile { file, games },
        Remark::NotImported(cause) => Phrase::NotImported { cause },
        Remark::CannotOpen(file, cause) => Phrase::CannotOpen { file, cause },
        Remark::HoldsSeveral(file, is_export) => Phrase::HoldsSeveral { file, is_export },
        Remark::Seconds(seconds) => Phrase::Duration { minutes: seconds / 60, seconds },
    };
    Some(Phrase::to_string(&phrase))
}
