use serde::{Deserialize, Serialize};
use surefoot_rules::{Grid, Rules};

use crate::wire::{HELP, Reader, Sections, Setup, Writer, entry_of, index_in};
use crate::{Error, Exposure, Form, GameId, Help, Kind, Occasion, Origin};

const PROGRESS: [Progress; 5] =
    [Progress::Unplayed, Progress::Playing, Progress::Left, Progress::Won, Progress::Lost];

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

/// What the history and the statistics need to know about a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The game's name.
    pub id: GameId,
    /// When it began: see [`Summary::date`]. The history lists the highest first.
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
    /// Where its moves come from.
    pub origin: Origin,
    /// Whether its mines were shown before it ended.
    pub exposure: Exposure,
    /// Whether it is a daily board or a challenge.
    pub occasion: Option<Occasion>,
    /// The program that recorded it, if that was not Surefoot.
    pub program: Option<String>,
    /// The time on its clock.
    pub time_ms: u64,
    /// The 3BV of a win that is on record from its first click; otherwise 0.
    pub bbbv: usize,
    /// Clicks of every kind.
    pub clicks: usize,
    /// Whether it was won with no flag on a mine. Version 0.1.0 did not note that: see
    /// [`Entry::complete`](crate::Entry::complete).
    pub flagless: Option<bool>,
    /// Whether the history lists it. A quick restart only counts in the statistics.
    pub listed: bool,
    /// Whether it came by import, and has not been played here since.
    pub imported: bool,
    /// Whether it is only in memory, since the store has failed to take it.
    pub unsaved: bool,
}

impl Summary {
    /// Whether a start with no board named may take the game up. Of several with its origin, a
    /// store picks the one that was played last.
    pub fn is_resumable(&self) -> bool {
        self.progress == Progress::Playing
    }

    /// Whether a win would set a time in the player's records.
    pub fn is_for_the_records(&self) -> bool {
        let own = self.origin == Origin::Player && self.program.is_none();
        own && self.help == Help::None && self.exposure == Exposure::Unseen
    }

    /// Whether showing its mines now would cost it its place in the records.
    pub fn has_secret_mines(&self) -> bool {
        self.listed && !self.progress.is_over() && self.is_for_the_records()
    }

    /// When it began, in milliseconds since 1970, unless it is a replay that does not say.
    pub fn date(&self) -> Option<u64> {
        Some(self.started_unix_ms).filter(|&unix_ms| unix_ms > 0)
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
        let mut out = Writer::new(1);
        out.id(self.id);
        out.number(self.started_unix_ms);
        out.setup(Setup { grid: self.grid, kind: self.kind, rules: self.rules });
        out.byte(index_in(&PROGRESS, &self.progress) << 4 | index_in(&HELP, &self.help));
        out.flags(&[
            self.loss_undone,
            self.listed,
            self.imported,
            self.program.is_some(),
            self.bbbv > 0 && self.flagless.is_some(),
            self.flagless == Some(true),
        ]);
        out.number(self.time_ms);
        out.size(self.bbbv);
        out.size(self.clicks);
        if let Some(program) = &self.program {
            out.text(program);
        }
        let Self { origin, exposure, occasion, .. } = *self;
        let later_layouts = self.rules.moves_mines().then_some(&[][..]);
        out.sections(Sections { origin, exposure, occasion, later_layouts, ..Sections::default() });
        out.finish()
    }

    /// Reads what [`Summary::to_bytes`] wrote, in this or any earlier release.
    ///
    /// # Errors
    /// If the bytes are damaged, or come from a newer release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let (version, mut from) = Reader::new(bytes, Form::SavedGame)?;
        let (id, started_unix_ms) = (from.id()?, from.number()?);
        let Setup { grid, kind, rules } = from.setup()?;
        let state = from.byte()?;
        let [loss_undone, listed, imported, foreign, noted, flagless] = from.flags()?;
        let (time_ms, bbbv, clicks) = (from.number()?, from.size()?, from.size()?);
        let program = foreign.then(|| from.text()).transpose()?;
        let Sections { origin, exposure, occasion, .. } = from.sections(version)?;
        Ok(Self {
            id,
            started_unix_ms,
            grid,
            kind,
            rules,
            progress: entry_of(&PROGRESS, state >> 4)?,
            loss_undone,
            help: entry_of(&HELP, state & 15)?,
            origin,
            exposure,
            occasion,
            program,
            time_ms,
            bbbv,
            clicks,
            flagless: (noted || bbbv == 0).then_some(flagless),
            listed,
            imported,
            unsaved: false,
        })
    }
}
