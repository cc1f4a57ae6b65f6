//! The app's colours, symbols and icons, all from the art that the window draws too.

use anyhow::{Context, Result};
use resvg::{tiny_skia, usvg};
use surefoot_play::Face;
use surefoot_play::look::{Art, Ink, Palette, Skin};

use super::Site;

/// The palette and the icons.
pub(super) fn files() -> Result<Site> {
    let icon = Art::Icon.svg(Some(Palette::LIGHT));
    let files = [
        ("palette.css", palette().into_bytes()),
        ("icon-192.png", png(&icon, 192)?),
        ("icon-full.png", png(&full_bleed_icon(), 512)?),
        ("icon.svg", icon.into_bytes()),
    ];
    Ok(files.into_iter().map(|(name, bytes)| (name.to_owned(), bytes)).collect())
}

/// The colour behind the app while it loads.
pub(super) fn paper() -> String {
    Palette::LIGHT.colour(Ink::Paper).to_string()
}

/// The pictures around the board, for the page to hold.
pub(super) fn symbols() -> String {
    let symbols = [
        ("smile", Art::Face(Face::Smile)),
        ("wink", Art::Face(Face::Wink)),
        ("sad", Art::Face(Face::Sad)),
        ("happy", Art::Face(Face::Happy)),
        ("flag", Art::Flag),
        ("watch", Art::Watch),
        ("cursor", Art::Cursor),
        ("pointer", Art::Pointer),
        ("minus", Art::Segments(None)),
    ];
    let digits = (0..10).map(|digit| (digit.to_string(), Art::Segments(Some(digit))));
    let symbols = symbols.into_iter().map(|(name, art)| (name.to_owned(), art)).chain(digits);
    let symbol = |(name, art): (String, Art)| {
        format!(
            r#"<symbol id="art-{name}" viewBox="0 0 36 36">{}</symbol>"#,
            art.svg_elements(None)
        )
    };
    Vec::from_iter(symbols.map(symbol)).join("\n")
}

/// The system's theme holds until the settings have loaded and name one.
fn palette() -> String {
    let light = format!("{{color-scheme:light;{}}}", Palette::LIGHT.css());
    let dark = format!("{{color-scheme:dark;{}}}", Palette::DARK.css());
    let mut skins = String::new();
    for skin in [Skin::Classic, Skin::Contrast] {
        for (name, theme) in [("light", Palette::LIGHT), ("dark", Palette::DARK)] {
            let (palette, skin) = (theme.in_skin(skin), skin.name());
            let scheme = if palette.is_dark() { "dark" } else { "light" };
            skins += &format!(
                ":root[data-skin={skin}][data-theme={name}]{{color-scheme:{scheme};{}}}\n",
                palette.css()
            );
        }
    }
    format!(
        ":root{light}\n:root[data-theme=dark]{dark}\n\
         @media (prefers-color-scheme:dark){{:root:not([data-theme]){dark}}}\n{skins}"
    )
}

/// The icon for systems that cut their own shape: the emblem, well inside a square of its colour.
fn full_bleed_icon() -> String {
    let palette = Palette::LIGHT;
    let brand = palette.colour(Ink::Brand).to_string();
    let flat = Art::Icon
        .svg_elements(Some(palette))
        .replace(&palette.colour(Ink::BrandEdge).to_string(), &brand);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -2 38 38">
        <rect x="-1" y="-2" width="38" height="38" fill="{brand}"/>{flat}</svg>"#
    )
}

fn png(svg: &str, side: u16) -> Result<Vec<u8>> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let mut pixmap = tiny_skia::Pixmap::new(side.into(), side.into()).context("an empty icon")?;
    let scale = f32::from(side) / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap.encode_png()?)
}
