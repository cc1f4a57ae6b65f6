//! From keys, the mouse and fingers to intents.

pub(crate) mod keys;

use surefoot_input::{
    Button, Conventions, Gesture, Mouse, MouseEvent, Point, Preview, Touch, TouchEvent,
    TouchSettings,
};
use surefoot_rules::{Action, Cell, Cover, Game, Move};

use crate::command::Command;
use crate::context::Context;
use crate::intent::Intent;
use crate::request::Request;

/// How soon a second press belongs to the first, at the least.
const DOUBLE_PRESS_MS: u64 = 400;

/// What a press on the board does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Playing,
    /// It resumes, and is no move, as the board could not be seen.
    Paused,
    /// Nothing, though a finger may still pan and pinch.
    Watching,
    /// It edits a cell at once, and a drag of the mouse each cell that it crosses.
    Editing,
}

/// The buttons and fingers that are down.
#[derive(Debug, Default)]
pub(crate) struct Controls {
    mouse: Mouse,
    touch: Touch,
    /// When the press that resumed the game began or, once it has, ended.
    woken_at: Option<u64>,
    /// Whether that press is still down.
    waking: bool,
    /// The cell that a drag has last edited.
    painted: Option<Cell>,
    /// When the middle button last came up.
    middle_at: Option<u64>,
    /// The cell under the mouse.
    pub(crate) hover: Option<Cell>,
    /// Whether the keyboard was used last, so that its cursor shows.
    pub(crate) by_keys: bool,
}

impl Controls {
    /// Forgets every press, and gives the move of a tap that was waiting for its double.
    pub(crate) fn finish(&mut self) -> Option<Intent> {
        (self.mouse, self.painted) = (Mouse::default(), None);
        self.touch.finish().map(Intent::Move)
    }

    /// What a press that begins on the board does, if it is not to be a move. The rest of the
    /// double click that resumed a game is none either, wherever the board has scrolled to.
    fn instead_of_a_move(&mut self, mode: Mode, cx: &Context) -> Option<Option<Intent>> {
        if mode == Mode::Paused {
            (self.woken_at, self.waking) = (Some(cx.now), true);
            return Some(Some(Intent::Command(Command::Resume)));
        }
        let gap = DOUBLE_PRESS_MS.max(cx.settings.double_tap_ms.into());
        (mode == Mode::Watching || self.woken_at.is_some_and(|at| cx.now < at + gap))
            .then_some(None)
    }

    fn released(&mut self, cx: &Context) {
        if std::mem::take(&mut self.waking) {
            self.woken_at = Some(cx.now);
        }
    }

    pub(crate) fn point_at(&mut self, at: Option<Point>, game: &Game) {
        self.hover =
            at.and_then(|at| game.grid().cell_at(at.y.floor() as i64, at.x.floor() as i64));
    }

    /// Whether a press of the middle button now starts a new game. One in a run of chords, which
    /// has just ended the game, must not sweep its verdict away.
    pub(crate) fn middle_restarts(&self, game: &Game, cx: &Context) -> bool {
        let in_a_run = self.middle_at.is_some_and(|at| cx.now < at + DOUBLE_PRESS_MS);
        cx.settings.middle_restarts && cx.profile.is_graphical
            || game.status().is_over() && !in_a_run
    }

