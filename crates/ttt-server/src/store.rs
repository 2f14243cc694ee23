//! The database, as `docs/reference/live.md` defines it.

use std::fs::{DirBuilder, File};
use std::path::Path;

use rusqlite::{Connection, OpenFlags, OptionalExtension, params};
use ttt_play::live::{Code, Referee};

use crate::Result;
use crate::room::Room;

const FILE: &str = "rooms.db";

/// The database's version is how many of these it has had. One that was released never changes.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY, expires INTEGER NOT NULL, x BLOB NOT NULL, o BLOB,
        ledger TEXT NOT NULL, record TEXT NOT NULL
    ) STRICT;
    CREATE INDEX rooms_by_expiry ON rooms (expires);
    CREATE TABLE clock (uptime INTEGER NOT NULL, needed_until INTEGER NOT NULL) STRICT;
    INSERT INTO clock VALUES (0, 0);
"];

/// The time for which the server has been up, in milliseconds and over all its runs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    pub(crate) uptime: u64,
    /// No game's clock runs after this, so the uptime need not be written down then.
    pub(crate) needed_until: u64,
}

#[derive(Debug)]
pub(crate) struct Store {
    database: Connection,
    _lock: File,
}

fn migrate(database: &mut Connection, migrations: &[&str]) -> Result {
    let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let later = || format!("the database has version {version}, from a later release of ttt");
    let due = migrations.get(version as usize..).ok_or_else(later)?;
    let transaction = database.transaction()?;
    due.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    Ok(transaction.commit()?)
}

/// Copies the database in a folder to a new file, as it stands at one moment.
///
/// # Errors
/// If there is no database, or the file is there already or cannot be written.
pub fn back_up(folder: &Path, file: &Path) -> Result {
    let (source, target) = (folder.join(FILE), file.to_str().ok_or("that name is not text")?);
    let database = Connection::open_with_flags(&source, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let copy =
        options.write(true).create_new(true).open(file).map_err(|it| format!("{target}: {it}"))?;
    database
        .execute("VACUUM INTO ?", [target])
        .inspect_err(|_| drop(std::fs::remove_file(file)))?;
    Ok(copy.sync_all()?)
}

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        let mut builder = DirBuilder::new();
        // Whoever reads a code can watch its room.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        let lock = File::create(folder.join("server.lock"))?;
        lock.try_lock().map_err(|_| "another server is using this folder")?;
        let mut database = Connection::open(folder.join(FILE))?;
        migrate(&mut database, MIGRATIONS)?;
        database.pragma_update(None, "journal_mode", "WAL")?;
        database.pragma_update(None, "synchronous", "FULL")?;
        // Without this, macOS leaves a write in the drive's cache.
        database.pragma_update(None, "fullfsync", true)?;
        Ok(Self { database, _lock: lock })
    }

    pub(crate) fn clock(&self) -> Result<Clock> {
        let read = |row: &rusqlite::Row| row.try_into();
        let (uptime, until): (i64, i64) =
            self.database.query_one("SELECT * FROM clock", [], read)?;
        Ok(Clock { uptime: uptime.try_into()?, needed_until: until.try_into()? })
    }

    pub(crate) fn count(&self) -> Result<usize> {
        let count: u32 =
            self.database.query_one("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
        Ok(count as usize)
    }

    pub(crate) fn load(&self, code: Code) -> Result<Option<Room>> {
        let mut select = self
            .database
            .prepare_cached("SELECT x, o, ledger, record FROM rooms WHERE code = ?")?;
        let row: Option<(_, _, String, String)> =
            select.query_one([code.to_string()], |row| row.try_into()).optional()?;
        let Some((x, o, ledger, record)) = row else { return Ok(None) };
        let referee = Referee::from_parts(&record, serde_json::from_str(&ledger)?)?;
        Ok(Some(Room::new(referee, [x, o], true)))
    }

    /// Writes rooms, each with the second at which it expires. It returns once all are on disk.
    pub(crate) fn commit(&mut self, rooms: &[(Code, &Room, i64)], clock: Clock) -> Result {
        let transaction = self.database.transaction()?;
        for (code, Room { referee, keys: [x, o], .. }, expires) in rooms {
            let mut write = transaction.prepare_cached(
                "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                 ON CONFLICT DO UPDATE SET expires = ?2, o = ?4, ledger = ?5, record = ?6",
            )?;
            let (record, ledger) = referee.to_parts();
            write.execute(params![
                code.to_string(),
                expires,
                x,
                o,
                serde_json::to_string(ledger)?,
                record
            ])?;
        }
        let times = [clock.uptime, clock.needed_until].map(u64::cast_signed);
        transaction
            .prepare_cached("UPDATE clock SET uptime = ?, needed_until = ?")?
            .execute(times)?;
        Ok(transaction.commit()?)
    }

    /// Deletes the rooms that have expired by this second, and names them.
    pub(crate) fn expire(&mut self, now: i64) -> Result<Vec<Code>> {
        let mut delete =
            self.database.prepare_cached("DELETE FROM rooms WHERE expires <= ? RETURNING code")?;
        let codes = delete.query_map([now], |row| row.get::<_, String>(0))?;
        codes.map(|code| Ok(code?.parse()?)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_migration_runs_once_and_a_failed_one_changes_nothing() {
        let mut database = Connection::open_in_memory().unwrap();
        let steps =
            ["CREATE TABLE t (n); INSERT INTO t VALUES (1)", "UPDATE t SET n = n + 1", "oops"];
        let mut after = |count| {
            let is_done = migrate(&mut database, &steps[..count]).is_ok();
            (is_done, database.query_one("SELECT n FROM t", [], |row| row.get(0)).unwrap())
        };
        let results = [1, 3, 2, 2, 1].map(&mut after);
        assert_eq!(results, [(true, 1), (false, 1), (true, 2), (true, 2), (false, 2)]);
    }
}
