//! Reads the rows of a SQLite file page by page, as <https://sqlite.org/fileformat2.html> lays them out.
//!
//! SQLite reaches a row only by way of the pages above it, so one bad page hides all below. This
//! needs no page but the row's own. It cannot tell which table a row is of, nor whether it is stale.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use crate::folder::sibling;

/// SQLite's default, which every store has. The file's own word for it may be damaged.
const PAGE: usize = 4096;
const FILE_HEADER: usize = 100;
const LOG_HEADER: usize = 32;
const FRAME_HEADER: usize = 24;
const TABLE_LEAF: u8 = 13;
const INDEX_LEAF: u8 = 10;

/// Where a page lies.
#[derive(Debug, Clone, Copy)]
pub(super) struct Place {
    in_log: bool,
    offset: u64,
    number: u64,
}

pub(super) struct Row {
    /// The row's number, in a table that numbers its rows.
    pub(super) key: Option<u64>,
    pub(super) values: Vec<Value>,
}

pub(super) enum Value {
    Number(u64),
    Bytes(Vec<u8>),
}

pub(super) struct Pages {
    file: File,
    log: Option<File>,
    /// Every version of every page, the newest first.
    pub(super) places: Vec<Place>,
    newest: HashMap<u64, Place>,
}

impl Pages {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let log = match File::open(sibling(path, "-wal")) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            log => Some(log?),
        };
        let mut places = log.as_ref().and_then(committed_frames).unwrap_or_default();
        places.reverse();
        let pages = 0..file.metadata()?.len().div_ceil(PAGE as u64);
        places.extend(pages.map(|n| Place {
            in_log: false,
            offset: n * PAGE as u64,
            number: n + 1,
        }));
        let newest = places.iter().rev().map(|&place| (place.number, place)).collect();
        Ok(Self { file, log, places, newest })
    }

    /// A page, with zeros where the disk gives nothing.
    fn page(&self, Place { in_log, offset, .. }: Place) -> Vec<u8> {
        let mut page =
            read_at(self.log.as_ref().filter(|_| in_log).unwrap_or(&self.file), offset, PAGE);
        page.resize(PAGE, 0);
        page
    }

    /// The rows of a page that can be read.
    pub(super) fn rows(&self, place: Place) -> Vec<Row> {
        let page = self.page(place);
        let header = &page[if place.number == 1 { FILE_HEADER } else { 0 }..];
        let kind @ (TABLE_LEAF | INDEX_LEAF) = header[0] else { return Vec::new() };
        let cells = header[8..].chunks(2).take(big_endian(&header[3..5]) as usize);
        cells.filter_map(|at| self.row(page.get(big_endian(at) as usize..)?, kind)).collect()
    }

    fn row(&self, mut cell: &[u8], kind: u8) -> Option<Row> {
        let size = usize::try_from(varint(&mut cell)?).ok()?;
        let key = if kind == TABLE_LEAF { Some(varint(&mut cell)?) } else { None };
        let most = if kind == TABLE_LEAF { PAGE - 35 } else { (PAGE - 12) * 64 / 255 - 23 };
        let least = (PAGE - 12) * 32 / 255 - 23;
        let spare = least + size.saturating_sub(least) % (PAGE - 4);
        let here = [size, spare].into_iter().find(|&it| it <= most).unwrap_or(least);
        let mut payload = cell.split_off(..here)?.to_vec();
        let (mut next, mut visited) = (cell.get(..4).map(big_endian), HashSet::new());
        while payload.len() < size {
            let page = self.page(*self.newest.get(&next.filter(|&it| visited.insert(it))?)?);
            next = Some(big_endian(&page[..4]));
            payload.extend(&page[4..]);
        }
        Some(Row { key, values: values(&payload[..size])? })
    }
}

/// The pages in a log, oldest first, up to its last commit.
fn committed_frames(log: &File) -> Option<Vec<Place>> {
    let header = read_at(log, 0, LOG_HEADER);
    let (salt, mut frames, mut committed) = (header.get(16..24)?, Vec::new(), 0);
    for at in (LOG_HEADER as u64..log.metadata().ok()?.len()).step_by(FRAME_HEADER + PAGE) {
        let frame = read_at(log, at, FRAME_HEADER);
        if frame.get(8..16) == Some(salt) {
            let (offset, number) = (at + FRAME_HEADER as u64, big_endian(&frame[..4]));
            frames.push(Place { in_log: true, offset, number });
            if big_endian(&frame[4..8]) > 0 {
                committed = frames.len();
            }
        }
    }
    frames.truncate(committed);
    Some(frames)
}

fn read_at(mut file: &File, offset: u64, len: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(len);
    _ = file
        .seek(SeekFrom::Start(offset))
        .and_then(|_| file.take(len as u64).read_to_end(&mut bytes));
    bytes
}

/// A row's values. Null reads as 0, text as bytes, and a number without its sign.
fn values(payload: &[u8]) -> Option<Vec<Value>> {
    let (mut types, mut body) =
        payload.split_at_checked(varint(&mut &*payload)?.try_into().ok()?)?;
    varint(&mut types)?;
    let mut values = Vec::new();
    while !types.is_empty() {
        values.push(match usize::try_from(varint(&mut types)?).ok()? {
            kind @ 0..8 => {
                Value::Number(big_endian(body.split_off(..[0, 1, 2, 3, 4, 6, 8, 8][kind])?))
            }
            kind @ 8..12 => Value::Number(u64::from(kind == 9)),
            kind => Value::Bytes(body.split_off(..(kind - 12) / 2)?.to_vec()),
        });
    }
    Some(values)
}

fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// SQLite's own kind, with the highest bits first. No size or key in a store takes all nine bytes.
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let len = bytes.iter().take(8).position(|&byte| byte < 0x80)? + 1;
    Some(
        bytes
            .split_off(..len)?
            .iter()
            .fold(0, |number, &byte| number << 7 | u64::from(byte & 0x7F)),
    )
}
