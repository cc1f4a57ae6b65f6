//! Opens the real window.

use anyhow::{Result, anyhow, bail};
use egui::{Context, IconData, ViewportBuilder};
use egui_winit::winit::event_loop::EventLoop;
use surefoot_host::Driver;
use surefoot_play::look::{Art, Palette};
use surefoot_play::{Input, Launch, Platform, Reply, System};

use crate::event_loop::{Handler, Wakeup};
use crate::window::Window;
use crate::{files, fonts, notices, sprites};

const NAME: &str = "Surefoot";
const NO_DISPLAY: &str = "there is no display to open a window on";
const ADVICE: &str = "run `surefoot` to play in the terminal";

/// Plays in a window until it is closed. The game in `file` opens as if it had been dropped there.
///
/// # Errors
/// If no window can be opened.
pub fn run(launch: Launch, file: Option<Vec<u8>>) -> Result<()> {
    let event_loop = display_is_named().then(|| EventLoop::<Wakeup>::with_user_event().build());
    let Some(Ok(event_loop)) = event_loop else { bail!("{NO_DISPLAY}; {ADVICE}") };
    // The game starts first, so that the window opens at the size of its board.
    let ctx = Context::default();
    let woken = ctx.clone();
    let wake = move || woken.request_repaint();
    let mut driver = Driver::start(Platform::Window, launch, wake);
    if let Some(bytes) = file {
        driver.input(Input::Reply(Reply::Opened(bytes)));
        driver.settle_work();
    }
    let title = notices::title(&driver.scene(), false);
    let window = Window::new(driver, files::system_dialog, System::NATIVE);
    let viewport = ViewportBuilder::default()
        .with_title(title)
        .with_app_id("surefoot")
        .with_icon(icon())
        .with_inner_size(window.natural_size());
    let mut handler = Handler::new(window, ctx.clone(), viewport, event_loop.create_proxy());
    install(&ctx);
    event_loop.run_app(&mut handler)?;
    handler.outcome.map_err(|error| anyhow!("the window cannot be drawn ({error}); {ADVICE}"))
}

/// Says why the program stopped, to a player who has no terminal to read it in.
pub fn show_failure(why: &str) {
    if display_is_named() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(NAME).set_description(why).show();
    }
}

fn install(ctx: &Context) {
    Window::install(ctx);
    fonts::borrow_from_system(ctx);
    #[cfg(all(unix, not(target_os = "macos")))]
    crate::system_theme::follow(ctx.clone());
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
