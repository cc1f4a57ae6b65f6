//! The words around the board: title, warning, message and figures.

use ratatui::layout::Rect;
use surefoot_play::look::Ink;
use surefoot_play::{Message, Scene};

use super::canvas::{Canvas, centred};
use super::key_line;
use super::layout::Layout;
use crate::text::{cut, narrow, width, wrap};

/// The gap between two figures.
const GAP: u16 = 2;

/// How far the player has read in a message that shows a part at a time.
#[derive(Default)]
pub(super) struct Reading {
    message: Option<Message>,
    turns: usize,
}

impl Reading {
    /// Starts from the top of each new message.
    pub(super) fn follow(&mut self, scene: &Scene) {
        if self.message != scene.message {
            *self = Self { message: scene.message.clone(), turns: 0 };
        }
    }

    /// Goes to the next part, or from the last to the first.
    pub(super) fn read_on(&mut self) {
        self.turns += 1;
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout, reading: &Reading) {
    if let Some(warning) = scene.warning {
        canvas.paragraph(layout.warning, warning, canvas.skin.ink(Ink::Bad).bold());
    }
    let mut rest = layout.status;
    let keys_have_room =
        scene.message.as_ref().is_none_or(|it| draw_message(canvas, it, reading, &mut rest));
    if keys_have_room {
        key_line::draw(canvas, scene, layout.keys);
    }
    let figured = scene.figures.is_empty()
        || draw_figure_table(canvas, scene, layout.side)
        || draw_figure_row(canvas, scene, take(&mut rest, 1));
    if figured {
        draw_title(canvas, scene, layout.title);
    } else {
        draw_figure_row(canvas, scene, layout.title);
    }
}

/// Takes the message's rows from `room`, and says whether it left the line below to the keys.
fn draw_message(
    canvas: &mut Canvas,
    message: &Message,
    reading: &Reading,
    room: &mut Rect,
) -> bool {
    let lines = wrap(&message.text, room.width);
    let below = Rect { y: room.bottom(), height: 1, ..*room };
    // The whole of a message matters more than the keys.
    let overflows = narrow(lines.len()) == room.height + 1;
    room.height += u16::from(overflows);
    let area = take(room, narrow(lines.len()));
    let parts: Vec<_> = lines.chunks(area.height.max(1).into()).collect();
    let Some(part) = reading.turns.checked_rem(parts.len()) else { return true };
    let style = canvas.skin.ink(Ink::of_tone(message.tone));
    area.rows().zip(parts[part]).for_each(|(row, line)| canvas.paragraph(row, line, style));
    let is_last = part + 1 == parts.len();
    if !is_last {
        key_line::draw_read_on(canvas, below);
    }
    is_last && !overflows
}

/// Splits up to `rows` off the top of `area`.
fn take(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

fn draw_title(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    if area.is_empty() {
        return;
    }
    let quiet = canvas.skin.ink(Ink::Quiet);
    let mut x = area.x;
    if width(&scene.title) + 10 <= area.width {
        x = canvas.put(x, area.y, "Surefoot", canvas.skin.ink(Ink::Accent).bold()) + GAP;
    }
    x = canvas.put(x, area.y, &cut(&scene.title, area.width), quiet);
    let place = match &scene.timeline {
        Some(timeline) => format!("step {} of {}", timeline.step, timeline.steps),
        None if scene.cursor_visible => scene.cursor.to_string(),
        None => return,
    };
    if x + GAP + width(&place) <= area.right() {
        canvas.put(area.right() - width(&place), area.y, &place, quiet);
    }
}

/// The figures, without the details in brackets that `surefoot review` has room for.
fn figures<'a>(scene: &'a Scene) -> impl Iterator<Item = (&'a str, &'a str)> {
    scene.figures.iter().map(|(name, value)| (*name, value.split(" (").next().unwrap_or(value)))
}

/// Lists the figures beside the board, if there is room.
fn draw_figure_table(canvas: &mut Canvas, scene: &Scene, side: Rect) -> bool {
    let figures: Vec<_> = figures(scene).take(usize::from(side.height / 3)).collect();
    let needed = figures.iter().map(|(name, value)| width(name).max(width(value))).max();
    if figures.len() < 5 || needed.unwrap_or(0) + GAP > side.width {
        return false;
    }
    for (y, (name, value)) in (side.y + 1..).step_by(3).zip(figures) {
        canvas.put(side.x + GAP, y, name, canvas.skin.ink(Ink::Quiet));
        canvas.put(side.x + GAP, y + 1, value, canvas.skin.ink(Ink::Text).bold());
    }
    true
}

fn draw_figure_row(canvas: &mut Canvas, scene: &Scene, area: Rect) -> bool {
    if area.is_empty() {
        return false;
    }
    let widths = figures(scene).map(|(name, value)| width(name) + 1 + width(value) + GAP);
    let (count, used) = fitting(widths, area.width + GAP);
    let mut x = centred(area, used.saturating_sub(GAP));
    for (name, value) in figures(scene).take(count) {
        x = canvas.put(x, area.y, name, canvas.skin.ink(Ink::Quiet)) + 1;
        x = canvas.put(x, area.y, value, canvas.skin.ink(Ink::Text).bold()) + GAP;
    }
    true
}

/// How many of `widths` fit in `room`, from the first, and how much of it they use.
fn fitting(widths: impl Iterator<Item = u16>, room: u16) -> (usize, u16) {
    let totals = widths.scan(0, |total: &mut u16, width| {
        *total = total.saturating_add(width);
        Some(*total)
    });
    (1..).zip(totals).take_while(|&(_, total)| total <= room).last().unwrap_or((0, 0))
}
