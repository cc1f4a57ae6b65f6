//! Fingers on the board: tap, double tap, hold, pan and pinch.
//!
//! Every choice here looks at covers alone, so no wait can betray what a cell hides.

use surefoot_rules::{Cell, Cover, Game, Move};

use crate::Preview;

/// How long a tap waits for a second one.
const DOUBLE_TAP_MS: u64 = 250;
/// How far a second tap may slip, in logical pixels.
const DOUBLE_TAP_REACH: f32 = 20.0;
/// How far a finger moves before it pans.
const PAN_SLOP: f32 = 10.0;

/// A place on the screen or a movement across it, in logical pixels.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Point {
    /// Rightwards.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Point {
    /// The point at `x` and `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    fn minus(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }

    fn distance(self, other: Self) -> f32 {
        let Self { x, y } = self.minus(other);
        (x * x + y * y).sqrt()
    }

    fn midway(self, other: Self) -> Self {
        Self::new(self.x.midpoint(other.x), self.y.midpoint(other.y))
    }
}

/// Something that a finger did. `finger` is any number that tells it from the others.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs, reason = "the variants document their fields")]
#[non_exhaustive]
pub enum TouchEvent {
    /// It landed on `cell`, or off the board.
    Down { finger: i32, at: Point, cell: Option<Cell> },
    /// It moved.
    Move { finger: i32, at: Point },
    /// It lifted.
    Up { finger: i32 },
    /// The system took the touches away.
    Cancel,
}

/// What the fingers meant.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Gesture {
    /// A move, by tap or double tap.
    Play(Move),
    /// A flag by holding, which earns a haptic tick.
    Hold(Cell),
    /// A pan or a pinch: shift the board `by`, then scale it by `zoom` about `around`.
    #[allow(missing_docs, reason = "the variant documents its fields")]
    View { by: Point, zoom: f32, around: Point },
}

/// The player's choices about touch. By default a double tap flags, and so does a hold of 250 ms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct TouchSettings {
    /// A double tap flags, so a tap must wait for one.
    pub double_tap: bool,
    /// How long a hold takes to flag.
    pub hold_ms: u64,
    /// A tap on a hidden cell flags it.
    pub flag_mode: bool,
}

impl Default for TouchSettings {
    fn default() -> Self {
        Self { double_tap: true, hold_ms: 250, flag_mode: false }
    }
}

impl TouchSettings {
    /// These settings, with double tap on or off.
    #[must_use]
    pub const fn with_double_tap(self, double_tap: bool) -> Self {
        Self { double_tap, ..self }
    }

    /// These settings, with a hold that takes `hold_ms`.
    #[must_use]
    pub const fn with_hold_ms(self, hold_ms: u64) -> Self {
        Self { hold_ms, ..self }
    }

    /// These settings, with flag mode on or off.
    #[must_use]
    pub const fn with_flag_mode(self, flag_mode: bool) -> Self {
        Self { flag_mode, ..self }
    }
}

#[derive(Debug, Clone, Copy)]
struct Tap {
    cell: Cell,
    at: Point,
    /// When a press becomes a hold, or a finished tap stops waiting for its double.
    due: u64,
}

/// The fingers that are down, and the tap that is waiting.
///
/// ```
/// use surefoot_input::{Gesture, Point, Touch, TouchEvent, TouchSettings};
/// use surefoot_rules::{Cell, Game, Move, Rules};
///
/// let game = Game::new(".*.".parse()?, Rules::default())?;
/// let (mut touch, settings, cell) = (Touch::default(), TouchSettings::default(), Cell::new(0, 0));
/// let down = TouchEvent::Down { finger: 0, at: Point::new(18.0, 18.0), cell: Some(cell) };
/// touch.handle(down, 1000, &game, settings);
/// touch.handle(TouchEvent::Up { finger: 0 }, 1040, &game, settings);
///
/// // The tap waits, in case it is the first half of a double tap.
/// assert_eq!(touch.deadline(&game), Some(1290));
/// assert_eq!(touch.tick(1290, &game), Some(Gesture::Play(Move::Open(cell))));
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Touch {
    /// At most two, with where each last had an effect.
    fingers: Vec<(i32, Point)>,
    moving: bool,
    /// A finger that is down and may yet tap or hold.
    press: Option<Tap>,
    /// A finished tap, and the move that it makes unless a second one comes.
    waiting: Option<(Tap, Option<Move>)>,
}

