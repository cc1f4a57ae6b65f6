//! The whole game as a state machine: [`Input`]s go in, and [`Request`]s and a scene come out.

mod advise;
mod bot;
mod choices;
mod commands;
mod dealing;
mod games;
mod keeping;
mod menus;
mod moves;
mod opening;
mod paging;
mod pausing;
mod presses;
mod review;
mod status;
mod view;

use surefoot_input::{Mouse, Touch};
use surefoot_review::Review;
use surefoot_rules::{Cell, Game, Rng, Seed};

use crate::advice::Odds;
use crate::cursor::Cursor;
use crate::job::Finding;
use crate::lesson::Lesson;
use crate::outbox::{Outbox, Topic};
use crate::pages::Pages;
use crate::plan::Plan;
use crate::session::{Dealing, Session};
use crate::viewer::Viewer;
use crate::{
    Answer, Input, Message, Platform, Reply, Request, Settings, Startup, Tone, keys, words,
};
use bot::Bot;

/// Something worked out from the board on show, and whether that board has changed since.
#[derive(Debug)]
struct Derived<T> {
    value: Option<T>,
    stale: bool,
}

impl<T> Default for Derived<T> {
    fn default() -> Self {
        Self { value: None, stale: true }
    }
}

impl<T> Derived<T> {
    fn fresh(value: Option<T>) -> Self {
        Self { value, stale: false }
    }
}

/// Surefoot without a face.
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
    platform: Platform,
    settings: Settings,
    plan: Plan,
    seeds: Rng,
    /// Milliseconds since 1970 when `now` was 0.
    epoch_ms: u64,
    /// The time of the input being handled.
    now: u64,
    outbox: Outbox,

    session: Session,
    /// Lies over the session while a replay shows.
    viewer: Option<Viewer>,
    pages: Pages,
    board_id: u64,

    cursor: Cursor,
    mouse: Mouse,
    touch: Touch,
    /// The cell and the time of the last press that resumed the game.
    woken: Option<(Cell, u64)>,
    flag_mode: bool,
    turned: bool,
    last_move: Option<Cell>,
    /// When a cell was last opened, for the wink and the ending.
    opened_at: Option<u64>,

    xray: bool,
    /// The odds, while their overlay is on.
    odds: Option<Derived<Odds>>,
    review: Derived<Box<Review>>,
    lesson: Option<Lesson>,
    /// How often the hint was asked for again while it was being worked out.
    hint_repeats: usize,
    bot: Option<Bot>,

    /// Shown until the next move or command.
    notice: Option<Message>,
    /// What the reader of the file on show had to say, which follows the result.
    footnote: Option<String>,
    warning: Option<String>,
    /// What the input being handled has to say to a screen reader.
    said: Vec<String>,
    announcement: (u64, String),
}

impl App {
    /// Starts the game that was asked for, or else resumes the unfinished one, or else a new one.
    pub fn new(startup: Startup) -> Self {
        let resumes = startup.resumes();
        let Startup { platform, launch, settings, unfinished, entropy, unix_ms } = startup;
        let settings = settings.map_or_else(Settings::default, |json| Settings::from_json(&json));
        let mut app = Self {
            platform,
            plan: Plan::new(platform, &launch, &settings),
            settings,
            seeds: Rng::stream(Seed::from_entropy(entropy), entropy),
            epoch_ms: unix_ms,
            now: 0,
            outbox: Outbox::default(),
            session: Session::blank(),
            viewer: None,
            pages: Pages::default(),
            board_id: 0,
            cursor: Cursor { visible: platform == Platform::Terminal, ..Cursor::default() },
            mouse: Mouse::default(),
            touch: Touch::default(),
            woken: None,
            flag_mode: false,
            turned: false,
            last_move: None,
            opened_at: None,
            xray: launch.xray,
            odds: None,
            review: Derived::default(),
            lesson: None,
            hint_repeats: 0,
            bot: None,
            notice: None,
            footnote: None,
            warning: None,
            said: Vec::new(),
            announcement: (0, String::new()),
        };
        app.launch(launch, unfinished.filter(|_| resumes));
        app.said.clear();
        app.ask_for_what_is_stale();
        app
    }

