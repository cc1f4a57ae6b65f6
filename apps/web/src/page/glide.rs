//! The board's momentum after a flick.

use surefoot_input::Point;

/// How long the speed takes to fall to a third, in milliseconds.
const DECAY_MS: f32 = 260.0;
/// A finger that rested this long before it lifted threw nothing.
const REST_MS: u64 = 60;
/// How far back the finger's speed is measured.
const WINDOW_MS: u64 = 100;
/// Below this many pixels a millisecond, the board stands still.
const SLOWEST: f32 = 0.08;

/// Follows a drag, and carries it on once the finger lifts.
#[derive(Debug, Default)]
pub(super) struct Glide {
    /// The latest steps of the drag, and when each ended.
    steps: Vec<(Point, u64)>,
    /// The speed in pixels a millisecond, and when it was that.
    speed: Option<(Point, u64)>,
}

impl Glide {
    pub(super) fn drag(&mut self, by: Point, now: u64) {
        self.steps.retain(|&(_, at)| at + WINDOW_MS >= now);
        self.steps.push((by, now));
    }

    pub(super) fn release(&mut self, now: u64) {
        let steps = std::mem::take(&mut self.steps);
        let [(_, first), later @ ..] = steps.as_slice() else { return };
        let Some(&(_, last)) = later.last().filter(|(_, at)| at + REST_MS >= now) else { return };
        let ms = (last - first).max(1) as f32;
        let add = |sum: Point, (by, _): &(Point, u64)| Point::new(sum.x + by.x, sum.y + by.y);
        self.keep(scaled(later.iter().fold(Point::default(), add), 1.0 / ms), now);
    }

    /// How far the board has slid since the last call, if it is sliding.
    pub(super) fn slide(&mut self, now: u64) -> Option<Point> {
        let (speed, since) = self.speed?;
        let left = (-((now - since) as f32) / DECAY_MS).exp();
        self.keep(scaled(speed, left), now);
        Some(scaled(speed, DECAY_MS * (1.0 - left)))
    }

    pub(super) fn is_sliding(&self) -> bool {
        self.speed.is_some()
    }

    fn keep(&mut self, speed: Point, now: u64) {
        self.speed = (speed.x.abs().max(speed.y.abs()) > SLOWEST).then_some((speed, now));
    }
}

fn scaled(point: Point, factor: f32) -> Point {
    Point::new(point.x * factor, point.y * factor)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A drag of one pixel a millisecond, whose finger lifts at `lift`.
    fn flick(lift: u64) -> Glide {
        let mut glide = Glide::default();
        (1..=10).for_each(|step| glide.drag(Point::new(10.0, 0.0), step * 10));
        glide.release(lift);
        glide
    }

    #[test]
    fn a_flick_slides_as_far_at_any_frame_rate() {
        for frame_ms in [4, 16, 50] {
            let mut glide = flick(100);
            let slid: f32 =
                (1..).map_while(|n| glide.slide(100 + n * frame_ms)).map(|by| by.x).sum();
            assert!((235.0..245.0).contains(&slid), "{slid} px at {frame_ms} ms a frame");
        }
    }

    #[test]
    fn a_finger_that_rests_first_throws_nothing() {
        assert!(!flick(200).is_sliding());
    }
}
