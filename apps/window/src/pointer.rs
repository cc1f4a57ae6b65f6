//! The mouse and fingers, on the board and on the face.

use egui::{Event, Modifiers, PointerButton, Pos2, Rect, TouchPhase};
use surefoot_host::Driver;
use surefoot_input::{Button as MouseButton, MouseEvent, Point, TouchEvent};
use surefoot_play::{Command, Input, Page, System};
use surefoot_rules::Cell;

use crate::board::View;
use crate::clicks::{Clicks, Target};
use crate::modifiers;

/// What the pointer can press.
pub(crate) struct Targets<'a> {
    pub(crate) view: &'a mut View,
    pub(crate) face: Rect,
    pub(crate) clicks: &'a mut Clicks,
    /// A menu or a page lies over them, and takes every press.
    pub(crate) covered: bool,
    pub(crate) system: System,
}

/// A press of the left button that is not sent to the game.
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
    /// The buttons whose press was sent to the game, and what each is to be released as.
    held: Vec<(PointerButton, MouseButton)>,
    /// The cell of the last event that was sent to the game.
    at: Option<Cell>,
    /// Where the mouse is in the window, and where on the board the game takes it to be.
    place: Option<Pos2>,
    told: Option<Point>,
    /// The fingers on the board. egui repeats the first as a mouse, which must not count twice.
    fingers: Vec<u64>,
}

impl Pointer {
    pub(crate) fn holds_face(&self) -> bool {
        self.grip == Some(Grip::Face { still_over: true })
    }

    /// Tells the game where the mouse is on the board, which may have moved under it.
    pub(crate) fn follow_view(&mut self, view: &View, driver: &mut Driver) {
        let at = self.place.filter(|&at| view.cell_at(at).is_some());
        let at =
            at.map(|at| (at - view.origin()) / view.cell_size()).map(|at| Point::new(at.x, at.y));
        if std::mem::replace(&mut self.told, at) != at {
            driver.input(Input::Pointer(at));
        }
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
        self.place = match *event {
            _ if targets.covered || !self.fingers.is_empty() => None,
            Event::PointerMoved(pos) | Event::PointerButton { pos, .. } => Some(pos),
            Event::PointerGone | Event::Touch { .. } => None,
            _ => self.place,
        };
        // A new game has yet to hear where its first click is.
        self.told.take_if(|_| self.place.is_some() && matches!(event, Event::PointerButton { .. }));
        self.follow_view(targets.view, driver);
        match *event {
            _ if targets.covered => self.cancel(driver),
            Event::WindowFocused(false) | Event::Touch { phase: TouchPhase::Cancel, .. } => {
                self.cancel(driver);
            }
            Event::PointerButton { pos, pressed: true, .. }
            | Event::Touch { pos, phase: TouchPhase::Start, .. }
                if (targets.view.rect().contains(pos) || targets.face.contains(pos))
                    && !targets.clicks.is_meant_for(Target::Board) => {}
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
        keys: Modifiers,
        targets: &Targets,
        driver: &mut Driver,
    ) {
        let Some(sent) = modifiers::button(button, keys, targets.system) else { return };
        let cell = targets.view.cell_at(at);
        let is_left = matches!(sent, MouseButton::Left | MouseButton::ShiftLeft);
        let fresh_left = is_left && self.held.is_empty();
        if fresh_left && targets.face.contains(at) {
            self.grip = Some(Grip::Face { still_over: true });
        } else if targets.face.contains(at) && self.held.is_empty() && self.grip.is_none() {
            let is_right = sent == MouseButton::Right;
            driver.input(Input::Command(if is_right {
                Command::Show(Page::Menu)
            } else {
                Command::NewGame
            }));
        } else if fresh_left && modifiers::is_shortcut(keys, targets.system) && cell.is_some() {
            self.grip = Some(Grip::Pan(at));
        } else if cell.is_some() && self.grip.is_none() {
            self.held.retain(|held| held.0 != button);
            self.held.push((button, if is_left { MouseButton::Left } else { sent }));
            self.send(MouseEvent::Press(sent), cell, driver);
        }
    }

    fn release(&mut self, at: Pos2, button: PointerButton, targets: &Targets, driver: &mut Driver) {
        if let Some(nth) = self.held.iter().position(|held| held.0 == button) {
            let (_, sent) = self.held.remove(nth);
            self.send(MouseEvent::Release(sent), targets.view.cell_at(at), driver);
        } else if button == PointerButton::Primary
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
                TouchEvent::Down {
                    finger,
                    at,
                    cell: view.cell_at(pos),
                    cell_size: view.cell_size(),
                }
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
