//! Light or dark on a free desktop, where the toolkit cannot tell but the settings portal can.

use egui::{Context, Theme};
use futures_lite::{StreamExt, future};
use zbus::zvariant::OwnedValue;
use zbus::{Connection, Proxy};

const NAMESPACE: &str = "org.freedesktop.appearance";
const KEY: &str = "color-scheme";
const PREFERS_DARK: u32 = 1;

/// Keeps the theme that `ctx` falls back on equal to the desktop's. With no portal it stays light.
pub(crate) fn follow(ctx: Context) {
    _ = std::thread::Builder::new().spawn(move || future::block_on(watch(&ctx)));
}

async fn watch(ctx: &Context) -> zbus::Result<()> {
    let adopt = |scheme: &OwnedValue| {
        let dark = scheme.downcast_ref::<u32>() == Ok(PREFERS_DARK);
        ctx.options_mut(|options| options.fallback_theme = Theme::from_dark_mode(dark));
        ctx.request_repaint();
    };
    let portal = Proxy::new(
        &Connection::session().await?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )
    .await?;
    let mut changes =
        portal.receive_signal_with_args("SettingChanged", &[(0, NAMESPACE), (1, KEY)]).await?;
    adopt(&portal.call("Read", &(NAMESPACE, KEY)).await?);
    while let Some(change) = changes.next().await {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        adopt(&scheme);
    }
    Ok(())
}
