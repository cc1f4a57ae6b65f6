//! For tests that need a process to themselves: they take over its terminal, or weigh its heap.

use std::alloc::System;
use std::io::Read;

use cap::Cap;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// Set for the run in the pseudo-terminal.
const INSIDE: &str = "SUREFOOT_TEST_INSIDE";

/// What a test left behind in its terminal.
pub(crate) struct Outcome {
    pub(crate) passed: bool,
    /// The end of what it wrote.
    pub(crate) output: String,
    pub(crate) modes_restored: bool,
}

/// Runs the calling test again in a terminal. In that run it gives `None`.
pub(crate) fn in_a_terminal() -> Option<Outcome> {
    const KEPT: usize = 1 << 16;
    if std::env::var_os(INSIDE).is_some() {
        return None;
    }
    let (home, pty) = (tempfile::tempdir().unwrap(), native_pty_system());
    let pty = pty.openpty(PtySize::default()).unwrap();
    let modes = pty.master.get_termios().unwrap();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--exact", std::thread::current().name().unwrap(), "--nocapture"]);
    command.cwd(home.path());
    ["HOME", "SUREFOOT_HOME"].into_iter().for_each(|name| command.env(name, home.path()));
    for (name, value) in [(INSIDE, "1"), ("TERM", "xterm-256color"), ("LC_ALL", "C.UTF-8")] {
        command.env(name, value);
    }
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let (mut reader, mut output) = (pty.master.try_clone_reader().unwrap(), Vec::new());
    while reader.by_ref().take(KEPT as u64).read_to_end(&mut output).unwrap() > 0 {
        output.drain(..output.len().saturating_sub(KEPT));
    }
    Some(Outcome {
        passed: child.wait().unwrap().success(),
        output: String::from_utf8_lossy(&output).into_owned(),
        modes_restored: pty.master.get_termios().unwrap() == modes,
    })
}

/// Checks that the heap stays level over many rounds of play, in a terminal.
///
/// `start` makes the player. `round` sends it this many random events, and then leaves it as every
/// round does, with a new small board: a game's replay grows by design. Rust's heap is weighed, and
/// not resident memory, which keeps the pages of the solver's largest search and hides small leaks.
pub(crate) fn check_no_growth<T>(
    events: u64,
    start: impl FnOnce() -> T,
    round: impl Fn(&mut T, u64),
) {
    const ROUNDS: usize = 40;
    /// Room for what comes and goes, such as the last page of the history.
    const SLACK: usize = 8 * 1024;
    const REPORT: &str = "the least heap in each quarter";
    if let Some(Outcome { passed, output, .. }) = in_a_terminal() {
        let report = output.lines().find_map(|line| line.find(REPORT).map(|at| &line[at..]));
        assert!(passed, "{}", &output[output.find("thread '").unwrap_or(0)..]);
        return println!("{}", report.unwrap());
    }
    surefoot_text::Words::parse_all();
    let mut player = start();
    let heaps = [(); ROUNDS].map(|()| {
        round(&mut player, events.div_ceil(ROUNDS as u64));
        HEAP.allocated()
    });
    drop(player);
    // The first quarter warms up. A leak then lifts even the least of the last quarter.
    let least: Vec<_> = heaps.chunks(ROUNDS / 4).map(|it| *it.iter().min().unwrap()).collect();
    println!("{REPORT} of {events} events: {least:?} bytes");
    assert!(least[3] <= least[1] + SLACK, "the heap grows: {heaps:?}");
}
