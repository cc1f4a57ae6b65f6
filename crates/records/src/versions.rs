//! How two versions of one game stand to each other.
//!
//! A game only ever grows, so one of them goes on from the other, or else they have parted. That
//! needs no memory of who saved what. Each answer says how `ours` compares, and `None` that they part.

use std::cmp::Ordering;

use surefoot_rules::{Action, Assist, Cover, Game, Replay};

use crate::Record;
use crate::bytes::pack_action;

/// For versions that start from the same state. A pause is no reason to part.
pub(crate) fn by_moves(ours: &Replay, theirs: &Replay) -> Option<Ordering> {
    let moves = |replay: &Replay| -> Vec<(u64, usize)> {
        let made = replay.events.iter().filter(|event| event.action != Action::Pause);
        made.map(|event| (event.at_ms, pack_action(replay.grid, event.action))).collect()
    };
    let same_mines = ours.later_layouts.iter().zip(&theirs.later_layouts).all(|(a, b)| a == b);
    let (ours, theirs) = (moves(ours), moves(theirs));
    (same_mines && ours.iter().zip(&theirs).all(|(a, b)| a == b))
        .then(|| ours.len().cmp(&theirs.len()))
}

/// For versions that do not, since a game code leaves the moves out. The one that has opened all
/// that the other has is further, unless the other is over.
pub(crate) fn by_open_cells(ours: &Replay, theirs: &Replay) -> Option<Ordering> {
    let (our_game, their_game) = (ours.game().ok()?, theirs.game().ok()?);
    let has_all = |game: &Game, of: &Game| {
        let shows = |game: &Game, cell| (game.cover(cell), game.seen(cell));
        let mut open = of.grid().cells().filter(|&cell| of.cover(cell) == Cover::Open);
        open.all(|cell| shows(game, cell) == shows(of, cell))
    };
    let (we_ended, they_ended) = (our_game.status().is_over(), their_game.status().is_over());
    let further = match (has_all(&our_game, &their_game), has_all(&their_game, &our_game)) {
        (true, true) if we_ended && they_ended => return Some(Ordering::Less),
        (true, true) => (we_ended, ours.time_ms()) > (they_ended, theirs.time_ms()),
        (false, false) => return None,
        (further, _) => further,
    };
    if further {
        (!they_ended).then_some(Ordering::Greater)
    } else {
        (!we_ended).then_some(Ordering::Less)
    }
}

/// `later` with the moves that its game code left out, if `earlier` holds them all.
pub(crate) fn joined(earlier: &Record, later: &Record) -> Option<Record> {
    let start = later.replay.start.as_ref()?;
    let (mut game, events) = (earlier.replay.begin().ok()?, &earlier.replay.events);
    let mut shared = None;
    for count in 0..=events.partition_point(|event| event.at_ms <= start.elapsed_ms) {
        let next = events.get(count);
        let is_there =
            || game.covers() == start.covers && game.layout() == later.replay.layout.as_ref();
        if next.is_none_or(|it| it.at_ms >= start.elapsed_ms) && is_there() {
            shared = Some(count);
        }
        next.inspect(|event| _ = event.action.apply(&mut game));
    }
    let mut whole =
        Record { earlier_help: earlier.earlier_help, seed: earlier.seed, ..later.clone() };
    whole.replay = earlier.replay.clone();
    whole.replay.events.truncate(shared?);
    let moved = whole.replay.events.iter().filter(|it| it.action == Action::MinesMoved).count();
    whole.replay.later_layouts.truncate(moved);
    whole.replay.later_layouts.extend_from_slice(&later.replay.later_layouts);
    whole.replay.track.retain(|point| point.at_ms <= start.elapsed_ms);
    whole.replay.track.extend(&later.replay.track);
    // A code's first event stands for the help in the moves that are now back.
    let first = later.replay.events.first().map(|event| event.action);
    let stands_in = first == Some(Action::Assist(Assist::Chosen));
    whole.replay.events.extend(&later.replay.events[usize::from(stands_in)..]);
    Some(whole).filter(|whole| whole.summary().help >= later.summary().help)
}
