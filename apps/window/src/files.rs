//! The file dialog, which runs beside the game and never holds it up.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use egui::Context;
use surefoot_play::FileTask;

/// How a file dialog ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Picked {
    /// The player chose this file.
    File(PathBuf),
    /// The player chose none.
    Cancelled,
    /// This desktop has no file dialog.
    NoDialog,
}

/// Asks the player for the file of a task. It is called on a thread of its own.
pub type Picker = fn(&FileTask) -> Picked;

pub(crate) fn system_dialog(task: &FileTask) -> Picked {
    // A missing dialog looks like a cancelled one, except that nobody cancels so fast.
    const TOO_FAST: Duration = Duration::from_millis(700);
    let asked = Instant::now();
    let dialog = rfd::FileDialog::new();
    let path = match task.suggested_name() {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.pick_file(),
    };
    match path {
        Some(path) => Picked::File(path),
        None if asked.elapsed() < TOO_FAST => Picked::NoDialog,
        None => Picked::Cancelled,
    }
}

/// At most one open dialog.
pub(crate) struct FileDialog {
    picker: Picker,
    open: Option<Receiver<(FileTask, Picked)>>,
}

impl FileDialog {
    pub(crate) fn new(picker: Picker) -> Self {
        Self { picker, open: None }
    }

    pub(crate) fn open(&mut self, task: FileTask, ctx: &Context) {
        if self.open.is_some() {
            return;
        }
        let (answer, open) = mpsc::channel();
        let (picker, ctx) = (self.picker, ctx.clone());
        self.open = Some(open);
        _ = std::thread::Builder::new().spawn(move || {
            let picked = picker(&task);
            _ = answer.send((task, picked));
            ctx.request_repaint();
        });
    }

    /// The answer, once the dialog has closed.
    pub(crate) fn closed(&mut self) -> Option<(FileTask, Picked)> {
        let answer = self.open.as_ref()?.try_recv();
        if answer != Err(TryRecvError::Empty) {
            self.open = None;
        }
        answer.ok()
    }
}
