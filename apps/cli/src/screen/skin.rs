//! The shared palette, in the colours that the terminal has.

use ratatui::style::{Color, Style};
use surefoot_play::look::{Ink, Palette, Rgb};
use surefoot_play::{Settings, Theme};

use super::abilities::{Abilities, Colours, Shade};

/// How the light falls on a part of a tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Light {
    Shine,
    Full,
    Dusk,
    Shadow,
}

/// Turns inks into styles for one frame.
#[derive(Debug, Clone, Copy)]
pub(super) struct Skin {
    pub(super) abilities: Abilities,
    palette: Palette,
    colourful: bool,
    /// The background to paint, where the terminal's own is unknown or unwanted.
    paper: Option<Shade>,
}

impl Skin {
    pub(super) fn new(mut abilities: Abilities, settings: &Settings) -> Self {
        // The palette is made for solid tiles, which ASCII cannot paint.
        if !abilities.glyphs.has_blocks() {
            abilities.colours = abilities.colours.min(Colours::Basic);
        }
        let wanted = match settings.theme {
            Theme::Light => Shade::Light,
            Theme::Dark => Shade::Dark,
            // No colour can be read on both white and black, so an unknown background is painted.
            Theme::System => abilities.background.unwrap_or(Shade::Dark),
        };
        let palette = if wanted == Shade::Light { Palette::LIGHT } else { Palette::DARK };
        Self {
            abilities,
            palette: palette.colourful(settings.colourful),
            colourful: settings.colourful,
            paper: (Some(wanted) != abilities.background).then_some(wanted),
        }
    }

    /// Whether there are shades and blocks enough to paint tiles as solid things.
    pub(super) fn is_rich(self) -> bool {
        self.abilities.colours >= Colours::Indexed
    }

    pub(super) fn has_colour(self) -> bool {
        self.abilities.colours != Colours::None
    }

    /// The style of an empty screen.
    pub(super) fn paper(self) -> Style {
        match (self.abilities.colours, self.paper) {
            (Colours::None, _) | (_, None) => Style::new(),
            (Colours::Basic, Some(Shade::Light)) => self.fill(Ink::Soot, Ink::Chalk),
            (Colours::Basic, Some(Shade::Dark)) => self.fill(Ink::Chalk, Ink::Soot),
            _ => self.fill(Ink::Text, Ink::Paper),
        }
    }

    /// Writing in `ink`.
    pub(super) fn ink(self, ink: Ink) -> Style {
        match self.colour(ink) {
            Some(colour) if ink == Ink::Tile && !self.is_rich() => Style::new().fg(colour).dim(),
            Some(colour) => Style::new().fg(colour),
            None if matches!(ink, Ink::Quiet | Ink::Line | Ink::Tile) => Style::new().dim(),
            None => Style::new(),
        }
    }

    /// Writing in `ink` on `ground`, or in reverse where the terminal lacks either.
    pub(super) fn fill(self, ink: Ink, ground: Ink) -> Style {
        match (self.colour(ink), self.colour(ground)) {
            (Some(ink), Some(ground)) => Style::new().fg(ink).bg(ground).not_dim().not_reversed(),
            (None, Some(ground)) => Style::new().fg(ground).reversed().not_dim(),
            _ => Style::new().reversed().not_dim(),
        }
    }

    /// Bold, unless that would brighten one of the basic colours on a light ground.
    pub(super) fn strong(self, ink: Ink) -> Style {
        let basic = self.abilities.colours == Colours::Basic && self.colour(ink).is_some();
        if basic && !self.palette.is_dark() { Style::new() } else { Style::new().bold() }
    }

    /// The colour of a tile of `ink` in some light.
    pub(super) fn lit(self, ink: Ink, light: Light) -> Color {
        let (percent, greys) = match light {
            Light::Shine => (118, [244, 254]),
            Light::Full => (100, [241, 251]),
            Light::Dusk => (90, [240, 250]),
            Light::Shadow => (74, [238, 247]),
        };
        let Rgb { r, g, b } = self.palette.colour(ink);
        let [r, g, b] = [r, g, b].map(|value| (u16::from(value) * percent / 100).min(255) as u8);
        match self.abilities.colours {
            Colours::True => Color::Rgb(r, g, b),
            // Among 256 colours only the greys lie close enough together to shade a tile.
            _ if ink == Ink::Tile => Color::Indexed(greys[usize::from(!self.palette.is_dark())]),
            _ if light == Light::Shadow && self.picked(ink).is_none() => {
                Color::Indexed(indexed(Rgb { r, g, b }))
            }
            _ => self.colour(ink).unwrap_or_default(),
        }
    }

