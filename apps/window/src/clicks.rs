//! Keeps the second click of a double click off whatever the first has put under the pointer.

use egui::{Event, Id, Pos2, TouchPhase};
use surefoot_input::{Point, SecondPress};

/// What a press lands on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Target {
    /// The board, the face or the space around them.
    Board,
    /// A menu or a page, or anything beside an open one.
    Overlay,
    Control(Id),
}

#[derive(Debug, Clone, Copy)]
struct Press {
    target: Target,
    at: Point,
    ms: u64,
}

#[derive(Debug, Default)]
pub(crate) struct Clicks {
    /// The click before the latest press.
    before: SecondPress<Target>,
    /// The latest press, unless it was ignored.
    press: Option<Press>,
    /// Where and when that press ended, unless it is still down.
    release: Option<(Point, u64)>,
    /// Whether it ended in the last frame.
    just_released: bool,
    now_ms: u64,
    double_tap_ms: u64,
}

impl Clicks {
    /// Begins a frame at `time` in seconds. A click counts from the frame that shows what it did,
    /// so a slow frame cannot part the halves of a double click.
    pub(crate) fn begin_frame(&mut self, time: f64, double_tap_ms: u64) {
        (self.now_ms, self.double_tap_ms) = ((time * 1000.0) as u64, double_tap_ms);
        if std::mem::take(&mut self.just_released) {
            self.release = self.release.map(|(at, _)| (at, self.now_ms));
        }
    }

    /// Follows an event that happened `over` the board or an overlay.
    pub(crate) fn take(&mut self, event: &Event, over: Target) {
        let (point, ms) = (|at: Pos2| Point::new(at.x, at.y), self.now_ms);
        match *event {
            Event::PointerButton { pos, pressed: true, .. }
            | Event::Touch { pos, phase: TouchPhase::Start, .. } => {
                if let (Some(press), Some((at, ms))) = (self.press, self.release.take()) {
                    self.before.released(press.target, at, ms);
                }
                self.press = Some(Press { target: over, at: point(pos), ms });
            }
            Event::PointerButton { pos, .. } => {
                (self.release, self.just_released) = (Some((point(pos), ms)), true)
            }
            _ => {}
        }
    }

    /// Notes that the latest press landed on `target`, and says whether it was meant for it.
    pub(crate) fn is_meant_for(&mut self, target: Target) -> bool {
        let stray = |it: &Press| self.before.is_stray(&target, it.at, it.ms, self.double_tap_ms);
        self.press = self.press.filter(|it| !stray(it)).map(|it| Press { target, ..it });
        self.press.is_some()
    }
}
