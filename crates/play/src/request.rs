//! What the game asks of the world outside it, and the answers.

use surefoot_input::Point;
use surefoot_records::{GameId, Overview, Record, Summary};

use crate::{Answer, Job};

/// Tells an answer which job it belongs to.
pub type Ticket = u32;

/// Something for the host to do. Requests to the store are carried out in order.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Request {
    /// Run this off the UI thread, after any earlier job, and send [`Reply::Answer`].
    Work(Ticket, Job),
    /// No job asked for so far is wanted any more. Their answers would be ignored.
    CancelWork,
    /// Store this game. Of several versions of one game that are waiting, the last will do.
    Save(Box<Record>),
    /// Store these settings, for [`crate::Startup::settings`].
    SaveSettings(String),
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
    /// Let the player pick a file, and do this with it.
    PickFile(FileTask),
    /// Do this with the file whose name the player typed.
    UseFile(FileTask, String),
    /// Put this on the clipboard.
    Copy(String),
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
    /// End the program.
    Quit,
}

/// What a file is for. All but `Open` end with [`Reply::Done`] or [`Reply::Failed`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileTask {
    /// Send [`Reply::Opened`].
    Open,
    /// Add its games to the store.
    Import,
    /// Write every stored game to it.
    Export,
    /// Write this text to it.
    Write(String),
}

impl FileTask {
    /// The name to suggest, for a task that writes.
    pub fn suggested_name(&self) -> Option<&'static str> {
        match self {
            Self::Open | Self::Import => None,
            Self::Export => Some("surefoot-games.jsonl"),
            Self::Write(_) => Some("surefoot-game.txt"),
        }
    }
}

/// News from the host.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Reply {
    /// A job is done.
    Answer(Ticket, Answer),
    /// A job has come this far, from 0 to 1.
    Progress(Ticket, f32),
    /// A job will never be answered, as its worker has failed: a sentence.
    WorkFailed(String),
    /// The stored game that was asked for.
    Loaded(Box<Record>),
    /// The statistics of every stored game.
    Overview(Overview),
    /// The games that were asked for, newest first.
    History(Vec<Summary>),
    /// The content of a file or a link that the player picked, dropped or followed.
    Opened(Vec<u8>),
    /// Where the phone app is served now, for hand-over links when the settings name nowhere.
    PhoneAddress(String),
    /// There is no file dialog to be had, so a page must ask for the name.
    NoFileDialog(FileTask),
    /// How far a long task with a file has come: a sentence.
    Busy(String),
    /// Something worked: a sentence.
    Done(String),
    /// Something failed: a sentence.
    Failed(String),
    /// Games are not being kept, or a store was set aside: a sentence that stays on show.
    Warning(String),
}
