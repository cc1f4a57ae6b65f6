use serde::{Deserialize, Serialize};
use surefoot_rules::{Grade, Layout, Level, Mines, StartRule};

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
    /// An ordinary custom board. Set the other fields for any other.
    pub const fn new(mines: Mines, start: StartRule) -> Self {
        Self { level: None, mines, start, no_guess: false, grade: None }
    }

    /// The kind of a board from a file, whose first opening is promised nothing.
    pub fn of(layout: &Layout) -> Self {
        let level = Level::matching(layout.grid(), layout.mines());
        Self { level, ..Self::new(Mines::Count(layout.mines()), StartRule::Any) }
    }
}
