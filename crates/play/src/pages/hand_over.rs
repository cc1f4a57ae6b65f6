//! A game, a challenge or its result as a code, a link and a QR code.

use surefoot_records::GameFile;
use surefoot_text::{Phrase, msg};

use super::settings;
use crate::command::{Command, Page};
use crate::context::Context;
use crate::request::{FileTask, Request};
use crate::scene::message::Tone;
use crate::scene::panel::Item;
use crate::scene::qr::Qr;
use crate::stage::interface::Stage;
use crate::stage::stages::Stages;

/// A code longer than this is not worth showing; it can still be copied or saved.
const LONGEST_SHOWN: usize = 4000;

/// What a code is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sending {
    /// To go on with the game elsewhere.
    Game,
    Challenge,
    Result,
}

/// The code of the game that `stage` shows, or why it has none.
pub(crate) fn code(sending: Sending, stage: &dyn Stage, cx: &Context) -> Result<String, Phrase> {
    let record = stage.record(cx.now).ok_or(msg!(analysis_no_game))?;
    let code = match sending {
        Sending::Game => surefoot_records::game_code(&record),
        Sending::Challenge => surefoot_records::challenge_code(&record, &cx.settings.name),
        Sending::Result => surefoot_records::result_code(&record, &cx.settings.name),
    };
    code.map_err(|it| surefoot_text::store::error(&it))
}

/// Whether showing the code of the game that `stage` shows would keep it from setting a record.
pub(crate) fn costs_record(stage: &dyn Stage, cx: &Context) -> bool {
    stage.record(cx.now).is_some_and(|record| record.summary().has_secret_mines())
}

pub(super) fn warning(cx: &Context) -> Vec<Item> {
    let answers = [(msg!(show_code), Command::ShowCode), (msg!(cancel), Command::Back)];
    let answers = answers.map(|(label, command)| cx.button(label, command));
    vec![cx.text(msg!(code_costs_record)), Item::Actions(answers.into())]
}

#[derive(Debug)]
pub(super) struct HandOverPage {
    sending: Sending,
    /// Whether the game could be sent as a challenge instead.
    is_over: bool,
    code: Result<String, Phrase>,
    /// Where the phone app is being served.
    pub(super) served_at: Option<String>,
    /// The phone app's address, and the link to the game there.
    link: Option<(String, String)>,
    /// Of the link, or else of the bare code.
    qr: Option<Qr>,
}

impl HandOverPage {
    pub(super) fn new(sending: Sending, stages: &mut Stages, cx: &mut Context) -> Self {
        if sending == Sending::Game {
            stages.hand_over(cx);
        }
        let (code, is_over) = (Ok(String::new()), stages.shown().game().status().is_over());
        let mut page = Self { sending, is_over, code, served_at: None, link: None, qr: None };
        page.encode(stages.shown(), cx);
        cx.send(Request::PhoneAddress);
        page
    }

    /// Makes the code, which holds the player's name, and its link.
    pub(super) fn encode(&mut self, stage: &dyn Stage, cx: &Context) {
        self.code = code(self.sending, stage, cx);
        self.link(cx);
    }

    pub(super) fn title(&self) -> Phrase {
        match self.sending {
            Sending::Game => msg!(hand_over_title),
            Sending::Challenge => msg!(send_challenge),
            Sending::Result => msg!(send_result),
        }
    }

    /// Makes the link, from the address in the settings or else the one that is served.
    pub(super) fn link(&mut self, cx: &Context) {
        let Ok(code) = &self.code else { return };
        let address = cx.phone_address(self.served_at.as_deref());
        self.link = address.map(|it| (it.to_owned(), surefoot_records::link(it, code)));
        let text = self.link.as_ref().map_or(code, |(_, link)| link);
        self.qr = (code.len() <= LONGEST_SHOWN).then(|| Qr::of(text)).flatten();
    }

    pub(super) fn copy(&self, link: bool, cx: &mut Context) {
        let text = if link { self.link.as_ref().map(|it| &it.1) } else { self.code.as_ref().ok() };
        let Some(text) = text else { return };
        cx.send(Request::Copy(text.clone()));
        if !cx.profile.reports_copies {
            cx.notify(Tone::Good, msg!(copied, link));
        }
    }

    pub(super) fn file(&self) -> Option<FileTask> {
        self.code
            .as_ref()
            .ok()
            .map(|code| FileTask::Write(GameFile::Code, format!("{code}\n").into()))
    }

    pub(super) fn items(&self, cx: &Context) -> Vec<Item> {
        let code = match &self.code {
            Ok(code) => code,
            Err(why) => return vec![cx.text(why.clone())],
        };
        let mut actions = vec![cx.button(msg!(copy_code), Command::CopyCode)];
        actions.extend(self.link.as_ref().map(|_| cx.button(msg!(copy_link), Command::CopyLink)));
        let is_game = self.sending == Sending::Game;
        if !is_game {
            actions.reverse();
        }
        actions.push(cx.button(msg!(save_code), Command::SaveCode));
        let challenge = cx.button(msg!(send_challenge), Command::Show(Page::Challenge));
        let replay = cx.button(msg!(save_replay_entry), Command::Show(Page::SaveReplay));
        actions.extend([challenge, replay].into_iter().filter(|_| is_game && self.is_over));
        let scan = match (&self.qr, &self.link) {
            (None, _) => msg!(qr_too_large),
            (Some(_), Some((address, _))) if is_game => msg!(qr_leads_to, address = &**address),
            (Some(_), Some((address, _))) => msg!(challenge_scan, address = &**address),
            (Some(_), None) => msg!(qr_bare),
        };
        let (qr, actions) = (self.qr.clone().map(Item::Qr), Item::Actions(actions));
        // A challenge is mostly for someone far away, so its link comes before its QR code.
        let mut items = if is_game {
            Vec::from_iter(qr.into_iter().chain([actions]))
        } else {
            let about = cx.text(msg!(challenge_use, result = self.sending == Sending::Result));
            Vec::from_iter([about, actions, settings::name(cx)].into_iter().chain(qr))
        };
        items.push(cx.text(scan));
        items.extend((code.len() <= LONGEST_SHOWN).then(|| Item::Code(code.clone())));
        items.extend([cx.text(msg!(code_use)), settings::address(cx)]);
        items
    }
}
