//! The game in hand: its record, its clock, and its deal.

use surefoot_deal::{DealError, Dealt};
use surefoot_records::{GameId, Kind, Record};
use surefoot_rules::{
    Action, Assist, Cell, Error, Game, Level, Mines, Recorder, Replay, Seed, Spec, StartRule,
};

/// Where the deal of a no-guess board stands, from this first cell.
#[derive(Debug)]
pub(crate) enum Dealing {
    Running { first: Cell, progress: f32 },
    Failed { first: Cell, error: DealError },
}

#[derive(Debug)]
pub(crate) struct Session {
    /// The record without its replay, which the recorder holds.
    header: Record,
    pub(crate) recorder: Recorder,
    pub(crate) dealing: Option<Dealing>,
    /// Whether the store has this game, and so needs to hear of every change.
    pub(crate) stored: bool,
    /// Whether it has lain paused ever since it came from the store.
    pub(crate) waiting: bool,
    /// Whether the store has found this win faster than every earlier one like it.
    pub(crate) best_time: bool,
}

impl Session {
    /// An untouched beginner's board, which stands in until the first game is chosen.
    pub(crate) fn blank() -> Self {
        let (level, start) = (Level::Beginner, StartRule::Opening);
        let spec = level.spec(Seed::default(), start);
        let recorder = Recorder::undealt(spec.grid(), level.rules());
        let mut kind = Kind::new(spec.mines(), start);
        kind.level = Some(level);
        let header = Record::new(GameId::new(0, 0), 0, recorder.replay().clone(), kind);
        Self { header, recorder, dealing: None, stored: false, waiting: false, best_time: false }
    }

    /// Takes up a game. One that is under way starts paused.
    pub(crate) fn new(mut header: Record) -> Result<Self, Error> {
        let empty = Replay::undealt(header.replay.grid, header.replay.rules);
        let recorder =
            Recorder::new(std::mem::replace(&mut header.replay, empty), header.clock_ms)?;
        let mut session = Self {
            header,
            recorder,
            dealing: None,
            stored: false,
            waiting: false,
            best_time: false,
        };
        if session.kind().start == StartRule::Any {
            session.deal_at_once()?;
        }
        Ok(session)
    }

    pub(crate) fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub(crate) fn header(&self) -> &Record {
        &self.header
    }

    pub(crate) fn kind(&self) -> Kind {
        self.header.kind
    }

    /// The whole record, as of `now`.
    pub(crate) fn record(&self, now: u64) -> Record {
        let mut record = self.header.clone();
        record.replay = self.recorder.replay().clone();
        record.clock_ms = self.recorder.clock_ms(now);
        record
    }

    /// Whether this help is on the game's record.
    pub(crate) fn has_had(&self, assist: Assist) -> bool {
        self.recorder.replay().events.iter().any(|event| event.action == Action::Assist(assist))
    }

    /// Notes whether the player has gone on to another game.
    pub(crate) fn set_left(&mut self, left: bool) {
        self.header.left = left;
    }

    /// Dates the game from its first opening, not from when its board appeared.
    pub(crate) fn set_started(&mut self, unix_ms: u64) {
        self.header.started_unix_ms = unix_ms;
    }

    /// The total of mines; `None` until a board by chance is dealt.
    pub(crate) fn mines(&self) -> Option<usize> {
        match (self.game().layout(), self.kind().mines) {
            (Some(layout), _) => Some(layout.mines()),
            (None, Mines::Count(count)) => Some(count),
            (None, Mines::Chance(_)) => None,
        }
    }

    fn spec(&self) -> Result<Spec, Error> {
        Spec::new(self.game().grid(), self.kind().mines, self.kind().start)
    }

    /// Places the mines before any opening, unless they are placed.
    pub(crate) fn deal_at_once(&mut self) -> Result<(), Error> {
        if self.game().layout().is_none() {
            // A chance may fill every cell. The first opening then deals by the old rule.
            let before = std::mem::replace(&mut self.header.kind.start, StartRule::Any);
            self.deal_ordinary(None).inspect_err(|_| self.header.kind.start = before)?;
        }
        Ok(())
    }

    pub(crate) fn deal_ordinary(&mut self, first: Option<Cell>) -> Result<(), Error> {
        (self.header.kind.no_guess, self.header.kind.grade) = (false, None);
        self.recorder.deal(self.spec()?.deal(self.header.seed.unwrap_or_default(), first))
    }

    /// Begins a no-guess deal, and gives the request for it.
    pub(crate) fn begin_deal(&mut self, first: Cell) -> Result<surefoot_deal::Request, Error> {
        let (spec, seed) = (self.spec()?, self.header.seed.unwrap_or_default());
        self.dealing = Some(Dealing::Running { first, progress: 0.0 });
        Ok(surefoot_deal::Request::new(spec, seed, first).with_grade(self.kind().grade))
    }

    pub(crate) fn accept(&mut self, dealt: Dealt) -> Result<(), Error> {
        self.header.kind.grade = Some(dealt.grade);
        self.recorder.deal(dealt.layout)
    }

    /// Makes an undealt board a custom one with this many mines.
    pub(crate) fn set_mines(&mut self, count: usize) {
        (self.header.kind.level, self.header.kind.mines) = (None, Mines::Count(count));
    }
}
