//! The daily board: today's, the streak, and a calendar of the others.

use surefoot_records::{DailyResult, Day, Occasion, Summary, daily_link};
use surefoot_text::{daily, msg, say, units};

use crate::command::Command;
use crate::context::Context;
use crate::request::Request;
use crate::scene::button::Button;
use crate::scene::message::Tone;
use crate::scene::panel::{Calendar, CalendarDay, Item};
use crate::stage::interface::Stage;

#[derive(Debug)]
pub(super) struct DailyPage {
    /// The day whose result can be copied: that of the board underneath, or else today.
    day: Day,
    /// A day of the month that shows.
    pub(super) month: Day,
    /// Whether the store has answered.
    pub(super) is_read: bool,
    pub(super) served_at: Option<String>,
}

/// A finished daily `game` as lines to send to friends, with a link if there is an address.
pub(crate) fn to_share(
    game: &Summary,
    served_at: Option<&str>,
    cx: &Context,
) -> Option<Vec<String>> {
    let (lines, (day, _)) = (daily::to_share(game, &cx.dailies)?, game.daily()?);
    let link = cx.phone_address(served_at).map(|address| daily_link(address, day));
    Some(lines.iter().map(|line| cx.words.say(line)).chain(link).collect())
}

impl DailyPage {
    pub(super) fn ask(stage: &dyn Stage, cx: &mut Context) -> Self {
        cx.send(Request::Overview);
        cx.send(Request::PhoneAddress);
        let day = match stage.record(cx.now).and_then(|record| record.occasion) {
            Some(Occasion::Daily(day, _)) => day.min(cx.today()),
            _ => cx.today(),
        };
        Self { day, month: day, is_read: false, served_at: None }
    }

    fn result(&self, cx: &Context) -> Option<Vec<String>> {
        to_share(cx.dailies.on(self.day)?, self.served_at.as_deref(), cx)
    }

    pub(super) fn copy(&self, cx: &mut Context) {
        let Some(lines) = self.result(cx) else { return };
        cx.send(Request::Copy(lines.join("\n")));
        if !cx.profile.reports_copies {
            cx.notify(Tone::Good, msg!(daily_copied));
        }
    }

    pub(super) fn items(&self, cx: &Context) -> Vec<Item> {
        if !self.is_read {
            return Vec::new();
        }
        let (today, first) = (cx.today(), self.month.first_of_month());
        let game = cx.dailies.on(today);
        let result = game.and_then(Summary::daily).map_or("none", |it| it.1.name());
        let mut actions = vec![cx.button(msg!(daily_play, result), opening(today, cx))];
        if self.result(cx).is_some() {
            actions.insert(0, cx.button(msg!(daily_copy), Command::CopyResult));
        }
        let standing = [
            msg!(daily_today, grade = daily::grade(today), result = daily::result(game)),
            match cx.dailies.games().next() {
                Some(_) => daily::streak(&cx.dailies, today),
                None => msg!(daily_about),
            },
        ];
        let ([year, month, _], next) = (first.parts(), first.plus(31).first_of_month());
        vec![
            cx.text(surefoot_text::Phrase::sentences(standing)),
            Item::Actions(actions),
            cx.heading(msg!(calendar_month, month, year = year.to_string())),
            Item::Calendar(calendar(first, next, cx)),
            Item::Actions(vec![
                cx.button(msg!(calendar_earlier), Command::Month(first.plus(-1))),
                cx.button(msg!(calendar_later), Command::Month(next)).enabled(next <= today),
            ]),
            cx.text(msg!(calendar_key)),
        ]
    }
}

/// A try that is over is only looked at, so the current game can wait underneath.
fn opening(day: Day, cx: &Context) -> Command {
    let over = cx.dailies.on(day).filter(|game| game.progress.is_over());
    over.map_or(Command::Daily(Some(day)), |game| Command::OpenStored(game.id))
}

/// The days from `first` until `end`.
fn calendar(first: Day, end: Day, cx: &Context) -> Calendar {
    let entry = |day: Day| {
        let game = cx.dailies.on(day);
        let result = game.and_then(Summary::daily).map(|it| it.1);
        let mark = game.zip(result).map(|(game, result)| {
            let (minutes, seconds) = (game.time_ms / 60_000, game.time_ms / 1000 % 60);
            let time = msg!(calendar_time, minutes, seconds = format!("{seconds:02}"));
            say!(cx.words, calendar_mark, result = result.name(), time)
        });
        let button = cx.button(day.parts()[2].into(), opening(day, cx));
        let button = button.enabled(day <= cx.today()).selected(day == cx.today());
        CalendarDay {
            button: Button { detail: mark.unwrap_or_default(), ..button },
            tone: match result {
                Some(DailyResult::Won) => Tone::Good,
                Some(DailyResult::Lost) => Tone::Bad,
                _ => Tone::Plain,
            },
            spoken: say!(
                cx.words,
                calendar_spoken,
                day = units::day(day),
                result = daily::result(game)
            ),
        }
    };
    Calendar {
        weekdays: std::array::from_fn(|weekday| say!(cx.words, calendar_weekday, weekday)),
        blanks: first.weekday(),
        days: (first.number()..end.number()).map(Day::numbered).map(entry).collect(),
    }
}
