//! Fits the camera to the screen: which way the board lies, how large it is, and what is in view.

use surefoot_input::Point;
use surefoot_play::{CELL_SIZE, Camera, Scene};
use surefoot_rules::{Cell, Grid};

use super::glide::Glide;

/// A board that nearly fits has its cells shrunk as far as this, rather than pan.
const SMALLEST_FITTED: f32 = 27.0;
/// The room that the board's frame takes, on both sides together.
const FRAME: f32 = 8.0;
/// The room that a ruler takes.
const RULER: f32 = 14.0;
/// Boards of up to this many cells a side all grow alike, so that a new game changes no size.
const SMALL_SIDE: f32 = 10.0;

/// A point of the board, in rows and columns.
pub(super) type Place = [f32; 2];

#[derive(Debug)]
pub(super) struct Viewport {
    camera: Camera,
    size: Point,
    /// Whether the screen is taller than it is wide.
    upright: bool,
    largest_cell: f32,
    /// The strips at the left and the top that rulers take, where the board leaves them no room.
    inset: Point,
    /// The room that a board needs around it to show whole.
    margin: f32,
    followed: Option<Followed>,
    /// The cell and the area that were last brought into view. They are kept there until the player
    /// moves on, since the words about them take their room from the board only after they are drawn.
    revealed: Option<(Cell, [Cell; 2])>,
    /// Where the player last looked or played, to go back to when the screen turns.
    place: Option<Place>,
    cursor: Cell,
    /// During a pinch, the size of cell at which it stops.
    pinch_stop: Option<f32>,
    /// The player's zoom, while cells are shrunk from it.
    squeezed_from: Option<f32>,
    glide: Glide,
}

/// What the camera last saw. Any change in it brings the focus into view.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Followed {
    board_id: u64,
    grid: Grid,
    cursor_moves: u64,
    over: bool,
}

impl Viewport {
    /// The first board will show `place`, or else its cursor.
    pub(super) fn new(grid: Grid, place: Option<Place>) -> Self {
        let size = Point::default();
        let camera = Camera::new(grid, false, CELL_SIZE, size);
        Self {
            camera,
            size,
            upright: false,
            largest_cell: CELL_SIZE,
            inset: size,
            margin: FRAME,
            followed: None,
            revealed: None,
            place,
            cursor: grid.centre(),
            pinch_stop: None,
            squeezed_from: None,
            glide: Glide::default(),
        }
    }

    pub(super) fn camera(&self) -> &Camera {
        &self.camera
    }

