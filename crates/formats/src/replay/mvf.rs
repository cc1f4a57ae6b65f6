//! MVF, from Minesweeper Clone. It stores snapshots of the mouse, not events. From version 0.97 on
//! a file has a header and the bits of its records are shuffled; older ones end with their header.

mod shuffle;

use surefoot_input::Button;
use surefoot_words::msg;
use winnow::binary::{be_u16, be_u24, u8};
use winnow::token::take;

use self::shuffle::Shuffle;
use super::recording::{Advantage, CELL, Pixel, Recording, Signal};
use crate::binary::{Block, Origin, Reader, str8};
use crate::code_page::name;
use crate::{Error, Format, Loaded, Source, date};

const PROGRAM: &str = "Minesweeper Clone";
/// The last digit of the banner's years, which tells the version.
const VERSION_AT: usize = 27;
/// The fewest bytes that follow the board in a file older than 0.97.
pub(crate) const OLD_SHORTEST_TAIL: usize = 2 + 13;

pub(crate) fn has_banner(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x11M")
}

/// Whether it starts like a 0.97 file that has lost its banner, with a month and a day.
pub(crate) fn is_bare(bytes: &[u8]) -> bool {
    matches!(bytes, [0, 0, _, _, _, _, _, 1..=12, 1..=31, ..])
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Version {
    Beta097,
    /// The releases of 2006 and 2007.
    Release,
}

/// The mouse at one moment.
#[derive(Debug, Clone, Copy, Default)]
struct Snapshot {
    ms: i64,
    at: Pixel,
    /// Whether left, right and middle are held.
    held: [bool; 3],
}

impl Snapshot {
    fn unpack(bits: u64, version: Version) -> Self {
        let field = |from: u32, length: u32| (bits >> from & ((1 << length) - 1)) as i32;
        let (ms, at) = match version {
            Version::Beta097 => {
                (field(28, 10) * 1000 + field(21, 7) * 10, Pixel::new(field(12, 9), field(3, 9)))
            }
            Version::Release => (field(25, 22), Pixel::new(field(14, 11) - 32, field(3, 11) - 32)),
        };
        Self { ms: ms.into(), at, held: [2, 0, 1].map(|bit| field(bit, 1) == 1) }
    }

    /// Feeds what changed since `before`: the presses, then the releases.
    fn play(self, before: Self, recording: &mut Recording) -> Self {
        recording.feed(self.ms, Signal::Move, self.at);
        if self.held != before.held {
            let buttons = [Button::Left, Button::Right, Button::Middle].into_iter().enumerate();
            let changed = |to| {
                buttons
                    .clone()
                    .filter(move |&(i, _)| self.held[i] == to && before.held[i] != to)
                    .map(|(_, button)| button)
            };
            let signals =
                changed(true).map(Signal::Press).chain(changed(false).map(Signal::Release));
            signals.for_each(|signal| recording.feed(self.ms, signal, self.at));
        }
        self
    }
}

/// Reads a file of version 0.97 or later.
pub(crate) fn read(bytes: &[u8]) -> Result<Loaded, Error> {
    let mut reader = Reader::new(Format::Mvf, bytes);
    let (version, edition, data_at) = if has_banner(bytes) {
        match reader.read("banner", (take(VERSION_AT), u8))?.1 {
            b'5' | b'8' => (Version::Beta097, "0.97", 74),
            b'6' => (Version::Release, "2006", 71),
            b'7' => (Version::Release, "2007", 71),
            _ => return Err(reader.error(1, msg!(read_clone_version))),
        }
    } else {
        (Version::Beta097, "0.97", 7)
    };
    reader.bytes("banner", data_at - reader.offset())?;
    let (month, day, year, hour, minute, second) =
        reader.read("date", (u8, u8, be_u16, u8, u8, u8))?;
    let played_unix_ms = date::from_parts([
        year.into(),
        month.into(),
        day.into(),
        hour.into(),
        minute.into(),
        second.into(),
    ]);
    let advantage = match reader.read("header", (u8, u8))?.1 {
        0..=2 => None,
        3 => Some(Advantage::KnownBoard),
        4 => Some(Advantage::Cheat),
        mode => return Err(reader.error(1, msg!(read_mode, mode))),
    };
    let (figures, record) = if version == Version::Beta097 { (13_usize, 5) } else { (3, 6) };
    let (_, question_marks) = reader.read("header", (take(figures), u8))?;
    let layout = Block::read(&mut reader, Origin::One)?;
    let mut recording = Recording::new(layout, question_marks != 0, CELL)
        .map_err(|error| reader.error(0, error))?;
    recording.note_advantage(advantage);
    let player = name(reader.read("player-name", str8)?);

    let (key, count) = reader.read("events", (be_u16, be_u24))?;
    let shuffle = Shuffle::new(key, record);
    let records = reader.bytes("events", count as usize * record)?.chunks(record);
    let snapshots = records.map(|record| Snapshot::unpack(shuffle.undo(record), version));
    snapshots.fold(Snapshot::default(), |before, snapshot| snapshot.play(before, &mut recording));
    Ok(recording.finish(Source {
        played_unix_ms,
        ..Source::new("MVF", &format!("{PROGRAM} {edition}"), player)
    }))
}

/// Reads a file of version 0.96 or older.
pub(crate) fn read_old(bytes: &[u8]) -> Result<Loaded, Error> {
    const NAME: usize = 100;
    const RECORD: usize = 8;
    let mut reader = Reader::new(Format::Mvf, bytes);
    let layout = Block::read(&mut reader, Origin::Zero)?;
    let (question_marks, _spare) = reader.read("header", (u8, u8))?;
    let mut recording = Recording::new(layout, question_marks != 0, CELL)
        .map_err(|error| reader.error(2, error))?;

    // The oldest versions end with a checksum in digits, and the very oldest have no name.
    let (tail, name_length) = match reader.rest().last_chunk::<13>() {
        Some([b' ', b' ', b' ', .., b'0'..=b'9']) => (113, NAME),
        Some([.., b'0'..=b'9']) if !has_name_at(bytes, 125, NAME) => (13, 0),
        _ => (125, NAME),
    };
    let length = reader.rest().len().checked_sub(tail).ok_or_else(|| reader.cut("events"))?;
    let records = reader.bytes("events", length)?;
    let (seconds, hundredths, player) =
        reader.read("player-name", (be_u16, u8, take(name_length)))?;
    let final_ms = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;

    let (mut last, mut unread) = (Snapshot::default(), records.len());
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _spare] in
        records.as_chunks().0
    {
        let ms = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
        if !(last.ms..=final_ms).contains(&ms) {
            break;
        }
        let at =
            Pixel::new(u16::from_be_bytes([x_high, x_low]), u16::from_be_bytes([y_high, y_low]));
        last = Snapshot { ms, at, held: [1, 4, 2].map(|bit| buttons & bit != 0) }
            .play(last, &mut recording);
        unread -= RECORD;
    }
    let ended_early = recording.is_over();
    Snapshot { ms: final_ms, held: [false; 3], ..last }.play(last, &mut recording);

    // Nothing states the file's length, so a cut shows only in a tail that makes no sense.
    let fits = match name_length {
        0 => recording.is_over() && final_ms - last.ms < 1000,
        _ => is_name(player) && (recording.is_over() || unread <= 2 * RECORD),
    };
    let sensible = hundredths < 100 && fits;
    if !sensible && !ended_early {
        return Err(reader.cut("events"));
    }
    let player = if sensible { name(player) } else { String::new() };
    Ok(recording.finish(Source::new("MVF", &format!("{PROGRAM} 0.96"), player)))
}

/// Whether a name follows a final time that lies `tail` bytes before the end. A binary checksum
/// ends in a digit by chance once in 26 files.
fn has_name_at(bytes: &[u8], tail: usize, length: usize) -> bool {
    bytes.len().checked_sub(tail).is_some_and(|at| is_name(&bytes[at + 3..][..length]))
}

/// Whether a field holds text, padded with spaces or zeros.
fn is_name(field: &[u8]) -> bool {
    field.iter().rev().skip_while(|byte| matches!(byte, 0 | b' ')).all(|byte| *byte >= b' ')
}
