//! Best times and statistics, one board and rule set at a time.

use surefoot_records::{Category, Group, Occasion, Origin, Overview, Summary};
use surefoot_review::Metric;
use surefoot_rules::Level;
use surefoot_text::records::{self, group_board as name};
use surefoot_text::units::{percent, rate};
use surefoot_text::{Phrase, figures, msg};

use crate::command::{BestTimes, Command, Page};
use crate::context::Context;
use crate::request::Request;
use crate::scene::button::Button;
use crate::scene::panel::Item;
use crate::stage::live::current::CurrentGame;

/// The most boards on offer at once. Picking one at either end brings the next into view.
const BOARDS: usize = 7;

#[derive(Debug)]
pub(super) struct RecordsPage {
    pub(super) overview: Option<Overview>,
    /// The group that was picked, or that of the current board; without one, the first shows.
    pub(super) group: Option<usize>,
    pub(super) list: BestTimes,
}

/// Of the groups on the current game's board, the first that is most like it.
pub(crate) fn group_of(overview: &Overview, current: &CurrentGame) -> Option<usize> {
    let (kind, piped) = (current.kind(), current.header().origin == Origin::Pipe);
    let category = match current.header().occasion {
        _ if piped => Category::Piped,
        Some(Occasion::Daily(..)) => Category::Daily,
        Some(Occasion::Challenge) => Category::Challenge,
        None => Category::Unassisted,
    };
    let board = match category {
        Category::Daily => msg!(daily),
        _ => records::board_name(current.game().grid(), kind),
    };
    let unlikeness = |group: &Group| {
        let theirs = (group.kind.no_guess, group.kind.start, group.win, group.fair, group.strict);
        let ours = current.game().rules();
        let other_rules = theirs != (kind.no_guess, kind.start, ours.win, ours.fair, ours.strict);
        (group.category != category, group.category, other_rules, group.kind.mines != kind.mines)
    };
    let on_board = overview.groups.iter().enumerate().filter(|(_, group)| name(group) == board);
    on_board.min_by_key(|(_, group)| unlikeness(group)).map(|(index, _)| index)
}

impl RecordsPage {
    pub(super) fn ask(cx: &mut Context) -> Self {
        cx.send(Request::Overview);
        Self { overview: None, group: None, list: BestTimes::All }
    }

    /// The group that shows.
    pub(super) fn shown(&self) -> Option<&Group> {
        let groups = &self.overview.as_ref()?.groups;
        groups.get(self.group.unwrap_or(0)).or(groups.last())
    }

    pub(super) fn items(&self, cx: &Context) -> Vec<Item> {
        let Some(Overview { groups, games, .. }) = &self.overview else { return Vec::new() };
        let chosen = self.group.unwrap_or(0).min(groups.len().saturating_sub(1));
        let mut items = match groups.get(chosen) {
            Some(group) => [pickers(groups, chosen, cx), statistics(group, self.list, cx)].concat(),
            None => vec![cx.text(msg!(records_empty))],
        };
        items.push(Item::Actions(vec![
            Button::of(cx.words, Command::Show(Page::History)),
            Button::of(cx.words, Command::Show(Page::Insights)).enabled(!groups.is_empty()),
            cx.button(msg!(import), Command::Import),
            cx.button(msg!(export), Command::Export)
                .enabled(*games > 0 || !cx.practice.learning.is_empty()),
        ]));
        items
    }
}

/// A choice of board, and of rule set on that board, wherever there is more than one.
fn pickers(groups: &[Group], chosen: usize, cx: &Context) -> Vec<Item> {
    let board = name(&groups[chosen]);
    let (mut boards, mut rules) = (Vec::<(Phrase, usize)>::new(), Vec::new());
    let menu_order = Level::ALL.iter().copied().map(Some).chain([None]);
    let at_level = |level| groups.iter().enumerate().filter(move |it| it.1.kind.level == level);
    for (index, group) in menu_order.flat_map(at_level) {
        let name = name(group);
        if name == board {
            let label = match records::qualifiers(group) {
                usual if usual.is_empty() => msg!(records_standard),
                qualifiers => msg!(capital, text = Phrase::series(qualifiers)),
            };
            rules.push(cx.button(label, Command::RecordsOf(index)).selected(index == chosen));
        }
        if boards.iter().all(|listed| listed.0 != name) {
            boards.push((name, index));
        }
    }
    let at = boards.iter().position(|listed| listed.0 == board).unwrap_or(0);
    let first = at.saturating_sub(BOARDS - 2).min(boards.len().saturating_sub(BOARDS));
    let boards = boards.into_iter().enumerate().skip(first).take(BOARDS);
    let boards =
        boards.map(|(nth, it)| cx.button(it.0, Command::RecordsOf(it.1)).selected(nth == at));
    let choices = [(msg!(column_board), boards.collect()), (msg!(records_games), rules)];
    let choices = choices.into_iter().filter(|(_, options)| options.len() > 1);
    choices.map(|(label, options)| Item::Choice(cx.words.say(&label), options)).collect()
}

fn statistics(group: &Group, list: BestTimes, cx: &Context) -> Vec<Item> {
    let mut items = vec![cx.heading(records::title(group)), cx.list(records::rows(group))];
    if !group.best.is_empty() {
        items.push(cx.heading(msg!(records_best, records = group.category.sets_records())));
        items.extend(best_times(group, list, cx));
    }
    if let Some(curve) = records::curve(group) {
        items.extend([cx.heading(msg!(records_progress)), cx.chart(curve)]);
    }
    items
}

/// One list of best times, and the choice of list once there are enough wins for them to differ.
fn best_times(group: &Group, chosen: BestTimes, cx: &Context) -> Vec<Item> {
    let chosen = if group.timed > 1 { chosen } else { BestTimes::All };
    let lists = [
        (msg!(records_all), BestTimes::All),
        (msg!(records_flagless), BestTimes::Flagless),
        (msg!(records_by_bbbv), BestTimes::ByBbbv),
    ];
    let lists =
        lists.map(|(name, it)| cx.button(name, Command::BestTimes(it)).selected(it == chosen));
    let choice =
        (group.timed > 1).then(|| Item::Choice(cx.words.say(&msg!(records_times)), lists.into()));
    let (games, by_bbbv) = match chosen {
        BestTimes::All => (&group.best, false),
        BestTimes::Flagless => (&group.best_flagless, false),
        BestTimes::ByBbbv => (&group.best_by_bbbv, true),
    };
    let row = |game: &Summary| {
        let (speed, efficiency) = (rate(game.bbbv_per_second()), percent(game.efficiency()));
        let cells = [
            records::best_time(group, game),
            speed,
            records::day(game, cx.utc_offset_seconds),
            efficiency,
        ];
        let cells = by_bbbv.then(|| game.bbbv.into()).into_iter().chain(cells);
        (cells.collect(), Some(Command::OpenStored(game.id)))
    };
    let header =
        [msg!(column_time), msg!(statistic_speed), msg!(column_date), msg!(statistic_efficiency)];
    let header =
        Vec::from_iter(by_bbbv.then(|| figures::name(Metric::Bbbv)).into_iter().chain(header));
    let table = match chosen {
        BestTimes::Flagless if games.is_empty() => cx.text(msg!(records_no_flagless)),
        _ => cx.table(&header, games.iter().map(row).collect()),
    };
    choice.into_iter().chain([table]).collect()
}
