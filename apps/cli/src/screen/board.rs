//! The visible part of the board, its frame, and the bars that run along the frame.

use ratatui::layout::{Position, Rect};
use surefoot_play::look::Ink;
use surefoot_play::{Scene, Timeline};
use surefoot_rules::{Cell, Grid, Status};

use super::canvas::{Canvas, Target, centred, narrow};
use super::layout::Layout;
use super::tiles::{self, Accents};

/// How long the wave at the end of a game takes to cross the screen.
pub(super) const WAVE_MS: u64 = 600;

/// The visible stretch of the rows, or of the columns.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Stretch {
    first: usize,
    shown: usize,
    all: usize,
}

impl Stretch {
    fn start_at(&mut self, first: usize) {
        self.first = first.min(self.all.saturating_sub(self.shown));
    }

    /// Scrolls as little as it takes to show `at` and what is around it.
    fn reveal(&mut self, at: usize) {
        let margin = (self.shown.saturating_sub(1) / 2).min(3);
        let least = (at + margin + 1).saturating_sub(self.shown);
        self.start_at(self.first.max(least).min(at.saturating_sub(margin)));
    }

    fn range(self) -> std::ops::Range<usize> {
        self.first..self.first + self.shown
    }

    /// The signs of a scroll bar `length` long, with an arrow wherever more lies beyond.
    fn bar(self, length: u16, [back, thumb, on]: [&str; 3]) -> Vec<(u16, &str)> {
        if self.shown >= self.all || length < 3 {
            return Vec::new();
        }
        let track = usize::from(length) - 2;
        let size = (track * self.shown / self.all).max(1);
        let start = 1 + (track - size) * self.first / (self.all - self.shown);
        let mut signs: Vec<_> = (start..start + size).map(|at| (narrow(at), thumb)).collect();
        signs.extend((self.first > 0).then_some((0, back)));
        signs.extend((self.range().end < self.all).then_some((length - 1, on)));
        signs
    }
}

/// Which cells show, and where.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Viewport {
    layout: Layout,
    rows: Stretch,
    cols: Stretch,
    board_id: Option<u64>,
    cursor_moves: u64,
}

