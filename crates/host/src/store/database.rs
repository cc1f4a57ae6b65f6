//! Opens, creates and migrates the SQLite file.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::error::{Error, Fault};
use crate::folder::{lock, sibling, store_file};

/// Longer than another instance takes to import a lifetime of games.
const PATIENCE: Duration = Duration::from_secs(20);

/// Only ever added to. The file's `user_version` counts those that it has had.
const MIGRATIONS: &[M] = &[M::up(
    "CREATE TABLE games (
        number    INTEGER PRIMARY KEY,
        id        INTEGER NOT NULL UNIQUE,
        started   INTEGER NOT NULL,
        played    INTEGER NOT NULL,
        listed    INTEGER NOT NULL,
        resumable INTEGER NOT NULL,
        summary   BLOB NOT NULL
    ) STRICT;
    CREATE INDEX history ON games (started) WHERE listed;
    CREATE INDEX latest ON games (played) WHERE listed;
    CREATE INDEX unfinished ON games (played) WHERE resumable;
    -- Apart, so that the statistics read only summaries.
    CREATE TABLE replays (number INTEGER PRIMARY KEY, record BLOB NOT NULL) STRICT;
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;",
)];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    Write,
}

/// Tells a file from another that has since taken its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Identity(u64);

pub(super) fn identity(folder: &Path) -> Option<Identity> {
    #[cfg(unix)]
    let number = |file: fs::Metadata| std::os::unix::fs::MetadataExt::ino(&file);
    // Elsewhere a file that is open keeps its name.
    #[cfg(not(unix))]
    let number = |_| 0;
    fs::metadata(store_file(folder)).ok().map(number).map(Identity)
}

#[derive(Debug)]
pub(super) struct Database {
    connection: Connection,
    identity: Option<Identity>,
    writable: bool,
}

impl Database {
    /// Opens the store in `folder`. For reading, one that does not exist yet is `None`.
    pub(super) fn open(folder: &Path, access: Access) -> Result<Option<Self>, Error> {
        let path = store_file(folder);
        let exists = path.try_exists()?;
        if !exists && access == Access::Read {
            return Ok(None);
        }
        if exists {
            let found = match Self::connect(folder, OpenFlags::empty()) {
                Err(Error::Store(_, Fault::Unusable(_))) if access == Access::Read => {
                    Self::peek(&path)?
                }
                found => found?,
            };
            match version(&found.connection)? {
                0 if access == Access::Read && found.is_blank()? => return Ok(None),
                version if version == MIGRATIONS.len() => return found.ready().map(Some),
                _ => {}
            }
        }
        let _lock = lock(folder)?;
        Self::create(folder).map(Some)
    }

    /// Creates or migrates the store. The caller holds the [`lock`].
    fn create(folder: &Path) -> Result<Self, Error> {
        let mut database = Self::connect(folder, OpenFlags::SQLITE_OPEN_CREATE)?;
        if version(&database.connection)? == 0 && !database.is_blank()? {
            return Err(Fault::Damaged.into());
        }
        database.connection.pragma_update(None, "journal_mode", "WAL")?;
        migrate(&mut database.connection)?;
        database.ready()
    }

    fn connect(folder: &Path, flags: OpenFlags) -> Result<Self, Error> {
        let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(store_file(folder), flags)?;
        connection.busy_timeout(PATIENCE)?;
        // Closing folds the log into the file, which must wait until the file is known to be ours.
        let logged =
            fs::metadata(sibling(&store_file(folder), "-wal")).is_ok_and(|log| log.len() > 0);
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, logged)?;
        version(&connection)?;
        let writable = !connection.is_readonly(MAIN_DB)?;
        Ok(Self { connection, identity: identity(folder), writable })
    }

    /// Opens a store for reading where nothing can be written, not even SQLite's shared memory.
    fn peek(path: &Path) -> Result<Self, Error> {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let name =
            path.to_string_lossy().replace('%', "%25").replace('?', "%3f").replace('#', "%23");
        let logged = fs::metadata(sibling(path, "-wal")).is_ok_and(|log| log.len() > 0);
        let vfs = if cfg!(windows) { "win32-none" } else { "unix-none" };
        let how = if logged { format!("vfs={vfs}") } else { "immutable=1".to_owned() };
        let connection = Connection::open_with_flags(format!("file:{name}?{how}"), flags)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        // This keeps the log's index in private memory.
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        Ok(Self { connection, identity: None, writable: false })
    }

    fn is_blank(&self) -> Result<bool, Error> {
        let sql = "SELECT count(*) = 0 FROM sqlite_schema";
        Ok(self.connection.query_one(sql, [], |row| row.get(0))?)
    }

    fn ready(self) -> Result<Self, Error> {
        if self.writable {
            self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
            // A move must outlive a dead battery, which on macOS takes `fullfsync`. And the log
            // must shrink again after an import.
            let sql = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
                       PRAGMA journal_size_limit = 8000000";
            self.connection.execute_batch(sql)?;
        }
        Ok(self)
    }

    /// Whether this is still the file in `folder`, and fit for `access`.
    pub(super) fn serves(&self, folder: &Path, access: Access) -> bool {
        let here = self.identity.is_some() && self.identity == identity(folder);
        here && (self.writable || access == Access::Read)
    }

    /// Runs `work`, unless a newer release has migrated the store since it was opened.
    pub(super) fn run<T>(
        &mut self,
        work: impl FnOnce(&mut Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        version(&self.connection)?;
        work(&mut self.connection)
    }

    /// Closes the store without writing to it.
    pub(super) fn abandon(self) {
        _ = self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
    }
}

/// Gives a store the tables of this release.
pub(super) fn migrate(connection: &mut Connection) -> Result<(), Error> {
    Migrations::from_slice(MIGRATIONS).to_latest(connection).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        _ => Fault::Damaged.into(),
    })
}

/// How many migrations the store has had, if they are all known here.
fn version(connection: &Connection) -> Result<usize, Error> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match usize::try_from(version) {
        Ok(known) if known <= MIGRATIONS.len() => Ok(known),
        Ok(_) => Err(Fault::Newer.into()),
        Err(_) => Err(Fault::Damaged.into()),
    }
}
