//! Somebody else's bot, as a process that speaks the [protocol](crate::protocol).

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use surefoot_rules::Game;
use surefoot_solver::Budget;

use super::table::Table;
use crate::protocol::{Answer, Request, id_of};

const LONGEST_LINE: u64 = 64 * 1024;
/// A game may take this many requests for each cell, so that no bot goes round in circles for ever.
const REQUESTS_A_CELL: usize = 20;
/// How often a wait looks whether the run was called off.
const GLANCE: Duration = Duration::from_millis(100);
/// How a shell ends when it cannot run its command.
const NOT_RUN: [i32; 2] = if cfg!(windows) { [9009; 2] } else { [126, 127] };

/// How a bot has lost a game, other than on a mine.
#[derive(Debug)]
pub(super) enum Fault {
    Hung(Duration),
    Died,
    Nonsense(String),
    GaveUp,
}

impl Fault {
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Hung(_) => "hung",
            Self::Died => "died",
            Self::Nonsense(_) => "nonsense",
            Self::GaveUp => "gave-up",
        }
    }

    /// What the bot did, as the end of a sentence.
    pub(super) fn deed(&self) -> String {
        match self {
            Self::Hung(wait) => format!("sent no line for {wait:?}; does it flush its output?"),
            Self::Died => "ended in mid-game.".into(),
            Self::Nonsense(why) => format!("talked nonsense: {why}."),
            Self::GaveUp => "asked for a new game before the end.".into(),
        }
    }
}

/// The bot of one thread. It plays game after game, and is started afresh after a fault.
pub(super) struct Guest<'a> {
    command: &'a str,
    timeout: Duration,
    /// One that has asked for a new game, with the id of that request.
    waiting: Option<(Process, String)>,
    has_spoken: bool,
}

impl<'a> Guest<'a> {
    pub(super) fn new((command, timeout): (&'a str, Duration)) -> Self {
        Self { command, timeout, waiting: None, has_spoken: false }
    }

    /// Lets it play to the end, or until it is at fault.
    pub(super) fn play(&mut self, table: &mut Table, budget: &Budget) -> Result<Option<Fault>> {
        if table.game().status().is_over() {
            return Ok(None);
        }
        let start = || Process::start(self.command).map(|process| (process, String::new()));
        let (mut process, mut line) =
            self.waiting.take().map_or_else(start, Ok).context("cannot start the bot")?;
        let (grid, mut fault) = (table.game().grid(), None);
        for _ in 0..REQUESTS_A_CELL * grid.len() {
            let is_over = table.game().status().is_over();
            line = match process.ask(table.game(), &line, self.timeout, budget) {
                Ok(line) => line,
                // A bot may play one game and end.
                Err(_) if is_over => return Ok(None),
                Err(Fault::Died) => {
                    ensure!(
                        process.end() || self.has_spoken,
                        "the shell cannot run the bot's command"
                    );
                    return Ok(Some(Fault::Died));
                }
                Err(other) => return Ok(Some(other)),
            };
            self.has_spoken = true;
            match Request::read(&line, grid) {
                Ok(Request::New) => {
                    self.waiting = Some((process, line));
                    return Ok((!is_over).then_some(Fault::GaveUp));
                }
                Ok(Request::Look) => {}
                Ok(Request::Play(played)) => table.play(played),
                Ok(Request::Undo) => fault = Some("it may not undo here".into()),
                Err(why) => fault = Some(why),
            }
            if fault.is_some() {
                break;
            }
        }
        let endless = || format!("it took over {REQUESTS_A_CELL} requests for each cell");
        Ok((!table.game().status().is_over())
            .then(|| Fault::Nonsense(fault.unwrap_or_else(endless))))
    }
}

/// Each pipe has a thread, so that a bot which neither reads nor writes cannot hold up the run.
struct Process {
    child: Option<Child>,
    answers: SyncSender<String>,
    requests: Receiver<String>,
}

impl Process {
    fn start(command: &str) -> io::Result<Self> {
        let mut child = shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let ((answers, to_write), (read, requests)) = (sync_channel::<String>(64), sync_channel(1));
        let process = Self { child: Some(child), answers, requests };
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|line| input.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while (&mut output).take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|n| n > 0)
                && read.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
            {
                line.clear();
            }
        })?;
        Ok(process)
    }

    /// Answers the `last` request with the game, and gives the next.
    fn ask(
        &self,
        game: &Game,
        last: &str,
        timeout: Duration,
        budget: &Budget,
    ) -> Result<String, Fault> {
        let mut answer = Answer::of(game, game.layout().map(|it| it.mines()));
        answer.id = id_of(last);
        // A bot that does not read its answers goes without.
        _ = self.answers.try_send(answer.line());
        let began = Instant::now();
        while began.elapsed() < timeout && !budget.is_cancelled() {
            match self.requests.recv_timeout(GLANCE.min(timeout)) {
                Ok(line) if !line.trim().is_empty() => return Ok(line),
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Died),
            }
        }
        Err(Fault::Hung(timeout))
    }

    /// Ends it and all that it has started, and says whether the shell had found its program.
    fn end(&mut self) -> bool {
        let Some(mut child) = self.child.take() else { return true };
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        }
        #[cfg(windows)]
        {
            _ = Command::new("taskkill")
                .args(["/T", "/F", "/PID", &child.id().to_string()])
                .output();
        }
        _ = child.kill();
        !child.wait().is_ok_and(|end| end.code().is_some_and(|code| NOT_RUN.contains(&code)))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

#[cfg(unix)]
fn shell(command: &str) -> Command {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).process_group(0);
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
    shell
}
