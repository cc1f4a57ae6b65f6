//! Buttons as the scripts get them. A command stays here, and its button carries a number.

use serde::Serialize;
use surefoot_play::{Button, Command, Icon};

/// The commands that the buttons of the frame that is shown carry.
#[derive(Debug, Default)]
pub(super) struct CommandNumbers(Vec<Command>);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct ButtonView {
    label: String,
    detail: String,
    key: Option<&'static str>,
    command: usize,
    enabled: bool,
    selected: Option<bool>,
    icon: Option<Icon>,
    opens_page: bool,
}

impl CommandNumbers {
    pub(super) fn get(&self, number: usize) -> Option<Command> {
        self.0.get(number).copied()
    }

    pub(super) fn number(&mut self, command: Command) -> usize {
        super::numbering::number_in(&mut self.0, command)
    }

    pub(super) fn button(&mut self, button: &Button) -> ButtonView {
        let Button { label, detail, key, command, enabled, selected, icon } = button.clone();
        let (opens_page, command) = (matches!(command, Command::Show(_)), self.number(command));
        ButtonView { label, detail, key, command, enabled, selected, icon, opens_page }
    }

    pub(super) fn buttons(&mut self, buttons: &[Button]) -> Vec<ButtonView> {
        buttons.iter().map(|button| self.button(button)).collect()
    }
}
