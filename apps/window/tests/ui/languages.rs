//! The window in other languages.

use std::collections::BTreeSet;

use egui::{Key, Shape};
use egui_kittest::kittest::NodeT;
use surefoot_play::{Command, Input, Lesson, Page, Setting, Source};
use surefoot_text::Language;

use crate::table::Table;

/// Calls `look` on the menus, a hint, a loss, its replay, the pages and a lesson.
fn tour(language: Language, look: &mut dyn FnMut(&mut Table)) {
    use Command::*;
    let mut table = Table::begun();
    let mine = table.hidden(true)[0];
    table.command(Set(Setting::Language(Some(language))));
    for key in [Key::F10].into_iter().chain([Key::ArrowRight; 5]).chain([Key::Escape]) {
        table.key(key);
        table.settle();
        look(&mut table);
    }
    let mut commands = vec![Hint, Hint, Hint, Back, Odds, Odds];
    let lost_after = commands.len();
    commands.extend([Resume, Proof, Back, Replay]);
    let pages =
        [Page::Custom, Page::Settings, Page::Speed, Page::Help, Page::Records, Page::History];
    for page in pages.into_iter().chain([Page::Challenge, Page::Daily, Page::Learn, Page::Analyse])
    {
        commands.extend([Show(page), Back]);
    }
    commands.extend([Analyse(Source::Empty), Learn(Lesson::FirstSteps), Learn(Lesson::Mixed)]);
    for (nth, command) in commands.into_iter().enumerate() {
        if nth == lost_after {
            table.ui.state_mut().driver().input(Input::Play(surefoot_rules::Move::Open(mine)));
        }
        table.command(command);
        look(&mut table);
    }
}

#[test]
fn no_word_bypasses_the_catalogue() {
    let mut plain = BTreeSet::new();
    tour(Language::PSEUDO, &mut |table| {
        let is_plain =
            |word: &&str| word.len() > 2 && word.is_ascii() && word.contains(char::is_lowercase);
        for (text, _) in table.texts() {
            plain.extend(
                text.split(|it: char| !it.is_alphabetic()).filter(is_plain).map(String::from),
            );
        }
    });
    // The names of keys, and of the language itself.
    plain.retain(|word| !"Space Enter Esc Tab Shift Pseudo".contains(word));
    assert!(plain.is_empty(), "{plain:?}");
}

#[test]
fn the_longest_languages_fit_the_smallest_usual_window() {
    let mut cut = BTreeSet::new();
    for tag in ["de", "es", "pt-BR", "ru"] {
        tour(tag.parse().unwrap(), &mut |table| {
            for clipped in &table.ui.output().shapes {
                let Shape::Text(text) = &clipped.shape else { continue };
                let (drawn, room) = (text.visual_bounding_rect(), clipped.clip_rect.expand(1.0));
                let sticks_out = drawn.left() < room.left() || drawn.right() > room.right();
                cut.extend(
                    (text.galley.elided || sticks_out).then(|| text.galley.text().to_owned()),
                );
            }
        });
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn a_language_is_told_to_screen_readers_and_kept() {
    let mut table = Table::begun();
    table.command(Command::Set(Setting::Language("es".parse().ok())));
    assert!(table.shows("fila 1, columna 1"));
    assert_eq!(table.ui.root().accesskit_node().language(), Some("es"));
}

#[test]
fn with_no_font_it_stays_english_and_says_what_to_install() {
    let mut table = Table::begun();
    table.command(Command::Set(Setting::Language("ja".parse().ok())));
    table.ui.state_mut().driver().input(Input::NoFont);
    table.settle();
    assert!(table.shows("Install fonts-noto-cjk") && table.shows("row 1, column 1"));
}
