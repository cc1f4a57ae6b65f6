//! Which part of a board shows in a pixel viewport, for the front ends that pan and zoom.

use std::ops::Range;

use surefoot_input::Point;
use surefoot_rules::{Cell, Grid};

use crate::settings::{CELL_SIZE, CELL_SIZES};

/// Places a board in a viewport: centred where it fits, and never scrolled past its edges where
/// it does not. Points are logical pixels from the viewport's top left.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    grid: Grid,
    turned: bool,
    cell_size: f32,
    viewport: Point,
    /// The middle of the viewport, in cells as drawn.
    centre: Point,
}

/// The thumb of a scroll bar that is as long as the viewport.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Thumb {
    /// How far along the bar it begins.
    pub start: f32,
    /// Its length.
    pub length: f32,
    /// How far the board moves when the thumb moves by one.
    pub gain: f32,
}

impl Camera {
    /// How many cells out of view is far.
    const FAR: f32 = 3.0;
    const SHORTEST_THUMB: f32 = 32.0;
    /// The least space between the numbers of a ruler.
    const LABEL_GAP: f32 = 6.0;
    /// How far past an edge the board scrolls, in cells, so that the edge is seen to be one.
    const MARGIN: f32 = 0.25;

    /// Looks at the middle of `grid`. A `turned` board is drawn with its rows as columns.
    pub fn new(grid: Grid, turned: bool, cell_size: f32, viewport: Point) -> Self {
        let mut camera = Self { grid, turned, cell_size, viewport, centre: Point::default() };
        let sides = camera.sides();
        camera.centre = Point::new(sides.x / 2.0, sides.y / 2.0);
        camera
    }

    /// The width of cell at which to show a board that is whole at `fitting`. Unless the player
    /// has `chosen` to zoom in, cells shrink as far as `least` rather than let it scroll.
    pub fn squeezed(chosen: f32, fitting: f32, least: f32) -> f32 {
        if chosen <= CELL_SIZE && (least..chosen).contains(&fitting) { fitting } else { chosen }
    }

    /// The width of a cell.
    pub fn cell_size(&self) -> f32 {
        self.cell_size
    }

    /// Whether rows are drawn as columns.
    pub fn is_turned(&self) -> bool {
        self.turned
    }

    /// Takes a new size of cell or viewport, keeping the middle in place.
    pub fn resize(&mut self, cell_size: f32, viewport: Point) {
        (self.cell_size, self.viewport) = (cell_size, viewport);
        self.pan(Point::default());
    }

    /// Drags the board.
    pub fn pan(&mut self, by: Point) {
        let settle = |centre: f32, by: f32, side: f32, view: f32| {
            let half = view / self.cell_size / 2.0;
            if side <= 2.0 * half || !by.is_finite() {
                return side / 2.0;
            }
            let wanted = centre - by / self.cell_size;
            wanted.min(side - half + Self::MARGIN).max(half - Self::MARGIN)
        };
        let sides = self.sides();
        self.centre = Point::new(
            settle(self.centre.x, by.x, sides.x, self.viewport.x),
            settle(self.centre.y, by.y, sides.y, self.viewport.y),
        );
    }

    /// Scales the board, keeping what is at `around` in place.
    pub fn zoom(&mut self, factor: f32, around: Point) {
        let (least, most) = CELL_SIZES.into_inner();
        let size = (self.cell_size * factor).min(most).max(least);
        let drift = 1.0 - size / self.cell_size;
        self.cell_size = size;
        let from_middle = |at: f32, view: f32| (at - view / 2.0) * drift;
        self.pan(Point::new(
            from_middle(around.x, self.viewport.x),
            from_middle(around.y, self.viewport.y),
        ));
    }

    /// Scrolls as little as it takes to show `cell` and its neighbours. One that is far out of view
    /// comes to the middle, since nothing around it has been seen.
    pub fn reveal(&mut self, cell: Cell) {
        let corner = self.corner(cell);
        let shift = |at: f32, view: f32| {
            if !(-Self::FAR..view / self.cell_size + Self::FAR).contains(&(at / self.cell_size)) {
                return (view - self.cell_size) / 2.0 - at;
            }
            let margin = self.cell_size.min((view - self.cell_size) / 2.0);
            (margin - at).max(0.0) + (view - margin - self.cell_size - at).min(0.0)
        };
        self.pan(Point::new(shift(corner.x, self.viewport.x), shift(corner.y, self.viewport.y)));
    }

