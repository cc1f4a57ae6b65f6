//! Games and settings on their way to a store. They stay here until it has taken them.

use std::cmp::Reverse;
use std::collections::VecDeque;

use surefoot_rules::Replay;

use crate::cells::Cells;
use crate::import::kept;
use crate::playback::Playback;
use crate::{Entry, Exposure, GameId, Progress, Record, Summary, merge_settings};

/// A game to save: all of it, or only what has happened since the last update.
#[derive(Debug, Clone)]
pub struct Update {
    record: Record,
    extent: Extent,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Extent {
    /// The current game.
    Whole,
    /// The current game, with only its new events and track for a replay.
    NewEvents,
    /// Another game.
    Import,
}

impl Update {
    /// A game that was opened from a file, to be stored as an import of that file would store it.
    pub fn import(record: Record) -> Self {
        Self { record, extent: Extent::Import }
    }
}

impl From<Record> for Update {
    fn from(record: Record) -> Self {
        Self { record, extent: Extent::Whole }
    }
}

/// How much of the current game has been sent to be saved. Each game starts with a new one.
#[derive(Debug, Default)]
pub struct Sent {
    /// The counts of events and of the track's points, once the mines are placed.
    counts: Option<(usize, usize)>,
    later_layouts: usize,
}

impl Sent {
    /// The next update of the game that is `header` with `replay` in place of its own.
    pub fn update(&mut self, header: Record, replay: &Replay) -> Update {
        let before = std::mem::replace(&mut self.later_layouts, replay.later_layouts.len());
        let new = self
            .counts
            .filter(|_| before == self.later_layouts)
            .and_then(|sent| replay.events.get(sent.0..).zip(replay.track.get(sent.1..)));
        self.counts = replay.layout.as_ref().map(|_| (replay.events.len(), replay.track.len()));
        let Some((events, track)) = new else {
            return Record { replay: replay.clone(), ..header }.into();
        };
        let mut replay = Replay::undealt(replay.grid, replay.rules);
        (replay.events, replay.track) = (events.to_vec(), track.to_vec());
        Update { record: Record { replay, ..header }, extent: Extent::NewEvents }
    }
}

/// What a store has yet to take, oldest first.
///
/// It keeps the current game played back and with its cells packed, so that a save plays only the
/// new moves.
///
/// ```
/// use surefoot_records::{Entry, GameId, Kind, Record, Sent, Unsaved};
/// use surefoot_rules::{Cell, Layout, Move, Recorder, Replay, Rules};
///
/// let layout: Layout = ".*.".parse()?;
/// let mut play = Recorder::new(Replay::new(layout.clone(), Rules::default()), 0)?;
/// let header = Record::new(GameId::new(0, 1), 0, play.replay().clone(), Kind::of(&layout));
/// let (mut sent, mut unsaved) = (Sent::default(), Unsaved::default());
/// for col in [0, 2] {
///     play.apply(Move::Open(Cell::new(0, col)), 0);
///     unsaved.push(sent.update(header.clone(), play.replay()));
/// }
/// let whole = Record { replay: play.replay().clone(), ..header };
/// assert_eq!(unsaved.first(), Some(Entry::of(&whole)));
/// unsaved.first_is_stored();
/// assert!(unsaved.is_empty());
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Unsaved {
    /// The last is the current game, which stays when it is stored.
    games: VecDeque<Draft>,
    settings: Option<String>,
}

#[derive(Debug)]
struct Draft {
    record: Record,
    is_import: bool,
    state: State,
    /// The game played back through so many events, and its cells.
    work: Option<(Playback, usize, Cells<'static>)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Changed,
    BeingWritten,
    Stored,
}

impl Unsaved {
    /// Takes in a change of the current game, or another game.
    pub fn push(&mut self, Update { mut record, extent }: Update) {
        match self.games.back_mut().filter(|draft| draft.record.id == record.id) {
            _ if extent == Extent::Import => {
                let before_current = self.games.len().saturating_sub(1);
                self.games.insert(before_current, Draft::new(record, true));
            }
            Some(draft) if extent == Extent::NewEvents => {
                draft.record.replay.events.append(&mut record.replay.events);
                draft.record.replay.track.append(&mut record.replay.track);
                std::mem::swap(&mut record.replay, &mut draft.record.replay);
                draft.replace(record);
            }
            Some(draft) if draft.leads_to(&record) => draft.replace(record),
            _ => {
                debug_assert!(extent == Extent::Whole, "the first update of a game is whole");
                self.games
                    .retain(|it| it.state != State::Stored && it.record.replay.layout.is_some());
                // Games pile up only while the store fails, and must then take little room.
                self.games.iter_mut().rev().skip(1).take(1).for_each(|draft| draft.work = None);
                self.games.push_back(Draft::new(record, false));
            }
        }
    }

    /// Takes in [changes](crate::changed_settings) to the settings.
    pub fn push_settings(&mut self, changes: &str) {
        self.settings = Some(merge_settings(self.settings.as_deref(), changes));
    }

    /// Whether the store has everything.
    pub fn is_empty(&self) -> bool {
        self.settings.is_none() && self.games.iter().all(|draft| draft.state == State::Stored)
    }

    /// The game to write next.
    pub fn first(&mut self) -> Option<Entry> {
        let draft = self.games.front_mut().filter(|draft| draft.state != State::Stored)?;
        draft.state = State::BeingWritten;
        Some(draft.entry())
    }

