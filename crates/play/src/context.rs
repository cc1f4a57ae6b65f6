//! What every stage and page may use.

use surefoot_records::{Dailies, Day, GameId, Learning, Origin, Record, Summary, changed_settings};
use surefoot_rules::{Grid, Rng, Seed, StartRule};
use surefoot_text::{Language, Phrase, Words};

use crate::bindings;
use crate::command::Command;
use crate::job::Job;
use crate::launch::Startup;
use crate::next_game::NextGame;
use crate::outbox::Outbox;
use crate::practice::Practice;
use crate::profile::Profile;
use crate::request::{Games, Request, WantedGames};
use crate::scene::message::Tone;
use crate::settings::{Settings, allowed_cell_size};

/// The number of the request for today's daily game. The coach counts its own from 1.
pub(crate) const TODAYS_GAME: u32 = 0;
/// That of the request for the games that the history lists.
pub(crate) const LISTED_GAMES: u32 = u32::MAX;

#[derive(Debug)]
pub(crate) struct Context {
    pub(crate) profile: Profile,
    pub(crate) words: &'static Words,
    pub(crate) system_language: Language,
    pub(crate) settings: Settings,
    /// The settings as the store last heard of them.
    saved_settings: String,
    pub(crate) origin: Origin,
    pub(crate) next_game: NextGame,
    pub(crate) practice: Practice,
    /// The tries at daily boards, as last read.
    pub(crate) dailies: Dailies,
    /// The try at one daily board, which the menu reads alone.
    todays_game: Option<Summary>,
    pub(crate) outbox: Outbox,
    /// The time of the input being handled.
    pub(crate) now: u64,
    pub(crate) utc_offset_seconds: i32,
    /// Whether the board is drawn with its rows as columns.
    pub(crate) turned: bool,
    /// Whether a mouse has been over the board.
    pub(crate) has_mouse: bool,
    /// Whether a page covers the stage.
    pub(crate) page_open: bool,
    /// Shown in place of the stage's message, until the next move or command.
    pub(crate) notice: Option<(Tone, Phrase)>,
    /// What the input being handled has to say to a screen reader.
    pub(crate) said: Vec<Phrase>,
    /// Milliseconds since 1970 when `now` was 0.
    epoch_ms: u64,
    seeds: Rng,
}

impl Context {
    pub(crate) fn new(startup: &Startup) -> Self {
        let profile = Profile::of(startup.platform, startup.system);
        let settings = startup.settings.as_deref().map(Settings::from_json).unwrap_or_default();
        let is_newcomer = startup.settings.is_none()
            && startup.unfinished.is_none()
            && startup.launch.is_plain()
            && startup.launch.origin == Origin::Player;
        let usual = match profile.is_dialogue {
            // Scripts read it.
            true => Language::ENGLISH,
            false => settings.language.unwrap_or(startup.system_language),
        };
        Self {
            profile,
            practice: Practice::new(
                Learning::in_settings(startup.settings.as_deref()),
                is_newcomer,
            ),
            words: Words::of(startup.launch.language.unwrap_or(usual)),
            system_language: startup.system_language,
            next_game: NextGame::new(profile.usual_level, &startup.launch, &settings),
            saved_settings: settings.to_json(),
            origin: startup.launch.origin,
            settings,
            dailies: Dailies::default(),
            todays_game: None,
            outbox: Outbox::default(),
            now: 0,
            utc_offset_seconds: startup.utc_offset_seconds,
            turned: false,
            has_mouse: profile.has_menu_bar,
            page_open: false,
            notice: None,
            said: Vec::new(),
            epoch_ms: startup.unix_ms,
            seeds: Rng::stream(Seed::from_entropy(startup.entropy), startup.entropy),
        }
    }

    pub(crate) fn unix_ms(&self) -> u64 {
        self.epoch_ms.saturating_add(self.now)
    }

    pub(crate) fn today(&self) -> Day {
        Day::at(self.unix_ms(), self.utc_offset_seconds)
    }

    pub(crate) fn set_wall_clock(&mut self, unix_ms: u64, utc_offset_seconds: i32) {
        self.epoch_ms = unix_ms.saturating_sub(self.now);
        self.utc_offset_seconds = utc_offset_seconds;
    }

    pub(crate) fn new_seed(&mut self) -> Seed {
        Seed::from_entropy(self.seeds.bits())
    }

    pub(crate) fn new_id(&mut self) -> GameId {
        GameId::new(self.unix_ms(), self.seeds.bits())
    }

