//! Limits on work. They count steps, not time, so an answer is the same on every machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// How much work a question may take, and a switch that cancels it.
///
/// A unit of work is a few nanoseconds of a desktop core. Running out is no error: the answer is
/// then an estimate, and is marked as one.
///
/// ```
/// use std::sync::Arc;
/// use std::sync::atomic::{AtomicBool, Ordering};
///
/// use surefoot_rules::Position;
/// use surefoot_solver::{Budget, analyse};
///
/// let position = Position::parse("1.... / .....", 2)?;
/// let cancel = Arc::new(AtomicBool::new(false));
/// let budget = Budget::default().with_cancel(cancel.clone());
/// assert!(analyse(&position, &budget)?.is_exact());
///
/// cancel.store(true, Ordering::Relaxed);
/// assert!(!analyse(&position, &budget)?.is_exact());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Budget {
    work: u64,
    cancel: Option<Arc<AtomicBool>>,
}

impl Default for Budget {
    /// A second or so at the very worst, which suits someone who is waiting for the answer.
    fn default() -> Self {
        Self::new(200_000_000)
    }
}

impl Budget {
    /// A budget of `work` units.
    pub const fn new(work: u64) -> Self {
        Self { work, cancel: None }
    }

    /// Makes the budget run out as soon as `cancel` is set, from any thread.
    #[must_use]
    pub fn with_cancel(self, cancel: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    /// A budget of `work` units that is cancelled along with this one.
    #[must_use]
    pub fn with_work(self, work: u64) -> Self {
        Self { work, ..self }
    }

    /// The units of work allowed.
    pub const fn work(&self) -> u64 {
        self.work
    }

    /// Whether the work has been cancelled.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|cancel| cancel.load(Ordering::Relaxed))
    }

    /// Starts counting work against this budget.
    pub fn meter(&self) -> Meter {
        Meter { budget: self.clone(), spent: 0 }
    }
}

/// The budget ran out, or the work was cancelled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the budget of work ran out")]
pub struct Exhausted;

/// Counts work against a [`Budget`], across as many steps as share it.
///
/// ```
/// use surefoot_solver::{Budget, Exhausted};
///
/// let mut meter = Budget::new(10).meter();
/// assert_eq!(meter.spend(7), Ok(()));
/// assert_eq!(meter.spend(7), Err(Exhausted));
/// ```
#[derive(Debug, Clone)]
pub struct Meter {
    budget: Budget,
    spent: u64,
}

impl Meter {
    /// Counts `work` more units.
    ///
    /// # Errors
    /// If that passes the budget, or the work has been cancelled.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), Exhausted> {
        self.spent = self.spent.saturating_add(work);
        if self.spent > self.budget.work || self.budget.is_cancelled() {
            Err(Exhausted)
        } else {
            Ok(())
        }
    }

    /// The units counted so far.
    pub const fn spent(&self) -> u64 {
        self.spent
    }

    /// The units left.
    pub const fn left(&self) -> u64 {
        self.budget.work.saturating_sub(self.spent)
    }

    /// Runs `step` on at most `work` of the units left, and counts what it spent.
    pub(crate) fn within<T>(&mut self, work: u64, step: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.budget.work;
        self.budget.work = whole.min(self.spent.saturating_add(work));
        let result = step(self);
        self.budget.work = whole;
        result
    }
}
