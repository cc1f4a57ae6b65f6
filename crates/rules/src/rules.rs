//! The rules that a player can choose between.

use serde::{Deserialize, Serialize};

use crate::named::named;

/// What it takes to win.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum WinRule {
    /// Every safe cell is open. The mines are then flagged for the player.
    #[default]
    Open,
    /// Every safe cell is open and the player has flagged every mine.
    Flag,
}

named!(WinRule, "win rule", { Open => "open", Flag => "flag" });

/// The rules that a player can choose between. By default a game is won by opening, with chording
/// and without question marks.
///
/// ```
/// use surefoot_rules::{Level, Rules, WinRule};
///
/// let rules = Rules::default().with_win(WinRule::Flag).with_chording(false);
/// assert_eq!(rules, Level::Pocket.rules());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// What it takes to win.
    pub win: WinRule,
    /// Whether [`Move::Chord`](crate::Move::Chord) does anything.
    pub chording: bool,
    /// Whether a flag turns into a question mark before it turns blank.
    pub question_marks: bool,
    /// Whether, when no cell is certainly safe, any cell that could be safe is. This rule and the
    /// next take a solver to judge: whoever has one calls
    /// [`Recorder::move_mines`](crate::Recorder::move_mines) before the move.
    #[serde(default)]
    pub fair: bool,
    /// Whether, while some cell is certainly safe, any cell that could be a mine is one.
    #[serde(default)]
    pub strict: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            win: WinRule::Open,
            chording: true,
            question_marks: false,
            fair: false,
            strict: false,
        }
    }
}

impl Rules {
    /// These rules, won by `win`.
    #[must_use]
    pub const fn with_win(self, win: WinRule) -> Self {
        Self { win, ..self }
    }

    /// These rules, with chording on or off.
    #[must_use]
    pub const fn with_chording(self, chording: bool) -> Self {
        Self { chording, ..self }
    }

    /// These rules, with question marks on or off.
    #[must_use]
    pub const fn with_question_marks(self, question_marks: bool) -> Self {
        Self { question_marks, ..self }
    }

    /// These rules, with forced guesses safe or not.
    #[must_use]
    pub const fn with_fair(self, fair: bool) -> Self {
        Self { fair, ..self }
    }

    /// These rules, with needless guesses fatal or not.
    #[must_use]
    pub const fn with_strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Whether mines may move in mid-game.
    pub const fn moves_mines(self) -> bool {
        self.fair || self.strict
    }
}
