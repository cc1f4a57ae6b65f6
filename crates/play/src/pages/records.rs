//! Best times and statistics, one board and rule set at a time.

use surefoot_records::{Category, Curve, Group, Overview, Summary};
use surefoot_review::wording::{date, percent, rate, time};
use surefoot_rules::Level;

use crate::{Button, Chart, Command, Item, Page, Table, words};

/// The most boards on offer at once. Picking one at either end brings the next into view.
const BOARDS: usize = 7;

pub(super) fn items(overview: &Overview, group: usize) -> Vec<Item> {
    let groups = &overview.groups;
    let chosen = group.min(groups.len().saturating_sub(1));
    let mut items = match groups.get(chosen) {
        Some(group) => [pickers(groups, chosen), statistics(group)].concat(),
        None => vec![Item::Text("Finish a game, and your times and statistics show here.".into())],
    };
    items.push(Item::Actions(vec![
        Button::new("History", Command::Show(Page::History)),
        Button::new("Import", Command::Import),
        Button::new("Export", Command::Export).enabled(overview.games > 0),
    ]));
    items
}

/// A choice of board, and of rule set on that board, wherever there is more than one.
fn pickers(groups: &[Group], chosen: usize) -> Vec<Item> {
    let board = groups[chosen].board();
    let (mut boards, mut rules) = (Vec::<Button>::new(), Vec::new());
    let menu_order = Level::ALL.iter().copied().map(Some).chain([None]);
    let at_level = |level| groups.iter().enumerate().filter(move |it| it.1.kind.level == level);
    for (index, group) in menu_order.flat_map(at_level) {
        let (name, command) = (group.board(), Command::RecordsOf(index));
        let same = name == board;
        if same {
            let label = group.qualifiers().join(", ");
            let label =
                if label.is_empty() { "Standard".to_owned() } else { words::capitalised(label) };
            rules.push(Button::new(label, command).selected(index == chosen));
        }
        if boards.iter().all(|button| button.label != name) {
            boards.push(Button::new(name, command).selected(same));
        }
    }
    let at = boards.iter().position(|button| button.label == board).unwrap_or(0);
    let first = at.saturating_sub(BOARDS - 2).min(boards.len().saturating_sub(BOARDS));
    let boards = boards.into_iter().skip(first).take(BOARDS).collect();
    let choices = [("Board", boards), ("Games", rules)].into_iter();
    choices.filter(|it| it.1.len() > 1).map(|(name, of)| Item::Choice(name.into(), of)).collect()
}

fn statistics(group: &Group) -> Vec<Item> {
    let rows = group.rows().into_iter().map(|(name, value)| (vec![name.to_owned(), value], None));
    let mut items = vec![
        Item::Heading(group.title()),
        Item::Table(Table { header: Vec::new(), rows: rows.collect() }),
    ];
    if !group.best.is_empty() {
        let sets_records = group.category == Category::Unassisted;
        let heading = if sets_records { "Best times" } else { "Fastest wins (not records)" };
        let header = vec!["Time", "3BV/s", "Date", "Efficiency"];
        let table = Table { header, rows: group.best.iter().map(best_time).collect() };
        items.extend([Item::Heading(heading.into()), Item::Table(table)]);
    }
    if let Some(Curve { caption, heights, low, high, .. }) = group.curve() {
        let chart = Chart { caption, points: heights, low, high };
        items.extend([Item::Heading("Progress".into()), Item::Chart(chart)]);
    }
    items
}

fn best_time(game: &Summary) -> (Vec<String>, Option<Command>) {
    let (speed, efficiency) = (rate(game.bbbv_per_second()), percent(game.efficiency()));
    let cells = vec![time(game.time_ms), speed, date(game.started_unix_ms), efficiency];
    (cells, Some(Command::OpenStored(game.id)))
}
