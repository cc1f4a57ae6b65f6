//! A game as the mouse would have played it, for the formats that know nothing else.
//!
//! Each move becomes a click, and a game taken up part-way begins with the clicks that lead there.
//! There is no undo: what was taken back is left out.

use surefoot_rules::{Action, Click, Cover, Event, Game, Layout, Move, Outcome, Pointer, Replay};

/// One thing that the mouse does.
#[derive(Debug, Clone, Copy)]
pub(super) enum Step {
    Move(Pointer),
    Click(Click, Pointer),
    /// A click off the board, at this time.
    Miss(Click, u64),
    ToggleQuestionMarks(u64),
}

/// The layout to write, which is the last if mines moved. A game that has none gets an empty one.
pub(super) fn layout(replay: &Replay) -> Layout {
    replay.last_layout().unwrap_or_else(|| Layout::from_fn(replay.grid, |_| false))
}

/// Whether the player had more to go by than an ordinary board shows, as far as the replay tells.
pub(super) fn is_assisted(replay: &Replay) -> bool {
    replay.assisted_from().is_some() || replay.start.is_some() || replay.rules.fair
}

/// The events to write, from a covered board on.
pub(super) fn events(replay: &Replay, layout: &Layout) -> Vec<Event> {
    [lead_in(replay, layout), standing_events(replay)].concat()
}

/// `events` along the replay's track. A click is where the mouse last was on the board, if that
/// is on its cell.
pub(super) fn steps(replay: &Replay, events: &[Event]) -> Vec<Step> {
    let (mut track, mut steps) = (&replay.track[..], Vec::new());
    let mut pointer = None;
    for &Event { at_ms, action } in events {
        let click = match action {
            Action::Move(played) => Pointer::on(played.cell(), at_ms),
            _ => Pointer { at_ms, x: i16::MIN, y: i16::MIN },
        };
        for &next in click.take_approach(&mut track) {
            steps.push(Step::Move(next));
            pointer = next.cell(replay.grid).map(|_| next).or(pointer);
        }
        steps.extend(match action {
            Action::Move(played) => {
                let there = pointer.filter(|it| it.cell(replay.grid) == Some(played.cell()));
                let at = there.unwrap_or(click);
                Some(Step::Click(played.click(), *pointer.insert(Pointer { at_ms, ..at })))
            }
            Action::Miss(click) => Some(Step::Miss(click, at_ms)),
            Action::QuestionMarks(_) => Some(Step::ToggleQuestionMarks(at_ms)),
            _ => None,
        });
    }
    steps.extend(track.iter().copied().map(Step::Move));
    steps
}

/// The moves that turn a covered board into the one that the game was taken up at.
fn lead_in(replay: &Replay, layout: &Layout) -> Vec<Event> {
    let (Some(start), Ok(goal), Ok(mut game)) =
        (&replay.start, replay.begin(), Game::new(layout.clone(), replay.rules))
    else {
        return Vec::new();
    };
    let grid = replay.grid;
    let is_open = |cell| goal.cover(cell) == Cover::Open;
    let open_zero = |cell| is_open(cell) && layout.count(cell) == Some(0);
    // A flag holds back the flood wherever it once stopped short.
    let dams = grid.cells().filter(|&cell| !is_open(cell) && grid.neighbours(cell).any(open_zero));
    let safe = grid.cells().filter(|&cell| is_open(cell) && !layout.is_mine(cell));
    let mut moves = Vec::new();
    let mut play = |game: &mut Game, played| {
        let changed = game.apply(played) != Outcome::Unchanged;
        moves.extend(changed.then_some(Event { at_ms: 0, action: Action::Move(played) }));
    };
    dams.map(Move::Flag).chain(safe.map(Move::Open)).for_each(|played| play(&mut game, played));
    for cell in grid.cells().filter(|&cell| !is_open(cell)) {
        for _ in 0..2 {
            if game.cover(cell) != goal.cover(cell) {
                play(&mut game, Move::Flag(cell));
            }
        }
    }
    layout
        .mine_cells()
        .filter(|&cell| is_open(cell))
        .for_each(|cell| play(&mut game, Move::Open(cell)));
    if let Some(last) = moves.last_mut() {
        last.at_ms = start.elapsed_ms;
    }
    moves
}

/// The events that no undo took back, as they read where chording is always on.
fn standing_events(replay: &Replay) -> Vec<Event> {
    let Ok(mut game) = replay.begin() else { return Vec::new() };
    let mut events = Vec::with_capacity(replay.events.len());
    // For each move that an undo can take back: how many events precede it, and `marks` then.
    let mut undoable = Vec::new();
    let mut marks = replay.rules.question_marks;
    for &Event { at_ms, action } in &replay.events {
        let undoes = action == Action::Undo && game.can_undo();
        if action.apply(&mut game) != Outcome::Unchanged {
            undoable.push((events.len(), marks));
        }
        match action {
            Action::Undo if undoes => {
                let (kept, marks_then) = undoable.pop().unwrap_or((0, marks));
                events.truncate(kept);
                marks = marks_then;
            }
            Action::Move(Move::Chord(_)) if !game.rules().chording => {
                events.push(Event { at_ms, action: Action::Miss(Click::Double) });
            }
            Action::Move(_) | Action::Miss(_) => events.push(Event { at_ms, action }),
            _ => {}
        }
        if marks != game.rules().question_marks {
            marks = !marks;
            events.push(Event { at_ms, action: Action::QuestionMarks(marks) });
        }
    }
    events
}
