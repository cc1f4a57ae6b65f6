use serde::{Deserialize, Serialize};

use crate::named::named;
use crate::{Grid, Mines, Rng, Rules, Seed, Spec, StartRule, WinRule};

/// A standard board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// 7 to 10 rows and 6 to 8 columns, each cell a mine at 20%, won by flagging.
    Pocket,
    /// 5 by 7, with 7 mines.
    Mini,
    /// 9 by 9, with 10 mines.
    Beginner,
    /// 16 by 16, with 40 mines.
    Intermediate,
    /// 16 by 30, with 99 mines.
    Expert,
}

named!(Level, "level", {
    Pocket => "pocket",
    Mini => "mini",
    Beginner => "beginner",
    Intermediate => "intermediate",
    Expert => "expert",
});

impl Level {
    /// The level's board. Only `Pocket` uses the seed, which alone fixes its size.
    pub fn spec(self, seed: Seed, start: StartRule) -> Spec {
        let (rows, cols, mines) = match self {
            Self::Pocket => {
                let mut rng = Rng::stream(seed, u64::MAX);
                (7 + rng.below(4) as u16, 6 + rng.below(3) as u16, Mines::Chance(0.2))
            }
            Self::Mini => (5, 7, Mines::Count(7)),
            Self::Beginner => (9, 9, Mines::Count(10)),
            Self::Intermediate => (16, 16, Mines::Count(40)),
            Self::Expert => (16, 30, Mines::Count(99)),
        };
        Spec { grid: Grid::of_level(rows, cols), mines, start }
    }

    /// The level that always has this shape and this many mines, if one does.
    pub fn matching(grid: Grid, mines: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| {
            let spec = level.spec(Seed::default(), StartRule::Any);
            (spec.grid, spec.mines) == (grid, Mines::Count(mines))
        })
    }

    /// The rules that the level is played by, unless the player picks others.
    pub fn rules(self) -> Rules {
        match self {
            Self::Pocket => Rules { win: WinRule::Flag, chording: false, ..Rules::default() },
            _ => Rules::default(),
        }
    }
}

/// The hardest reasoning that a no-guess board needs, from its first cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Grade {
    /// One number at a time.
    Easy,
    /// Two numbers together at least once, and never more.
    Medium,
    /// Three numbers or more, or the total of mines, at least once.
    Hard,
}

named!(Grade, "grade", { Easy => "easy", Medium => "medium", Hard => "hard" });
