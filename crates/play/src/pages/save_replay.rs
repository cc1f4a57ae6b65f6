//! A finished game as a file that other programs open.

use surefoot_records::GameFile;
use surefoot_text::{Phrase, msg, store};

use crate::command::Command;
use crate::context::Context;
use crate::request::FileTask;
use crate::scene::panel::Item;
use crate::stage::interface::Stage;

pub(super) fn items(cx: &Context) -> Vec<Item> {
    let formats = [(msg!(save_evf), GameFile::Evf), (msg!(save_rawvf), GameFile::Rawvf)];
    let buttons = formats.map(|(label, format)| cx.button(label, Command::SaveAs(format)));
    vec![cx.text(msg!(save_replay_use)), Item::Actions(buttons.into())]
}

/// The file for the game that `stage` shows. One that may go on has none, as that holds its mines.
pub(super) fn file(format: GameFile, stage: &dyn Stage, cx: &Context) -> Result<FileTask, Phrase> {
    let record =
        stage.record(cx.now).filter(|it| it.source.is_some() || it.summary().progress.is_over());
    let bytes = record.ok_or(msg!(save_replay_later))?.to_file(format, &cx.settings.name);
    bytes.map(|bytes| FileTask::Write(format, bytes)).map_err(|error| store::error(&error))
}
