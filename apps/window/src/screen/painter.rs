//! Draws egui's triangles with no graphics driver.

use std::collections::HashMap;
use std::sync::Arc;

use ahash::RandomState;
use egui::epaint::{ImageDelta, Primitive, Vertex};
use egui::{
    ClippedPrimitive, Color32, ColorImage, ImageData, Rangef, Rect, TextureId, TexturesDelta, Vec2,
};

use super::damage::{Area, Squares};

/// A vertex's red, green, blue and alpha, and its place in the texture.
type Values = [f32; 6];

/// The textures, and the last picture.
#[derive(Default)]
pub(super) struct Painter {
    textures: HashMap<TextureId, Arc<ColorImage>>,
    pixels: Vec<Color32>,
    /// Kept for its room.
    triangles: Vec<Triangle>,
    squares: Squares,
    hasher: RandomState,
}

/// A triangle in pixels, and the area outside which none of it shows.
struct Triangle {
    corners: [Vertex; 3],
    texture: TextureId,
    area: Area,
}

/// One frame, ready to be drawn.
pub(super) struct Picture {
    pub(super) primitives: Vec<ClippedPrimitive>,
    pub(super) textures: TexturesDelta,
    pub(super) pixels_per_point: f32,
    pub(super) background: Color32,
}

impl Painter {
    /// Draws `picture`, and gives the areas in which it differs from the last.
    pub(super) fn paint(
        &mut self,
        mut picture: Picture,
        size @ [width, height]: [usize; 2],
    ) -> Vec<Area> {
        for (id, changes) in picture.textures.set.drain() {
            changes.into_iter().for_each(|change| self.store(id, change));
        }
        let mut triangles = std::mem::take(&mut self.triangles);
        find_triangles(&picture, &Area { cols: 0..width, rows: 0..height }, &mut triangles);
        let mut squares = Squares::new(size, self.hasher.hash_one(picture.background));
        for Triangle { corners, texture, area } in &triangles {
            let place = |it: Vertex| [it.pos.x, it.pos.y, it.uv.x, it.uv.y].map(f32::to_bits);
            let look =
                (corners.map(place), corners.map(|it| it.color), texture, &area.cols, &area.rows);
            squares.add(area, self.hasher.hash_one(look));
        }
        let changed = squares.changes(&self.squares);
        self.squares = squares;
        self.pixels.resize(width * height, picture.background);
        for part in &changed {
            for row in part.rows.clone() {
                self.pixels[row * width..][part.cols.clone()].fill(picture.background);
            }
            for triangle in &triangles {
                let clip = triangle.area.within(part);
                if let Some(texture) =
                    (!clip.is_empty()).then(|| self.textures.get(&triangle.texture)).flatten()
                {
                    Canvas { pixels: &mut self.pixels, width, clip, texture }
                        .fill(triangle.corners);
                }
            }
        }
        self.triangles = triangles;
        picture.textures.free.drain().for_each(|id| _ = self.textures.remove(&id));
        changed
    }

    /// The last picture, row by row.
    pub(super) fn pixels(&self) -> &[Color32] {
        &self.pixels
    }

    fn store(&mut self, id: TextureId, change: ImageDelta) {
        let ImageData::Color(image) = change.image;
        let (Some([x, y]), Some(whole)) = (change.pos, self.textures.get_mut(&id)) else {
            // The same triangles may now look different.
            if self.textures.insert(id, image).is_some() {
                self.squares = Squares::default();
            }
            return;
        };
        let width = whole.width();
        let rows = Arc::make_mut(whole).pixels_mut().chunks_mut(width).skip(y);
        for (row, new) in rows.zip(image.pixels().chunks(image.width().max(1))) {
            row.iter_mut().skip(x).zip(new).for_each(|(old, new)| *old = *new);
        }
    }
}

/// Lists the triangles that show on a `screen`, from the back.
fn find_triangles(picture: &Picture, screen: &Area, triangles: &mut Vec<Triangle>) {
    let covered =
        |rect: Rect| Area { cols: centres(rect.x_range()), rows: centres(rect.y_range()) };
    let scale = picture.pixels_per_point;
    triangles.clear();
    for ClippedPrimitive { clip_rect, primitive } in &picture.primitives {
        let Primitive::Mesh(mesh) = primitive else { continue };
        let clip = covered(*clip_rect * scale).within(screen);
        for corners in mesh.triangles() {
            let corners = corners.map(|nth| mesh.vertices[nth as usize]);
            let corners = corners.map(|it| Vertex { pos: it.pos * scale, ..it });
            let area = covered(Rect::from_points(&corners.map(|it| it.pos))).within(&clip);
            triangles.extend((!area.is_empty()).then_some(Triangle {
                corners,
                texture: mesh.texture_id,
                area,
            }));
        }
    }
}

