//! Finds the games among the [pages](super::pages) of a store, damaged or not.
//!
//! A game and a summary each carry their id and a checksum, so they are known wherever they lie.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use surefoot_records::{Entry, Exposure, GameId, Progress, Record, Recovered, Row, Summary};

use super::error::{Error, Fault};
use super::pages::{self, Pages, Place, Value};
use crate::clock::unix_ms;

/// What a store's pages hold.
pub(super) struct Salvage {
    pages: Pages,
    games: HashMap<GameId, Found>,
    /// The numbers that an index names.
    indexed: HashSet<u64>,
    pub(super) settings: Option<String>,
}

/// The latest versions of one game. Pages that are no longer in use hold earlier ones.
#[derive(Default)]
struct Found {
    /// Its place in the order of storing, from 1.
    number: u64,
    /// With the time when it was last played.
    summary: Option<(Summary, u64)>,
    /// How far it had come, and the page and the row where it lies.
    record: Option<(Progressed, Place, usize)>,
}

/// The clock, the count of events, and what else can only rise.
type Progressed = (u64, usize, Exposure, bool);

impl Salvage {
    pub(super) fn of(path: &Path) -> Result<Self, Error> {
        let pages = Pages::open(path)?;
        let mut found =
            Self { pages, games: HashMap::new(), indexed: HashSet::new(), settings: None };
        for place in std::mem::take(&mut found.pages.places) {
            for (index, row) in found.pages.rows(place).into_iter().enumerate() {
                if let Err(surefoot_records::Error::Newer(_)) = found.note(row, place, index) {
                    return Err(Fault::Newer.into());
                }
            }
        }
        Ok(found)
    }

    /// Tells the tables apart by the shape of their rows.
    fn note(
        &mut self,
        row: pages::Row,
        place: Place,
        index: usize,
    ) -> Result<(), surefoot_records::Error> {
        match (row.key, &row.values[..]) {
            (Some(number), &[_, _, _, Value::Number(played), _, _, Value::Bytes(ref bytes)]) => {
                let summary = Summary::from_bytes(bytes)?;
                let rank =
                    |it: &Summary, played| (it.time_ms, played, it.progress != Progress::Playing);
                let game = self.games.entry(summary.id).or_default();
                if game
                    .summary
                    .as_ref()
                    .is_none_or(|(it, at)| rank(it, *at) < rank(&summary, played))
                {
                    (game.number, game.summary) = (number, Some((summary, played)));
                }
            }
            (Some(number), [_, Value::Bytes(bytes)]) => {
                let Record { id, clock_ms, replay, exposure, left, .. } =
                    Record::from_bytes(bytes)?;
                let rank = (clock_ms, replay.events.len(), exposure, left);
                let game = self.games.entry(id).or_default();
                if game.record.is_none_or(|(best, ..)| best < rank) {
                    (game.number, game.record) = (number, Some((rank, place, index)));
                }
            }
            (None, [Value::Bytes(name), Value::Bytes(value)]) if name == b"settings" => {
                self.settings =
                    self.settings.take().or_else(|| String::from_utf8(value.clone()).ok());
            }
            (None, &[_, Value::Number(number)]) => _ = self.indexed.insert(number),
            _ => {}
        }
        Ok(())
    }

    /// Gives `take` every game that can be read, in the order of storing.
    pub(super) fn each_game<E>(
        &self,
        mut take: impl FnMut(Row) -> Result<(), E>,
    ) -> Result<Recovered, E> {
        let mut all = Vec::from_iter(self.games.iter());
        all.sort_unstable_by_key(|&(id, game)| (game.number, *id));
        let mut games = 0;
        for row in all.iter().filter_map(|(_, game)| self.row(game)) {
            take(row)?;
            games += 1;
        }
        // No game is ever deleted, so they are numbered without a gap. A lone number may be damaged.
        let mut numbers: HashSet<u64> = all.iter().map(|(_, game)| game.number).collect();
        numbers.extend(&self.indexed);
        let last = numbers.iter().filter(|&&it| it < 2 || numbers.contains(&(it - 1))).max();
        let held = last.map_or(0, |&last| last as usize).max(all.len());
        Ok(Recovered { games, lost: held - games, ..Recovered::default() })
    }

    fn row(&self, Found { summary, record, .. }: &Found) -> Option<Row> {
        let bytes = record.and_then(|(_, place, index)| {
            match self.pages.rows(place).into_iter().nth(index)?.values.pop()? {
                Value::Bytes(bytes) => Some(bytes),
                Value::Number(_) => None,
            }
        });
        let clock_ms = record.map_or(0, |((clock_ms, ..), ..)| clock_ms);
        let summary = summary.as_ref().filter(|(it, _)| it.listed || it.time_ms >= clock_ms);
        let brief = summary.map(|(summary, _)| summary.to_bytes()).unwrap_or_default();
        let entry = Entry::recover(&brief, bytes).ok()?;
        let played = summary.map_or_else(|| entry.ended(unix_ms()), |&(_, played)| played);
        Some(Row { entry, played: Some(played) })
    }
}
