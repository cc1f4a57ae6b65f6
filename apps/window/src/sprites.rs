//! The vector art, rasterised at exactly the size at which it shows. So it is sharp at any scale,
//! and a cell costs a quad or two however much detail it has.

use std::collections::{HashMap, HashSet};

use egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use surefoot_play::Face;
use surefoot_play::look::{Art, Outline, Palette, Rgb};
use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::{Affine, BezPath, Circle, Rect, RoundedRect, Shape, Stroke};
use vello_cpu::{Pixmap, RenderContext, RenderSettings, Resources};

const LARGEST_SIDE: f32 = 2048.0;

/// The sprites drawn lately.
#[derive(Default)]
pub(crate) struct Sprites {
    textures: HashMap<(Art, Palette, u16), TextureHandle>,
    /// The palettes and sizes asked for since the last trim.
    in_use: HashSet<(Palette, u16)>,
}

impl Sprites {
    /// The texture of `art` for a square of `side` points.
    pub(crate) fn get(
        &mut self,
        ctx: &Context,
        art: Art,
        palette: Palette,
        side: f32,
    ) -> TextureId {
        let pixels = (side * ctx.pixels_per_point()).round().clamp(1.0, LARGEST_SIDE) as u16;
        self.in_use.insert((palette, pixels));
        self.load(ctx, (art, palette, pixels))
    }

    /// Rasterises what a move may bring on, at each size in use, so that the move need not wait.
    pub(crate) fn prepare(&mut self, ctx: &Context) {
        let faces = [Face::Wink, Face::Sad, Face::Happy].map(Art::Face);
        let cells = [Art::Open, Art::Pressed, Art::Flag, Art::Mine, Art::Exploded, Art::Cross];
        let mut wanted = Vec::new();
        for &(art, palette, pixels) in self.textures.keys() {
            let like = |art| (art, palette, pixels);
            match art {
                Art::Face(Face::Smile) => wanted.extend(faces.map(like)),
                Art::Tile => {
                    wanted.extend(cells.into_iter().chain((1..=8).map(Art::Digit)).map(like))
                }
                _ => {}
            }
        }
        wanted.into_iter().for_each(|key| _ = self.load(ctx, key));
    }

    fn load(
        &mut self,
        ctx: &Context,
        key @ (art, palette, pixels): (Art, Palette, u16),
    ) -> TextureId {
        let load =
            || ctx.load_texture("art", rasterise(art, palette, pixels), TextureOptions::LINEAR);
        self.textures.entry(key).or_insert_with(load).id()
    }

    /// Drops the sizes and colours that the last frame did not use. Call it between frames.
    pub(crate) fn trim(&mut self) {
        self.textures.retain(|&(_, palette, pixels), _| self.in_use.contains(&(palette, pixels)));
        self.in_use.clear();
    }
}

pub(crate) fn rasterise(art: Art, palette: Palette, side: u16) -> ColorImage {
    let scale = f64::from(side) / f64::from(Art::SIDE);
    let settings = RenderSettings { num_threads: 0, ..Default::default() };
    let mut canvas = RenderContext::new_with(side, side, settings);
    for shape in art.shapes(palette.skin()) {
        let Rgb { r, g, b } = palette.colour(shape.ink);
        let path = in_pixels(shape.outline, f64::from(shape.line), scale);
        canvas.set_paint(AlphaColor::from_rgb8(r, g, b));
        if shape.filled {
            canvas.fill_path(&path);
        }
        if shape.line > 0.0 {
            canvas.set_stroke(Stroke::new(f64::from(shape.line) * scale));
            canvas.stroke_path(&path);
        }
    }
    let mut pixmap = Pixmap::new(side, side);
    canvas.flush();
    canvas.render(&mut pixmap, &mut Resources::new());
    let (pixels, _) = pixmap.data_as_u8_slice().as_chunks();
    let pixels = pixels.iter().map(|&[r, g, b, a]| Color32::from_rgba_premultiplied(r, g, b, a));
    ColorImage::new([side.into(); 2], pixels.collect())
}

