//! The export: JSON Lines, one game a line.
//!
//! `game` holds the whole record (or `summary` a quick restart) in base 32, checksummed. The other
//! keys are there for people and their scripts; an import works them out afresh. The first line may
//! also hold `learning`, and with no games it holds that alone.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::{Deserialize, Serialize};
use surefoot_formats::{MAX_FILE_BYTES, decode_text};
use surefoot_rules::{Level, Mines};

use crate::{Entry, Error, Form, GameId, Help, Learning, Progress, Record, Summary, base32};

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Written<'a> {
    surefoot: u32,
    id: GameId,
    started_unix_ms: Option<u64>,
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
struct Named {
    id: GameId,
}

#[derive(Deserialize)]
struct Parsed {
    /// A table library may write it back as `1.0`.
    surefoot: f64,
    game: Option<String>,
    summary: Option<String>,
    #[serde(default)]
    learning: Learning,
}

impl Learning {
    /// An export's first `line` with this added, or else a line of its own. Scripts and older
    /// releases pass over a key that they do not know, but not over a line.
    pub fn added_to(&self, line: Option<String>) -> Option<String> {
        if self.is_empty() {
            return line;
        }
        let line = line.unwrap_or_else(|| format!("{{\"surefoot\":{VERSION}}}"));
        let learning = serde_json::to_string(self).ok()?;
        Some(format!("{},\"{}\":{learning}}}", line.strip_suffix('}')?, Self::KEY))
    }
}

impl Entry {
    /// The entry as a line of an export, without the line's end.
    pub fn export_line(&self) -> String {
        let summary = &self.summary;
        let brief = || Summary { imported: false, ..summary.clone() }.to_bytes();
        let line = Written {
            surefoot: VERSION,
            id: summary.id,
            started_unix_ms: summary.date(),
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
    let mut head = decode_text(&bytes[..bytes.len().min(HEAD)]).into_owned();
    head.retain(|symbol| !symbol.is_whitespace());
    head.contains("{\"surefoot\":") || head.starts_with('{') && head.contains("\"surefoot\":")
}

/// A line of an export that is not empty.
#[derive(Debug)]
pub struct ExportLine {
    number: usize,
    /// What it says, without the white space around it.
    pub text: String,
}

impl ExportLine {
    /// The game that it says it holds, at far less cost than [`ExportLine::read`].
    pub fn id(&self) -> Option<GameId> {
        serde_json::from_str(&self.text).ok().map(|Named { id }| id)
    }

    /// Its game, as an import takes it, and its progress in the course.
    ///
    /// # Errors
    /// If it holds neither. The line is named.
    pub fn read(&self) -> Result<(Option<Entry>, Learning), Error> {
        read_line(&self.text)
            .map_err(|cause| Error::Line { number: self.number, cause: cause.into() })
    }
}

/// The lines of an export, read one at a time.
pub fn export_lines(from: impl Read) -> impl Iterator<Item = Result<ExportLine, Error>> {
    const LIMIT: u64 = MAX_FILE_BYTES as u64;
    let mut from = BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(from));
    let (mut bytes, mut numbers, mut failed) = (Vec::new(), 1.., false);
    let up_to_a_line_feed = move || {
        bytes.clear();
        let fault = match from.by_ref().take(LIMIT).read_until(b'\n', &mut bytes) {
            _ if failed => return None,
            Ok(0) => return None,
            Ok(MAX_FILE_BYTES) => surefoot_formats::Error::too_large().into(),
            Ok(_) => {
                let text = decode_text(&bytes);
                let lines = text.trim_end().split('\r').zip(numbers.by_ref());
                let lines = lines.map(|(line, number)| ExportLine {
                    number,
                    text: line.trim().trim_start_matches('\u{feff}').into(),
                });
                return Some(lines.filter(|line| !line.text.is_empty()).map(Ok).collect());
            }
            Err(error) => Error::Invalid(error.kind().to_string().into()),
        };
        failed = true;
        Some(vec![Err(Error::Line { number: numbers.start, cause: fault.into() })])
    };
    std::iter::from_fn(up_to_a_line_feed).flatten()
}

fn read_line(line: &str) -> Result<(Option<Entry>, Learning), Error> {
    let mut read: Parsed = serde_json::from_str(line).map_err(|error| {
        if error.is_data() { Error::NotExported } else { Error::Json(error.column()) }
    })?;
    let decode = |text: String| base32::decode(&text).map_err(|_| Error::Damaged);
    let learning = std::mem::take(&mut read.learning);
    let entry = match read {
        Parsed { surefoot, .. } if surefoot > VERSION.into() => Err(Error::Newer(Form::Export)),
        Parsed { game: Some(game), .. } => {
            let record = Record::from_bytes(&decode(game)?)?;
            record.replay.game()?;
            Ok(Entry::imported(record))
        }
        Parsed { summary: Some(summary), .. } => {
            let summary = Summary::from_bytes(&decode(summary)?)?;
            if summary.listed || summary.progress != Progress::Left {
                return Err(Error::Damaged);
            }
            Ok(Entry { summary: Summary { imported: true, ..summary }, game: None })
        }
        _ if !learning.is_empty() => return Ok((None, learning)),
        _ => Err(Error::NotExported),
    };
    Ok((Some(entry?), learning))
}