struct Canvas<'a> {
    pixels: &'a mut [Color32],
    width: usize,
    clip: Area,
    texture: &'a ColorImage,
}

impl Canvas<'_> {
    /// Blends a triangle into the pixels whose centres it holds. Text and art lie on whole pixels,
    /// so the nearest texel is the right one.
    fn fill(&mut self, mut corners: [Vertex; 3]) {
        corners.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
        let [top, middle, bottom] = corners.map(|corner| corner.pos);
        let (a, b) = (middle - top, bottom - top);
        let area = a.x * b.y - a.y * b.x;
        if !area.is_normal() {
            return;
        }
        let (texels, [wide, high]) = (self.texture.pixels(), self.texture.resolution());
        let [first, second, third]: [Values; 3] = corners.map(|Vertex { color, uv, .. }| {
            let [r, g, b, a] = color.to_array().map(|channel| f32::from(channel) + 0.5);
            [r, g, b, a, uv.x * wide as f32, uv.y * high as f32]
        });
        let slopes: [Vec2; 6] = std::array::from_fn(|nth| {
            let (to_second, to_third) = (second[nth] - first[nth], third[nth] - first[nth]);
            (b.rot90() * to_second - a.rot90() * to_third) / area
        });
        let colour = |[r, g, b, a, u, v]: Values| {
            let texel = texels[(v as usize).min(high - 1) * wide + (u as usize).min(wide - 1)];
            match Color32::from_rgba_premultiplied(r as u8, g as u8, b as u8, a as u8) {
                Color32::WHITE => texel,
                tint => tint * texel,
            }
        };
        let flat = (slopes == [Vec2::ZERO; 6]).then(|| colour(first));

        // A picture at its own size, which is most of the window, is copied a run at a time.
        let is_copy = corners.iter().all(|it| it.color == Color32::WHITE)
            && (slopes[4].x - 1.0).abs() < 1e-3
            && slopes[5].x.abs() < 1e-3;
        // Neighbours work out their shared edge alike, so no pixel is missed or drawn twice.
        let [long, upper, lower] = [(top, bottom), (top, middle), (middle, bottom)]
            .map(|(p, q)| (p, (q.x - p.x) / (q.y - p.y)));

        for row in self.clip.rows.clone() {
            let y = row as f32 + 0.5;
            let edges = [long, if y < middle.y { upper } else { lower }];
            let [one, other] = edges.map(|(from, slope)| from.x + slope * (y - from.y));
            let cols = centres(Rangef::new(one, other).as_positive());
            let cols = cols.start.max(self.clip.cols.start)..cols.end.min(self.clip.cols.end);
            if cols.is_empty() {
                continue;
            }
            let from_top = Vec2::new(cols.start as f32 + 0.5 - top.x, y - top.y);
            let mut values: Values =
                std::array::from_fn(|nth| first[nth] + slopes[nth].dot(from_top));
            let run =
                self.pixels[row * self.width..][..self.width].get_mut(cols).unwrap_or_default();
            match flat {
                Some(over) if over.is_opaque() => run.fill(over),
                Some(over) => run.iter_mut().for_each(|pixel| lay(pixel, over)),
                None if is_copy => {
                    let source = &texels[(values[5] as usize).min(high - 1) * wide..][..wide];
                    let source = &source[(values[4] as usize).min(wide)..];
                    run.iter_mut().zip(source).for_each(|(pixel, &over)| lay(pixel, over));
                }
                None => run.iter_mut().for_each(|pixel| {
                    lay(pixel, colour(values));
                    values = std::array::from_fn(|nth| values[nth] + slopes[nth].x);
                }),
            }
        }
    }
}

/// Blends with no branch, so that a run of pixels is done several at a time.
fn lay(pixel: &mut Color32, over: Color32) {
    const EVEN: u32 = 0x00ff_00ff;
    let [under, over] = [*pixel, over].map(|it| u32::from_le_bytes(it.to_array()));
    let faded = |two: u32| {
        let scaled = (two & EVEN) * (255 - (over >> 24)) + 0x0080_0080;
        (scaled + (scaled >> 8 & EVEN)) >> 8 & EVEN
    };
    let (under, over) = ((faded(under) | faded(under >> 8) << 8).to_le_bytes(), over.to_le_bytes());
    let [r, g, b, a] = std::array::from_fn(|nth| under[nth].saturating_add(over[nth]));
    *pixel = Color32::from_rgba_premultiplied(r, g, b, a);
}

