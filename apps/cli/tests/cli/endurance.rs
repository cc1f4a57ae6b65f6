//! Seeded random lines through line mode. `SUREFOOT_EVENTS` sets how many.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};

use surefoot_rules::{Rng, Seed};

use crate::common::{Home, PATIENCE};

/// The lines that never end the program, however the game stands.
const WORDS: &str = "hint|hint|hint|odds|odds 2 2|undo|undo|pause|resume|xray|proof|retry|codes|\
    share|records|board|board 5 1|look 1 1|row 2|fewer|ordinary|help|new|new mini|new pocket|\
    new expert|new nonsense|0 0|f 1|1e9 -3|\x1b[A|雷 ３，４";

struct Player {
    child: Child,
    /// The answers to `status`.
    states: Receiver<String>,
    is_over: bool,
}

impl Player {
    fn start(home: &Home) -> Self {
        let mut command = home.command(&["--seed", "1"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, states)) = (child.stdout.take().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let lines = BufReader::new(output).lines().map_while(Result::ok);
            lines.filter(|line| line.contains(". The game ")).try_for_each(|it| sender.send(it))
        });
        Self { child, states, is_over: false }
    }

    /// Sends a line, and gives the state of the game after it.
    fn send(&mut self, line: &str) -> String {
        // The last space begins another line, for which even a won game waits.
        let lines = format!("{line}\nstatus\n ");
        self.child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
        let state = self.states.recv_timeout(PATIENCE).expect(line);
        self.is_over = state.contains("is won") || state.contains("is lost");
        state
    }

    /// The resident memory that no file backs: the heaps, SQLite's cache and the stacks.
    fn resident_kb(&self) -> usize {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
        line.trim().trim_end_matches(" kB").parse().unwrap()
    }
}

fn random_line(rng: &mut Rng, is_over: bool) -> String {
    let (words, row, col) = (Vec::from_iter(WORDS.split('|')), rng.below(10), rng.below(10));
    match if is_over { 0 } else { rng.below(8) } {
        0..3 => words[rng.below(words.len())].to_owned(),
        3..5 => "bot".to_owned(),
        5 => format!("{row} {col}"),
        6 => format!("f {row},{col}"),
        _ => format!("c {row} {col}"),
    }
}

/// A game's replay grows by design, so memory is read between games.
#[test]
fn random_lines_are_all_answered_with_no_growth_in_memory() {
    const ROUNDS: usize = 40;
    /// Room for the allocator's spare pages, and for SQLite's cache to fill.
    const SLACK_KB: usize = 512;
    let lines: usize = std::env::var("SUREFOOT_EVENTS").map_or(2000, |it| it.parse().unwrap());
    let (home, mut rng) = (Home::new(), Rng::new(Seed::default()));
    let mut player = Player::start(&home);
    let resident = [(); ROUNDS].map(|()| {
        for _ in 0..lines.div_ceil(ROUNDS) {
            player.send(&random_line(&mut rng, player.is_over));
        }
        let state = player.send("new mini");
        assert!(state.contains("has not begun"), "stuck: {state}");
        player.resident_kb()
    });
    drop(player.child.stdin.take());
    assert!(player.child.wait().unwrap().success());
    // The first quarter warms up. A leak then lifts even the least of the last quarter.
    let least: Vec<_> = resident.chunks(ROUNDS / 4).map(|it| *it.iter().min().unwrap()).collect();
    println!("resident at rest, the least kB of each quarter: {least:?}; all: {resident:?}");
    assert!(least[3] <= least[1] + SLACK_KB, "memory grows");
}
