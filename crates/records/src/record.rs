use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use surefoot_formats::Source;
use surefoot_rules::{Action, Assist, Event, Grade, Layout, Level, Mines, Replay, Seed, StartRule};

use crate::Error;

/// Names one game, on every device. Its text form is 16 hexadecimal digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(u64);

impl GameId {
    /// The name of a game that starts now.
    pub const fn new(unix_ms: u64, entropy: u64) -> Self {
        Self(scramble(unix_ms) ^ entropy)
    }

    /// The name as a number, for a store's key.
    pub const fn bits(self) -> u64 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The name of a game that came without one, so that the same game always gets the same.
    pub(crate) fn of_content(bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(0, |hash, &byte| scramble(hash ^ u64::from(byte))))
    }

    /// Where a game goes when another has this name.
    pub(crate) const fn next(self) -> Self {
        Self(scramble(self.0))
    }
}

/// One step of SplitMix64.
const fn scramble(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        u64::from_str_radix(text, 16).map(Self).map_err(|_| Error::Damaged)
    }
}

impl TryFrom<String> for GameId {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

/// How a board was dealt.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Kind {
    /// The level, unless the board is custom.
    pub level: Option<Level>,
    /// The mines that were asked for.
    pub mines: Mines,
    /// What the first opening was promised.
    pub start: StartRule,
    /// Whether logic alone clears it.
    pub no_guess: bool,
    /// The grade of a no-guess board.
    pub grade: Option<Grade>,
}

impl Kind {
    /// The kind of a board from a file, whose first opening is promised nothing.
    pub fn of(layout: &Layout) -> Self {
        Self {
            level: Level::matching(layout.grid(), layout.mines()),
            mines: Mines::Count(layout.mines()),
            start: StartRule::Any,
            no_guess: false,
            grade: None,
        }
    }
}

/// One game, as it is saved.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    /// Its name.
    pub id: GameId,
    /// When it began, in milliseconds since 1970.
    pub started_unix_ms: u64,
    /// Everything that happened.
    pub replay: Replay,
    /// The clock when it was saved, which may be past the last move.
    pub clock_ms: u64,
    /// How its board was dealt.
    pub kind: Kind,
    /// The seed that dealt it, as a note: the replay holds the layout.
    pub seed: Option<Seed>,
    /// Where it comes from, if another program recorded it.
    pub source: Option<Source>,
    /// Whether the player went on to another game, so that it is not resumed at the next start.
    pub left: bool,
}

impl Record {
    /// A game played here, whose clock stands at its last move.
    pub fn new(id: GameId, started_unix_ms: u64, replay: Replay, kind: Kind) -> Self {
        let clock_ms = replay.time_ms();
        Self { id, started_unix_ms, replay, clock_ms, kind, seed: None, source: None, left: false }
    }

    /// Marks the game as assisted from here on, since its layout has been out in the open.
    pub(crate) fn expose(&mut self) {
        let (events, action) = (&mut self.replay.events, Action::Assist(Assist::Chosen));
        if events.iter().all(|event| event.action != action) {
            let at_ms = events.last().map_or(0, |event| event.at_ms).max(self.clock_ms);
            events.push(Event { at_ms, action });
        }
    }
}
