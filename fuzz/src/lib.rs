//! What must hold of anything that a parser accepts or refuses, besides that it never panics.

pub mod picture;

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::{Encoding, Specification};
use libfuzzer_sys::Corpus;
use surefoot_formats::{
    Error, Format, Legend, Loaded, plain, printable, rawvf, read, read_position, read_position_json,
};
use surefoot_records::{Entry, GameId, Overview, Record, Summary, read_entries, read_game};
use surefoot_review::Figures;
use surefoot_rules::Grid;

/// The alphabet of game codes and exports.
pub static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.encoding().unwrap()
});

/// Larger boards are read, but not put through the slow checks.
fn is_small(grid: Grid) -> bool {
    grid.len() <= 2500
}

fn assert_inert(text: &str) {
    assert!(!text.contains(char::is_control) && text.len() < 2000, "{text:?}");
}

/// Any board or replay.
pub fn file(bytes: &[u8]) {
    check(&read(bytes));
}

/// As [`file`], but keeps the fuzzer from wandering off into another format.
pub fn file_of(format: Format, bytes: &[u8]) -> Corpus {
    let result = read(bytes);
    check(&result);
    let stays = match result {
        Ok(Loaded { source: Some(source), .. }) => {
            source.format.eq_ignore_ascii_case(&format!("{format:?}"))
        }
        Ok(_) => matches!(format, Format::Mbf | Format::Tatham),
        Err(error) => error.format() == Some(format),
    };
    if stays { Corpus::Keep } else { Corpus::Reject }
}

fn check(result: &Result<Loaded, Error>) {
    let Loaded { replay, source, .. } = match result {
        Ok(loaded) => loaded,
        Err(error) => return assert_inert(&error.to_string()),
    };
    let layout = replay.layout.as_ref().unwrap();
    assert!(replay.events.is_sorted_by_key(|event| event.at_ms));
    assert!(replay.track.is_sorted_by_key(|pointer| pointer.at_ms));
    for text in source.iter().flat_map(|source| [&source.player, &source.program]) {
        assert_eq!(*text, printable(text));
    }
    if !is_small(replay.grid) {
        return;
    }
    assert_eq!(read(plain(layout).as_bytes()).unwrap().replay.layout.as_ref(), Some(layout));
    if source.is_some() {
        let again = read(rawvf(replay, source.as_ref()).as_bytes()).unwrap().replay;
        let [mut before, mut after] = [replay, &again].map(|it| Figures::of(it).unwrap());
        // A track does not say which of its points lie between two clicks of one millisecond, nor
        // which of its first millisecond's come before the opening.
        if replay.events.windows(2).any(|pair| pair[0].at_ms == pair[1].at_ms)
            || replay.track.get(1).is_some_and(|second| second.at_ms == 0)
        {
            (before.path, after.path) = (None, None);
        }
        assert_eq!(after, before);
    }
}

/// A position.
pub fn position(bytes: &[u8]) {
    for result in [
        read_position(bytes, None),
        read_position(bytes, Some(1)),
        read_position_json(bytes, None, &Legend::default()).map(|it| it.position),
    ] {
        match result {
            Ok(position) => {
                assert_eq!(read_position(format!("{position:#}").as_bytes(), None), Ok(position))
            }
            Err(error) => assert_inert(&error.to_string()),
        }
    }
}

/// Adds the checksum that mutation alone would never hit.
fn sealed(bytes: &[u8]) -> Vec<u8> {
    static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    [bytes, &CHECKSUM.checksum(bytes).to_le_bytes()].concat()
}

/// A game code's text, and its content.
pub fn game_code(bytes: &[u8]) {
    let code = format!("SF-{}", BASE32.encode(&sealed(bytes)));
    for text in [bytes, code.as_bytes()] {
        match read_game(text, GameId::new(0, 0), 0) {
            Ok((record, _)) => check_record(&record),
            Err(error) => assert_inert(&error.to_string()),
        }
    }
}

/// A stored game or summary, alone and as a line of an export.
pub fn record(bytes: &[u8]) {
    let stored = sealed(bytes);
    if let Ok(record) = Record::from_bytes(&stored) {
        check_record(&record);
    }
    if let Ok(summary) = Summary::from_bytes(&stored) {
        assert_inert(summary.program.as_deref().unwrap_or_default());
        Overview::of(&[summary.clone(), summary]);
    }
    for key in ["game", "summary"] {
        import(format!("{{\"surefoot\":1,\"{key}\":\"{}\"}}", BASE32.encode(&stored)).as_bytes());
    }
}

fn check_record(record: &Record) {
    if !is_small(record.replay.grid) {
        return;
    }
    assert_eq!(Record::from_bytes(&record.to_bytes()).unwrap().replay, record.replay);
    let Ok(game) = record.replay.game() else { return };
    let code = surefoot_records::game_code(record).unwrap();
    let arrived = read_game(code.as_bytes(), record.id, 0).unwrap().0.replay.game().unwrap();
    assert_eq!((arrived.layout(), arrived.covers()), (game.layout(), game.covers()));
    rawvf(&record.replay, record.source.as_ref());
}

/// A file given to an import.
pub fn import(bytes: &[u8]) {
    match read_entries(bytes, 0) {
        Ok((entries, _)) => {
            let summaries: Vec<Summary> = entries.iter().map(Entry::summary).cloned().collect();
            Overview::of(&summaries);
            for entry in entries.iter().filter(|entry| is_small(entry.summary().grid)) {
                assert_eq!(
                    read_entries(entry.export_line().as_bytes(), 0).unwrap().0[0].id(),
                    entry.id()
                );
            }
        }
        Err(error) => assert_inert(&error.to_string()),
    }
}
