//! A [`Record`] as bytes: a bit a cell for the layout, and about four bytes an event.

use std::sync::Arc;

use surefoot_formats::Source;
use surefoot_rules::{Action, Assist, Click, Event, Grid, Move, Pointer, Replay, Seed};

use crate::cells::{Cells, pack_layouts, unpack_layouts};
use crate::wire::{Reader, Sections, Setup, Writer, index_in};
use crate::{Error, Form, Record};

/// The actions that have no cell.
const PLAIN: [Action; 16] = [
    Action::Miss(Click::Left),
    Action::Miss(Click::Right),
    Action::Miss(Click::Double),
    Action::Undo,
    Action::Pause,
    Action::Chording(false),
    Action::Chording(true),
    Action::QuestionMarks(false),
    Action::QuestionMarks(true),
    Action::Assist(Assist::Hint),
    Action::Assist(Assist::Odds),
    Action::Assist(Assist::Xray),
    Action::Assist(Assist::Retry),
    Action::Assist(Assist::Chosen),
    Action::Assist(Assist::Bot),
    Action::MinesMoved,
];

/// Two bits for the kind of action, under the cell's index or the index in [`PLAIN`].
pub(crate) fn pack_action(grid: Grid, action: Action) -> usize {
    match action {
        Action::Move(played) if !grid.contains(played.cell()) => {
            pack_action(grid, Action::Miss(played.click()))
        }
        Action::Move(Move::Open(cell)) => grid.index(cell) << 2,
        Action::Move(Move::Flag(cell)) => grid.index(cell) << 2 | 1,
        Action::Move(Move::Chord(cell)) => grid.index(cell) << 2 | 2,
        plain => usize::from(index_in(&PLAIN, &plain)) << 2 | 3,
    }
}

pub(crate) fn unpack_action(grid: Grid, packed: usize) -> Result<Action, Error> {
    let index = packed >> 2;
    match [Move::Open, Move::Flag, Move::Chord].get(packed & 3) {
        Some(verb) if index < grid.len() => Ok(Action::Move(verb(grid.cell(index)))),
        Some(_) => Err(Error::Damaged),
        None => PLAIN.get(index).copied().ok_or(Error::Newer(Form::SavedGame)),
    }
}

impl Record {
    /// The record in its stored form, which is versioned and checksummed.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_bytes_with(&Cells::of(&self.replay))
    }

    /// Reads what [`Record::to_bytes`] wrote, in this or any earlier release.
    ///
    /// # Errors
    /// If the bytes are damaged, or come from a newer release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Packed::read(bytes).map(Packed::unpack)
    }

    /// The stored form, with `cells` for the replay's layout and starting state.
    pub(crate) fn to_bytes_with(&self, cells: &Cells) -> Vec<u8> {
        let Self { ref replay, seed, ref source, origin, exposure, earlier_help, .. } = *self;
        let mut out = Writer::new(1);
        out.id(self.id);
        out.number(self.started_unix_ms);
        out.number(self.clock_ms);
        out.setup(Setup { grid: replay.grid, kind: self.kind, rules: replay.rules });
        let played = source.as_ref().and_then(|source| source.played_unix_ms);
        let [dealt, taken_up] = cells.parts();
        out.flags(&[
            self.left,
            seed.is_some(),
            source.is_some(),
            played.is_some(),
            dealt,
            taken_up,
        ]);
        if let Some(seed) = seed {
            out.number(seed.get());
        }
        if let Some(Source { format, program, player, .. }) = source {
            [format, program, player].into_iter().for_each(|text| out.text(text));
        }
        if let Some(played) = played {
            out.number(played);
        }
        cells.write(&mut out);
        write_events(&mut out, replay);
        write_track(&mut out, &replay.track);
        let (occasion, rival) = (self.occasion, self.rival.as_ref().map(|it| it.to_bytes()));
        let later = replay.rules.moves_mines().then(|| pack_layouts(&replay.later_layouts));
        out.sections(Sections {
            origin,
            exposure,
            earlier_help,
            occasion,
            rival: rival.as_deref(),
            later_layouts: later.as_deref(),
        });
        out.finish()
    }
}

