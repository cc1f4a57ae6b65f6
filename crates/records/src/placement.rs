//! What a store writes when a game is saved or imported.

use std::cmp::Ordering;

use crate::bytes::Packed;
use crate::{Entry, Exposure, Help, Origin, Progress, Summary, versions};

/// How an [`Entry`] stands to the one that is stored under its id.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// The store has no such game.
    New,
    /// It goes on from the stored game.
    Further,
    /// The moves are the same, but not the clock or whether the player has left.
    Amended,
    /// The store has all of it.
    Known,
    /// The stored game went another way, so both are kept. The entry has taken another id: look that
    /// one up, and ask again.
    Forked,
}

/// What a store knows of time. A stamp is in milliseconds since 1970.
#[derive(Debug, Clone, Copy)]
pub struct Stamps {
    /// The time now.
    pub now: u64,
    /// The highest [`Row::played`] in the store, or 0.
    pub latest: u64,
}

/// An entry to write over any with its id.
#[derive(Debug)]
pub struct Row {
    /// The game.
    pub entry: Entry,
    /// When it was last played, which picks the game to resume. With none, that stays as it is.
    pub played: Option<u64>,
}

/// What becomes of the one game that a store keeps before its first opening. That game is in no
/// history or export, and a start takes it up before any other.
#[derive(Debug, PartialEq, Eq)]
pub enum NewGame {
    /// Nothing.
    Keep,
    /// It is now the game with these [bytes](crate::Record::to_bytes).
    Set(Vec<u8>),
    /// There is none any more.
    Clear,
}

/// What [`Entry::put`] asks of a store.
#[derive(Debug)]
pub struct Put {
    /// What became of the entry.
    pub placement: Placement,
    /// What to write: the entry, or else the stored game with its mines now seen.
    pub row: Option<Row>,
    /// What to do with the game that has had no opening.
    pub new_game: NewGame,
}

impl Entry {
    /// Decides what to write, given the entry that is `stored` under this one's id.
    ///
    /// A store repeats this within one transaction:
    ///
    /// ```
    /// # use std::collections::HashMap;
    /// # use surefoot_records::{Entry, GameId, Placement, Stamps};
    /// fn put(store: &mut HashMap<GameId, Entry>, mut entry: Entry, stamps: Stamps) {
    ///     loop {
    ///         let put = entry.put(store.get(&entry.id()).cloned(), stamps);
    ///         store.extend(put.row.map(|row| (row.entry.id(), row.entry)));
    ///         if put.placement != Placement::Forked {
    ///             return;
    ///         }
    ///     }
    /// }
    /// ```
    pub fn put(&mut self, stored: Option<Self>, stamps: Stamps) -> Put {
        let Summary { imported, progress, origin, exposure, .. } = self.summary;
        let new_game = match progress {
            _ if imported || origin != Origin::Player || self.summary.program.is_some() => {
                NewGame::Keep
            }
            Progress::Unplayed => self.game.clone().map_or(NewGame::Keep, NewGame::Set),
            Progress::Left => NewGame::Keep,
            Progress::Playing | Progress::Won | Progress::Lost => NewGame::Clear,
        };
        let placement = match &stored {
            None if progress == Progress::Unplayed && !imported => Placement::Known,
            None => Placement::New,
            Some(stored) => self.place(stored),
        };
        let row = match (placement, stored) {
            (Placement::Known, stored) => stored.and_then(|mut stored| {
                let rose = !stored.summary.progress.is_over() && stored.expose(exposure);
                rose.then_some(Row { entry: stored, played: None })
            }),
            // Two instances that play one board show each other its mines.
            (Placement::Forked, stored) => stored.filter(|_| !imported).and_then(|mut stored| {
                self.expose(Exposure::Seen);
                stored.show_mines().then_some(Row { entry: stored, played: None })
            }),
            (_, stored) => {
                stored.inspect(|stored| _ = self.expose(stored.summary.exposure));
                Some(Row { entry: self.clone(), played: self.played(placement, stamps) })
            }
        };
        Put { placement, row, new_game }
    }

    /// Whether `other` is the same game, and has come at least as far.
    pub fn is_within(&self, other: &Self) -> bool {
        let as_imported = || Self {
            summary: Summary { imported: true, ..self.summary.clone() },
            game: self.game.clone(),
        };
        self.id() == other.id() && as_imported().place(other) == Placement::Known
    }

    /// When the game was last played, as near as it tells by itself.
    pub fn ended(&self, now: u64) -> u64 {
        self.summary.started_unix_ms.saturating_add(self.summary.time_ms).min(now)
    }

    fn played(&self, placement: Placement, Stamps { now, latest }: Stamps) -> Option<u64> {
        if self.summary.imported {
            Some(self.ended(now))
        } else if placement == Placement::Amended && !self.summary.is_resumable() {
            None
        } else {
            // Later than every other game, even if the clock was set back.
            Some(now.max(latest.saturating_add(1)))
        }
    }

    fn place(&mut self, stored: &Self) -> Placement {
        let imported = self.summary.imported;
        if self.game.is_none() || self.game() == stored.game() && self.summary.listed {
            return Placement::Known;
        }
        if stored.game().is_none() {
            let stale = imported && self.summary.clicks <= stored.summary.clicks;
            return if stale { Placement::Known } else { Placement::Further };
        }
        match self.compare(stored) {
            Some(Ordering::Greater) => Placement::Further,
            Some(Ordering::Equal) if !imported && !stored.summary.progress.is_over() => {
                Placement::Amended
            }
            Some(_) => Placement::Known,
            None => {
                self.fork();
                Placement::Forked
            }
        }
    }

    /// On the way, takes from `stored` any moves that a game code left out.
    fn compare(&mut self, stored: &Self) -> Option<Ordering> {
        let (ours, theirs) = (Packed::read(self.game.as_ref()?).ok()?, stored.packed()?.ok()?);
        let same_start = ours.cells.same_start(&theirs.cells);
        // A code holds the mines where they had moved to.
        let may_have_moved = !same_start && ours.record.replay.rules.moves_mines();
        if ours.record.replay.grid != theirs.record.replay.grid
            || !(may_have_moved || ours.cells.same_mines(&theirs.cells))
        {
            return None;
        }
        if same_start {
            return versions::by_moves(&ours.record.replay, &theirs.record.replay);
        }
        let (ours, theirs) = (ours.unpack(), theirs.unpack());
        let whole = versions::joined(&theirs, &ours);
        let order = whole.as_ref().and_then(|it| versions::by_moves(&it.replay, &theirs.replay));
        if let Some(whole) = &whole {
            let Summary { imported, listed, .. } = self.summary;
            *self = Self::of(whole);
            (self.summary.imported, self.summary.listed) = (imported, listed);
        }
        let drops_help = self.summary.help < stored.summary.help;
        let by_cells = || versions::by_open_cells(&ours.replay, &theirs.replay);
        order.or_else(by_cells).filter(|order| order.is_le() || !drops_help)
    }

    /// Takes the next id, so the same game always finds the same fork.
    fn fork(&mut self) {
        let id = self.summary.id.next();
        // A code can be opened again and again, but only one try at a game counts as the game.
        let second_try = self.summary.exposure == Exposure::HandedOver;
        self.summary.id = id;
        if second_try {
            self.summary.help = Help::Throughout;
        }
        self.rewrite(|record| {
            record.id = id;
            record.earlier_help = record.earlier_help.max(second_try.then_some(Help::Throughout));
        });
    }
}
