//! RAWVF: `Key: value` lines, the board, then one event a line.
//!
//! It is read as bytes, because the player's name may be in any code page.

use std::num::NonZeroU8;

use surefoot_input::Button;
use surefoot_rules::{Grid, Layout};
use surefoot_words::{Phrase, msg};
use winnow::Parser;
use winnow::ascii::{dec_int, digit0, digit1, space0};
use winnow::combinator::{delimited, opt, preceded, separated_pair};
use winnow::error::EmptyError;
use winnow::token::{one_of, take_till, take_while};

use super::recording::{Advantage, CELL, Pixel, Recording, Signal};
use crate::code_page::name;
use crate::error::quoted;
use crate::text::split_lines;
use crate::{Error, Format, Loaded, Place, Source, date};

const ON: &[&str] = &["on", "true", "1"];
/// More lines than any header has.
const HEADER_LIMIT: usize = 200;
/// More bytes than any header has.
const HEADER_BYTES: usize = 256 << 10;

/// A line that is not blank, trimmed.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a [u8],
}

impl<'a> Line<'a> {
    /// The line with only its value as text, if it has this key.
    fn value(self, key: &str) -> Option<Self> {
        let (start, rest) = self.text.split_at_checked(key.len())?;
        let text = rest.trim_ascii_start().strip_prefix(b":")?.trim_ascii();
        start.eq_ignore_ascii_case(key.as_bytes()).then_some(Self { text, ..self })
    }

    fn error(self, cause: impl Into<Phrase>) -> Error {
        Format::Rawvf.error(Place::Line(self.number), cause)
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = Line<'_>> {
    let all = split_lines(text)
        .zip(1..)
        .map(|(range, number)| Line { number, text: text[range].trim_ascii() });
    all.filter(|line| !line.text.is_empty())
}

pub(crate) fn resembles(text: &[u8]) -> bool {
    let header = Header::read(&mut lines(&text[..text.len().min(HEADER_BYTES)]));
    let has = |key| header.get(key).is_some();
    has("RawVF_Version") || (has("Width") || has("Height")) && has("Board")
}

/// The lines up to and including `Board:`.
struct Header<'a>(Vec<Line<'a>>);

impl<'a> Header<'a> {
    fn read(lines: &mut impl Iterator<Item = Line<'a>>) -> Self {
        let mut header = Vec::new();
        for line in lines.take(HEADER_LIMIT) {
            header.push(line);
            if line.value("Board").is_some() {
                break;
            }
        }
        Self(header)
    }

    fn get(&self, key: &str) -> Option<Line<'a>> {
        self.0.iter().find_map(|line| line.value(key))
    }

    fn text(&self, key: &str) -> &'a [u8] {
        self.get(key).map_or(b"", |line| line.text)
    }

    fn says(&self, key: &str, values: &[&str]) -> bool {
        values.iter().any(|value| self.text(key).eq_ignore_ascii_case(value.as_bytes()))
    }

    fn required(&self, key: &str) -> Result<Line<'a>, Error> {
        let end = Place::Line(self.0.last().map_or(1, |line| line.number));
        self.get(key).ok_or_else(|| Format::Rawvf.error(end, msg!(read_no_header_line, key)))
    }

    fn number(&self, key: &str, allowed: std::ops::RangeInclusive<usize>) -> Result<usize, Error> {
        let line = self.required(key)?;
        let text = String::from_utf8_lossy(line.text);
        text.parse().ok().filter(|number| allowed.contains(number)).ok_or_else(|| {
            let (least, most) = allowed.into_inner();
            line.error(msg!(read_bad_number, key, least, most, given = quoted(&text)))
        })
    }

    fn source(&self) -> Source {
        let program = format!("{} {}", name(self.text("Program")), name(self.text("Version")));
        let played_unix_ms = date::read(self.text("Timestamp"));
        Source { played_unix_ms, ..Source::new("RAWVF", &program, name(self.text("Player"))) }
    }
}

pub(crate) fn read(text: &[u8]) -> Result<Loaded, Error> {
    let mut lines = lines(text);
    let header = Header::read(&mut lines);
    let layout = read_board(&header, &mut lines)?;
    let cell_size = match header.get("SquareSize") {
        Some(_) => NonZeroU8::new(header.number("SquareSize", 1..=255)? as u8).unwrap_or(CELL),
        None => CELL,
    };
    let board = header.required("Board")?;
    let mut recording = Recording::new(layout, header.says("Marks", ON), cell_size)
        .map_err(|error| board.error(error))?;
    let modes = [("upk", Advantage::KnownBoard), ("cheat", Advantage::Cheat)];
    recording.note_advantage(
        modes.into_iter().find(|(mode, _)| header.says("Mode", &[mode])).map(|(_, it)| it),
    );
    if header.says("SuperClick", ON) {
        recording.chord_with_left();
    }
    for aid in ["SuperFlag", "NonoFlag", "ElmarTechnique"] {
        if header.says(aid, ON) {
            recording.note(msg!(read_aid, aid));
        }
    }
    for line in lines {
        read_event(line, &mut recording)?;
    }
    if header.says("Status", &["won"]) {
        recording.expect_win();
    }
    Ok(recording.finish(header.source()))
}

