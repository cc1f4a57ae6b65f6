//! A recorded game, played back a step at a time.

use std::ops::RangeInclusive;

use surefoot_records::Record;
use surefoot_rules::{Action, Error, Event, Game, Outcome};

/// The pause between steps of a game with no mouse track: a piped game is slowed enough to be
/// seen, and a long think is cut short.
const GAP_MS: RangeInclusive<u64> = 150..=1500;
/// How often a recorded mouse is redrawn.
const FRAME_MS: u64 = 33;

#[derive(Debug)]
pub(crate) struct Viewer {
    pub(crate) record: Record,
    /// The index of each event that changed the board.
    steps: Vec<usize>,
    step: usize,
    game: Game,
    /// While playing: when the present step was reached.
    playing_since: Option<u64>,
}

impl Viewer {
    /// Shows the end of `record`.
    pub(crate) fn new(record: Record) -> Result<Self, Error> {
        let mut game = record.replay.begin()?;
        let mut changes = |event: &Event| {
            event.action.apply(&mut game) != Outcome::Unchanged || event.action == Action::Undo
        };
        let events = record.replay.events.iter().enumerate();
        let steps: Vec<usize> = events.filter(|(_, it)| changes(it)).map(|(at, _)| at).collect();
        Ok(Self { record, step: steps.len(), steps, game, playing_since: None })
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn step(&self) -> usize {
        self.step
    }

    pub(crate) fn steps(&self) -> usize {
        self.steps.len()
    }

    /// The step that stands just before this event.
    pub(crate) fn step_before(&self, event: usize) -> usize {
        self.steps.partition_point(|&earlier| earlier < event)
    }

    /// How many events the first `step` steps take.
    fn events_in(&self, step: usize) -> usize {
        step.checked_sub(1).map_or(0, |last| self.steps[last] + 1)
    }

    pub(crate) fn last_event(&self) -> Option<Event> {
        self.step.checked_sub(1).map(|last| self.record.replay.events[self.steps[last]])
    }

    pub(crate) fn next_event(&self) -> Option<Event> {
        self.steps.get(self.step).map(|&index| self.record.replay.events[index])
    }

    /// Shows the game after `step` steps, or its end.
    pub(crate) fn seek(&mut self, step: usize) {
        let step = step.min(self.steps());
        let (from, to) = (self.events_in(self.step), self.events_in(step));
        if step >= self.step {
            for event in &self.record.replay.events[from..to] {
                event.action.apply(&mut self.game);
            }
        } else if let Ok(game) = self.record.replay.game_after(to) {
            self.game = game;
        }
        self.step = step;
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playing_since.is_some()
    }

    /// Plays on, or from the start if the end shows.
    pub(crate) fn play(&mut self, now: u64) {
        if self.step == self.steps() {
            self.seek(0);
        }
        self.playing_since = self.next_event().map(|_| now);
    }

    pub(crate) fn stop(&mut self) {
        self.playing_since = None;
    }

    fn step_ms(&self) -> u64 {
        let start = self.record.replay.start.as_ref().map_or(0, |start| start.elapsed_ms);
        self.last_event().map_or(start, |event| event.at_ms)
    }

    /// When the next step is due.
    fn due(&self) -> Option<u64> {
        let gap = self.next_event()?.at_ms.saturating_sub(self.step_ms());
        let tracked = !self.record.replay.track.is_empty();
        let gap = if tracked { gap } else { gap.clamp(*GAP_MS.start(), *GAP_MS.end()) };
        Some(self.playing_since?.saturating_add(gap))
    }

    /// Plays the steps that are due, and says whether there were any.
    pub(crate) fn tick(&mut self, now: u64) -> bool {
        let before = self.step;
        while let Some(due) = self.due().filter(|&due| due <= now) {
            self.seek(self.step + 1);
            self.playing_since = self.next_event().map(|_| due);
        }
        self.step != before
    }

    pub(crate) fn wake_at(&self, now: u64) -> Option<u64> {
        let tracked = !self.record.replay.track.is_empty();
        self.due().map(|due| if tracked { due.min(now + FRAME_MS) } else { due })
    }

    pub(crate) fn clock_ms(&self, now: u64) -> u64 {
        let run = self.playing_since.map_or(0, |since| now.saturating_sub(since));
        let limit = self.next_event().map_or(u64::MAX, |next| next.at_ms);
        self.step_ms().saturating_add(run).min(limit)
    }

    /// Where the recorded mouse is, in cells: column, then row.
    pub(crate) fn pointer(&self, now: u64) -> Option<(f32, f32)> {
        let (track, clock_ms) = (&self.record.replay.track, self.clock_ms(now));
        let at = track[..track.partition_point(|point| point.at_ms <= clock_ms)].last()?;
        Some((f32::from(at.x) / 16.0, f32::from(at.y) / 16.0))
    }
}
