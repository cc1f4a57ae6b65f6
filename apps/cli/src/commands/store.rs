//! The store, for the commands that use it without playing.

use std::io::{self, Write};

use surefoot_host::store::Store;

/// Runs `work` on the store, and says so if a damaged one was set aside. Any other fault comes
/// back from the call that meets it.
pub(super) fn with_store<T>(
    work: impl FnOnce(&mut Store) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let mut store = Store::unopened();
    let done = work(&mut store);
    if let Some(warning) = store.take_warning() {
        _ = writeln!(io::stderr(), "{warning}");
    }
    done
}
