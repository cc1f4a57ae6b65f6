//! `surefoot simulate`.

use serde_json::Value;

use crate::common::{Home, run};

fn simulate(args: &str) -> Value {
    let args: Vec<&str> = ["simulate", "--json"].into_iter().chain(args.split(' ')).collect();
    serde_json::from_str(&run(&args).success()).unwrap()
}

fn wins(args: &str) -> u64 {
    simulate(args)["wins"].as_u64().unwrap()
}

#[test]
fn the_result_depends_on_neither_threads_nor_parts() {
    let board = "--level mini --start safe --seed 5";
    let whole = simulate(&format!("{board} --games 300 --threads 1"));
    assert_eq!(whole, simulate(&format!("{board} --games 300 --threads 7")));
    let parts =
        wins(&format!("{board} --games 110")) + wins(&format!("{board} --games 190 --from 110"));
    assert_eq!((&whole["games"], &whole["wins"]), (&300.into(), &parts.into()));
    let [low, rate, high] = ["low", "rate", "high"].map(|key| whole[key].as_f64().unwrap());
    assert!(0.2 < low && low < rate && rate < high && high < 0.9, "{whole}");
}

#[test]
fn a_run_without_a_seed_reports_one_that_repeats_it() {
    let first = simulate("--level pocket --games 50");
    assert_eq!(first, simulate(&format!("--level pocket --games 50 --seed {}", first["seed"])));
}

#[test]
fn the_bot_wins_every_no_guess_board() {
    assert_eq!(wins("--level expert --no-guess --games 60 --seed 1"), 60);
    assert_eq!(wins("16 30 150 --grade hard --games 10 --seed 1"), 10);
    assert_eq!(wins("--level pocket --no-guess --games 100 --seed 1"), 100);
}

#[test]
fn odd_boards_finish() {
    assert_eq!(wins("1 1 --games 3"), 3);
    assert_eq!(wins("3 3 8 --games 3"), 3);
    assert!((1..40).contains(&wins("1 1 50% --start any --games 40 --seed 1")));
    for board in ["19 10 71", "8 8 55", "8 8 55 --start safe", "200 200 20%", "1 60 20"] {
        assert_eq!(simulate(&format!("{board} --games 3 --seed 1"))["games"], 3);
    }
}

#[test]
fn a_board_from_a_file_keeps_its_mines() {
    for (layout, result) in
        [("...\n...\n..*\n", "won 1 of 1 game:"), ("*..\n...\n...\n", "won 0 of 1")]
    {
        let said = Home::new().run(&["simulate", "--board", "-"], layout).success();
        assert!(said.contains(result) && said.contains("games a second"), "{said}");
    }
}

#[test]
fn wrong_calls_are_refused() {
    for (option, value) in
        [("--games", "0"), ("--games", "-3"), ("--threads", "0"), ("--from", "x")]
    {
        run(&["simulate", option, value]).refused(2, &[option, "whole number"]);
    }
    run(&["simulate", "--from", &u64::MAX.to_string()]).refused(2, &["add up to"]);
    run(&["simulate", "2", "2", "4", "--start", "any"]).refused(2, &["needs a safe cell"]);
    run(&["simulate", "3", "2", "1", "--grade", "hard"]).refused(1, &["fewer mines"]);
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_prints_the_games_so_far() {
    use std::process::Stdio;
    use std::time::{Duration, Instant};

    use rustix::process::{Pid, Signal, kill_process};

    let home = Home::new();
    let mut command =
        home.command(&["simulate", "--seed", "2", "--games", "999999999999", "--json"]);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The handler is in place before the first worker starts.
    let (tasks, started) = (format!("/proc/{}/task", child.id()), Instant::now());
    while std::fs::read_dir(&tasks).unwrap().count() < 2
        && started.elapsed() < crate::common::PATIENCE
    {
        std::thread::sleep(Duration::from_millis(20));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("Stopped"));
    let so_far: Value = serde_json::from_slice(&output.stdout).unwrap();
    if so_far["games"] != 0 {
        assert_eq!(so_far, simulate(&format!("--seed 2 --games {}", so_far["games"])));
    }
}
