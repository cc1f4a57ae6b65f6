//! The part of the board that is in view, as the scripts get it.

use std::ops::Range;

use serde::Serialize;
use surefoot_play::look::{Layer, layers};
use surefoot_play::{Glyph, Scene, Tile, Trail};
use surefoot_rules::{Cell, Status};
use surefoot_text::say;

use super::edges::Edge;
use super::pictures::Pictures;
use super::viewport::Viewport;

/// Cells narrower than this have no room for a per cent sign.
const SMALL_CELL: f32 = 30.0;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct BoardView {
    shape: Shape,
    cell_size: f32,
    small_cells: bool,
    origin: [f32; 2],
    scrolls: bool,
    /// What lies across the top or the bottom, then down a side.
    edges: [Edge; 2],
    rows: Range<usize>,
    cols: Range<usize>,
    /// Each different tile in view.
    tiles: Vec<TileView>,
    /// For each cell in view, row by row, its place in `tiles`.
    cells: Vec<usize>,
    cursor: Place,
    cursor_visible: bool,
    /// Changes when the cursor is moved by a key or a hint.
    cursor_moves: u64,
    pointer: Option<Place>,
    trail: Trail,
    ending: Option<Ending>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Shape {
    rows: usize,
    cols: usize,
    turned: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TileView {
    picture: usize,
    label: String,
    /// The chance of a mine to write on it; often empty.
    odds: String,
    flagged: bool,
    mine: bool,
}

/// Where the corner of a cell, or of something as large as one, lies.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Place {
    row: f32,
    col: f32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Ending {
    at: Place,
    won: bool,
    best: bool,
}

impl BoardView {
    pub(super) fn new(scene: &Scene, viewport: &Viewport, pictures: &mut Pictures) -> Self {
        let (camera, grid) = (viewport.camera(), scene.grid);
        // One cell more on each side, for a screen reader to step onto.
        let wider =
            |span: Range<usize>, side| span.start.saturating_sub(1)..(span.end + 1).min(side);
        let (rows, cols) = camera.visible();
        let (rows, cols) = (wider(rows, grid.rows()), wider(cols, grid.cols()));

        let mut tiles = Vec::new();
        let in_view = rows.clone().flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)));
        let cells =
            in_view.map(|cell| super::numbering::number_in(&mut tiles, scene.tile(cell))).collect();
        let (won, origin) = (scene.status == Status::Won, viewport.origin());
        let small = camera.cell_size() < SMALL_CELL;
        Self {
            shape: Shape { rows: grid.rows(), cols: grid.cols(), turned: camera.is_turned() },
            cell_size: camera.cell_size(),
            small_cells: small,
            origin: [origin.x, origin.y],
            scrolls: viewport.scrolls(),
            edges: Edge::both(camera, scene, &rows, &cols),
            rows,
            cols,
            tiles: tiles.into_iter().map(|it| TileView::new(it, small, scene, pictures)).collect(),
            cells,
            cursor: scene.cursor.into(),
            cursor_visible: scene.cursor_visible,
            cursor_moves: scene.cursor_moves,
            pointer: scene.pointer.map(|(col, row)| Place { row: row - 0.5, col: col - 0.5 }),
            trail: scene.trail.clone(),
            ending: scene.ending.map(|ending| Ending {
                at: ending.at.into(),
                won,
                best: ending.is_best,
            }),
        }
    }
}

impl TileView {
    fn new(tile: Tile, short: bool, scene: &Scene, pictures: &mut Pictures) -> Self {
        let odds = layers(tile).find_map(|layer| match layer {
            // The notes give the odds of the interior, once.
            Layer::Percent(percent) if !tile.interior => {
                Some(say!(scene.words, odds_on_tile, percent, short, estimated = tile.estimated))
            }
            _ => None,
        });
        Self {
            picture: pictures.number(tile),
            label: scene.words.say(&tile.spoken()),
            odds: odds.unwrap_or_default(),
            flagged: tile.glyph == Glyph::Flag,
            mine: matches!(tile.glyph, Glyph::Mine | Glyph::Exploded),
        }
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row() as f32, col: cell.col() as f32 }
    }
}
