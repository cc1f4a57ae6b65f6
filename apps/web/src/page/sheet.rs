//! A page as the scripts get it.

use serde::Serialize;
use surefoot_play::{Field, Item, Message, Page, Panel};

use super::buttons::{ButtonView, Commands};
use super::frame::MessageView;

/// A line to type in is known by its place here.
pub(super) const FIELDS: [Field; 7] =
    [Field::Rows, Field::Cols, Field::Mines, Field::Seed, Field::Code, Field::Address, Field::Path];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PageView<'a> {
    /// Tells one page from another.
    number: u8,
    is_menu: bool,
    title: &'a str,
    /// News, which floats over the page so that it is seen wherever that is scrolled to.
    notice: Option<MessageView<'a>>,
    items: Vec<ItemView<'a>>,
}

#[derive(Serialize)]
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
        header: &'a [&'static str],
        rows: Vec<RowView<'a>>,
    },
    Chart {
        caption: &'a str,
        points: &'a [f32],
        low: &'a str,
        high: &'a str,
    },
    Qr {
        side: usize,
        dark: &'a [bool],
    },
}

#[derive(Serialize)]
struct RowView<'a> {
    cells: &'a [String],
    command: Option<usize>,
}

impl<'a> PageView<'a> {
    pub(super) fn new(
        panel: &'a Panel,
        message: Option<&'a Message>,
        commands: &mut Commands,
    ) -> Self {
        let (notice, items) = match (message, panel.items.as_slice()) {
            (Some(message), [Item::Text(text) | Item::Error(text), rest @ ..])
                if *text == message.text =>
            {
                (Some(MessageView::new(message)), rest)
            }
            (_, items) => (None, items),
        };
        Self {
            number: panel.page as u8,
            is_menu: panel.page == Page::Menu,
            title: &panel.title,
            notice,
            items: items.iter().filter_map(|item| ItemView::new(item, commands)).collect(),
        }
    }
}

impl<'a> ItemView<'a> {
    #[warn(clippy::wildcard_enum_match_arm, reason = "a new kind must be handled")]
    fn new(item: &'a Item, commands: &mut Commands) -> Option<Self> {
        Some(match item {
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
                field: FIELDS.iter().position(|&field| field == entry.field),
                label: entry.label,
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
            Item::Chart(chart) => Self::Chart {
                caption: &chart.caption,
                points: &chart.points,
                low: &chart.low,
                high: &chart.high,
            },
            Item::Qr(qr) => Self::Qr { side: qr.side, dark: &qr.dark },
            _ => return None,
        })
    }
}
