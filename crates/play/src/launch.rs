//! What a program starts with.

use surefoot_records::Record;
use surefoot_rules::{Grade, Seed, StartRule, WinRule};

use crate::Board;

/// The face that shows the game. It decides the usual level, and which pages and keys there are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Platform {
    /// The full-screen terminal.
    Terminal,
    /// The terminal, a line at a time.
    Line,
    /// The desktop window.
    Window,
    /// The web app.
    Phone,
}

/// The game that the player asked for. Whatever is not named comes from the settings, except
/// that a seed always means the same board, whatever they say.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Launch {
    /// The size of board.
    pub board: Option<Board>,
    /// A game from a file or a code, instead of a size.
    pub game: Option<Record>,
    /// The seed of the first board.
    pub seed: Option<Seed>,
    /// The start rule.
    pub start: Option<StartRule>,
    /// The win rule.
    pub win: Option<WinRule>,
    /// Whether boards never need a guess. It is kept as a setting.
    pub no_guess: Option<bool>,
    /// The grade of no-guess boards.
    pub grade: Option<Grade>,
    /// Whether hidden cells show faintly.
    pub xray: bool,
    /// Whether line mode takes up the last unfinished game, as the other faces do unasked.
    pub resume: bool,
    /// What to tell the player first, such as that a file held several boards.
    pub notes: Vec<String>,
}

impl Launch {
    /// Whether it names nothing about the board.
    pub fn is_plain(&self) -> bool {
        let Self { board, game, seed, start, win, no_guess, grade, xray, .. } = self;
        let board = board.is_some() || game.is_some() || seed.is_some();
        let rules = start.is_some() || win.is_some() || no_guess.is_some() || grade.is_some();
        !(board || rules || *xray)
    }
}

/// Everything that [`crate::App::new`] needs from outside.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Startup {
    /// The face.
    pub platform: Platform,
    /// The game that was asked for.
    pub launch: Launch,
    /// The stored settings.
    pub settings: Option<String>,
    /// The last unfinished game in the store.
    pub unfinished: Option<Record>,
    /// Random bits, from which every seed of this run follows.
    pub entropy: u64,
    /// Milliseconds since 1970 at the moment when `now` is 0.
    pub unix_ms: u64,
}

impl Startup {
    /// A start with nothing stored.
    pub fn new(platform: Platform, launch: Launch, entropy: u64, unix_ms: u64) -> Self {
        Self { platform, launch, settings: None, unfinished: None, entropy, unix_ms }
    }

    /// Whether an unfinished game would be resumed, and so is worth fetching.
    pub fn resumes(&self) -> bool {
        self.launch.is_plain() && (self.launch.resume || self.platform != Platform::Line)
    }
}
