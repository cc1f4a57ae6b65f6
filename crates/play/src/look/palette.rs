//! The colours of a theme and a skin.

use std::fmt;

use super::ink::Ink;
use super::skin::Skin;

/// An opaque sRGB colour. It prints as `#rrggbb`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rgb {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
}

impl Rgb {
    const fn hex(hex: u32) -> Self {
        let [_, r, g, b] = hex.to_be_bytes();
        Self { r, g, b }
    }

    /// The contrast ratio with `other` as WCAG 2 defines it, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f32 {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(self.r) + 0.7152 * linear(self.g) + 0.0722 * linear(self.b)
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.r, self.g, self.b)
    }
}

/// A colour for every [`Ink`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Palette {
    dark: bool,
    colourful: bool,
    skin: Skin,
}

impl Palette {
    /// Dark on light.
    pub const LIGHT: Self = Self { dark: false, colourful: false, skin: Skin::Surefoot };
    /// Light on dark.
    pub const DARK: Self = Self { dark: true, ..Self::LIGHT };

    /// The same, where 4 and above each have a colour of their own, or don't.
    pub const fn colourful(self, colourful: bool) -> Self {
        Self { colourful, ..self }
    }

    /// The same in another skin.
    pub const fn in_skin(self, skin: Skin) -> Self {
        Self { skin, ..self }
    }

    /// Its skin.
    pub const fn skin(self) -> Skin {
        self.skin
    }

    /// Whether it is light on dark.
    pub fn is_dark(self) -> bool {
        self.dark && self.skin != Skin::Classic
    }

    /// The colour of `ink`.
    pub fn colour(self, ink: Ink) -> Rgb {
        let ink = match ink {
            _ if self.colourful || self.skin == Skin::Classic => ink,
            Ink::Four | Ink::Five | Ink::Six | Ink::Eight => Ink::Seven,
            _ => ink,
        };
        Rgb::hex(self.skin.colour(ink, self.dark).unwrap_or(ink.colour(self.is_dark())))
    }

    /// Every colour as CSS declarations: `--paper:#f6f0e4;--card:…`.
    pub fn css(self) -> String {
        Ink::ALL.iter().map(|&ink| format!("--{}:{};", ink.name(), self.colour(ink))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_readable(inks: &[Ink], grounds: &[Ink]) {
        let themes = [Palette::LIGHT, Palette::DARK].into_iter();
        let skins = themes.flat_map(|theme| Skin::ALL.map(|skin| theme.in_skin(skin)));
        for palette in skins.flat_map(|theme| [theme, theme.colourful(true)]) {
            for (&ink, &ground) in inks.iter().flat_map(|ink| grounds.iter().map(move |g| (ink, g)))
            {
                let ratio = palette.colour(ink).contrast(palette.colour(ground));
                let least = match (palette.skin, ground) {
                    // Tradition fixes the colours of its digits.
                    (Skin::Classic, Ink::Open | Ink::Lit) => 2.1,
                    (Skin::Contrast, Ink::Open | Ink::Lit | Ink::Paper | Ink::Card) => 7.0,
                    _ => 4.5,
                };
                assert!(ratio >= least, "{ink:?} on {ground:?} is {ratio:.2}:1 in {palette:?}");
            }
        }
    }

    #[test]
    fn contrast_matches_known_ratios() {
        let white = Rgb::hex(0xffffff);
        assert!((white.contrast(Rgb::hex(0)) - 21.0).abs() < 0.001);
        assert!((Rgb::hex(0x767676).contrast(white) - 4.54).abs() < 0.01);
    }

    #[test]
    fn digits_are_readable_in_every_palette() {
        assert_readable(&[1, 2, 3, 4, 5, 6, 7, 8].map(Ink::of_number), &[Ink::Open, Ink::Lit]);
        assert_readable(&[Ink::OnTile], &[Ink::Tile, Ink::Cool, Ink::Mild, Ink::Warm, Ink::Hot]);
    }

    #[test]
    fn words_are_readable_in_every_palette() {
        let strong = [Ink::Accent, Ink::Good, Ink::Bad, Ink::Hint, Ink::Guess];
        let grounds = [Ink::Paper, Ink::Card, Ink::Well];
        assert_readable(&[Ink::Text, Ink::Quiet], &grounds);
        assert_readable(&strong, &grounds);
        assert_readable(&[Ink::OnAccent], &strong);
    }

    #[test]
    fn high_numbers_are_black_unless_each_has_its_colour() {
        let colours = |palette: Palette| -> std::collections::HashSet<_> {
            (4..=8).map(|count| palette.colour(Ink::of_number(count))).collect()
        };
        assert_eq!(colours(Palette::LIGHT), [Rgb::hex(0)].into());
        assert_eq!(colours(Palette::LIGHT.colourful(true)).len(), 5);
        assert_eq!(colours(Palette::DARK.colourful(true)).len(), 5);
    }
}
