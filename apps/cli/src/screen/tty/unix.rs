//! Signals, job control and hang-ups.

use std::sync::mpsc::Sender;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::wakeup::Wakeup;

/// Sends each signal, and a hang-up too: not every closed terminal sends a signal.
pub(super) fn watch(wakeups: &Sender<Wakeup>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let sender = wakeups.clone();
    thread::Builder::new().name("signals".into()).spawn(move || {
        signals.forever().try_for_each(|signal| {
            sender.send(match signal {
                SIGTSTP => Wakeup::Stop,
                SIGCONT => Wakeup::Continue,
                _ => Wakeup::Signal(signal),
            })
        })
    })?;
    let sender = wakeups.clone();
    thread::Builder::new()
        .name("hang-up".into())
        .spawn(move || hangs_up(None).then(|| sender.send(Wakeup::Closed)))?;
    Ok(())
}

fn hangs_up(within: Option<&Timespec>) -> bool {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    while poll(&mut watched, within) == Err(Errno::INTR) {}
    watched[0].revents().contains(PollFlags::HUP)
}

/// Whether the terminal has gone.
pub(crate) fn is_closed() -> bool {
    hangs_up(Some(&Timespec::default()))
}

/// Stops until continued. It refuses where no shell runs the job, since none could continue it.
pub(super) fn stop() -> bool {
    if getsid(None) == Ok(getpgrp()) {
        false
    } else if tcgetpgrp(io::stdin()) == Ok(getpgrp()) {
        // The terminal would stop the whole job, with any script that started the game.
        kill_current_process_group(Signal::STOP).is_ok()
    } else {
        raise(Signal::STOP.as_raw()).is_ok()
    }
}

pub(super) fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Ends as if `signal` had never been caught, so that the parent learns of it.
pub(crate) fn die_by(signal: i32) {
    let _ = emulate_default_handler(signal);
}
