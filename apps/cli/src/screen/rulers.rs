//! The numbers of the rows and the columns, in whatever room the layout has left.

use surefoot_play::Scene;
use surefoot_play::look::Ink;

use super::canvas::Canvas;
use super::layout::Layout;
use super::viewport::Viewport;
use crate::text::width;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, viewport: &Viewport) {
    let Layout { frame, cells, scale, .. } = viewport.layout;
    let quiet = canvas.skin.ink(Ink::Quiet);
    let (rows, cols) = (viewport.rows.range(), viewport.cols.range());
    if width(&rows.end.to_string()) <= frame.x {
        let middles = (cells.y + (scale.height() - 1) / 2..).step_by(scale.height().into());
        for (y, number) in middles.zip(rows.map(|row| (row + 1).to_string())) {
            canvas.put(frame.x - width(&number), y, &number, quiet);
        }
    }
    let Some(y) = line_for_columns(scene, viewport) else { return };
    let every = if width(&cols.end.to_string()) < scale.width() { 1 } else { 5 };
    let lefts = (cells.x..).step_by(scale.width().into());
    for (x, col) in lefts.zip(cols).filter(|(_, col)| (col + 1) % every == 0) {
        let number = (col + 1).to_string();
        let inset = scale.width().saturating_sub(width(&number)) / 2;
        canvas.put(x + inset, y, &number, quiet);
    }
}

/// The top of the frame, the line above it or its bottom: the first that holds nothing else.
fn line_for_columns(scene: &Scene, viewport: &Viewport) -> Option<u16> {
    let Layout { frame, banner, warning, .. } = viewport.layout;
    if !banner.is_empty() {
        Some(frame.y)
    } else if frame.y > warning.bottom() {
        Some(frame.y - 1)
    } else {
        let has_bar = scene.timeline.is_some() || viewport.cols.shown < scene.grid.cols();
        (!has_bar && viewport.sea(scene).is_none()).then_some(frame.bottom() - 1)
    }
}
