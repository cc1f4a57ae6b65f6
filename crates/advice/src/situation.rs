//! What advice starts from.

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Position, StartRule};
use surefoot_solver::Analysis;

/// All that a player knows.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Situation {
    /// What the board shows.
    pub position: Position,
    /// What is promised of the first cell opened. It is `Any` once the mines are placed.
    pub start: StartRule,
    /// Of equally simple hints, the nearest to this is given.
    pub last_move: Option<Cell>,
    /// Whether the fair rule makes a guess safe, should no cell be certainly so.
    pub fair: bool,
}

impl Situation {
    /// Whether the next cell opened is safe, whichever it is, because the mines will avoid it.
    pub(crate) fn is_protected(&self) -> bool {
        let is_untouched = || self.position.codes().iter().all(|&code| code >= Position::HIDDEN);
        self.start != StartRule::Any && is_untouched()
    }

    /// Whether every cell that could be safe is, by the fair rule.
    pub(crate) fn spares_guess(&self, analysis: &Analysis) -> bool {
        let is_uncertain = |cell| analysis.certainty(cell).is_none();
        self.fair
            && !self.is_protected()
            && analysis.is_exact()
            && analysis.safest().is_some_and(is_uncertain)
    }
}

/// A position with no game behind it.
impl From<Position> for Situation {
    fn from(position: Position) -> Self {
        Self { position, start: StartRule::Any, last_move: None, fair: false }
    }
}
