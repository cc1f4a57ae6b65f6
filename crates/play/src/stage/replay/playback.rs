//! A recorded game, played back a step at a time.

use std::ops::RangeInclusive;

use surefoot_records::Record;
use surefoot_review::{Figures, Tally};
use surefoot_rules::{Action, Error, Event, Game, Outcome, Pointer};

use crate::scene::trail::Trail;

/// The speed of the game itself, and the speeds that can be chosen.
pub(super) const REAL_TIME: u64 = 4;
pub(super) const SPEEDS: RangeInclusive<u64> = REAL_TIME / 4..=REAL_TIME * 8;
/// A game whose steps came faster than any hand's is shown at an even pace.
const FASTEST_HAND_MS: u64 = 20;
const SCRIPTED_STEP_MS: u64 = 150;
/// How often a recorded mouse is redrawn, and without one the clock.
const FRAME_MS: u64 = 16;
const CLOCK_MS: u64 = 250;
/// Figures take a pass over the board, which on a larger one would hold up each frame.
const LARGEST_MEASURED: usize = 100_000;

#[derive(Debug)]
pub(crate) struct Playback {
    pub(crate) record: Record,
    /// The index of each event that changed the board.
    steps: Vec<usize>,
    step: usize,
    game: Game,
    tally: Tally,
    path: Vec<Pointer>,
    is_scripted: bool,
    speed: u64,
    /// How far it has played past the present step, in quarters of a millisecond.
    quarters: u64,
    /// While playing: when that was.
    playing_at: Option<u64>,
}

impl Playback {
    /// Shows the end of `record`.
    pub(crate) fn new(record: Record) -> Result<Self, Error> {
        let (mut game, mut tally) = Tally::after(&record.replay, 0)?;
        let mut changes = |event: &Event| {
            tally.apply(event.action, &mut game) != Outcome::Unchanged
                || event.action == Action::Undo
        };
        let events = record.replay.events.iter().enumerate();
        let steps: Vec<usize> = events.filter(|(_, it)| changes(it)).map(|(at, _)| at).collect();
        let path = record.replay.path();
        let is_scripted =
            path.is_empty() && record.replay.time_ms() < FASTEST_HAND_MS * steps.len() as u64;
        let (step, speed) = (steps.len(), REAL_TIME);
        Ok(Self {
            record,
            step,
            steps,
            game,
            tally,
            path,
            is_scripted,
            speed,
            quarters: 0,
            playing_at: None,
        })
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
                self.tally.apply(event.action, &mut self.game);
            }
        } else if let Ok(earlier) = Tally::after(&self.record.replay, to) {
            (self.game, self.tally) = earlier;
        }
        (self.step, self.quarters) = (step, 0);
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playing_at.is_some()
    }

    /// Plays on, or from the start if the end shows.
    pub(crate) fn play(&mut self, now: u64) {
        if self.step == self.steps() {
            self.seek(0);
        }
        self.playing_at = self.next_event().map(|_| now);
    }

    pub(crate) fn stop(&mut self) {
        self.playing_at = None;
    }

    /// The speed, where 4 is that of the game.
    pub(crate) fn speed(&self) -> u64 {
        self.speed
    }

    pub(crate) fn set_speed(&mut self, speed: u64) {
        self.speed = speed.clamp(*SPEEDS.start(), *SPEEDS.end());
    }

    fn step_ms(&self) -> u64 {
        let start = self.record.replay.start.as_ref().map_or(0, |start| start.elapsed_ms);
        self.last_event().map_or(start, |event| event.at_ms)
    }

    /// How long after the present step the next one comes, in quarters of a millisecond.
    fn gap(&self) -> Option<u64> {
        let gap = self.next_event()?.at_ms.saturating_sub(self.step_ms());
        Some(if self.is_scripted { SCRIPTED_STEP_MS } else { gap }.saturating_mul(REAL_TIME))
    }

    fn quarters_at(&self, now: u64) -> u64 {
        let run = self.playing_at.map_or(0, |at| now.saturating_sub(at));
        self.quarters.saturating_add(run.saturating_mul(self.speed))
    }

    /// Plays the steps that are due, and says whether there were any.
    pub(crate) fn tick(&mut self, now: u64) -> bool {
        let (before, mut left) = (self.step, self.quarters_at(now));
        while let Some(gap) = self.gap().filter(|&gap| gap <= left && self.is_playing()) {
            self.seek(self.step + 1);
            left -= gap;
        }
        self.quarters = left;
        self.playing_at = self.playing_at.and(self.next_event()).map(|_| now);
        self.step != before
    }

    pub(crate) fn wake_at(&self, now: u64) -> Option<u64> {
        let wait = self.gap()?.saturating_sub(self.quarters).div_ceil(self.speed);
        let frame = if self.path.is_empty() { CLOCK_MS } else { FRAME_MS };
        Some(self.playing_at?.saturating_add(wait).min(now + frame))
    }

    pub(crate) fn clock_ms(&self, now: u64) -> u64 {
        let limit = self.next_event().map_or(self.step_ms(), |next| next.at_ms);
        self.step_ms().saturating_add(self.quarters_at(now) / REAL_TIME).min(limit)
    }

    /// Where the recorded mouse has just been.
    pub(crate) fn trail(&self, now: u64) -> Trail {
        let (events, clock_ms) = (&self.record.replay.events, self.clock_ms(now));
        let (past, coming) = events.split_at(self.events_in(self.step));
        let next = self.steps.get(self.step).map_or(coming.len(), |index| index - past.len());
        let wasted = coming[..next].partition_point(|event| event.at_ms <= clock_ms);
        Trail::of(&self.path, &events[..past.len() + wasted], clock_ms)
    }

    /// The figures as they stand now, given those of the `whole` game.
    pub(crate) fn figures(&self, whole: &Figures, now: u64) -> Option<Figures> {
        let measured =
            (self.game.grid().len() <= LARGEST_MEASURED).then(|| whole.measured(&self.game))?;
        Some(measured.counted(&self.tally, &self.path, self.clock_ms(now)))
    }
}
