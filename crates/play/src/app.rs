//! The whole game as a state machine: [`Input`]s go in, and [`Request`]s and a scene come out.
//!
//! A function of this crate that is never inlined is one that `apps/web/build/start.js` leaves out
//! of the phone's first download.

mod keys;
mod queries;

use surefoot_input::{Button as MouseButton, MouseEvent, Point};
use surefoot_records::{Group, Origin, Record};
use surefoot_review::Metric;
use surefoot_rules::Game;
use surefoot_text::{Language, Phrase, Words, game, msg};

use crate::command::{Command, Page};
use crate::context::{Context, LISTED_GAMES, TODAYS_GAME};
use crate::controls::{self, Controls};
use crate::input::Input;
use crate::intent::Intent;
use crate::job::{Answer, Job};
use crate::launch::Startup;
use crate::pages::{self, Pages};
use crate::profile::Device;
use crate::read_position::ReadPosition;
use crate::request::{FileTask, Reply, Request};
use crate::scene::Scene;
use crate::scene::message::{Message, Tone, shown};
use crate::scene::panel::{Item, Menu};
use crate::settings::{BoardSize, CELL_SIZE, Setting, Settings, ZOOM_STEPS};
use crate::stage::interface::Kind;
use crate::stage::stages::Stages;

/// Surefoot without a screen.
///
/// Every `now` is a count of milliseconds since the start that does not go backwards.
///
/// ```
/// use surefoot_play::{App, Glyph, Input, Launch, Platform, Startup};
/// use surefoot_rules::{Cell, Move};
///
/// let mut app = App::new(Startup::new(Platform::Window, Launch::default(), 7, 0));
/// let cell = Cell::new(4, 4);
/// app.handle(Input::Play(Move::Open(cell)), 0);
/// assert_eq!(app.scene(0).tile(cell).glyph, Glyph::Number(0));
/// ```
#[derive(Debug)]
pub struct App {
    cx: Context,
    stages: Stages,
    pages: Pages,
    controls: Controls,
    /// The current board's records, as last read.
    records: Option<Group>,
    warning: Option<Phrase>,
    announcement: (u64, String),
}

impl App {
    /// Starts the game that was asked for, or else resumes the unfinished one, or else a new one.
    pub fn new(mut startup: Startup) -> Self {
        let to_view = startup.launch.game.take_if(|game| game.source.is_some());
        let (mut cx, resumes) = (Context::new(&startup), startup.resumes());
        let mut stages =
            Stages::new(startup.launch, startup.unfinished.filter(|_| resumes), &mut cx);
        stages.shown_mut().update(&mut cx);
        cx.said.clear();
        let (pages, mut controls) = (Pages::default(), Controls::default());
        controls.by_keys = cx.profile.device == Device::Keys;
        let (records, warning, announcement) = Default::default();
        let mut app = Self { cx, stages, pages, controls, records, warning, announcement };
        if let Some(record) = to_view {
            app.open(record, false, &[]);
            app.stages.shown_mut().update(&mut app.cx);
        }
        app
    }

    /// Takes one input. Carry out [`App::take_requests`] afterwards, and draw the scene.
    pub fn handle(&mut self, input: Input, now: u64) {
        self.cx.now = self.cx.now.max(now);
        // A mouse may send a thousand of these a second.
        if let Input::Pointer(at) = input {
            return self.point_at(at);
        }
        let (message, changes) = (self.announced_message(), self.stages.changes());
        let grid = self.game().grid();
        let due = self.controls.tick(self.stages.shown().game(), &mut self.cx);
        self.tell(due);
        self.stages.shown_mut().update(&mut self.cx);
        self.route(input);
        self.follow_pages();
        if self.stages.changes() != changes {
            self.controls.finish();
        }
        if self.game().grid() != grid {
            self.controls.hover = None;
        }
        self.stages.shown_mut().update(&mut self.cx);
        self.announce(message);
    }

