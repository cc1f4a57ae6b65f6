//! A front end with no screen, whose clock and worker move only when told to.

use surefoot_input::{Button as MouseButton, MouseEvent};
use surefoot_play::{
    App, BoardSize, Command, Glyph, Input, Item, Job, Key, Launch, Platform, Reply, Request, Scene,
    Startup, Ticket, Tone,
};
use surefoot_records::{GameId, Kind, Progress, Record, Unsaved, merge_settings};
use surefoot_rules::{Cell, Grid, Layout, Mines, Move, Replay, Rules};
use surefoot_solver::Budget;

pub(crate) struct Rig {
    pub(crate) app: App,
    pub(crate) now: u64,
    pub(crate) jobs: Vec<(Ticket, Job)>,
    unsaved: Unsaved,
    pub(crate) saved: Vec<Record>,
    pub(crate) settings: Option<String>,
    pub(crate) others: Vec<Request>,
}

pub(crate) fn at(row: usize, col: usize) -> Cell {
    Cell::new(row, col)
}

pub(crate) fn launch(change: impl FnOnce(&mut Launch)) -> Launch {
    let mut launch = Launch::default();
    change(&mut launch);
    launch
}

pub(crate) fn custom(rows: usize, cols: usize, mines: usize) -> Option<BoardSize> {
    Some(BoardSize::Custom(Grid::new(rows, cols).unwrap(), Mines::Count(mines)))
}

impl Rig {
    pub(crate) fn of(startup: Startup) -> Self {
        let app = App::new(startup);
        let mut rig = Self {
            app,
            now: 0,
            jobs: vec![],
            unsaved: Unsaved::default(),
            saved: vec![],
            settings: None,
            others: vec![],
        };
        rig.send(Input::Tick);
        rig
    }

    pub(crate) fn new(platform: Platform, launch: Launch) -> Self {
        Self::of(Startup::new(platform, launch, 1, 1_700_000_000_000))
    }

    /// A window on this layout.
    pub(crate) fn on(layout: &str) -> Self {
        let layout: Layout = layout.parse().unwrap();
        let kind = Kind::of(&layout);
        let record = Record::new(GameId::new(0, 9), 0, Replay::new(layout, Rules::default()), kind);
        Self::new(Platform::Window, launch(|it| it.game = Some(record)))
    }

    /// The next run of the program, on what this one stored.
    pub(crate) fn restart(&self, platform: Platform, launch: Launch) -> Self {
        let mut startup = Startup::new(platform, launch, 2, 1_800_000_000_000);
        startup.settings.clone_from(&self.settings);
        startup.unfinished = self
            .saved
            .last()
            .filter(|it| matches!(it.summary().progress, Progress::Unplayed | Progress::Playing))
            .cloned();
        Self { settings: self.settings.clone(), ..Self::of(startup) }
    }

    /// Sends an input, and leaves its jobs waiting.
    pub(crate) fn send(&mut self, input: Input) {
        self.app.handle(input, self.now);
        for request in self.app.take_requests() {
            match request {
                Request::Work(ticket, job) => self.jobs.push((ticket, job)),
                Request::CancelWork => self.jobs.clear(),
                Request::Save(update) => {
                    self.unsaved.push(*update);
                    self.saved
                        .push(Record::from_bytes(self.unsaved.first().unwrap().bytes()).unwrap());
                    self.unsaved.first_is_stored();
                }
                Request::Merge(_) => {}
                Request::SaveSettings(json) => {
                    self.settings = Some(merge_settings(self.settings.as_deref(), &json))
                }
                other => self.others.push(other),
            }
        }
    }

    pub(crate) fn work(&mut self) {
        while !self.jobs.is_empty() {
            let (ticket, job) = self.jobs.remove(0);
            self.send(Input::Reply(Reply::Answer(
                ticket,
                job.run(&Budget::new(2_000_000), |_| {}),
            )));
        }
    }

    pub(crate) fn input(&mut self, input: Input) {
        self.send(input);
        self.work();
    }

    pub(crate) fn command(&mut self, command: Command) {
        self.input(Input::Command(command));
    }

    pub(crate) fn keys(&mut self, keys: &str) {
        keys.chars().for_each(|key| self.input(Input::Key(Key::Char(key))));
    }

    pub(crate) fn open(&mut self, row: usize, col: usize) {
        self.input(Input::Play(Move::Open(at(row, col))));
    }

    pub(crate) fn flag(&mut self, row: usize, col: usize) {
        self.input(Input::Play(Move::Flag(at(row, col))));
    }

    pub(crate) fn click(&mut self, button: MouseButton, cell: Cell) {
        self.input(Input::Mouse(MouseEvent::Press(button), Some(cell)));
        self.input(Input::Mouse(MouseEvent::Release(button), Some(cell)));
    }

    pub(crate) fn wait(&mut self, ms: u64) {
        self.now += ms;
        self.input(Input::Tick);
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        self.app.scene(self.now)
    }

    pub(crate) fn message(&self) -> String {
        self.scene().message.map(|message| message.text).unwrap_or_default()
    }

    pub(crate) fn offers(&self) -> Vec<String> {
        self.scene().offers.into_iter().map(|offer| offer.label).collect()
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        let plain = |item| match item {
            Item::Notice(notice) if notice.tone == Tone::Bad => Item::Error(notice.text),
            other => other,
        };
        self.scene().panel.unwrap().items.into_iter().map(plain).collect()
    }

    /// The board, with `/` between rows: `#` hidden, `*` a mine, `!` the fatal one, `x` a wrong flag.
    pub(crate) fn picture(&self) -> String {
        let scene = self.scene();
        let symbol = |cell| match scene.tile(cell).glyph {
            Glyph::Hidden => '#',
            Glyph::Flag => 'F',
            Glyph::Question => '?',
            Glyph::Number(count) => char::from(b'0' + count),
            Glyph::Mine => '*',
            Glyph::Exploded => '!',
            Glyph::WrongFlag => 'x',
        };
        let row = |row| (0..scene.grid.cols()).map(|col| symbol(at(row, col))).collect();
        (0..scene.grid.rows()).map(row).collect::<Vec<String>>().join("/")
    }
}
