//! RMV, from Viennasweeper: a header that gives the length of each section, then the sections.

use std::num::NonZeroU8;

use surefoot_input::Button;
use surefoot_rules::{Cell, Grid};
use surefoot_words::msg;
use winnow::binary::{be_i16, be_u16, be_u24, be_u32, u8};
use winnow::combinator::{cond, opt};
use winnow::token::take;

use super::recording::{Advantage, CELL, Pixel, Recording, Signal};
use crate::binary::{Block, Origin, Reader, str8};
use crate::code_page::name;
use crate::{Error, Format, Loaded, Source, date};

const MAGIC: &[u8] = b"*rmv";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Version {
    One,
    Two,
}

pub(crate) fn resembles(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub(crate) fn read(bytes: &[u8]) -> Result<Loaded, Error> {
    let mut reader = Reader::new(Format::Rmv, bytes);
    let version = match reader.read("header", (take(MAGIC.len()), be_u16))?.1 {
        1 => Version::One,
        2 => Version::Two,
        version => {
            return Err(reader.error(2, msg!(read_rmv_version, version)));
        }
    };
    let two = version == Version::Two;
    let (_program_id, _size, result) =
        reader.read("header", (cond(two, be_u16), be_u32, cond(!two, be_u16)))?;
    let lengths = (be_u16, be_u16, be_u16, be_u16, be_u16, cond(two, be_u16), be_u32, be_u16);
    let (program, player, board, flags, properties, extensions, events, checksum) =
        reader.read("header", lengths)?;

    reader.bytes("result", result.unwrap_or(0).into())?;
    let program = name(reader.bytes("program-name", program.into())?);
    let player = read_player(reader.section("player-name", player.into())?)?;
    let mut board = reader.section("board", board.into())?;
    let played = board.read("board", be_u32)?;
    let layout = Block::read(&mut board, Origin::Zero)?;
    let flags = read_flags(reader.section("opening-flags", flags.into())?, layout.grid())?;
    let properties = Properties::read(reader.section("properties", properties.into())?, version)?;
    reader.bytes("extensions", extensions.unwrap_or(0).into())?;
    let events = reader.section("events", events as usize)?;
    reader.bytes("checksum", checksum.into())?;

    let mut recording = Recording::new(layout, properties.question_marks, properties.cell_size)
        .map_err(|error| board.error(0, error))?;
    recording.note_advantage(properties.advantage);
    flags.into_iter().for_each(|cell| recording.flag(cell));
    read_events(events, version, &mut recording)?;
    let played_unix_ms = date::plausible(u64::from(played) * 1000);
    Ok(recording.finish(Source { played_unix_ms, ..Source::new("RMV", &program, player) }))
}

/// The player's name, or else their nickname.
fn read_player(mut section: Reader) -> Result<String, Error> {
    for _ in 0..section.read("player-name", opt(be_u16))?.unwrap_or(0).min(2) {
        let player = name(section.read("player-name", str8)?);
        if !player.is_empty() {
            return Ok(player);
        }
    }
    Ok(String::new())
}

fn read_flags(mut section: Reader, grid: Grid) -> Result<Vec<Cell>, Error> {
    let count = section.read("opening-flags", opt(be_u16))?.unwrap_or(0);
    let mut flags = Vec::new();
    for _ in 0..count {
        let (col, row) = section.read("opening-flags", (u8, u8))?;
        let cell = grid.check(Cell::new(row.into(), col.into()));
        flags.push(cell.map_err(|error| section.error(2, msg!(read_flag, fault = error)))?);
    }
    Ok(flags)
}

struct Properties {
    question_marks: bool,
    advantage: Option<Advantage>,
    cell_size: NonZeroU8,
}

impl Properties {
    fn read(mut section: Reader, version: Version) -> Result<Self, Error> {
        let (question_marks, _no_flags, mode) = section.read("properties", (u8, u8, u8))?;
        let advantage = match mode {
            0 | 3 => None,
            1 => Some(Advantage::KnownBoard),
            2 => Some(Advantage::Cheat),
            _ => return Err(section.error(1, msg!(read_mode, mode))),
        };
        let cell_size = match version {
            Version::One => CELL,
            Version::Two => {
                let (_level, _bbbv, size) = section.read("properties", (u8, be_u16, u8))?;
                NonZeroU8::new(size).ok_or_else(|| section.error(1, msg!(read_no_cell_size)))?
            }
        };
        Ok(Self { question_marks: question_marks != 0, advantage, cell_size })
    }
}

fn read_events(
    mut section: Reader,
    version: Version,
    recording: &mut Recording,
) -> Result<(), Error> {
    const WHAT: &str = "events";
    const WON: u8 = 16;
    // Version 1 measures from the window's corner.
    let (left, top) = if version == Version::One { (12, 56) } else { (0, 0) };
    let (mut ms, mut at) = (0, Pixel::default());
    // The press that opened the first cell is not stored.
    let mut opening_press = Some(Signal::Press(Button::Left));
    loop {
        let code = section.read(WHAT, u8)?;
        let signal = match (code, Signal::numbered(code)) {
            (_, Some(signal)) => {
                let (time, _buttons, x, y) = section.read(WHAT, (be_u24, u8, be_i16, be_i16))?;
                (ms, at) = (time.into(), Pixel::new(x, y).moved(-left, -top));
                signal
            }
            (28, _) if version == Version::Two => {
                let (delay, nibbles) = section.read(WHAT, (u8, u8))?;
                (ms, at) = (
                    ms + i64::from(delay),
                    at.moved(nibbles as i8 >> 4, (nibbles << 4) as i8 >> 4),
                );
                Signal::Move
            }
            (0, _) if version == Version::One => {
                let _timestamp = section.read(WHAT, be_u32)?;
                continue;
            }
            (9..=14 | 18..=27, _) => {
                let _cell_drawn = section.read(WHAT, be_u16)?;
                continue;
            }
            (15..=17, _) => {
                recording.wait_until(section.read(WHAT, be_u24)?.into());
                if code == WON {
                    recording.expect_win();
                }
                return Ok(());
            }
            _ => return Err(section.error(1, msg!(read_event, code))),
        };
        if let Some(press) = opening_press.take() {
            recording.feed(ms, press, at);
        }
        recording.feed(ms, signal, at);
    }
}
