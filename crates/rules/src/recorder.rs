use crate::track::Sampler;
use crate::{
    Action, Assist, Click, Error, Event, Game, Grid, Layout, Move, Outcome, Pointer, Replay, Rules,
    Status,
};

/// A game being played against the clock, and the [`Replay`] that it leaves.
///
/// `now` is any count of milliseconds that does not go backwards.
///
/// ```
/// use surefoot_rules::{Cell, Move, Recorder, Replay, Rules};
///
/// let mut play = Recorder::new(Replay::new(".*.".parse()?, Rules::default()), 0)?;
/// play.apply(Move::Open(Cell::new(0, 0)), 5_000);
/// play.pause(6_000);
/// play.resume(60_000);
/// play.apply(Move::Open(Cell::new(0, 2)), 60_250);
/// assert_eq!(play.clock_ms(99_000), 1_250);
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Recorder {
    replay: Replay,
    game: Game,
    /// The clock when it last stopped.
    banked_ms: u64,
    running_since: Option<u64>,
    /// Whether a cell was ever opened; undoing that opening does not stop the clock.
    begun: bool,
    paused: bool,
    sampler: Sampler,
}

impl Recorder {
    /// Takes up `replay` with at least `clock_ms` on the clock. A game under way starts paused.
    ///
    /// # Errors
    /// If the replay cannot be played: see [`Replay::game`].
    pub fn new(mut replay: Replay, clock_ms: u64) -> Result<Self, Error> {
        let mut game = replay.game()?;
        let unused = std::mem::take(&mut game.coming).len();
        replay.later_layouts.truncate(replay.later_layouts.len() - unused);
        let last_event_ms = replay.events.last().map_or(0, |event| event.at_ms);
        let banked_ms = if game.status().is_over() {
            replay.time_ms()
        } else {
            clock_ms.max(last_event_ms).max(replay.time_ms())
        };
        let begun = game.status() != Status::Ready || banked_ms > 0;
        let paused = begun && !game.status().is_over();
        Ok(Self {
            replay,
            game,
            banked_ms,
            running_since: None,
            begun,
            paused,
            sampler: Sampler::default(),
        })
    }

    /// A game in which nothing has happened, and whose mines are not placed.
    pub fn undealt(grid: Grid, rules: Rules) -> Self {
        let (replay, game) = (Replay::undealt(grid, rules), Game::undealt(grid, rules));
        Self {
            replay,
            game,
            banked_ms: 0,
            running_since: None,
            begun: false,
            paused: false,
            sampler: Sampler::default(),
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Everything that has happened.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Places the mines: see [`Game::deal`].
    ///
    /// # Errors
    /// If the layout has another shape, or no safe cell.
    pub fn deal(&mut self, layout: Layout) -> Result<(), Error> {
        self.game.deal(layout)?;
        self.replay.layout = self.replay.layout.take().or_else(|| self.game.layout().cloned());
        Ok(())
    }

    /// Moves the hidden mines for the move that comes next: see [`Game::move_mines`].
    ///
    /// # Errors
    /// If that would change what the board shows.
    pub fn move_mines(&mut self, to: Layout, now: u64) -> Result<(), Error> {
        self.game.move_mines(to.clone())?;
        self.replay.later_layouts.push(to);
        // The game has no layout waiting, so this only notes it.
        self.record(Action::MinesMoved, now);
        Ok(())
    }

    /// Makes and records a move, wasted or not. A paused or finished game takes none.
    pub fn apply(&mut self, played: Move, now: u64) -> Outcome {
        if self.paused || self.game.status().is_over() || !self.game.grid().contains(played.cell())
        {
            return Outcome::Unchanged;
        }
        let outcome = self.record(Action::Move(played), now);
        if self.begun {
            self.sampler.click(played.cell(), &mut self.replay);
        }
        outcome
    }

    /// Notes where the mouse is, in the units of a [`Pointer`]. Tell it of every move of the mouse:
    /// it keeps the few positions that give the path its shape.
    pub fn point_at(&mut self, x: i16, y: i16, now: u64) {
        let point = Pointer { at_ms: self.clock_ms(now), x, y };
        if self.is_running() {
            self.sampler.follow(point, &mut self.replay);
        } else if !self.begun {
            self.sampler.wait_at(point);
        }
    }

    /// Records a click that is no move, while the clock runs.
    pub fn miss(&mut self, click: Click, now: u64) {
        if self.is_running() {
            self.record(Action::Miss(click), now);
        }
    }

    /// Takes back a move, but not its time, and says whether there was one.
    pub fn undo(&mut self, now: u64) -> bool {
        let can = !self.paused && self.game.can_undo();
        if can {
            self.record(Action::Undo, now);
        }
        can
    }

    /// Records help. Each hint counts; other help is noted once. After the end it is no help.
    pub fn assist(&mut self, assist: Assist, now: u64) {
        let action = Action::Assist(assist);
        let known = assist != Assist::Hint && self.replay.events.iter().any(|e| e.action == action);
        if !known && !self.game.status().is_over() {
            self.record(action, now);
        }
    }

    /// Switches chording for the moves to come. Only a change is recorded.
    pub fn set_chording(&mut self, on: bool, now: u64) {
        if on != self.game.rules().chording {
            self.record(Action::Chording(on), now);
        }
    }

    /// Switches question marks for the moves to come. Only a change is recorded.
    pub fn set_question_marks(&mut self, on: bool, now: u64) {
        if on != self.game.rules().question_marks {
            self.record(Action::QuestionMarks(on), now);
        }
    }

    /// Stops a running clock.
    pub fn pause(&mut self, now: u64) {
        if self.is_running() {
            self.paused = true;
            self.record(Action::Pause, now);
        }
    }

    /// Ends a pause.
    pub fn resume(&mut self, now: u64) {
        self.paused = false;
        self.wind(now);
    }

    /// Whether the game is paused.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether the clock is running.
    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// The time played, from the first opening to `now` or to the last move.
    pub fn clock_ms(&self, now: u64) -> u64 {
        let run = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.banked_ms.saturating_add(run)
    }

    fn record(&mut self, action: Action, now: u64) -> Outcome {
        let outcome = action.apply(&mut self.game);
        if outcome != Outcome::NeedsLayout {
            self.begun |= matches!(outcome, Outcome::Opened(_));
            self.wind(now);
            self.replay.events.push(Event { at_ms: self.banked_ms, action });
        }
        outcome
    }

    /// Banks the time so far, and lets the clock run on if it should.
    fn wind(&mut self, now: u64) {
        self.banked_ms = self.clock_ms(now);
        let runs = self.begun && !self.paused && !self.game.status().is_over();
        self.running_since = runs.then_some(now.max(self.running_since.unwrap_or(0)));
    }
}
