//! Painting the visible cells, their frame, and the bars that run along the frame.

use ratatui::layout::Rect;
use surefoot_play::look::Ink;
use surefoot_play::{Scene, Timeline};
use surefoot_rules::{Cell, Status};
use surefoot_text::say;

use super::canvas::{Canvas, Target, centred};
use super::layout::Scale;
use super::tiles::{self, Accents};
use super::viewport::Viewport;
use crate::text::{to_u16, width};

/// How long the wave at the end of a game takes to cross the screen.
pub(super) const WAVE_MS: u64 = 600;

impl Viewport {
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        scene: &Scene,
        hovered: Option<Cell>,
        two_areas: bool,
    ) {
        canvas.border(self.layout.frame);
        let pointer = scene
            .pointer
            .and_then(|(col, row)| scene.grid.cell_at(row.floor() as i64, col.floor() as i64));
        let other_odds = self.other_odds(scene);
        for cell in self.cells() {
            let accents = Accents {
                cursor: cell == scene.cursor && scene.cursor_visible,
                hovered: hovered == Some(cell) && (scene.live || !scene.brushes.is_empty()),
                pointer: pointer == Some(cell),
                odd: (cell.row() + cell.col()) % 2 == 1,
                odd_column: cell.col() % 2 == 1,
                two_areas,
                wave: self.wave(scene, cell),
            };
            let mut tile = scene.tile(cell);
            let pointed_at = accents.cursor || accents.hovered;
            if other_odds.is_some() && tile.interior && tile.xray.is_none() && !pointed_at {
                tile.odds = None;
            }
            if let Some(at) = self.corner(cell) {
                tiles::draw(canvas, at, self.layout.scale, tile, accents);
            }
        }
        if scene.paused {
            self.draw_pause(canvas);
        }
        self.draw_bars(canvas, scene);
        if let Some((area, label)) = self.odds_label(scene) {
            canvas.clear(area);
            canvas.put(area.x, area.y, &label, canvas.skin.ink(Ink::Text));
        }
    }

    /// The odds of the cells that no number touches. Small tiles would run those together in a wall
    /// of digits, so they are written once: on the frame, or in a replay's title.
    pub(super) fn other_odds(&self, scene: &Scene) -> Option<String> {
        scene.other_odds().filter(|_| self.layout.scale == Scale::Small)
    }

    /// Those odds as they are written on the frame, and where.
    pub(super) fn odds_label(&self, scene: &Scene) -> Option<(Rect, String)> {
        let label = format!(" {} ", self.other_odds(scene).filter(|_| scene.timeline.is_none())?);
        let (frame, wide) = (self.layout.frame, width(&label));
        Some((Rect::new(centred(frame, wide), frame.bottom() - 1, wide, 1), label))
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
        let text = say!(canvas.words, board_paused);
        let wide = (width(&text) + 7).min(frame.width - 2);
        let card =
            Rect::new(centred(frame, wide), frame.y + (frame.height - height) / 2, wide, height);
        canvas.clear(card);
        let middle = Rect { y: card.y + height / 2, height: 1, ..card };
        canvas.paragraph(middle, &text, canvas.skin.ink(Ink::Text).bold());
    }

    fn draw_bars(&self, canvas: &mut Canvas, scene: &Scene) {
        let frame = self.layout.frame;
        let (quiet, accent) = (canvas.skin.ink(Ink::Quiet), canvas.skin.ink(Ink::Accent));
        let side = Rect::new(frame.right() - 1, frame.y + 1, 1, frame.height - 2);
        for (at, sign) in self.rows.bar(side.height, ["▴", "┃", "▾"]) {
            canvas.put(side.x, side.y + at, sign, quiet);
        }
        canvas.spot(side, Target::Rows);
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
            canvas.spot(track, Target::Cols);
        }
    }
}

fn draw_timeline(canvas: &mut Canvas, track: Rect, timeline: &Timeline) {
    let last = usize::from(track.width - 1);
    let column = |step: usize| (step * last / timeline.steps.max(1)).min(last);
    let (skin, now) = (canvas.skin, column(timeline.step));
    canvas.put(track.x, track.y, &"━".repeat(now), skin.ink(Ink::Accent));
    for &guess in &timeline.guesses {
        canvas.put(track.x + to_u16(column(guess)), track.y, "?", skin.ink(Ink::Guess).bold());
    }
    canvas.put(track.x + to_u16(now), track.y, "●", skin.ink(Ink::Accent).bold());
    canvas.spot(track, Target::Timeline(timeline.steps));
}
