//! The pages that lie over a stage. Each keeps its own state, which goes when it closes.

mod analysis;
mod compare;
mod custom;
pub(crate) mod daily;
pub(crate) mod files;
pub(crate) mod hand_over;
mod help;
mod history;
mod insights;
mod items;
mod keys;
pub(crate) mod learn;
pub(crate) mod menu;
pub(crate) mod records;
mod save_replay;
mod settings;
mod speed;

use surefoot_records::{Overview, Summary};
use surefoot_review::Comparison;
use surefoot_text::{Phrase, msg};

use crate::command::{Command, Field, Page};
use crate::context::Context;
use crate::details::Details;
use crate::request::{FileTask, Request};
use crate::scene::message::{Message, Tone};
use crate::scene::panel::{Item, Panel};
use crate::stage::interface::Stage;
use crate::stage::stages::Stages;
use analysis::PositionPage;
use compare::ComparePage;
use custom::CustomPage;
use daily::DailyPage;
use files::PathPage;
use hand_over::{HandOverPage, Sending};
use history::HistoryPage;
use records::RecordsPage;

#[derive(Debug)]
enum OpenPage {
    Menu,
    Settings,
    Speed,
    Language,
    Keys,
    SaveReplay,
    Help,
    About,
    Analyse,
    Learn,
    /// The name of its games.
    Insights(Phrase),
    Position(PositionPage),
    Custom(CustomPage),
    Records(RecordsPage),
    History(HistoryPage),
    /// The warning that comes before a code which would cost a record.
    BeforeHandOver,
    HandOver(HandOverPage),
    Compare(ComparePage),
    Daily(DailyPage),
    /// The code that has been typed.
    Open(String),
    Path(PathPage),
}

/// The open pages. The last is on top.
#[derive(Debug, Default)]
pub(crate) struct Pages(Vec<(Page, OpenPage)>);

impl Pages {
    pub(crate) fn top(&self) -> Option<Page> {
        self.0.last().map(|(page, _)| *page)
    }

    pub(crate) fn has(&self, page: Page) -> bool {
        self.0.iter().any(|(open, _)| *open == page)
    }

    fn top_mut(&mut self) -> Option<&mut OpenPage> {
        self.0.last_mut().map(|(_, open)| open)
    }

    pub(crate) fn open(&mut self, page: Page, stages: &mut Stages, cx: &mut Context) {
        let open = match page {
            Page::Menu | Page::Learn => {
                cx.prepare_menu();
                if page == Page::Menu { OpenPage::Menu } else { OpenPage::Learn }
            }
            Page::Insights => {
                let Some(OpenPage::Records(records)) = self.top_mut() else { return };
                let Some(group) = records.shown() else { return };
                cx.practice.find_insights(group.latest.clone(), &mut cx.outbox);
                OpenPage::Insights(surefoot_text::records::title(group))
            }
            Page::Settings => OpenPage::Settings,
            Page::Speed => OpenPage::Speed,
            Page::Language => OpenPage::Language,
            Page::Keys => OpenPage::Keys,
            Page::SaveReplay => OpenPage::SaveReplay,
            Page::Help => OpenPage::Help,
            Page::About => OpenPage::About,
            Page::Analyse => OpenPage::Analyse,
            Page::Position => OpenPage::Position(PositionPage::new(stages.shown().diagram(), cx)),
            Page::Custom => OpenPage::Custom(CustomPage::like(&stages.live.current, cx)),
            Page::Records => OpenPage::Records(RecordsPage::ask(cx)),
            Page::History => OpenPage::History(HistoryPage::ask(cx)),
            Page::HandOver if hand_over::costs_record(stages.shown(), cx) => {
                OpenPage::BeforeHandOver
            }
            Page::HandOver => OpenPage::HandOver(HandOverPage::new(Sending::Game, stages, cx)),
            Page::Challenge => {
                OpenPage::HandOver(HandOverPage::new(Sending::Challenge, stages, cx))
            }
            Page::SendResult => OpenPage::HandOver(HandOverPage::new(Sending::Result, stages, cx)),
            Page::Compare => match ComparePage::ask(stages.shown(), cx) {
                Some(compare) => OpenPage::Compare(compare),
                None => return cx.notify(Tone::Plain, msg!(compare_later)),
            },
            Page::Daily => OpenPage::Daily(DailyPage::ask(stages.shown(), cx)),
            Page::Open => OpenPage::Open(String::new()),
            Page::Path => OpenPage::Path(PathPage::new(FileTask::Open)),
        };
        self.push(page, open);
    }

    /// Opens a page, in place of itself and all above it if it lies underneath.
    fn push(&mut self, page: Page, open: OpenPage) {
        self.0.truncate(self.0.iter().take_while(|(below, _)| *below != page).count());
        self.0.push((page, open));
    }

