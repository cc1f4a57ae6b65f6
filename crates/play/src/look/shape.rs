//! The few kinds of shape that all the art is made of.

use super::ink::Ink;
use super::palette::Palette;

pub(super) const SIDE: f32 = 36.0;

/// Where a shape lies, in a square of 36 units with y downwards.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs, reason = "the fields are those of SVG")]
pub enum Outline {
    /// A rectangle with round corners. Snap its edges to pixels to keep tiles crisp.
    Plate { left: f32, top: f32, right: f32, bottom: f32, radius: f32 },
    /// A circle.
    Circle { x: f32, y: f32, radius: f32 },
    /// SVG path data.
    Path(&'static str),
    /// Square dots. Snap their edges to pixels, so that they are sharp at any size.
    Dots(Dots),
}

/// A small picture in square dots.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dots {
    /// How many dots would span the whole square.
    pub side: u8,
    /// The column and the row of the first.
    pub(super) corner: (u8, u8),
    /// Rows, parted by spaces, in which `#` is a dot.
    pub(super) rows: &'static str,
    /// How many dots wide and high each of those is.
    pub(super) size: (u8, u8),
}

impl Dots {
    /// The left, top, right and bottom of each run of dots.
    pub fn bars(self) -> Vec<[u8; 4]> {
        let ((left, top), (wide, high), mut bars) = (self.corner, self.size, Vec::<[u8; 4]>::new());
        for (row, signs) in (0..).zip(self.rows.split(' ')) {
            for (col, _) in (0..).zip(signs.bytes()).filter(|it| it.1 == b'#') {
                let (x, y) = (left + col * wide, top + row * high);
                match bars.last_mut() {
                    Some([_, last_y, end, _]) if (*end, *last_y) == (x, y) => *end += wide,
                    _ => bars.push([x, y, x + wide, y + high]),
                }
            }
        }
        bars
    }
}

/// An outline in one ink: filled, drawn as a line with round ends and corners, or both.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shape {
    /// Where it lies.
    pub outline: Outline,
    /// Its colour.
    pub ink: Ink,
    /// Whether its inside is painted.
    pub filled: bool,
    /// The width of the line along its outline; 0 for none.
    pub line: f32,
}

impl Shape {
    /// A plate that keeps `inset` from the sides of the square.
    pub(super) const fn plate(ink: Ink, inset: f32, top: f32, bottom: f32, radius: f32) -> Self {
        let right = SIDE - inset;
        Self::fill(ink, Outline::Plate { left: inset, top, right, bottom, radius })
    }

    pub(super) const fn disc(ink: Ink, x: f32, y: f32, radius: f32) -> Self {
        Self::fill(ink, Outline::Circle { x, y, radius })
    }

    /// A filled path whose corners are rounded by a line of this width.
    pub(super) const fn solid(ink: Ink, line: f32, path: &'static str) -> Self {
        Self { line, ..Self::fill(ink, Outline::Path(path)) }
    }

    pub(super) const fn stroke(ink: Ink, line: f32, path: &'static str) -> Self {
        Self::solid(ink, line, path).hollow(line)
    }

    pub(super) const fn hollow(self, line: f32) -> Self {
        Self { filled: false, line, ..self }
    }

    pub(super) const fn fill(ink: Ink, outline: Outline) -> Self {
        Self { outline, ink, filled: true, line: 0.0 }
    }

    pub(super) fn svg(&self, palette: Option<Palette>) -> String {
        let colour = match palette {
            Some(palette) => palette.colour(self.ink).to_string(),
            None => format!("var(--{})", self.ink.name()),
        };
        let element = match self.outline {
            Outline::Plate { left, top, right, bottom, radius } => {
                let (width, height) = (right - left, bottom - top);
                format!(
                    r#"rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{radius}""#
                )
            }
            Outline::Circle { x, y, radius } => format!(r#"circle cx="{x}" cy="{y}" r="{radius}""#),
            Outline::Path(path) => format!(r#"path d="{path}""#),
            Outline::Dots(dots) => {
                let bar = |[left, top, right, bottom]: [u8; 4]| {
                    format!("M{left} {top}H{right}V{bottom}H{left}z")
                };
                let (path, scale) = (
                    String::from_iter(dots.bars().into_iter().map(bar)),
                    SIDE / f32::from(dots.side),
                );
                format!(
                    r#"path d="{path}" transform="scale({scale})" shape-rendering="crispEdges""#
                )
            }
        };
        let fill = if self.filled { &colour } else { "none" };
        if self.line == 0.0 {
            return format!(r#"<{element} fill="{fill}"/>"#);
        }
        format!(
            r#"<{element} fill="{fill}" stroke="{colour}" stroke-width="{}" {ROUND}/>"#,
            self.line
        )
    }
}

const ROUND: &str = r#"stroke-linecap="round" stroke-linejoin="round""#;
