//! AVF, from Minesweeper Arbiter: the board, a text in brackets, events of eight bytes, then lines
//! that name the player. Random filler stands between the parts.

use surefoot_input::Button;
use surefoot_rules::{Grid, Layout};
use surefoot_words::msg;
use winnow::binary::{be_u16, u8};
use winnow::token::{take, take_until};

use super::recording::{CELL, Pixel, Recording, Signal};
use crate::binary::{Reader, mine_list};
use crate::code_page::name;
use crate::{Error, Format, Loaded, Source, date};

/// The byte that says that question marks are on.
const MARKS_ON: u8 = 17;
/// The first version whose closing lines are always there.
const FULL_FOOTER: u8 = 47;
/// More than the largest board and its filler take.
const HEADER_LIMIT: usize = 1 << 18;

pub(crate) fn resembles(bytes: &[u8]) -> bool {
    let version = bytes.first().is_some_and(|version| (30..60).contains(version));
    let level = bytes.get(5).is_some_and(|level| (3..=6).contains(level));
    version && level || (version || level) && find_info(bytes).is_some()
}

/// Where the text in brackets starts: at `[`, a digit from 0 to 3, and `|`.
fn find_info(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).take(HEADER_LIMIT).position(|three| matches!(three, [b'[', b'0'..=b'3', b'|']))
}

pub(crate) fn read(bytes: &[u8]) -> Result<Loaded, Error> {
    let mut reader = Reader::new(Format::Avf, bytes);
    let (version, _) = reader.read("header", (u8, take(4_usize)))?;
    let layout = read_board(&mut reader)?;
    let cols = layout.grid().cols();

    let filler =
        find_info(reader.rest()).ok_or_else(|| reader.error(0, msg!(read_no_description)))?;
    reader.bytes("header", filler)?;
    let question_marks = bytes[reader.offset() - 2] == MARKS_ON;
    let mut recording =
        Recording::new(layout, question_marks, CELL).map_err(|error| reader.error(0, error))?;
    let info = reader.read("description-game", take_until(0.., b']'))?;
    let started = info
        .split(|&byte| byte == b'|')
        .skip(1)
        .find(|field| field.first().is_some_and(u8::is_ascii_digit));

    let filler = first_event(reader.rest(), cols).ok_or_else(|| reader.cut("events"))?;
    reader.bytes("events", filler)?;
    read_events(&mut reader, &mut recording)?;

    let source = read_footer(&mut reader, version)?;
    Ok(recording.finish(Source { played_unix_ms: started.and_then(date::read), ..source }))
}

fn read_board(reader: &mut Reader) -> Result<Layout, Error> {
    let (rows, cols, mines) = match reader.read("level", u8)? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (16, 30, 99),
        6 => {
            let (cols, rows, mines) = reader.read("board-size", (u8, u8, be_u16))?;
            (usize::from(rows) + 1, usize::from(cols) + 1, mines.into())
        }
        level => return Err(reader.error(1, msg!(read_level, level))),
    };
    let grid = Grid::new(rows, cols).map_err(|error| reader.error(4, error))?;
    mine_list(reader, grid, mines, |[row, col]| (row - 1, col - 1))
}

/// The first event is known by its second, which is 1, after the high byte of its x. That byte is 0
/// or 1, which filler never is, except far right on a wide board.
fn first_event(bytes: &[u8], cols: usize) -> Option<usize> {
    let widest = cols * usize::from(CELL.get()) / 256;
    bytes.windows(4).position(|four| match *four {
        [_, x_high, 1, x_low] => x_high <= 1 || usize::from(x_high) <= widest && x_low != 1,
        _ => false,
    })
}

fn read_events(reader: &mut Reader, recording: &mut Recording) -> Result<(), Error> {
    const RECORD: usize = 8;
    let records = reader.rest().as_chunks::<RECORD>().0;
    for (index, record) in records.iter().enumerate() {
        let [kind, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = *record;
        let seconds = u16::from_be_bytes([seconds_high, seconds_low]);
        let signal = match kind {
            _ if seconds == 0 => return reader.bytes("events", index * RECORD).map(drop),
            1 => Signal::Move,
            3 => Signal::Press(Button::Left),
            11 => Signal::Press(Button::ShiftLeft),
            5 | 21 => Signal::Release(Button::Left),
            9 => Signal::Press(Button::Right),
            17 | 145 => Signal::Release(Button::Right),
            33 => Signal::Press(Button::Middle),
            65 | 193 => Signal::Release(Button::Middle),
            _ => {
                reader.bytes("events", index * RECORD)?;
                return Err(reader.error(0, msg!(read_event, code = kind)));
            }
        };
        let ms = (i64::from(seconds) - 1) * 1000 + i64::from(hundredths) * 10;
        recording.feed(
            ms,
            signal,
            Pixel::new(u16::from_be_bytes([x_high, x_low]), u16::from_be_bytes([y_high, y_low])),
        );
    }
    Err(reader.cut("events"))
}

fn read_footer(reader: &mut Reader, version: u8) -> Result<Source, Error> {
    reader.read("checksum", (take_until(0.., &b"cs="[..]), take(3 + 17_usize)))?;
    let labelled = |line: &&[u8]| line.starts_with(b"RealTime:") || line.starts_with(b"Skin:");
    let text = reader.rest().strip_prefix(b"\r").unwrap_or(reader.rest());
    let mut lines = text.split(|&byte| byte == b'\r').skip_while(labelled);
    let (player, program) = (lines.next().unwrap_or_default(), lines.next());
    if version >= FULL_FOOTER && program.is_none() {
        return Err(reader.cut("player-name"));
    }
    let program = name(program.unwrap_or(b"Minesweeper Arbiter"));
    Ok(Source::new("AVF", &program, name(player)))
}
