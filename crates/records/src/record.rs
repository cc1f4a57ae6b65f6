use serde::{Deserialize, Serialize};
use surefoot_formats::Source;
use surefoot_review::wording::count;
use surefoot_rules::{
    Action, Assist, Event, Grade, Grid, Layout, Level, Mines, Replay, Seed, StartRule,
};

use crate::GameId;

/// How a board was dealt.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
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
    /// An ordinary custom board. Set the other fields for any other.
    pub const fn new(mines: Mines, start: StartRule) -> Self {
        Self { level: None, mines, start, no_guess: false, grade: None }
    }

    /// The kind of a board from a file, whose first opening is promised nothing.
    pub fn of(layout: &Layout) -> Self {
        let level = Level::matching(layout.grid(), layout.mines());
        Self { level, ..Self::new(Mines::Count(layout.mines()), StartRule::Any) }
    }

    /// What people call a board of this kind and shape: its level, or else its size and mines.
    ///
    /// ```
    /// use surefoot_records::Kind;
    /// use surefoot_rules::{Grid, Level, Mines, StartRule};
    ///
    /// let grid = Grid::new(16, 30)?;
    /// let name = |mines| Kind::new(mines, StartRule::Opening).name(grid);
    /// assert_eq!(name(Mines::Count(1)), "16x30, 1 mine");
    /// assert_eq!(name(Mines::Chance(0.2)), "16x30, 20% mines");
    ///
    /// let mut kind = Kind::new(Mines::Count(99), StartRule::Opening);
    /// kind.level = Some(Level::Expert);
    /// assert_eq!(kind.name(grid), "Expert");
    /// # Ok::<(), surefoot_rules::Error>(())
    /// ```
    pub fn name(self, grid: Grid) -> String {
        match (self.level.map(Level::name), self.mines) {
            (Some(level), _) => level[..1].to_ascii_uppercase() + &level[1..],
            (None, Mines::Count(mines)) => format!("{grid}, {}", count(mines, "mine", "mines")),
            (None, chance) => format!("{grid}, {chance} mines"),
        }
    }
}

/// One game, as it is saved.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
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
    /// A game played here, whose clock stands at its last move. Set the other fields for any other.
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
