//! The mouse and fingers, on the board and on the face.

use eframe::egui::{Event, Modifiers, PointerButton, Pos2, Rect, TouchPhase};
use surefoot_host::Driver;
use surefoot_play::{Command, Input, MouseButton, MouseEvent, TouchEvent};
use surefoot_rules::Cell;

use crate::board::View;

/// What the pointer can press.
pub(crate) struct Targets<'a> {
    pub(crate) view: &'a mut View,
    pub(crate) face: Rect,
    /// A menu or a page lies over them, and takes every press.
    pub(crate) covered: bool,
    /// The frame's time, in seconds.
    pub(crate) time: f64,
}

/// How soon and how near a second press belongs to the first, in seconds and in points.
const DOUBLE_CLICK: (f64, f32) = (0.4, 6.0);

/// A press of the left button that the game does not hear of.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Grip {
    /// It began on the face.
    Face { still_over: bool },
    /// It drags the board, and was last here.
    Pan(Pos2),
}

#[derive(Debug, Default)]
pub(crate) struct Pointer {
    grip: Option<Grip>,
    /// The buttons whose press the game has heard of.
    held: Vec<MouseButton>,
    /// The cell that the game last heard the mouse to be on.
    at: Option<Cell>,
    /// The fingers on the board. egui repeats the first as a mouse, which must not count twice.
    fingers: Vec<u64>,
    /// Where and when a menu or a page last took a press.
    taken: Option<(Pos2, f64)>,
}

impl Pointer {
    pub(crate) fn holds_face(&self) -> bool {
        self.grip == Some(Grip::Face { still_over: true })
    }

    /// Ends every press with no effect.
    pub(crate) fn cancel(&mut self, driver: &mut Driver) {
        self.grip = None;
        if !std::mem::take(&mut self.held).is_empty() {
            driver.input(Input::Mouse(MouseEvent::Cancel, None));
        }
        if !std::mem::take(&mut self.fingers).is_empty() {
            driver.input(Input::Touch(TouchEvent::Cancel));
        }
    }

    pub(crate) fn take(&mut self, event: &Event, targets: Targets, driver: &mut Driver) {
        if let Event::PointerButton { pos, pressed: true, .. } = *event {
            if targets.covered {
                self.taken = Some((pos, targets.time));
            } else if self.is_second_click(pos, targets.time) {
                return;
            }
        }
        match *event {
            _ if targets.covered => self.cancel(driver),
            Event::WindowFocused(false) | Event::Touch { phase: TouchPhase::Cancel, .. } => {
                self.cancel(driver);
            }
            Event::Touch { id, phase, pos, .. } => {
                self.touch(id.0, phase, pos, targets.view, driver)
            }
            _ if !self.fingers.is_empty() => {}
            // egui drops a release outside the window, so the buttons' state is lost.
            Event::PointerGone => self.cancel(driver),
            Event::PointerMoved(to) => self.moved(to, targets, driver),
            Event::PointerButton { pos, button, pressed: true, modifiers } => {
                self.press(pos, button, modifiers, &targets, driver);
            }
            Event::PointerButton { pos, button, .. } => self.release(pos, button, &targets, driver),
            _ => {}
        }
    }

    /// Whether a press is the rest of a double click whose first half closed a menu or a page.
    fn is_second_click(&self, at: Pos2, time: f64) -> bool {
        let (soon, near) = DOUBLE_CLICK;
        self.taken.is_some_and(|(first, then)| time - then < soon && first.distance(at) < near)
    }

    fn moved(&mut self, to: Pos2, targets: Targets, driver: &mut Driver) {
        match &mut self.grip {
            Some(Grip::Face { still_over }) => *still_over = targets.face.contains(to),
            Some(Grip::Pan(last)) => targets.view.pan(to - std::mem::replace(last, to)),
            None if !self.held.is_empty() && self.at != targets.view.cell_at(to) => {
                self.send(MouseEvent::Move, targets.view.cell_at(to), driver);
            }
            None => {}
        }
    }

    fn press(
        &mut self,
        at: Pos2,
        button: PointerButton,
        modifiers: Modifiers,
        targets: &Targets,
        driver: &mut Driver,
    ) {
        let (Some(button), cell) = (translate(button), targets.view.cell_at(at)) else { return };
        let fresh_left = button == MouseButton::Left && self.held.is_empty();
        if fresh_left && targets.face.contains(at) {
            self.grip = Some(Grip::Face { still_over: true });
        } else if fresh_left && modifiers.command && cell.is_some() {
            self.grip = Some(Grip::Pan(at));
        } else if cell.is_some() && self.grip.is_none() {
            self.held.retain(|&held| held != button);
            self.held.push(button);
            let shifted = button == MouseButton::Left && modifiers.shift;
            let button = if shifted { MouseButton::ShiftLeft } else { button };
            self.send(MouseEvent::Press(button), cell, driver);
        }
    }

    fn release(&mut self, at: Pos2, button: PointerButton, targets: &Targets, driver: &mut Driver) {
        let Some(button) = translate(button) else { return };
        if self.held.contains(&button) {
            self.held.retain(|&held| held != button);
            self.send(MouseEvent::Release(button), targets.view.cell_at(at), driver);
        } else if button == MouseButton::Left
            && let Some(Grip::Face { .. }) = self.grip.take()
            && targets.face.contains(at)
        {
            driver.input(Input::Command(Command::NewGame));
        }
    }

    fn send(&mut self, event: MouseEvent, at: Option<Cell>, driver: &mut Driver) {
        self.at = at;
        driver.input(Input::Mouse(event, at));
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, pos: Pos2, view: &View, driver: &mut Driver) {
        let (finger, at) = (id as i32, view.point(pos));
        driver.input(Input::Touch(match phase {
            TouchPhase::Start if view.rect().contains(pos) => {
                self.fingers.push(id);
                TouchEvent::Down { finger, at, cell: view.cell_at(pos) }
            }
            _ if !self.fingers.contains(&id) => return,
            TouchPhase::Move => TouchEvent::Move { finger, at },
            _ => {
                self.fingers.retain(|&down| down != id);
                TouchEvent::Up { finger }
            }
        }));
    }
}

fn translate(button: PointerButton) -> Option<MouseButton> {
    match button {
        PointerButton::Primary => Some(MouseButton::Left),
        PointerButton::Secondary => Some(MouseButton::Right),
        PointerButton::Middle => Some(MouseButton::Middle),
        PointerButton::Extra1 | PointerButton::Extra2 => None,
    }
}