    /// Takes one input. Carry out [`App::take_requests`] afterwards, and draw the scene.
    pub fn handle(&mut self, input: Input, now: u64) {
        self.now = self.now.max(now);
        let message = self.message();
        self.let_time_pass();
        match input {
            Input::Command(command) => self.command(command),
            Input::Key(key) => {
                keys::command(key, self.turned).into_iter().for_each(|it| self.key(it))
            }
            Input::Mouse(event, at) => self.on_mouse(event, at),
            Input::Touch(event) => self.on_touch(event),
            Input::Play(played) => self.by_player(played),
            Input::Focus(cell) if self.game().grid().contains(cell) => self.cursor.cell = cell,
            Input::Text(field, text) => self.on_text(field, &text),
            Input::Zoomed(size) => self.zoom_to(size),
            Input::Turned(turned) => self.turned = turned,
            Input::Hidden => self.on_hidden(),
            Input::Reply(reply) => self.on_reply(reply),
            Input::Focus(_) | Input::Tick => {}
        }
        self.ask_for_what_is_stale();
        self.announce(message);
    }

    /// What the host should do, in order.
    pub fn take_requests(&mut self) -> Vec<Request> {
        self.outbox.take()
    }

    /// The player's lasting choices.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The game on show: the one being played, or the viewer's.
    pub fn game(&self) -> &Game {
        self.viewer.as_ref().map_or(self.session.game(), Viewer::game)
    }

    fn unix_ms(&self) -> u64 {
        self.epoch_ms.saturating_add(self.now)
    }

    /// Shows `text`, which may quote a file or its name.
    fn notify(&mut self, tone: Tone, text: impl AsRef<str>) {
        self.notice = Some(Message::new(tone, surefoot_formats::printable(text.as_ref())));
    }

    /// Shows why something failed: a clause, which becomes a sentence.
    fn complain(&mut self, why: impl ToString) {
        self.notify(Tone::Bad, words::sentence(why));
    }

    fn let_time_pass(&mut self) {
        if let Some(gesture) = self.touch.tick(self.now, self.session.game()) {
            self.on_gesture(gesture);
        }
        self.tick_bot();
        self.tick_viewer();
    }

    fn on_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Answer(ticket, Answer(finding)) if self.outbox.receive(ticket) => {
                match finding {
                    Finding::Hint(hint) => self.on_hint(hint),
                    Finding::BotMove(next) => self.on_bot_move(next),
                    Finding::Odds(odds) => {
                        self.odds = self.odds.take().map(|_| Derived::fresh(odds))
                    }
                    Finding::Explain(steps) => self.teach(Lesson::proof(steps, self.platform)),
                    Finding::Deal(dealt) => self.on_dealt(dealt),
                    Finding::Review(review) => self.review = Derived::fresh(review),
                    Finding::Read(read) => self.on_read(read),
                }
            }
            Reply::Progress(ticket, done) if self.outbox.is_wanted(ticket) => {
                if let Some(Dealing::Running { progress, .. }) = &mut self.session.dealing {
                    *progress = done.clamp(*progress, 1.0).max(0.0);
                }
            }
            Reply::Answer(..) | Reply::Progress(..) => {}
            Reply::Loaded(record) => self.open_record(*record, true),
            Reply::Opened(bytes) => self.open_bytes(bytes),
            Reply::Overview(overview) => self.on_overview(overview),
            Reply::History(games) => self.pages.history = Some(games),
            Reply::PhoneAddress(address) => self.on_phone_address(address),
            Reply::NoFileDialog(task) => self.ask_for_path(task),
            Reply::Busy(text) => self.notify(Tone::Plain, text),
            Reply::Done(text) => self.on_done(&text),
            Reply::Failed(text) => self.complain(text),
            Reply::WorkFailed(text) => self.on_work_failed(&text),
            Reply::Warning(text) => self.warning = Some(surefoot_formats::printable(&text)),
        }
    }

    /// Stops waiting for answers. Nothing is asked again unbidden, since it would fail again.
    fn on_work_failed(&mut self, why: &str) {
        if self.outbox.awaits(Topic::Review) {
            self.review = Derived::fresh(None);
        }
        self.outbox.cancel_all();
        (self.odds, self.bot) = (None, None);
        self.board_changed();
        self.complain(why);
    }

    /// Gathers what this input did, and a message that has changed, into one announcement. Line
    /// mode prints messages itself.
    fn announce(&mut self, before: Option<Message>) {
        let mut said = std::mem::take(&mut self.said);
        if self.platform != Platform::Line {
            said.extend(
                self.message().filter(|now| Some(now) != before.as_ref()).map(|it| it.text),
            );
        }
        if !said.is_empty() {
            self.announcement = (self.announcement.0 + 1, said.join(" "));
        }
    }
}
