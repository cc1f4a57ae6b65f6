//! Game IDs to and from Simon Tatham's Mines.

use std::process::Command;

use surefoot_formats::{read, tatham};
use surefoot_rules::{Cell, Grid, Mines, Seed, Spec, StartRule};

/// The IDs that Mines prints for `params`; for a whole ID, that ID once it has checked it.
fn generate(count: usize, params: &str) -> String {
    let run = |program| {
        Command::new(program).args(["--generate", &count.to_string(), params]).output().ok()
    };
    let output =
        ["sgt-mines", "/usr/games/sgt-mines"].into_iter().find_map(run).expect("sgt-mines");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn description(id: &str) -> &str {
    id.trim_end().split_once(':').unwrap().1
}

#[test]
#[ignore = "needs sgt-mines"]
fn its_ids_are_read_and_written_again_unchanged() {
    for (params, mines) in
        [("9x9n10#1", 10), ("7x5n6#2", 6), ("30x16n99a#3", 99), ("11x13n50a#4", 50)]
    {
        let ids = generate(10, params);
        assert_eq!(ids.lines().count(), 10);
        for id in ids.lines() {
            let loaded = read(id.as_bytes()).unwrap();
            let layout = loaded.replay.layout.unwrap();
            assert_eq!(
                (layout.mines(), layout.count(loaded.first.unwrap())),
                (mines, Some(0)),
                "{id}"
            );
            assert_eq!(description(&tatham(&layout, loaded.first)), description(id));
        }
    }
}

#[test]
#[ignore = "needs sgt-mines"]
fn it_accepts_ours() {
    for (rows, cols, mines, first) in
        [(16, 30, 99, Some(Cell::new(15, 29))), (5, 7, 7, None), (8, 8, 60, None)]
    {
        let spec = Spec::new(Grid::new(rows, cols).unwrap(), Mines::Count(mines), StartRule::Safe)
            .unwrap();
        let id = tatham(&spec.deal(Seed::default(), first), first);
        let echo = generate(1, id.trim_end());
        assert_eq!(description(&echo), description(&id));
    }
}
