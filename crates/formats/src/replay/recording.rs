//! From a program's mouse events to a game, through the gestures that live play uses.

use std::num::NonZeroU8;

use surefoot_input::{Button, Conventions, Mouse, MouseEvent};
use surefoot_rules::{
    Action, Cell, Cover, Event, Game, Layout, Move, Outcome, Pointer, Replay, Rules, Status,
};
use surefoot_words::{Phrase, msg};

use crate::{Loaded, Source};

/// The width of a cell in pixels, unless a file says otherwise. It is also the unit of a [`Pointer`].
pub(super) const CELL: NonZeroU8 = NonZeroU8::new(16).unwrap();

/// Something that a replay says the mouse did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Signal {
    Move,
    Press(Button),
    Release(Button),
    /// A press if the button is up, and otherwise its release.
    Toggle(Button),
    /// A press of whichever of left and right is still up.
    PressRest,
    /// A flag that was placed before the start.
    Flag,
}

impl Signal {
    /// The events that RMV and EVF both number from 1 to 7.
    pub(super) fn numbered(code: u8) -> Option<Self> {
        Some(match code {
            1 => Self::Move,
            2 => Self::Press(Button::Left),
            3 => Self::Release(Button::Left),
            4 => Self::Press(Button::Right),
            5 => Self::Release(Button::Right),
            6 => Self::Press(Button::Middle),
            7 => Self::Release(Button::Middle),
            _ => return None,
        })
    }
}

/// A mouse position, in pixels from the board's top left corner.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl Pixel {
    pub(super) fn new(x: impl Into<i32>, y: impl Into<i32>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    pub(super) fn moved(self, x: impl Into<i32>, y: impl Into<i32>) -> Self {
        Self { x: self.x.saturating_add(x.into()), y: self.y.saturating_add(y.into()) }
    }
}

/// A game mode in which the player knew more than the board showed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Advantage {
    KnownBoard,
    Cheat,
}

/// A game being rebuilt. Events after its end are ignored.
pub(super) struct Recording {
    replay: Replay,
    game: Game,
    mouse: Mouse,
    conventions: Conventions,
    cell_size: NonZeroU8,
    /// The file's clock at the first opening.
    start_ms: Option<i64>,
    /// The game's clock, which never steps back although a file's may.
    clock_ms: u64,
    buttons: Vec<(MouseEvent, Pointer)>,
    notes: Vec<Phrase>,
}

impl Recording {
    pub(super) fn new(
        layout: Layout,
        question_marks: bool,
        cell_size: NonZeroU8,
    ) -> Result<Self, surefoot_rules::Error> {
        let rules = Rules::default().with_question_marks(question_marks);
        Ok(Self {
            game: Game::new(layout.clone(), rules)?,
            replay: Replay::new(layout, rules),
            mouse: Mouse::default(),
            conventions: Conventions::RECORDED,
            cell_size,
            start_ms: None,
            clock_ms: 0,
            buttons: Vec::new(),
            notes: Vec::new(),
        })
    }

    /// Lets a plain left click on a number chord.
    pub(super) fn chord_with_left(&mut self) {
        self.conventions.left_chords = true;
    }

    pub(super) fn note(&mut self, note: Phrase) {
        self.notes.push(note);
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.status().is_over()
    }

    /// Takes one event, at `ms` on the file's clock.
    #[inline]
    pub(super) fn feed(&mut self, ms: i64, signal: Signal, at: Pixel) {
        if self.is_over() {
            return;
        }
        self.wait_until(ms);
        let (x, y) = (self.sixteenths(at.x), self.sixteenths(at.y));
        self.follow(Pointer { at_ms: self.clock_ms, x, y });
        if signal != Signal::Move {
            self.click(ms, signal, self.game.grid().cell_at((y >> 4).into(), (x >> 4).into()));
        }
    }

    /// Lets the clock run to `ms` on the file's clock.
    #[inline]
    pub(super) fn wait_until(&mut self, ms: i64) {
        if let Some(start_ms) = self.start_ms.filter(|_| !self.is_over()) {
            self.clock_ms = self.clock_ms.max(ms.saturating_sub(start_ms).max(0) as u64);
        }
    }

