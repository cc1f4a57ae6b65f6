//! A board named in the page's address, such as `?level=expert&seed=7`.

use surefoot_play::{Board, Launch};
use surefoot_rules::Error;

/// What `query` asks for. A value that cannot be read becomes a note; other keys are not ours.
pub(super) fn from_query(query: &str) -> Launch {
    let mut launch = Launch::default();
    for pair in query.trim_start_matches('?').split('&') {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        if let Err(error) = read(&mut launch, key, value) {
            launch.notes.push(error.to_string());
        }
    }
    launch
}

fn read(launch: &mut Launch, key: &str, value: &str) -> Result<(), Error> {
    match key {
        "level" => launch.board = Some(Board::Level(value.parse()?)),
        "seed" => launch.seed = Some(value.parse()?),
        "start" => launch.start = Some(value.parse()?),
        "win" => launch.win = Some(value.parse()?),
        _ => {}
    }
    Ok(())
}
