//! Where the board lies in the window.

use std::ops::Range;

use egui::emath::GuiRounding;
use egui::{Context, Pos2, Rect, Vec2, vec2};
use surefoot_input::Point;
use surefoot_play::{CELL_SIZE, Camera, Scene};
use surefoot_rules::Cell;

/// A size of cell that is a whole number of pixels, so that every cell is equally sharp.
pub(crate) fn snap(size: f32, ctx: &Context) -> f32 {
    size.round_to_pixels(ctx.pixels_per_point())
}

/// The shared camera, placed in the window and aligned to its pixels.
#[derive(Debug)]
pub(crate) struct View {
    camera: Camera,
    rect: Rect,
    pixels_per_point: f32,
    /// The size of cell before snapping, so that slow zooming adds up.
    exact_size: f32,
    board_id: u64,
    cursor_moves: Option<u64>,
}

impl View {
    pub(crate) fn new(scene: &Scene) -> Self {
        Self {
            camera: Camera::new(scene.grid, false, CELL_SIZE, Point::default()),
            rect: Rect::ZERO,
            pixels_per_point: 1.0,
            exact_size: CELL_SIZE,
            board_id: scene.board_id,
            cursor_moves: None,
        }
    }

    /// Catches up with the scene, the room that there is, and the size of cell.
    pub(crate) fn follow(&mut self, scene: &Scene, room: Rect, cell: f32, ctx: &Context) {
        if self.board_id != scene.board_id {
            *self = Self::new(scene);
        }
        let resized = scene.rulers && self.rect.size() != room.size();
        (self.rect, self.exact_size, self.pixels_per_point) = (room, cell, ctx.pixels_per_point());
        self.camera.resize(snap(cell, ctx), Point::new(room.width(), room.height()));
        if self.cursor_moves.replace(scene.cursor_moves) != self.cursor_moves || resized {
            // The rulers lie outside the view, and cover none of it.
            self.camera.reveal_area(scene.focus, scene.cursor, Point::default());
        }
    }

    pub(crate) fn pan(&mut self, by: Vec2) {
        self.camera.pan(Point::new(by.x, by.y));
    }

    /// Zooms, keeping what is at `around` in place, and returns the new size of cell.
    pub(crate) fn zoom(&mut self, factor: f32, around: Pos2) -> f32 {
        let size = self.exact_size * factor;
        let snapped = size.round_to_pixels(self.pixels_per_point);
        self.camera.zoom(snapped / self.cell_size(), self.point(around));
        size
    }

    pub(crate) fn camera(&self) -> &Camera {
        &self.camera
    }

    /// The room for the board.
    pub(crate) fn rect(&self) -> Rect {
        self.rect
    }

    /// The whole board, of which only a part may show.
    pub(crate) fn board(&self) -> Rect {
        let sides = self.camera.sides();
        Rect::from_min_size(self.origin(), vec2(sides.x, sides.y) * self.cell_size())
    }

    /// The part of the board that shows.
    pub(crate) fn tray(&self) -> Rect {
        Rect::from_center_size(self.rect.center(), self.board().size().min(self.rect.size()))
            .round_to_pixels(self.pixels_per_point)
    }

    pub(crate) fn origin(&self) -> Pos2 {
        let origin = self.camera.origin();
        (self.rect.min + vec2(origin.x, origin.y)).round_to_pixels(self.pixels_per_point)
    }

    pub(crate) fn cell_size(&self) -> f32 {
        self.camera.cell_size()
    }

    pub(crate) fn cell_rect(&self, cell: Cell) -> Rect {
        let corner = self.origin() + vec2(cell.col() as f32, cell.row() as f32) * self.cell_size();
        Rect::from_min_size(corner, Vec2::splat(self.cell_size()))
    }

    pub(crate) fn cell_at(&self, at: Pos2) -> Option<Cell> {
        self.camera.cell_at(self.point(at))
    }

    /// The rows, then the columns, of which any part shows.
    pub(crate) fn visible(&self) -> (Range<usize>, Range<usize>) {
        self.camera.visible()
    }

    /// A place in the window, as the camera counts it.
    pub(crate) fn point(&self, at: Pos2) -> Point {
        Point::new(at.x - self.rect.left(), at.y - self.rect.top())
    }
}
