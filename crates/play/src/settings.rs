//! The player's lasting choices, and their stored form.

use serde::{Deserialize, Serialize};
use surefoot_rules::{Grade, Grid, Level, Mines, StartRule, WinRule};

/// The version of the stored form. Keys are only ever added.
const VERSION: u32 = 1;

/// The usual width of a cell, in logical pixels.
pub const CELL_SIZE: f32 = 36.0;
/// The widths that zooming can give a cell.
pub const CELL_SIZES: std::ops::RangeInclusive<f32> = 16.0..=96.0;

/// The nearest of [`CELL_SIZES`].
pub(crate) fn allowed_cell_size(size: f32) -> f32 {
    let (least, most) = CELL_SIZES.into_inner();
    if size.is_nan() { CELL_SIZE } else { size.clamp(least, most) }
}

/// A size of board.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Board {
    /// A standard one.
    Level(Level),
    /// The player's own.
    Custom(Grid, Mines),
}

/// Light or dark.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Whichever the system uses.
    System,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// The player's lasting choices.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    version: u32,
    /// The board last picked from the menu; without one, the face's usual level.
    pub board: Option<Board>,
    /// The start rule of ordinary boards.
    pub start: StartRule,
    /// The win rule; without one, the level's.
    pub win: Option<WinRule>,
    /// Whether boards never need a guess.
    pub no_guess: bool,
    /// The grade of no-guess boards; without one, any.
    pub grade: Option<Grade>,
    /// Whether chords work, at every level but `pocket`.
    pub chording: bool,
    /// Whether chords work at `pocket`.
    pub pocket_chording: bool,
    /// Whether a plain left click on a number chords.
    pub left_chords: bool,
    /// Whether flags turn into question marks.
    pub question_marks: bool,
    /// Whether a double tap flags.
    pub double_tap: bool,
    /// How long a hold takes to flag.
    pub hold_ms: u16,
    /// Light or dark.
    pub theme: Theme,
    /// Whether 4 and above each have a colour of their own.
    pub colourful: bool,
    /// Whether a win or a loss is animated.
    pub animation: bool,
    /// The usual width of a cell, in logical pixels. A face draws [`crate::Scene::cell_size`].
    pub cell_size: f32,
    /// The width of a cell on a large board, once one has been zoomed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub large_cell_size: Option<f32>,
    /// Where the phone app is hosted, for the link in a hand-over; empty if nowhere.
    pub phone_address: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            board: None,
            start: StartRule::Opening,
            win: None,
            no_guess: false,
            grade: None,
            chording: true,
            pocket_chording: Level::Pocket.rules().chording,
            left_chords: true,
            question_marks: false,
            double_tap: true,
            hold_ms: 250,
            theme: Theme::System,
            colourful: false,
            animation: true,
            cell_size: CELL_SIZE,
            large_cell_size: None,
            phone_address: String::new(),
        }
    }
}

/// A new value for one of the [`Settings`], under the same name.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs, reason = "each is documented on its field of `Settings`")]
#[non_exhaustive]
pub enum Setting {
    Start(StartRule),
    Win(Option<WinRule>),
    NoGuess(bool),
    Grade(Option<Grade>),
    Chording(bool),
    PocketChording(bool),
    LeftChords(bool),
    QuestionMarks(bool),
    DoubleTap(bool),
    HoldMs(u16),
    Theme(Theme),
    Colourful(bool),
    Animation(bool),
}

impl Settings {
    /// Reads the stored form. A value that cannot be read gets its default, and spoils no other.
    pub fn from_json(text: &str) -> Self {
        let stored: serde_json::Map<_, _> = serde_json::from_str(text).unwrap_or_default();
        let mut readable = serde_json::Map::new();
        let mut settings = Self::default();
        for (key, value) in stored {
            readable.insert(key.clone(), value);
            match serde_json::to_string(&readable).and_then(|text| serde_json::from_str(&text)) {
                Ok(read) => settings = read,
                Err(_) => _ = readable.remove(&key),
            }
        }
        settings.cell_size = allowed_cell_size(settings.cell_size);
        settings.large_cell_size = settings.large_cell_size.map(allowed_cell_size);
        settings.phone_address.retain(|c| !c.is_control());
        Self { version: VERSION, ..settings }
    }

    /// The stored form.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Start(rule) => self.start = rule,
            Setting::Win(rule) => self.win = rule,
            Setting::NoGuess(on) => self.no_guess = on,
            Setting::Grade(grade) => (self.grade, self.no_guess) = (grade, true),
            Setting::Chording(on) => self.chording = on,
            Setting::PocketChording(on) => self.pocket_chording = on,
            Setting::LeftChords(on) => self.left_chords = on,
            Setting::QuestionMarks(on) => self.question_marks = on,
            Setting::DoubleTap(on) => self.double_tap = on,
            Setting::HoldMs(ms) => self.hold_ms = ms,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Colourful(on) => self.colourful = on,
            Setting::Animation(on) => self.animation = on,
        }
    }
}
