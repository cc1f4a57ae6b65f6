//! The settings for playing against the clock.

use surefoot_review::Metric;
use surefoot_text::{figures, msg};

use super::settings::toggle;
use crate::context::Context;
use crate::scene::panel::Item;
use crate::settings::Setting;

pub(super) fn items(cx: &Context) -> Vec<Item> {
    let (settings, profile) = (&cx.settings, &cx.profile);
    let mut items = vec![toggle(
        cx,
        msg!(setting_middle_restarts),
        settings.middle_restarts,
        Setting::MiddleRestarts,
    )];
    items.extend(
        profile.has_sound.then(|| toggle(cx, msg!(setting_sound), settings.sound, Setting::Sound)),
    );
    if profile.has_menu_bar {
        items.push(toggle(cx, msg!(setting_tight), settings.tight, Setting::Tight));
        items.extend(settings.tight.then(|| cx.text(msg!(tight_use))));
    }
    items.push(toggle(cx, msg!(setting_panel), settings.panel, Setting::Panel));
    if settings.panel {
        items.extend([cx.heading(msg!(panel_choice)), cx.text(msg!(panel_secrets))]);
        items.extend(Metric::ALL.map(|metric| {
            let shown = !settings.hidden_figures.contains(&metric);
            toggle(cx, figures::name(metric), shown, |on| Setting::Figure(metric, on))
        }));
    }
    items
}