    fn route(&mut self, input: Input) {
        let (stage, cx) = (self.stages.shown(), &mut self.cx);
        let (game, is_game) = (stage.game(), stage.kind() == Kind::Live && !cx.page_open);
        let board = (game, if cx.page_open { controls::Mode::Watching } else { stage.mode() });
        let intent = match input {
            Input::Command(command) => return self.command(command, Intent::Command),
            Input::Key(key) => return self.key(key),
            Input::Reply(reply) => return self.reply(reply),
            Input::Text(field, text) => return self.pages.type_in(field, &text, stage, cx),
            Input::Paste(text) => return self.paste(text),
            Input::Zoomed(size) => return cx.zoom_to(game.grid(), size),
            Input::Turned(turned) => return cx.turned = turned,
            Input::WallClock { unix_ms, utc_offset_seconds } => {
                return cx.set_wall_clock(unix_ms, utc_offset_seconds);
            }
            Input::NoFont => {
                let language = std::mem::replace(&mut cx.words, Words::english()).language().tag();
                return cx.notify(Tone::Bad, msg!(language_no_font, language));
            }
            Input::MenuOpened => return cx.prepare_menu(),
            Input::Hidden => return self.leave(),
            Input::Mouse(MouseEvent::Press(MouseButton::Middle), _)
                if is_game && self.controls.middle_restarts(game, cx) =>
            {
                return self.stages.new_game(cx);
            }
            Input::Mouse(event, at) => self.controls.mouse(event, at, board, cx),
            Input::Touch(event) => self.controls.touch(event, board, cx),
            Input::Play(_) | Input::Activate(_) if cx.page_open => None,
            Input::Play(played) => Some(Intent::Move(played)),
            Input::Activate(cell) => Some(controls::activation(cell, board, cx)),
            Input::Focus(cell) => {
                self.controls.hover = None;
                game.grid().contains(cell).then_some(Intent::Focus(cell))
            }
            Input::Helped(assist) => Some(Intent::Helped(assist)),
            Input::Tick | Input::Pointer(_) => None,
        };
        self.tell(intent);
    }

    fn point_at(&mut self, at: Option<Point>) {
        self.cx.has_mouse |= at.is_some();
        self.controls.point_at(at, self.stages.shown().game());
        if let Some(at) = at.filter(|_| self.controls.hover.is_some() && self.stages.above() == 0) {
            self.stages.live.current.point_at(at, self.cx.now);
        }
    }

    /// Passes an intent to the stage, and gives the page that it leads to.
    fn tell(&mut self, intent: Option<Intent>) -> Option<Page> {
        self.stages.handle(intent?, &mut self.cx)
    }

    /// Plays a tap that was waiting for its double, as the player has gone on to something else.
    fn finish_presses(&mut self) {
        let waiting = self.controls.finish();
        self.tell(waiting);
    }

    fn leave(&mut self) {
        self.finish_presses();
        self.tell(Some(Intent::Leave));
    }

    #[inline(never)]
    fn paste(&mut self, text: String) {
        // A file that is dropped on a terminal arrives as its path.
        if self.cx.profile.is_program && pages::files::is_path(text.trim()) {
            return self.cx.send(Request::UseFile(FileTask::Open, text.trim().to_owned()));
        }
        self.reply(Reply::Opened(text.into_bytes()));
    }

    #[inline(never)]
    fn command(&mut self, command: Command, intent: fn(Command) -> Intent) {
        if !matches!(command, Command::NewGame | Command::Level(_) | Command::RankedBeginner)
            && !command.is_at_cursor()
        {
            self.finish_presses();
        }
        let dismissed = self.cx.notice.take().is_some();
        match command {
            Command::Show(page) => self.show(page),
            Command::Back if self.cx.page_open => self.pages.close(),
            Command::Set(setting) => self.set(setting),
            Command::FlagMode => self.set(Setting::FlagMode(!self.cx.settings.flag_mode)),
            Command::ZoomIn | Command::ZoomOut | Command::ZoomReset => self.zoom(command),
            Command::Daily(day) => self.cx.open_daily(day),
            Command::Paste => self.cx.send(Request::Paste),
            Command::ReadRecords => self.cx.send(Request::Overview),
            Command::ReadInsights => {
                let games = self.records.iter().flat_map(|group| group.latest.clone());
                self.cx.practice.find_insights(games.collect(), &mut self.cx.outbox);
            }
            Command::Quit => {
                self.leave();
                self.cx.send(Request::Quit);
            }
            _ if self.pages.command(command, &mut self.stages, &mut self.cx) => {}
            _ => self.stage_command(command, intent, dismissed),
        }
    }

    /// Carries out a command for the stages. If it has `dismissed` a notice, it opens no menu.
    fn stage_command(&mut self, command: Command, intent: fn(Command) -> Intent, dismissed: bool) {
        self.close_pages();
        let (stages, cx) = (&mut self.stages, &mut self.cx);
        match command {
            Command::NewGame if stages.shown().kind() != Kind::Lesson => stages.new_game(cx),
            Command::Level(level) => stages.pick(BoardSize::Level(level).into(), cx),
            Command::RankedBeginner => stages.pick(BoardSize::ranked_beginner().into(), cx),
            Command::Analyse(source) => stages.analyse(source, cx),
            Command::Learn(lesson) => stages.learn(lesson, cx),
            Command::WatchRival => stages.watch_rival(cx),
            _ => match self.tell(Some(intent(command))) {
                Some(page) if page != Page::Menu || !dismissed => self.show(page),
                _ => {}
            },
        }
    }

