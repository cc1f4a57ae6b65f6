//! Counts work, reports it and stops it.

use std::ops::ControlFlow;

use surefoot_rules::Grid;

/// The work between two reports of progress.
const REPORT_EVERY: u64 = 1_000_000;

/// The work allowed for one request. Looking for fewer mines may take as much again.
pub(crate) fn budget(grid: Grid) -> u64 {
    250_000_000 + 3000 * grid.len() as u64
}

/// Why work ended early.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stop {
    Exhausted,
    Cancelled,
}

/// A budget of work. A unit is about a nanosecond of a desktop core.
pub(crate) struct Effort<'a> {
    spent: u64,
    limit: u64,
    /// What counts as all the work when progress is reported.
    whole: u64,
    next_report: u64,
    progress: &'a mut dyn FnMut(f32) -> ControlFlow<()>,
}

impl<'a> Effort<'a> {
    pub(crate) fn new(whole: u64, progress: &'a mut dyn FnMut(f32) -> ControlFlow<()>) -> Self {
        Self { spent: 0, limit: whole, whole, next_report: 0, progress }
    }

    /// Allows `work` more from now on, and no more than that.
    pub(crate) fn allow(&mut self, work: u64) {
        self.limit = self.spent + work;
    }

    #[inline]
    pub(crate) fn spend(&mut self, work: u64) -> Result<(), Stop> {
        self.spent += work;
        if self.spent >= self.next_report {
            self.next_report = self.spent + REPORT_EVERY;
            if (self.progress)((self.spent as f32 / self.whole as f32).min(1.0)).is_break() {
                return Err(Stop::Cancelled);
            }
        }
        if self.spent > self.limit { Err(Stop::Exhausted) } else { Ok(()) }
    }
}
