//! Opening and closing pages, and what their lines and buttons do.

use super::App;
use crate::pages::{self, HISTORY_PAGE, HandOver};
use crate::{Field, FileTask, Page, Panel, Platform, Request, Tone, words};

impl App {
    /// The page that lies over the board, if one does.
    pub fn page(&self) -> Option<Page> {
        self.pages.top()
    }

    pub(super) fn show(&mut self, page: Page) {
        if !self.pages.is_open() {
            self.pages.paused_game = self.pause();
        }
        self.pages.push(page);
        match page {
            Page::Custom => {
                self.pages.form.fill_custom(self.session.game().grid(), self.session.kind().mines)
            }
            Page::Open => self.pages.form.code.clear(),
            Page::Records => {
                (self.pages.overview, self.pages.records_group) = (None, None);
                self.outbox.send(Request::Overview);
            }
            Page::History => self.ask_for_history(0),
            Page::HandOver => {
                self.pages.served_at = None;
                self.prepare_hand_over();
                self.outbox.send(Request::PhoneAddress);
            }
            Page::Menu | Page::Settings | Page::Help | Page::Path => {}
        }
    }

    pub(super) fn close_page(&mut self) {
        self.pages.pop();
        if !self.pages.is_open() && std::mem::take(&mut self.pages.paused_game) {
            self.session.recorder.resume(self.now);
        }
    }

    pub(super) fn close_pages(&mut self) {
        while self.pages.is_open() {
            self.close_page();
        }
    }

    pub(super) fn panel(&self) -> Option<Panel> {
        let page = self.pages.top()?;
        let (title, mut items) = match page {
            Page::Menu => ("Menu", self.menu_items()),
            Page::Custom => ("Custom board", pages::custom::items(&self.pages.form)),
            Page::Settings => ("Settings", self.settings_items()),
            Page::Help => ("How to play", pages::help::items(self.platform)),
            Page::Records => ("Records", self.pages.records_items()),
            Page::History => ("History", self.pages.history_items(self.unix_ms())),
            Page::HandOver => (
                "Hand over: scan or copy",
                self.pages.hand_over_items(&self.settings, self.platform),
            ),
            Page::Open => ("Open a game", pages::files::open_items(&self.pages.form)),
            Page::Path => pages::files::path_page(&self.pages.form),
        };
        // The status area is covered, so its news comes to the top of the page.
        if let Some(notice) = &self.notice {
            let item =
                if notice.tone == Tone::Bad { crate::Item::Error } else { crate::Item::Text };
            items.insert(0, item(notice.text.clone()));
        }
        Some(Panel { page, title: title.to_owned(), items })
    }

    pub(super) fn on_text(&mut self, field: Field, text: &str) {
        self.notice = None;
        let text = pages::typed(field, text);
        let form = &mut self.pages.form;
        match field {
            Field::Rows => form.rows = text,
            Field::Cols => form.cols = text,
            Field::Mines => form.mines = text,
            Field::Seed => form.seed = text,
            Field::Code => form.code = text,
            Field::Path => form.path = text,
            Field::Address => {
                self.settings.phone_address = text;
                self.save_settings();
                self.link_hand_over();
            }
        }
    }

    pub(super) fn play_custom(&mut self) {
        if let Ok((board, seed)) = self.pages.form.custom() {
            self.close_pages();
            self.pick_board(board, seed);
        }
    }

    pub(super) fn ask_for_history(&mut self, number: usize) {
        self.pages.history_page = number;
        // One game more than a page holds tells whether there is another page.
        let offset = number.saturating_mul(HISTORY_PAGE);
        self.outbox.send(Request::History { offset, limit: HISTORY_PAGE + 1 });
    }

    pub(super) fn pick_file(&mut self, task: FileTask) {
        if matches!(self.platform, Platform::Window | Platform::Phone) {
            return self.outbox.send(Request::PickFile(task));
        }
        self.ask_for_path(task);
    }

    /// Asks for a file's name on a page, for a face that has no file dialog.
    pub(super) fn ask_for_path(&mut self, task: FileTask) {
        self.pages.form.path = task.suggested_name().unwrap_or_default().to_owned();
        self.pages.form.task = Some(task);
        self.show(Page::Path);
    }

    pub(super) fn use_path(&mut self) {
        let path = self.pages.form.path.trim();
        if let Some(task) = self.pages.form.task.clone().filter(|_| !path.is_empty()) {
            self.outbox.send(Request::UseFile(task, path.to_owned()));
        }
    }

    pub(super) fn on_done(&mut self, text: &str) {
        if self.pages.top() == Some(Page::Path) {
            self.close_page();
        }
        // An import changes what these pages show.
        match self.pages.top() {
            Some(Page::Records) => self.outbox.send(Request::Overview),
            Some(Page::History) => self.ask_for_history(0),
            _ => {}
        }
        self.notify(Tone::Good, text);
    }

    fn prepare_hand_over(&mut self) {
        let record = match &self.viewer {
            Some(viewer) => viewer.record.clone(),
            None => self.session.record(self.now),
        };
        let code = surefoot_records::game_code(&record).map_err(words::sentence);
        self.pages.hand_over = Some(code.map(HandOver::new));
        self.link_hand_over();
    }

    fn link_hand_over(&mut self) {
        let named = Some(self.settings.phone_address.trim()).filter(|it| !it.is_empty());
        if let Some(Ok(hand_over)) = &mut self.pages.hand_over {
            hand_over.link_to(named.or(self.pages.served_at.as_deref()));
        }
    }

    pub(super) fn on_phone_address(&mut self, address: String) {
        self.pages.served_at = Some(surefoot_formats::printable(&address));
        self.link_hand_over();
    }

    fn code(&self) -> Option<String> {
        Some(self.pages.hand_over.as_ref()?.as_ref().ok()?.code.clone())
    }

    pub(super) fn copy_code(&mut self) {
        if let Some(code) = self.code() {
            self.outbox.send(Request::Copy(code));
            self.notify(Tone::Good, "The code was sent to the clipboard.");
        }
    }

    pub(super) fn save_code(&mut self) {
        if let Some(code) = self.code() {
            self.pick_file(FileTask::Write(code + "\n"));
        }
    }
}
