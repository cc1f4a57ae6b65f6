//! Menus and pages as data. A front end knows how to draw each kind of [`Item`], and no page by name.

use serde::Serialize;
use surefoot_text::{Words, msg};

use super::button::Button;
use super::message::{Message, Tone};
use super::qr::Qr;
use crate::command::{Command, Field, Page};

/// A page's content. [`Command::Back`] closes it.
#[derive(Debug, Clone, PartialEq)]
pub struct Panel {
    /// Which page it is: a front end keeps focus and scroll while this and `part` stay the same.
    pub page: Page,
    /// Which part of a long list it shows.
    pub part: usize,
    /// Its heading.
    pub title: String,
    /// Its content, from the top.
    pub items: Vec<Item>,
}

/// One element of a page. Every string is plain text with no control characters.
#[derive(Debug, Clone, PartialEq)]
pub enum Item {
    /// What has just worked or failed. It comes first, and must be seen wherever the page is
    /// scrolled to.
    Notice(Message),
    /// The heading of a section.
    Heading(String),
    /// A paragraph.
    Text(String),
    /// Why what was typed is refused.
    Error(String),
    /// A row of a menu.
    Button(Button),
    /// Buttons side by side; the first is the main one.
    Actions(Vec<Button>),
    /// A switch, whose state is `selected`.
    Toggle(Button),
    /// A label, and a few options of which one is `selected`.
    Choice(String, Vec<Button>),
    /// A line to type in.
    Entry(Entry),
    /// Rows and columns.
    Table(Table),
    /// Progress over time.
    Chart(Chart),
    /// A month of daily boards.
    Calendar(Calendar),
    /// Text to copy: fixed width, selectable, wrapped anywhere.
    Code(String),
    /// A QR code, always dark on light with a quiet margin. A front end with no room says so instead.
    Qr(Qr),
}

impl Item {
    /// Those of its buttons that may show a key.
    pub(crate) fn buttons(&mut self) -> &mut [Button] {
        match self {
            Self::Button(button) | Self::Toggle(button) => std::slice::from_mut(button),
            Self::Actions(buttons) => buttons,
            _ => &mut [],
        }
    }
}

/// A line to type in. Each change is sent back as [`crate::Input::Text`].
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    /// Which one it is.
    pub field: Field,
    /// Its name.
    pub label: String,
    /// What it holds.
    pub value: String,
    /// Whether it holds a few characters, which typing replaces.
    pub short: bool,
    /// Whether a number pad suits it.
    pub numeric: bool,
    /// What Enter does in it.
    pub submit: Option<Command>,
}

/// Rows and columns. A narrow front end wraps rows, or drops columns from the right.
#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    /// The columns' names; empty for a plain list of names and values.
    pub header: Vec<String>,
    /// Each row's cells, and what pressing the row does.
    pub rows: Vec<(Vec<String>, Option<Command>)>,
}

/// A month, in seven columns.
#[derive(Debug, Clone, PartialEq)]
pub struct Calendar {
    /// The columns' names.
    pub weekdays: [String; 7],
    /// How many columns stand empty before the first day.
    pub blanks: usize,
    /// Every day in order.
    pub days: Vec<CalendarDay>,
}

/// One day of a [`Calendar`].
#[derive(Debug, Clone, PartialEq)]
pub struct CalendarDay {
    /// Its label is the day's number, and its detail up to five letters on the result. Today is selected.
    pub button: Button,
    /// How the result should feel.
    pub tone: Tone,
    /// The date and the result in full.
    pub spoken: String,
}

/// A line chart, from the oldest point to the newest.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Chart {
    /// What it shows, in a sentence that also serves a screen reader.
    pub caption: String,
    /// At least two heights, from 0 at the bottom to 1 at the top.
    pub points: Vec<f32>,
    /// The label of the bottom.
    pub low: String,
    /// The label of the top.
    pub high: String,
}

/// One menu of a menu bar.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is named as its title")]
pub enum Menu {
    Game,
    Rules,
    Assist,
    View,
    Records,
    Help,
}

impl Menu {
    /// The bar, from the left.
    pub const ALL: [Self; 6] =
        [Self::Game, Self::Rules, Self::Assist, Self::View, Self::Records, Self::Help];

    /// Its name in the bar.
    pub fn title(self, words: &Words) -> String {
        words.say(&match self {
            Self::Game => msg!(menu_game),
            Self::Rules => msg!(menu_rules),
            Self::Assist => msg!(menu_assist),
            Self::View => msg!(menu_view),
            Self::Records => msg!(records),
            Self::Help => msg!(menu_help),
        })
    }
}