    /// Notes that the store has what [`Unsaved::first`] gave. If that game has changed since, it
    /// stays first.
    pub fn first_is_stored(&mut self) {
        let is_current = self.games.len() == 1;
        match self.games.front_mut().filter(|draft| draft.state == State::BeingWritten) {
            Some(draft) if is_current => draft.state = State::Stored,
            Some(_) => _ = self.games.pop_front(),
            None => {}
        }
    }

    /// The changes to the settings that are to be written.
    pub fn settings(&self) -> Option<String> {
        self.settings.clone()
    }

    /// Notes that the store has these `changes`, as [`Unsaved::settings`] gave them.
    pub fn settings_are_stored(&mut self, changes: &str) {
        self.settings.take_if(|waiting| waiting == changes);
    }

    /// Every game that the store lacks, oldest first, and each in its latest version. Only the
    /// last may have had no opening.
    pub fn entries(&mut self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        for draft in self.games.iter_mut().filter(|draft| draft.state != State::Stored) {
            let is_opened = |entry: &Entry| entry.summary.progress != Progress::Unplayed;
            entries.retain(|entry| entry.id() != draft.record.id && is_opened(entry));
            entries.push(draft.entry());
        }
        entries
    }

    /// The games for an export, and how many of them it costs their place in the records.
    pub fn for_export(&mut self) -> (Vec<Entry>, usize) {
        let mut entries = self.entries();
        entries.retain(|entry| entry.summary.progress != Progress::Unplayed);
        let mut shown = 0;
        for entry in &mut entries {
            if entry.show_mines() {
                shown += 1;
                let drafts = self.games.iter_mut().filter(|draft| draft.record.id == entry.id());
                drafts.for_each(|draft| draft.record.exposure = Exposure::Seen);
            }
        }
        (entries, shown)
    }

    /// The games for an export that another thread is to write. Here too, their mines are then seen.
    #[must_use]
    pub fn copy_for_export(&mut self) -> Self {
        let waiting = self.games.iter().filter(|draft| draft.state != State::Stored);
        let games =
            waiting.map(|draft| Draft::new(draft.record.clone(), draft.is_import)).collect();
        self.for_export();
        Self { games, settings: self.settings.clone() }
    }

    /// The game with this id, if the store lacks its latest version.
    pub fn find(&mut self, id: GameId) -> Option<Entry> {
        let is_it = |draft: &&mut Draft| draft.record.id == id && draft.state != State::Stored;
        self.games.iter_mut().rfind(is_it).map(Draft::entry)
    }

    /// The `stored` games as they will be once everything is saved.
    pub fn over(&mut self, mut stored: Vec<Summary>) -> Vec<Summary> {
        for Entry { mut summary, .. } in self.entries() {
            if let Some(at) = stored.iter().position(|game| game.id == summary.id) {
                summary.exposure = summary.exposure.max(stored.remove(at).exposure);
            }
            summary.unsaved = true;
            stored.extend(Some(summary).filter(|game| game.progress != Progress::Unplayed));
        }
        stored
    }

    /// The offset and the limit to ask a store for, to make this page of the history.
    pub fn history_range(&self, offset: usize, limit: usize) -> (usize, usize) {
        let more = offset.saturating_add(self.games.len());
        if self.is_empty() { (offset, limit) } else { (0, limit.saturating_add(more)) }
    }

    /// A page of the history, from the games of [`Unsaved::history_range`] that begin at `from`.
    pub fn history(
        &mut self,
        stored: Vec<Summary>,
        from: usize,
        offset: usize,
        limit: usize,
    ) -> Vec<Summary> {
        let mut games: Vec<Summary> = Vec::new();
        let all = if from == 0 { self.over(stored) } else { stored };
        for game in all.into_iter().filter(|game| game.listed) {
            let key = Reverse(game.started_unix_ms);
            games
                .insert(games.partition_point(|other| Reverse(other.started_unix_ms) <= key), game);
        }
        games.into_iter().skip(offset.saturating_sub(from)).take(limit).collect()
    }
}

impl Draft {
    fn new(record: Record, is_import: bool) -> Self {
        Self { record, is_import, state: State::Changed, work: None }
    }

    fn replace(&mut self, record: Record) {
        let exposure = record.exposure.max(self.record.exposure);
        self.record = Record { exposure, ..record };
        (self.state, self.is_import) = (State::Changed, false);
    }

    /// Clones of a layout share their cells, so comparing those of one game costs nothing.
    fn leads_to(&self, next: &Record) -> bool {
        let (last, replay) = (&self.record.replay, &next.replay);
        (last.grid, last.rules, self.record.earlier_help)
            == (replay.grid, replay.rules, next.earlier_help)
            && replay.events.starts_with(&last.events)
            && last.layout == replay.layout
            && last.later_layouts == replay.later_layouts
            && last.start == replay.start
    }

    fn entry(&mut self) -> Entry {
        let record = &self.record;
        if self.is_import {
            return kept(record.clone());
        }
        let begin = || (Playback::begin(record), 0, Cells::of(&record.replay));
        let (playback, followed, cells) = self.work.get_or_insert_with(begin);
        playback.follow(&record.replay.events[*followed..]);
        *followed = record.replay.events.len();
        Entry { summary: playback.summary(record), game: Some(record.to_bytes_with(cells)) }
    }
}
