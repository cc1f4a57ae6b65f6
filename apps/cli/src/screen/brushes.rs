//! The analysis board's row of what a click can do.

use ratatui::layout::Rect;
use surefoot_play::look::Ink;
use surefoot_play::{Brush, Button};

use super::canvas::{Canvas, Target, centred};
use crate::text::width;

/// Whether typing `key` sets a cell, rather than doing what it usually does.
pub(super) fn has_key(brushes: &[Brush], key: char) -> bool {
    brushes.iter().any(|brush| brush.button.key.is_some_and(|name| name.starts_with(key)))
}

/// Draws each with its key and label or, where those do not fit, with its key alone.
pub(super) fn draw(canvas: &mut Canvas, brushes: &[Brush], area: Rect) {
    let forms: [fn(&Button) -> String; 3] = [
        |it| match it.key.filter(|&key| key != it.label) {
            Some(key) => format!(" {key} {} ", it.label),
            None => format!(" {} ", it.label),
        },
        |it| format!(" {} ", it.key.unwrap_or(&it.label)),
        |it| it.key.unwrap_or(&it.label).to_owned(),
    ];
    let rows = forms.map(|form| Vec::from_iter(brushes.iter().map(|it| form(&it.button))));
    let Some(labels) = rows.iter().find(|labels| width(&labels.concat()) <= area.width) else {
        return;
    };
    let mut x = centred(area, width(&labels.concat()));
    for (Brush { button, .. }, label) in brushes.iter().zip(labels) {
        let style = canvas.skin.ink(Ink::Accent).bold();
        let style = if button.selected == Some(true) { style.reversed() } else { style };
        canvas.spot(Rect::new(x, area.y, width(label), 1), Target::Command(button.command));
        x = canvas.put(x, area.y, label, style);
    }
}

/// Whether keys that came at once, as over a slow link, only set cells.
pub(super) fn is_typed_board(brushes: &[Brush], typed: &str) -> bool {
    typed.chars().all(|key| has_key(brushes, key.to_ascii_uppercase()))
}
