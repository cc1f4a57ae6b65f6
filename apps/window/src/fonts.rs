//! The typeface, and the system's fonts for the letters that it lacks.

use std::sync::{Arc, LazyLock};

use egui::{
    Context, FallbackRequest, FontData, FontDefinitions, FontFamily, FontInsert, FontProvider,
};
use egui_system_font_provider::SystemFontProvider;
use surefoot_text::Language;

use crate::style::{TEXT, bold};

/// The typeface has the Latin and Cyrillic letters, which come before this one.
const BEYOND_TYPEFACE: char = '\u{530}';

/// Gives `ctx` the typeface, and behind it the system's font for `language` if it needs one. Says
/// whether its letters can be drawn.
pub(crate) fn install(ctx: &Context, language: Language) -> bool {
    let letter = language.name().chars().find(|&it| it >= BEYOND_TYPEFACE).map(String::from);
    // Chinese and Japanese draw the same characters in different shapes.
    let system = letter.as_ref().and_then(|cluster| {
        let provider = SystemFontProvider::new().with_locale(Some(language.tag()));
        provider.font_for(&FallbackRequest { cluster, family: &FontFamily::Proportional })
    });
    let mut fonts = FontDefinitions::default();
    let mut fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    let is_drawn = letter.is_none() || system.is_some();
    if let Some(FontInsert { name, data, .. }) = system {
        fallbacks.insert(0, name.clone());
        fonts.font_data.insert(name, Arc::new(data));
    }
    let typefaces: [(&str, FontFamily, &[u8]); 2] = [
        ("Nunito", FontFamily::Proportional, include_bytes!("../fonts/Nunito-SemiBold.ttf")),
        ("Nunito Bold", bold(TEXT).family, include_bytes!("../fonts/Nunito-ExtraBold.ttf")),
    ];
    for (name, family, bytes) in typefaces {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [&[name.to_owned()], &fallbacks[..]].concat());
    }
    ctx.set_fonts(fonts);
    is_drawn
}

/// Lets `ctx` take any other letter from the system's fonts, as for a player's name.
pub(crate) fn borrow_from_system(ctx: &Context) {
    ctx.add_font_provider(Arc::new(SystemFonts(LazyLock::new(SystemFontProvider::new))));
}

/// Listing them is slow, so it waits until a letter is missing.
struct SystemFonts(LazyLock<SystemFontProvider>);

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        self.0.font_for(request)
    }
}
