//! Writing boards as tables.

use surefoot_rules::{Cover, Game, Grid, Layout, Status};

/// A board in the `plain` format: a row a line, with `X` for a mine and the count elsewhere.
pub fn plain(layout: &Layout) -> String {
    write(layout.grid(), |index, text| {
        let code = layout.codes()[index];
        text.push(if code == Layout::MINE { 'X' } else { digit(code) });
    })
}

/// A game in the `codes` format, once its mines are placed: each cell's count or 9 for a mine,
/// plus 10 when open or 20 when flagged. A loss opens every mine that has no flag.
pub fn codes(game: &Game) -> Option<String> {
    let layout = game.layout()?;
    Some(write(game.grid(), |index, text| {
        let code = layout.codes()[index];
        match game.covers()[index] {
            Cover::Flag => text.push('2'),
            Cover::Open => text.push('1'),
            _ if code == Layout::MINE && game.status() == Status::Lost => text.push('1'),
            Cover::Hidden | Cover::Question => {}
        }
        text.push(digit(code));
    }))
}

fn digit(value: u8) -> char {
    char::from(b'0' + value)
}

fn write(grid: Grid, cell: impl Fn(usize, &mut String)) -> String {
    let mut text = String::with_capacity(2 * grid.len());
    for row in 0..grid.rows() {
        for col in 0..grid.cols() {
            cell(row * grid.cols() + col, &mut text);
            text.push(if col + 1 == grid.cols() { '\n' } else { ' ' });
        }
    }
    text
}
