//! A board named in the page's address, such as `?level=expert&seed=7`.

use surefoot_play::{BoardSize, Launch};
use surefoot_rules::Error;

/// What `query` asks for. A value that cannot be read becomes a note, and an unknown language
/// is the usual one; other keys are not ours.
pub(super) fn from_query(query: &str) -> Launch {
    let mut launch = Launch::default();
    for pair in query.trim_start_matches('?').split('&') {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        if key == "bbbv" {
            launch.bbbv = value
                .parse()
                .map_err(|_| launch.notes.push(surefoot_text::msg!(bbbv_refused)))
                .ok();
        } else if let Err(error) = read(&mut launch, key, value) {
            launch.notes.push(surefoot_text::game::refusal(&error));
        }
    }
    launch
}

/// Whether `query` asks for an empty analysis board.
pub(super) fn analyses(query: &str) -> bool {
    query.split(['?', '&']).any(|pair| pair.split('=').next() == Some("analyse"))
}

fn read(launch: &mut Launch, key: &str, value: &str) -> Result<(), Error> {
    let is_on = !matches!(value, "0" | "false" | "no" | "off");
    match key {
        "level" => launch.board = Some(BoardSize::Level(value.parse()?)),
        "seed" => launch.seed = Some(value.parse()?),
        "start" => launch.start = Some(value.parse()?),
        "win" => launch.win = Some(value.parse()?),
        "lang" => launch.language = value.parse().ok(),
        "fair" => launch.fair = is_on,
        "strict" => launch.strict = is_on,
        _ => {}
    }
    Ok(())
}
