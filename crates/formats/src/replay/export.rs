//! Writing a game as RAWVF.
//!
//! RAWVF knows only the mouse, so each move becomes the clicks that make it, and a game taken up
//! part-way begins with the clicks that lead there. It has no undo: what was taken back is left out.

use std::fmt::Write;

use surefoot_rules::{
    Action, Cell, Click, Cover, Event, Game, Layout, Level, Move, Outcome, Pointer, Replay, Status,
};

use crate::{Source, printable};

const CELL: usize = super::recording::CELL.get() as usize;

/// A game as a RAWVF replay. `source` names its player and program, if it was not played here. A
/// game whose mines were never placed gets an empty board.
pub fn rawvf(replay: &Replay, source: Option<&Source>) -> String {
    let layout = replay.layout.clone().unwrap_or_else(|| Layout::from_fn(replay.grid, |_| false));
    let mut script = Script { text: header(replay, &layout, source), pointer: None };
    let mut track = replay.track.iter().peekable();
    for Event { at_ms, action } in
        lead_in(replay, &layout).into_iter().chain(standing_events(replay))
    {
        while let Some(pointer) = track.next_if(|pointer| pointer.at_ms <= at_ms) {
            script.follow(*pointer);
        }
        match action {
            Action::Move(played) => script.click(at_ms, played.click(), Some(played.cell())),
            Action::Miss(click) => script.click(at_ms, click, None),
            Action::QuestionMarks(_) => script.line(at_ms, format_args!("mt")),
            _ => {}
        }
    }
    track.for_each(|pointer| script.follow(*pointer));
    script.text
}

fn header(replay: &Replay, layout: &Layout, source: Option<&Source>) -> String {
    let (rows, cols) = replay.grid.into();
    let level = match Level::matching(replay.grid, layout.mines()) {
        Some(level @ (Level::Intermediate | Level::Expert)) => level.name(),
        // The community's beginner board is 8 by 8.
        _ if (rows, cols, layout.mines()) == (8, 8, 10) => "beginner",
        _ => "custom",
    };
    let status = match replay.game().map(|game| game.status()) {
        Ok(Status::Won) => "won",
        Ok(Status::Lost) => "lost",
        _ => "abandoned",
    };
    let assisted = replay.assisted_from().is_some() || replay.start.is_some();
    let mut text = String::from("RawVF_Version: Rev5\n");
    let mut field = |key: &str, value: &dyn std::fmt::Display| _ = writeln!(text, "{key}: {value}");
    match source {
        Some(source) => {
            field("Program", &printable(&source.program));
            field("Player", &printable(&source.player));
            source.played_unix_ms.inspect(|&ms| field("Timestamp", &crate::date::write(ms)));
        }
        None => {
            field("Program", &"Surefoot");
            field("Version", &env!("CARGO_PKG_VERSION"));
        }
    }
    field("Level", &level);
    field("Width", &cols);
    field("Height", &rows);
    field("Mines", &layout.mines());
    field("Marks", &if replay.rules.question_marks { "on" } else { "off" });
    field("Mode", &if assisted { "upk" } else { "classic" });
    field("Time", &seconds(replay.time_ms()));
    field("Status", &status);
    text + "Board:\n" + &layout.to_string().replace('.', "0") + "\nEvents:\n"
}

fn seconds(ms: u64) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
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

/// The text so far, and where it has left the mouse.
struct Script {
    text: String,
    pointer: Option<(i16, i16)>,
}

impl Script {
    fn follow(&mut self, Pointer { at_ms, x, y }: Pointer) {
        self.pointer = Some((x, y));
        self.line(at_ms, format_args!("mv ({x} {y})"));
    }

    /// Clicks on `cell`, where the mouse is if it is there already; with no cell, off the board.
    fn click(&mut self, at_ms: u64, click: Click, cell: Option<Cell>) {
        let middle = |n: usize| (n * CELL + CELL / 2) as i16;
        let under = |&(x, y): &(i16, i16)| {
            x >= 0 && y >= 0 && cell == Some(Cell::new(y as usize / CELL, x as usize / CELL))
        };
        let (x, y) = self
            .pointer
            .filter(under)
            .or(cell.map(|cell| (middle(cell.col()), middle(cell.row()))))
            .unwrap_or((-1, -1));
        let button = match click {
            Click::Left => 'l',
            Click::Right => 'r',
            Click::Double => 'm',
        };
        self.line(at_ms, format_args!("{button}c ({x} {y})"));
        self.line(at_ms, format_args!("{button}r ({x} {y})"));
    }

    fn line(&mut self, at_ms: u64, event: std::fmt::Arguments) {
        _ = writeln!(self.text, "{} {event}", seconds(at_ms));
    }
}