    /// Where the board's top left corner is.
    pub(super) fn origin(&self) -> Point {
        let origin = self.camera.origin();
        Point::new(origin.x + self.inset.x, origin.y + self.inset.y)
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<Cell> {
        self.camera.cell_at(self.inside(point))
    }

    /// A point of the field, in columns and rows from the board's corner.
    pub(super) fn in_cells(&self, point: Point) -> Point {
        let (origin, cell) = (self.origin(), self.camera.cell_size());
        let (x, y) = ((point.x - origin.x) / cell, (point.y - origin.y) / cell);
        if self.camera.is_turned() { Point::new(y, x) } else { Point::new(x, y) }
    }

    /// A point of the field, as the camera has it.
    fn inside(&self, point: Point) -> Point {
        Point::new(point.x - self.inset.x, point.y - self.inset.y)
    }

    /// What lies in the middle of the view.
    pub(super) fn middle(&self) -> Place {
        let (room, origin, cell) =
            (self.inside(self.size), self.camera.origin(), self.camera.cell_size());
        let (x, y) = ((room.x / 2.0 - origin.x) / cell, (room.y / 2.0 - origin.y) / cell);
        if self.camera.is_turned() { [x, y] } else { [y, x] }
    }

    fn go_to_place(&mut self) {
        let ([row, col], cell) = (self.middle(), self.camera.cell_size());
        let [to_row, to_col] = self.place.unwrap_or([row, col]);
        let (x, y) = ((col - to_col) * cell, (row - to_row) * cell);
        self.camera.pan(if self.camera.is_turned() { Point::new(y, x) } else { Point::new(x, y) });
    }

    /// Whether some of the board is out of view.
    pub(super) fn scrolls(&self) -> bool {
        fitting(self.camera.sides(), self.inside(self.size), 0.0) < self.camera.cell_size()
    }

    pub(super) fn is_gliding(&self) -> bool {
        self.glide.is_sliding()
    }

    /// Takes a new size. A board that scrolls stays where it is while a message grows beneath it.
    pub(super) fn resize(&mut self, size: Point, upright: bool, largest_cell: f32) {
        let (before, same_width) = (self.camera.origin(), size.x == self.size.x);
        (self.size, self.upright, self.largest_cell) = (size, upright, largest_cell);
        self.camera.resize(self.camera.cell_size(), self.inside(size));
        if same_width {
            self.camera.pan(Point::new(0.0, before.y - self.camera.origin().y));
        } else {
            self.go_to_place();
        }
    }

    /// Keeps up with another board, a turn, the zoom and the cells that the words are about.
    pub(super) fn follow(&mut self, scene: &Scene, is_lesson: bool) {
        let &Scene { board_id, grid, cursor, cursor_moves, focus, cell_size: zoom, .. } = scene;
        let followed = Followed { board_id, grid, cursor_moves, over: scene.status.is_over() };
        let before = self.followed.replace(followed);
        let same_board = before.is_some_and(|before| before.board_id == board_id);
        // A lesson and the analysis board keep room for their rulers.
        self.margin = if is_lesson || !scene.brushes.is_empty() { FRAME + RULER } else { FRAME };
        let turned = scene.may_turn && self.turns(grid);
        if !same_board || turned != self.camera.is_turned() {
            self.camera = Camera::new(grid, turned, zoom, self.inside(self.size));
            (self.glide, self.pinch_stop, self.squeezed_from) = (Glide::default(), None, None);
            self.place = self.place.filter(|_| same_board || before.is_none());
            self.go_to_place();
        }
        if self.pinch_stop.is_none() {
            self.fit(zoom, scene.rulers);
        }
        let is_restored = before.is_none() && self.place.is_some();
        if before != Some(followed) && !is_restored {
            self.reveal(cursor, focus);
        } else if cursor != self.cursor && !is_restored {
            self.place = Some([cursor.row() as f32 + 0.5, cursor.col() as f32 + 0.5]);
        }
        self.cursor = cursor;
        self.revealed = self.revealed.filter(|&(cell, _)| cell == cursor);
        if let Some((cell, area)) = self.revealed {
            self.camera.reveal_area(area, cell, Point::default());
        }
    }

    /// Sizes the cells, and makes room for the rulers.
    fn fit(&mut self, zoom: f32, rulers: bool) {
        // Cells that have shrunk to fit do not spring back when a message takes more room.
        let least = if self.squeezed_from == Some(zoom) { SMALLEST_FITTED } else { 0.0 };
        let cell = match self.grown() {
            grown if zoom == CELL_SIZE && grown > zoom => grown,
            _ => Camera::squeezed(zoom, self.fitted().max(least), SMALLEST_FITTED),
        };
        self.squeezed_from = (cell < zoom).then_some(zoom);
        let (sides, before) = (self.camera.sides(), self.inset);
        let strip = |view: f32, side: f32| {
            if rulers && view < side * cell + 2.0 * RULER { RULER } else { 0.0 }
        };
        self.inset = Point::new(strip(self.size.x, sides.x), strip(self.size.y, sides.y));
        self.camera.resize(cell, self.inside(self.size));
        let back = Point::new((before.x - self.inset.x) / 2.0, (before.y - self.inset.y) / 2.0);
        self.camera.pan(back);
    }

    /// The size of cell on a screen with room to spare.
    fn grown(&self) -> f32 {
        let sides = self.camera.sides();
        let sides = Point::new(sides.x.max(SMALL_SIDE), sides.y.max(SMALL_SIDE));
        fitting(sides, self.size, self.margin).floor().min(self.largest_cell)
    }

    fn turns(&self, grid: Grid) -> bool {
        let too_wide = (self.size.x - FRAME) / (grid.cols() as f32) < SMALLEST_FITTED;
        self.upright && grid.cols() > grid.rows() && too_wide
    }

    /// The largest cells at which the whole board shows, with its frame.
    fn fitted(&self) -> f32 {
        fitting(self.camera.sides(), self.size, self.margin).floor()
    }

    pub(super) fn reveal(&mut self, cell: Cell, area: [Cell; 2]) {
        self.camera.reveal_area(area, cell, Point::default());
        (self.revealed, self.place) = (Some((cell, area)), Some(self.middle()));
    }

    pub(super) fn pan(&mut self, by: Point) {
        self.camera.pan(by);
        (self.revealed, self.place) = (None, Some(self.middle()));
    }

    /// Scales the board. A pinch stops where the whole board shows, and only the next goes further.
    pub(super) fn zoom(&mut self, factor: f32, around: Point) {
        let size = self.camera.cell_size();
        let whole = self.fitted().min(self.grown().max(CELL_SIZE));
        let stop = *self.pinch_stop.get_or_insert(if size > whole + 0.5 { whole } else { 0.0 });
        self.camera.zoom(factor.max(stop / size), self.inside(around));
        self.pan(Point::default());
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
        self.pan(by);
        if self.camera.origin() == before && by != Point::default() {
            self.glide = Glide::default();
        }
    }
}

/// The largest cells at which a board of these `sides` fits in `room`.
fn fitting(sides: Point, room: Point, margin: f32) -> f32 {
    ((room.x - margin) / sides.x).min((room.y - margin) / sides.y)
}
