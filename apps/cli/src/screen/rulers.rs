//! The numbers of the rows and the columns, in whatever room the layout has left.

use std::ops::Range;

use surefoot_play::Scene;
use surefoot_play::look::Ink;

use super::canvas::Canvas;
use super::layout::Layout;
use super::marked::Marked;
use super::viewport::Viewport;
use crate::text::{to_u16, width};

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, viewport: &Viewport, marked: &Marked) {
    let Layout { frame, cells, scale, title, .. } = viewport.layout;
    let skin = canvas.skin;
    let style =
        |marked| if marked { skin.ink(Ink::Text).not_dim().bold() } else { skin.ink(Ink::Quiet) };
    let (rows, cols) = (viewport.rows.range(), viewport.cols.range());
    if width(&rows.end.to_string()) <= frame.x {
        let middles = (cells.y + (scale.height() - 1) / 2..).step_by(scale.height().into());
        for (y, row) in middles.zip(rows) {
            let number = (row + 1).to_string();
            canvas.put(frame.x - width(&number), y, &number, style(marked.rows.contains(&row)));
        }
    }
    let y = line_for_columns(scene, viewport);
    if y < title.bottom() {
        canvas.clear(title);
    }
    // Where not every number fits, those that the words may cite come first.
    let every = if width(&cols.end.to_string()) < scale.width() { 1 } else { 5 };
    let cursor = marked.cols.get(&scene.cursor.col());
    let cited = cursor.into_iter().chain(&marked.cols).copied();
    let odds = viewport.odds_label(scene).filter(|(area, _)| area.y == y);
    let mut taken: Vec<Range<u16>> = Vec::from_iter(odds.map(|(area, _)| area.x..area.right()));
    for col in cited.chain(cols.clone().filter(|col| (col + 1) % every == 0)) {
        let number = (col + 1).to_string();
        let inset = scale.width().saturating_sub(width(&number)) / 2;
        // Of two or three cited neighbours, the outer ones make room.
        let is_cited = |by| marked.cols.contains(&col.wrapping_add_signed(by));
        let lean = match [-3, -2, -1, 0, 1].map(is_cited) {
            _ if width(&number) != scale.width() => 0,
            [_, _, false, true, true] => -1,
            [false, true, true, true, false] => 1,
            _ => 0,
        };
        let x = cells.x + to_u16(col - cols.start) * scale.width() + inset;
        // The last must not cover the frame's corner.
        let x = x.saturating_add_signed(lean).min(frame.right().saturating_sub(1 + width(&number)));
        if taken.iter().all(|other| other.end < x || x + width(&number) < other.start) {
            taken.push(x..canvas.put(x, y, &number, style(is_cited(0))));
        }
    }
}

/// The top of the frame, the line above it or its foot: the first that holds nothing else. Failing
/// those, the title gives way.
fn line_for_columns(scene: &Scene, viewport: &Viewport) -> u16 {
    let Layout { frame, banner, title, warning, .. } = viewport.layout;
    let has_bar = scene.timeline.is_some() || viewport.cols.shown < scene.grid.cols();
    let foot_is_taken = has_bar || viewport.other_odds(scene).is_some();
    if !banner.is_empty() || !scene.brushes.is_empty() {
        frame.y
    } else if frame.y > warning.bottom() || foot_is_taken && !title.is_empty() && warning.is_empty()
    {
        frame.y - 1
    } else {
        frame.bottom() - 1
    }
}