    /// The skin for writing on a ground of the opposite shade.
    pub(super) fn opposite(self) -> Self {
        let palette = if self.palette.is_dark() { Palette::LIGHT } else { Palette::DARK };
        Self { palette: palette.colourful(self.colourful), ..self }
    }

    /// The colour of `ink`, unless the terminal's own text colour has to do.
    pub(super) fn colour(self, ink: Ink) -> Option<Color> {
        let rgb = self.palette.colour(ink);
        match self.abilities.colours {
            Colours::None => None,
            Colours::Basic => self.basic(ink).map(Color::Indexed),
            Colours::Indexed => {
                Some(Color::Indexed(self.picked(ink).unwrap_or_else(|| indexed(rgb))))
            }
            Colours::True => Some(Color::Rgb(rgb.r, rgb.g, rgb.b)),
        }
    }

    /// Where the nearest of 256 colours misleads: dark odds would be grey, and light lines olive.
    fn picked(self, ink: Ink) -> Option<u8> {
        match (self.palette.is_dark(), ink) {
            (true, Ink::Cool) => Some(22),
            (true, Ink::Mild) => Some(58),
            (true, Ink::Warm) => Some(94),
            (true, Ink::Hot) => Some(88),
            (false, Ink::Line) => Some(253),
            _ => None,
        }
    }

    /// Of xterm's 16, only red, blue and magenta can be read on white, and blue cannot on black.
    fn basic(self, ink: Ink) -> Option<u8> {
        let [black, red, green, yellow, blue, magenta, cyan, white] = [0, 1, 2, 3, 4, 5, 6, 15];
        let (dark, bright) = (self.palette.is_dark(), 8);
        let (on_light, on_dark) = match ink {
            Ink::One | Ink::Accent => (blue, cyan + bright),
            Ink::Two => (magenta, green),
            Ink::Good | Ink::Cool => (blue, green),
            Ink::Three | Ink::Bad | Ink::Flag | Ink::Hot => (red, red + bright),
            Ink::Hint => (magenta, yellow),
            Ink::Guess | Ink::Warm => (magenta, magenta + bright),
            Ink::Four if self.colourful && dark => return Some(magenta + bright),
            Ink::Five if self.colourful && dark => return Some(yellow),
            Ink::Six if self.colourful && dark => return Some(cyan),
            Ink::Tile => return Some(cyan),
            Ink::Blast => return Some(red),
            Ink::Skin => return Some(yellow),
            Ink::Soot => return Some(black),
            Ink::Chalk => return Some(white),
            _ => return None,
        };
        Some(if dark { on_dark } else { on_light })
    }
}

/// The nearest of the 240 colours that no terminal's theme changes.
fn indexed(rgb: Rgb) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let channels = [rgb.r, rgb.g, rgb.b];
    let step = |value: u8| (0..6).min_by_key(|&step| LEVELS[step].abs_diff(value)).unwrap_or(0);
    let [r, g, b] = channels.map(step);
    let mean = channels.map(u16::from).iter().sum::<u16>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    let error = |other: [u8; 3]| -> u32 {
        channels.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    if error([8 + 10 * grey; 3]) < error([LEVELS[r], LEVELS[g], LEVELS[b]]) {
        232 + grey
    } else {
        (16 + 36 * r + 6 * g + b) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indexed_colours_are_the_nearest() {
        let nearest = |r, g, b| indexed(Rgb { r, g, b });
        assert_eq!([nearest(0, 0, 0), nearest(255, 255, 255), nearest(250, 5, 5)], [16, 231, 196]);
        assert_eq!([nearest(28, 29, 27), nearest(95, 135, 175)], [234, 67]);
    }
}
