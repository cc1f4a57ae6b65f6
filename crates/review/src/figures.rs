use serde::{Deserialize, Serialize};
use surefoot_rules::{Action, Click, Error, Game, Measures, Replay};

use crate::wording;
use crate::zini::zini;

/// A game in numbers, by the community's definitions. All is 0 before the mines are placed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Figures {
    /// The time from the first opening to the last click.
    pub time_ms: u64,
    /// 3BV: the fewest left clicks that clear the board.
    pub bbbv: usize,
    /// The part of 3BV that was done.
    pub bbbv_solved: usize,
    /// Connected groups of zeros.
    pub openings: usize,
    /// Connected groups of numbers that touch no zero.
    pub islands: usize,
    /// Greedy ZiNi: the clicks that clear the board with flags and chords.
    pub zini: usize,
    /// Openings, wasted ones included.
    pub left: usize,
    /// Flags, wasted ones included.
    pub right: usize,
    /// Chords, wasted ones included.
    pub double: usize,
    /// Clicks of all three kinds.
    pub moves: usize,
}

impl Figures {
    /// Plays a replay through and measures it.
    ///
    /// # Errors
    /// If the replay cannot be played.
    pub fn of(replay: &Replay) -> Result<Self, Error> {
        Ok(Self::of_played(replay, &replay.game()?))
    }

    /// As [`Figures::of`], for a caller that already has the `game` that `replay` leads to.
    pub(crate) fn of_played(replay: &Replay, game: &Game) -> Self {
        let count = |click: Click| {
            let counts = |action| match action {
                Action::Move(played) => played.click() == click,
                other => other == Action::Miss(click),
            };
            replay.events.iter().filter(|event| counts(event.action)).count()
        };
        let [left, right, double] = [Click::Left, Click::Right, Click::Double].map(count);
        let Measures { bbbv, bbbv_solved, openings, islands, .. } = Measures::of_game(game);
        Self {
            time_ms: replay.time_ms(),
            bbbv,
            bbbv_solved,
            openings,
            islands,
            zini: game.layout().map_or(0, zini),
            left,
            right,
            double,
            moves: left + right + double,
        }
    }

    /// Solved 3BV per second, unless no time passed.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        (self.time_ms > 0).then(|| self.bbbv_solved as f64 * 1000.0 / self.time_ms as f64)
    }

    /// Solved 3BV per click (IOE), unless there was no click. Good chording takes it above 1.
    pub fn efficiency(&self) -> Option<f64> {
        (self.moves > 0).then(|| self.bbbv_solved as f64 / self.moves as f64)
    }

    /// Names and values for people to read, the most important first.
    pub fn rows(&self) -> Vec<(&'static str, String)> {
        let Self { bbbv, bbbv_solved, left, right, double, moves, .. } = *self;
        let solved =
            if bbbv_solved < bbbv { format!("{bbbv_solved} of {bbbv}") } else { bbbv.to_string() };
        vec![
            ("Time", wording::time(self.time_ms)),
            ("3BV", solved),
            ("3BV/s", wording::rate(self.bbbv_per_second())),
            ("Clicks", format!("{moves} ({left} left, {right} right, {double} double)")),
            ("Efficiency", wording::percent(self.efficiency())),
            ("ZiNi", self.zini.to_string()),
            ("Openings", self.openings.to_string()),
            ("Islands", self.islands.to_string()),
        ]
    }
}
