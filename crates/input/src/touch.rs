//! Fingers on the board: tap, double tap, hold, pan and pinch.
//!
//! Every choice here looks at covers alone, so no wait can betray what a cell hides.

use surefoot_rules::{Cell, Cover, Game, Move};

use crate::point::Point;
use crate::preview::Preview;

/// How far a second tap may slip, in logical pixels, and the least cell that allows all of that.
const DOUBLE_TAP_REACH: f32 = 20.0;
const FULL_REACH_CELL: f32 = 36.0;
/// How far a finger moves before it pans.
const PAN_SLOP: f32 = 10.0;

/// Something that a finger did. `finger` is any number that tells it from the others.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs, reason = "the variants document their fields")]
pub enum TouchEvent {
    /// It landed on `cell`, or off the board, whose cells are drawn `cell_size` wide.
    Down { finger: i32, at: Point, cell: Option<Cell>, cell_size: f32 },
    /// It moved.
    Move { finger: i32, at: Point },
    /// It lifted.
    Up { finger: i32 },
    /// The system took the touches away.
    Cancel,
}

/// What the fingers meant.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    /// A move, by tap, double tap or hold.
    Play(Move),
    /// A press has become a hold, which earns a haptic tick. Its flag shows now, and is played when
    /// the finger lifts, so that a hold that turns into a drag leaves none.
    Hold(Cell),
    /// A pan or a pinch: shift the board `by`, then scale it by `zoom` about `around`.
    #[allow(missing_docs, reason = "the variant documents its fields")]
    View { by: Point, zoom: f32, around: Point },
}

/// The player's choices about touch. By default a double tap flags, and so does a hold of 250 ms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TouchSettings {
    /// A double tap flags, so a tap must wait for one.
    pub double_tap: bool,
    /// How long a tap waits for a second one, from one finger lifting to the next landing.
    pub double_tap_ms: u64,
    /// How long a hold takes to flag.
    pub hold_ms: u64,
    /// A tap on a hidden cell flags it.
    pub flag_mode: bool,
}

impl Default for TouchSettings {
    fn default() -> Self {
        Self { double_tap: true, double_tap_ms: 250, hold_ms: 250, flag_mode: false }
    }
}

#[derive(Debug, Clone, Copy)]
struct Tap {
    cell: Cell,
    at: Point,
    /// When a press becomes a hold, or a finished tap stops waiting for its double.
    due: u64,
}

/// A finger that is down, and may yet tap, hold or drag.
#[derive(Debug, Clone, Copy)]
struct Press {
    tap: Tap,
    /// Whether it may be the second half of a double tap.
    second: bool,
    held: bool,
}

