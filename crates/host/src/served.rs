//! Where `surefoot phone --lan` is serving, so that a hand-over link can lead there.
//!
//! The address lies in a file that the server keeps locked. The lock dies with the process, so an
//! address that was left behind is never believed.

use std::fs::{File, TryLockError};
use std::io::{Read, Write};
use std::path::PathBuf;

/// Keeps an address on offer for as long as it lives.
#[derive(Debug)]
#[must_use = "the address is withdrawn when this is dropped"]
pub struct Announcement {
    _locked: Option<File>,
}

fn path() -> Option<PathBuf> {
    Some(crate::folder::data_folder()?.join("phone-address"))
}

/// Offers `address` to the other programs that share this data folder. Where the folder cannot
/// be written, they simply do not learn of it.
pub fn announce(address: &str) -> Announcement {
    let write = |path: PathBuf| {
        std::fs::create_dir_all(path.parent()?).ok()?;
        File::create(&path).and_then(|mut file| file.write_all(address.as_bytes())).ok()?;
        File::open(path).ok().filter(|file| file.lock_shared().is_ok())
    };
    Announcement { _locked: path().and_then(write) }
}

/// The address that a running server has announced.
pub fn address() -> Option<String> {
    let file = File::open(path()?).ok()?;
    let mut address = String::new();
    let served = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
    (served && file.take(4096).read_to_string(&mut address).is_ok()).then_some(address)
}
