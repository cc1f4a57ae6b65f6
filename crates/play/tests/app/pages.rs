use surefoot_play::{
    Button, Command, Field, FileTask, Input, Item, Key, Launch, Menu, Page, Platform, Reply,
    Request,
};
use surefoot_records::Overview;
use surefoot_rules::Level;

use crate::rig::Rig;

fn custom(rows: &str, cols: &str, mines: &str) -> Rig {
    let mut rig = Rig::new(Platform::Window, Launch::default());
    rig.command(Command::Show(Page::Custom));
    for (field, text) in [(Field::Rows, rows), (Field::Cols, cols), (Field::Mines, mines)] {
        rig.input(Input::Text(field, text.to_owned()));
    }
    rig
}

fn error(rig: &Rig) -> Option<String> {
    rig.items()
        .into_iter()
        .find_map(|item| if let Item::Error(text) = item { Some(text) } else { None })
}

#[test]
fn a_custom_board_is_checked_as_it_is_typed() {
    let mut rig = custom("8", "8", "64");
    assert!(error(&rig).unwrap().contains("at most 63 mines"));
    rig.command(Command::PlayCustom);
    assert_eq!(rig.app.page(), Some(Page::Custom));
    assert!(error(&custom("0", "8", "1")).unwrap().starts_with("Rows must be"));
    assert!(!error(&custom("\x1b[2J", "8", "1")).unwrap().contains('\x1b'));
}

#[test]
fn a_custom_board_with_no_mines_given_gets_a_fifth() {
    let mut rig = custom("7", "7", "");
    rig.command(Command::PlayCustom);
    assert_eq!((rig.app.page(), rig.scene().title.as_str()), (None, "7x7, 9 mines"));
}

#[test]
fn the_records_open_on_the_current_board() {
    let mut rig = Rig::new(Platform::Window, Launch::default());
    let games = [Level::Intermediate, Level::Expert, Level::Expert].map(|level| {
        rig.wait(1000);
        rig.command(Command::Level(level));
        rig.open(4, 4);
        rig.saved.last().unwrap().summary()
    });
    rig.command(Command::Level(Level::Intermediate));
    rig.keys("r");
    rig.input(Input::Reply(Reply::Overview(Overview::of(&games))));
    assert!(rig.items().contains(&Item::Heading("Intermediate".to_owned())));
}

#[test]
fn back_returns_through_the_pages_and_then_opens_the_menu() {
    let mut rig = Rig::new(Platform::Terminal, Launch::default());
    rig.keys("m");
    rig.command(Command::Show(Page::Settings));
    let pages = [(); 3].map(|()| {
        rig.input(Input::Key(Key::Escape));
        rig.app.page()
    });
    assert_eq!(pages, [Some(Page::Menu), None, Some(Page::Menu)]);
}

#[test]
fn the_terminal_types_a_file_name_where_the_window_has_a_dialog() {
    let mut window = Rig::new(Platform::Window, Launch::default());
    window.command(Command::Export);
    assert!(matches!(window.others[..], [Request::PickFile(FileTask::Export)]));

    let mut terminal = Rig::new(Platform::Terminal, Launch::default());
    terminal.command(Command::Export);
    terminal.command(Command::UsePath);
    assert!(
        matches!(&terminal.others[..], [Request::UseFile(FileTask::Export, name)] if name.ends_with(".jsonl"))
    );
    terminal.input(Input::Reply(Reply::Failed("the disk is full".into())));
    assert_eq!(error(&terminal).unwrap(), "The disk is full.");
}

#[test]
fn every_menu_entry_has_a_name_and_help_lists_its_key() {
    let mut rig = Rig::new(Platform::Window, Launch::default());
    let entries: Vec<Item> = Menu::ALL.into_iter().flat_map(|menu| rig.app.menu(menu)).collect();
    rig.keys("?");
    let rows = rig.items().into_iter().flat_map(|item| match item {
        Item::Table(table) => table.rows,
        _ => Vec::new(),
    });
    let listed: Vec<String> = rows.map(|(mut cells, _)| cells.remove(0)).collect();
    let is_listed = |key| listed.iter().flat_map(|keys| keys.split(", ")).any(|it| it == key);
    for entry in entries {
        if let Item::Button(Button { label, key, .. }) | Item::Toggle(Button { label, key, .. }) =
            entry
        {
            assert_ne!(label, "");
            assert!(key.is_none_or(is_listed), "{label}");
        }
    }
}
