//! Paints the cells that show, as one mesh for each picture.

use egui::{Align2, Color32, Mesh, Pos2, Rect, Ui, vec2};
use surefoot_play::look::{self, Art, Ink, Layer};
use surefoot_play::{Scene, Tile};
use surefoot_rules::Cell;
use surefoot_text::say;

use super::ending::Wave;
use super::view::View;
use crate::pen::{Pen, WHOLE, put};
use crate::style;

/// Every use of one picture at one depth.
struct Batch {
    depth: usize,
    layer: Layer,
    mesh: Mesh,
}

/// A chance to write on a tile.
struct Odds {
    at: Pos2,
    percent: u8,
    estimated: bool,
}

pub(super) fn paint(ui: &Ui, pen: &mut Pen, view: &View, scene: &Scene) {
    let wave = Wave::of(scene, view);
    let (rows, cols) = view.visible();
    let (mut batches, mut odds) = (Vec::<Batch>::new(), Vec::new());
    for cell in rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col))) {
        let (tile, rect) = (scene.tile(cell), view.cell_rect(cell));
        // The footer has these odds. A tint with no number could pass for "safe".
        let tile = if tile.interior { Tile { odds: None, ..tile } } else { tile };
        let (tile, top) = wave.map_or((tile, rect), |wave| wave.pose(cell, tile, rect));
        for (depth, layer) in look::layers(tile).enumerate() {
            let rect = if depth == 0 { rect } else { top };
            let Some((art, rect, tint)) = place(layer, rect) else {
                odds.extend(Odds::on(tile, layer, rect));
                continue;
            };
            let known = batches.iter().position(|it| it.depth == depth && it.layer == layer);
            let index = known.unwrap_or_else(|| {
                let share = if matches!(layer, Layer::Corner(_)) { 0.5 } else { 1.0 };
                let mesh = Mesh::with_texture(pen.texture(ui, art, view.cell_size() * share));
                batches.push(Batch { depth, layer, mesh });
                batches.len() - 1
            });
            batches[index].mesh.add_rect_with_uv(rect, WHOLE, tint);
        }
    }
    batches.sort_by_key(|batch| batch.depth);
    ui.painter().extend(batches.into_iter().map(|batch| batch.mesh.into()));
    write_odds(ui, pen, view.cell_size(), &odds);
}

fn place(layer: Layer, cell: Rect) -> Option<(Art, Rect, Color32)> {
    match layer {
        Layer::Full(art) => Some((art, cell, Color32::WHITE)),
        Layer::Faint(art) => Some((art, cell, Color32::WHITE.gamma_multiply(Layer::FAINT))),
        Layer::Corner(art) => {
            Some((art, Rect::from_two_pos(cell.right_top(), cell.center()), Color32::WHITE))
        }
        Layer::Percent(_) => None,
    }
}

impl Odds {
    fn on(tile: Tile, layer: Layer, cell: Rect) -> Option<Self> {
        let Layer::Percent(percent) = layer else { return None };
        let above_edge = cell.center() - vec2(0.0, cell.height() / Art::SIDE);
        Some(Self { at: above_edge, percent, estimated: tile.estimated })
    }
}

fn write_odds(ui: &Ui, pen: &Pen, cell_size: f32, odds: &[Odds]) {
    let roomy = cell_size >= 30.0;
    let font = style::bold((cell_size * if roomy { 0.35 } else { 0.5 }).round());
    let mut written = std::collections::HashMap::new();
    for &Odds { at, percent, estimated } in odds {
        let text = written.entry((percent, estimated)).or_insert_with(|| {
            let text = say!(pen.words, window_odds, percent, estimated, roomy);
            pen.line(ui, &text, font.clone(), Ink::OnTile)
        });
        put(ui, text.clone(), Align2::CENTER_CENTER, at);
    }
}
