//! The mouse's path: which of its positions are kept, and the whole way that it went.

use crate::{Action, Cell, Grid, Move, Pointer, Replay};

/// How far, in sixteenths of a cell, the mouse may stray from the line between two kept points.
const TOLERANCE: i64 = 2;
/// On a board of Expert's size, the tolerance doubles after so many points, and again after each
/// few more. So a long game has a coarser path, and no kept point ever changes.
const FINE_POINTS: usize = 900;
const DOUBLING_POINTS: usize = 50;
const EXPERT_CELLS: usize = 480;
/// Positions that come closer together than this count as one.
const LEAST_GAP_MS: u64 = 8;
const MOST_PENDING: usize = 64;
/// How many points of one millisecond are searched for a click, so that no file makes that slow.
const MOST_AT_ONCE: usize = 256;

impl Pointer {
    /// The sixteenths in a cell's side.
    pub const CELL: i16 = 16;

    /// The middle of `cell`.
    pub const fn on(cell: Cell, at_ms: u64) -> Self {
        const fn middle(line: usize) -> i16 {
            (line as i16).saturating_mul(Pointer::CELL).saturating_add(Pointer::CELL / 2)
        }
        Self { at_ms, x: middle(cell.col()), y: middle(cell.row()) }
    }

    /// The cell of `grid` that it is over.
    pub fn cell(self, grid: Grid) -> Option<Cell> {
        let line = |at: i16| i64::from(at.div_euclid(Self::CELL));
        grid.cell_at(line(self.y), line(self.x))
    }

    /// Takes off `track` the points that lead up to a click here. Of those in the click's own
    /// millisecond, that is as far as the last on its cell.
    pub fn take_approach<'a>(self, track: &mut &'a [Self]) -> &'a [Self] {
        let lines = |it: Self| [it.x, it.y].map(|at| at.div_euclid(Self::CELL));
        let earlier = track.partition_point(|it| it.at_ms < self.at_ms);
        let at_once =
            track[earlier..].iter().take(MOST_AT_ONCE).take_while(|it| it.at_ms == self.at_ms);
        let there = (1..).zip(at_once).filter(|&(_, &it)| lines(it) == lines(self)).last();
        track.split_off(..earlier + there.map_or(0, |it| it.0)).unwrap_or_default()
    }

    /// Where a mouse that moves steadily from here to `next` is at `at_ms`.
    #[must_use]
    pub fn towards(self, next: Self, at_ms: u64) -> Self {
        let span = next.at_ms.saturating_sub(self.at_ms).max(1);
        let share = at_ms.saturating_sub(self.at_ms).min(span) as f32 / span as f32;
        let along = |from: i16, to: i16| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as i16
        };
        Self { at_ms, x: along(self.x, next.x), y: along(self.y, next.y) }
    }
}

impl Replay {
    /// The mouse's way over the board from the first opening on: its track, and the middle of each
    /// clicked cell that the track misses. A game with no track has none.
    pub fn path(&self) -> Vec<Pointer> {
        if self.track.is_empty() {
            return Vec::new();
        }
        let on_board = self.track.iter().copied().filter(|it| it.cell(self.grid).is_some());
        let on_board = Vec::from_iter(on_board);
        let (mut track, mut path) = (&on_board[..], Vec::<Pointer>::new());
        let mut begun = self.start.is_some();
        for event in &self.events {
            let Action::Move(played) = event.action else { continue };
            begun |= matches!(played, Move::Open(_));
            let click = Pointer::on(played.cell(), event.at_ms);
            path.extend(click.take_approach(&mut track));
            if begun && path.last().and_then(|it| it.cell(self.grid)) != Some(played.cell()) {
                path.push(click);
            }
        }
        path.extend(track);
        path
    }
}

/// Picks the points of a track from a stream of positions.
#[derive(Debug, Clone, Default)]
pub(crate) struct Sampler {
    /// The positions since the last point that was kept.
    pending: Vec<Pointer>,
}

impl Sampler {
    /// Notes where the mouse is while the clock has yet to start.
    pub(crate) fn wait_at(&mut self, point: Pointer) {
        self.pending.clear();
        self.pending.push(point);
    }

    pub(crate) fn follow(&mut self, point: Pointer, replay: &mut Replay) {
        let Some(&kept) = replay.track.last() else {
            self.pending.clear();
            return replay.track.push(point);
        };
        let tolerance = tolerance(replay);
        let strays = |seen: &Pointer| {
            let on_line = kept.towards(point, seen.at_ms);
            let apart = |a: i16, b: i16| i64::from(a.abs_diff(b));
            apart(on_line.x, seen.x).max(apart(on_line.y, seen.y)) > tolerance
        };
        if self.pending.iter().any(strays) {
            self.keep(replay);
        }
        match self.pending[..] {
            [.., before, _] if point.at_ms.abs_diff(before.at_ms) < LEAST_GAP_MS => {
                _ = self.pending.pop()
            }
            _ if self.pending.len() >= MOST_PENDING => {
                self.pending = self.pending.iter().copied().skip(1).step_by(2).collect();
            }
            _ => {}
        }
        self.pending.push(point);
    }

    /// Keeps the place of a click on `cell`, unless the path has become coarser than a cell.
    pub(crate) fn click(&mut self, cell: Cell, replay: &mut Replay) {
        let is_there = self.pending.last().is_some_and(|it| it.cell(replay.grid) == Some(cell));
        if is_there && tolerance(replay) < Pointer::CELL.into() {
            self.keep(replay);
        }
    }

    fn keep(&mut self, replay: &mut Replay) {
        replay.track.extend(self.pending.drain(..).next_back());
    }
}

fn tolerance(replay: &Replay) -> i64 {
    let points = replay.track.len() / (replay.grid.len() / EXPERT_CELLS).max(1);
    TOLERANCE << (points.saturating_sub(FINE_POINTS).div_ceil(DOUBLING_POINTS)).min(16)
}
