//! All that a session stores, for a front end that has files.

use super::archive::{Archive, PastGame};
use super::{Autosave, FileError};
use crate::{Action, Deed, Event, Profile, Session, Topic, Words, printable_path};

/// Menus list no more games than this. Older ones stay in their files.
const MOST_LISTED: usize = 200;

/// Keeps the game in progress, the [`Profile`] and the finished games, all in the folder of an
/// [`Autosave`]. Where that writes nothing, nor does this.
#[derive(Debug)]
pub struct Store {
    /// The game in progress.
    pub autosave: Autosave,
    /// Whether the player has been told that scores are not being kept.
    has_warned: bool,
}

impl Store {
    /// A store beside this autosave.
    pub fn new(autosave: Autosave) -> Self {
        Self { autosave, has_warned: false }
    }

    fn archive(&self) -> Option<Archive<'_>> {
        self.autosave.folder().map(|(folder, _)| Archive(folder))
    }

    /// The stored profile; a blank one if there is none.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn profile(&self) -> Result<Profile, FileError> {
        self.archive().map_or(Ok(Profile::default()), |archive| archive.profile())
    }

    /// The latest finished games, newest first.
    pub fn past_games(&self) -> Vec<PastGame> {
        self.archive().map(|archive| archive.past_games(MOST_LISTED)).unwrap_or_default()
    }

    /// Starts the scores and the list of games afresh. The old ones are moved to a folder, which the
    /// sentence that is returned names.
    ///
    /// # Errors
    /// If they cannot be moved.
    pub fn reset(&self) -> Result<String, FileError> {
        let reset =
            |archive: Archive| archive.reset().map_err(|cause| FileError::new(archive.0, cause));
        Ok(match self.archive().map(reset).transpose()?.flatten() {
            Some(folder) => {
                format!("The scores start afresh. The old ones are in {}", printable_path(&folder))
            }
            None => "There are no scores to reset.".to_owned(),
        })
    }

    /// The action that sets the player's errors in past games as puzzles.
    pub fn own_puzzles(&self) -> Action {
        Action::OpenOwnPuzzles(self.past_games().into_iter().map(|game| game.series).collect())
    }

    /// Brings a session up to date with the stored profile, if that can be read.
    pub fn refresh(&self, session: &mut Session) {
        if let Ok(profile) = self.profile() {
            session.set_profile(profile);
        }
    }

    /// Takes a session's events, stores what they ask for and gives back the others, with a
    /// message where a game stays for later or something cannot be kept.
    pub fn attend(&mut self, session: &mut Session) -> Vec<Event> {
        let said = |topic, text: String| Event::said(topic, Words::plain(text), None);
        let events = session.take_events();
        let attend = |event| match event {
            Event::Keep(series) => self.autosave.keep(&series).err().map(|error| {
                // One cause needs one warning.
                self.has_warned = true;
                said(
                    Topic::Warning,
                    format!("play goes on, but this game is not being kept: {error}"),
                )
            }),
            Event::PutAside(series) => self.autosave.close(&series).then(|| {
                let words = "Your unfinished game is kept: go on from the menu, or with --resume.";
                said(Topic::Kept, words.to_owned())
            }),
            Event::Record(deed) => {
                self.record(&deed, session).map(|text| said(Topic::Warning, text))
            }
            other => Some(other),
        };
        events.into_iter().filter_map(attend).collect()
    }

    /// Returns a warning, if one is due.
    fn record(&mut self, deed: &Deed, session: &mut Session) -> Option<String> {
        let (folder, _) = self.autosave.folder().filter(|&(_, writes)| writes)?;
        match Archive(folder).add(deed) {
            Ok((profile, warning)) => {
                session.set_profile(profile);
                warning
            }
            Err(_) if std::mem::replace(&mut self.has_warned, true) => None,
            Err(error) => Some(format!("play goes on, but scores are not being kept: {error}")),
        }
    }
}
