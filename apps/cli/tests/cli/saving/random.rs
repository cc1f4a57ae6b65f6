//! Damages pages, fills the disk and kills at random, and counts the games after every round.
//!
//! `SUREFOOT_FAULT_SEED` picks another run.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use surefoot_records::{Entry, GameId, Kind, Record, read_entries};
use surefoot_rules::{Action, Cell, Event, Layout, Move, Replay, Rng, Rules, Seed};

use crate::common::{Home, PROGRAM};

const PAGE: usize = 4096;
const ROUNDS: usize = 48;
const BATCH: u64 = 40;

/// The bytes of each game.
type Games = HashMap<GameId, Vec<u8>>;

#[derive(Debug, Clone, Copy)]
enum Fault {
    None,
    KillAfter(Duration),
    /// A kill as soon as an export or a rescue has begun its file.
    KillWhileWriting,
    /// No file can grow past so many blocks of 512 bytes.
    FullDisk(usize),
}

fn games(export: &[u8]) -> Games {
    let entries = read_entries(export, 0).unwrap().0;
    entries.iter().map(|entry| (entry.id(), entry.game().unwrap().to_vec())).collect()
}

/// A game that is lost after some wasted clicks.
fn export_line(number: u64) -> String {
    let layout: Layout = ".*.".parse().unwrap();
    let mut replay = Replay::new(layout.clone(), Rules::default());
    let open = |(at_ms, col)| Event { at_ms, action: Action::Move(Move::Open(Cell::new(0, col))) };
    replay.events = (0..).zip([0; 90].into_iter().chain([1])).map(open).collect();
    let record = Record::new(GameId::new(number, 0), number, replay, Kind::of(&layout));
    Entry::of(&record).export_line() + "\n"
}

fn files(home: &Home, ending: &str) -> usize {
    let names = fs::read_dir(home.path()).unwrap().flatten().map(|file| file.file_name());
    names.filter(|name| name.to_string_lossy().ends_with(ending)).count()
}

/// Whether the run succeeded, and all that it printed.
fn run(home: &Home, args: &[&str], fault: Fault) -> (bool, String) {
    let mut command = home.command(args);
    if let Fault::FullDisk(blocks) = fault {
        command = Command::new("sh");
        command
            .args(["-c", &format!("ulimit -f {blocks}; exec \"$0\" \"$@\""), PROGRAM])
            .args(args);
        command.env("SUREFOOT_HOME", home.path()).current_dir(home.path());
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut child, began) = (command.spawn().unwrap(), Instant::now());
    _ = child.stdin.take().unwrap().write_all(b"1 1\n");
    while matches!(fault, Fault::KillAfter(_) | Fault::KillWhileWriting)
        && child.try_wait().unwrap().is_none()
    {
        let is_due = match fault {
            Fault::KillAfter(time) => began.elapsed() >= time,
            _ => files(home, ".part") > 0,
        };
        if is_due {
            _ = child.kill();
        }
        std::thread::sleep(Duration::from_micros(200));
    }
    let output = child.wait_with_output().unwrap();
    (
        output.status.success(),
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into(),
    )
}

/// Spoils some pages of the store, and takes the games that lay there out of `safe`.
fn damage(home: &Home, rng: &mut Rng, safe: &mut Games) {
    let file = home.path().join("surefoot.db");
    let mut bytes = fs::read(&file).unwrap();
    for _ in 0..=rng.below(3) {
        // The first pages hold the header and the top of each table.
        let among = if rng.chance(0.4) { 8 } else { bytes.len() / PAGE };
        let page = &mut bytes[rng.below(among) * PAGE..][..PAGE];
        safe.retain(|_, game| !page.windows(game.len()).any(|piece| piece == game));
        let noisy = rng.chance(0.5);
        page.fill_with(|| if noisy { rng.bits() as u8 } else { 0 });
    }
    fs::write(file, bytes).unwrap();
}

#[test]
fn damage_a_full_disk_and_kills_lose_only_the_games_on_a_damaged_page() {
    let seed = std::env::var("SUREFOOT_FAULT_SEED").map_or(1, |seed| seed.parse().unwrap());
    let (home, mut rng) = (Home::new(), Rng::new(Seed::new(seed).unwrap()));
    let batch =
        |round: u64| (1..=BATCH).map(|it| export_line(round * BATCH + it)).collect::<String>();
    home.run(&["records", "--import", "-"], batch(100) + &batch(101)).success();
    let began = Instant::now();
    home.run(&["records", "--export", "backup"], "").success();
    let usual = began.elapsed();
    let backup = || games(&fs::read(home.path().join("backup")).unwrap());
    let (mut stored, mut failures) = (backup(), 0);

    for round in 0..ROUNDS {
        let (mut safe, backed_up, set_aside) = (stored.clone(), backup(), files(&home, ".db"));
        let size = fs::metadata(home.path().join("surefoot.db")).unwrap().len() as usize;
        let fault = match round / 4 % 4 {
            0 => Fault::None,
            1 => Fault::KillWhileWriting,
            2 if cfg!(unix) => Fault::FullDisk(rng.below(size / 512)),
            _ => Fault::KillAfter(usual.mul_f64(rng.below(200) as f64 / 100.0)),
        };
        let new = batch(round as u64);
        let args: &[&str] = match round % 4 {
            0 => &["3", "3", "0"],
            1 => &["records", "--import", "new"],
            2 => &["records", "--export", "backup"],
            _ => {
                damage(&home, &mut rng, &mut safe);
                &["records", "--export", "backup"]
            }
        };
        home.file("new", &new);
        let (succeeded, said) = run(&home, args, fault);
        failures += usize::from(!succeeded);

        let next = home.run(&["records", "--export", "-"], "");
        let story = format!("round {round}, {args:?}, {fault:?}: {said}{}", next.stderr);
        let before = std::mem::replace(&mut stored, games(next.success().as_bytes()));
        let lacking = |all: &Games, some: &Games| {
            some.iter().filter(|it| all.get(it.0) != Some(it.1)).count()
        };
        assert_eq!(lacking(&stored, &safe), 0, "games were lost in {story}");
        assert_eq!(lacking(&backup(), &backed_up), 0, "the backup lost games in {story}");
        let gained = lacking(&before, &stored) as u64;
        let acknowledged = said.contains("You won") && !said.contains("not being saved");
        match round % 4 {
            0 => assert!(gained == 1 || gained == 0 && !acknowledged, "{gained} in {story}"),
            1 => assert!(gained == BATCH || gained == 0 && !succeeded, "{gained} in {story}"),
            _ => assert_eq!(gained, 0, "{story}"),
        }
        if files(&home, ".db") > set_aside {
            let recovered = format!(" {} games were recovered", stored.len() - gained as usize);
            assert!(story.contains(&recovered), "no{recovered} in {story}");
        }
        if lacking(&stored, &before) > 0 {
            assert!(story.contains("could not be read"), "no loss was reported in {story}");
            home.run(&["records", "--import", "backup"], "").success();
            stored = games(home.run(&["records", "--export", "-"], "").success().as_bytes());
        }
    }
    home.run(&["records", "--export", "backup"], "").success();
    assert_eq!((backup() == stored, files(&home, ".part")), (true, 0));
    assert!(failures > 0 && files(&home, ".db") > 2, "the faults did not bite");
}
