//! What a front end draws. It holds no rule: everything here is already decided.

pub(crate) mod board;
pub(crate) mod button;
pub(crate) mod figures;
pub(crate) mod message;
pub(crate) mod panel;
pub(crate) mod qr;
pub(crate) mod tile;
pub(crate) mod trail;

use serde::Serialize;
use surefoot_advice::{Chance, Odds};
use surefoot_input::Preview;
use surefoot_rules::{Cell, Cover, Grid, Status};
use surefoot_text::{Words, say};

use crate::read_position::Excerpt;
use board::BoardView;
use button::Button;
use figures::Figure;
use message::Message;
use panel::Panel;
use tile::Tile;
use trail::Trail;

/// The face above the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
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

impl Face {
    pub(crate) fn of(status: Status) -> Self {
        match status {
            Status::Won => Self::Happy,
            Status::Lost => Self::Sad,
            Status::Ready | Status::Playing => Self::Smile,
        }
    }
}

/// One thing that a press on the analysis board can do.
#[derive(Debug, Clone, PartialEq)]
pub struct Brush {
    /// The button that chooses it.
    pub button: Button,
    /// What it puts in a cell, to draw in place of the label. The one that asks why has nothing.
    pub tile: Option<Tile>,
}

/// The scrubber of a replay. [`crate::Command::Seek`] moves it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Timeline {
    /// How many steps have been played.
    pub step: usize,
    /// How many there are.
    pub steps: usize,
    /// The steps that stand just before a guess.
    pub guesses: Vec<usize>,
}

/// The player and the ghost of a challenge, as two bars.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Race {
    /// The player, and the friend.
    pub names: [String; 2],
    /// How much of the board's 3BV each has solved, from 0 to 1.
    pub shares: [f32; 2],
    /// "2.1 s ahead".
    pub lead: String,
    /// Whether the ghost leads.
    pub is_behind: bool,
    /// All of it in a sentence.
    pub spoken: String,
}

/// The end of a game, for a short animation that spreads from the last move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ending {
    /// Where the last move was made.
    pub at: Cell,
    /// How long ago. The front end repaints by itself for as long as it animates.
    pub age_ms: u64,
    /// Whether it has set a best time.
    pub is_best: bool,
}

/// One moment of the game. Tiles are asked for one by one, so a scene costs what is visible.
#[derive(Debug)]
pub struct Scene<'a> {
    /// Changes whenever another board is shown, so that a front end can fit itself to it.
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
    /// Whether the player can make moves now.
    pub live: bool,
    /// The clock.
    pub clock_ms: u64,
    /// Whether the game is paused. Every tile is then blank, and a click on the board resumes.
    pub paused: bool,
    /// The keyboard's cell.
    pub cursor: Cell,
    /// The top left and the bottom right of the cells that the message is about, and the cursor.
    pub focus: [Cell; 2],
    /// Changes whenever a front end should scroll to `focus`, or else to the cursor.
    pub cursor_moves: u64,
    /// Whether to draw the cursor: not while the player uses a mouse or a finger.
    pub cursor_visible: bool,
    /// Whether taps flag.
    pub flag_mode: bool,
    /// What to say beside the board.
    pub message: Option<Message>,
    /// Whether the message is about certain cells, so that rows and columns should be numbered.
    pub rulers: bool,
    /// The game's figures, most important first: at its end, in a replay, or for the panel.
    pub figures: Vec<Figure>,
    /// How many figures their own panel needs room for by the end of a game; 0 for no panel.
    pub panel_rows: usize,
    /// Whether the board and its header are all that the player needs to see.
    pub is_bare: bool,
    /// The up to six things that the player may want to do now, most likely first.
    pub offers: Vec<Button>,
    /// On the analysis board, what a press on a cell can do. One is selected. They take the place
    /// of the counter, the face and the clock.
    pub brushes: Vec<Brush>,
    /// The picture that the message asks the player to check a cell against.
    pub excerpt: Option<&'a Excerpt>,
    /// Whether a wide board may be drawn turned. One that is compared with a picture may not.
    pub may_turn: bool,
    /// The button that pauses the game or resumes it, disabled where there is no clock to stop.
    pub pause: Button,
    /// How far a slow deal has come, from 0 to 1.
    pub progress: Option<f32>,
    /// How a challenge stands. It takes the place of the message, while there is none.
    pub race: Option<Race>,
    /// The scrubber, in a replay.
    pub timeline: Option<Timeline>,
    /// The recorded mouse in a replay, in cells: column, then row.
    pub pointer: Option<(f32, f32)>,
    /// Where that mouse has just been.
    pub trail: Trail,
    /// The end of the game, if it came in this run and animations are on.
    pub ending: Option<Ending>,
    /// A lasting warning, such as that games are not being saved.
    pub warning: Option<String>,
    /// For screen readers: what just happened, and a count that changes with each announcement.
    pub announcement: (u64, &'a str),
    /// The page that lies over the board, if one does.
    pub panel: Option<Panel>,
    /// The player's language, for a front end's own labels.
    pub words: &'a Words,
    /// The total of mines; `None` until a board by chance is dealt.
    pub(crate) mines: Option<usize>,
    pub(crate) board: BoardView<'a>,
}

impl<'a> Scene<'a> {
    /// What to draw at `cell`.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.board.tile(cell)
    }

    /// The clock as text: whole seconds.
    pub fn clock_text(&self) -> String {
        (self.clock_ms / 1000).to_string()
    }

    /// The total of mines, unless that is yet to be dealt.
    pub fn mines(&self) -> Option<usize> {
        self.mines
    }

    /// Mines minus flags; `None` until a board by chance is dealt.
    pub fn counter(&self) -> Option<i64> {
        let (game, is_flag) = (self.board.game, |cover| i64::from(cover == Cover::Flag));
        let held = match self.board.preview {
            Some(Preview::Flag(at)) => is_flag(self.board.cover(at)) - is_flag(game.cover(at)),
            _ => 0,
        };
        Some(self.mines? as i64 - game.flags() as i64 - held)
    }

    /// The counter as text.
    pub fn counter_text(&self) -> String {
        self.counter().map_or_else(|| "?".to_owned(), |left| left.to_string())
    }

    /// The counter and the clock in at least three signs each, for [`crate::look::Art::Segments`].
    pub fn segments(&self) -> [Vec<Option<u8>>; 2] {
        let counter = self.counter().map_or("---".to_owned(), |left| format!("{left:03}"));
        [counter, format!("{:03}", self.clock_ms / 1000)]
            .map(|text| text.chars().map(|sign| sign.to_digit(10).map(|it| it as u8)).collect())
    }

    /// The odds of the tiles that are [`Tile::interior`], in a few words: "other cells 22%".
    pub fn other_odds(&self) -> Option<String> {
        let odds = self.board.odds.filter(|_| !self.board.covered)?;
        let Chance::Percent(percent) = odds.interior()? else { return None };
        Some(say!(self.words, other_odds, percent, estimated = !odds.is_exact()))
    }

    /// The same scene with the odds from [`crate::App::odds`] laid over it.
    #[must_use]
    pub fn with_odds(mut self, odds: Option<&'a Odds>) -> Self {
        self.board.odds = odds;
        self
    }
}
