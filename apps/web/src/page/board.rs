//! The part of the board that is in view, as the scripts get it.

use std::ops::Range;

use serde::Serialize;
use surefoot_play::look::{Layer, layers};
use surefoot_play::{Glyph, Scene, Tile};
use surefoot_rules::{Cell, Status};

use super::edges::Edge;
use super::{Pictures, Viewport};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct BoardView {
    shape: Shape,
    cell_size: f32,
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
    pointer: Option<Place>,
    ending: Option<Ending>,
}

#[derive(Serialize)]
struct Shape {
    rows: usize,
    cols: usize,
    turned: bool,
}

#[derive(Serialize)]
struct TileView {
    picture: usize,
    label: String,
    /// The chance of a mine to write on it, without its percent sign; often empty.
    odds: String,
    flagged: bool,
    mine: bool,
}

/// Where the corner of a cell, or of something as large as one, lies.
#[derive(Serialize)]
struct Place {
    row: f32,
    col: f32,
}

#[derive(Serialize)]
struct Ending {
    at: Place,
    won: bool,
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
        let cells = in_view.map(|cell| super::number_in(&mut tiles, scene.tile(cell))).collect();
        let won = scene.status == Status::Won;
        Self {
            shape: Shape { rows: grid.rows(), cols: grid.cols(), turned: camera.is_turned() },
            cell_size: camera.cell_size(),
            origin: [camera.origin().x, camera.origin().y],
            scrolls: viewport.scrolls(),
            edges: Edge::both(camera, scene.rulers, &rows, &cols),
            rows,
            cols,
            tiles: tiles.into_iter().map(|tile| TileView::new(tile, pictures)).collect(),
            cells,
            cursor: scene.cursor.into(),
            cursor_visible: scene.cursor_visible,
            pointer: scene.pointer.map(|(col, row)| Place { row: row - 0.5, col: col - 0.5 }),
            ending: scene.ending.map(|ending| Ending { at: ending.at.into(), won }),
        }
    }
}

impl TileView {
    fn new(tile: Tile, pictures: &mut Pictures) -> Self {
        let about = if tile.estimated { "~" } else { "" };
        let odds = layers(tile).find_map(|layer| match layer {
            Layer::Percent(percent) => Some(format!("{about}{percent}")),
            _ => None,
        });
        Self {
            picture: pictures.number(tile),
            label: tile.to_string(),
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
