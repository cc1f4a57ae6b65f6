//! Fits the camera to the screen: which way the board lies, how large it is, and what is in view.

use surefoot_play::{CELL_SIZE, Camera, Point, Scene};
use surefoot_rules::{Cell, Grid};

use super::glide::Glide;

/// A board that nearly fits has its cells shrunk as far as this, rather than pan.
const SMALLEST_FITTED: f32 = 27.0;
/// The room that the board's frame takes, on both sides together.
const FRAME: f32 = 8.0;

#[derive(Debug)]
pub(super) struct Viewport {
    camera: Camera,
    size: Point,
    /// Whether the screen is taller than it is wide.
    upright: bool,
    followed: Option<Followed>,
    /// The cell that was last brought into view. It is kept there until the player moves on, since
    /// the words about it take their room from the board only after they are drawn.
    revealed: Option<Cell>,
    /// During a pinch, the size of cell at which it stops.
    pinch_stop: Option<f32>,
    /// The player's zoom, while cells are shrunk from it.
    squeezed_from: Option<f32>,
    glide: Glide,
}

/// What the camera last saw. Any change in it brings the cursor into view.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Followed {
    board_id: u64,
    grid: Grid,
    cursor_moves: u64,
    over: bool,
}

impl Viewport {
    pub(super) fn new(grid: Grid) -> Self {
        let size = Point::default();
        let camera = Camera::new(grid, false, CELL_SIZE, size);
        Self {
            camera,
            size,
            upright: false,
            followed: None,
            revealed: None,
            pinch_stop: None,
            squeezed_from: None,
            glide: Glide::default(),
        }
    }

    pub(super) fn camera(&self) -> &Camera {
        &self.camera
    }

    /// Whether some of the board is out of view.
    pub(super) fn scrolls(&self) -> bool {
        fitting(self.camera.sides(), self.size, 0.0) < self.camera.cell_size()
    }

    pub(super) fn is_gliding(&self) -> bool {
        self.glide.is_sliding()
    }

    /// Takes a new size. A board that scrolls stays where it is while a message grows beneath it.
    pub(super) fn resize(&mut self, size: Point, upright: bool) {
        let (before, same_width) = (self.camera.origin(), size.x == self.size.x);
        (self.size, self.upright) = (size, upright);
        self.camera.resize(self.camera.cell_size(), size);
        if same_width {
            self.camera.pan(Point::new(0.0, before.y - self.camera.origin().y));
        }
        if let Some(cell) = self.revealed {
            self.camera.reveal(cell);
        }
    }

    /// Keeps up with another board, a moved cursor and the zoom.
    pub(super) fn follow(&mut self, scene: &Scene) {
        let &Scene { board_id, grid, cursor, cursor_moves, cell_size: zoom, .. } = scene;
        let turned = self.turns(grid);
        let same_board = self.followed.is_some_and(|followed| followed.board_id == board_id);
        if !same_board || turned != self.camera.is_turned() {
            self.camera = Camera::new(grid, turned, zoom, self.size);
            (self.glide, self.pinch_stop, self.followed) = (Glide::default(), None, None);
            self.squeezed_from = None;
        }
        if self.pinch_stop.is_none() {
            // Cells that have shrunk to fit do not spring back when a message takes more room.
            let least = if self.squeezed_from == Some(zoom) { SMALLEST_FITTED } else { 0.0 };
            let size = Camera::squeezed(zoom, self.fitted().max(least), SMALLEST_FITTED);
            self.squeezed_from = (size < zoom).then_some(zoom);
            self.camera.resize(size, self.size);
        }
        let followed = Followed { board_id, grid, cursor_moves, over: scene.status.is_over() };
        if self.followed.replace(followed) != Some(followed) {
            self.reveal(cursor);
        }
        self.revealed = self.revealed.filter(|&cell| cell == cursor);
    }

    fn turns(&self, grid: Grid) -> bool {
        let too_wide = (self.size.x - FRAME) / (grid.cols() as f32) < SMALLEST_FITTED;
        self.upright && grid.cols() > grid.rows() && too_wide
    }

    /// The largest cells at which the whole board shows, with its frame.
    fn fitted(&self) -> f32 {
        fitting(self.camera.sides(), self.size, FRAME).floor()
    }

    pub(super) fn reveal(&mut self, cell: Cell) {
        self.camera.reveal(cell);
        self.revealed = Some(cell);
    }

    pub(super) fn pan(&mut self, by: Point) {
        self.camera.pan(by);
        self.revealed = None;
    }

    /// Scales the board. A pinch stops where the whole board shows, and only the next goes further.
    pub(super) fn zoom(&mut self, factor: f32, around: Point) {
        let (size, whole) = (self.camera.cell_size(), self.fitted().min(CELL_SIZE));
        let stop = *self.pinch_stop.get_or_insert(if size > whole + 0.5 { whole } else { 0.0 });
        self.camera.zoom(factor.max(stop / size), around);
        self.revealed = None;
    }

    /// Follows one finger or two.
    pub(super) fn drag(&mut self, by: Point, zoom: f32, around: Point, now: u64) {
        self.pan(by);
        self.glide.drag(by, now);
        if zoom != 1.0 {
            self.zoom(zoom, around);
        }
    }

    /// A finger lands. Says whether it caught a sliding board, and so is no tap.
    pub(super) fn catch(&mut self) -> bool {
        std::mem::take(&mut self.glide).is_sliding()
    }

    /// A finger lifts: a drag slides on.
    pub(super) fn release(&mut self, now: u64) {
        if self.scrolls() && self.pinch_stop.is_none() {
            self.glide.release(now);
        }
    }

    /// Ends a zoom, and gives the size that it left the cells, if there was one.
    pub(super) fn finish_zoom(&mut self) -> Option<f32> {
        self.pinch_stop.take().map(|_| {
            self.glide = Glide::default();
            self.camera.cell_size().round()
        })
    }

    pub(super) fn tick(&mut self, now: u64) {
        let Some(by) = self.glide.slide(now) else { return };
        let before = self.camera.origin();
        self.camera.pan(by);
        if self.camera.origin() == before && by != Point::default() {
            self.glide = Glide::default();
        }
    }
}

/// The largest cells at which a board of these `sides` fits in `room`.
fn fitting(sides: Point, room: Point, margin: f32) -> f32 {
    ((room.x - margin) / sides.x).min((room.y - margin) / sides.y)
}
