//! The board block: columns, rows, a count of mines, then each mine. An MBF file is one such block,
//! and RMV and MVF replays hold one.

use surefoot_rules::{Cell, Grid, Layout};
use surefoot_words::msg;
use winnow::binary::{be_u16, u8};

use super::reader::Reader;
use crate::{Board, Error, Format, Loaded};

/// The number of the first row and column.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Origin {
    Zero = 0,
    One = 1,
}

/// The start of a board block.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Block {
    grid: Grid,
    mines: usize,
}

impl Block {
    const HEAD: usize = 4;

    fn head(reader: &mut Reader) -> Result<Self, Error> {
        let (cols, rows, mines) = reader.read("board-size", (u8, u8, be_u16))?;
        let grid =
            Grid::new(rows.into(), cols.into()).map_err(|error| reader.error(Self::HEAD, error))?;
        Ok(Self { grid, mines: mines.into() })
    }

    /// The length of the block that `bytes` would start with, if it is one.
    pub(crate) fn length(bytes: &[u8]) -> Option<usize> {
        let Self { grid, mines } = Self::head(&mut Reader::new(Format::Mbf, bytes)).ok()?;
        (mines <= grid.len()).then_some(Self::HEAD + 2 * mines)
    }

    /// Whether `bytes` start like a block that counts from 0: most of its first mines are on its board.
    pub(crate) fn opens(bytes: &[u8]) -> bool {
        let (Some(length), [cols, rows, _, _, mines @ ..]) = (Self::length(bytes), bytes) else {
            return false;
        };
        let first = mines.as_chunks().0.iter().take((length - Self::HEAD).min(64) / 2);
        first.filter(|[col, row]| col >= cols || row >= rows).count() < 2
    }

    pub(crate) fn read(reader: &mut Reader, origin: Origin) -> Result<Layout, Error> {
        let Self { grid, mines } = Self::head(reader)?;
        mine_list(reader, grid, mines, |[col, row]| (row - origin as i64, col - origin as i64))
    }
}

/// Reads `count` pairs of bytes, which `row_and_col` turns into coordinates from 0.
pub(crate) fn mine_list(
    reader: &mut Reader,
    grid: Grid,
    count: usize,
    row_and_col: impl Fn([i64; 2]) -> (i64, i64),
) -> Result<Layout, Error> {
    if count > grid.len() {
        return Err(reader.error(2, msg!(read_no_room, size = grid, mines = count)));
    }
    let mut mines = vec![false; grid.len()];
    for number in 1..=count {
        let (first, second) = reader.read("list-mines", (u8, u8))?;
        let (row, col) = row_and_col([first.into(), second.into()]);
        let cell: Cell = grid
            .cell_at(row, col)
            .ok_or_else(|| reader.error(2, msg!(read_mine_off_board, number, size = grid)))?;
        if std::mem::replace(&mut mines[grid.index(cell)], true) {
            return Err(reader.error(2, msg!(read_mine_twice, cell)));
        }
    }
    Ok(Layout::from_fn(grid, |cell| mines[grid.index(cell)]))
}

pub(crate) fn read_mbf(bytes: &[u8]) -> Result<Loaded, Error> {
    let mut reader = Reader::new(Format::Mbf, bytes);
    let layout = Block::read(&mut reader, Origin::Zero)?;
    match reader.rest().len() {
        0 => Ok(Board::new(layout).into()),
        extra => Err(reader.error(0, msg!(read_stray_bytes, extra))),
    }
}

/// A layout as an MBF file.
///
/// # Errors
/// If it has more than 255 rows or columns.
pub fn mbf(layout: &Layout) -> Result<Vec<u8>, Error> {
    let grid = layout.grid();
    let (Ok(rows), Ok(cols)) = (grid.rows().try_into(), grid.cols().try_into()) else {
        return Err(Format::Mbf.refusal(msg!(read_too_large_for_mbf, size = grid)));
    };
    let mut bytes = vec![cols, rows];
    bytes.extend((layout.mines() as u16).to_be_bytes());
    bytes.extend(layout.mine_cells().flat_map(|cell| [cell.col() as u8, cell.row() as u8]));
    Ok(bytes)
}
