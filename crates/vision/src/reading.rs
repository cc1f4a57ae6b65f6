//! From pixels to a position.

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Position};

use crate::attempt::Attempt;
use crate::error::{Error, check_size};
use crate::net::Net;
use crate::period::Bands;
use crate::picture::Picture;
use crate::{board, cells};

/// A picture with a longer side is made smaller first.
const LONGEST: usize = 4200;
/// After this many cells have been read in vain, only the likeliest grids are still tried.
const WORK: usize = 1500;

/// The board that a picture shows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The whole cells, and the sides at which the board may go on. The total is unknown.
    pub position: Position,
    /// The cells that may have been misread, row by row. `position` has the best guess at each.
    pub doubtful: Vec<Cell>,
    /// The board's left and top, then a cell's width and height, in pixels.
    pub frame: [f32; 4],
}

impl Reading {
    /// `cell` and its eight neighbours in the picture that was read, as RGBA of `side` by `side`
    /// pixels. It is grey beyond the picture.
    pub fn excerpt(
        &self,
        rgba: &[u8],
        width: usize,
        height: usize,
        cell: Cell,
        side: usize,
    ) -> Vec<u8> {
        let [left, top, wide, high] = self.frame;
        let pixels = rgba.as_chunks::<4>().0;
        // Each pixel is the mean of three by three points.
        let point = |x: usize, y: usize| {
            let cells = |at: usize, of: usize| of as f32 - 1.0 + (at as f32 + 0.5) / side as f32;
            let (x, y) = (left + wide * cells(x, cell.col()), top + high * cells(y, cell.row()));
            let is_inside = (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y);
            let index = (y as usize).saturating_mul(width).saturating_add(x as usize);
            pixels.get(index).filter(|_| is_inside).copied().unwrap_or([128, 128, 128, 255])
        };
        let pixel = |n: usize| {
            let points: [_; 9] =
                std::array::from_fn(|k| point(n % side * 3 + k % 3, n / side * 3 + k / 3));
            [0, 1, 2, 3]
                .map(|part| (points.iter().map(|it| u16::from(it[part])).sum::<u16>() / 9) as u8)
        };
        (0..side * side).flat_map(pixel).collect()
    }
}

/// Finds the board in a picture, and reads it. `rgba` has four bytes a pixel, row by row.
///
/// # Errors
/// If there is no board, if the picture is too large, or if `rgba` is not of the size given.
pub fn read(rgba: &[u8], width: usize, height: usize) -> Result<Reading, Error> {
    check_size(width, height)?;
    if rgba.len() != width * height * 4 {
        return Err(Error::Damaged);
    }
    let (net, least) = (Net::trained(), width.max(height).div_ceil(LONGEST));
    let mut best: Option<(Attempt, usize, f32)> = None;
    // The second look, at a smaller picture, is for huge cells.
    'search: for shrink in [least, 3 * least] {
        let picture = Picture::new(rgba, width, shrink);
        let bands = Bands::new(&picture);
        let mut sizes = bands.sizes();
        sizes.retain(|cell| shrink == least || cell[1] > 16.0);
        let mut work = 0;
        for (cell, shift) in tries(&sizes) {
            let is_likely = shift == [0.0; 2] && sizes.iter().take(3).any(|&it| it == cell);
            if work > WORK && !is_likely {
                continue;
            }
            let board = board::find(&picture, &bands, cell, shift);
            work += board.map_or(0, |it| it.len());
            let Some(attempt) = board.and_then(|board| cells::read(&picture, board, &net)) else {
                continue;
            };
            let (is_clear, worth) = (attempt.is_clear(), attempt.worth() * shrink as f32);
            if best.as_ref().is_none_or(|best| worth > 1.3 * best.2) {
                best = Some((attempt, shrink, worth));
            }
            if is_clear {
                break 'search;
            }
        }
    }
    let (attempt, shrink, _) = best.ok_or(Error::NoBoard)?;
    let doubtful = attempt.doubtful_cells();
    let Attempt { board, position, .. } = attempt;
    let frame = [board.origin[0], board.origin[1], board.cell[0], board.cell[1]];
    Ok(Reading { position, doubtful, frame: frame.map(|length| length * shrink as f32) })
}

/// Each size of cell, and how far to shift its grid. Where glyphs are bolder than borders, the middle
/// of a cell can pass for its corner, so the likeliest size is also tried half a cell away.
fn tries(sizes: &[[f32; 2]]) -> Vec<([f32; 2], [f32; 2])> {
    let mut tries = Vec::from_iter(sizes.iter().map(|&cell| (cell, [0.0; 2])));
    if let Some(&cell) = sizes.first() {
        let early = tries.len().min(2);
        tries.splice(early..early, [[0.5, 0.0], [0.0, 0.5], [0.5, 0.5]].map(|it| (cell, it)));
    }
    tries
}
