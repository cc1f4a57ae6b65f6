use serde::{Deserialize, Serialize};
use surefoot_rules::{Error, Game, Measures, Pointer, Replay};

use crate::Tally;
use crate::zini::zini;

/// A game in numbers, by the community's definitions. All is 0 before the mines are placed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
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
    /// Clicks that opened a safe cell, chords that opened any, and the first flag on each mine.
    pub effective: usize,
    /// The flags that the player left on the board.
    pub flags: usize,
    /// Whether no mine ever had a flag (NF).
    pub flagless: bool,
    /// How far the mouse went, in sixteenths of a cell, if that was recorded.
    pub path: Option<u64>,
    /// What STNB is scaled by, on the three boards that have it.
    stnb_scale: Option<u16>,
    /// Whether the game was taken up part-way, so that its earlier clicks are not counted.
    pub lacks_clicks: bool,
    /// Whether it was taken up without its clock too.
    pub lacks_time: bool,
}

impl Figures {
    /// Plays a replay through and measures it.
    ///
    /// # Errors
    /// If the replay cannot be played.
    pub fn of(replay: &Replay) -> Result<Self, Error> {
        let (game, tally) = Tally::after(replay, usize::MAX)?;
        Ok(Self::of_played(replay, &game, &tally))
    }

    /// As [`Figures::of`], for a caller that has played `replay` through.
    pub(crate) fn of_played(replay: &Replay, game: &Game, tally: &Tally) -> Self {
        let whole = Self { zini: game.layout().map_or(0, zini), ..Self::of_board(replay) };
        whole.measured(game).counted(tally, &replay.path(), replay.time_ms())
    }

    /// The figures of a game under way that are no [secret](crate::Metric::is_secret). Others are 0.
    pub fn so_far(replay: &Replay, game: &Game, clock_ms: u64) -> Self {
        let mut tally = Tally { flags: game.flags(), ..Tally::default() };
        replay.events.iter().for_each(|event| tally.count(event.action));
        Self { flagless: false, ..Self::of_board(replay).counted(&tally, &replay.path(), clock_ms) }
    }

    fn of_board(replay: &Replay) -> Self {
        let (rows, cols) = replay.grid.into();
        Self {
            stnb_scale: match (rows, cols, replay.layout.as_ref().map_or(0, |it| it.mines())) {
                (8, 8, 10) => Some(36),
                (16, 16, 40) => Some(162),
                (16, 30, 99) => Some(435),
                _ => None,
            },
            lacks_clicks: replay.start.is_some(),
            lacks_time: replay.start.as_ref().is_some_and(|start| start.elapsed_ms == 0),
            ..Self::default()
        }
    }

    /// The same, with as much of the board solved as in `game`.
    #[must_use]
    pub fn measured(self, game: &Game) -> Self {
        let Measures { bbbv, bbbv_solved, openings, islands, .. } = Measures::of_game(game);
        Self { bbbv, bbbv_solved, openings, islands, ..self }
    }

    /// The same at `time_ms`, after these clicks and that much of the mouse's `path`.
    #[must_use]
    pub fn counted(self, tally: &Tally, path: &[Pointer], time_ms: u64) -> Self {
        let &Tally { left, right, double, effective, flags, .. } = tally;
        let step = |pair: &[Pointer]| {
            let [x, y] =
                [pair[0].x.abs_diff(pair[1].x), pair[0].y.abs_diff(pair[1].y)].map(f64::from);
            (x * x + y * y).sqrt()
        };
        let gone = path.windows(2).take_while(|pair| pair[1].at_ms <= time_ms).map(step);
        Self {
            time_ms,
            left,
            right,
            double,
            moves: left + right + double,
            effective,
            flags,
            flagless: tally.flagged.is_empty() && !self.lacks_clicks,
            path: (!path.is_empty()).then(|| gone.sum::<f64>().round() as u64),
            ..self
        }
    }

    fn seconds(&self) -> Option<f64> {
        (self.time_ms > 0 && !self.lacks_time).then(|| self.time_ms as f64 / 1000.0)
    }

    fn solved(&self) -> Option<f64> {
        (self.bbbv_solved > 0).then_some(self.bbbv_solved as f64)
    }

    /// `count` over `clicks`, unless there were none or some are missing.
    fn per_click(&self, count: usize, clicks: usize) -> Option<f64> {
        (clicks > 0 && !self.lacks_clicks).then(|| count as f64 / clicks as f64)
    }

    /// Solved 3BV per second, unless no time passed or some is missing.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        (self.time_ms > 0 && !self.lacks_time)
            .then(|| self.bbbv_solved as f64 * 1000.0 / self.time_ms as f64)
    }

    /// Solved 3BV per click (IOE), unless there was no click or some are missing. Good chording
    /// takes it above 1.
    pub fn efficiency(&self) -> Option<f64> {
        self.per_click(self.bbbv_solved, self.moves)
    }

    /// The share of clicks that were effective.
    pub fn correctness(&self) -> Option<f64> {
        self.per_click(self.effective, self.moves)
    }

    /// Solved 3BV per effective click.
    pub fn throughput(&self) -> Option<f64> {
        self.per_click(self.bbbv_solved, self.effective)
    }

    /// Clicks per second.
    pub fn clicks_per_second(&self) -> Option<f64> {
        Some(self.moves as f64 / self.seconds().filter(|_| !self.lacks_clicks)?)
    }

    /// RQP: the time over 3BV/s. Lower is better.
    pub fn rqp(&self) -> Option<f64> {
        Some(self.seconds()? * self.seconds()? / self.solved()?)
    }

    /// STNB: a score on which the three levels compare, and which a lost game has too.
    pub fn stnb(&self) -> Option<f64> {
        let (scale, solved) = (f64::from(self.stnb_scale?), self.solved()?);
        Some(scale * solved / self.seconds()?.powf(1.7) * (solved / self.bbbv as f64).sqrt())
    }

    /// The time that the whole board would take at this pace.
    pub fn estimated_ms(&self) -> Option<u64> {
        Some((1000.0 * self.seconds()? * self.bbbv as f64 / self.solved()?).round() as u64)
    }

    /// The mouse's path for each 3BV that was solved.
    pub fn path_per_bbbv(&self) -> Option<f64> {
        Some(self.path.filter(|_| !self.lacks_clicks)? as f64 / self.solved()?)
    }
}
