//! The analysis board.

use surefoot_advice::Chance;
use surefoot_input::{Button, MouseEvent};
use surefoot_play::{
    Command, Excerpt, Field, Input, Item, Key, Launch, Mark, Page, Platform, ReadPosition, Reply,
    Request, Source, Tone,
};
use surefoot_rules::{Edges, Position, Seen, Status};

use crate::rig::{Rig, at};

fn pasted(platform: Platform, text: &str) -> Rig {
    let mut rig = Rig::new(platform, Launch::default());
    rig.input(Input::Paste(text.to_owned()));
    rig
}

fn having(rig: &Rig, mark: Mark) -> usize {
    let scene = rig.scene();
    scene.grid.cells().filter(|&cell| scene.tile(cell).mark == Some(mark)).count()
}

fn press(rig: &mut Rig, label: &str) {
    let buttons = rig.items().into_iter().flat_map(|item| match item {
        Item::Button(button) | Item::Toggle(button) => vec![button],
        Item::Actions(buttons) => buttons,
        _ => Vec::new(),
    });
    let found = buttons.into_iter().find(|it| it.label == label && it.enabled);
    rig.command(found.unwrap().command);
}

#[test]
fn a_pasted_position_shows_what_is_certain_and_proves_it() {
    let mut rig = pasted(Platform::Window, "...\n121\nmines 2");
    let odds = [0, 1, 2].map(|col| rig.scene().tile(at(0, col)).odds);
    assert_eq!(odds, [Chance::Mine, Chance::Safe, Chance::Mine].map(Some));
    rig.click(Button::Left, at(0, 1));
    assert_eq!(rig.scene().message.unwrap().tone, Tone::Hint);
    assert!(having(&rig, Mark::Clue) > 0);
}

#[test]
fn a_board_is_typed_as_it_is_read_painted_by_a_drag_and_undone() {
    let mut rig = Rig::new(Platform::Window, Launch::default());
    rig.command(Command::Level(surefoot_rules::Level::Mini));
    rig.command(Command::Analyse(Source::Empty));
    rig.keys("01f.2...3");
    assert!(rig.picture().starts_with("01F#2##/#3#"), "{}", rig.picture());
    rig.command(Command::Brush(Some(Seen::Open(4))));
    rig.input(Input::Mouse(MouseEvent::Press(Button::Left), Some(at(4, 0))));
    [0, 2].into_iter().for_each(|col| rig.input(Input::Mouse(MouseEvent::Move, Some(at(4, col)))));
    rig.input(Input::Mouse(MouseEvent::Release(Button::Left), Some(at(4, 2))));
    rig.input(Input::Mouse(MouseEvent::Move, Some(at(4, 3))));
    assert!(rig.picture().ends_with("/444####"), "{}", rig.picture());
    rig.keys("u");
    assert!(rig.picture().ends_with("/#######"), "{}", rig.picture());
    rig.input(Input::Focus(at(0, 2)));
    rig.input(Input::Key(Key::Backspace));
    rig.keys("5");
    assert!(rig.picture().starts_with("05F#2##/"), "{}", rig.picture());
}

#[test]
fn an_uncertain_cell_is_shown_both_ways_and_a_conflict_by_its_numbers() {
    let mut rig = pasted(Platform::Terminal, "..\n11\nmines 1");
    rig.open(0, 0);
    for supposed in [Mark::SupposedMine, Mark::SupposedSafe] {
        rig.keys("y");
        assert_eq!(rig.scene().tile(at(0, 0)).mark, Some(supposed));
    }
    rig.command(Command::Brush(Some(Seen::Open(2))));
    rig.open(1, 0);
    assert_eq!(rig.scene().message.unwrap().tone, Tone::Bad);
    assert!(having(&rig, Mark::Clue) > 0);
}

#[test]
fn the_game_waits_and_is_assisted_only_if_its_own_position_is_analysed() {
    for (source, title) in [(Source::Empty, "Beginner"), (Source::Shown, "Beginner, assisted")] {
        let mut rig = Rig::new(Platform::Window, Launch::default());
        rig.open(4, 4);
        let picture = rig.picture();
        rig.command(Command::Analyse(source));
        assert_eq!(rig.picture() == picture, source == Source::Shown);
        rig.wait(5000);
        rig.keys("88");
        rig.command(Command::Back);
        rig.keys("p");
        let scene = rig.scene();
        assert_eq!((rig.picture(), scene.clock_ms, scene.title.as_str()), (picture, 0, title));
    }
}

#[test]
fn a_replays_step_is_analysed_and_returned_to() {
    let mut rig = Rig::on(".*...*.*");
    [0, 2, 7].into_iter().for_each(|col| rig.open(0, col));
    rig.keys("v");
    rig.command(Command::Seek(2));
    rig.command(Command::Analyse(Source::Shown));
    assert_eq!(rig.scene().tile(at(0, 3)).odds, Some(Chance::Safe));
    rig.command(Command::Back);
    assert_eq!(rig.scene().timeline.unwrap().step, 2);
}

#[test]
fn the_size_the_total_and_the_cut_are_changed_on_its_page() {
    let mut rig = pasted(Platform::Window, "..\n1.");
    assert_eq!(rig.scene().title, "Analysis: 2x2, total unknown");
    rig.command(Command::Show(Page::Position));
    rig.input(Input::Text(Field::Cols, "3".to_owned()));
    rig.input(Input::Text(Field::Mines, "1".to_owned()));
    let board = rig.scene().board_id;
    press(&mut rig, "Apply");
    assert_ne!(rig.scene().board_id, board);
    assert_eq!(
        (rig.picture().as_str(), rig.scene().tile(at(0, 2)).odds),
        ("###/1##", Some(Chance::Safe))
    );
    rig.command(Command::Show(Page::Position));
    press(&mut rig, "Cut off on the left");
    press(&mut rig, "Apply");
    assert!(matches!(rig.scene().tile(at(0, 2)).odds, Some(Chance::Percent(_))));
    assert!(rig.message().ends_with("The board is cut off on the left."), "{}", rig.message());
}

