//! Best times and statistics.

use surefoot_records::{Category, Group, Kind, Occasion, Summary};
use surefoot_rules::{Grid, Mines, StartRule, WinRule};

use crate::units::{date, percent, rate, tenths, time};
use crate::{Phrase, msg};

/// What people call a board: its level, or else its size and mines.
///
/// ```
/// use surefoot_records::Kind;
/// use surefoot_rules::{Grid, Level, Mines, StartRule};
/// use surefoot_text::records::board_name;
///
/// let grid = Grid::new(16, 30)?;
/// let kind = |mines| Kind::new(mines, StartRule::Opening);
/// assert_eq!(board_name(grid, kind(Mines::Count(1))).to_string(), "16x30, 1 mine");
/// assert_eq!(board_name(grid, kind(Mines::Chance(0.2))).to_string(), "16x30, 20% mines");
///
/// let expert = Kind { level: Some(Level::Expert), ..kind(Mines::Count(99)) };
/// assert_eq!(board_name(grid, expert).to_string(), "Expert");
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
pub fn board_name(grid: Grid, kind: Kind) -> Phrase {
    let (rows, columns) = (grid.rows(), grid.cols());
    match (kind.level, kind.mines) {
        (Some(level), _) => msg!(board_level, level = level.name()),
        (None, Mines::Count(mines)) => msg!(board_custom, rows, columns, mines),
        (None, chance) => msg!(board_by_chance, rows, columns, chance = chance.to_string()),
    }
}

/// The board of a group. Daily boards are one, whatever their mines.
pub fn group_board(group: &Group) -> Phrase {
    match group.category {
        Category::Daily => msg!(daily),
        _ => board_name(group.grid, group.kind),
    }
}

/// The board of a game in the history.
pub fn game_board(game: &Summary) -> Phrase {
    match game.occasion {
        Some(Occasion::Daily(day, _)) => msg!(daily_of, day = crate::units::day(day)),
        _ => board_name(game.grid, game.kind),
    }
}

/// Whatever is unusual about a group's rules or games: `no-guess`, `assisted`.
pub fn qualifiers(group: &Group) -> Vec<Phrase> {
    let Kind { level, start, no_guess, .. } = group.kind;
    let usual_win = level.map_or(WinRule::Open, |level| level.rules().win);
    let has_no_start = matches!(group.category, Category::Imported | Category::Challenge);
    let unusual_start = start != StartRule::Opening && !has_no_start;
    let parts = [
        (no_guess && group.category != Category::Daily).then(|| msg!(group_no_guess)),
        group.fair.then(|| msg!(rule_fair)),
        group.strict.then(|| msg!(rule_strict)),
        unusual_start.then(|| msg!(group_start, rule = start.to_string())),
        (group.win != usual_win).then(|| msg!(group_win, rule = group.win.to_string())),
        match group.category {
            Category::Unassisted => None,
            Category::Daily => group.kind.grade.map(|it| msg!(daily_grade, grade = it.name())),
            Category::Challenge => Some(msg!(group_challenge)),
            Category::Assisted => Some(msg!(group_assisted)),
            Category::Piped => Some(msg!(group_piped)),
            Category::Imported => Some(msg!(group_imported)),
        },
    ];
    parts.into_iter().flatten().collect()
}

/// The board and the qualifiers: `Expert, no-guess, assisted`.
pub fn title(group: &Group) -> Phrase {
    Phrase::series([group_board(group)].into_iter().chain(qualifiers(group)))
}

/// Names and values, the most important first.
pub fn rows(group: &Group) -> Vec<(Phrase, Phrase)> {
    let Group { won, played, streak: now, best_streak: best, .. } = *group;
    let share = percent(group.win_rate());
    let mut rows = vec![
        (msg!(statistic_won), msg!(statistic_won_value, won, played, share)),
        (msg!(statistic_streak), msg!(statistic_streak_value, now, best)),
    ];
    rows.extend(group.mean_time_ms.map(|mean| (msg!(statistic_mean_time), time(mean))));
    let pair = |mean: Phrase, best: Phrase| msg!(statistic_mean_and_best, mean, best);
    if let best @ Some(_) = group.best_bbbv_per_second {
        rows.push((msg!(statistic_speed), pair(rate(group.mean_bbbv_per_second), rate(best))));
    }
    if let best @ Some(_) = group.best_efficiency {
        let value = pair(percent(group.mean_efficiency), percent(best));
        rows.push((msg!(statistic_efficiency), value));
    }
    rows
}

/// The time of one of a group's fastest wins, marked if it had a pause.
pub fn best_time(group: &Group, game: &Summary) -> Phrase {
    let time = time(game.time_ms);
    if group.paused.contains(&game.id) { msg!(best_time_paused, time) } else { time }
}

/// The day of a game, where clocks are `offset_seconds` ahead of UTC.
pub fn day(game: &Summary, offset_seconds: i32) -> Phrase {
    game.date().map_or_else(|| msg!(no_figure), |unix_ms| date(unix_ms, offset_seconds))
}

/// A chart of a group's winning times.
#[derive(Debug, Clone, PartialEq)]
pub struct Curve {
    /// What it shows, in a sentence.
    pub caption: Phrase,
    /// From the first win to the latest; 0 is the fastest and 1 the slowest.
    pub heights: Vec<f32>,
    /// The time at 0.
    pub low: Phrase,
    /// The time at 1.
    pub high: Phrase,
}

/// The progress as a line to draw, once there are two wins to join.
pub fn curve(group: &Group) -> Option<Curve> {
    let times = &group.progress_ms;
    let [first, .., last] = times[..] else { return None };
    let (low, high) = (*times.iter().min()?, *times.iter().max()?);
    let height = |&ms: &u64| if low < high { (ms - low) as f32 / (high - low) as f32 } else { 0.5 };
    let (wins, first, last) = (group.timed, tenths(first), tenths(last));
    let caption = if times.len() < wins {
        msg!(progress_caption_averaged, wins, first, last)
    } else {
        msg!(progress_caption, wins, first, last)
    };
    let heights = times.iter().map(height).collect();
    Some(Curve { caption, heights, low: tenths(low), high: tenths(high) })
}