/// The fingers that are down, and the tap that is waiting.
///
/// ```
/// use surefoot_input::{Gesture, Point, Touch, TouchEvent, TouchSettings};
/// use surefoot_rules::{Cell, Game, Move, Rules};
///
/// let game = Game::new(".*.".parse()?, Rules::default())?;
/// let (mut touch, settings, cell) = (Touch::default(), TouchSettings::default(), Cell::new(0, 0));
/// let at = Point::new(18.0, 18.0);
/// let down = TouchEvent::Down { finger: 0, at, cell: Some(cell), cell_size: 36.0 };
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
    press: Option<Press>,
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
    ) -> impl Iterator<Item = Gesture> + use<> {
        let (played, view) = match event {
            TouchEvent::Down { finger, at, cell, cell_size } => {
                let due = now.saturating_add(settings.hold_ms);
                let reach = DOUBLE_TAP_REACH * (cell_size / FULL_REACH_CELL).min(1.0);
                (self.down(finger, at, cell, reach, due), None)
            }
            TouchEvent::Move { finger, at } => {
                let view = self.drag(finger, at);
                (view.and_then(|_| self.end_press()), view)
            }
            TouchEvent::Up { finger } => (self.up(finger, now, game, settings), None),
            TouchEvent::Cancel => {
                self.fingers.clear();
                // Some systems take a long press for their own, after its flag has shown.
                let held = self.press.filter(|press| press.held);
                let first = self.end_press();
                (held.map(|press| Move::Flag(press.tap.cell)).or(first), None)
            }
        };
        played.map(Gesture::Play).into_iter().chain(view)
    }

    fn down(
        &mut self,
        finger: i32,
        at: Point,
        cell: Option<Cell>,
        reach: f32,
        due: u64,
    ) -> Option<Move> {
        self.fingers.retain(|&(other, _)| other != finger);
        if self.fingers.len() < 2 {
            self.fingers.push((finger, at));
        }
        self.moving = self.fingers.len() > 1;
        if self.moving {
            return self.end_press();
        }
        let first = self.waiting.map(|(first, _)| first);
        let first = first.filter(|it| cell == Some(it.cell) || it.at.distance(at) <= reach);
        let (second, tap) = (first.is_some(), first.map(|it| it.cell).or(cell));
        self.press = tap.map(|cell| Press { tap: Tap { cell, at, due }, second, held: false });
        self.waiting.take_if(|_| cell.is_some() && !second)?.1
    }

    /// Gives up the press. If it was a second touch, the first was a single tap after all.
    fn end_press(&mut self) -> Option<Move> {
        self.press.take().filter(|press| press.second)?;
        self.waiting.take()?.1
    }

    fn drag(&mut self, finger: i32, to: Point) -> Option<Gesture> {
        let index = self.fingers.iter().position(|&(other, _)| other == finger)?;
        let from = self.fingers[index].1;
        if !self.moving && from.distance(to) < PAN_SLOP {
            return None;
        }
        self.moving = true;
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
        let Press { tap, second, held } = self.press.take_if(|_| self.fingers.is_empty())?;
        let flag = Move::Flag(tap.cell);
        if second {
            // In flag mode the first tap has flagged already, and the second must not undo it.
            return self.waiting.take()?.1.map(|_| flag);
        } else if held {
            return Some(flag);
        } else if game.cover(tap.cell) == Cover::Open {
            return game.rules().chording.then_some(Move::Chord(tap.cell));
        }
        let (at_once, later) = match (settings.flag_mode, settings.double_tap) {
            (true, _) => (Some(flag), None),
            (false, true) => (None, Some(Move::Open(tap.cell))),
            (false, false) => (Some(Move::Open(tap.cell)), None),
        };
        let tap = Tap { due: now.saturating_add(settings.double_tap_ms), ..tap };
        self.waiting = settings.double_tap.then_some((tap, later));
        at_once
    }

    /// Lets time pass: a waiting tap opens, or a press becomes a hold.
    pub fn tick(&mut self, now: u64, game: &Game) -> Option<Gesture> {
        self.deadline(game).filter(|&due| due <= now)?;
        match &mut self.press {
            Some(press) => {
                press.held = true;
                Some(Gesture::Hold(press.tap.cell))
            }
            None => self.waiting.take()?.1.map(Gesture::Play),
        }
    }

    /// When [`Touch::tick`] next has something to do.
    pub fn deadline(&self, game: &Game) -> Option<u64> {
        let Some(Press { tap, second, held }) = self.press else {
            return self.waiting.map(|(tap, _)| tap.due);
        };
        let flagged = second && self.waiting.is_some_and(|(_, single)| single.is_none());
        (!held && !flagged && game.cover(tap.cell) != Cover::Open).then_some(tap.due)
    }

    /// Forgets every finger, since the player has gone on to something else, and gives the move
    /// that was as good as made: a finished tap, or a hold whose flag shows.
    pub fn finish(&mut self) -> Option<Move> {
        match std::mem::take(self) {
            Self { press: Some(Press { held: true, tap, .. }), .. } => Some(Move::Flag(tap.cell)),
            Self { press: Some(_), .. } => None,
            Self { waiting, .. } => waiting?.1,
        }
    }

    /// What the press or the waiting tap would do.
    pub fn preview(&self, game: &Game) -> Option<Preview> {
        let waiting = || self.waiting?.1.map(Move::cell);
        let cell = self.press.map(|press| press.tap.cell).or_else(waiting)?;
        match game.cover(cell) {
            Cover::Open => game.rules().chording.then_some(Preview::Chord(cell)),
            _ if self.press.is_some_and(|press| press.held) => Some(Preview::Flag(cell)),
            _ => Some(Preview::Cell(cell)),
        }
    }
}
