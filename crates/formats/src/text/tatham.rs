//! Game IDs of Simon Tatham's Mines, such as `9x9n10:4,4,mb071b49fbd1cb6a0d5868`.
//!
//! After the size and the first cell comes a bitmap of the mines in hexadecimal. An `m` says that
//! it is masked, so that it gives nothing away: each half is XORed with a SHA-1 stream of the other.

use std::borrow::Cow;

use sha1_smol::Sha1;
use surefoot_rules::{Cell, Grid, Layout};
use surefoot_words::{Phrase, msg};

use super::lines::{Line, lines, opening_lines};
use crate::binary::bitmap_layout;
use crate::error::quoted;
use crate::{Board, Error, Format, Legend, Loaded, Place};

/// A layout as a masked game ID of Simon Tatham's Mines, on one line with its ending.
///
/// ```
/// let loaded = surefoot_formats::read(b"7x5:2,2,u0004201c8")?;
/// let id = surefoot_formats::tatham(&loaded.replay.layout.unwrap(), loaded.first);
/// assert_eq!(id, "7x5n6:2,2,me2ebdb2f0\n");
/// # Ok::<(), surefoot_formats::Error>(())
/// ```
pub fn tatham(layout: &Layout, first: Option<Cell>) -> String {
    let grid = layout.grid();
    let mut bitmap = vec![0; grid.len().div_ceil(8)];
    for index in layout.mine_cells().map(|cell| grid.index(cell)) {
        bitmap[index / 8] |= 0x80 >> (index % 8);
    }
    let (a, b) = halves(&mut bitmap);
    mask(a, b);
    mask(b, a);
    clear_padding(b, grid);
    let nibbles =
        bitmap.iter().flat_map(|byte| [byte >> 4, byte & 15]).take(grid.len().div_ceil(4));
    let hex: String = nibbles.filter_map(|nibble| char::from_digit(nibble.into(), 16)).collect();
    let first = first.map(|cell| format!("{},{},", cell.col(), cell.row())).unwrap_or_default();
    // Mines refuses a count that leaves no room for an opening, but takes any from the bitmap.
    let roomy = layout.mines() + 9 <= grid.len();
    let mines = if roomy { format!("n{}", layout.mines()) } else { String::new() };
    format!("{}x{}{mines}:{first}m{hex}\n", grid.cols(), grid.rows())
}

/// Whether `text` looks like an ID of Simon Tatham's Mines with a full size, or a link to one.
pub fn is_tatham_id(text: &str) -> bool {
    id_in(text).is_some_and(|id| {
        text.contains(PAGE)
            || id.split([':', '#']).next().is_some_and(|size| size.contains(['x', 'n']))
    })
}

/// The line that holds the first ID.
pub(super) fn find(text: &str) -> Option<Line<'_>> {
    opening_lines(text)
        .find(|&line| id_in(line.text).is_some() || !line.has_word(&Legend::default()))
        .filter(|&line| id_in(line.text).is_some())
}

/// What comes before the ID in a link to the game's web page.
const PAGE: &str = "mines.html#";

/// An ID in its parts.
pub(super) struct Id<'a> {
    pub params: &'a str,
    /// Nothing, if a seed stands in its place.
    pub description: Option<&'a str>,
}

/// The ID that is all of a line, or that a link in it leads to.
fn id_in(line: &str) -> Option<Cow<'_, str>> {
    let mut id = Cow::from(line.trim().trim_matches(['"', '\'', '`']));
    if let Some((_, link)) = line.split_once(PAGE) {
        let link = link.split([' ', '\t', '"', '\'', '`', '>', ')', ']']).next()?;
        let escapes = [("%3A", ":"), ("%3a", ":"), ("%2C", ","), ("%2c", ","), ("%23", "#")];
        let link = link.trim_end().trim_end_matches(['.', ',', '!', '?']).to_owned();
        id = escapes.iter().fold(link, |link, (escape, sign)| link.replace(escape, sign)).into();
    }
    Id::parse(&id).is_some().then_some(id)
}

