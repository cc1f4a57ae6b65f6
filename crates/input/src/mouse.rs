//! The classic mouse: press, drag, release, and four ways to chord.

use surefoot_rules::{Action, Cell, Click, Cover, Game, Move};

use crate::preview::Preview;

/// A mouse button.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    /// Opens.
    Left,
    /// The left button with Shift held, which chords. It is released as [`Button::Left`] too.
    ShiftLeft,
    /// Flags.
    Right,
    /// Chords.
    Middle,
}

/// Something that the mouse did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MouseEvent {
    /// It moved.
    Move,
    /// A button went down.
    Press(Button),
    /// A button came up.
    Release(Button),
    /// The buttons' state is lost, as when the window loses focus.
    Cancel,
}

/// Where programs differ in reading the mouse.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Conventions {
    /// A plain left click on an open cell chords.
    pub left_chords: bool,
    /// A press is over once it leaves the board, and one that begins off the board never counts.
    /// Otherwise it may come back, and a release off the board is a wasted click.
    pub leaving_cancels: bool,
    /// A release chords only if its own press was seen. A replay may lack presses.
    pub needs_press: bool,
}

impl Conventions {
    /// Surefoot's own play, in which `left_chords` is the player's choice.
    pub const fn live(left_chords: bool) -> Self {
        Self { left_chords, leaving_cancels: true, needs_press: true }
    }

    /// The programs whose replays the community shares.
    pub const RECORDED: Self =
        Self { left_chords: false, leaving_cancels: false, needs_press: false };
}

/// The buttons that are held, and what their release will do.
///
/// ```
/// use surefoot_input::{Button, Conventions, Mouse, MouseEvent};
/// use surefoot_rules::{Action, Cell, Game, Move, Rules};
///
/// let game = Game::new(".*.".parse()?, Rules::default())?;
/// let (mut mouse, cell) = (Mouse::default(), Cell::new(0, 0));
/// let mut handle = |event| mouse.handle(event, Some(cell), &game, Conventions::live(true));
///
/// assert_eq!(handle(MouseEvent::Press(Button::Left)), None);
/// assert_eq!(handle(MouseEvent::Release(Button::Left)), Some(Action::Move(Move::Open(cell))));
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Mouse {
    at: Option<Cell>,
    left: bool,
    right: bool,
    middle: bool,
    /// The left press has not been spent on a chord.
    left_pending: bool,
    /// The right press flagged nothing, so its release is a wasted click.
    right_pending: bool,
    shift: bool,
    /// The press left the board; nothing fires until the next one.
    cancelled: bool,
}

impl Mouse {
    /// Takes an event at `at` (`None` off the board), and says what it does to `game`.
    pub fn handle(
        &mut self,
        event: MouseEvent,
        at: Option<Cell>,
        game: &Game,
        conventions: Conventions,
    ) -> Option<Action> {
        self.at = at;
        if matches!(event, MouseEvent::Press(_)) {
            self.cancelled = false;
        }
        self.cancelled |= conventions.leaving_cancels && at.is_none();
        let action = match event {
            MouseEvent::Move => None,
            MouseEvent::Press(button) => self.press(button, game),
            MouseEvent::Release(button) => self.release(button, game, conventions),
            MouseEvent::Cancel => {
                *self = Self::default();
                None
            }
        };
        action.filter(|_| !self.cancelled)
    }

    fn press(&mut self, button: Button, game: &Game) -> Option<Action> {
        match button {
            Button::Left | Button::ShiftLeft => {
                (self.left, self.left_pending) = (true, true);
                self.shift = button == Button::ShiftLeft;
            }
            Button::Middle => self.middle = true,
            Button::Right => {
                self.right = true;
                if !self.left {
                    self.right_pending = self.at.is_none() || self.on_open_cell(game);
                    return self
                        .at
                        .filter(|_| !self.right_pending)
                        .map(Move::Flag)
                        .map(Action::Move);
                }
            }
        }
        None
    }

    fn release(&mut self, button: Button, game: &Game, conventions: Conventions) -> Option<Action> {
        let chord = self.click(Move::Chord, Click::Double);
        *self.held(button) |= !conventions.needs_press;
        let action = match button {
            Button::Middle => return std::mem::take(&mut self.middle).then_some(chord),
            Button::Left | Button::ShiftLeft => match self.left_release(game, conventions) {
                Some(Click::Double) => Some(chord),
                Some(_) => Some(self.click(Move::Open, Click::Left)),
                None => None,
            },
            Button::Right if self.right && self.left => Some(chord),
            Button::Right => self.right_pending.then_some(Action::Miss(Click::Right)),
        };
        *self.held(button) = false;
        (self.left_pending, self.right_pending, self.shift) = (false, false, false);
        action
    }

    /// Whether `button` is down.
    pub fn is_held(&self, button: Button) -> bool {
        match button {
            Button::Left | Button::ShiftLeft => self.left,
            Button::Right => self.right,
            Button::Middle => self.middle,
        }
    }

    fn held(&mut self, button: Button) -> &mut bool {
        match button {
            Button::Left | Button::ShiftLeft => &mut self.left,
            Button::Right => &mut self.right,
            Button::Middle => &mut self.middle,
        }
    }

    /// What releasing the left button now would be.
    fn left_release(&self, game: &Game, conventions: Conventions) -> Option<Click> {
        let on_number = conventions.left_chords && game.rules().chording && self.on_open_cell(game);
        if self.left && (self.right || self.shift || self.left_pending && on_number) {
            Some(Click::Double)
        } else {
            self.left_pending.then_some(Click::Left)
        }
    }

    fn click(&self, on_cell: fn(Cell) -> Move, click: Click) -> Action {
        self.at.map_or(Action::Miss(click), |cell| Action::Move(on_cell(cell)))
    }

    fn on_open_cell(&self, game: &Game) -> bool {
        self.at.is_some_and(|cell| game.cover(cell) == Cover::Open)
    }

    /// What the press in progress would do.
    pub fn preview(&self, game: &Game, conventions: Conventions) -> Option<Preview> {
        let at = self.at.filter(|_| !self.cancelled)?;
        match if self.middle { Click::Double } else { self.left_release(game, conventions)? } {
            Click::Double => game.rules().chording.then_some(Preview::Chord(at)),
            _ => Some(Preview::Cell(at)),
        }
    }
}