#[test]
fn a_position_travels_as_text_and_as_a_link() {
    for label in ["Copy as text", "Copy the link"] {
        let mut from = pasted(Platform::Window, ".F.\n121\nmines 2");
        from.command(Command::Show(Page::Position));
        from.input(Input::Reply(Reply::PhoneAddress("https://example.org/".to_owned())));
        press(&mut from, label);
        let Some(Request::Copy(text)) = from.others.pop() else { panic!("{label}") };
        let to = pasted(Platform::Phone, &text);
        assert_eq!((to.picture(), to.scene().title), (from.picture(), from.scene().title));
    }
}

#[test]
fn the_board_survives_a_reload_of_the_phone_and_is_on_offer_elsewhere() {
    let rig = pasted(Platform::Phone, ".F.\n121");
    assert_eq!(rig.restart(Platform::Phone, Launch::default()).picture(), "#F#/121");
    let mut window = rig.restart(Platform::Window, Launch::default());
    assert_eq!(window.scene().title, "Beginner");
    window.command(Command::Analyse(Source::Last));
    assert_eq!(window.picture(), "#F#/121");
}

#[test]
fn playing_from_here_is_an_assisted_game_that_fits() {
    let mut rig = pasted(Platform::Window, "....\n1...\nmines 3");
    rig.keys("t");
    let scene = rig.scene();
    assert_eq!(
        (rig.picture().as_str(), scene.status, scene.live),
        ("####/1###", Status::Playing, true)
    );
    assert_eq!(scene.title, "2x4, 3 mines, assisted");
}

#[test]
fn a_doubtful_cell_proves_nothing_until_it_is_confirmed() {
    let mut rig = Rig::new(Platform::Phone, Launch::default());
    let position =
        Position::parse("0. / ..", 0).unwrap().with_total(None).with_cut(Edges::default());
    let excerpts = vec![Excerpt { cell: at(0, 0), rgba: Vec::new() }];
    let read = ReadPosition { position, doubtful: vec![at(0, 0)], excerpts };
    rig.input(Input::Reply(Reply::Picture(Ok(read))));
    let is_safe = |rig: &Rig| rig.scene().tile(at(1, 1)).odds == Some(Chance::Safe);
    assert!(!is_safe(&rig) && having(&rig, Mark::Doubtful) == 1 && rig.scene().excerpt.is_some());
    assert!(!is_safe(&{
        let mut reloaded = rig.restart(Platform::Phone, Launch::default());
        reloaded.work();
        reloaded
    }));
    rig.command(rig.scene().offers[0].command);
    assert!(is_safe(&rig) && having(&rig, Mark::Doubtful) == 0);
}

#[test]
fn undo_brings_back_a_board_that_was_pasted_over() {
    let mut rig = pasted(Platform::Terminal, "12.\nFFF");
    rig.input(Input::Paste("1..\n.FF".to_owned()));
    assert_eq!(rig.picture(), "1##/#FF");
    rig.keys("u");
    assert_eq!(rig.picture(), "12#/FFF");
}

#[test]
fn a_pasted_path_is_opened_but_rows_that_end_like_one_are_not() {
    let rig = pasted(Platform::Terminal, "'/home/ann/Screen Shot.png' ");
    assert!(matches!(rig.others.last(), Some(Request::UseFile(..))));
    assert_eq!(pasted(Platform::Terminal, "1232\n.FFF").picture(), "1232/#FFF");
}

#[test]
fn a_suggested_total_stays_a_suggestion_until_one_is_typed() {
    let mut rig = Rig::new(Platform::Window, Launch::default());
    rig.command(Command::Analyse(Source::Empty));
    for (field, text, title) in [
        (Field::Rows, "9", "9x9, usually 10 mines"),
        (Field::Mines, "?", "9x9, total unknown"),
        (Field::Cols, "9", "9x9, total unknown"),
        (Field::Mines, "10", "9x9, 10 mines"),
    ] {
        rig.command(Command::Show(Page::Position));
        rig.input(Input::Text(field, text.to_owned()));
        press(&mut rig, "Apply");
        assert_eq!(rig.scene().title, format!("Analysis: {title}"));
    }
}

#[test]
fn a_proof_offers_nothing_that_would_end_the_waiting_game() {
    let mut rig = pasted(Platform::Window, "0..\n...\n...");
    rig.keys("i");
    assert_eq!(rig.offers(), ["Best move", "Close"]);
}

#[test]
fn an_impossible_or_finished_position_cannot_be_played() {
    for text in ["11\n13\n..", "F1\n11\nmines 1"] {
        let mut rig = pasted(Platform::Window, text);
        let before = (rig.scene().title, rig.message());
        rig.keys("t");
        assert_eq!((rig.scene().title, rig.message()), before);
    }
}

#[test]
fn the_last_board_outlives_a_look_at_an_empty_one() {
    let mut rig = pasted(Platform::Window, ".F.\n121");
    for command in [Command::Back, Command::Analyse(Source::Empty), Command::Back] {
        rig.command(command);
    }
    rig.command(Command::Analyse(Source::Last));
    assert_eq!(rig.picture(), "#F#/121");
}
