use serde::{Deserialize, Serialize};
use surefoot_rules::{Grid, Rules};

use crate::wire::{Reader, Setup, Writer, entry_of, index_in};
use crate::{Error, GameId, Kind};

const VERSION: u8 = 1;
const PROGRESS: [Progress; 5] =
    [Progress::Unplayed, Progress::Playing, Progress::Left, Progress::Won, Progress::Lost];
const HELP: [Help; 3] = [Help::None, Help::Midway, Help::Throughout];

/// How far a game came.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    /// No cell was ever opened.
    Unplayed,
    /// It is under way.
    Playing,
    /// It is under way, but the player went on to another.
    Left,
    /// It is won.
    Won,
    /// It is lost.
    Lost,
}

impl Progress {
    /// Whether the game is won or lost.
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    /// One word for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unplayed => "unplayed",
            Self::Playing | Self::Left => "unfinished",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// From when a game was assisted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    /// It never was.
    None,
    /// It began as a game for the records, so it counts there as not won.
    Midway,
    /// It never was a game for the records.
    Throughout,
}

/// What the history and the statistics need to know about a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// The game's name.
    pub id: GameId,
    /// When it began, in milliseconds since 1970. The history lists the highest first.
    pub started_unix_ms: u64,
    /// The board's shape.
    pub grid: Grid,
    /// How the board was dealt.
    pub kind: Kind,
    /// The rules at the start.
    pub rules: Rules,
    /// How far it came.
    pub progress: Progress,
    /// Whether a loss was taken back.
    pub loss_undone: bool,
    /// From when it was assisted.
    pub help: Help,
    /// The program that recorded it, if that was not Surefoot.
    pub program: Option<String>,
    /// The time on its clock.
    pub time_ms: u64,
    /// The 3BV of a win that is on record from its first click; otherwise 0.
    pub bbbv: usize,
    /// Clicks of every kind.
    pub clicks: usize,
    /// Whether the history lists it. A quick restart only counts in the statistics.
    pub listed: bool,
    /// Whether it came by import, and has not been played here since.
    pub imported: bool,
}

impl Summary {
    /// Whether a start with no board named may take the game up. Of several, a store picks the one
    /// that was played last.
    pub fn is_resumable(&self) -> bool {
        self.progress == Progress::Playing
    }

    /// The board's [name](Kind::name).
    pub fn board(&self) -> String {
        self.kind.name(self.grid)
    }

    /// 3BV per second, for a win that took any time.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        (self.bbbv > 0 && self.time_ms > 0).then(|| self.bbbv as f64 * 1000.0 / self.time_ms as f64)
    }

    /// 3BV per click, for a win.
    pub fn efficiency(&self) -> Option<f64> {
        (self.bbbv > 0 && self.clicks > 0).then(|| self.bbbv as f64 / self.clicks as f64)
    }

    /// The summary in its stored form, which is versioned and checksummed.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut out = Writer::new(VERSION);
        out.id(self.id);
        out.number(self.started_unix_ms);
        out.setup(Setup { grid: self.grid, kind: self.kind, rules: self.rules });
        out.byte(index_in(&PROGRESS, &self.progress) << 4 | index_in(&HELP, &self.help));
        out.flags(&[self.loss_undone, self.listed, self.imported, self.program.is_some()]);
        out.number(self.time_ms);
        out.size(self.bbbv);
        out.size(self.clicks);
        if let Some(program) = &self.program {
            out.text(program);
        }
        out.finish()
    }

    /// Reads what [`Summary::to_bytes`] wrote, in this or any earlier release.
    ///
    /// # Errors
    /// If the bytes are damaged, or come from a newer release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let mut from = Reader::new(bytes, VERSION, "saved game")?;
        let (id, started_unix_ms) = (from.id()?, from.number()?);
        let Setup { grid, kind, rules } = from.setup()?;
        let state = from.byte()?;
        let [loss_undone, listed, imported, foreign] = from.flags()?;
        let summary = Self {
            id,
            started_unix_ms,
            grid,
            kind,
            rules,
            progress: entry_of(&PROGRESS, state >> 4)?,
            loss_undone,
            help: entry_of(&HELP, state & 15)?,
            time_ms: from.number()?,
            bbbv: from.size()?,
            clicks: from.size()?,
            program: foreign.then(|| from.text()).transpose()?,
            listed,
            imported,
        };
        from.finish().map(|()| summary)
    }
}