fn read_board<'a>(
    header: &Header,
    lines: &mut impl Iterator<Item = Line<'a>>,
) -> Result<Layout, Error> {
    let (cols, rows) =
        (header.number("Width", 1..=Grid::MAX_SIDE)?, header.number("Height", 1..=Grid::MAX_SIDE)?);
    let stated = header.number("Mines", 0..=rows * cols)?;
    let board = header.required("Board")?;
    let grid = Grid::new(rows, cols).map_err(|error| board.error(error))?;
    let mut cells = Vec::new();
    let mut last = board.number;
    for row in 0..rows {
        let Some(line) = lines.next().filter(|line| line.value("Events").is_none()) else {
            let cause = msg!(read_short_board, found = row, rows);
            return Err(Format::Rawvf.error(Place::Line(last), cause));
        };
        let refuse =
            |at: usize, cause: Phrase| Format::Rawvf.error(Place::At(line.number, at + 1), cause);
        if let Some(at) = line.text.iter().position(|symbol| !b"*0.".contains(symbol)) {
            return Err(refuse(at, msg!(read_bad_rawvf_cell)));
        }
        if line.text.len() != cols {
            let cause = msg!(read_unlike_width, width = line.text.len(), columns = cols);
            return Err(refuse(line.text.len().min(cols), cause));
        }
        cells.extend_from_slice(line.text);
        last = line.number;
    }
    let layout = Layout::from_fn(grid, |cell| cells[grid.index(cell)] == b'*');
    if layout.mines() != stated {
        return Err(header.required("Mines")?.error(msg!(
            read_mines_differ,
            stated,
            mines = layout.mines()
        )));
    }
    Ok(layout)
}

/// Plays a line such as `0.14 lr 1 1 (5 9)`. Lines about anything but the mouse are ignored.
fn read_event(line: Line, recording: &mut Recording) -> Result<(), Error> {
    let mut rest = line.text;
    let Ok((time, [first, second])) = (word, word).parse_next(&mut rest) else { return Ok(()) };
    let signal = match &[*first, *second].map(|letter| letter.to_ascii_lowercase()) {
        b"mv" => Some(Signal::Move),
        b"lc" => Some(Signal::Press(Button::Left)),
        b"sc" => Some(Signal::Press(Button::ShiftLeft)),
        b"lr" => Some(Signal::Release(Button::Left)),
        b"rc" => Some(Signal::Press(Button::Right)),
        b"rr" => Some(Signal::Release(Button::Right)),
        b"mc" => Some(Signal::Press(Button::Middle)),
        b"mr" => Some(Signal::Release(Button::Middle)),
        b"cc" => Some(Signal::PressRest),
        b"pf" => Some(Signal::Flag),
        b"mt" => None,
        _ => return Ok(()),
    };
    let ms = milliseconds.parse(time).map_err(|_| line.error(msg!(read_event_without_time)))?;
    let Some(signal) = signal else {
        recording.toggle_question_marks(ms);
        return Ok(());
    };
    let (x, y) = preceded(take_till(0.., b'('), delimited(b'(', pair, (space0, b')')))
        .parse_next(&mut rest)
        .map_err(|_| line.error(msg!(read_event_without_place)))?;
    recording.feed(ms, signal, Pixel::new(x, y));
    Ok(())
}

fn word<'a>(input: &mut &'a [u8]) -> Result<&'a [u8], EmptyError> {
    preceded(space0, take_till(1.., (b' ', b'\t', b'('))).parse_next(input)
}

fn pair(input: &mut &[u8]) -> Result<(i32, i32), EmptyError> {
    preceded(space0, separated_pair(dec_int, take_while(1.., (b' ', b'\t', b',')), dec_int))
        .parse_next(input)
}

/// Decimal seconds, to the nearest millisecond.
fn milliseconds(input: &mut &[u8]) -> Result<i64, EmptyError> {
    let fraction = opt(preceded(one_of((b'.', b',')), digit0));
    let (minus, whole, fraction) =
        (opt(b'-'), digit1.verify(|digits: &[u8]| digits.len() < 10), fraction)
            .parse_next(input)?;
    let four_places = fraction.unwrap_or_default().iter().chain(b"0000").take(4);
    let ms =
        (whole.iter().chain(four_places).fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0'))
            + 5)
            / 10;
    Ok(if minus.is_some() { -ms } else { ms })
}
