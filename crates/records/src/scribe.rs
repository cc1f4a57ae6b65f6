//! Saving after every move, without going over the whole board each time.

use surefoot_rules::Replay;

use crate::cells::Cells;
use crate::playback::Playback;
use crate::{Entry, Record};

/// Makes the [`Entry`] of a game again and again as it is played.
///
/// It keeps the last game that it was given, played back and with its cells packed. If the next goes
/// on from that one, only the new moves are played. Either way the entry equals [`Entry::of`].
///
/// ```
/// use surefoot_records::{Entry, GameId, Kind, Record, Scribe};
/// use surefoot_rules::{Cell, Layout, Move, Recorder, Replay, Rules};
///
/// let layout: Layout = ".*.".parse()?;
/// let mut play = Recorder::new(Replay::new(layout.clone(), Rules::default()), 0)?;
/// let mut scribe = Scribe::default();
/// for col in [0, 2] {
///     play.apply(Move::Open(Cell::new(0, col)), 0);
///     let record = Record::new(GameId::new(0, 1), 0, play.replay().clone(), Kind::of(&layout));
///     assert_eq!(scribe.entry(&record), Entry::of(&record));
/// }
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Scribe {
    last: Option<Draft>,
}

/// The work done on one game so far.
#[derive(Debug)]
struct Draft {
    /// The game, with the events that `playback` has followed.
    replay: Replay,
    playback: Playback,
    cells: Cells<'static>,
}

impl Scribe {
    /// The entry for a game that is being played here.
    pub fn entry(&mut self, record: &Record) -> Entry {
        let replay = &record.replay;
        let kept = self.last.take().filter(|draft| draft.leads_to(replay));
        let draft = self.last.insert(kept.unwrap_or_else(|| Draft::begin(replay)));
        let fresh = &replay.events[draft.replay.events.len()..];
        draft.playback.follow(fresh);
        draft.replay.events.extend_from_slice(fresh);
        let game = Some(record.to_bytes_with(&draft.cells));
        Entry { summary: draft.playback.summary(record), game }
    }
}

impl Draft {
    fn begin(replay: &Replay) -> Self {
        let (playback, cells) = (Playback::begin(replay), Cells::of(replay));
        let mut replay = replay.clone();
        replay.events.clear();
        Self { replay, playback, cells }
    }

    /// Clones of a layout share their cells, so comparing those of one game costs nothing.
    fn leads_to(&self, next: &Replay) -> bool {
        let last = &self.replay;
        (last.grid, last.rules) == (next.grid, next.rules)
            && next.events.starts_with(&last.events)
            && last.layout == next.layout
            && last.start == next.start
    }
}