    pub(crate) fn close(&mut self) {
        self.0.pop();
    }

    #[inline(never)]
    pub(crate) fn panel(&self, stage: &dyn Stage, cx: &Context) -> Option<Panel> {
        let (page, open) = self.0.last()?;
        let (title, mut items) = match open {
            OpenPage::Menu => (msg!(menu), menu::items(stage, cx)),
            OpenPage::Settings => (msg!(settings), settings::items(cx)),
            OpenPage::Speed => (msg!(speed_title), speed::items(cx)),
            OpenPage::Language => (msg!(language_title), settings::languages(cx)),
            OpenPage::Keys => (msg!(keys), keys::items(cx)),
            OpenPage::SaveReplay => (msg!(save_replay_title), save_replay::items(cx)),
            OpenPage::Help => (msg!(how_to_play), help::items(stage.game().rules(), cx)),
            OpenPage::About => (msg!(about), help::about(cx)),
            OpenPage::Analyse => (msg!(analyse_title), analysis::start_items(stage, cx)),
            OpenPage::Learn => (msg!(learn_title), learn::items(cx)),
            OpenPage::Insights(board) => (msg!(insights), insights::items(board, cx)),
            OpenPage::Position(position) => (msg!(position_title), position.items(cx)),
            OpenPage::Custom(custom) => (msg!(custom_title), custom.items(cx)),
            OpenPage::Records(records) => (msg!(records), records.items(cx)),
            OpenPage::History(history) => (msg!(history), history.items(cx)),
            OpenPage::BeforeHandOver => (msg!(hand_over_title), hand_over::warning(cx)),
            OpenPage::HandOver(hand_over) => (hand_over.title(), hand_over.items(cx)),
            OpenPage::Compare(compare) => (msg!(compare), compare.items(cx)),
            OpenPage::Daily(daily) => (msg!(daily_entry), daily.items(cx)),
            OpenPage::Open(code) => (msg!(open_game_title), files::open_items(code, cx)),
            OpenPage::Path(path) => path.title_and_items(cx),
        };
        // The stage's message is covered, so news comes to the page.
        items.splice(..0, cx.notice.iter().map(|it| Item::Notice(Message::new(cx.words, it))));
        let part = if let OpenPage::History(history) = open { history.number } else { 0 };
        Some(Panel { page: *page, part, title: cx.words.say(&title), items })
    }

    /// Carries out a command that belongs to a page, and says whether it was one.
    pub(crate) fn command(
        &mut self,
        command: Command,
        stages: &mut Stages,
        cx: &mut Context,
    ) -> bool {
        use Command::*;
        match (command, self.top_mut()) {
            (OpenStored(id), _) => cx.send(Request::Load(id)),
            (OpenFile, _) => self.pick_file(FileTask::Open, cx),
            (Import, _) => self.pick_file(FileTask::Import, cx),
            (Export, _) => self.pick_file(FileTask::Export, cx),
            (PlayCustom, Some(OpenPage::Custom(custom))) => {
                if let Ok(picked) = custom.board() {
                    self.0.clear();
                    stages.pick(picked, cx);
                }
            }
            (RecordsOf(group), Some(OpenPage::Records(records))) => records.group = Some(group),
            (BestTimes(list), Some(OpenPage::Records(records))) => records.list = list,
            (HistoryOf(selection), Some(OpenPage::History(history))) => {
                history.select(selection, cx)
            }
            (SaveAs(format), _) => match save_replay::file(format, stages.shown(), cx) {
                Ok(task) => self.pick_file(task, cx),
                Err(why) => cx.notify(Tone::Bad, why),
            },
            (HistoryPage(number), Some(OpenPage::History(history))) => history.turn_to(number, cx),
            (OpenCode, Some(OpenPage::Open(code))) => files::open_typed(code, cx),
            (UsePath, Some(OpenPage::Path(path))) => path.submit(cx),
            (ShowCode, Some(page @ OpenPage::BeforeHandOver)) => {
                *page = OpenPage::HandOver(HandOverPage::new(Sending::Game, stages, cx));
            }
            (ShowCode, _) => stages.hand_over(cx),
            (CopyCode | CopyLink, Some(OpenPage::HandOver(it))) => it.copy(command == CopyLink, cx),
            (CopyCode | CopyLink, Some(OpenPage::Position(it))) => it.copy(command == CopyLink, cx),
            (Cut(cut), Some(OpenPage::Position(position))) => position.cut = cut,
            (SaveCode, Some(OpenPage::HandOver(hand_over))) => {
                hand_over.file().into_iter().for_each(|task| self.pick_file(task, cx));
            }
            (Month(day), Some(OpenPage::Daily(daily))) => daily.month = day,
            (CopyResult, Some(OpenPage::Daily(daily))) => daily.copy(cx),
            // The page has closed since the button was drawn.
            (PlayCustom | RecordsOf(_) | HistoryPage(_) | OpenCode | UsePath, _) => {}
            (BestTimes(_) | HistoryOf(_), _) => {}
            (CopyCode | CopyLink | SaveCode | Cut(_) | Month(_) | CopyResult, _) => {}
            _ => return false,
        }
        true
    }

