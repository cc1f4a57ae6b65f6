//! Systems with no signals or job control. A closed console ends its programs by itself.

use std::io;
use std::sync::mpsc::Sender;

use super::wakeup::Wakeup;

pub(super) fn watch(_: &Sender<Wakeup>) -> io::Result<()> {
    Ok(())
}

pub(crate) fn is_closed() -> bool {
    false
}

pub(super) fn stop() -> bool {
    false
}

pub(super) fn is_in_background() -> bool {
    false
}

pub(crate) fn die_by(_: i32) {}