    pub(crate) fn mouse(
        &mut self,
        event: MouseEvent,
        at: Option<Cell>,
        (game, mode): (&Game, Mode),
        cx: &Context,
    ) -> Option<Intent> {
        let at = at.filter(|&cell| game.grid().contains(cell));
        if mode == Mode::Editing {
            return self.paint(event, at);
        }
        match (event, at) {
            (MouseEvent::Press(_), Some(_)) => {
                self.by_keys = false;
                if let Some(instead) = self.instead_of_a_move(mode, cx) {
                    return instead;
                }
            }
            (MouseEvent::Release(_), _) => self.released(cx),
            _ => {}
        }
        if event == MouseEvent::Release(Button::Middle) && self.mouse.is_held(Button::Middle) {
            self.middle_at = Some(cx.now);
        }
        let flags = cx.settings.flag_mode && event == MouseEvent::Release(Button::Left);
        let action = self.mouse.handle(event, at, game, Conventions::live(cx.settings.left_chords));
        match action.filter(|_| mode == Mode::Playing)? {
            Action::Move(Move::Open(cell)) if flags && game.cover(cell) != Cover::Open => {
                Some(Intent::Move(Move::Flag(cell)))
            }
            Action::Move(played) => Some(Intent::Move(played)),
            Action::Miss(click) => Some(Intent::Miss(click)),
            _ => None,
        }
    }

    fn paint(&mut self, event: MouseEvent, at: Option<Cell>) -> Option<Intent> {
        match event {
            MouseEvent::Press(Button::Right) => at.map(Move::Flag).map(Intent::Move),
            MouseEvent::Press(_) => {
                self.painted = at;
                at.map(Move::Open).map(Intent::Move)
            }
            MouseEvent::Move => {
                let (from, to) = self.painted.zip(at).filter(|(from, to)| from != to)?;
                self.painted = at;
                Some(Intent::Drag(from, to))
            }
            _ => {
                self.painted = None;
                None
            }
        }
    }

    pub(crate) fn touch(
        &mut self,
        mut event: TouchEvent,
        (game, mode): (&Game, Mode),
        cx: &mut Context,
    ) -> Option<Intent> {
        let mut intent = None;
        match &mut event {
            TouchEvent::Down { cell, .. } => {
                self.by_keys = false;
                *cell = cell.filter(|&cell| game.grid().contains(cell));
                if let Some(instead) = cell.and_then(|_| self.instead_of_a_move(mode, cx)) {
                    (*cell, intent) = (None, instead);
                }
            }
            TouchEvent::Up { .. } => self.released(cx),
            TouchEvent::Move { .. } | TouchEvent::Cancel => {}
        }
        let settings = TouchSettings {
            double_tap: cx.settings.double_tap && mode != Mode::Editing,
            double_tap_ms: cx.settings.double_tap_ms.into(),
            hold_ms: cx.settings.hold_ms.into(),
            flag_mode: cx.settings.flag_mode && mode != Mode::Editing,
        };
        let gestures = self.touch.handle(event, cx.now, game, settings);
        gestures.fold(intent, |intent, gesture| meaning(gesture, cx).or(intent))
    }

    /// Lets time pass.
    pub(crate) fn tick(&mut self, game: &Game, cx: &mut Context) -> Option<Intent> {
        meaning(self.touch.tick(cx.now, game)?, cx)
    }

    pub(crate) fn wake_at(&self, game: &Game) -> Option<u64> {
        self.touch.deadline(game)
    }

    /// The cells that show as pressed.
    pub(crate) fn preview(&self, game: &Game, cx: &Context) -> Option<Preview> {
        let conventions = Conventions::live(cx.settings.left_chords);
        self.mouse.preview(game, conventions).or_else(|| self.touch.preview(game))
    }
}

/// What a screen reader's activation of `cell` means: the same as a tap.
pub(crate) fn activation(cell: Cell, (game, mode): (&Game, Mode), cx: &Context) -> Intent {
    Intent::Move(match game.cover(cell) {
        Cover::Open => Move::Chord(cell),
        _ if cx.settings.flag_mode && mode != Mode::Editing => Move::Flag(cell),
        _ => Move::Open(cell),
    })
}

fn meaning(gesture: Gesture, cx: &mut Context) -> Option<Intent> {
    cx.send(match gesture {
        Gesture::Play(played) => return Some(Intent::Move(played)),
        Gesture::Hold(_) => Request::Haptic,
        Gesture::View { by, zoom, around } => Request::View { by, zoom, around },
    });
    None
}
