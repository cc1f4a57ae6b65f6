//! A page as the scripts get it.

use serde::Serialize;
use surefoot_play::{Chart, Field, Item, Message, Page, Panel, Tone};

use super::buttons::{ButtonView, CommandNumbers};

/// A line to type in is known by its place here.
const FIELDS: [Field; 9] = [
    Field::Rows,
    Field::Cols,
    Field::Mines,
    Field::Seed,
    Field::Code,
    Field::Address,
    Field::Name,
    Field::Path,
    Field::Bbbv,
];

/// The line with this number. Those for keys follow the [`FIELDS`].
pub(super) fn field(number: usize) -> Option<Field> {
    FIELDS.get(number).copied().or_else(|| u8::try_from(number - FIELDS.len()).ok().map(Field::Key))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct PageView<'a> {
    /// Tells one page from another.
    number: usize,
    is_menu: bool,
    title: &'a str,
    /// News, which floats over the page so that it is seen wherever that is scrolled to.
    notice: Option<&'a Message>,
    items: Vec<ItemView<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum ItemView<'a> {
    Heading {
        text: &'a str,
    },
    Text {
        text: &'a str,
    },
    Error {
        text: &'a str,
    },
    Code {
        text: &'a str,
    },
    Button {
        button: ButtonView,
    },
    Toggle {
        button: ButtonView,
    },
    Actions {
        buttons: Vec<ButtonView>,
    },
    Choice {
        label: &'a str,
        buttons: Vec<ButtonView>,
    },
    Entry {
        field: Option<usize>,
        label: &'a str,
        value: &'a str,
        numeric: bool,
        submit: Option<usize>,
    },
    Table {
        header: &'a [String],
        rows: Vec<RowView<'a>>,
    },
    Chart {
        chart: &'a Chart,
    },
    Calendar {
        weekdays: &'a [String; 7],
        blanks: usize,
        days: Vec<DayView<'a>>,
    },
    Qr {
        text: &'a str,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RowView<'a> {
    cells: &'a [String],
    command: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DayView<'a> {
    button: ButtonView,
    tone: Tone,
    spoken: &'a str,
}

impl<'a> PageView<'a> {
    pub(super) fn new(panel: &'a Panel, commands: &mut CommandNumbers) -> Self {
        let notice = panel.items.first().and_then(|item| match item {
            Item::Notice(notice) => Some(notice),
            _ => None,
        });
        Self {
            number: panel.part << 8 | panel.page as usize,
            is_menu: panel.page == Page::Menu,
            title: &panel.title,
            notice,
            items: panel.items.iter().filter_map(|item| ItemView::new(item, commands)).collect(),
        }
    }
}

impl<'a> ItemView<'a> {
    fn new(item: &'a Item, commands: &mut CommandNumbers) -> Option<Self> {
        Some(match item {
            Item::Notice(_) => return None,
            Item::Heading(text) => Self::Heading { text },
            Item::Text(text) => Self::Text { text },
            Item::Error(text) => Self::Error { text },
            Item::Code(text) => Self::Code { text },
            Item::Button(button) => Self::Button { button: commands.button(button) },
            Item::Toggle(button) => Self::Toggle { button: commands.button(button) },
            Item::Actions(buttons) => Self::Actions { buttons: commands.buttons(buttons) },
            Item::Choice(label, buttons) => {
                Self::Choice { label, buttons: commands.buttons(buttons) }
            }
            Item::Entry(entry) => Self::Entry {
                field: (0..usize::from(u8::MAX)).find(|&number| field(number) == Some(entry.field)),
                label: &entry.label,
                value: &entry.value,
                numeric: entry.numeric,
                submit: entry.submit.map(|command| commands.number(command)),
            },
            Item::Table(table) => {
                let rows = table.rows.iter().map(|(cells, command)| RowView {
                    cells,
                    command: command.map(|command| commands.number(command)),
                });
                Self::Table { header: &table.header, rows: rows.collect() }
            }
            Item::Chart(chart) => Self::Chart { chart },
            Item::Calendar(month) => Self::Calendar {
                weekdays: &month.weekdays,
                blanks: month.blanks,
                days: Vec::from_iter(month.days.iter().map(|day| DayView {
                    button: commands.button(&day.button),
                    tone: day.tone,
                    spoken: &day.spoken,
                })),
            },
            Item::Qr(qr) => Self::Qr { text: qr.text() },
        })
    }
}
