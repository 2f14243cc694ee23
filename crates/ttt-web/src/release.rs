//! What the first release kept in `localStorage`, under keys that begin with `ttt.1.`.

use std::collections::BTreeMap;

use ttt_play::{Filter, Library, LibraryError, OldGame, Profile};
use ttt_record::GameId;

const GAME: &str = "ttt.1.game.";
const PAST: &str = "ttt.1.past.";
const LATEST: &str = "ttt.1.latest";
const PROGRESS: &str = "ttt.1.progress";
pub(crate) const ROWS: &str = "ttt.1.rows";
/// A reset put this, a time and a dot before the keys of the scores and the finished games.
const ASIDE: &str = "ttt.1.aside.";

/// The games and the key of each. A key has its time in fifteen digits, so the oldest come first.
fn games(stored: &BTreeMap<String, String>) -> (Vec<&String>, Vec<OldGame>) {
    let read = |key: &str, text: &str| {
        let stamp = key.strip_prefix(GAME).or(key.strip_prefix(PAST))?;
        let time = stamp.split('-').next()?.parse().ok()?;
        Some(OldGame { text: text.to_owned(), time, is_past: key.starts_with(PAST) })
    };
    stored.iter().filter_map(|(key, text)| Some((key, read(key, text)?))).unzip()
}

/// Takes in what was reset, and resets it again, so that the player can now undo that.
fn adopt_aside(
    library: &mut Library,
    stored: &BTreeMap<String, String>,
) -> Result<(), LibraryError> {
    // A game that was played again, seed and all, has the same id, and must not be reset with them.
    let is_current = |text: &str| stored.iter().any(|it| it.0.starts_with(PAST) && it.1 == text);
    let mut resets = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (key, text) in stored.iter().filter(|(_, text)| !is_current(text)) {
        if let Some((time, key)) = key.strip_prefix(ASIDE).and_then(|rest| rest.split_once('.')) {
            resets.entry(time).or_default().insert(key.to_owned(), text.clone());
        }
    }
    for reset in resets.values() {
        library.adopt(reset.get(PROGRESS).map(String::as_str), &games(reset).1)?;
    }
    library.reset().map(drop)
}

/// Puts it all into the library, and gives the game that was played last.
pub(crate) fn adopt(
    library: &mut Library,
    stored: &BTreeMap<String, String>,
) -> Result<Option<GameId>, LibraryError> {
    if stored.is_empty() {
        return Ok(None);
    }
    // A reset takes all the scores that a library has.
    if *library.profile() == Profile::default() && library.list(&Filter::default()).is_empty() {
        adopt_aside(library, stored)?;
    }
    let (keys, games) = games(stored);
    let ids = library.adopt(stored.get(PROGRESS).map(String::as_str), &games)?;
    let latest = stored.get(LATEST).and_then(|latest| keys.iter().position(|&key| key == latest));
    Ok(latest.and_then(|place| ids[place]))
}
