//! The last moments of a recorded mouse.

use serde::Serialize;
use surefoot_rules::{Action, Click, Event, Pointer};

/// How much of the game's time a trail shows.
const LENGTH_MS: u64 = 1000;
/// A script can make any number of moves in that time.
const MOST_POINTS: usize = 200;

/// Where a recorded mouse has just been. Places are in cells: column, then row.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Trail {
    /// Its way, which ends where it is now.
    pub line: Vec<(f32, f32)>,
    /// Its clicks on that way, oldest first.
    pub clicks: Vec<TrailClick>,
}

/// A click on a [`Trail`].
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TrailClick {
    /// Where it was.
    pub at: (f32, f32),
    /// Which it was. Each needs a shape of its own, as well as a colour.
    #[cfg_attr(feature = "typescript", ts(type = "\"left\" | \"right\" | \"double\""))]
    pub kind: Click,
    /// From 1 as it is made, down to 0.
    pub strength: f32,
}

impl Trail {
    /// The trail at `clock_ms` of a game with this `path`, in which `events` have happened so far.
    pub(crate) fn of(path: &[Pointer], events: &[Event], clock_ms: u64) -> Self {
        let (since, reached) =
            (clock_ms.saturating_sub(LENGTH_MS), |ms| path.partition_point(|it| it.at_ms <= ms));
        let place = |at: Pointer| {
            let cells = |it| (f32::from(it) + 0.5) / f32::from(Pointer::CELL);
            (cells(at.x), cells(at.y))
        };
        let at = |ms| {
            let (past, coming) = path.split_at(reached(ms));
            past.last().map(|last| coming.first().map_or(*last, |&next| last.towards(next, ms)))
        };
        let (from, to) = (reached(since), reached(clock_ms));
        let between = path.get(from.max(to.saturating_sub(MOST_POINTS))..to).unwrap_or_default();
        let line = at(since).into_iter().chain(between.iter().copied()).chain(at(clock_ms));
        let click = |event: &Event| {
            let Action::Move(played) = event.action else { return None };
            let cell = Pointer::on(played.cell(), event.at_ms);
            let is_on_cell = |it: &&Pointer| {
                [it.x, it.y].map(|it| it / Pointer::CELL)
                    == [cell.x, cell.y].map(|it| it / Pointer::CELL)
            };
            let there = Some(path[..reached(event.at_ms)].last()?).filter(is_on_cell);
            let strength = 1.0 - clock_ms.saturating_sub(event.at_ms) as f32 / LENGTH_MS as f32;
            Some(TrailClick { at: place(*there.unwrap_or(&cell)), kind: played.click(), strength })
        };
        let recent = events.iter().rev().take(MOST_POINTS).take_while(|it| it.at_ms >= since);
        let mut clicks = Vec::from_iter(recent.filter_map(click));
        clicks.reverse();
        Self { line: line.map(place).collect(), clicks }
    }
}