    #[inline]
    fn sixteenths(&self, pixels: i32) -> i16 {
        let scaled = match self.cell_size {
            CELL => pixels,
            size => pixels.saturating_mul(CELL.get().into()).div_euclid(size.get().into()),
        };
        scaled.clamp(i16::MIN.into(), i16::MAX.into()) as i16
    }

    /// Keeps each new position from the first opening on.
    #[inline]
    fn follow(&mut self, pointer: Pointer) {
        match self.replay.track.last_mut() {
            Some(last) if self.start_ms.is_none() => *last = pointer,
            Some(last) if (last.x, last.y) == (pointer.x, pointer.y) => {}
            _ => self.replay.track.push(pointer),
        }
    }

    fn click(&mut self, ms: i64, signal: Signal, cell: Option<Cell>) {
        let event = match signal {
            Signal::Move => return,
            Signal::Flag => return cell.into_iter().for_each(|cell| self.flag(cell)),
            Signal::PressRest => {
                for button in [Button::Left, Button::Right] {
                    if !self.mouse.is_held(button) {
                        self.click(ms, Signal::Press(button), cell);
                    }
                }
                return;
            }
            Signal::Toggle(button) if self.mouse.is_held(button) => MouseEvent::Release(button),
            Signal::Toggle(button) | Signal::Press(button) => MouseEvent::Press(button),
            Signal::Release(button) => MouseEvent::Release(button),
        };
        let at = self.replay.track.last().map(|&at| Pointer { at_ms: self.clock_ms, ..at });
        self.buttons.extend(at.map(|at| (event, at)));
        if let Some(action) = self.mouse.handle(event, cell, &self.game, self.conventions)
            && let Outcome::Opened(_) = self.act(action)
        {
            self.start_ms.get_or_insert(ms);
        }
    }

    /// Places a flag, as one right click.
    pub(super) fn flag(&mut self, cell: Cell) {
        if self.game.cover(cell) == Cover::Hidden {
            self.act(Action::Move(Move::Flag(cell)));
        }
    }

    pub(super) fn toggle_question_marks(&mut self, ms: i64) {
        if !self.is_over() {
            self.wait_until(ms);
            self.act(Action::QuestionMarks(!self.game.rules().question_marks));
        }
    }

    fn act(&mut self, action: Action) -> Outcome {
        self.replay.events.push(Event { at_ms: self.clock_ms, action });
        action.apply(&mut self.game)
    }

    /// Makes the game take exactly the time that its file states.
    pub(super) fn set_time(&mut self, time_ms: u64) {
        // A game that never began, or ended with its first opening, took no time.
        if self.start_ms.is_none() || self.is_over() && self.clock_ms == 0 {
            return;
        }
        self.clock_ms = time_ms;
        let events = self.replay.events.iter_mut().rev().map(|event| &mut event.at_ms);
        events.take_while(|at_ms| **at_ms > time_ms).for_each(|at_ms| *at_ms = time_ms);
        self.replay.track.retain(|pointer| pointer.at_ms <= time_ms);
        if let Some(last) = self.replay.events.last_mut().filter(|_| self.game.status().is_over()) {
            last.at_ms = time_ms;
        }
    }

    pub(super) fn note_advantage(&mut self, advantage: Option<Advantage>) {
        self.notes.extend(advantage.map(|advantage| match advantage {
            Advantage::KnownBoard => msg!(read_known_board),
            Advantage::Cheat => msg!(read_cheat),
        }));
    }

    /// Takes the file's word that the game was won, and notes it if the moves disagree.
    pub(super) fn expect_win(&mut self) {
        if self.game.status() != Status::Won {
            self.notes.push(msg!(read_not_won));
        }
    }

    pub(super) fn finish(mut self, source: Source) -> Loaded {
        // An abandoned game may run on after its last click, and only the track can say how long.
        let idle =
            self.replay.track.last().filter(|last| last.at_ms < self.clock_ms && !self.is_over());
        self.replay
            .track
            .extend(idle.copied().map(|last| Pointer { at_ms: self.clock_ms, ..last }));
        Loaded {
            source: Some(source),
            buttons: self.buttons,
            notes: self.notes,
            ..Loaded::new(self.replay)
        }
    }
}
