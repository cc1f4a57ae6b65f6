//! Past and unfinished games, a page at a time, and the ways to sort and filter them.

mod table;

use surefoot_records::{BoardFilter, Order, Progress, Selection, Summary};
use surefoot_review::Metric;
use surefoot_text::{Phrase, figures, msg};

use crate::command::Command;
use crate::context::{Context, LISTED_GAMES};
use crate::details::Details;
use crate::request::{Request, WantedGames};
use crate::scene::panel::Item;

/// How many games a page lists.
const PAGE: usize = 30;
/// So few need no sorting.
const FEW: usize = 5;

#[derive(Debug, Default)]
pub(super) struct HistoryPage {
    /// Which page shows, from 0, and which was last asked for.
    pub(super) number: usize,
    asked: usize,
    /// That page's games, and one more if there is another page.
    games: Option<Vec<Summary>>,
    pub(super) details: Vec<Details>,
    /// What the player has chosen, while the choices show.
    selection: Option<Selection>,
    /// The whole history, once a selection has needed it.
    all: Option<Vec<Summary>>,
    /// For each request that is on its way, whether it is for that.
    awaited: Vec<bool>,
}

impl HistoryPage {
    pub(super) fn ask(cx: &mut Context) -> Self {
        let mut page = Self::default();
        page.turn_to(0, cx);
        page
    }

    pub(super) fn read_again(&mut self, cx: &mut Context) {
        self.all = None;
        self.turn_to(0, cx);
    }

    pub(super) fn select(&mut self, selection: Option<Selection>, cx: &mut Context) {
        self.selection = selection;
        self.turn_to(0, cx);
    }

    pub(super) fn turn_to(&mut self, number: usize, cx: &mut Context) {
        self.asked = number;
        let (selection, offset) = (self.selection.unwrap_or_default(), number.saturating_mul(PAGE));
        let Some(all) = &self.all else {
            let needs_all = selection != Selection::default();
            let (offset, limit) = if needs_all { (0, usize::MAX) } else { (offset, PAGE + 1) };
            self.awaited.push(needs_all);
            return cx.send(Request::History { offset, limit });
        };
        let ranked =
            all.iter().zip(0..).filter_map(|(game, nth)| Some((selection.rank(game)?, nth)));
        let mut ranked: Vec<(u64, usize)> = ranked.collect();
        ranked.sort_unstable();
        let page = ranked.into_iter().skip(offset).take(PAGE + 1).map(|(_, nth)| all[nth].clone());
        self.show(page.collect(), cx);
    }

    pub(super) fn receive(&mut self, games: Vec<Summary>, cx: &mut Context) {
        if !self.awaited.is_empty() && self.awaited.remove(0) {
            self.all = Some(games);
            self.turn_to(self.asked, cx);
        } else if self.all.is_none() {
            self.show(games, cx);
        }
    }

    fn show(&mut self, games: Vec<Summary>, cx: &mut Context) {
        let named =
            Vec::from_iter(games.iter().filter(|it| Details::needs_game(it)).map(|it| it.id));
        if !named.is_empty() {
            cx.send(Request::Games(WantedGames { number: LISTED_GAMES, named, latest: 0..0 }));
        }
        (self.number, self.games) = (self.asked, Some(games));
    }

    pub(super) fn items(&self, cx: &Context) -> Vec<Item> {
        let Some(games) = &self.games else { return Vec::new() };
        let (number, older, is_open) = (self.number, games.len() > PAGE, self.selection.is_some());
        let switch = Command::HistoryOf((!is_open).then(Selection::default));
        let switch = Item::Toggle(cx.button(msg!(history_choose), switch).selected(is_open));
        let mut items =
            Vec::from_iter((is_open || number > 0 || games.len() > FEW).then_some(switch));
        items.extend(self.selection.into_iter().flat_map(|selection| choices(selection, cx)));
        items.extend(match games.len().min(PAGE) {
            0 => {
                vec![cx.text(if is_open { msg!(history_none_chosen) } else { msg!(history_empty) })]
            }
            listed => table::items(&games[..listed], &self.details, cx),
        });
        let [on, back] = match self.selection.unwrap_or_default().order {
            Order::Date => [msg!(history_older), msg!(history_newer)],
            _ => [msg!(history_next), msg!(history_previous)],
        };
        let turn = |label, number, enabled| {
            cx.button(label, Command::HistoryPage(number)).enabled(enabled)
        };
        if number > 0 || older {
            items.push(Item::Actions(vec![
                turn(on, number.saturating_add(1), older),
                turn(back, number.saturating_sub(1), number > 0),
            ]));
        }
        items
    }
}

fn choices(now: Selection, cx: &Context) -> [Item; 3] {
    let choice = |label: Phrase, options: Vec<(Phrase, Selection)>| {
        let option = |(name, it)| cx.button(name, Command::HistoryOf(Some(it))).selected(it == now);
        Item::Choice(cx.words.say(&label), options.into_iter().map(option).collect())
    };
    let boards = [None].into_iter().chain(BoardFilter::all().map(Some)).map(|board| {
        let name = match board {
            None => msg!(records_all),
            Some(BoardFilter::Level(level)) => msg!(board_level, level = level.name()),
            Some(BoardFilter::RankedBeginner) => msg!(board_ranked),
        };
        (name, Selection { board, ..now })
    });
    let results = [
        (msg!(records_all), None),
        (msg!(history_won), Some(Progress::Won)),
        (msg!(history_lost), Some(Progress::Lost)),
    ];
    let orders = [
        (msg!(history_newest), Order::Date),
        (msg!(column_time), Order::Time),
        (figures::name(Metric::Bbbv), Order::Bbbv),
        (figures::name(Metric::Speed), Order::Speed),
    ];
    [
        choice(msg!(column_board), boards.collect()),
        choice(
            msg!(column_result),
            results.map(|(name, result)| (name, Selection { result, ..now })).into(),
        ),
        choice(
            msg!(history_order),
            orders.map(|(name, order)| (name, Selection { order, ..now })).into(),
        ),
    ]
}
