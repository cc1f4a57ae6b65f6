//! Opening a game by code or file, and typing a file's name.

use surefoot_text::{Phrase, msg};

use crate::command::{Command, Field};
use crate::context::Context;
use crate::request::{FileTask, Request};
use crate::scene::message::Tone;
use crate::scene::panel::Item;

pub(super) fn open_items(typed: &str, cx: &Context) -> Vec<Item> {
    let paths = cx.profile.is_program;
    let open = cx.button(msg!(open_typed, paths), Command::OpenCode);
    vec![
        cx.entry(Field::Code, msg!(open_code_label, paths), typed, Some(Command::OpenCode)),
        Item::Actions(vec![
            open.enabled(!typed.trim().is_empty()),
            cx.button(msg!(open_file_entry), Command::OpenFile),
        ]),
        cx.text(msg!(open_file_kinds)),
    ]
}

pub(super) fn open_typed(typed: &str, cx: &mut Context) {
    match typed.trim() {
        "" => cx.notify(Tone::Bad, msg!(open_nothing_typed)),
        code if !is_path(code) => cx.read(code.into(), false),
        path if cx.profile.is_program => cx.send(Request::UseFile(FileTask::Open, path.to_owned())),
        _ => cx.notify(Tone::Bad, msg!(open_is_a_path)),
    }
}

/// Whether what was typed names a file, rather than being a code, a link or a board.
pub(crate) fn is_path(typed: &str) -> bool {
    let bare = typed.trim_matches(['"', '\'']);
    let starts = ["/", "~", "./", "../", "\\\\"].iter().any(|start| bare.starts_with(start));
    let rooted = starts && bare.contains(char::is_alphabetic) || bare.get(1..3) == Some(":\\");
    let is_extension = |it: &str| it.len() >= 3 && it.bytes().all(|it| it.is_ascii_alphabetic());
    let named = bare.rsplit_once('.').is_some_and(|(_, ending)| is_extension(ending));
    let is_text = bare.contains("://") || bare.contains(['\n', '\r']);
    (rooted || named) && !is_text && !surefoot_records::is_game_code(bare)
}

/// The page that asks for a file's name.
#[derive(Debug)]
pub(super) struct PathPage {
    pub(super) path: String,
    task: FileTask,
}

impl PathPage {
    pub(super) fn new(task: FileTask) -> Self {
        Self { path: task.suggested_name().unwrap_or_default().to_owned(), task }
    }

    pub(super) fn submit(&self, cx: &mut Context) {
        if !self.path.trim().is_empty() {
            cx.send(Request::UseFile(self.task.clone(), self.path.trim().to_owned()));
        }
    }

    pub(super) fn title_and_items(&self, cx: &Context) -> (Phrase, Vec<Item>) {
        let (title, verb) = match self.task {
            FileTask::Open => (msg!(path_open_title), msg!(path_open)),
            FileTask::Import => (msg!(path_import_title), msg!(import)),
            FileTask::Export => (msg!(path_export_title), msg!(export)),
            FileTask::Write(..) => (msg!(path_save_title), msg!(path_save)),
        };
        let label = msg!(path_label, folder = self.task == FileTask::Import);
        let line = cx.entry(Field::Path, label, &self.path, Some(Command::UsePath));
        let button = cx.button(verb, Command::UsePath).enabled(!self.path.trim().is_empty());
        (title, vec![line, Item::Actions(vec![button])])
    }
}
