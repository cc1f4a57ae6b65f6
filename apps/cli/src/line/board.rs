//! The board as text, with row and column numbers.

use std::io::{self, Write};

use surefoot_advice::Chance;
use surefoot_play::{Face, Glyph, Mark, Scene, Tile};
use surefoot_rules::Cell;
use surefoot_text::msg;

use crate::span;

/// A board with more rows or columns than this shows a part of itself, so that a move is not
/// answered with megabytes.
const WHOLE: usize = 100;
const PART_ROWS: usize = 21;
const PART_COLS: usize = 31;

/// Writes the board, or what fits of it around `around`. A screen gives its width in `columns`.
pub(super) fn write(
    out: &mut impl Write,
    scene: &Scene,
    around: Cell,
    columns: Option<u16>,
) -> io::Result<()> {
    let (all_rows, all_cols) = (scene.grid.rows(), scene.grid.cols());
    let rows =
        span::around(around.row(), if all_rows > WHOLE { PART_ROWS } else { WHOLE }, all_rows);
    let mut cols =
        span::around(around.col(), if all_cols > WHOLE { PART_COLS } else { WHOLE }, all_cols);
    // Only a wrong answer to a puzzle is sad before the game is over.
    let refuted = scene.face == Face::Sad && !scene.status.is_over();
    let sign = |row, col| sign(scene.tile(Cell::new(row, col)), refuted);
    let widest = |row| cols.clone().map(move |col| sign(row, col).len());
    let (margin, signs) = (digits(rows.end), rows.clone().flat_map(widest).max().unwrap_or(1));

    // Where the column numbers would not fit side by side, they are written downwards.
    let room =
        columns.map_or(usize::MAX, |columns| usize::from(columns).saturating_sub(margin + 2));
    let across = cols.len() * (1 + signs.max(digits(cols.end))) <= room;
    let width = 1 + if across { signs.max(digits(cols.end)) } else { signs };
    cols = span::around(around.col(), cols.len().min(room / width).max(1), all_cols);

    let places = if across { 1 } else { digits(cols.end) };
    for place in 0..places {
        write!(out, "{:margin$} ", "")?;
        for col in cols.clone() {
            let number = format!("{:places$}", col + 1);
            write!(out, "{:>width$}", if across { &number } else { &number[place..=place] })?;
        }
        writeln!(out)?;
    }
    for row in rows.clone() {
        write!(out, "{:margin$} ", row + 1)?;
        cols.clone().try_for_each(|col| write!(out, "{:>width$}", sign(row, col)))?;
        writeln!(out)?;
    }
    if rows.len() < all_rows || cols.len() < all_cols {
        writeln!(out, "{}", msg!(line_part_of_board, rows = all_rows, columns = all_cols))?;
    }
    if !scene.status.is_over() {
        writeln!(out, "{}", msg!(line_mines_left, left = scene.counter_text()))?;
    }
    Ok(())
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}

/// Every cell has a sign with no space in it, so that a script can split a row at the spaces.
fn sign(tile: Tile, refuted: bool) -> String {
    let glyph = |glyph| match glyph {
        Glyph::Hidden => '.',
        Glyph::Flag => 'F',
        Glyph::Question => '?',
        Glyph::Number(count) => char::from(b'0' + count),
        Glyph::Mine => '*',
        Glyph::Exploded => '@',
        Glyph::WrongFlag => 'x',
    };
    let top = if tile.glyph == Glyph::Hidden { String::new() } else { glyph(tile.glyph).into() };
    match (tile.odds, tile.xray) {
        _ if refuted && matches!(tile.mark, Some(Mark::Mine | Mark::SupposedMine)) => "(*)".into(),
        (Some(Chance::Safe), _) => format!("{top}ok"),
        (Some(Chance::Mine), _) => format!("{top}!!"),
        (Some(Chance::Percent(odds)), _) if tile.estimated => format!("{top}~{odds}%"),
        (Some(Chance::Percent(odds)), _) => format!("{top}{odds}%"),
        (None, Some(under)) => format!("{top}({})", glyph(under)),
        (None, None) => glyph(tile.glyph).into(),
    }
}
