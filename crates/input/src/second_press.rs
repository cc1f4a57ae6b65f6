//! Keeps the second half of a double tap or click off whatever the first has put under it.

use crate::point::Point;

/// How far a finger or a mouse strays between the halves, in logical pixels.
const REACH: f32 = 24.0;
/// The least gap that is guarded, whatever the player's double tap takes.
const LEAST_GAP_MS: u64 = 350;

/// The last thing that was pressed. `T` tells one thing from another: a button, or the board.
///
/// ```
/// use surefoot_input::{Point, SecondPress};
///
/// let (mut guard, at) = (SecondPress::default(), Point::new(50.0, 400.0));
/// guard.released("Resume", at, 1000);
/// assert!(guard.is_stray(&"Odds", at, 1200, 250));
/// assert!(!guard.is_stray(&"Resume", at, 1200, 250), "one thing may be pressed twice");
/// assert!(!guard.is_stray(&"Odds", Point::new(150.0, 400.0), 1200, 250), "that was aimed");
/// assert!(!guard.is_stray(&"Odds", at, 1400, 250), "that has been seen");
/// assert!(guard.is_stray(&"Odds", at, 1400, 500), "unless double taps are slow");
/// ```
#[derive(Debug, Clone)]
pub struct SecondPress<T>(Option<(T, Point, u64)>);

impl<T> Default for SecondPress<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> SecondPress<T> {
    /// A press that began on `target` has ended.
    pub fn released(&mut self, target: T, at: Point, now: u64) {
        self.0 = Some((target, at, now));
    }

    /// Whether a press that lands on `target` was meant for what stood there before.
    pub fn is_stray(&self, target: &T, at: Point, now: u64, double_tap_ms: u64) -> bool {
        self.0.as_ref().is_some_and(|(first, place, lifted)| {
            let soon = now.saturating_sub(*lifted) < double_tap_ms.max(LEAST_GAP_MS);
            soon && first != target && place.distance(at) <= REACH
        })
    }
}
