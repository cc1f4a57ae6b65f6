//! Fitting a table to the width of a page.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use surefoot_play::Table;

use crate::text::{width, wrap};

const GAP: u16 = 2;

/// The widths of the columns that are shown.
pub(super) struct Columns(Vec<u16>);

impl Columns {
    /// A table with a header loses columns from the right; a list of names and values wraps.
    pub(super) fn fit(table: &Table, room: u16) -> Self {
        let mut widths: Vec<u16> = table.header.iter().map(|name| width(name)).collect();
        for (cells, _) in &table.rows {
            widths.resize(widths.len().max(cells.len()), 0);
            for (widest, cell) in widths.iter_mut().zip(cells) {
                *widest = width(cell).max(*widest).min(room);
            }
        }
        let total = |widths: &[u16]| widths.iter().map(|it| it + GAP).sum::<u16>();
        while widths.len() > 2 && total(&widths) > room + GAP {
            widths.pop();
        }
        if let [first, second] = &mut widths[..] {
            let room = room.saturating_sub(GAP);
            *first = (*first).min(room.saturating_sub(*second).max(room / 2));
            *second = (*second).min(room - *first);
        }
        Self(widths)
    }

    /// One row as lines, whose cells take the two styles in turn.
    pub(super) fn lines(
        &self,
        cells: &[impl AsRef<str>],
        styles: [Style; 2],
    ) -> Vec<Line<'static>> {
        let wrapped: Vec<_> =
            cells.iter().zip(&self.0).map(|(it, &room)| wrap(it.as_ref(), room)).collect();
        let line = |y: usize| {
            let spans = wrapped.iter().zip(&self.0).zip(styles.iter().cycle()).map(
                |((lines, room), &style)| {
                    let text = lines.get(y).map_or("", String::as_str);
                    let gap = " ".repeat((room + GAP).saturating_sub(width(text)).into());
                    Span::styled(format!("{text}{gap}"), style)
                },
            );
            spans.collect()
        };
        (0..wrapped.iter().map(Vec::len).max().unwrap_or(0).max(1)).map(line).collect()
    }
}

/// A long list of names and values as two lists side by side, if they fit.
pub(super) fn folded(table: &Table, room: u16) -> Option<Table> {
    let is_list = table.rows.iter().all(|(cells, command)| cells.len() == 2 && command.is_none());
    if !table.header.is_empty() || !is_list || table.rows.len() < 12 {
        return None;
    }
    let mut folded = table.clone();
    let right = folded.rows.split_off(table.rows.len().div_ceil(2));
    folded.rows.iter_mut().zip(right).for_each(|(left, right)| left.0.extend(right.0));
    (Columns::fit(&folded, room).0.len() == 4).then_some(folded)
}
