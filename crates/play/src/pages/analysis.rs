//! The ways onto the analysis board, and the page of its size, total and copies.

use surefoot_advice::Diagram;
use surefoot_formats::position_code;
use surefoot_rules::{Edges, Position, Seen};
use surefoot_text::{Phrase, msg};

use crate::command::{Command, Field, Page, Source, Total};
use crate::context::Context;
use crate::profile::Device;
use crate::request::Request;
use crate::scene::button::Button;
use crate::scene::message::Tone;
use crate::scene::panel::Item;
use crate::stage::interface::Stage;

pub(super) fn start_items(stage: &dyn Stage, cx: &Context) -> Vec<Item> {
    let mut actions = vec![cx.button(msg!(analyse_file), Command::OpenFile)];
    // Elsewhere a key pastes.
    actions.extend(
        (cx.profile.device == Device::Touch).then(|| cx.button(msg!(help_paste), Command::Paste)),
    );
    let entry = |label, source| cx.button(label, Command::Analyse(source));
    let cost = stage.is_at_stake().then(|| cx.words.say(&msg!(analyse_costs)));
    let shown =
        Button { detail: cost.unwrap_or_default(), ..entry(msg!(analyse_shown), Source::Shown) };
    vec![
        cx.text(msg!(analyse_about, device = cx.profile.device.name())),
        Item::Actions(actions),
        Item::Button(shown.enabled(stage.game().open_cells() > 0)),
        Item::Button(entry(msg!(analyse_empty), Source::Empty)),
        Item::Button(
            entry(msg!(analyse_last), Source::Last).enabled(cx.settings.analysis.is_some()),
        ),
    ]
}

/// The position as it was when the page opened, and the changes that have been typed.
#[derive(Debug)]
pub(super) struct PositionPage {
    diagram: Diagram,
    rows: String,
    cols: String,
    mines: String,
    pub(super) cut: Edges,
    /// Where the phone app is being served.
    pub(super) served_at: Option<String>,
}

impl PositionPage {
    pub(super) fn new(diagram: Diagram, cx: &mut Context) -> Self {
        cx.send(Request::PhoneAddress);
        let (grid, cut) = (diagram.position.grid(), diagram.position.cut());
        let mines = match diagram.position.total() {
            Some(total) if !diagram.suggested => total.to_string(),
            None if Diagram::new(diagram.position.clone()).suggested => "?".to_owned(),
            _ => String::new(),
        };
        let (rows, cols) = (grid.rows().to_string(), grid.cols().to_string());
        Self { diagram, rows, cols, mines, cut, served_at: None }
    }

    pub(super) fn type_in(&mut self, field: Field, text: String) {
        match field {
            Field::Rows => self.rows = text,
            Field::Cols => self.cols = text,
            _ => self.mines = text,
        }
    }

    fn change(&self) -> Result<Command, Phrase> {
        let grid = super::custom::grid(&self.rows, &self.cols)?;
        let total = match (self.mines.trim(), self.mines.trim().parse()) {
            ("", _) => Total::Usual,
            ("?", _) => Total::Unknown,
            (_, Ok(total)) if total <= grid.len() => Total::Given(total),
            _ => return Err(msg!(position_bad_total, most = grid.len())),
        };
        Ok(Command::Reshape(grid, total, self.cut))
    }

    /// What a copy holds: nothing that is only suggested or in doubt.
    fn certain(&self) -> Position {
        let Diagram { mut position, suggested, doubtful } = self.diagram.clone();
        doubtful.into_iter().for_each(|cell| position.set(cell, Seen::Hidden));
        if suggested { position.with_total(None) } else { position }
    }

    pub(super) fn copy(&self, link: bool, cx: &mut Context) {
        let (position, address) = (self.certain(), cx.phone_address(self.served_at.as_deref()));
        let text = match (link, address) {
            (true, Some(address)) => surefoot_records::link(address, &position_code(&position)),
            (true, None) => position_code(&position),
            (false, _) => format!("{position:#}\n"),
        };
        let link = link && address.is_some();
        cx.send(Request::Copy(text));
        if !cx.profile.reports_copies {
            cx.notify(Tone::Good, msg!(position_copied, link));
        }
    }

    pub(super) fn items(&self, cx: &Context) -> Vec<Item> {
        let (change, cut) = (self.change(), self.cut);
        let line = |field, label, value| cx.entry(field, label, value, change.clone().ok());
        let edge = |label, on, cut| Item::Toggle(cx.button(label, Command::Cut(cut)).selected(on));
        let apply = cx.button(msg!(position_apply), change.clone().unwrap_or(Command::Back));
        let flags =
            self.diagram.position.codes().iter().filter(|&&it| it == Position::FLAGGED).count();
        let linkable = cx.phone_address(self.served_at.as_deref()).is_some();
        vec![
            line(Field::Rows, msg!(custom_rows), &self.rows),
            line(Field::Cols, msg!(custom_columns), &self.cols),
            line(Field::Mines, msg!(custom_mines), &self.mines),
            match &change {
                Ok(_) => cx.text(msg!(position_total_about, cut = cut.any(), flags)),
                Err(why) => Item::Error(cx.words.say(why)),
            },
            edge(msg!(position_cut_top), cut.top, Edges { top: !cut.top, ..cut }),
            edge(msg!(position_cut_bottom), cut.bottom, Edges { bottom: !cut.bottom, ..cut }),
            edge(msg!(position_cut_left), cut.left, Edges { left: !cut.left, ..cut }),
            edge(msg!(position_cut_right), cut.right, Edges { right: !cut.right, ..cut }),
            Item::Actions(vec![
                apply.enabled(change.is_ok()),
                cx.button(msg!(position_clear), Command::ClearBoard),
            ]),
            Item::Actions(vec![
                cx.button(msg!(position_copy), Command::CopyCode),
                cx.button(
                    if linkable { msg!(copy_link) } else { msg!(copy_code) },
                    Command::CopyLink,
                ),
                cx.button(msg!(position_another), Command::Show(Page::Analyse)),
            ]),
        ]
    }
}
