//! Puts a new store, with every game that can be read, in the place of a damaged one.
//!
//! The damaged store is not touched until the new one is whole and on the disk. Each step leaves a
//! file beside the store, from which the next instance goes on if this one is killed:
//!
//! | file | means |
//! | --- | --- |
//! | [`PART`] | the new store is being built |
//! | [`WHOLE`] | it is whole, and is to take the old one's name |
//! | [`REPORT`] | the player has yet to be told |

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::Connection;
use surefoot_records::Recovered;
use surefoot_text::units::date;

use super::database::{self, Identity};
use super::error::{Error, Fault};
use super::rows;
use super::salvage::Salvage;
use crate::clock::{unix_ms, utc_offset_seconds};
use crate::folder::{lock, sibling, store_file, sync_names};

const PART: &str = "rescue.part";
const WHOLE: &str = "rescue.db";
const REPORT: &str = "rescue.json";
/// The files that SQLite keeps beside a store, and then the store.
const FILES: [&str; 4] = ["-wal", "-shm", "-journal", ""];
/// How long another instance gets to close the store, which Windows cannot rename until it has.
const PATIENCE: Duration = Duration::from_secs(if cfg!(windows) { 10 } else { 0 });

/// Whether a rescue has begun and not ended. Until it has, nobody may use the store.
pub(super) fn is_under_way(folder: &Path) -> bool {
    folder.join(PART).exists() || folder.join(WHOLE).exists()
}

/// Ends a rescue that is under way, or else rescues the `damaged` file, unless another instance has.
pub(super) fn run(folder: &Path, damaged: Option<Identity>) -> Result<Option<Recovered>, Error> {
    let aside = free_name(folder);
    let steps = || {
        let _lock = lock(folder)?;
        let here = database::identity(folder);
        let still_damaged = damaged.is_some() && damaged == here && !folder.join(&aside).exists();
        if !folder.join(WHOLE).exists() {
            if !still_damaged && !folder.join(PART).exists() {
                return Ok(None);
            }
            build(folder).inspect_err(|_| give_up(folder))?;
        }
        swap(folder).map(Some)
    };
    steps().map_err(|error| match error {
        Error::Store(store, Fault::Unusable(cause)) => {
            Error::Store(store, Fault::NotRescued(cause))
        }
        other => other,
    })
}

/// What the last rescue did, if nobody has been told yet.
pub(super) fn take_report(folder: &Path) -> Option<Recovered> {
    let report = read_report(folder).filter(|_| !is_under_way(folder))?;
    _ = fs::remove_file(folder.join(REPORT));
    Some(report)
}

fn read_report(folder: &Path) -> Option<Recovered> {
    serde_json::from_slice(&fs::read(folder.join(REPORT)).ok()?).ok()
}

fn free_name(folder: &Path) -> String {
    let today = date(unix_ms(), utc_offset_seconds(unix_ms()));
    let mut names = (1_u64..).map(|n| format!("damaged-{today}-{n}.db"));
    names.find(|name| !folder.join(name).exists()).unwrap_or_default()
}

fn with_siblings(store: &Path) -> [PathBuf; 4] {
    FILES.map(|suffix| sibling(store, suffix))
}

fn build(folder: &Path) -> Result<(), Error> {
    let part = folder.join(PART);
    // From here on other instances wait, and repeat any write that they have just made.
    let file = File::create(&part)?;
    with_siblings(&part)[..3].iter().for_each(|stale| _ = fs::remove_file(stale));
    let salvage = match store_file(folder) {
        store if store.exists() => Salvage::of(&store)?,
        _ => Salvage::of(&part)?,
    };

    let mut new = Connection::open(&part)?;
    new.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
    database::migrate(&mut new)?;
    let filling = new.transaction()?;
    salvage.settings.as_ref().map(|it| rows::change_settings(&filling, it)).transpose()?;
    let recovered = salvage.each_game(|row| rows::write(&filling, &row))?;
    filling.commit()?;
    new.pragma_update(None, "journal_mode", "WAL")?;
    new.close().map_err(|(_, error)| error)?;
    file.sync_all()?;
    drop(file);

    let mut report = File::create(folder.join(REPORT))?;
    let recovered = Recovered { aside: free_name(folder), ..recovered };
    report.write_all(&serde_json::to_vec(&recovered).unwrap_or_default())?;
    report.sync_all()?;
    fs::rename(part, folder.join(WHOLE))?;
    sync_names(folder);
    Ok(())
}

fn swap(folder: &Path) -> Result<Recovered, Error> {
    let unreported = || Recovered { aside: free_name(folder), ..Recovered::default() };
    let (recovered, began) = (read_report(folder).unwrap_or_else(unreported), Instant::now());
    let (store, aside) = (store_file(folder), with_siblings(&folder.join(&recovered.aside)));
    for (from, to) in with_siblings(&store).iter().zip(&aside).filter(|(_, to)| !to.exists()) {
        while let Err(error) = fs::rename(from, to) {
            if error.kind() == ErrorKind::NotFound {
                break;
            }
            if began.elapsed() >= PATIENCE {
                if !aside.iter().any(|moved| moved.exists()) {
                    give_up(folder);
                }
                return Err(error.into());
            }
            std::thread::sleep(Duration::from_millis(100));
        }
    }
    fs::rename(folder.join(WHOLE), store)?;
    sync_names(folder);
    Ok(recovered)
}

/// Leaves things as they were.
fn give_up(folder: &Path) {
    let files = [folder.join(WHOLE), folder.join(REPORT)];
    files.iter().chain(&with_siblings(&folder.join(PART))).for_each(|it| _ = fs::remove_file(it));
}