    fn show(&mut self, page: Page) {
        self.cover(true);
        self.pages.open(page, &mut self.stages, &mut self.cx);
    }

    fn close_pages(&mut self) {
        self.pages = Pages::default();
        self.cover(false);
    }

    fn follow_pages(&mut self) {
        self.cover(self.pages.top().is_some());
    }

    /// Tells the stage when pages come to cover it, and when they cease to.
    fn cover(&mut self, covered: bool) {
        if std::mem::replace(&mut self.cx.page_open, covered) != covered {
            self.tell(Some(if covered { Intent::PageOpened } else { Intent::PagesClosed }));
        }
    }

    fn set(&mut self, setting: Setting) {
        self.cx.settings.set(setting);
        self.cx.save_settings();
        if let Setting::Language(chosen) = setting {
            self.cx.words = Words::of(chosen.unwrap_or(self.cx.system_language));
        }
        self.stages.live.current.follow_settings(&self.cx);
        if self.cx.next_game.set(setting) {
            self.stages.follow_rule(&mut self.cx);
        }
    }

    fn zoom(&mut self, command: Command) {
        let grid = self.game().grid();
        let (size, mut steps) = (self.cx.cell_size(grid), ZOOM_STEPS.into_iter());
        let next = match command {
            Command::ZoomIn => steps.find(|&step| step > size),
            Command::ZoomOut => steps.rfind(|&step| step < size),
            _ => Some(CELL_SIZE),
        };
        self.cx.zoom_to(grid, next.unwrap_or(size));
    }

    fn answer(&mut self, answer: Answer) {
        let cx = &mut self.cx;
        match answer {
            Answer::Read(read) => self.on_read(read),
            Answer::Position(position, notes) => self.analyse(position.into(), &notes),
            Answer::Due(due) => cx.practice.on_due(due, cx.unix_ms(), &mut cx.outbox),
            Answer::Insights(insights) => cx.practice.insights = Some(insights),
            Answer::Compare(comparison) => self.pages.on_comparison(comparison),
            Answer::Details(details) => self.pages.on_details(details),
            answer => self.stages.answer(answer, cx),
        }
    }

    #[inline(never)]
    fn reply(&mut self, reply: Reply) {
        let cx = &mut self.cx;
        match reply {
            Reply::Answer(ticket, _) if !cx.outbox.receive(ticket) => {}
            Reply::Answer(_, answer) => self.answer(answer),
            Reply::Picture(Ok(read)) => self.analyse(read, &[]),
            Reply::Picture(Err(error)) => cx.notify(Tone::Bad, game::picture_refusal(error)),
            Reply::Games(games) if games.number == TODAYS_GAME => cx.on_todays_game(&games),
            Reply::Games(games) if games.number == LISTED_GAMES => {
                cx.ask(Job::Details(games.games))
            }
            Reply::Games(games) => {
                let job = cx.practice.on_games(games, cx.unix_ms(), cx.origin);
                job.into_iter().for_each(|job| cx.ask(job));
            }
            Reply::Progress(ticket, _) if !cx.outbox.is_wanted(ticket) => {}
            Reply::Progress(_, done) => self.stages.live.progress(done),
            Reply::WorkFailed(why) => {
                cx.outbox.retain(|_| false);
                self.stages.shown_mut().work_failed(cx);
                cx.notify(Tone::Bad, game::as_sentence(why));
            }
            // A script's moves are meant for the board that it named.
            Reply::Loaded(_) if cx.origin == Origin::Pipe => {}
            Reply::Loaded(record) => self.open(*record, true, &[]),
            Reply::Opened(bytes) => {
                cx.read(bytes, self.stages.is_analysing() || self.pages.has(Page::Analyse))
            }
            Reply::Overview(overview) => {
                self.stages.live.rank(&overview);
                cx.dailies.clone_from(&overview.dailies);
                let group = pages::records::group_of(&overview, &self.stages.live.current);
                self.records = group.and_then(|group| overview.groups.get(group)).cloned();
                self.pages.on_overview(&overview, group);
            }
            Reply::History(games) => self.pages.on_history(games, cx),
            Reply::PhoneAddress(address) => self.pages.on_address(&address, cx),
            Reply::NoFileDialog(task) => self.pages.ask_for_path(task),
            Reply::Busy(news) => cx.notify(Tone::Plain, news),
            Reply::Done(news) => {
                cx.practice.expire();
                self.pages.on_done(cx);
                cx.notify(Tone::Good, news);
            }
            Reply::Failed(why) => cx.notify(Tone::Bad, game::as_sentence(why)),
            Reply::Warning(warning) => self.warning = warning,
        }
    }

