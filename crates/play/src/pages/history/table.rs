//! The history's rows and columns.

use surefoot_records::{Exposure, Help, Occasion, Origin, Progress, Summary, Timing};
use surefoot_review::Metric;
use surefoot_text::{Phrase, figures, msg, records, units};

use crate::command::Command;
use crate::context::Context;
use crate::details::Details;
use crate::scene::panel::Item;

/// The most letters of a program's or a player's name.
const LONGEST: usize = 24;

/// A table of `games`, with the `details` that are in. A column with nothing in it is left out.
pub(super) fn items(games: &[Summary], details: &[Details], cx: &Context) -> Vec<Item> {
    let cells = |game: &Summary| {
        let known = details.iter().find(|it| it.id == game.id).cloned();
        let Details { bbbv, bbbv_per_second, verdict, player, .. } =
            known.unwrap_or_else(|| Details::in_summary(game));
        let ago = |then_ms| ago(then_ms, cx.unix_ms(), cx.utc_offset_seconds);
        [
            Some(records::game_board(game)),
            Some(result(game)),
            Some(clock(game.time_ms)),
            Some(game.date().map_or(msg!(no_figure), ago)),
            game.progress.is_over().then(|| bbbv.map_or(msg!(no_figure), Phrase::from)),
            game.progress.is_over().then(|| units::rate(bbbv_per_second)),
            (game.progress == Progress::Lost).then(|| figures::brief_verdict(verdict)),
            (!player.is_empty()).then(|| String::from_iter(player.chars().take(LONGEST)).into()),
            note(game),
        ]
    };
    let header = [
        msg!(column_board),
        msg!(column_result),
        msg!(column_time),
        msg!(column_when),
        figures::name(Metric::Bbbv),
        figures::name(Metric::Speed),
        msg!(column_verdict),
        msg!(column_player),
        msg!(column_notes),
    ];
    let rows = Vec::from_iter(games.iter().map(cells));
    let used =
        Vec::from_iter((0..header.len()).filter(|&nth| rows.iter().any(|row| row[nth].is_some())));
    let rows = rows.iter().zip(games).map(|(row, game)| {
        let cells = used.iter().map(|&nth| row[nth].clone().unwrap_or_default());
        (cells.collect(), Some(Command::OpenStored(game.id)))
    });
    let header = Vec::from_iter(used.iter().map(|&nth| header[nth].clone()));
    let advice = msg!(history_pick, starred = games.iter().any(is_apart));
    let unsaved = games.iter().filter(|game| game.unsaved).count();
    let unsaved = (unsaved > 0).then(|| msg!(history_unsaved_games, games = unsaved));
    let advice = Phrase::sentences(unsaved.into_iter().chain([advice]));
    vec![cx.text(advice), cx.table(&header, rows.collect())]
}

fn is_apart(game: &Summary) -> bool {
    !game.is_for_the_records()
}

/// The star says what a narrow screen has no room to say in the notes.
fn result(game: &Summary) -> Phrase {
    let result = match game.progress {
        Progress::Won => msg!(history_won),
        Progress::Lost => msg!(history_lost),
        Progress::Unplayed => msg!(history_new),
        _ if game.program.is_some() => msg!(history_left),
        Progress::Playing | Progress::Left => msg!(history_paused),
    };
    if is_apart(game) { msg!(history_starred, result) } else { result }
}

fn note(game: &Summary) -> Option<Phrase> {
    Some(match &game.program {
        _ if game.unsaved => msg!(history_unsaved),
        Some(program) => String::from_iter(program.chars().take(LONGEST)).into(),
        None if game.origin == Origin::Pipe => msg!(group_piped),
        None if game.loss_undone => msg!(history_loss_undone),
        None if game.help != Help::None => msg!(group_assisted),
        None if game.exposure != Exposure::Unseen => msg!(history_mines_seen),
        None => match game.occasion {
            Some(Occasion::Challenge) => msg!(group_challenge),
            Some(Occasion::Daily(_, Timing::Late)) => msg!(daily_late),
            None if game.rules.moves_mines() => {
                Phrase::series(surefoot_text::game::rule_names(game.rules))
            }
            None if game.kind.no_guess => msg!(group_no_guess),
            _ => return None,
        },
    })
}

/// Milliseconds count only in a short game.
fn clock(ms: u64) -> Phrase {
    if ms < 1_000_000 { units::time(ms) } else { msg!(history_minutes, minutes = ms / 60_000) }
}

fn ago(then_ms: u64, now_ms: u64, offset_seconds: i32) -> Phrase {
    const HOUR: u64 = 60;
    const DAY: u64 = 24 * HOUR;
    const MONTH: u64 = 30 * DAY;
    match now_ms.saturating_sub(then_ms) / 60_000 {
        0 => msg!(just_now),
        minutes @ ..HOUR => msg!(minutes_ago, minutes),
        minutes @ ..DAY => msg!(hours_ago, hours = minutes / HOUR),
        minutes @ ..MONTH => msg!(days_ago, days = minutes / DAY),
        _ => units::date(then_ms, offset_seconds),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_take_the_unit_that_suits_them() {
        let now = 1_798_761_599_999;
        let ago = |then| ago(then, now, 0).to_string();
        let shown = [0, 59, 60, 1439, 1440, 43_200].map(|minutes| ago(now - minutes * 60_000));
        assert_eq!(
            shown,
            ["just now", "59 min ago", "1 h ago", "23 h ago", "1 d ago", "2026-12-01"]
        );
        assert_eq!(ago(now + 5000), "just now");
        assert_eq!([49_250, 3_600_000].map(|ms| clock(ms).to_string()), ["49.250 s", "60 min"]);
    }
}
