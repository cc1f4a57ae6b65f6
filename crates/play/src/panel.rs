//! Menus and pages as data. A face knows how to draw each kind of [`Item`], and no page by name.

use crate::{Command, Field};

/// A page that can lie over the board. A running game is paused while one does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Page {
    /// Levels, and the way to every other page.
    Menu,
    /// A custom board.
    Custom,
    /// Rules, controls and look.
    Settings,
    /// How to play, and every key.
    Help,
    /// Best times and statistics.
    Records,
    /// Past and unfinished games.
    History,
    /// This game as a code and a QR code.
    HandOver,
    /// A game from a code or a file.
    Open,
    /// The name of a file, on a face with no file dialog.
    Path,
}

/// A page's content. [`Command::Back`] closes it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Panel {
    /// Which page it is: a face keeps focus and scroll while this stays the same.
    pub page: Page,
    /// Its heading.
    pub title: String,
    /// Its content, from the top.
    pub items: Vec<Item>,
}

/// Something to press.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Button {
    /// Its name.
    pub label: String,
    /// A few quieter words, such as a level's size; often empty.
    pub detail: String,
    /// The key that does the same on the board.
    pub key: Option<&'static str>,
    /// What pressing it does.
    pub command: Command,
    /// Whether it can be pressed now.
    pub enabled: bool,
    /// Whether it is on or chosen, for a button that has such a state.
    pub selected: Option<bool>,
}

/// One element of a page. Every string is plain text with no control characters.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Item {
    /// The heading of a section.
    Heading(String),
    /// A paragraph.
    Text(String),
    /// Why what was typed is refused, or why something failed.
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
    /// Text to copy: fixed width, selectable, wrapped anywhere.
    Code(String),
    /// A QR code, always dark on light with a quiet margin. A face with no room says so instead.
    Qr(Qr),
}

/// A line to type in. Each change is sent back as [`crate::Input::Text`].
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// Which one it is.
    pub field: Field,
    /// Its name.
    pub label: &'static str,
    /// What it holds.
    pub value: String,
    /// Whether a number pad suits it.
    pub numeric: bool,
    /// What Enter does in it.
    pub submit: Option<Command>,
}

/// Rows and columns. A narrow face wraps rows, or drops columns from the right.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Table {
    /// The columns' names; empty for a plain list of names and values.
    pub header: Vec<&'static str>,
    /// Each row's cells, and what pressing the row does.
    pub rows: Vec<(Vec<String>, Option<Command>)>,
}

/// A line chart, from the oldest point to the newest.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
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

/// The modules of a QR code, without its margin.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Qr {
    /// How many modules each side has.
    pub side: usize,
    /// Whether each is dark, row by row.
    pub dark: Vec<bool>,
}

impl Qr {
    /// The smallest QR code of `text`, if one can hold it.
    pub fn of(text: &str) -> Option<Self> {
        let code = qrcode::QrCode::with_error_correction_level(text, qrcode::EcLevel::L).ok()?;
        let dark = code.to_colors().into_iter().map(|colour| colour == qrcode::Color::Dark);
        Some(Self { side: code.width(), dark: dark.collect() })
    }
}

/// One menu of a menu bar. Its items are buttons, toggles, choices and headings that part them.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Menu {
    /// Its name in the bar.
    pub title: &'static str,
    /// Its entries.
    pub items: Vec<Item>,
}
