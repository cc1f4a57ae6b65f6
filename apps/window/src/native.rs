//! Opens the real window.

use std::sync::{Arc, LazyLock, OnceLock};

use eframe::egui::{
    Context, FallbackRequest, FontInsert, FontProvider, IconData, Ui, ViewportBuilder,
};
use egui_system_font_provider::SystemFontProvider;
use surefoot_host::Driver;
use surefoot_play::look::{Art, Palette};
use surefoot_play::{Launch, Platform};

use crate::{Window, files, fit, notices, sprites};

const NO_DISPLAY: &str = "there is no display to open a window on";

/// Plays in a window until it is closed.
///
/// # Errors
/// If no window can be opened.
pub fn run(launch: Launch) -> anyhow::Result<()> {
    if !display_is_named() {
        return Err(no_window(NO_DISPLAY));
    }
    // The game starts first, so that the window opens at the size of its board.
    let context = Arc::new(OnceLock::<Context>::new());
    let woken = Arc::clone(&context);
    let wake = move || woken.get().map_or((), Context::request_repaint);
    let mut window =
        Window::new(Driver::start(Platform::Window, launch, wake), files::system_dialog);
    let viewport = ViewportBuilder::default()
        .with_title(notices::title(&window.driver().scene()))
        .with_app_id("surefoot")
        .with_icon(icon())
        .with_inner_size(window.natural_size())
        .with_min_inner_size(fit::SMALLEST);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let start: eframe::AppCreator = Box::new(move |creation| {
        let ctx = context.get_or_init(|| creation.egui_ctx.clone());
        Window::install(ctx);
        ctx.add_font_provider(Arc::new(SystemFonts(LazyLock::new(SystemFontProvider::new))));
        #[cfg(all(unix, not(target_os = "macos")))]
        crate::system_theme::follow(ctx.clone());
        Ok(Box::new(window))
    });
    eframe::run_native("Surefoot", options, start).map_err(|error| match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => no_window(NO_DISPLAY),
        other => {
            let text = other.to_string();
            let cause = text.lines().next().unwrap_or_default();
            no_window(&format!("the window needs OpenGL, which failed ({cause})"))
        }
    })
}

fn no_window(why: &str) -> anyhow::Error {
    anyhow::anyhow!("{why}; run `surefoot` to play in the terminal")
}

fn display_is_named() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

fn icon() -> IconData {
    const SIDE: u16 = 128;
    let image = sprites::rasterise(Art::Icon, Palette::LIGHT, SIDE);
    let rgba = image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    IconData { rgba, width: SIDE.into(), height: SIDE.into() }
}

/// The system's fonts, for a player's name in Chinese, say. Listing them is slow, so it waits
/// until a character is missing.
struct SystemFonts(LazyLock<SystemFontProvider>);

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        self.0.font_for(request)
    }
}

impl eframe::App for Window {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.update(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, visuals: &eframe::egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
