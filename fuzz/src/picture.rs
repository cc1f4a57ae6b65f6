//! Random pixels never look like a board, so the bytes describe a picture made of tiles.

use surefoot_advice::Diagram;
use surefoot_solver::{Budget, analyse};
use surefoot_vision::{Reading, read};

/// How many tiles there are.
const TILES: usize = 8;
/// A tile is its paper, its ink, and eight rows of bits.
const TILE: usize = 10;

/// A beginning of a game, in the form that [`check`] takes.
pub fn seed() -> Vec<u8> {
    let head = [16, 16, 6, 20, 20, 90];
    let tiles: [[u8; TILE]; TILES] = [
        [220, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        [220, 0, 0, 0, 8, 24, 8, 8, 28, 0],
        [220, 0, 0, 0, 28, 4, 28, 16, 28, 0],
        [220, 0, 0, 0, 28, 4, 28, 4, 28, 0],
        [220, 0, 0, 0, 20, 20, 28, 4, 4, 0],
        [150, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        [150, 0, 0, 0, 24, 28, 24, 16, 16, 0],
        [150, 250, 255, 128, 128, 128, 128, 128, 128, 128],
    ];
    let cells =
        "0001555 0001655 1112555 5555555 5555555 5555555".bytes().filter(u8::is_ascii_digit);
    [&head, tiles.as_flattened(), &Vec::from_iter(cells.map(|it| it - b'0'))].concat()
}

/// The bytes are a cell's width and height, the columns, two margins, the shade of the lines, the
/// tiles, and then a tile for each cell. A margin below 16 cuts into the board.
pub fn check(bytes: &[u8]) {
    let Some((head, rest)) = bytes.split_first_chunk::<6>() else { return };
    let Some((tiles, cells)) = rest.split_at_checked(TILES * TILE) else { return };
    let [wide, high, cols, left, top, _] = head.map(usize::from);
    let (wide, high, cols, left, top) =
        (1 + wide % 32, 1 + high % 32, 1 + cols % 20, left % 32, top % 32);
    let cells = &cells[..cells.len().min(20 * cols)];
    let width = (cols * wide + 2 * left).saturating_sub(32);
    let height = (cells.len().div_ceil(cols) * high + 2 * top).saturating_sub(32);
    let shade = |x: usize, y: usize| {
        let (x, y) =
            ((x + 16).checked_sub(left).filter(|x| x / wide < cols)?, (y + 16).checked_sub(top)?);
        let tile = &tiles[usize::from(*cells.get(y / high * cols + x / wide)?) % TILES * TILE..];
        let is_ink = tile[2 + y % high * 8 / high] << (x % wide * 8 / wide) >= 128;
        Some(if x % wide == 0 || y % high == 0 { head[5] } else { tile[usize::from(is_ink)] })
    };
    let pixel =
        |n| shade(n % width, n / width).map_or([0; 4], |it| [it, it, it.rotate_left(1), 255]);
    let rgba = Vec::from_iter((0..width * height).flat_map(pixel));

    let Ok(reading) = read(&rgba, width, height) else { return };
    let grid = reading.position.grid();
    assert!(reading.frame.iter().all(|it| it.is_finite()));
    assert!(reading.doubtful.is_sorted() && reading.doubtful.iter().all(|&it| grid.contains(it)));
    assert_eq!(reading.excerpt(&rgba, width, height, grid.cell(0), 5).len(), 100);
    // Whatever is not in doubt obeys the rules.
    let Reading { position, doubtful, .. } = reading;
    let (diagram, budget) = (Diagram { position, suggested: false, doubtful }, Budget::default());
    assert!(analyse(&diagram.evidence(&budget), &budget).is_ok(), "{diagram:?}");
}
