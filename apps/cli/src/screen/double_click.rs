//! Keeps the second click of a double click off whatever the first has put under it.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use surefoot_input::{Point, SecondPress};
use surefoot_play::{Page, Scene};
use surefoot_rules::Cell;

use super::canvas::Target;
use super::viewport::Viewport;

/// What a click lands on, as far as the player can tell one thing from another.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Under {
    /// The board, with this cell at this corner.
    Board(Cell, Position),
    /// A button, the page that it is on, and its name if it is an offer.
    Button(Target, Option<(Page, usize)>, Option<String>),
}

impl Under {
    /// What is at `at`, where a button for `target` may be.
    pub(super) fn at(
        at: Position,
        target: Option<Target>,
        viewport: &Viewport,
        scene: &Scene,
    ) -> Option<Self> {
        let page = scene.panel.as_ref().map(|panel| (panel.page, panel.part));
        let Some(target) = target else {
            let corner = viewport.layout.cells.as_position();
            let first = viewport.cell_at(corner, scene.grid).filter(|_| page.is_none())?;
            return viewport.cell_at(at, scene.grid).map(|_| Self::Board(first, corner));
        };
        let offer = scene.offers.iter().find(|offer| target == Target::Command(offer.command));
        Some(Self::Button(target, page, offer.map(|offer| offer.label.clone())))
    }
}

#[derive(Default)]
pub(super) struct DoubleClick {
    /// The longest gap between the clicks, as the player has set it.
    pub(super) gap_ms: u64,
    /// What the left button went down on.
    pressed: Option<Under>,
    last: SecondPress<Under>,
}

impl DoubleClick {
    /// Takes every mouse event, and says whether it is a press to ignore.
    pub(super) fn is_stray(&mut self, event: &MouseEvent, under: Option<Under>, now: u64) -> bool {
        // In pixels, for characters of a usual size.
        let at = Point::new(10.0 * f32::from(event.column), 20.0 * f32::from(event.row));
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.pressed = under;
                return self
                    .pressed
                    .take_if(|it| self.last.is_stray(it, at, now, self.gap_ms))
                    .is_some();
            }
            MouseEventKind::Up(_) if let Some(pressed) = self.pressed.take() => {
                self.last.released(pressed, at, now);
            }
            // What the wheel brings is meant.
            MouseEventKind::ScrollUp | MouseEventKind::ScrollDown => {
                self.last = SecondPress::default()
            }
            _ => {}
        }
        false
    }
}
