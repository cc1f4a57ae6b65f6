//! The export: JSON Lines, one game a line.
//!
//! `game` holds the whole record (or `summary` a quick restart) in base 32, checksummed. The other
//! keys are there for people and their scripts; an import works them out afresh.

use serde::{Deserialize, Serialize};
use surefoot_rules::{Level, Mines};

use crate::{Entry, Error, GameId, Help, Record, Summary, base32};

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Written<'a> {
    surefoot: u32,
    id: GameId,
    started_unix_ms: u64,
    level: Option<Level>,
    rows: usize,
    cols: usize,
    mines: Option<usize>,
    result: &'static str,
    time_ms: u64,
    assisted: bool,
    source: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<String>,
}

#[derive(Deserialize)]
struct Read {
    surefoot: u32,
    game: Option<String>,
    summary: Option<String>,
}

impl Entry {
    /// The entry as a line of an export, without the line's end.
    pub fn export_line(&self) -> String {
        let summary = &self.summary;
        let brief = || Summary { imported: false, ..summary.clone() }.to_bytes();
        let line = Written {
            surefoot: VERSION,
            id: summary.id,
            started_unix_ms: summary.started_unix_ms,
            level: summary.kind.level,
            rows: summary.grid.rows(),
            cols: summary.grid.cols(),
            mines: if let Mines::Count(count) = summary.kind.mines { Some(count) } else { None },
            result: summary.progress.name(),
            time_ms: summary.time_ms,
            assisted: summary.help != Help::None,
            source: summary.program.as_deref(),
            game: self.game().map(base32::encode),
            summary: self.game().is_none().then(|| base32::encode(&brief())),
        };
        serde_json::to_string(&line).unwrap_or_default()
    }
}

/// Whether a file that starts with `bytes` is an export, damaged or not.
pub fn is_export(bytes: &[u8]) -> bool {
    // Enough for a later line to speak for a first that is damaged.
    const HEAD: usize = 64 * 1024;
    // Dropping all but visible ASCII reads through byte-order marks and UTF-16.
    let visible = bytes.iter().take(HEAD).filter(|byte| byte.is_ascii_graphic());
    let head: String = visible.map(|&byte| char::from(byte)).collect();
    head.contains("{\"surefoot\":") || head.starts_with('{') && head.contains("\"surefoot\":")
}

/// The games of an export, each with its own fault. Empty lines are passed over.
pub(crate) fn read_lines(text: &str) -> impl Iterator<Item = Result<Entry, Error>> {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    let lines = text.split(end).map(|line| line.trim().trim_start_matches('\u{feff}'));
    (1..).zip(lines).filter(|(_, line)| !line.is_empty()).map(|(number, line)| {
        read_line(line).map_err(|cause| Error::Line { number, cause: Box::new(cause) })
    })
}

fn read_line(line: &str) -> Result<Entry, Error> {
    let read: Read = serde_json::from_str(line).map_err(|error| {
        if error.is_data() { Error::NotExported } else { Error::Json(error.column()) }
    })?;
    let decode = |text: String| base32::decode(&text).map_err(|_| Error::Damaged);
    match read {
        Read { surefoot, .. } if surefoot > VERSION => Err(Error::Newer("export")),
        Read { game: Some(game), .. } => {
            let record = Record::from_bytes(&decode(game)?)?;
            record.replay.game()?;
            Ok(Entry::imported(&record))
        }
        Read { summary: Some(summary), .. } => {
            let summary = Summary::from_bytes(&decode(summary)?)?;
            if summary.listed || summary.progress != crate::Progress::Left {
                return Err(Error::Damaged);
            }
            Ok(Entry { summary: Summary { imported: true, ..summary }, game: None })
        }
        _ => Err(Error::NotExported),
    }
}
