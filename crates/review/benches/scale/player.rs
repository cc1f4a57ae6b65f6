//! Plays a board as a person would, one click at a time, and is lucky in every guess.
//!
//! The order of play decides what a review costs. A person follows up the number just opened, so
//! most clicks rest on the one before.

use surefoot_rules::{Cell, Cover, Game, Layout, Move, Position, Recorder, Replay, Rules, Seen};
use surefoot_solver::{Budget, analyse};

const CLICK_MS: u64 = 300;

/// A game that was won, and the moment at which it was half done.
pub(crate) struct Played {
    pub(crate) won: Replay,
    /// The same game, until a click on a mine half-way through.
    pub(crate) lost: Replay,
    /// The first position past half-way in which no single number decides anything.
    pub(crate) stuck: Position,
}

pub(crate) fn play(layout: &Layout, first: Cell) -> Option<Played> {
    let mut recorder = Recorder::new(Replay::new(layout.clone(), Rules::default()), 0).ok()?;
    let (mut moves, mut half_way) = (vec![Move::Open(first)], None);
    loop {
        follow_up(&mut recorder, moves);
        let game = recorder.game();
        if game.status().is_over() {
            let (lost, stuck) = half_way?;
            return Some(Played { won: recorder.replay().clone(), lost, stuck });
        }
        let position = game.position()?;
        let analysis = analyse(&position, &Budget::default()).ok()?;
        let safest = |mined: bool| {
            let hidden = game.grid().cells().filter(|&cell| game.cover(cell) == Cover::Hidden);
            let cells = hidden.filter(|&cell| layout.is_mine(cell) == mined);
            cells.min_by(|&a, &b| analysis.probability(a).total_cmp(&analysis.probability(b)))
        };
        moves = analysis.safe().map(Move::Open).collect();
        if moves.is_empty() {
            moves.push(Move::Open(safest(false)?));
        }
        if half_way.is_none() && 2 * game.open_cells() >= game.grid().len() - layout.mines() {
            let mut lost = recorder.clone();
            click(&mut lost, Move::Open(safest(true)?));
            half_way = Some((lost.replay().clone(), position));
        }
    }
}

/// Makes `moves`, and all that single numbers then call for, the newest first.
fn follow_up(recorder: &mut Recorder, mut moves: Vec<Move>) {
    while let Some(next) = moves.pop() {
        if recorder.game().cover(next.cell()) == Cover::Hidden {
            click(recorder, next);
            let game = recorder.game();
            for number in game.last_changes().flat_map(|cell| game.grid().block(cell)) {
                moves.extend(called_for(game, number));
            }
        }
    }
}

/// The moves that the number at `cell` calls for by itself.
fn called_for(game: &Game, cell: Cell) -> Vec<Move> {
    let around = |cover| game.grid().neighbours(cell).filter(move |&it| game.cover(it) == cover);
    let Seen::Open(count) = game.seen(cell) else { return Vec::new() };
    match usize::from(count) - around(Cover::Flag).count() {
        0 => around(Cover::Hidden).map(Move::Open).collect(),
        need if need == around(Cover::Hidden).count() => {
            around(Cover::Hidden).map(Move::Flag).collect()
        }
        _ => Vec::new(),
    }
}

fn click(recorder: &mut Recorder, played: Move) {
    recorder.apply(played, CLICK_MS * recorder.replay().events.len() as u64);
}