fn in_pixels(outline: Outline, line: f64, scale: f64) -> BezPath {
    const TOLERANCE: f64 = 0.02;
    let scaled = |units: f32| f64::from(units) * scale;
    match outline {
        Outline::Plate { left, top, right, bottom, radius } => {
            // Outer edges land on whole pixels. The near ones lean inwards, so that the smallest
            // tiles still have a gap.
            let half = line * scale / 2.0;
            let near = |edge| (scaled(edge) - half + 0.1).round() + half;
            let far = |edge| (scaled(edge) + half).round() - half;
            RoundedRect::new(near(left), near(top), far(right), far(bottom), scaled(radius))
                .to_path(TOLERANCE)
        }
        Outline::Circle { x, y, radius } => {
            Circle::new((scaled(x), scaled(y)), scaled(radius)).to_path(TOLERANCE)
        }
        Outline::Path(data) => Affine::scale(scale) * BezPath::from_svg(data).unwrap_or_default(),
        Outline::Dots(dots) => {
            let edge =
                |dot: u8| (scaled(Art::SIDE) * f64::from(dot) / f64::from(dots.side)).round();
            let bars = dots.bars().into_iter().map(|bar| bar.map(edge));
            bars.flat_map(|[left, top, right, bottom]| {
                Rect::new(left, top, right, bottom).path_elements(TOLERANCE)
            })
            .collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use surefoot_play::Mark;
    use surefoot_play::look::{Ink, Skin};

    use super::*;

    #[test]
    fn every_path_of_the_art_parses() {
        let faces = [Face::Smile, Face::Wink, Face::Sad, Face::Happy].map(Art::Face);
        let signs = [Mark::Safe, Mark::Mine, Mark::Guess].map(Art::Sign);
        let rest = [Art::Flag, Art::Cross, Art::Question, Art::Mine, Art::Watch, Art::Pointer];
        for art in (1..=8).map(Art::Digit).chain(faces).chain(signs).chain(rest).chain([Art::Icon])
        {
            for shape in Skin::ALL.into_iter().flat_map(|skin| art.shapes(skin)) {
                assert!(!in_pixels(shape.outline, 0.0, 1.0).is_empty(), "{art:?}: {shape:?}");
            }
        }
    }

    #[test]
    fn classic_pictures_have_no_blurred_pixel_at_any_size() {
        let palette = Palette::LIGHT.in_skin(Skin::Classic);
        let arts = [Art::Tile, Art::Open, Art::Flag, Art::Exploded, Art::Segments(Some(4))];
        for art in arts.into_iter().chain((1..=8).map(Art::Digit)) {
            let inks = art
                .shapes(Skin::Classic)
                .into_iter()
                .map(|it| crate::style::colour(palette, it.ink));
            let inks = Vec::from_iter(inks.chain([Color32::TRANSPARENT]));
            for side in [16, 20, 24, 28, 30, 32, 48, 64] {
                let image = rasterise(art, palette, side);
                assert!(image.pixels().iter().all(|it| inks.contains(it)), "{art:?} at {side}");
            }
        }
    }

    #[test]
    fn a_cell_has_sharp_edges_and_a_gap_at_every_size() {
        let floor = crate::style::colour(Palette::LIGHT, Ink::Open);
        for side in [16, 20, 27, 36, 45, 54, 63, 96] {
            let image = rasterise(Art::Open, Palette::LIGHT, side);
            let middle = image.pixels().chunks(side.into()).nth(usize::from(side / 2)).unwrap();
            assert!(middle.iter().all(|&it| it == floor || it == Color32::TRANSPARENT), "{side}");
            assert_eq!(middle[0], Color32::TRANSPARENT, "{side}");
        }
    }
}