    pub(crate) fn send(&mut self, request: Request) {
        self.outbox.send(request);
    }

    pub(crate) fn ask(&mut self, job: Job) {
        self.outbox.ask(job, self.now);
    }

    /// Has a file, a link or a code read, in order to open its game or its position.
    pub(crate) fn read(&mut self, bytes: Vec<u8>, to_analyse: bool) {
        let job = Job::Read { bytes, to_analyse, id: self.new_id(), unix_ms: self.unix_ms() };
        self.ask(job);
    }

    /// Where links lead: to the phone app in the settings, or else the one that is `served`.
    pub(crate) fn phone_address<'a>(&'a self, served: Option<&'a str>) -> Option<&'a str> {
        Some(self.settings.phone_address.trim()).filter(|it| !it.is_empty()).or(served)
    }

    /// Notes a try at the topic or the mistake with this key.
    pub(crate) fn tried(&mut self, key: &str, right: bool) {
        let more = self.practice.learning.next_try(key, self.unix_ms(), right);
        self.practice.learn(more, &mut self.outbox);
    }

    /// Ends the offer of the first steps. The stored settings keep it from coming again.
    pub(crate) fn end_welcome(&mut self) {
        if std::mem::take(&mut self.practice.is_newcomer) {
            self.save_settings();
        }
    }

    /// Asks for what the menu tells: the mistakes that are due, and whether today's board is done.
    pub(crate) fn prepare_menu(&mut self) {
        self.practice.count_due(self.unix_ms(), &mut self.outbox);
        let named = vec![GameId::of_daily(self.today())];
        self.send(Request::Games(WantedGames { number: TODAYS_GAME, named, latest: 0..0 }));
    }

    pub(crate) fn on_todays_game(&mut self, read: &Games) {
        let game = read.games.first().and_then(|bytes| Record::from_bytes(bytes).ok());
        self.todays_game = game.as_ref().map(Record::summary);
    }

    pub(crate) fn todays_game(&self) -> Option<&Summary> {
        self.todays_game.as_ref().filter(|game| game.id == GameId::of_daily(self.today()))
    }

    /// Has the board of `day` dealt, or else today's, in order to open it.
    pub(crate) fn open_daily(&mut self, day: Option<Day>) {
        let (today, id, unix_ms) = (self.today(), self.new_id(), self.unix_ms());
        self.ask(Job::Daily { day: day.unwrap_or(today), today, id, unix_ms });
    }

    /// Whether the chosen figures show, during play too.
    pub(crate) fn has_panel(&self) -> bool {
        self.settings.panel && self.profile.is_graphical
    }

    /// The name of the key that does what the `usual` one does for `command` by default.
    pub(crate) fn key_name(&self, command: Command, usual: &'static str) -> Option<&'static str> {
        let name =
            if self.profile.is_graphical { self.settings.keys.name(usual) } else { Some(usual) };
        name.filter(|_| bindings::has_key(command, &self.profile))
    }

    pub(crate) fn notify(&mut self, tone: Tone, phrase: Phrase) {
        self.notice = Some((tone, phrase));
    }

    /// Shows why the rules refused something.
    pub(crate) fn complain(&mut self, error: &surefoot_rules::Error) {
        self.notify(Tone::Bad, surefoot_text::game::refusal(error));
    }

    /// What a script chooses lasts only for its run.
    pub(crate) fn save_settings(&mut self) {
        if self.origin != Origin::Player {
            return;
        }
        let before = std::mem::replace(&mut self.saved_settings, self.settings.to_json());
        self.send(Request::SaveSettings(changed_settings(&before, &self.saved_settings)));
    }

    /// Whether a board is larger than this front end shows whole. There, zooming is a way of
    /// getting about, which should not decide how the next small board looks.
    fn is_large(&self, grid: Grid) -> bool {
        grid.len() > self.profile.largest_whole.spec(Seed::default(), StartRule::Any).grid().len()
    }

    pub(crate) fn cell_size(&self, grid: Grid) -> f32 {
        let large = self.settings.large_cell_size.filter(|_| self.is_large(grid));
        large.unwrap_or(self.settings.cell_size)
    }

    pub(crate) fn zoom_to(&mut self, grid: Grid, size: f32) {
        let size = allowed_cell_size(size);
        if size != self.cell_size(grid) {
            if self.is_large(grid) {
                self.settings.large_cell_size = Some(size);
            } else {
                self.settings.cell_size = size;
            }
            self.save_settings();
        }
    }
}
