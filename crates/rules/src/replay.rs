use serde::{Deserialize, Serialize};

use crate::{Click, Cover, Error, Game, Grid, Layout, Move, Outcome, Rules, Status};

/// Help that keeps a game out of the records. An undo does too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Assist {
    /// A hint was asked for.
    Hint,
    /// The odds were shown.
    Odds,
    /// The hidden cells were shown.
    Xray,
    /// The game retries another, from just before its mistake.
    Retry,
    /// The board was chosen by seed, file or code.
    Chosen,
    /// The bot played.
    Bot,
}

/// Something that happened in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// A move, whether or not it changed anything.
    Move(Move),
    /// A click that counts in the figures but is no move, such as one off the board.
    Miss(Click),
    /// The last move that changed something was taken back.
    Undo,
    /// The game was paused. The clock stood still, so it takes no time.
    Pause,
    /// The player had help.
    Assist(Assist),
    /// Chording was switched on or off.
    Chording(bool),
    /// Question marks were switched on or off.
    QuestionMarks(bool),
    /// The mines moved to the next of [`Replay::later_layouts`], for the move that follows.
    MinesMoved,
}

impl Action {
    /// Does this to `game`. Live play and playback both come through here.
    pub fn apply(self, game: &mut Game) -> Outcome {
        match self {
            Self::Move(played) => return game.apply(played),
            Self::Undo => _ = game.undo(),
            Self::Chording(on) => game.set_chording(on),
            Self::QuestionMarks(on) => game.set_question_marks(on),
            Self::MinesMoved => _ = game.coming.pop_front().map(|to| game.move_mines(to)),
            Self::Miss(_) | Self::Pause | Self::Assist(_) => {}
        }
        Outcome::Unchanged
    }
}

/// An action and when it happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Event {
    /// The game's clock, which is 0 until the first opening.
    pub at_ms: u64,
    /// What happened.
    pub action: Action,
}

/// Where the mouse was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pointer {
    /// The game's clock.
    pub at_ms: u64,
    /// Sixteenths of a cell from the board's left edge.
    pub x: i16,
    /// Sixteenths of a cell from the board's top edge.
    pub y: i16,
}

/// The state of a game that was taken up part-way.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// One cover for each cell, row by row.
    pub covers: Vec<Cover>,
    /// The time already on the clock.
    pub elapsed_ms: u64,
}

/// A whole game: its rules, its layout, where it started and everything that happened since.
///
/// A [`Recorder`](crate::Recorder) keeps one during play. To make one by hand, start from
/// [`Replay::new`] and fill in the fields; they are checked when it is played.
///
/// ```
/// use surefoot_rules::{Action, Event, Replay, Rules, Status};
///
/// let mut replay = Replay::new(".*.".parse()?, Rules::default());
/// for (at_ms, played) in [(0, "open row 1, column 1"), (800, "open row 1, column 3")] {
///     replay.events.push(Event { at_ms, action: Action::Move(played.parse()?) });
/// }
/// assert_eq!(replay.game_after(1)?.status(), Status::Playing);
/// assert_eq!((replay.game()?.status(), replay.time_ms()), (Status::Won, 800));
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Replay {
    /// The board's shape.
    pub grid: Grid,
    /// The rules at the start.
    pub rules: Rules,
    /// The mines as they were first placed. [`Game::layout`] has them as they lie.
    pub layout: Option<Layout>,
    /// Where they moved to, under rules that move them: a layout for each [`Action::MinesMoved`].
    #[serde(default)]
    pub later_layouts: Vec<Layout>,
    /// The state before the first event, unless everything was hidden.
    pub start: Option<Start>,
    /// What happened, in order.
    pub events: Vec<Event>,
    /// The mouse's path, in order; often empty.
    pub track: Vec<Pointer>,
}

impl Replay {
    /// A game in which nothing has happened, and whose mines are not placed.
    pub fn undealt(grid: Grid, rules: Rules) -> Self {
        let (later_layouts, events, track) = Default::default();
        Self { grid, rules, layout: None, later_layouts, start: None, events, track }
    }

    /// A game on `layout` in which nothing has happened.
    pub fn new(layout: Layout, rules: Rules) -> Self {
        let grid = layout.grid();
        Self { layout: Some(layout), ..Self::undealt(grid, rules) }
    }

    /// This game, taken up at `start`; with `None`, from a board on which all is hidden.
    #[must_use]
    pub fn with_start(self, start: Option<Start>) -> Self {
        Self { start, ..self }
    }

    /// The game before the first event. [`Action::apply`] steps it on.
    ///
    /// # Errors
    /// If the layout or the starting state does not fit the grid, or no cell is safe.
    pub fn begin(&self) -> Result<Game, Error> {
        let mut game = Game::undealt(self.grid, self.rules);
        let Some(layout) = self.layout.clone() else { return Ok(game) };
        game.deal(layout.clone())?;
        if let Some(start) = &self.start {
            game = Game::resume(layout, self.rules, start.covers.clone())?;
        }
        game.coming = self.later_layouts.iter().cloned().collect();
        Ok(game)
    }

    /// The game after its first `events` events, or after all of them if there are fewer.
    ///
    /// # Errors
    /// As [`Replay::begin`], or if a cell is opened or mines move although there is no layout for it.
    pub fn game_after(&self, events: usize) -> Result<Game, Error> {
        let mut game = self.begin()?;
        for (index, event) in self.events.iter().take(events).enumerate() {
            let why = match event.action {
                Action::MinesMoved => match game.coming.pop_front().map(|to| game.move_mines(to)) {
                    Some(Ok(())) => continue,
                    _ => "moves the mines to no layout that fits",
                },
                action if action.apply(&mut game) == Outcome::NeedsLayout => {
                    "opens a board with no layout"
                }
                _ => continue,
            };
            return Err(Error::Event { number: index + 1, why });
        }
        Ok(game)
    }

    /// The game as it stands.
    ///
    /// # Errors
    /// As [`Replay::game_after`].
    pub fn game(&self) -> Result<Game, Error> {
        self.game_after(self.events.len())
    }

    /// The mines as they lie after the last event.
    pub fn last_layout(&self) -> Option<Layout> {
        let moved = (!self.later_layouts.is_empty()).then(|| self.game().ok()?.layout().cloned());
        moved.flatten().or_else(|| self.layout.clone())
    }

    /// The game as it stands, and if that is lost, the index of the event that lost it.
    ///
    /// # Errors
    /// As [`Replay::begin`].
    pub fn game_and_fatal_event(&self) -> Result<(Game, Option<usize>), Error> {
        let (mut game, mut fatal) = (self.begin()?, None);
        for (index, event) in self.events.iter().enumerate() {
            let before = game.status();
            event.action.apply(&mut game);
            if game.status() != before {
                fatal = (game.status() == Status::Lost).then_some(index);
            }
        }
        Ok((game, fatal))
    }

    /// The clock at the last click, or at the end of the mouse's path if that runs on.
    pub fn time_ms(&self) -> u64 {
        let clicks = |event: &&Event| matches!(event.action, Action::Move(_) | Action::Miss(_));
        let last = self.events.iter().rfind(clicks).map(|event| event.at_ms);
        let last = last.max(self.track.last().map(|pointer| pointer.at_ms));
        last.or(self.start.as_ref().map(|start| start.elapsed_ms)).unwrap_or(0)
    }

    /// The index of the first event that gave the player help, if any did.
    pub fn assisted_from(&self) -> Option<usize> {
        self.events
            .iter()
            .position(|event| matches!(event.action, Action::Assist(_) | Action::Undo))
    }
}