impl Touch {
    /// Takes an event. Call [`Touch::tick`] first, so that a late timer changes nothing.
    pub fn handle(
        &mut self,
        event: TouchEvent,
        now: u64,
        game: &Game,
        settings: TouchSettings,
    ) -> Option<Gesture> {
        match event {
            TouchEvent::Down { finger, at, cell } => {
                let press =
                    cell.map(|cell| Tap { cell, at, due: now.saturating_add(settings.hold_ms) });
                self.down(finger, at, press).map(Gesture::Play)
            }
            TouchEvent::Move { finger, at } => self.drag(finger, at),
            TouchEvent::Up { finger } => self.up(finger, now, game, settings).map(Gesture::Play),
            TouchEvent::Cancel => {
                *self = Self { waiting: self.waiting, ..Self::default() };
                None
            }
        }
    }

    fn down(&mut self, finger: i32, at: Point, press: Option<Tap>) -> Option<Move> {
        self.fingers.retain(|&(other, _)| other != finger);
        if self.fingers.len() < 2 {
            self.fingers.push((finger, at));
        }
        self.moving = self.fingers.len() > 1;
        self.press = press.filter(|_| !self.moving);

        let (first, single) = self.waiting?;
        let same_cell = press.is_some_and(|press| press.cell == first.cell);
        if same_cell || first.at.distance(at) <= DOUBLE_TAP_REACH {
            (self.waiting, self.press) = (None, None);
            // In flag mode the first tap has flagged already, and the second must not undo it.
            return single.map(|_| Move::Flag(first.cell));
        }
        self.waiting = self.waiting.filter(|_| press.is_none());
        single.filter(|_| press.is_some())
    }

    fn drag(&mut self, finger: i32, to: Point) -> Option<Gesture> {
        let index = self.fingers.iter().position(|&(other, _)| other == finger)?;
        let from = self.fingers[index].1;
        if !self.moving && from.distance(to) < PAN_SLOP {
            return None;
        }
        (self.moving, self.press) = (true, None);
        self.fingers[index].1 = to;
        Some(match self.fingers.get(1 - index) {
            Some(&(_, other)) => Gesture::View {
                by: other.midway(to).minus(other.midway(from)),
                zoom: other.distance(to).max(PAN_SLOP) / other.distance(from).max(PAN_SLOP),
                around: other.midway(to),
            },
            None => Gesture::View { by: to.minus(from), zoom: 1.0, around: to },
        })
    }

    fn up(&mut self, finger: i32, now: u64, game: &Game, settings: TouchSettings) -> Option<Move> {
        self.fingers.retain(|&(other, _)| other != finger);
        let press = self.press.take_if(|_| self.fingers.is_empty())?;
        let tap = Tap { due: now.saturating_add(DOUBLE_TAP_MS), ..press };
        if game.cover(tap.cell) == Cover::Open {
            return game.rules().chording.then_some(Move::Chord(tap.cell));
        }
        let (at_once, later) = match (settings.flag_mode, settings.double_tap) {
            (true, _) => (Some(Move::Flag(tap.cell)), None),
            (false, true) => (None, Some(Move::Open(tap.cell))),
            (false, false) => (Some(Move::Open(tap.cell)), None),
        };
        self.waiting = settings.double_tap.then_some((tap, later));
        at_once
    }

    /// Lets time pass: a waiting tap opens, or a press becomes a hold.
    pub fn tick(&mut self, now: u64, game: &Game) -> Option<Gesture> {
        if let Some((_, single)) = self.waiting.take_if(|(tap, _)| tap.due <= now) {
            return single.map(Gesture::Play);
        }
        self.hold(game).filter(|press| press.due <= now)?;
        self.press.take().map(|press| Gesture::Hold(press.cell))
    }

    /// The press, if holding it would flag.
    fn hold(&self, game: &Game) -> Option<Tap> {
        self.press.filter(|press| game.cover(press.cell) != Cover::Open)
    }

    /// When [`Touch::tick`] next has something to do.
    pub fn deadline(&self, game: &Game) -> Option<u64> {
        self.waiting.map(|(tap, _)| tap).or(self.hold(game)).map(|tap| tap.due)
    }

    /// What the press or the waiting tap would do.
    pub fn preview(&self, game: &Game) -> Option<Preview> {
        let waiting = || self.waiting?.1.map(Move::cell);
        let cell = self.press.map(|press| press.cell).or_else(waiting)?;
        match game.cover(cell) {
            Cover::Open => game.rules().chording.then_some(Preview::Chord(cell)),
            _ => Some(Preview::Cell(cell)),
        }
    }
}
