//! The file with the player's secret for each server, and the rooms in which they have a seat.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use ttt_core::Rules;
use ttt_play::live::{Code, Secret};
use ttt_play::{Name, Phrase, Series, Settings, describe_rules};

use super::site::Site;

const FILE: &str = "online.json";
const VERSION: u32 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Room {
    pub(crate) site: String,
    pub(crate) code: Code,
    #[serde(flatten)]
    pub(crate) game: Summary,
}

/// It has no moves, so that the file need not be written after each.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    board: Rules,
    names: [Option<String>; 2],
    over: bool,
}

impl From<&Series> for Summary {
    fn from(series: &Series) -> Self {
        let Settings { rules, x_name, o_name, .. } = series.settings();
        let names = [x_name, o_name].map(|name| name.as_ref().map(Name::to_string));
        Self { board: *rules, names, over: series.outcome().is_some() }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, o] = [0, 1].map(|side| match self.names[side].as_deref().and_then(Name::salvage) {
            Some(name) => name.to_string(),
            None => Phrase::NumberedPerson { number: side + 1 }.to_string(),
        });
        write!(f, "{x} - {o}, {}", describe_rules(self.board))
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Contents {
    version: u32,
    /// These two are the latest that were used.
    site: String,
    name: String,
    /// Each server has its own, so that none learns the key to a seat on another.
    secrets: BTreeMap<String, Secret>,
    rooms: Vec<Room>,
}

pub(super) struct Seats {
    folder: Option<PathBuf>,
    /// As this window last had them. Play goes on from them if the file fails.
    contents: Contents,
}

impl Seats {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        let mut seats = Self { folder, contents: Contents::default() };
        seats.contents = seats.read().unwrap_or_default();
        seats
    }

    pub(super) fn latest(&self) -> (Site, Option<Name>) {
        (self.contents.site.parse().unwrap_or_default(), self.contents.name.parse().ok())
    }

    pub(super) fn rooms(&self) -> Vec<Room> {
        self.read().unwrap_or_else(|_| self.contents.clone()).rooms
    }

    /// It comes with the reason if it could not be stored.
    pub(super) fn secret(&mut self, site: &Site) -> (Secret, io::Result<()>) {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the system has random numbers");
        let fresh = Secret(format!("{:032x}", u128::from_le_bytes(bytes)));
        let own = self.contents.secrets.get(&site.to_string()).cloned().unwrap_or(fresh);
        let stored = self
            .change(|it| drop(it.secrets.entry(site.to_string()).or_insert(own.clone()).clone()));
        (self.contents.secrets[&site.to_string()].clone(), stored)
    }

    /// Puts a room first in the list or, with no game, takes it off. One whose game has ended stays
    /// until the next is noted, in case a rematch is offered there.
    pub(super) fn note(
        &mut self,
        site: &Site,
        name: Option<&Name>,
        code: Code,
        game: Option<Summary>,
    ) -> io::Result<()> {
        let change = |contents: &mut Contents| {
            (contents.site, contents.name) =
                (site.to_string(), name.map(Name::to_string).unwrap_or_default());
            contents.rooms.retain(|room| {
                !room.game.over && (&room.site, room.code) != (&contents.site, code)
            });
            contents
                .rooms
                .splice(..0, game.clone().map(|game| Room { site: site.to_string(), code, game }));
        };
        let mut changed = self.contents.clone();
        change(&mut changed);
        if changed == self.contents { Ok(()) } else { self.change(change) }
    }

    fn folder(&self) -> io::Result<&PathBuf> {
        self.folder.as_ref().ok_or(io::Error::other("there is no data folder; set TTT_DATA_DIR"))
    }

    /// A file that cannot be read is an error, so that its secrets are never written over.
    fn read(&self) -> io::Result<Contents> {
        let contents: Contents = match fs::read(self.folder()?.join(FILE)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Contents::default()),
            bytes => serde_json::from_slice(&bytes?)
                .map_err(|it| io::Error::other(format!("{FILE}: {it}")))?,
        };
        match contents.version {
            VERSION => Ok(contents),
            _ => Err(io::Error::other(format!("{FILE} is from a later release"))),
        }
    }

    fn change(&mut self, change: impl Fn(&mut Contents)) -> io::Result<()> {
        let stored = self.store(&change).map(|contents| self.contents = contents);
        stored.inspect_err(|_| change(&mut self.contents))
    }

    fn store(&self, change: impl Fn(&mut Contents)) -> io::Result<Contents> {
        let folder = self.folder()?;
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("online.lock"))?;
        lock.lock()?;
        let old = self.read()?;
        let mut new = Contents { version: VERSION, ..old.clone() };
        change(&mut new);
        if new != old {
            // Only its owner can read it.
            let mut file = NamedTempFile::new_in(folder)?;
            file.write_all(&serde_json::to_vec_pretty(&new)?)?;
            file.as_file().sync_all()?;
            file.persist(folder.join(FILE))?;
        }
        Ok(new)
    }
}
