//! Nothing is lost, whatever happens to the program or its disk.

mod random;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

use surefoot_host::store::Store;
use surefoot_rules::{Rng, Seed};

use crate::common::Home;
use crate::records::records;
use crate::review::{play, reviewed};

/// A running line mode that has resumed the last game.
struct Player {
    child: Child,
    out: BufReader<ChildStdout>,
}

impl Player {
    fn resume(home: &Home) -> Self {
        let mut command = home.command(&["--line", "--brief", "--resume"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { out: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn send(&mut self, moves: &str) {
        self.child.stdin.as_mut().unwrap().write_all(moves.as_bytes()).unwrap();
    }

    /// Reads up to `most` questions, and says how many came. Each but the first answers a move.
    fn questions(&mut self, most: usize) -> usize {
        let lines = (&mut self.out).lines().map_while(Result::ok);
        lines.filter(|line| line.starts_with("Your move")).take(most).count()
    }

    fn finish(mut self) {
        drop(self.child.stdin.take());
        self.questions(usize::MAX);
        assert!(self.child.wait().unwrap().success());
    }
}

/// The clicks of each stored game, fewest first.
fn clicks(home: &Home) -> Vec<usize> {
    let mut store = Store::open_in(home.path());
    let mut clicks: Vec<_> = store.history(0, 99).unwrap().iter().map(|it| it.clicks).collect();
    assert_eq!(store.take_warning(), None);
    clicks.sort_unstable();
    clicks
}

#[test]
fn two_hundred_kills_lose_at_most_the_move_in_flight() {
    let (home, mut rng) = (Home::new(), Rng::new(Seed::default()));
    play(&home, "1 1\n");
    let (mut answered, mut in_flight) = (1, 0);
    for kill in 0..200 {
        let mut player = Player::resume(&home);
        // Moves that are sent together are in flight together.
        let together = if kill % 8 < 6 { 1 } else { 5 };
        let moves = "f 1 3\n".repeat(together);
        player.send(&moves);
        let mut asked = 0;
        for round in 0..rng.below(4) {
            asked += player.questions(together + usize::from(round == 0));
            player.send(&moves);
        }
        std::thread::sleep(Duration::from_micros(rng.below(5000) as u64));
        player.child.kill().unwrap();
        player.child.wait().unwrap();
        answered += (asked + player.questions(usize::MAX)).saturating_sub(1);
        in_flight += together;
        // Every other time, the next run is the first to meet what the kill left.
        if kill % 2 == 1 {
            let [kept] = clicks(&home)[..] else { panic!("the game has split") };
            assert!((answered..=answered + in_flight).contains(&kept), "{kept} of {answered}");
            (answered, in_flight) = (kept, 0);
        }
    }
    assert!(answered > 100);
}

#[test]
fn two_processes_that_resume_one_game_each_keep_theirs() {
    let home = Home::new();
    play(&home, "1 1\n");
    let mut players = [Player::resume(&home), Player::resume(&home)];
    players.iter_mut().for_each(|player| assert_eq!(player.questions(1), 1));
    players[0].send(&"f 1 3\n".repeat(40));
    players[1].send(&"f 1 5\n".repeat(50));
    players.into_iter().for_each(Player::finish);
    assert_eq!(clicks(&home), [41, 51]);
}

#[test]
fn processes_that_create_the_store_at_once_all_keep_their_games() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| assert_eq!(home.run(&["3", "3", "0"], "1 1\n").stderr, ""));
        }
    });
    assert_eq!(records(&home)["groups"][0]["won"], 6);
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_play_goes_on_with_one_warning() {
    let home = Home::new();
    play(&home, "1 1\n");
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" --resume";
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", script, crate::common::PROGRAM]).env("SUREFOOT_HOME", home.path());
    let output = shell.write_stdin("f 1 3\n1 4\n1 7\n").output().unwrap();
    let (stdout, stderr) =
        (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success() && stdout.contains("You won"), "{stdout}{stderr}");
    assert!(stderr.lines().count() == 1 && stderr.contains("not being saved"), "{stderr}");
    assert_eq!(clicks(&home), [1]);
}

#[test]
fn the_player_is_told_where_a_damaged_store_went() {
    let home = Home::new();
    home.file("surefoot.db", "not a store at all");
    let first = home.run(&["3", "3", "0"], "1 1\n");
    let aside = fs::read_dir(home.path()).unwrap().map(|file| file.unwrap().path());
    let aside: Vec<_> =
        aside.filter(|path| first.stderr.contains(&format!("{}.", path.display()))).collect();
    assert_eq!(fs::read(&aside[0]).unwrap(), b"not a store at all");
    assert_eq!(reviewed(&home, &[])["verdict"], "won");
}
