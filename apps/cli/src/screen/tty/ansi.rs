//! The difference between two frames, as escape sequences.
//!
//! Ratatui's own backend sends the basic colours in their 256-colour form, which a terminal with
//! only 16 does not understand, and it cannot fall back to ASCII.

use std::fmt::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::screen::view::Caret;

/// What turns the screen `old` into `new`. A change of size paints everything.
pub(super) fn frame(old: &Buffer, new: &Buffer, caret: Caret, unicode: bool) -> String {
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = write_frame(&mut text, old, new, caret, unicode);
    text
}

fn write_frame(
    out: &mut String,
    old: &Buffer,
    new: &Buffer,
    caret: Caret,
    unicode: bool,
) -> fmt::Result {
    // Mode 2026 makes a terminal show the whole frame at once.
    out.push_str("\x1b[?2026h\x1b[?25l");
    let cleared = (old.area != new.area).then(|| Buffer::empty(new.area));
    if cleared.is_some() {
        out.push_str("\x1b[0m\x1b[2J");
    }
    let (mut pen, mut next) = (Cell::EMPTY.style(), None);
    for (x, y, cell) in cleared.as_ref().unwrap_or(old).diff_iter(new) {
        if next != Some((x, y)) {
            write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
        }
        next = Some((x + 1, y));
        if cell.style() != pen {
            pen = cell.style();
            write_style(out, cell)?;
        }
        match cell.symbol() {
            symbol if unicode || symbol.is_ascii() => out.push_str(symbol),
            symbol => out.push(symbol.chars().next().map_or('?', in_ascii)),
        }
    }
    write!(out, "\x1b[0m\x1b[{};{}H", caret.at.y + 1, caret.at.x + 1)?;
    out.push_str(if caret.visible { "\x1b[?25h\x1b[?2026l" } else { "\x1b[?2026l" });
    Ok(())
}

fn write_style(out: &mut String, cell: &Cell) -> fmt::Result {
    const MODIFIERS: [(Modifier, &str); 4] = [
        (Modifier::BOLD, ";1"),
        (Modifier::DIM, ";2"),
        (Modifier::UNDERLINED, ";4"),
        (Modifier::REVERSED, ";7"),
    ];
    out.push_str("\x1b[0");
    out.extend(MODIFIERS.iter().filter(|it| cell.modifier.contains(it.0)).map(|it| it.1));
    for (colour, base) in [(cell.fg, 30), (cell.bg, 40)] {
        match colour {
            Color::Indexed(basic @ ..8) => write!(out, ";{}", base + basic)?,
            Color::Indexed(bright @ ..16) => write!(out, ";{}", base + 60 + bright - 8)?,
            Color::Indexed(index) => write!(out, ";{};5;{index}", base + 8)?,
            Color::Rgb(r, g, b) => write!(out, ";{};2;{r};{g};{b}", base + 8)?,
            _ => {}
        }
    }
    out.push('m');
    Ok(())
}

/// What stands for each symbol where the locale is not UTF-8.
fn in_ascii(symbol: char) -> char {
    match symbol {
        '╭' | '╮' | '╰' | '╯' | '✓' => '+',
        '─' | '–' => '-',
        '━' => '=',
        '│' => '|',
        '■' | '█' | '▆' | '┃' => '#',
        '▀' => '"',
        '⚑' => 'F',
        '✱' | '•' => '*',
        '◉' => '@',
        '✗' | '×' => 'x',
        '●' => 'o',
        '▴' => '^',
        '▾' => 'v',
        '◂' => '<',
        '▸' => '>',
        '·' | '…' => '.',
        _ => '?',
    }
}
