//! The settings, as entries for a page or a menu.

use surefoot_rules::{Grade, StartRule, WinRule};

use crate::plan::Plan;
use crate::{Button, Command, Entry, Field, Item, Setting, Settings, Theme};

fn toggle(label: &str, on: bool, setting: fn(bool) -> Setting) -> Item {
    Item::Toggle(Button::new(label, Command::Set(setting(!on))).selected(on))
}

fn choice<T: Copy + PartialEq>(
    label: &str,
    now: T,
    setting: fn(T) -> Setting,
    options: &[(&str, T)],
) -> Item {
    let option = |&(name, value): &(&str, T)| {
        Button::new(name, Command::Set(setting(value))).selected(value == now)
    };
    Item::Choice(label.to_owned(), options.iter().map(option).collect())
}

pub(crate) fn no_guess(plan: &Plan) -> Item {
    toggle("No-guess boards", plan.no_guess, Setting::NoGuess)
}

pub(crate) fn rules(plan: &Plan, settings: &Settings) -> Vec<Item> {
    use Grade::{Easy, Hard, Medium};
    let grades =
        [("Any", None), ("Easy", Some(Easy)), ("Medium", Some(Medium)), ("Hard", Some(Hard))];
    let starts =
        [("Opening", StartRule::Opening), ("Safe", StartRule::Safe), ("Any", StartRule::Any)];
    let wins =
        [("Usual", None), ("Opening", Some(WinRule::Open)), ("Flagging", Some(WinRule::Flag))];
    let mut start = choice("First cell", plan.start_rule(false), Setting::Start, &starts);
    if let Item::Choice(_, options) = &mut start {
        // A no-guess board always starts with an opening.
        options.iter_mut().for_each(|option| option.enabled = !plan.no_guess);
    }
    vec![
        no_guess(plan),
        choice("No-guess grade", plan.grade, Setting::Grade, &grades),
        start,
        choice("Win by", plan.win, Setting::Win, &wins),
        toggle("Chording", settings.chording, Setting::Chording),
        toggle("Chording at Pocket", settings.pocket_chording, Setting::PocketChording),
        toggle("Question marks", settings.question_marks, Setting::QuestionMarks),
    ]
}

pub(crate) fn mouse(settings: &Settings) -> Vec<Item> {
    vec![toggle("Left click on a number chords", settings.left_chords, Setting::LeftChords)]
}

pub(crate) fn touch(settings: &Settings) -> Vec<Item> {
    let holds = [("150", 150), ("250", 250), ("400", 400), ("600", 600)];
    vec![
        toggle("Double tap flags", settings.double_tap, Setting::DoubleTap),
        choice("Hold to flag (ms)", settings.hold_ms, Setting::HoldMs, &holds),
    ]
}

pub(crate) fn look(settings: &Settings) -> Vec<Item> {
    let themes = [("System", Theme::System), ("Light", Theme::Light), ("Dark", Theme::Dark)];
    vec![
        choice("Theme", settings.theme, Setting::Theme, &themes),
        toggle("A colour for every number", settings.colourful, Setting::Colourful),
        toggle("Animations", settings.animation, Setting::Animation),
    ]
}

pub(crate) fn address(settings: &Settings) -> Item {
    let (field, value) = (Field::Address, settings.phone_address.clone());
    Item::Entry(Entry { field, label: "Phone app address", value, numeric: false, submit: None })
}