/// The pixels whose centres lie in `span`.
fn centres(span: Rangef) -> std::ops::Range<usize> {
    // `ceil` would be a call into the C library.
    let first_from = |edge: f32| {
        let whole = (edge - 0.5) as u32;
        whole as usize + usize::from((whole as f32) < (edge - 0.5).min(1e9))
    };
    first_from(span.min)..first_from(span.max)
}

#[cfg(test)]
mod tests {
    use egui::{Mesh, TextureOptions, pos2};

    use super::*;
    use crate::pen::WHOLE;

    const RED: Color32 = Color32::RED;
    const BLUE: Color32 = Color32::BLUE;
    const BLACK: Color32 = Color32::BLACK;

    /// A quad of a texture that is red and blue above and blue below, on 4 by 2 black pixels.
    fn painted(quad: Rect, clip_rect: Rect, tint: Color32) -> Vec<Color32> {
        let (id, options) = (TextureId::default(), TextureOptions::LINEAR);
        let (mut mesh, mut textures) = (Mesh::with_texture(id), TexturesDelta::default());
        mesh.add_rect_with_uv(quad, WHOLE, tint);
        textures.push(id, ImageDelta::full(ColorImage::filled([2, 2], BLUE), options));
        textures.push(id, ImageDelta::partial([0, 0], ColorImage::filled([1, 1], RED), options));
        let primitives = vec![ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(mesh) }];
        let picture = Picture { primitives, textures, pixels_per_point: 2.0, background: BLACK };
        let mut painter = Painter::default();
        painter.paint(picture, [4, 2]);
        painter.pixels
    }

    #[test]
    fn a_frame_drawn_over_the_last_is_the_frame_drawn_afresh() {
        let frame = |painter: &mut Painter, step: u16| {
            let (mut mesh, mut textures) = (Mesh::default(), TexturesDelta::default());
            if painter.textures.is_empty() {
                let white = ColorImage::filled([1, 1], Color32::WHITE);
                textures.push(mesh.texture_id, ImageDelta::full(white, TextureOptions::LINEAR));
            }
            let at = pos2(f32::from(step * 37 % 190), f32::from(step * 53 % 140));
            mesh.add_colored_rect(Rect::from_min_max(pos2(20.0, 20.0), pos2(170.0, 90.0)), BLUE);
            mesh.add_colored_rect(
                Rect::from_center_size(at, Vec2::splat(21.5)),
                RED.gamma_multiply(0.5),
            );
            let primitives = vec![ClippedPrimitive {
                clip_rect: Rect::EVERYTHING,
                primitive: Primitive::Mesh(mesh),
            }];
            let picture =
                Picture { primitives, textures, pixels_per_point: 1.0, background: BLACK };
            let changed = painter.paint(picture, [200, 150]);
            changed.iter().map(|it| it.cols.len() * it.rows.len()).sum::<usize>()
        };
        let mut painter = Painter::default();
        assert_eq!(frame(&mut painter, 0), 200 * 150);
        for step in 1..40 {
            let mut fresh = Painter::default();
            frame(&mut fresh, step);
            assert!(frame(&mut painter, step) < 200 * 150 / 2);
            assert!(painter.pixels == fresh.pixels, "step {step}");
            assert_eq!(frame(&mut painter, step), 0);
        }
    }

    #[test]
    fn a_quad_is_scaled_textured_clipped_and_blended_once() {
        let (all, white) = (Rect::EVERYTHING, Color32::WHITE);
        let (right, wide) = (WHOLE.translate(Vec2::X), WHOLE.with_max_x(2.0));
        assert_eq!(painted(right, all, white), [BLACK, BLACK, RED, BLUE, BLACK, BLACK, BLUE, BLUE]);
        assert_eq!(painted(wide, WHOLE, white), [RED, RED, BLACK, BLACK, BLUE, BLUE, BLACK, BLACK]);

        let (red, blue) = (Color32::from_rgb(128, 0, 0), Color32::from_rgb(0, 0, 128));
        let half = Color32::from_white_alpha(128);
        assert_eq!(painted(WHOLE, all, half), [red, blue, BLACK, BLACK, blue, blue, BLACK, BLACK]);

        let huge = Rect::from_min_max(pos2(-1e6, -1e6), pos2(3e6, 3e6));
        assert_eq!(painted(huge, all, white), [RED; 8]);
        assert_eq!(painted(huge, Rect::NOTHING, white), [BLACK; 8]);
    }
}
