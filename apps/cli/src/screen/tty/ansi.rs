//! The difference between two frames, as escape sequences.
//!
//! Ratatui's own backend sends the basic colours in their 256-colour form, which a terminal with
//! only 16 does not understand, and it cannot fall back to ASCII.

use std::fmt::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::stand_ins::stand_in;
use crate::screen::abilities::Glyphs;
use crate::screen::canvas::Caret;

/// A cell in the style that a terminal has after a reset.
static BLANK: Cell = Cell::EMPTY;

/// What turns the screen `old` into `new`. A change of size paints everything.
pub(super) fn frame(old: &Buffer, new: &Buffer, caret: Caret, glyphs: Glyphs) -> String {
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = write_frame(&mut text, old, new, caret, glyphs);
    text
}

fn write_frame(
    out: &mut String,
    old: &Buffer,
    new: &Buffer,
    caret: Caret,
    glyphs: Glyphs,
) -> fmt::Result {
    // Mode 2026 makes a terminal show the whole frame at once.
    out.push_str("\x1b[?2026h\x1b[?25l");
    let cleared = (old.area != new.area).then(|| Buffer::empty(new.area));
    if cleared.is_some() {
        out.push_str("\x1b[0m\x1b[2J");
    }
    let (mut pen, mut next) = (&BLANK, None);
    for (x, y, cell) in cleared.as_ref().unwrap_or(old).diff_iter(new) {
        if next != Some((x, y)) {
            write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
        }
        next = Some((x + 1, y));
        write_style(out, pen, cell)?;
        pen = cell;
        match cell.symbol() {
            symbol if let Some(other) = stand_in(symbol, glyphs) => out.push(other),
            symbol => out.push_str(symbol),
        }
    }
    write!(out, "\x1b[0m\x1b[{};{}H", caret.at.y + 1, caret.at.x + 1)?;
    out.push_str(if caret.visible { "\x1b[?25h\x1b[?2026l" } else { "\x1b[?2026l" });
    Ok(())
}

/// Changes from the style of `pen` to that of `cell`. Neighbouring tiles mostly differ in one colour.
fn write_style<'a>(out: &mut String, mut pen: &'a Cell, cell: &'a Cell) -> fmt::Result {
    const MODIFIERS: [(Modifier, &str); 4] = [
        (Modifier::BOLD, "1;"),
        (Modifier::DIM, "2;"),
        (Modifier::UNDERLINED, "4;"),
        (Modifier::REVERSED, "7;"),
    ];
    if (pen.modifier, pen.fg, pen.bg) == (cell.modifier, cell.fg, cell.bg) {
        return Ok(());
    }
    out.push_str("\x1b[");
    if pen.modifier != cell.modifier {
        // A reset is the one way to end a modifier that every terminal knows.
        pen = &BLANK;
        out.push_str("0;");
        out.extend(MODIFIERS.iter().filter(|it| cell.modifier.contains(it.0)).map(|it| it.1));
    }
    for (old, colour, base) in [(pen.fg, cell.fg, 30), (pen.bg, cell.bg, 40)] {
        match colour {
            _ if colour == old => {}
            Color::Indexed(basic @ ..8) => write!(out, "{};", base + basic)?,
            Color::Indexed(bright @ ..16) => write!(out, "{};", base + 60 + bright - 8)?,
            Color::Indexed(index) => write!(out, "{};5;{index};", base + 8)?,
            Color::Rgb(r, g, b) => write!(out, "{};2;{r};{g};{b};", base + 8)?,
            _ => write!(out, "{};", base + 9)?,
        }
    }
    out.pop();
    out.push('m');
    Ok(())
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use surefoot_rules::{Rng, Seed};

    use super::*;

    #[test]
    fn a_terminal_ends_up_showing_each_frame_in_its_styles() {
        let colours = [
            (Color::Reset, vt100::Color::Default),
            (Color::Indexed(3), vt100::Color::Idx(3)),
            (Color::Indexed(12), vt100::Color::Idx(12)),
            (Color::Indexed(241), vt100::Color::Idx(241)),
            (Color::Rgb(0, 9, 255), vt100::Color::Rgb(0, 9, 255)),
        ];
        let emulated = |colour| colours.iter().find(|it| it.0 == colour).unwrap().1;
        let (mut rng, mut terminal) = (Rng::new(Seed::default()), vt100::Parser::default());
        let (mut old, mut new) = (Buffer::default(), Buffer::empty(Rect::new(0, 0, 9, 3)));
        for _ in 0..50 {
            for _ in 0..20 {
                let cell = &mut new.content[rng.below(27)];
                cell.set_symbol(["1", "⚑"][rng.below(2)]);
                (cell.fg, cell.bg) = (colours[rng.below(5)].0, colours[rng.below(5)].0);
                cell.modifier = [Modifier::empty(), Modifier::BOLD][rng.below(2)];
            }
            terminal.process(frame(&old, &new, Caret::default(), Glyphs::All).as_bytes());
            for at in new.area.positions() {
                let (shown, cell) = (terminal.screen().cell(at.y, at.x), &new[at]);
                let shown =
                    shown.map(|it| (it.contents().trim(), it.fgcolor(), it.bgcolor(), it.bold()));
                let bold = cell.modifier == Modifier::BOLD;
                assert_eq!(
                    shown,
                    Some((cell.symbol().trim(), emulated(cell.fg), emulated(cell.bg), bold))
                );
            }
            old.clone_from(&new);
        }
    }
}
