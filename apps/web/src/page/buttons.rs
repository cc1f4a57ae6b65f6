//! Buttons as the scripts get them. A command stays here, and its button carries a number.

use serde::Serialize;
use surefoot_play::{Button, Command, Page};

/// The commands that the buttons of the frame on show carry.
#[derive(Debug, Default)]
pub(super) struct Commands(Vec<Command>);

#[derive(Debug, Serialize)]
pub(super) struct ButtonView {
    label: String,
    detail: String,
    key: Option<&'static str>,
    command: usize,
    enabled: bool,
    selected: Option<bool>,
    icon: Option<&'static str>,
}

impl Commands {
    pub(super) fn get(&self, number: usize) -> Option<Command> {
        self.0.get(number).copied()
    }

    pub(super) fn number(&mut self, command: Command) -> usize {
        super::number_in(&mut self.0, command)
    }

    pub(super) fn button(&mut self, button: &Button) -> ButtonView {
        let Button { label, detail, key, command, enabled, selected, .. } = button.clone();
        let icon = icon(command, &label);
        ButtonView { label, detail, key, command: self.number(command), enabled, selected, icon }
    }

    pub(super) fn buttons(&mut self, buttons: &[Button]) -> Vec<ButtonView> {
        buttons.iter().map(|button| self.button(button)).collect()
    }
}

/// The name of a symbol in `index.html`.
fn icon(command: Command, label: &str) -> Option<&'static str> {
    // These two commands have a second meaning, which goes by another name.
    let usual = label == Button::of(command).label;
    Some(match command {
        Command::Pause if usual => "pause",
        Command::Proof if !usual => "next",
        Command::Pause | Command::Replay => "play",
        Command::Hint | Command::Proof => "hint",
        Command::Odds => "odds",
        Command::Undo => "undo",
        Command::NewGame | Command::DealOrdinary | Command::DealFewer => "new",
        Command::Retry => "retry",
        Command::Back | Command::Bot => "close",
        Command::Show(Page::Records) => "records",
        Command::Show(_) | Command::Skip(_) => "next",
        _ => return None,
    })
}
