//! What moves and boards are called. All of it is ASCII, for any terminal.

use surefoot_records::Kind;
use surefoot_rules::{Cell, Cover, Game, Grid, Level, Mines, Move, Outcome, Seen, StartRule};

/// The most newly opened cells that are named one by one.
const NAMED: usize = 8;

/// "1 mine", "3 mines".
pub(crate) fn count(how_many: usize, what: &str) -> String {
    surefoot_review::wording::count(how_many, what, &format!("{what}s"))
}

pub(crate) fn capitalised(text: impl ToString) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// An error's clause as a sentence.
pub(crate) fn sentence(clause: impl ToString) -> String {
    format!("{}.", capitalised(clause).trim_end_matches('.'))
}

/// "9x9, 10 mines".
pub(crate) fn size(grid: Grid, mines: Mines) -> String {
    Kind::new(mines, StartRule::default()).name(grid)
}

pub(crate) fn level_size(level: Level) -> String {
    let spec = level.spec(Default::default(), Default::default());
    match level {
        Level::Pocket => "a surprise size, flag every mine".to_owned(),
        _ => size(spec.grid(), spec.mines()),
    }
}

/// "Expert, no-guess (hard)".
pub(crate) fn kind(grid: Grid, kind: Kind) -> String {
    let board = kind.name(grid);
    match kind.grade {
        Some(grade) => format!("{board}, no-guess ({grade})"),
        None if kind.no_guess => format!("{board}, no-guess"),
        None => board,
    }
}

/// What a move has just done to `game`, or why it did nothing.
pub(crate) fn effect(game: &Game, played: Move, outcome: Outcome) -> String {
    let cell = played.cell();
    match outcome {
        Outcome::Marked(Cover::Flag) => format!("Flagged {cell}."),
        Outcome::Marked(Cover::Question) => format!("Put a question mark on {cell}."),
        Outcome::Marked(_) => format!("Cleared the mark on {cell}."),
        Outcome::Opened(_) => opened(game, cell),
        _ => format!("{}.", refusal(game, played)),
    }
}

fn opened(game: &Game, from: Cell) -> String {
    let cells = || game.last_changes().filter(|&cell| game.cover(cell) == Cover::Open);
    let shows = |cell: Cell| match game.seen(cell) {
        Seen::Open(0) => "blank".to_owned(),
        Seen::Open(count) => count.to_string(),
        Seen::Hidden | Seen::Flagged => "a mine".to_owned(),
    };
    let mut few: Vec<Cell> = cells().take(NAMED + 1).collect();
    few.sort_unstable();
    match few[..] {
        [only] => format!("Opened {only}: {}.", shows(only)),
        _ if few.len() <= NAMED => {
            let each: Vec<String> =
                few.iter().map(|&it| format!("{it} is {}", shows(it))).collect();
            format!("Opened {} cells: {}.", few.len(), each.join("; "))
        }
        _ => {
            let (mut total, mut rows, mut cols) = (0, [from.row(); 2], [from.col(); 2]);
            cells().for_each(|cell| {
                total += 1;
                rows = [rows[0].min(cell.row()), rows[1].max(cell.row())];
                cols = [cols[0].min(cell.col()), cols[1].max(cell.col())];
            });
            let ([top, bottom], [left, right]) = (rows.map(|n| n + 1), cols.map(|n| n + 1));
            format!(
                "Opened {total} cells, in rows {top} to {bottom} and columns {left} to {right}."
            )
        }
    }
}

fn refusal(game: &Game, played: Move) -> String {
    let cell = played.cell();
    let place = capitalised(cell);
    let flags = game.grid().neighbours(cell).filter(|&near| game.cover(near) == Cover::Flag);
    match (played, game.seen(cell)) {
        _ if game.status().is_over() => "The game is over".to_owned(),
        _ if !game.grid().contains(cell) => format!("{place} is off the board"),
        (Move::Chord(_), _) if !game.rules().chording => "Chording is switched off".to_owned(),
        (Move::Chord(_), _) if game.can_chord(cell) => {
            format!("Nothing is left to open around {cell}")
        }
        (Move::Chord(_), Seen::Open(number)) => {
            format!("The {number} at {cell} has {} around it", count(flags.count(), "flag"))
        }
        (Move::Chord(_), _) => format!("{place} is not open, and only a number can be chorded"),
        (_, Seen::Flagged) => format!("{place} is flagged: take the flag off to open it"),
        _ => format!("{place} is already open"),
    }
}