    /// A line now holds `text`. It keeps one line of that, no longer than its use allows.
    #[inline(never)]
    pub(crate) fn type_in(
        &mut self,
        field: Field,
        text: &str,
        stage: &dyn Stage,
        cx: &mut Context,
    ) {
        let longest = match field {
            Field::Rows
            | Field::Cols
            | Field::Mines
            | Field::Seed
            | Field::Bbbv
            | Field::Key(_) => 24,
            Field::Name => surefoot_records::LONGEST_NAME,
            Field::Address | Field::Path => 4096,
            Field::Code => 4 << 20,
        };
        let text = text.chars().take(longest).map(|it| if it.is_control() { ' ' } else { it });
        cx.notice = None;
        match (field, self.top_mut()) {
            (Field::Address, top) => {
                cx.settings.phone_address = text.collect();
                cx.save_settings();
                if let Some(OpenPage::HandOver(hand_over)) = top {
                    hand_over.link(cx);
                }
            }
            (Field::Name, top) => {
                cx.settings.name = text.collect();
                cx.save_settings();
                if let Some(OpenPage::HandOver(hand_over)) = top {
                    hand_over.encode(stage, cx);
                }
            }
            (Field::Key(nth), _) => keys::type_in(nth, &String::from_iter(text), cx),
            (Field::Code, Some(OpenPage::Open(code))) => *code = text.collect(),
            (Field::Path, Some(OpenPage::Path(page))) => page.path = text.collect(),
            (_, Some(OpenPage::Position(position))) => position.type_in(field, text.collect()),
            (_, Some(OpenPage::Custom(custom))) => custom.type_in(field, text.collect()),
            _ => {}
        }
    }

    fn pick_file(&mut self, task: FileTask, cx: &mut Context) {
        match cx.profile.has_file_dialog {
            true => cx.send(Request::PickFile(task)),
            false => self.ask_for_path(task),
        }
    }

    pub(crate) fn ask_for_path(&mut self, task: FileTask) {
        self.push(Page::Path, OpenPage::Path(PathPage::new(task)));
    }

    /// The records are in, and `group` is that of the current board.
    pub(crate) fn on_overview(&mut self, overview: &Overview, group: Option<usize>) {
        for (_, open) in &mut self.0 {
            match open {
                OpenPage::Records(records) => {
                    (records.group, records.overview) =
                        (records.group.or(group), Some(overview.clone()));
                }
                OpenPage::Daily(daily) => daily.is_read = true,
                _ => {}
            }
        }
    }

    pub(crate) fn on_comparison(&mut self, comparison: Option<Box<Comparison>>) {
        let mut open = self.0.iter_mut().map(|(_, open)| open);
        if let Some(OpenPage::Compare(page)) = open.find(|it| matches!(it, OpenPage::Compare(_))) {
            page.comparison = comparison;
        }
    }

    pub(crate) fn on_history(&mut self, games: Vec<Summary>, cx: &mut Context) {
        if let Some(OpenPage::History(history)) = self.top_mut() {
            history.receive(games, cx);
        }
    }

    pub(crate) fn on_details(&mut self, details: Vec<Details>) {
        for (_, open) in &mut self.0 {
            if let OpenPage::History(history) = open {
                history.details.clone_from(&details);
            }
        }
    }

    pub(crate) fn on_address(&mut self, address: &str, cx: &Context) {
        let address = Some(surefoot_formats::printable(address));
        match self.top_mut() {
            Some(OpenPage::HandOver(hand_over)) => {
                hand_over.served_at = address;
                hand_over.link(cx);
            }
            Some(OpenPage::Position(position)) => position.served_at = address,
            Some(OpenPage::Daily(daily)) => daily.served_at = address,
            _ => {}
        }
    }

    /// A task with a file is done. An import changes what the records and the history show.
    pub(crate) fn on_done(&mut self, cx: &mut Context) {
        self.0.pop_if(|(page, _)| *page == Page::Path);
        match self.top_mut() {
            Some(OpenPage::Records(_)) => cx.send(Request::Overview),
            Some(OpenPage::History(history)) => history.read_again(cx),
            _ => {}
        }
    }
}
