//! A buffer that clips whatever is written to it, and remembers what can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};
use surefoot_play::Command;
use surefoot_play::look::Ink;
use surefoot_text::Words;

use super::skin::Skin;
use crate::text::{cut, width, wrap};

/// The terminal's own cursor. Hidden, it still tells a screen magnifier where to look.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Caret {
    pub(super) at: Position,
    pub(super) visible: bool,
}

/// Which of a page's controls is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Focus {
    pub(super) row: usize,
    pub(super) column: usize,
}

/// What a click does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Target {
    Command(Command),
    /// A control on the open page.
    Control(Focus),
    /// The next part of a message that is too long for its place.
    ReadOn,
    /// A screenful of the open page, up if negative.
    Scroll(isize),
    /// The scrubber of a replay with this many steps.
    Timeline(usize),
    /// The scroll bar of the rows.
    Rows,
    /// The scroll bar of the columns.
    Cols,
}

impl Target {
    /// Whether it follows a held button, where the others wait for its release.
    pub(super) fn is_dragged(self) -> bool {
        matches!(self, Self::Timeline(_) | Self::Rows | Self::Cols)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Spot {
    pub(super) area: Rect,
    pub(super) target: Target,
}

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) skin: Skin,
    pub(super) words: &'a Words,
    pub(super) spots: Vec<Spot>,
}

impl Canvas<'_> {
    /// Writes `text`, and returns the column after it.
    pub(super) fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        if !self.buffer.area.contains((x, y).into()) {
            return x;
        }
        self.buffer.set_stringn(x, y, text, usize::MAX, style).0
    }

    /// Writes `line` from the left of `area`.
    pub(super) fn line(&mut self, area: Rect, line: &Line) {
        line.render(area, self.buffer);
    }

    /// Writes `text` in the middle of `area`, wrapped, and cut short if it must be.
    pub(super) fn paragraph(&mut self, area: Rect, text: &str, style: Style) {
        let mut lines = wrap(text, area.width);
        if let Some(last) = usize::from(area.height).checked_sub(1).filter(|&it| it < lines.len()) {
            lines[last] = cut(&lines[last..].join(" "), area.width);
        }
        for (row, line) in area.rows().zip(lines) {
            self.put(centred(row, width(&line)), row.y, &line, style);
        }
    }

    pub(super) fn border(&mut self, area: Rect) {
        let block = Block::bordered().border_type(BorderType::Rounded);
        block.border_style(self.skin.ink(Ink::Line)).render(area, self.buffer);
    }

    /// Empties `area`.
    pub(super) fn clear(&mut self, area: Rect) {
        for at in area.intersection(self.buffer.area).positions() {
            self.buffer[at].reset();
        }
        self.buffer.set_style(area, self.skin.paper());
    }

    pub(super) fn spot(&mut self, area: Rect, target: Target) {
        self.spots.push(Spot { area, target });
    }
}

/// Where something `width` wide starts, in the middle of `area`.
pub(super) fn centred(area: Rect, width: u16) -> u16 {
    area.x + area.width.saturating_sub(width) / 2
}
