//! Charts and QR codes as lines of text.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{self, Axis, Dataset, GraphType, Widget};
use surefoot_play::look::Ink;
use surefoot_play::{Chart, Qr};
use surefoot_text::{Phrase, msg};

use super::room::{MARGIN, Room};
use crate::screen::abilities::{Glyphs, Shade};
use crate::text::{to_u16, width};

const CHART_HEIGHT: u16 = 6;

/// The light margin around a QR code, in modules. Readers manage with half the standard's four.
const QUIET: usize = 2;

pub(super) fn chart(chart: &Chart, room: Room) -> Vec<Line<'static>> {
    let Some(skin) = room.skin else { return vec![Line::default(); CHART_HEIGHT.into()] };
    let points: Vec<_> = (0..).map(f64::from).zip(chart.points.iter().map(|&y| y.into())).collect();
    let marker = if skin.abilities.glyphs == Glyphs::All { Marker::Braille } else { Marker::Dot };
    let line = Dataset::default().data(&points).marker(marker).graph_type(GraphType::Line);
    let heights = Axis::default().bounds([0.0, 1.0]).labels([&*chart.low, &*chart.high]);
    let mut buffer = Buffer::empty(Rect::new(0, 0, room.width, CHART_HEIGHT));
    widgets::Chart::new(vec![line.style(skin.ink(Ink::Accent))])
        .x_axis(Axis::default().bounds([0.0, points.len() as f64 - 1.0]))
        .y_axis(heights.style(skin.ink(Ink::Line)))
        .render(buffer.area, &mut buffer);
    let span = |cell: &ratatui::buffer::Cell| {
        let ink = Some(cell.fg).filter(|&colour| colour != ratatui::style::Color::Reset);
        Span::styled(cell.symbol().to_owned(), Style { fg: ink, ..Style::new() })
    };
    // A wide character takes the cell after it too.
    let line = |row: &[ratatui::buffer::Cell]| {
        let is_own = |&nth: &usize| nth == 0 || width(row[nth - 1].symbol()) < 2;
        (0..row.len()).filter(is_own).map(|nth| span(&row[nth])).collect()
    };
    buffer.content.chunks(room.width.max(1).into()).map(line).collect()
}

/// The code, dark on light, or a sentence on why it cannot show.
pub(super) fn qr(qr: &Qr, room: Room) -> Result<Vec<Line<'static>>, Phrase> {
    let side = qr.side + 2 * QUIET;
    let halves = room.skin.is_none_or(|skin| skin.abilities.glyphs.has_blocks());
    let (width, height) = if halves { (side, side.div_ceil(2)) } else { (2 * side, side) };
    if to_u16(width) > room.width || to_u16(height) > room.height {
        let (columns, rows) = (width + 2 * usize::from(MARGIN), height + 2);
        return Err(msg!(qr_needs_room, columns, rows));
    }
    let dark = |x: usize, y: usize| {
        let module = |at: usize| at.checked_sub(QUIET).filter(|&at| at < qr.side);
        module(x).zip(module(y)).is_some_and(|(x, y)| qr.dark.get(y * qr.side + x) == Some(&true))
    };
    // Blocks are drawn in the colour of text. Without colours that is light, unless the terminal is.
    let (style, ink_is_dark) = match room.skin {
        Some(skin) if skin.has_colour() => (skin.fill(Ink::Soot, Ink::Chalk), true),
        skin => (Style::new(), skin.and_then(|it| it.abilities.background) == Some(Shade::Light)),
    };
    let inked = |x, y| dark(x, y) == ink_is_dark;
    let module = |x, y| match (halves, inked(x, 2 * y), inked(x, 2 * y + 1)) {
        (false, ..) if inked(x, y) => Span::styled("  ", style.reversed()),
        (false, ..) => Span::styled("  ", style),
        (true, true, true) => Span::styled(" ", style.reversed()),
        (true, true, false) => Span::styled("▀", style),
        (true, false, true) => Span::styled("▄", style),
        (true, false, false) => Span::styled(" ", style),
    };
    Ok((0..height).map(|y| (0..side).map(|x| module(x, y)).collect::<Line>().centered()).collect())
}