    /// Scrolls as little as it takes to show all of the area between two corners, or else, where
    /// that does not fit, the part around `cell`. The top and the left of the viewport may be
    /// `covered`, by rulers.
    pub fn reveal_area(&mut self, corners: [Cell; 2], cell: Cell, covered: Point) {
        self.reveal(cell);
        let ([first, last], size) = (corners.map(|cell| self.corner(cell)), self.cell_size);
        let shift = |first: f32, last: f32, covered: f32, view: f32| {
            let spare = view - covered - (last + size - first);
            let margin = (spare / 2.0).min(size);
            let shift =
                (covered + margin - first).max(0.0) + (view - margin - size - last).min(0.0);
            if spare < 0.0 { 0.0 } else { shift }
        };
        self.pan(Point::new(
            shift(first.x, last.x, covered.x, self.viewport.x),
            shift(first.y, last.y, covered.y, self.viewport.y),
        ));
    }

    /// Where the board's top left corner is.
    pub fn origin(&self) -> Point {
        Point::new(
            self.viewport.x / 2.0 - self.centre.x * self.cell_size,
            self.viewport.y / 2.0 - self.centre.y * self.cell_size,
        )
    }

    /// Where the top left corner of `cell` is.
    pub fn corner(&self, cell: Cell) -> Point {
        let (x, y) = self.turn(cell.col() as f32, cell.row() as f32);
        let origin = self.origin();
        Point::new(origin.x + x * self.cell_size, origin.y + y * self.cell_size)
    }

    /// The cell that shows at `point`; none off the board or outside the viewport.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let origin = self.origin();
        let along = |at: f32, origin: f32, view: f32| {
            (0.0..view).contains(&at).then(|| ((at - origin) / self.cell_size).floor() as i64)
        };
        let x = along(point.x, origin.x, self.viewport.x)?;
        let (col, row) = self.turn(x, along(point.y, origin.y, self.viewport.y)?);
        self.grid.cell_at(row, col)
    }

    /// The rows, then the columns, of which any part shows.
    pub fn visible(&self) -> (Range<usize>, Range<usize>) {
        let (origin, sides) = (self.origin(), self.sides());
        let span = |origin: f32, view: f32, side: f32| {
            let cells = |pixels: f32| (pixels / self.cell_size).clamp(0.0, side);
            cells(-origin) as usize..cells(view - origin).ceil() as usize
        };
        self.turn(
            span(origin.y, self.viewport.y, sides.y),
            span(origin.x, self.viewport.x, sides.x),
        )
    }

    /// The board's width and height as drawn, in cells.
    pub fn sides(&self) -> Point {
        let (x, y) = self.turn(self.grid.cols() as f32, self.grid.rows() as f32);
        Point::new(x, y)
    }

    /// The thumbs across and down, for each way in which the board does not fit.
    pub fn thumbs(&self) -> [Option<Thumb>; 2] {
        let thumb = |origin: f32, view: f32, side: f32| {
            let (whole, hidden) = (side * self.cell_size, side * self.cell_size - view);
            let length = (view * view / whole).max(Self::SHORTEST_THUMB);
            let gain = hidden / (view - length).max(1.0);
            let start = (-origin).min(hidden).max(0.0) / gain;
            (hidden >= 1.0).then_some(Thumb { start, length, gain })
        };
        let (origin, sides) = (self.origin(), self.sides());
        [thumb(origin.x, self.viewport.x, sides.x), thumb(origin.y, self.viewport.y, sides.y)]
    }

    /// Which lines a ruler numbers, so that numbers of this width keep apart: each, or every
    /// second or fifth.
    pub fn label_step(&self, width: f32) -> usize {
        let has_room = |&step: &usize| step as f32 * self.cell_size >= width + Self::LABEL_GAP;
        [1, 2].into_iter().find(has_room).unwrap_or(5)
    }

    fn turn<T>(&self, a: T, b: T) -> (T, T) {
        if self.turned { (b, a) } else { (a, b) }
    }
}
