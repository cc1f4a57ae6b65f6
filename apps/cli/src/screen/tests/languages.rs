//! Every screen in every language, at 80 by 24.

use std::collections::BTreeSet;

use crossterm::event::KeyCode;
use surefoot_play::{Command, Input, Lesson, Page, Setting, Source};
use surefoot_rules::Level;
use surefoot_text::Language;

use super::bench::Bench;

/// Calls `look` on hints, a loss, its replay, every page and every lesson.
fn tour(language: Language, look: &mut dyn FnMut(&Bench)) {
    use Page::*;
    let mut bench = Bench::plain(Level::Expert);
    let mut send = |bench: &mut Bench, commands: &[Command]| {
        for &command in commands {
            bench.input(Input::Command(command));
            look(bench);
            for _ in 0..if bench.app.page().is_some() { 3 } else { 0 } {
                bench.key(KeyCode::PageDown);
                look(bench);
            }
        }
    };
    send(&mut bench, &[Command::Set(Setting::Language(Some(language)))]);
    send(&mut bench, &[Command::Hint; 120]);
    send(&mut bench, &[Command::Odds, Command::Pause, Command::Resume, Command::NewGame]);
    bench.lose();
    send(&mut bench, &[Command::Proof, Command::Proof, Command::Back, Command::Replay]);
    let pages = [Menu, Custom, Settings, Language, SaveReplay, Help, About, Records, History];
    for page in pages.into_iter().chain([HandOver, Challenge, Daily, Open, Learn, Analyse]) {
        send(&mut bench, &[Command::Show(page), Command::Back]);
    }
    send(&mut bench, &[Command::Analyse(Source::Empty), Command::Show(Position), Command::Back]);
    for lesson in Lesson::all() {
        send(&mut bench, &[Command::Learn(lesson), Command::Proof, Command::Proof]);
    }
    send(&mut bench, &[Command::Daily(None)]);
}

#[test]
fn nothing_is_cut_off_in_any_language() {
    let mut faults = BTreeSet::new();
    for language in Language::all() {
        tour(language, &mut |bench| {
            let (scene, text) = (bench.app.scene(0), bench.text());
            let cut = text.lines().filter(|line| line.contains('…')).map(|it| it.trim().to_owned());
            let offers = scene.offers.iter().map(|offer| offer.label.clone());
            let said = offers.chain(scene.message.iter().map(|it| it.text.clone()));
            let missing = said.filter(|it| scene.panel.is_none() && !bench.shows(it));
            faults.extend(cut.chain(missing).map(|it| format!("{}: {it}", language.tag())));
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_word_bypasses_the_catalogue() {
    // The names of the game, of keys, and of languages in themselves.
    let meant = "Surefoot Space Enter Esc Tab Ctrl English Deutsch Brasil Pseudo";
    let mut plain = BTreeSet::new();
    tour(Language::PSEUDO, &mut |bench| {
        let text = bench.text();
        let is_plain =
            |word: &&str| word.len() > 2 && word.is_ascii() && word.contains(char::is_lowercase);
        let words = text.split(|it: char| !it.is_alphabetic()).filter(is_plain);
        plain.extend(words.filter(|word| !meant.contains(word)).map(String::from));
    });
    assert!(plain.is_empty(), "{plain:?}");
}
