//! The menu page and the menu bar, which are made of the same entries.

use surefoot_records::Kind;
use surefoot_rules::{Level, Seed, StartRule};
use surefoot_text::{daily, msg, records};

use super::{learn, settings};
use crate::bindings;
use crate::command::Command::{self, *};
use crate::command::Page;
use crate::context::Context;
use crate::scene::button::Button;
use crate::scene::panel::{Item, Menu};
use crate::settings::BoardSize;
use crate::stage::interface::Stage;

pub(super) fn items(stage: &dyn Stage, cx: &Context) -> Vec<Item> {
    let entries = |commands: &[Command]| entries(commands, stage, cx);
    // A terminal's menu must fit 24 rows. These are on its key line, or on the page of records.
    let unless_terminal =
        |commands: &[Command]| entries(if cx.profile.has_key_line { &[] } else { commands });
    [
        vec![cx.heading(msg!(new_game))],
        boards(cx),
        entries(&[Show(Page::Daily)]),
        vec![settings::no_guess(cx), cx.heading(msg!(menu_assist))],
        unless_terminal(&[Undo, Hint, Odds]),
        entries(&[Xray, Bot, Show(Page::Analyse), Show(Page::Learn)]),
        vec![cx.heading(msg!(menu_more))],
        entries(&[Show(Page::Records)]),
        unless_terminal(&[Show(Page::History)]),
        entries(&[Page::HandOver, Page::Open, Page::Settings].map(Show)),
        unless_terminal(&[Show(Page::Help)]),
        entries(&[Show(Page::About)]),
        unless_terminal(&[Quit]),
    ]
    .concat()
}

pub(crate) fn of_bar(menu: Menu, stage: &dyn Stage, cx: &Context) -> Vec<Item> {
    let entries = |commands: &[Command]| entries(commands, stage, cx);
    let groups = match menu {
        Menu::Game => vec![
            entries(&[NewGame]),
            [boards(cx), entries(&[Show(Page::Daily)])].concat(),
            vec![settings::no_guess(cx)],
            entries(&[Pause, Undo]),
            entries(&[
                Show(Page::Open),
                Show(Page::HandOver),
                Show(Page::Challenge),
                Show(Page::SaveReplay),
            ]),
            entries(&[Show(Page::Settings), Show(Page::Speed), Quit]),
        ],
        Menu::Rules => vec![[settings::rules(cx), vec![settings::mouse(cx)]].concat()],
        Menu::Assist => vec![
            entries(&[Hint, Odds, Xray, Bot]),
            entries(&[Replay, Proof, Retry]),
            entries(&[Show(Page::Analyse), Show(Page::Learn)]),
        ],
        Menu::View => vec![
            entries(&[ZoomIn, ZoomOut, ZoomReset]),
            settings::look(cx),
            vec![settings::language(cx)],
        ],
        Menu::Records => vec![entries(&[Show(Page::Records), Show(Page::History)])],
        Menu::Help => vec![entries(&[Show(Page::Help), Show(Page::About)])],
    };
    groups.join(&Item::Heading(String::new()))
}

/// An entry for each of `commands` that this front end has: a switch where it has a state.
fn entries(commands: &[Command], stage: &dyn Stage, cx: &Context) -> Vec<Item> {
    let entry = |&command: &Command| match stage.button(command, cx) {
        switch @ Button { selected: Some(_), .. } => Item::Toggle(switch),
        button if command == Show(Page::Learn) => {
            let detail = learn::due(cx).map(|due| cx.words.say(&due)).unwrap_or_default();
            Item::Button(Button { detail, ..button })
        }
        button if command == Show(Page::Daily) => Item::Button(Button {
            detail: cx.words.say(&daily::result(cx.todays_game())),
            ..button
        }),
        button => Item::Button(button),
    };
    commands.iter().filter(|&&command| bindings::exists(command, &cx.profile)).map(entry).collect()
}

fn boards(cx: &Context) -> Vec<Item> {
    let size = |grid, mines| records::board_name(grid, Kind::new(mines, StartRule::Any));
    let entry = |button: Button, detail, chosen| {
        Item::Button(Button { detail: cx.words.say(&detail), ..button.selected(chosen) })
    };
    let level = |&level: &Level| {
        let spec = level.spec(Seed::default(), StartRule::Any);
        let detail = if level == Level::Pocket {
            msg!(pocket_size)
        } else {
            size(spec.grid(), spec.mines())
        };
        let button = cx.button(msg!(board_level, level = level.name()), Command::Level(level));
        entry(button, detail, cx.next_game.board == BoardSize::Level(level))
    };
    let custom = Button::of(cx.words, Show(Page::Custom));
    let is_ranked = cx.has_mouse && cx.next_game.board == BoardSize::ranked_beginner();
    let ranked = entry(Button::of(cx.words, RankedBeginner), msg!(board_ranked_detail), is_ranked);
    let custom = match cx.next_game.board {
        BoardSize::Custom(grid, mines) if !is_ranked => entry(custom, size(grid, mines), true),
        _ => entry(custom, "".into(), false),
    };
    Level::ALL.iter().map(level).chain(cx.has_mouse.then_some(ranked)).chain([custom]).collect()
}