    fn on_read(&mut self, read: Result<(Vec<u8>, Vec<Phrase>), surefoot_records::Error>) {
        match read.and_then(|(bytes, notes)| Ok((Record::from_bytes(&bytes)?, notes))) {
            Ok((record, notes)) => self.open(record, false, &notes),
            Err(error) => self.cx.notify(Tone::Bad, surefoot_text::store::error(&error)),
        }
    }

    fn analyse(&mut self, read: ReadPosition, notes: &[Phrase]) {
        self.close_pages();
        self.stages.analyse_read(read, notes, &mut self.cx);
    }

    #[inline(never)]
    fn open(&mut self, record: Record, stored: bool, notes: &[Phrase]) {
        self.close_pages();
        self.cx.notice = None;
        let is_result = record.rival.is_some() && record.source.is_some();
        match self.stages.open(record, stored, notes, &mut self.cx) {
            Ok(()) if is_result && !self.cx.profile.is_dialogue => self.show(Page::Compare),
            Ok(()) => {}
            Err(error) => self.cx.complain(&error),
        }
    }

    fn message(&self) -> Option<(Tone, Phrase)> {
        self.cx.notice.clone().or_else(|| self.stages.shown().message(&self.cx))
    }

    /// The message, where a change in it is read out. A dialogue prints messages itself.
    fn announced_message(&self) -> Option<(Tone, Phrase)> {
        if self.cx.profile.is_dialogue { None } else { self.message() }
    }

    /// Gathers what this input did, and a message that has changed, into one announcement.
    fn announce(&mut self, before: Option<(Tone, Phrase)>) {
        let mut said = std::mem::take(&mut self.cx.said);
        said.extend(
            self.announced_message().filter(|it| Some(it) != before.as_ref()).map(|it| it.1),
        );
        if !said.is_empty() {
            let text = shown(self.cx.words, &Phrase::sentences(said));
            self.announcement = (self.announcement.0 + 1, text);
        }
    }

    /// What the host should do, in order.
    pub fn take_requests(&mut self) -> Vec<Request> {
        self.cx.outbox.take()
    }

    /// What to draw.
    pub fn scene(&self, now: u64) -> Scene<'_> {
        let cx = &self.cx;
        let mut scene = self.stages.scene(cx, now);
        scene.message = self.message().map(|message| Message::new(cx.words, &message));
        scene.race.take_if(|_| scene.message.is_some());
        scene.offers = self.stages.shown().offers(cx);
        scene.cursor_visible = scene.cursor_visible || self.controls.by_keys && scene.live;
        let pressed = self.controls.preview(self.game(), cx).filter(|_| scene.live);
        scene.board.preview = scene.board.preview.or(pressed);
        scene.warning = self.warning.as_ref().map(|warning| shown(cx.words, warning));
        scene.announcement = (self.announcement.0, &self.announcement.1);
        scene.panel = self.page().and_then(|_| self.pages.panel(self.stages.shown(), cx));
        if cx.has_panel() && matches!(self.stages.shown().kind(), Kind::Live | Kind::Replay) {
            scene.panel_rows = Metric::ALL.len().saturating_sub(cx.settings.hidden_figures.len());
        }
        scene.is_bare &= scene.panel.is_none() && scene.warning.is_none() && cx.notice.is_none();
        let on_page = scene.panel.iter_mut().flat_map(|it| &mut it.items).flat_map(Item::buttons);
        on_page.chain(&mut scene.offers).chain([&mut scene.pause]).for_each(|it| self.name_key(it));
        scene
    }

    /// When to send [`Input::Tick`] and draw again, if nothing else happens first.
    pub fn wake_at(&self, now: u64) -> Option<u64> {
        let (stage, slow) = (self.stages.shown(), self.cx.outbox.next_slow(self.cx.now));
        [stage.wake_at(now), self.controls.wake_at(stage.game()), slow].into_iter().flatten().min()
    }

    /// The player's lasting choices.
    pub fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    /// The language of the scene.
    pub fn language(&self) -> Language {
        self.cx.words.language()
    }

    /// The game that is shown.
    pub fn game(&self) -> &Game {
        self.stages.shown().game()
    }

    /// The page that lies over the board, if one does.
    pub fn page(&self) -> Option<Page> {
        self.pages.top()
    }

    /// How many stages, such as a replay, lie over the current game. [`Command::Back`] closes them.
    pub fn stages_above(&self) -> usize {
        self.stages.above()
    }

    /// The entries of one menu of a menu bar: buttons, toggles, choices, and empty headings that
    /// part them.
    pub fn menu(&self, menu: Menu) -> Vec<Item> {
        let mut items = pages::menu::of_bar(menu, self.stages.shown(), &self.cx);
        items.iter_mut().flat_map(Item::buttons).for_each(|button| self.name_key(button));
        items
    }

    /// Whether a lesson is shown.
    pub fn is_learning(&self) -> bool {
        self.stages.shown().kind() == Kind::Lesson
    }
}
