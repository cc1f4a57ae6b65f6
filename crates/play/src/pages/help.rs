//! How to play, and what Surefoot is.

use surefoot_rules::Rules;
use surefoot_text::{Phrase, game, msg};

use crate::bindings::{self, BINDINGS};
use crate::command::{Command, Page};
use crate::context::Context;
use crate::profile::{Device, Profile, System};
use crate::scene::panel::Item;

pub(super) fn items(rules: Rules, cx: &Context) -> Vec<Item> {
    let (profile, device) = (&cx.profile, cx.profile.device);
    let touch = || (msg!(touch), touch(cx));
    let (mouse, keys) = ((msg!(mouse), mouse(profile)), (msg!(keys), keys(cx)));
    let sections = match device {
        Device::Touch => vec![touch(), mouse, keys],
        Device::Mouse => vec![mouse, keys],
        Device::Keys => vec![keys, mouse],
    };
    let usual = msg!(help_rules, device = device.name());
    let rules = [usual].into_iter().chain(game::rule_meanings(rules)).chain([msg!(help_more)]);
    let tables = sections.into_iter().flat_map(|(name, rows)| [cx.heading(name), cx.list(rows)]);
    let at_pointer = profile.is_graphical.then(|| cx.text(msg!(help_at_pointer)));
    rules.map(|it| cx.text(it)).chain(tables).chain(at_pointer).collect()
}

pub(super) fn about(cx: &Context) -> Vec<Item> {
    let version = msg!(about_version, version = env!("CARGO_PKG_VERSION"));
    [version, msg!(about_privacy), msg!(about_licence)].map(|it| cx.text(it)).into()
}

fn touch(cx: &Context) -> Vec<(Phrase, Phrase)> {
    vec![
        (msg!(help_tap), msg!(help_opens)),
        (msg!(help_double_tap, double_tap = cx.settings.double_tap), msg!(flag)),
        (msg!(help_switch), msg!(help_switch_does)),
        (msg!(help_drag), msg!(help_drag_does)),
        (msg!(help_tap_face), msg!(new_game)),
    ]
}

/// The key that shortcuts are held with. A terminal never sees Cmd.
fn ctrl(profile: &Profile) -> Phrase {
    msg!(key_ctrl, mac = profile.system == System::Mac && profile.device != Device::Keys)
}

fn mouse(profile: &Profile) -> Vec<(Phrase, Phrase)> {
    let (mac, terminal) = (profile.system == System::Mac, profile.device == Device::Keys);
    // Most terminals keep Shift+click for selecting text.
    let chord = if !terminal {
        "Shift"
    } else if mac {
        "Option"
    } else {
        "Ctrl"
    };
    let mut rows = vec![
        (msg!(help_left_click), msg!(help_opens)),
        (msg!(help_right_click, mac), msg!(flag)),
        (msg!(help_both_buttons, key = chord), msg!(help_chord)),
        (msg!(help_click_face), msg!(new_game)),
        (msg!(help_middle_button), msg!(new_game)),
        (msg!(help_zoom_wheel, ctrl = ctrl(profile)), msg!(help_zoom)),
        (msg!(help_wheel), msg!(help_scroll)),
    ];
    if profile.has_menu_bar {
        rows.push((msg!(help_pan_drag, ctrl = ctrl(profile)), msg!(help_pan)));
    }
    rows
}

fn keys(cx: &Context) -> Vec<(Phrase, Phrase)> {
    let profile = &cx.profile;
    let mut rows = vec![
        (msg!(help_arrows), msg!(help_move)),
        (msg!(help_shift_arrow), msg!(help_next_hidden)),
        (msg!(help_home_end), msg!(help_jump_row)),
        (msg!(help_page_keys), msg!(help_jump_column)),
    ];
    // The keys of some commands, and then `more` that cannot be changed.
    let names = |commands: &[Command], more: Option<&'static str>| {
        let name = |&it: &Command| cx.key_name(it, bindings::of(it)?.1?);
        let names = Vec::from_iter(commands.iter().filter_map(name).chain(more).map(Phrase::from));
        (!names.is_empty()).then(|| Phrase::series(names))
    };
    rows.extend(BINDINGS.iter().filter_map(|&(command, _, _, label)| {
        use Command::*;
        let own = |more| names(&[command], more);
        Some(match command {
            Open => (own(Some("Enter"))?, label()),
            NewGame => (own(Some("F2"))?, label()),
            Show(Page::Help) => (own(Some("F1"))?, label()),
            Back => (own(None)?, msg!(help_back)),
            ZoomIn => (names(&[ZoomIn, ZoomOut, ZoomReset], None)?, msg!(help_zoom_keys)),
            Slower => (names(&[Slower, Faster], None)?, msg!(help_replay_speed)),
            ZoomOut | ZoomReset | Faster => return None,
            _ => (own(None)?, label()),
        })
    }));
    // The front end itself acts on these.
    if profile.has_key_line {
        let shell = profile.system != System::Windows;
        rows.extend(shell.then(|| ("Ctrl+Z".into(), msg!(help_shell))));
        rows.push(("Ctrl+L".into(), msg!(help_redraw)));
    }
    if profile.has_menu_bar {
        rows.extend([
            ("Tab".into(), msg!(help_tab)),
            ("F10".into(), msg!(help_menu_bar)),
            ("F11".into(), msg!(help_full_screen)),
            (msg!(help_open_key, ctrl = ctrl(profile)), msg!(path_open_title)),
        ]);
    }
    rows.extend(profile.is_program.then(|| (msg!(help_paste), msg!(help_paste_does))));
    rows
}
