//! Charts and QR codes as lines of text.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{self, Axis, Dataset, GraphType, Widget};
use surefoot_play::look::Ink;
use surefoot_play::{Chart, Qr};

use super::sheet::Room;
use crate::screen::abilities::Shade;
use crate::text::narrow;

const CHART_HEIGHT: u16 = 6;

/// The light margin around a QR code, in modules. Readers manage with half the standard's four.
const QUIET: usize = 2;

pub(super) fn chart(chart: &Chart, room: Room) -> Vec<Line<'static>> {
    let Some(skin) = room.skin else { return vec![Line::default(); CHART_HEIGHT.into()] };
    let points: Vec<_> = (0..).map(f64::from).zip(chart.points.iter().map(|&y| y.into())).collect();
    let marker = if skin.abilities.unicode { Marker::Braille } else { Marker::Dot };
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
    buffer
        .content
        .chunks(room.width.max(1).into())
        .map(|row| row.iter().map(span).collect())
        .collect()
}

/// The code, dark on light, or a sentence on why it cannot show.
pub(super) fn qr(qr: &Qr, room: Room) -> Result<Vec<Line<'static>>, String> {
    let side = qr.side + 2 * QUIET;
    let halves = room.skin.is_none_or(|skin| skin.abilities.unicode);
    let (width, height) = if halves { (side, side.div_ceil(2)) } else { (2 * side, side) };
    if narrow(width) > room.width || narrow(height) > room.height {
        let (width, height) = (width + 2 * usize::from(super::MARGIN), height + 2);
        return Err(format!(
            "The QR code needs a terminal of {width}x{height}: enlarge this one, or use the text or a file."
        ));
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
