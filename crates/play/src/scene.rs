//! What a face draws. It holds no rule: everything here is already decided.

use surefoot_rules::{Cell, Grid, Status};

use crate::board_view::BoardView;
use crate::{Button, Panel, Tile};

/// The face above the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    /// At rest.
    Smile,
    /// Just after a safe opening.
    Wink,
    /// After a loss.
    Sad,
    /// After a win.
    Happy,
}

/// How a message should feel. Its words carry the same meaning.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Information.
    Plain,
    /// A win, or something that worked.
    Good,
    /// A loss, or something that failed.
    Bad,
    /// A hint or a proof, to be read with the marked cells.
    Hint,
}

/// A sentence or two for the status area. It is plain text with no control characters.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// The words.
    pub text: String,
    /// How they should feel.
    pub tone: Tone,
}

impl Message {
    pub(crate) fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { text: text.into(), tone }
    }
}

/// The scrubber of the replay viewer. [`crate::Command::Seek`] moves it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timeline {
    /// How many steps have been played.
    pub step: usize,
    /// How many there are.
    pub steps: usize,
    /// The steps that stand just before a guess.
    pub guesses: Vec<usize>,
}

/// The end of a game, for a short animation that spreads from the last move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Where the last move was made.
    pub at: Cell,
    /// How long ago. The face repaints by itself for as long as it animates.
    pub age_ms: u64,
}

/// One moment of the game. Tiles are asked for one by one, so a scene costs what is visible.
#[derive(Debug)]
pub struct Scene<'a> {
    /// Changes whenever another board is shown, so that a face can fit itself to it.
    pub board_id: u64,
    /// The board's shape.
    pub grid: Grid,
    /// The width of a cell, in logical pixels, as the player has zoomed it.
    pub cell_size: f32,
    /// A few words on the game, such as "Expert, no-guess (hard), assisted".
    pub title: String,
    /// Where the game stands.
    pub status: Status,
    /// The face, which starts a new game when pressed.
    pub face: Face,
    /// Mines minus flags; `None`, shown as `?`, until a board by chance is dealt.
    pub counter: Option<i64>,
    /// The clock.
    pub clock_ms: u64,
    /// Whether the game is paused. Every tile is then blank, and a click on the board resumes.
    pub paused: bool,
    /// The keyboard's cell. A face scrolls to it whenever `cursor_moves` changes.
    pub cursor: Cell,
    /// Counts the times that a key, a hint, the bot or a replay has moved the cursor.
    pub cursor_moves: u64,
    /// Whether to draw the cursor: not while the player uses a mouse or a finger.
    pub cursor_visible: bool,
    /// Whether taps flag.
    pub flag_mode: bool,
    /// What to say beside the board.
    pub message: Option<Message>,
    /// Whether the message is about certain cells, so that rows and columns should be numbered.
    pub rulers: bool,
    /// The figures of a finished game, as names and values, most important first.
    pub figures: Vec<(&'static str, String)>,
    /// The up to four things that the player may want to do now, most likely first.
    pub offers: Vec<Button>,
    /// How far a slow deal has come, from 0 to 1.
    pub progress: Option<f32>,
    /// The scrubber, in the replay viewer.
    pub timeline: Option<Timeline>,
    /// The recorded mouse in the replay viewer, in cells: column, then row.
    pub pointer: Option<(f32, f32)>,
    /// The end of the game, if it came in this sitting and animations are on.
    pub ending: Option<Ending>,
    /// A lasting warning, such as that games are not being saved.
    pub warning: Option<&'a str>,
    /// For screen readers: what just happened, and a count that changes with each announcement.
    pub announcement: (u64, &'a str),
    /// The page that lies over the board, if one does.
    pub panel: Option<Panel>,
    pub(crate) board: BoardView<'a>,
}

impl Scene<'_> {
    /// What to draw at `cell`.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.board.tile(cell)
    }

    /// The clock as text: whole seconds.
    pub fn clock_text(&self) -> String {
        (self.clock_ms / 1000).to_string()
    }

    /// The counter as text.
    pub fn counter_text(&self) -> String {
        self.counter.map_or_else(|| "?".to_owned(), |left| left.to_string())
    }
}