/// A record whose cells are still bits, so that checking or comparing it costs little on any board.
pub(crate) struct Packed<'a> {
    /// All but the layout and the starting state.
    pub(crate) record: Record,
    pub(crate) cells: Cells<'a>,
}

impl<'a> Packed<'a> {
    pub(crate) fn read(bytes: &'a [u8]) -> Result<Self, Error> {
        let (mut packed, rival) = Self::read_alone(bytes)?;
        packed.record.rival = rival.map(read_rival).transpose()?;
        Ok(packed)
    }

    /// The record without its rival, and the bytes of that.
    fn read_alone(bytes: &'a [u8]) -> Result<(Self, Option<&'a [u8]>), Error> {
        let (version, mut from) = Reader::new(bytes, Form::SavedGame)?;
        let (id, started_unix_ms, clock_ms) = (from.id()?, from.number()?, from.number()?);
        let Setup { grid, kind, rules } = from.setup()?;
        let [left, seeded, foreign, dated, dealt, taken_up] = from.flags()?;
        let seed = if seeded { Some(Seed::new(from.number()?)?) } else { None };
        let source = foreign.then(|| read_source(&mut from, dated)).transpose()?;
        let cells = Cells::read(&mut from, grid, [dealt, taken_up])?;
        let (events, track) = (read_events(&mut from, grid)?, read_track(&mut from)?);
        let Sections { origin, exposure, earlier_help, occasion, rival, later_layouts } =
            from.sections(version)?;
        let mut replay = Replay::undealt(grid, rules);
        (replay.events, replay.track) = (events, track);
        replay.later_layouts = unpack_layouts(later_layouts, grid);
        let record = Record {
            id,
            started_unix_ms,
            replay,
            clock_ms,
            kind,
            seed,
            source,
            left,
            origin,
            exposure,
            earlier_help,
            occasion,
            rival: None,
        };
        Ok((Self { record, cells }, rival))
    }

    pub(crate) fn unpack(self) -> Record {
        let Self { mut record, cells } = self;
        cells.unpack_into(&mut record.replay);
        record
    }
}

pub(crate) fn read_rival(bytes: &[u8]) -> Result<Arc<Record>, Error> {
    Ok(Arc::new(Packed::read_alone(bytes)?.0.unpack()))
}

fn read_source(from: &mut Reader, dated: bool) -> Result<Source, Error> {
    let mut source = Source::default();
    (source.format, source.program, source.player) = (from.text()?, from.text()?, from.text()?);
    source.played_unix_ms = dated.then(|| from.number()).transpose()?;
    Ok(source)
}

fn write_events(out: &mut Writer, replay: &Replay) {
    out.size(replay.events.len());
    let mut clock = 0;
    for event in &replay.events {
        out.number(event.at_ms.wrapping_sub(clock));
        out.size(pack_action(replay.grid, event.action));
        clock = event.at_ms;
    }
}

fn read_events(from: &mut Reader, grid: Grid) -> Result<Vec<Event>, Error> {
    let (mut events, mut at_ms) = (Vec::new(), 0_u64);
    for _ in 0..from.size()? {
        at_ms = at_ms.wrapping_add(from.number()?);
        events.push(Event { at_ms, action: unpack_action(grid, from.size()?)? });
    }
    Ok(events)
}

const ORIGIN: Pointer = Pointer { at_ms: 0, x: 0, y: 0 };

fn write_track(out: &mut Writer, track: &[Pointer]) {
    out.size(track.len());
    let mut last = ORIGIN;
    for &point in track {
        out.number(point.at_ms.wrapping_sub(last.at_ms));
        out.signed(point.x.wrapping_sub(last.x).into());
        out.signed(point.y.wrapping_sub(last.y).into());
        last = point;
    }
}

fn read_track(from: &mut Reader) -> Result<Vec<Pointer>, Error> {
    let (mut track, mut point) = (Vec::new(), ORIGIN);
    for _ in 0..from.size()? {
        point.at_ms = point.at_ms.wrapping_add(from.number()?);
        point.x = point.x.wrapping_add(from.number::<i64>()? as i16);
        point.y = point.y.wrapping_add(from.number::<i64>()? as i16);
        track.push(point);
    }
    Ok(track)
}
