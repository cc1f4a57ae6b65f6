//! Plays a few moves against the clock, takes back a loss, and then watches the replay.

use surefoot_rules::{Error, Level, Move, Outcome, Recorder, Seed, StartRule, Status};

/// Each move, and the time at which it is made.
const MOVES: [(u64, &str); 5] = [
    (5000, "open row 3, column 4"),
    (6200, "flag row 3, column 2"),
    (6500, "chord row 3, column 3"),
    (8000, "open row 1, column 3"),
    (9000, "open row 1, column 4"),
];

fn main() -> Result<(), Error> {
    let (level, seed) = (Level::Mini, Seed::MAX);
    let spec = level.spec(seed, StartRule::Opening);
    let mut recorder = Recorder::undealt(spec.grid(), level.rules());

    for (now, text) in MOVES {
        let played: Move = text.parse()?;
        // The mines are placed only now, so that the first cell can be a zero.
        if recorder.apply(played, now) == Outcome::NeedsLayout {
            recorder.deal(spec.deal(seed, Some(played.cell())))?;
            recorder.apply(played, now);
        }
        if recorder.game().status() == Status::Lost {
            recorder.undo(now);
        }
    }

    let replay = recorder.replay();
    let mut game = replay.begin()?;
    for event in &replay.events {
        event.action.apply(&mut game);
        println!("{} ms: {:?}, {:?}", event.at_ms, event.action, game.status());
        if let Some(position) = game.position() {
            println!("{position}\n");
        }
    }
    Ok(())
}
