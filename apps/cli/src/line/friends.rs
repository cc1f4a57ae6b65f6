//! Daily boards and challenges in words.

use surefoot_play::App;
use surefoot_text::{Phrase, challenge, msg};

/// The game as a challenge, or as the `result` of one, or why it cannot be sent.
pub(super) fn challenge(app: &App, result: bool) -> Vec<Phrase> {
    match app.challenge(result) {
        Ok(code) => vec![msg!(line_challenge, result), code.into()],
        Err(why) => vec![why],
    }
}

/// What follows the end of such a game. A win ends the program, so none of it waits to be asked for.
pub(super) fn after_the_end(app: &App) -> Vec<Phrase> {
    if let Some(lines) = app.daily_result() {
        return [msg!(line_daily_result)]
            .into_iter()
            .chain(lines.into_iter().map(Phrase::from))
            .collect();
    }
    let Some((comparison, name)) = app.comparison() else { return Vec::new() };
    let row = |[figure, ours, theirs]: [Phrase; 3]| {
        msg!(line_compared, figure, ours, theirs, name = name.clone())
    };
    let mut lines = Vec::from_iter(challenge::rows(&comparison).into_iter().map(row));
    lines.extend(challenge::curve(&comparison).map(|curve| curve.caption));
    // A result that has come back is shown over the current game, and needs no answer.
    if app.stages_above() == 0 {
        lines.extend(self::challenge(app, true));
    }
    lines
}
