//! The player's lasting choices, and their stored form.

use serde::{Deserialize, Serialize};
use surefoot_advice::Diagram;
use surefoot_records::RANKED_BEGINNER;
use surefoot_review::Metric;
use surefoot_rules::{Grade, Grid, Level, Mines, StartRule, WinRule};
use surefoot_text::Language;

use crate::key_map::KeyMap;
use crate::look::Skin;

/// The version of the stored form. Keys are only ever added.
const VERSION: u32 = 1;

/// The usual width of a cell, in logical pixels.
pub const CELL_SIZE: f32 = 36.0;
/// The widths that zooming can give a cell.
pub const CELL_SIZES: std::ops::RangeInclusive<f32> = 16.0..=96.0;

/// The sizes that zooming by key or menu steps through.
pub(crate) const ZOOM_STEPS: [f32; 12] =
    [16., 20., 24., 28., 32., 36., 42., 48., 56., 64., 80., 96.];

const DOUBLE_TAP_MS: u16 = 250;

fn is_usual_gap(ms: &u16) -> bool {
    *ms == DOUBLE_TAP_MS
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The nearest of [`CELL_SIZES`].
pub(crate) fn allowed_cell_size(size: f32) -> f32 {
    let (least, most) = CELL_SIZES.into_inner();
    if size.is_nan() { CELL_SIZE } else { size.clamp(least, most) }
}

/// A size of board.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardSize {
    /// A standard one.
    Level(Level),
    /// The player's own.
    Custom(Grid, Mines),
}

impl BoardSize {
    /// The ranking sites' Beginner.
    pub(crate) fn ranked_beginner() -> Self {
        let (rows, cols, mines) = RANKED_BEGINNER;
        Grid::new(rows, cols)
            .map_or(Self::Level(Level::Beginner), |it| Self::Custom(it, Mines::Count(mines)))
    }
}

/// Light or dark.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
pub struct Settings {
    version: u32,
    /// The board last picked from the menu; without one, the front end's usual level.
    pub board: Option<BoardSize>,
    /// The start rule of ordinary boards.
    pub start: StartRule,
    /// The win rule; without one, the level's.
    pub win: Option<WinRule>,
    /// Whether boards never need a guess.
    pub no_guess: bool,
    /// The grade of no-guess boards; without one, any.
    pub grade: Option<Grade>,
    /// Whether a forced guess is safe.
    #[serde(skip_serializing_if = "is_default")]
    pub fair: bool,
    /// Whether a needless guess loses.
    #[serde(skip_serializing_if = "is_default")]
    pub strict: bool,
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
    /// How long a tap waits for a second one.
    #[serde(skip_serializing_if = "is_usual_gap")]
    pub double_tap_ms: u16,
    /// Whether a tap flags.
    #[serde(skip_serializing_if = "is_default")]
    pub flag_mode: bool,
    /// How long a hold takes to flag.
    pub hold_ms: u16,
    /// The language; without one, the system's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// Light or dark.
    pub theme: Theme,
    /// The board's art.
    #[serde(skip_serializing_if = "is_default")]
    pub skin: Skin,
    /// Whether a panel shows figures, during play too.
    #[serde(skip_serializing_if = "is_default")]
    pub panel: bool,
    /// The figures that the panel leaves out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hidden_figures: Vec<Metric>,
    /// Whether the window holds only the board and its header, while there is nothing to read.
    #[serde(skip_serializing_if = "is_default")]
    pub tight: bool,
    /// Whether the middle button starts a new game, instead of chording.
    #[serde(skip_serializing_if = "is_default")]
    pub middle_restarts: bool,
    /// Whether moves make a sound.
    #[serde(skip_serializing_if = "is_default")]
    pub sound: bool,
    /// The keys that the player has changed.
    #[serde(skip_serializing_if = "is_default")]
    pub keys: KeyMap,
    /// Whether 4 and above each have a colour of their own.
    pub colourful: bool,
    /// Whether a win or a loss is animated.
    pub animation: bool,
    /// The usual width of a cell, in logical pixels. A front end draws [`crate::Scene::cell_size`].
    pub cell_size: f32,
    /// The width of a cell on a large board, once one has been zoomed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub large_cell_size: Option<f32>,
    /// The board that was last analysed, and whether it was still open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub analysis: Option<Diagram>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) analysing: bool,
    /// Where the phone app is hosted, for the link in a hand-over; empty if nowhere.
    pub phone_address: String,
    /// The name that goes with a challenge; empty for none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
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
            fair: false,
            strict: false,
            chording: true,
            pocket_chording: Level::Pocket.rules().chording,
            left_chords: true,
            question_marks: false,
            double_tap: true,
            double_tap_ms: DOUBLE_TAP_MS,
            flag_mode: false,
            hold_ms: 250,
            language: None,
            theme: Theme::System,
            skin: Skin::default(),
            panel: false,
            hidden_figures: Vec::new(),
            tight: false,
            middle_restarts: false,
            sound: false,
            keys: KeyMap::default(),
            colourful: false,
            animation: true,
            cell_size: CELL_SIZE,
            large_cell_size: None,
            analysis: None,
            analysing: false,
            phone_address: String::new(),
            name: String::new(),
        }
    }
}

