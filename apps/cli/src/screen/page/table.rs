//! Fitting a table to the width of a page.

use surefoot_play::Table;

use crate::screen::canvas::{width, wrap};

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

    /// One row as lines of padded cells.
    pub(super) fn lines(&self, cells: &[impl AsRef<str>]) -> Vec<Vec<String>> {
        let columns = cells.iter().zip(&self.0);
        let wrapped: Vec<_> =
            columns.map(|(cell, &room)| (wrap(cell.as_ref(), room), room)).collect();
        let height = wrapped.iter().map(|(lines, _)| lines.len()).max().unwrap_or(0).max(1);
        let padded = |y: usize, (lines, room): &(Vec<String>, u16)| {
            let text = lines.get(y).map_or("", String::as_str);
            format!("{text}{}", " ".repeat((room + GAP).saturating_sub(width(text)).into()))
        };
        (0..height).map(|y| wrapped.iter().map(|cell| padded(y, cell)).collect()).collect()
    }
}
