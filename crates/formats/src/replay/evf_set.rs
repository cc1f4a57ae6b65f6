//! EVFS, from Metasweeper: a version and the length of a checksum, then each game's name, length,
//! EVF file and checksum.

use surefoot_words::msg;
use winnow::binary::{be_u16, be_u32, u8};

use super::evf;
use crate::binary::{Reader, str0};
use crate::{Error, Format, Loaded};

pub(crate) fn resembles(bytes: &[u8]) -> bool {
    let mut reader = Reader::new(Format::Evf, bytes);
    let Ok((0, ..=1024, name, 1..=0xff_ffff)) = reader.read("header", (u8, be_u16, str0, be_u32))
    else {
        return false;
    };
    str::from_utf8(name).is_ok_and(|it| !it.contains(char::is_control))
        && evf::resembles(reader.rest())
}

/// The EVF files of a set, or none if `bytes` is no set.
///
/// # Errors
/// If it is cut short.
pub fn files_in_set(bytes: &[u8]) -> Result<Vec<&[u8]>, Error> {
    if !resembles(bytes) {
        return Ok(Vec::new());
    }
    let (mut reader, mut files) = (Reader::new(Format::Evf, bytes), Vec::new());
    let (_version, checksum) = reader.read("header", (u8, be_u16))?;
    while !reader.rest().is_empty() {
        let (_name, length) = reader.read("header", (str0, be_u32))?;
        files.push(reader.bytes("events", length as usize)?);
        reader.bytes("checksum", checksum.into())?;
    }
    Ok(files)
}

/// The first game of a set.
pub(crate) fn read(bytes: &[u8]) -> Result<Loaded, Error> {
    let files = files_in_set(bytes)?;
    let mut first = evf::read(files.first().copied().unwrap_or_default())?;
    first.boards = files.len();
    first.notes.extend((files.len() > 1).then(|| msg!(read_first_of_set, games = files.len())));
    Ok(first)
}
