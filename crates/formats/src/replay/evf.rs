//! EVF, from Metasweeper: a header, the players' names, a bitmap of the mines, then the events.
//! Version 4 stores each event as a step from the one before.

use std::num::NonZeroU8;

use surefoot_input::Button;
use surefoot_rules::Grid;
use surefoot_words::msg;
use winnow::binary::{be_i16, be_u16, be_u24, be_u32, be_u64, length_take, u8};
use winnow::combinator::cond;
use winnow::token::take;

use super::recording::{Advantage, Pixel, Recording, Signal};
use crate::binary::{Reader, bitmap_layout, str0};
use crate::code_page::{name, name_in};
use crate::{Error, Format, Loaded, Source, date};

pub(super) const LATEST: u8 = 4;
/// Bits of the summary byte.
pub(super) const WON: u8 = 0x80;
pub(super) const FAIR: u8 = 0x20;
pub(super) const FLAGLESS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
const UNUSED: u8 = 0x07;
const EVENTS: &str = "events";

pub(crate) fn resembles(bytes: &[u8]) -> bool {
    match *bytes {
        // A board has rows, and a bare MVF starts with two zeros as well.
        [0, 0, rows, cols, _, _, size, 0, ..] => rows > 0 && cols > 0 && size > 0,
        [0, 0, ..] => false,
        [version, ..] => version <= LATEST,
        [] => false,
    }
}

/// Whether it has a header like version 4's, but for the version.
pub(crate) fn resembles_later_version(bytes: &[u8]) -> bool {
    matches!(*bytes, [_, summary, _, (1..), (1..), _, _, (5..), 0, ..] if summary & UNUSED == 0)
}

pub(crate) fn read(bytes: &[u8]) -> Result<Loaded, Error> {
    let mut reader = Reader::new(Format::Evf, bytes);
    let version = reader.read("header", u8)?;
    if version > LATEST {
        return Err(reader.error(1, msg!(read_evf_version, version, latest = LATEST)));
    }
    // The settings have a bit for question marks, but games without them leave it the wrong way.
    let (summary, _settings, rows, cols) =
        reader.read("header", (u8, cond(version >= 3, u8), u8, u8))?;
    let grid = Grid::new(rows.into(), cols.into()).map_err(|error| reader.error(2, error))?;
    let (mines, size) = reader.read("header", (be_u16, u8))?;
    let cell_size = NonZeroU8::new(size).ok_or_else(|| reader.error(1, msg!(read_no_cell_size)))?;
    let advantage = match reader.read("header", be_u16)? {
        1 => Some(Advantage::KnownBoard),
        2 => Some(Advantage::Cheat),
        0 | 3..=10 => None,
        mode => {
            return Err(reader.error(2, msg!(read_other_rules, mode)));
        }
    };
    let (_bbbv, time_ms) =
        reader.read("header", (be_u16, if version < 4 { be_u24 } else { be_u32 }))?;
    let source = if version < 4 {
        read_names(&mut reader, version)?
    } else {
        read_names_v4(&mut reader, summary)?
    };

    let bitmap = reader.bytes("mines", grid.len().div_ceil(8))?;
    let layout = bitmap_layout(grid, bitmap);
    if layout.mines() != usize::from(mines) {
        let cause = msg!(read_header_differs, stated = mines, mines = layout.mines());
        return Err(reader.error(bitmap.len(), cause));
    }
    let mut recording = Recording::new(layout, false, cell_size)
        .map_err(|error| reader.error(bitmap.len(), error))?;
    recording.note_advantage(advantage);
    if version < 4 {
        read_events(&mut reader, &mut recording)?
    } else {
        read_events_v4(&mut reader, &mut recording)?
    }
    recording.set_time(time_ms.into());
    if summary & WON != 0 {
        recording.expect_win();
    }
    Ok(recording.finish(source))
}

fn read_names(reader: &mut Reader, version: u8) -> Result<Source, Error> {
    let texts = (str0, str0, str0, str0, str0, str0, str0, cond(version >= 2, str0));
    let (program, player, _contest, _id, start, _end, _country, _device) =
        reader.read("player-details", texts)?;
    Ok(Source {
        played_unix_ms: date::read(start),
        ..Source::new("EVF", &name(program), name(player))
    })
}

fn read_names_v4(reader: &mut Reader, summary: u8) -> Result<Source, Error> {
    const WHAT: &str = "player-details";
    let (_country, start_us, _end_us, program) =
        reader.read(WHAT, (be_u16, be_u64, be_u64, str0))?;
    let converted = reader.read(WHAT, cond(summary & CONVERTED != 0, (str0, str0)))?;
    let (player, _contest, _id, _device) =
        reader.read(WHAT, (str0, str0, str0, length_take(be_u16)))?;
    let encoding = converted.and_then(|(_converter, encoding)| str::from_utf8(encoding).ok());
    let source = Source::new("EVF", &name(program), name_in(encoding, player));
    Ok(Source { played_unix_ms: date::plausible(start_us / 1000), ..source })
}

fn signal(reader: &Reader, code: u8) -> Result<Signal, Error> {
    Ok(match code {
        8 => Signal::Flag,
        9 => Signal::PressRest,
        10 => Signal::Toggle(Button::Left),
        11 => Signal::Toggle(Button::Right),
        12 => Signal::Toggle(Button::Middle),
        _ => Signal::numbered(code).ok_or_else(|| reader.error(1, msg!(read_event, code)))?,
    })
}

fn read_events(reader: &mut Reader, recording: &mut Recording) -> Result<(), Error> {
    loop {
        let signal = match reader.read(EVENTS, u8)? {
            0 => return reader.bytes("checksum", 32).map(drop),
            255 => return Ok(()),
            code => signal(reader, code)?,
        };
        let (ms, x, y) = reader.read(EVENTS, (be_u24, be_u16, be_u16))?;
        recording.feed(ms.into(), signal, Pixel::new(x, y));
    }
}

fn read_events_v4(reader: &mut Reader, recording: &mut Recording) -> Result<(), Error> {
    for _ in 0..reader.read("names-metrics", be_u16)? {
        reader.read("names-metrics", str0)?;
    }
    let (mut ms, mut at) = (0, Pixel::default());
    loop {
        // Besides the mouse: the game's end, a cell being drawn, a metric's value, and a long wait.
        let delay: u16 = match reader.read(EVENTS, u8)? {
            0 => return reader.read("checksum", length_take(be_u16)).map(drop),
            81..=99 => reader.read(EVENTS, u8)?.into(),
            100..=199 => reader.read(EVENTS, (u8, take(2_usize)))?.0.into(),
            200 => reader.read(EVENTS, (u8, be_u16, take(8_usize)))?.0.into(),
            201 => reader.read(EVENTS, (u8, be_u16, str0))?.0.into(),
            255 => reader.read(EVENTS, be_u16)?,
            code => {
                let signal = signal(reader, code)?;
                let (delay, x, y) = reader.read(EVENTS, (u8, be_i16, be_i16))?;
                at = at.moved(x, y);
                recording.feed(ms + i64::from(delay), signal, at);
                delay.into()
            }
        };
        ms += i64::from(delay);
    }
}
