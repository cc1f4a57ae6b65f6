//! The daily board.

use surefoot_deal::{Daily, Day};
use surefoot_records::{Dailies, Summary};

use crate::units::{day, tenths};
use crate::{Phrase, msg};

/// "Daily 2026-12-31 (medium)".
pub fn title(date: Day) -> Phrase {
    msg!(daily_title, day = day(date), grade = grade(date))
}

/// "medium".
pub fn grade(date: Day) -> Phrase {
    msg!(daily_grade, grade = Daily::grade_of(date).name())
}

/// What became of a try, or that there was none: "won in 41.2 s".
pub fn result(game: Option<&Summary>) -> Phrase {
    let result = game.and_then(Summary::daily).map_or("none", |it| it.1.name());
    msg!(daily_result, result, time = tenths(game.map_or(0, |it| it.time_ms)))
}

/// The streak as of `today`, and the best.
pub fn streak(dailies: &Dailies, today: Day) -> Phrase {
    msg!(daily_streak, days = dailies.streak(today), best = dailies.best_streak())
}

/// A finished `game` as lines to send to friends. They say nothing of the board.
pub fn to_share(game: &Summary, dailies: &Dailies) -> Option<Vec<Phrase>> {
    let (date, _) = game.daily().filter(|_| game.progress.is_over())?;
    let days = dailies.streak(date);
    let mut lines = vec![
        msg!(daily_share_title, title = title(date)),
        msg!(capital, text = result(Some(game))),
    ];
    lines.extend((days > 1).then(|| msg!(daily_share_streak, days)));
    Some(lines)
}
