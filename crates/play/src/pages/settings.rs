//! The settings, as entries for a page or a menu.

use surefoot_rules::{Grade, StartRule, WinRule};
use surefoot_text::{Language, Phrase, msg};

use crate::command::{Command, Field, Page};
use crate::context::Context;
use crate::look::Skin;
use crate::profile::Device;
use crate::scene::button::Button;
use crate::scene::panel::Item;
use crate::settings::{Setting, Theme};

pub(super) fn toggle(
    cx: &Context,
    label: Phrase,
    on: bool,
    setting: impl Fn(bool) -> Setting,
) -> Item {
    Item::Toggle(cx.button(label, Command::Set(setting(!on))).selected(on))
}

/// A choice among `options`, of which `chosen` is.
fn choice(cx: &Context, label: Phrase, chosen: Setting, options: &[(Phrase, Setting)]) -> Item {
    // A no-guess board always starts with an opening.
    let fixed = cx.next_game.no_guess && matches!(chosen, Setting::Start(_));
    let option = |(name, it): &(Phrase, Setting)| {
        cx.button(name.clone(), Command::Set(*it)).selected(*it == chosen).enabled(!fixed)
    };
    Item::Choice(cx.words.say(&label), options.iter().map(option).collect())
}

pub(super) fn items(cx: &Context) -> Vec<Item> {
    let sections = [
        Some((msg!(menu_rules), rules(cx))),
        (cx.profile.device == Device::Touch).then(|| (msg!(touch), touch(cx))),
        Some((msg!(mouse), [mouse(cx)].into_iter().chain(speed(cx)).collect())),
        Some((msg!(settings_look), look(cx))),
        Some((msg!(settings_hand_over), vec![name(cx), address(cx)])),
    ];
    let section = |(name, items)| [cx.heading(name)].into_iter().chain(items);
    [language(cx)].into_iter().chain(sections.into_iter().flatten().flat_map(section)).collect()
}

pub(super) fn language(cx: &Context) -> Item {
    let button = Button::of(cx.words, Command::Show(Page::Language));
    Item::Button(Button { detail: cx.words.language().name().into(), ..button })
}

/// Each language under its own name.
pub(super) fn languages(cx: &Context) -> Vec<Item> {
    let shown = cx.words.language();
    let chosen =
        Some(shown).filter(|&it| it != cx.system_language || cx.settings.language == Some(it));
    let entry = |language: Option<Language>| {
        let name = language.map_or(msg!(language_system), |it| it.name().into());
        let button = cx.button(name, Command::Set(Setting::Language(language)));
        Item::Button(button.selected(language == chosen))
    };
    let entries = [None].into_iter().chain(Language::all().map(Some)).map(entry);
    entries.chain([cx.text(msg!(language_model_made))]).collect()
}

pub(super) fn no_guess(cx: &Context) -> Item {
    toggle(cx, msg!(setting_no_guess), cx.next_game.no_guess, Setting::NoGuess)
}

pub(super) fn rules(cx: &Context) -> Vec<Item> {
    let (next, settings) = (&cx.next_game, &cx.settings);
    let grades = [None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard)];
    let grades = grades
        .map(|it| (msg!(option_grade, grade = it.map_or("any", Grade::name)), Setting::Grade(it)));
    let starts = [StartRule::Opening, StartRule::Safe, StartRule::Any];
    let starts = starts.map(|it| (msg!(option_start, rule = it.name()), Setting::Start(it)));
    let wins = [None, Some(WinRule::Open), Some(WinRule::Flag)];
    let wins = wins
        .map(|it| (msg!(option_win, rule = it.map_or("usual", WinRule::name)), Setting::Win(it)));
    vec![
        no_guess(cx),
        choice(cx, msg!(setting_grade), Setting::Grade(next.grade), &grades),
        toggle(cx, msg!(setting_fair), next.fair, Setting::Fair),
        toggle(cx, msg!(setting_strict), next.strict, Setting::Strict),
        choice(cx, msg!(setting_start), Setting::Start(next.start_rule(false)), &starts),
        choice(cx, msg!(setting_win), Setting::Win(next.win), &wins),
        toggle(cx, msg!(setting_chording), settings.chording, Setting::Chording),
        toggle(
            cx,
            msg!(setting_pocket_chording),
            settings.pocket_chording,
            Setting::PocketChording,
        ),
        toggle(cx, msg!(setting_question_marks), settings.question_marks, Setting::QuestionMarks),
    ]
}

pub(super) fn mouse(cx: &Context) -> Item {
    toggle(cx, msg!(setting_left_chords), cx.settings.left_chords, Setting::LeftChords)
}

fn touch(cx: &Context) -> Vec<Item> {
    let time = |label, chosen, times: [u16; 4], setting: fn(u16) -> Setting| {
        choice(cx, label, setting(chosen), &times.map(|ms| (ms.into(), setting(ms))))
    };
    let settings = &cx.settings;
    vec![
        toggle(cx, msg!(setting_double_tap), settings.double_tap, Setting::DoubleTap),
        time(msg!(setting_gap), settings.double_tap_ms, [150, 250, 350, 500], Setting::DoubleTapMs),
        time(msg!(setting_hold), settings.hold_ms, [150, 250, 400, 600], Setting::HoldMs),
    ]
}

pub(super) fn look(cx: &Context) -> Vec<Item> {
    let themes = [
        (msg!(theme_system), Setting::Theme(Theme::System)),
        (msg!(theme_light), Setting::Theme(Theme::Light)),
        (msg!(theme_dark), Setting::Theme(Theme::Dark)),
    ];
    let skins = Skin::ALL.map(|it| (msg!(option_skin, skin = it.name()), Setting::Skin(it)));
    let skin = || choice(cx, msg!(setting_skin), Setting::Skin(cx.settings.skin), &skins);
    let mut items =
        vec![choice(cx, msg!(setting_theme), Setting::Theme(cx.settings.theme), &themes)];
    items.extend(cx.profile.is_graphical.then(skin));
    items.push(toggle(cx, msg!(setting_colourful), cx.settings.colourful, Setting::Colourful));
    items.push(toggle(cx, msg!(setting_animation), cx.settings.animation, Setting::Animation));
    items
}

fn speed(cx: &Context) -> impl Iterator<Item = Item> {
    let pages = [Page::Speed, Page::Keys].into_iter().filter(|_| cx.profile.is_graphical);
    pages.map(|page| Item::Button(Button::of(cx.words, Command::Show(page))))
}

pub(super) fn address(cx: &Context) -> Item {
    cx.entry(Field::Address, msg!(setting_address), &cx.settings.phone_address, None)
}

pub(super) fn name(cx: &Context) -> Item {
    cx.entry(Field::Name, msg!(setting_name), &cx.settings.name, None)
}