pub(super) fn read(text: &str, line: Line) -> Result<Loaded, Error> {
    let refuse = |cause: Phrase| Format::Tatham.error(Place::Line(line.number), cause);
    let id = id_in(line.text).unwrap_or_default();
    let board = Id::parse(&id).ok_or_else(Phrase::default).and_then(Id::board).map_err(refuse)?;
    let others = lines(text).skip(line.number).filter(|line| id_in(line.text).is_some());
    Ok(Loaded::from(board).first_of(1 + others.count()))
}

impl<'a> Id<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (params, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
        let description = rest.strip_prefix(':');
        // A position's row can look like "1#1", so a seed counts only after a full size.
        let seeded =
            params.contains(['x', 'n']) && (rest.starts_with('#') || rest.starts_with("%23"));
        let fits = params.starts_with(|c: char| c.is_ascii_digit()) && !rest.contains(' ');
        (fits && (description.is_some() || seeded)).then_some(Self { params, description })
    }

    pub(super) fn board(self) -> Result<Board, Phrase> {
        let description =
            self.description.filter(|text| !text.starts_with('r')).ok_or(msg!(read_seed_id))?;
        let (cols, rest) = digits(self.params);
        let rows = rest.strip_prefix('x').map_or(cols, |rest| digits(rest).0);
        let grid = Grid::parse(rows, cols)?;
        let (first, bitmap) = match description.rsplit_once(',') {
            Some((first, bitmap)) => (Some(first_cell(first, grid)?), bitmap),
            None => (None, description),
        };
        let hex = bitmap.strip_prefix(['m', 'u']).unwrap_or(bitmap);
        let mut bytes = from_hex(hex, grid)?;
        if bitmap.starts_with('m') {
            let (a, b) = halves(&mut bytes);
            mask(b, a);
            clear_padding(b, grid);
            mask(a, b);
        }
        Ok(Board { first, ..Board::new(bitmap_layout(grid, &bytes)) })
    }
}

/// The digits that `text` starts with, and the rest.
fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

fn first_cell(text: &str, grid: Grid) -> Result<Cell, Phrase> {
    let cell = text
        .split_once(',')
        .and_then(|(col, row)| Some(Cell::new(row.parse().ok()?, col.parse().ok()?)));
    let cell = cell.ok_or_else(|| msg!(read_bad_first_cell, given = quoted(text)))?;
    grid.check(cell).map_err(|error| msg!(read_first_cell, fault = error))
}

fn from_hex(hex: &str, grid: Grid) -> Result<Vec<u8>, Phrase> {
    if let Some(stray) = hex.matches(|c: char| !c.is_ascii_hexdigit()).next() {
        return Err(msg!(read_not_hex, given = quoted(stray)));
    }
    let needed = grid.len().div_ceil(4);
    if hex.len() != needed {
        return Err(msg!(read_hex_length, needed, given = hex.len()));
    }
    let nibble = |digit: Option<&u8>| {
        digit.and_then(|&digit| char::from(digit).to_digit(16)).unwrap_or(0) as u8
    };
    Ok(hex
        .as_bytes()
        .chunks(2)
        .map(|pair| nibble(pair.first()) << 4 | nibble(pair.get(1)))
        .collect())
}

fn halves(bytes: &mut [u8]) -> (&mut [u8], &mut [u8]) {
    bytes.split_at_mut(bytes.len() / 2)
}

/// XORs `target` with SHA-1(`key` + "0"), SHA-1(`key` + "1") and so on.
fn mask(target: &mut [u8], key: &[u8]) {
    let keyed = Sha1::from(key);
    for (counter, chunk) in target.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        chunk.iter_mut().zip(hash.digest().bytes()).for_each(|(byte, mask)| *byte ^= mask);
    }
}

/// Zeroes the bits beyond the last cell.
fn clear_padding(bitmap: &mut [u8], grid: Grid) {
    if let Some(last) = bitmap.last_mut() {
        *last &= 0xff << (grid.len().next_multiple_of(8) - grid.len());
    }
}