/// A new value for one of the [`Settings`], under the same name.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs, reason = "each is documented on its field of `Settings`")]
pub enum Setting {
    Start(StartRule),
    Win(Option<WinRule>),
    NoGuess(bool),
    Grade(Option<Grade>),
    Fair(bool),
    Strict(bool),
    Chording(bool),
    PocketChording(bool),
    LeftChords(bool),
    QuestionMarks(bool),
    DoubleTap(bool),
    DoubleTapMs(u16),
    FlagMode(bool),
    HoldMs(u16),
    Language(Option<Language>),
    Theme(Theme),
    Skin(Skin),
    Panel(bool),
    /// Whether the panel shows this figure.
    Figure(Metric, bool),
    Tight(bool),
    MiddleRestarts(bool),
    Sound(bool),
    /// Whether letters, digits and signs are shortcuts at all.
    LetterKeys(bool),
    /// Every key as it was at first.
    UsualKeys,
    Colourful(bool),
    Animation(bool),
}

impl Settings {
    /// Reads the stored form. A value that cannot be read gets its default, and spoils no other.
    #[inline(never)]
    pub fn from_json(text: &str) -> Self {
        let stored: serde_json::Map<_, _> = serde_json::from_str(text).unwrap_or_default();
        let read = |members: &[String]| serde_json::from_str(&format!("{{{}}}", members.join(",")));
        let mut members = Vec::new();
        for (key, value) in stored.iter().filter(|it| it.0 != surefoot_records::Learning::KEY) {
            let [key, value] = [serde_json::to_string(key), serde_json::to_string(value)];
            members.push(key.unwrap_or_default() + ":" + &value.unwrap_or_default());
            if read(&members).is_err() {
                members.pop();
            }
        }
        let mut settings: Self = read(&members).unwrap_or_default();
        settings.cell_size = allowed_cell_size(settings.cell_size);
        settings.large_cell_size = settings.large_cell_size.map(allowed_cell_size);
        settings.phone_address.retain(|c| !c.is_control());
        settings.name.retain(|c| !c.is_control());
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
            Setting::Fair(on) => self.fair = on,
            Setting::Strict(on) => self.strict = on,
            Setting::Chording(on) => self.chording = on,
            Setting::PocketChording(on) => self.pocket_chording = on,
            Setting::LeftChords(on) => self.left_chords = on,
            Setting::QuestionMarks(on) => self.question_marks = on,
            Setting::DoubleTap(on) => self.double_tap = on,
            Setting::DoubleTapMs(ms) => self.double_tap_ms = ms,
            Setting::FlagMode(on) => self.flag_mode = on,
            Setting::HoldMs(ms) => self.hold_ms = ms,
            Setting::Language(language) => self.language = language,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Skin(skin) => self.skin = skin,
            Setting::Panel(on) => self.panel = on,
            Setting::Figure(metric, shown) => {
                self.hidden_figures.retain(|&it| it != metric);
                self.hidden_figures.extend((!shown).then_some(metric));
            }
            Setting::Tight(on) => self.tight = on,
            Setting::MiddleRestarts(on) => self.middle_restarts = on,
            Setting::Sound(on) => self.sound = on,
            Setting::LetterKeys(on) => self.keys.letters_off = !on,
            Setting::UsualKeys => self.keys = KeyMap::default(),
            Setting::Colourful(on) => self.colourful = on,
            Setting::Animation(on) => self.animation = on,
        }
    }
}
