//! Boards as tables: `plain`, `codes`, and layouts typed by hand.

use surefoot_rules::{Cover, Game, Grid, Layout, Status};

use super::lines::lines;
use super::table::{Alphabet, Table};
use crate::error::counted;
use crate::{Error, Format, Loaded};

/// What an open cell adds to its code.
const OPEN: u8 = 10;
/// What a flagged cell adds to its code.
const FLAGGED: u8 = 20;

/// A cell of a board: its code, or nothing for a safe cell whose count is not given.
type Code = Option<u8>;

const BOARD: Alphabet<Code> = Alphabet {
    format: Format::Table,
    symbol: |symbol| match symbol {
        'X' | 'x' | '*' => Some(Some(Layout::MINE)),
        '.' => Some(None),
        _ => None,
    },
    number: |code| (code <= FLAGGED + Layout::MINE).then_some(Some(code)),
    allowed: "X or * for a mine, a dot or a count for a safe cell, or a code up to 29",
};

pub(super) fn read(text: &str) -> Result<Loaded, Error> {
    let mut rest = lines(text);
    let first = BOARD.read(&mut rest)?;
    let next = rest.find(|line| !line.is_blank() && !line.has_word());
    match (load(&first), next) {
        (Ok(loaded), _) => Ok(loaded.first_of_several(next.is_some())),
        (Err(error), None) => Err(error),
        // Where the counts add up only across it, the empty line was a slip and ended nothing.
        (Err(error), Some(next)) => {
            let whole = BOARD.read(&mut lines(text).filter(|line| !line.is_blank()));
            let remark = format!("the rows from line {} on are another board", next.number);
            whole.and_then(|table| load(&table)).map_err(|_| error.adding(remark))
        }
    }
}

fn load(table: &Table<Code>) -> Result<Loaded, Error> {
    let is_mine = |code: Code| code.is_some_and(|code| code % OPEN == Layout::MINE);
    let layout = Layout::from_fn(table.grid, |cell| is_mine(table.cells[table.grid.index(cell)]));
    let counts = table.cells.iter().map(|code| code.map(|code| code % OPEN));
    check_counts(Format::Table, table, counts, &layout)?;
    let cover = |code: &Code| match code.unwrap_or(0) {
        ..OPEN => Cover::Hidden,
        OPEN..FLAGGED => Cover::Open,
        FLAGGED.. => Cover::Flag,
    };
    Ok(Loaded::part_way(layout, table.cells.iter().map(cover).collect()))
}

/// Refuses the first of `counts`, one for each cell that gives one, that `layout` contradicts.
pub(super) fn check_counts<T>(
    format: Format,
    table: &Table<T>,
    counts: impl Iterator<Item = Option<u8>>,
    layout: &Layout,
) -> Result<(), Error> {
    for (index, (given, &actual)) in counts.zip(layout.codes()).enumerate() {
        if let Some(given) = given.filter(|&given| given != actual) {
            let cause = format!("this {given} touches {}", counted(actual.into(), "mine"));
            return Err(format.error(table.place(table.grid.cell(index)), cause));
        }
    }
    Ok(())
}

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
