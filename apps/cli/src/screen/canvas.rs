//! A buffer that clips whatever is written to it, and remembers what can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};
use surefoot_play::Command;
use surefoot_play::look::Ink;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::page::Focus;
use super::skin::Skin;

/// What a click does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Target {
    Command(Command),
    /// A control on the open page.
    Control(Focus),
    /// The scrubber of a replay with this many steps.
    Timeline(usize),
    /// The scroll bar of the rows.
    Rows,
    /// The scroll bar of the columns.
    Cols,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Spot {
    pub(super) area: Rect,
    pub(super) target: Target,
}

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) skin: Skin,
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

/// A count of columns or rows, for a screen that never has more than fit.
pub(super) fn narrow(count: usize) -> u16 {
    count.min(10_000) as u16
}

pub(super) fn width(text: &str) -> u16 {
    narrow(text.width())
}

/// The longest start of `text` that fits `columns`.
fn fitting(text: &str, columns: u16) -> &str {
    let mut used = 0;
    let beyond = text.char_indices().find(|(_, c)| {
        used += c.width().unwrap_or(0);
        used > usize::from(columns)
    });
    &text[..beyond.map_or(text.len(), |(at, _)| at)]
}

/// `text`, ending in an ellipsis if it is wider than `columns`.
pub(super) fn cut(text: &str, columns: u16) -> String {
    match columns.checked_sub(1) {
        _ if width(text) <= columns => text.to_owned(),
        Some(room) => format!("{}…", fitting(text, room)),
        None => String::new(),
    }
}

/// Breaks `text` into lines at spaces, and inside a word only where the word fills a line.
pub(super) fn wrap(text: &str, columns: u16) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let mut line = fitting(rest, columns.max(2));
        if line.len() < rest.len() && !rest[line.len()..].starts_with(' ') {
            line = line.rsplit_once(' ').map_or(line, |(words, _)| words);
        }
        // No line is empty, even for a character that is wider than the room.
        let end = rest.ceil_char_boundary(line.len().max(1));
        lines.push(rest[..end].trim_end().to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_spaces_and_loses_nothing() {
        assert_eq!(wrap("one two  three", 7), ["one two", "three"]);
        assert_eq!(wrap("a abcdefgh", 4), ["a", "abcd", "efgh"]);
        assert_eq!(wrap("地雷原", 0), ["地", "雷", "原"]);
        assert_eq!([cut("mines", 5), cut("mines", 4), cut("mines", 0)], ["mines", "min…", ""]);
    }
}
