//! Opening a game by code or file, and typing a file's name.

use super::Form;
use crate::{Button, Command, Entry, Field, FileTask, Item};

fn entry(field: Field, label: &'static str, value: &str, submit: Command) -> Item {
    Item::Entry(Entry {
        field,
        label,
        value: value.to_owned(),
        numeric: false,
        submit: Some(submit),
    })
}

pub(crate) fn open_items(form: &Form) -> Vec<Item> {
    let about = "A file may hold a game code, a board, or a replay from Surefoot, Arbiter, \
                 Viennasweeper, Minesweeper Clone or Metasweeper.";
    vec![
        entry(Field::Code, "Game code or link", &form.code, Command::OpenCode),
        Item::Actions(vec![
            Button::new("Open the code", Command::OpenCode).enabled(!form.code.trim().is_empty()),
            Button::new("Open a file...", Command::OpenFile),
        ]),
        Item::Text(about.to_owned()),
    ]
}

/// The title and the items of the page that asks for a file's name.
pub(crate) fn path_page(form: &Form) -> (&'static str, Vec<Item>) {
    let (title, label, verb) = match form.task {
        Some(FileTask::Open) | None => ("Open a file", "File", "Open"),
        Some(FileTask::Import) => ("Import games", "File or folder", "Import"),
        Some(FileTask::Export) => ("Export every game", "File", "Export"),
        Some(FileTask::Write(_)) => ("Save the game code", "File", "Save"),
    };
    let button = Button::new(verb, Command::UsePath).enabled(!form.path.trim().is_empty());
    (
        title,
        vec![entry(Field::Path, label, &form.path, Command::UsePath), Item::Actions(vec![button])],
    )
}
