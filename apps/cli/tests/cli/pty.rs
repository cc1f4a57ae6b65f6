//! A pseudo-terminal, and an emulator that shows what a player would see in it.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use vt100::{MouseProtocolMode, Parser, Screen};

use crate::common::{Home, PATIENCE, PROGRAM};

/// The program with `args`, for a terminal that has UTF-8 and the basic colours.
pub(crate) fn command(home: &Home, args: &[&str]) -> CommandBuilder {
    program(home, PROGRAM, args)
}

pub(crate) fn program(home: &Home, program: &str, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(home.path());
    command.env_clear();
    command.env("SUREFOOT_HOME", home.path());
    command.env("TERM", "xterm");
    command.env("LANG", "C.UTF-8");
    command
}

pub(crate) struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: Parser,
    first_modes: String,
    pub(crate) child: Box<dyn Child + Send + Sync>,
    /// Every byte that the program has written.
    pub(crate) written: Vec<u8>,
}

impl Terminal {
    /// Runs `command` on a screen of 80 by 24.
    pub(crate) fn start(command: CommandBuilder) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(command).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        let (keyboard, emulator) = (pty.master.take_writer().unwrap(), Parser::default());
        let (master, written) = (pty.master, Vec::new());
        Self { master, keyboard, output, emulator, first_modes, child, written }
    }

    pub(crate) fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Presses and releases a button: 0 is the left one, 1 the middle and 2 the right.
    pub(crate) fn click(&mut self, button: u8, (x, y): (u16, u16)) -> &mut Self {
        let (x, y) = (x + 1, y + 1);
        self.press(&format!("\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m"))
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    fn take(&mut self, bytes: Vec<u8>) {
        self.emulator.process(&bytes);
        self.written.extend(bytes);
    }

    fn is_mid_frame(&self) -> bool {
        let marks = self.written.windows(8).rev();
        marks.into_iter().find_map(|it| it.strip_prefix(b"\x1b[?2026")) == Some(b"h")
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, what: &str, holds: impl Fn(&Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while self.is_mid_frame() || !holds(self.screen()) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.take(bytes),
                Err(why) => panic!("no {what} ({why}) in:\n{}", self.screen().contents()),
            }
        }
        self
    }

    #[track_caller]
    pub(crate) fn see(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }

    /// The column and row at which `text` first shows.
    #[track_caller]
    pub(crate) fn find(&mut self, text: &str) -> (u16, u16) {
        self.see(text);
        let mut rows = (0..).zip(self.screen().rows(0, u16::MAX));
        rows.find_map(|(y, row)| Some((row[..row.find(text)?].chars().count() as u16, y))).unwrap()
    }

    pub(crate) fn is_restored(screen: &Screen) -> bool {
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == MouseProtocolMode::None
    }

    pub(crate) fn has_its_first_modes(&self) -> bool {
        format!("{:?}", self.master.get_termios()) == self.first_modes
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    #[track_caller]
    pub(crate) fn finish(&mut self) -> ExitStatus {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.take(bytes);
        }
        assert!(Self::is_restored(self.screen()) && self.has_its_first_modes());
        wait_for_exit(&mut *self.child)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}

#[track_caller]
pub(crate) fn wait_for_exit(child: &mut dyn Child) -> ExitStatus {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        match child.try_wait().unwrap() {
            Some(status) => return status,
            None => thread::sleep(Duration::from_millis(10)),
        }
    }
    _ = child.kill();
    panic!("the program is still running");
}
