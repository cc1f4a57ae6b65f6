//! Plays a game back, to find what its [`Summary`] says.

use surefoot_rules::{Action, Assist, Event, Game, Measures, Outcome, Replay, Status};

use crate::{Help, Progress, Record, Summary};

/// A game that is left with less than this on its clock counts only in the statistics.
const QUICK_RESTART_MS: u64 = 10_000;

impl Record {
    /// The game in brief.
    pub fn summary(&self) -> Summary {
        let mut playback = Playback::begin(&self.replay);
        playback.follow(&self.replay.events);
        playback.summary(self)
    }
}

/// A game after some of its events, and what they have shown.
#[derive(Debug)]
pub(crate) struct Playback {
    /// Nothing, if the replay cannot be played.
    game: Option<Game>,
    /// Whether a cell was ever opened.
    begun: bool,
    help: Help,
    loss_undone: bool,
}

impl Playback {
    /// The game before its first event.
    pub(crate) fn begin(replay: &Replay) -> Self {
        let game = replay.begin().ok();
        let (begun, help) = match (&game, &replay.start) {
            (Some(game), Some(_)) => (game.status() != Status::Ready, Help::Throughout),
            _ => (false, Help::None),
        };
        Self { game, begun, help, loss_undone: false }
    }

    /// Plays the events that come next.
    pub(crate) fn follow(&mut self, events: &[Event]) {
        let Some(game) = &mut self.game else { return };
        for event in events {
            let was_lost = game.status() == Status::Lost;
            self.begun |= matches!(event.action.apply(game), Outcome::Opened(_));
            self.loss_undone |= was_lost && game.status() != Status::Lost;
            self.help = match (event.action, self.help) {
                (Action::Assist(Assist::Retry), _) => Help::Throughout,
                (Action::Assist(_) | Action::Undo, Help::None) if self.begun => Help::Midway,
                (Action::Assist(_) | Action::Undo, Help::None) => Help::Throughout,
                _ => self.help,
            };
        }
    }

    /// The summary of `record`, all of whose events have been followed.
    pub(crate) fn summary(&self, record: &Record) -> Summary {
        let Record { replay, source, .. } = record;
        let progress = match self.game.as_ref().map(Game::status) {
            Some(Status::Won) => Progress::Won,
            Some(Status::Lost) => Progress::Lost,
            _ if !self.begun => Progress::Unplayed,
            _ if record.left || source.is_some() => Progress::Left,
            _ => Progress::Playing,
        };
        let time_ms = if progress.is_over() { 0 } else { record.clock_ms }.max(replay.time_ms());
        let quick = progress == Progress::Left && time_ms < QUICK_RESTART_MS;
        let whole_win = progress == Progress::Won && replay.start.is_none();
        let cleared = replay.layout.as_ref().filter(|_| whole_win);
        let is_click = |action| matches!(action, Action::Move(_) | Action::Miss(_));
        Summary {
            id: record.id,
            started_unix_ms: record.started_unix_ms,
            grid: replay.grid,
            kind: record.kind,
            rules: replay.rules,
            progress,
            loss_undone: self.loss_undone,
            help: self.help,
            program: source.as_ref().map(|source| {
                if source.program.is_empty() { &source.format } else { &source.program }.clone()
            }),
            time_ms,
            bbbv: cleared.map_or(0, |layout| Measures::of(layout).bbbv),
            clicks: replay.events.iter().filter(|event| is_click(event.action)).count(),
            listed: !quick || self.loss_undone || source.is_some(),
            imported: false,
        }
    }
}
