//! The daily board. docs/formats.md defines it, and no release may change it.

use surefoot_rules::{Cell, Grade, Grid, Layout, Mines, Seed, Spec, StartRule};

use crate::day::Day;
use crate::grade::grade;

/// How many seeds each day has to itself. It needs about ten.
const SERIES: u64 = 1_000_000;

/// The board that everyone plays on one day.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Daily {
    /// Its mines.
    pub layout: Layout,
    /// The reasoning that it needs from [`Daily::first`].
    pub grade: Grade,
    /// The seed of the ordinary deal that it is.
    pub seed: Seed,
}

impl Daily {
    /// The cell that is opened first.
    pub fn first() -> Cell {
        Cell::new(5, 4)
    }

    /// The grade of `day`'s board, which rises through the week.
    pub const fn grade_of(day: Day) -> Grade {
        match day.weekday() {
            0..=1 => Grade::Easy,
            2..=4 => Grade::Medium,
            _ => Grade::Hard,
        }
    }

    /// The ordinary deals that `day`'s board is the first of, among those that have its grade.
    pub fn candidates(day: Day) -> impl Iterator<Item = (Seed, Layout)> {
        let mines = match Self::grade_of(day) {
            Grade::Easy => 16,
            Grade::Medium => 20,
            _ => 23,
        };
        let spec =
            Grid::new(12, 9).and_then(|it| Spec::new(it, Mines::Count(mines), StartRule::Opening));
        let [year, month, day] = day.parts().map(u64::from);
        let date = year * 10_000 + month * 100 + day;
        let seeds = (0..SERIES).map(move |nth| Seed::from_entropy(date * SERIES + nth));
        let spec = spec.ok();
        seeds.filter_map(move |seed| Some((seed, spec?.deal(seed, Some(Self::first())))))
    }

    /// The board of `day`.
    pub fn of(day: Day) -> Option<Self> {
        let wanted = Self::grade_of(day);
        let mut candidates = Self::candidates(day);
        let (seed, layout) = candidates.find(|it| grade(&it.1, Self::first()) == Some(wanted))?;
        Some(Self { layout, grade: wanted, seed })
    }
}
