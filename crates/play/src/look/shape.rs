//! The few kinds of shape that all the art is made of.

use super::{Ink, Palette};

/// Where a shape lies, in a square of [`super::Art::SIDE`] units with y downwards.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs, reason = "the fields are those of SVG")]
#[non_exhaustive]
pub enum Outline {
    /// A rectangle with round corners. Snap its edges to pixels to keep tiles crisp.
    Plate { left: f32, top: f32, right: f32, bottom: f32, radius: f32 },
    /// A circle.
    Circle { x: f32, y: f32, radius: f32 },
    /// SVG path data.
    Path(&'static str),
}

/// An outline in one ink: filled, drawn as a line with round ends and corners, or both.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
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
        let right = super::Art::SIDE - inset;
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

    const fn fill(ink: Ink, outline: Outline) -> Self {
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
