//! Type, and the palette as egui's own widgets need it.

use egui::style::ScrollStyle;
use egui::{
    Color32, FontFamily, FontId, Shadow, Stroke, Style, TextStyle, Theme, ThemePreference, Ui, vec2,
};
use surefoot_play::look::{Ink, Palette, Rgb};
use surefoot_play::{Settings, Theme as Chosen};

/// The size of ordinary text.
pub(crate) const TEXT: f32 = 15.0;
/// The size of text that matters less.
pub(crate) const SMALL: f32 = 13.0;

const BOLD: &str = "bold";

pub(crate) fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub(crate) fn colour(palette: Palette, ink: Ink) -> Color32 {
    let Rgb { r, g, b } = palette.colour(ink);
    Color32::from_rgb(r, g, b)
}

/// Gives `ui` the chosen theme and skin, unless they are those that were `applied` last.
pub(crate) fn apply(ui: &mut Ui, settings: &Settings, applied: &mut Option<Palette>) -> Palette {
    ui.ctx().set_theme(match settings.theme {
        Chosen::System => ThemePreference::System,
        Chosen::Light => ThemePreference::Light,
        Chosen::Dark => ThemePreference::Dark,
    });
    let theme = if ui.ctx().theme() == Theme::Dark { Palette::DARK } else { Palette::LIGHT };
    let palette = theme.in_skin(settings.skin).colourful(settings.colourful);
    if applied.replace(palette) != *applied {
        ui.ctx().all_styles_mut(|style| set_look(style, palette));
    }
    ui.set_style(ui.ctx().global_style());
    palette
}

fn set_look(style: &mut Style, palette: Palette) {
    let ink = |ink| colour(palette, ink);
    style.text_styles.insert(TextStyle::Body, plain(TEXT));
    style.text_styles.insert(TextStyle::Monospace, FontId::monospace(SMALL));
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.scroll = ScrollStyle { foreground_color: false, ..ScrollStyle::solid() };

    style.visuals = Theme::from_dark_mode(palette.is_dark()).default_visuals();
    let visuals = &mut style.visuals;
    visuals.override_text_color = Some(ink(Ink::Text));
    visuals.panel_fill = ink(Ink::Paper);
    visuals.extreme_bg_color = ink(Ink::Card);
    visuals.text_edit_bg_color = Some(ink(Ink::Paper));
    visuals.window_fill = ink(Ink::Card);
    visuals.window_stroke = Stroke::new(1.0, ink(Ink::Line));
    visuals.menu_corner_radius = 10.into();
    let shade = Color32::from_black_alpha(if palette.is_dark() { 110 } else { 40 });
    visuals.popup_shadow = Shadow { offset: [0, 6], blur: 20, spread: 0, color: shade };
    visuals.selection.bg_fill = ink(Ink::Accent).gamma_multiply(0.3);
    visuals.selection.stroke = Stroke::new(2.0, ink(Ink::Accent));
    visuals.text_cursor.stroke = Stroke::new(2.0, ink(Ink::Accent));
    // A blinking caret would repaint an idle window.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (state, fill) in [
        (&mut widgets.inactive, Ink::Line),
        (&mut widgets.hovered, Ink::Quiet),
        (&mut widgets.active, Ink::Accent),
    ] {
        state.bg_fill = ink(fill);
        state.bg_stroke = Stroke::new(1.0, ink(fill));
        state.corner_radius = 7.into();
        state.expansion = 0.0;
    }
}