impl Viewport {
    /// Catches up with a new board, a new layout or a moved cursor.
    pub(super) fn follow(&mut self, scene: &Scene, layout: Layout) {
        let fresh = self.board_id != Some(scene.board_id);
        let resized = layout.cells != self.layout.cells && scene.cursor_visible;
        let moved = self.cursor_moves != scene.cursor_moves;
        let (cells, scale, grid, cursor) = (layout.cells, layout.scale, scene.grid, scene.cursor);
        for (stretch, shown, all, at) in [
            (&mut self.rows, cells.height / scale.height(), grid.rows(), cursor.row()),
            (&mut self.cols, cells.width / scale.width(), grid.cols(), cursor.col()),
        ] {
            let middle = if fresh { at } else { stretch.first + stretch.shown / 2 };
            (stretch.shown, stretch.all) = (shown.into(), all);
            stretch.start_at(middle.saturating_sub(stretch.shown / 2));
            if moved || resized {
                stretch.reveal(at);
            }
        }
        self.layout = layout;
        (self.board_id, self.cursor_moves) = (Some(scene.board_id), scene.cursor_moves);
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(super) fn scroll(&mut self, rows: isize, cols: isize) {
        // A board that only scrolls sideways does so with the plain wheel.
        let (rows, cols) =
            if self.rows.shown < self.rows.all { (rows, cols) } else { (0, rows + cols) };
        self.rows.start_at(self.rows.first.saturating_add_signed(rows));
        self.cols.start_at(self.cols.first.saturating_add_signed(cols));
    }

    /// The cell that was last drawn at `at`, if `grid` still has it.
    pub(super) fn cell_at(&self, at: Position, grid: Grid) -> Option<Cell> {
        let Layout { cells, scale, .. } = self.layout;
        let cell = cells.contains(at).then(|| {
            let (down, across) =
                ((at.y - cells.y) / scale.height(), (at.x - cells.x) / scale.width());
            Cell::new(self.rows.first + usize::from(down), self.cols.first + usize::from(across))
        });
        cell.filter(|&cell| grid.contains(cell))
    }

    /// The top left corner of `cell`, if it shows.
    pub(super) fn corner(&self, cell: Cell) -> Option<Position> {
        let Layout { cells, scale, .. } = self.layout;
        let shows =
            self.rows.range().contains(&cell.row()) && self.cols.range().contains(&cell.col());
        shows.then(|| Position {
            x: cells.x + narrow(cell.col() - self.cols.first) * scale.width(),
            y: cells.y + narrow(cell.row() - self.rows.first) * scale.height(),
        })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, scene: &Scene, hovered: Option<Cell>) {
        canvas.border(self.layout.frame);
        let live = !scene.paused && !scene.status.is_over() && scene.timeline.is_none();
        let pointer = scene
            .pointer
            .and_then(|(col, row)| scene.grid.cell_at(row.floor() as i64, col.floor() as i64));
        for row in self.rows.range() {
            for cell in self.cols.range().map(|col| Cell::new(row, col)) {
                let accents = Accents {
                    cursor: cell == scene.cursor && scene.cursor_visible && !scene.status.is_over(),
                    hovered: hovered == Some(cell) && live,
                    pointer: pointer == Some(cell),
                    odd: (cell.row() + cell.col()) % 2 == 1,
                    wave: self.wave(scene, cell),
                };
                if let Some(at) = self.corner(cell) {
                    tiles::draw(canvas, at, self.layout.scale, scene.tile(cell), accents);
                }
            }
        }
        if scene.paused {
            self.draw_pause(canvas);
        }
        self.draw_bars(canvas, scene);
    }

    /// The wave only tints, so the final picture can be read from its first frame.
    fn wave(&self, scene: &Scene, cell: Cell) -> Option<Ink> {
        let ending = scene.ending.filter(|ending| ending.age_ms < WAVE_MS)?;
        let reach = self.rows.shown.max(self.cols.shown) as f32 + 2.0;
        let front = reach * ending.age_ms as f32 / WAVE_MS as f32;
        let apart = |a: usize, b: usize| a.abs_diff(b) as f32;
        let distance = apart(cell.row(), ending.at.row()).hypot(apart(cell.col(), ending.at.col()));
        let ink = if scene.status == Status::Won { Ink::Cool } else { Ink::Hot };
        (front - 2.0..=front).contains(&distance).then_some(ink)
    }

    fn draw_pause(&self, canvas: &mut Canvas) {
        let frame = self.layout.frame;
        let height = (frame.height - 2).min(3);
        let card = Rect::new(centred(frame, 13), frame.y + (frame.height - height) / 2, 13, height);
        canvas.clear(card);
        let middle = Rect { y: card.y + height / 2, height: 1, ..card };
        canvas.paragraph(middle, "Paused", canvas.skin.ink(Ink::Text).bold());
    }

    fn draw_bars(&self, canvas: &mut Canvas, scene: &Scene) {
        let frame = self.layout.frame;
        let (quiet, accent) = (canvas.skin.ink(Ink::Quiet), canvas.skin.ink(Ink::Accent));
        for (at, sign) in self.rows.bar(frame.height - 2, ["▴", "┃", "▾"]) {
            canvas.put(frame.right() - 1, frame.y + 1 + at, sign, quiet);
        }
        let track = Rect::new(frame.x + 2, frame.bottom() - 1, frame.width - 4, 1);
        if let Some(timeline) = &scene.timeline {
            draw_timeline(canvas, track, timeline);
        } else if let Some(progress) = scene.progress {
            let done = (f32::from(track.width) * progress.clamp(0.0, 1.0)) as usize;
            canvas.put(track.x, track.y, &"━".repeat(done.max(1)), accent);
        } else {
            for (at, sign) in self.cols.bar(track.width, ["◂", "━", "▸"]) {
                canvas.put(track.x + at, track.y, sign, quiet);
            }
        }
    }
}

fn draw_timeline(canvas: &mut Canvas, track: Rect, timeline: &Timeline) {
    let last = usize::from(track.width - 1);
    let column = |step: usize| (step * last / timeline.steps.max(1)).min(last);
    let (skin, now) = (canvas.skin, column(timeline.step));
    canvas.put(track.x, track.y, &"━".repeat(now), skin.ink(Ink::Accent));
    for &guess in &timeline.guesses {
        canvas.put(track.x + narrow(column(guess)), track.y, "?", skin.ink(Ink::Guess).bold());
    }
    canvas.put(track.x + narrow(now), track.y, "●", skin.ink(Ink::Accent).bold());
    canvas.spot(track, Target::Timeline(timeline.steps));
}
