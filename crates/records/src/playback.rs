//! Plays a game back, to find what its [`Summary`] says.

use surefoot_rules::{Action, Assist, Cover, Event, Game, Measures, Move, Outcome, Status};

use crate::{Exposure, Help, Progress, Record, Summary};

/// A game that is left with less than this on its clock counts only in the statistics.
const QUICK_RESTART_MS: u64 = 10_000;

impl Record {
    /// The game in brief.
    pub fn summary(&self) -> Summary {
        let mut playback = Playback::begin(self);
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
    /// Counted as they come, so that a summary never goes over the events again.
    clicks: usize,
    has_flagged_a_mine: bool,
}

impl Playback {
    /// The game before its first event.
    pub(crate) fn begin(record: &Record) -> Self {
        let game = record.replay.begin().ok();
        let part_way = game.as_ref().filter(|_| record.replay.start.is_some());
        let begun = part_way.is_some_and(|game| game.status() != Status::Ready);
        let unknown = if part_way.is_some() { Help::Throughout } else { Help::None };
        let help = record.earlier_help.unwrap_or(unknown);
        Self { game, begun, help, loss_undone: false, clicks: 0, has_flagged_a_mine: false }
    }

    /// Plays the events that come next.
    pub(crate) fn follow(&mut self, events: &[Event]) {
        let is_click = |it: &&Event| matches!(it.action, Action::Move(_) | Action::Miss(_));
        self.clicks += events.iter().filter(is_click).count();
        let Some(game) = &mut self.game else { return };
        for event in events {
            let was_lost = game.status() == Status::Lost;
            let outcome = event.action.apply(game);
            self.begun |= matches!(outcome, Outcome::Opened(_));
            if let (Action::Move(Move::Flag(cell)), Outcome::Marked(Cover::Flag)) =
                (event.action, outcome)
            {
                self.has_flagged_a_mine |= game.layout().is_some_and(|it| it.is_mine(cell));
            }
            self.has_flagged_a_mine |=
                event.action == Action::MinesMoved && game.flagged_mines().next().is_some();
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
        let dropped = progress == Progress::Left && record.exposure != Exposure::HandedOver;
        // The first try at a board that others play must stay, or a restart would be a new first.
        let quick = dropped && time_ms < QUICK_RESTART_MS && record.occasion.is_none();
        let whole_win = progress == Progress::Won && replay.start.is_none();
        let cleared = self.game.as_ref().and_then(Game::layout).filter(|_| whole_win);
        Summary {
            id: record.id,
            started_unix_ms: record.started_unix_ms,
            grid: replay.grid,
            kind: record.kind,
            rules: replay.rules,
            progress,
            loss_undone: self.loss_undone,
            help: self.help,
            origin: record.origin,
            exposure: record.exposure,
            occasion: record.occasion,
            program: source.as_ref().map(|source| {
                if source.program.is_empty() { &source.format } else { &source.program }.clone()
            }),
            time_ms,
            bbbv: cleared.map_or(0, |layout| Measures::of(layout).bbbv),
            clicks: self.clicks,
            flagless: Some(whole_win && !self.has_flagged_a_mine),
            listed: !quick || self.loss_undone || source.is_some(),
            imported: false,
            unsaved: false,
        }
    }
}
