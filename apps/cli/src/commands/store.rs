//! The store, for the commands that use it without playing.

use std::io::{self, Write};

use surefoot_host::store::{Error, Overwrite, Store};

/// Runs `work` on the store, and says so if a damaged one was set aside. Any other fault comes
/// back from the call that meets it.
pub(super) fn with_store<T>(
    work: impl FnOnce(&mut Store) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let mut store = Store::open();
    let done = work(&mut store);
    if let Some(warning) = store.take_warning() {
        _ = writeln!(io::stderr(), "{warning}");
    }
    done
}

/// Runs `write` as `--force` allows, and names that option if the file is refused.
pub(super) fn forced<T>(
    force: bool,
    write: impl FnOnce(Overwrite) -> Result<T, Error>,
) -> anyhow::Result<T> {
    match write(if force { Overwrite::Always } else { Overwrite::IfSafe }) {
        Err(refusal @ Error::WouldDestroy(_)) => anyhow::bail!("{refusal}; --force replaces it"),
        written => Ok(written?),
    }
}
