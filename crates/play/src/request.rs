//! What the game asks of the world outside it, and the answers.

use std::ops::Range;

use surefoot_input::Point;
use surefoot_records::{GameFile, GameId, Learning, Overview, Record, Summary, Update};
use surefoot_text::Phrase;

use crate::job::{Answer, Job};
use crate::read_position::ReadPosition;

/// Tells an answer which job it belongs to.
pub type Ticket = u32;

/// Something for the host to do. Requests to the store are carried out in order.
#[derive(Debug, Clone)]
pub enum Request {
    /// Run this off the UI thread, after any earlier job, and send [`Reply::Answer`].
    Work(Ticket, Job),
    /// No job asked for so far is wanted any more. Their answers would be ignored.
    CancelWork,
    /// Store this, by way of [`surefoot_records::Unsaved`]. No update may be left out.
    Save(Box<Update>),
    /// Make these [changes](surefoot_records::merge_settings) to [`crate::Startup::settings`].
    SaveSettings(String),
    /// This game has come from a file or a code. If the store knows it, store the further of the
    /// two; and if that is not this one, send it as [`Reply::Loaded`].
    Merge(Box<Record>),
    /// Send [`Reply::Loaded`].
    Load(GameId),
    /// Send [`Reply::Overview`].
    Overview,
    /// Send [`Reply::History`].
    History {
        /// How many of the newest games to skip.
        offset: usize,
        /// The most games to send.
        limit: usize,
    },
    /// Send [`Reply::Games`].
    Games(WantedGames),
    /// Let the player pick a file, and do this with it.
    PickFile(FileTask),
    /// Do this with the file whose name the player typed.
    UseFile(FileTask, String),
    /// Put this on the clipboard.
    Copy(String),
    /// Send what is on the clipboard, as [`Reply::Opened`] or [`Reply::Picture`].
    Paste,
    /// Send [`Reply::PhoneAddress`], if the phone app is being served.
    PhoneAddress,
    /// Fingers moved the board: see [`crate::Camera::pan`] and [`crate::Camera::zoom`].
    View {
        /// How far to pan.
        by: Point,
        /// How much to zoom after that; 1 for not at all.
        zoom: f32,
        /// The point that zooming keeps in place.
        around: Point,
    },
    /// Give a haptic tick.
    Haptic,
    /// Play this.
    Sound(Sound),
    /// End the program.
    Quit,
}

/// What a move sounds like.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for what the move did")]
pub enum Sound {
    Open,
    Flag,
    Win,
    Loss,
}

/// Whole games, for the coach or a page to look through.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WantedGames {
    /// Tells the reply which request it belongs to.
    pub number: u32,
    /// These games.
    pub named: Vec<GameId>,
    /// And this part of the history, which begins with the newest.
    pub latest: Range<usize>,
}

impl WantedGames {
    /// Each game to send, once, given the ids of that part of the history.
    pub fn ids(&self, latest: impl Iterator<Item = GameId>) -> Vec<GameId> {
        self.named.iter().copied().chain(latest.filter(|id| !self.named.contains(id))).collect()
    }
}

/// The answer to [`WantedGames`].
#[derive(Debug, Clone, Default)]
pub struct Games {
    /// That of the request.
    pub number: u32,
    /// How many games that part of the history has.
    pub listed: usize,
    /// Each game that the store has, in its stored form.
    pub games: Vec<Vec<u8>>,
    /// The stored progress, which an import or another instance may have added to.
    pub learning: Learning,
}

/// What a file is for. All but `Open` end with [`Reply::Done`] or [`Reply::Failed`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FileTask {
    /// Send [`Reply::Opened`].
    Open,
    /// Add its games to the store.
    Import,
    /// Write every stored game to it.
    Export,
    /// Write this game to it.
    Write(GameFile, Vec<u8>),
}

impl FileTask {
    /// The name to suggest, for a task that writes.
    pub fn suggested_name(&self) -> Option<&'static str> {
        match self {
            Self::Open | Self::Import => None,
            Self::Export => Some("surefoot-games.jsonl"),
            Self::Write(GameFile::Code, _) => Some("surefoot-game.txt"),
            Self::Write(GameFile::Rawvf, _) => Some("surefoot-game.rawvf"),
            Self::Write(GameFile::Evf, _) => Some("surefoot-game.evf"),
        }
    }
}

/// What the host sends back.
#[derive(Debug, Clone)]
pub enum Reply {
    /// A job is done.
    Answer(Ticket, Answer),
    /// A job has come this far, from 0 to 1.
    Progress(Ticket, f32),
    /// A job will never be answered, as its worker has failed: a sentence.
    WorkFailed(Phrase),
    /// The stored game that was asked for.
    Loaded(Box<Record>),
    /// The statistics of every stored game.
    Overview(Overview),
    /// The games that were asked for, newest first.
    History(Vec<Summary>),
    /// The games that the coach asked for.
    Games(Games),
    /// The content of a file or a link that the player picked, dropped or followed.
    Opened(Vec<u8>),
    /// What [`ReadPosition::in_picture`] made of a picture that was opened.
    Picture(Result<ReadPosition, surefoot_vision::Error>),
    /// Where the phone app is served now, for hand-over links when the settings name nowhere.
    PhoneAddress(String),
    /// There is no file dialog to be had, so a page must ask for the name.
    NoFileDialog(FileTask),
    /// How far a long task with a file has come: a sentence.
    Busy(Phrase),
    /// Something worked: a sentence.
    Done(Phrase),
    /// Something failed: a sentence.
    Failed(Phrase),
    /// Games are not being kept, or a store was set aside: a sentence that stays shown,
    /// until `None` takes it down.
    Warning(Option<Phrase>),
}
