//! Fits the camera to the screen: which way the board lies, how large it is, and what is in view.

use surefoot_play::{CELL_SIZE, Camera, Point, Scene};
use surefoot_rules::Grid;

use super::glide::Glide;

/// At the usual zoom, a board that nearly fits has its cells shrunk as far as this, rather than pan.
const SMALLEST_FITTED: f32 = 27.0;
/// The room that the board's frame takes, on both sides together.
const FRAME: f32 = 8.0;

#[derive(Debug)]
pub(super) struct Viewport {
    camera: Camera,
    size: Point,
    /// Whether the screen is taller than it is wide.
    upright: bool,
    /// The board that the camera is on, and its cursor's count of moves.
    followed: Option<(u64, u64)>,
    /// Whether a pinch has given the cells a size that the settings have not heard of yet.
    pinched: bool,
    glide: Glide,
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
            pinched: false,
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
    }

    /// Keeps up with another board, a moved cursor and the zoom that the settings hold.
    pub(super) fn follow(&mut self, scene: &Scene, zoom: f32) {
        let (cols, rows) = (scene.grid.cols() as f32, scene.grid.rows() as f32);
        let too_wide = (self.size.x - FRAME) / cols < SMALLEST_FITTED;
        let turned = self.upright && cols > rows && too_wide;
        let same_board = self.followed.is_some_and(|(board, _)| board == scene.board_id);
        if !same_board || turned != self.camera.is_turned() {
            self.camera = Camera::new(scene.grid, turned, zoom, self.size);
            (self.glide, self.pinched) = (Glide::default(), false);
        }
        if !self.pinched {
            let fitted = fitting(self.camera.sides(), self.size, FRAME).floor();
            let shrinks = zoom == CELL_SIZE && (SMALLEST_FITTED..zoom).contains(&fitted);
            self.camera.resize(if shrinks { fitted } else { zoom }, self.size);
        }
        let followed = Some((scene.board_id, scene.cursor_moves));
        if std::mem::replace(&mut self.followed, followed) != followed {
            self.camera.reveal(scene.cursor);
        }
    }

    pub(super) fn reveal(&mut self, cell: surefoot_rules::Cell) {
        self.camera.reveal(cell);
    }

    pub(super) fn pan(&mut self, by: Point) {
        self.camera.pan(by);
    }

    pub(super) fn zoom(&mut self, factor: f32, around: Point) {
        self.camera.zoom(factor, around);
        self.pinched = true;
    }

    /// Follows one finger or two.
    pub(super) fn drag(&mut self, by: Point, zoom: f32, around: Point, now: u64) {
        self.camera.pan(by);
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
        if self.scrolls() && !self.pinched {
            self.glide.release(now);
        }
    }

    /// Ends a zoom, and gives the size that it left the cells, if there was one.
    pub(super) fn finish_zoom(&mut self) -> Option<f32> {
        let zoomed = std::mem::take(&mut self.pinched);
        zoomed.then(|| {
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
