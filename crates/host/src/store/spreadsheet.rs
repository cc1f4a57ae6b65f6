//! The history as CSV, a row a game.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use surefoot_play::Details;
use surefoot_records::{Entry, Exported, Help, Selection};
use surefoot_review::Figures;
use surefoot_rules::Mines;
use surefoot_solver::Budget;
use surefoot_text::msg;

use super::error::Error;
use super::export::cannot_write;
use super::{Overwrite, Store};
use crate::file::{reason, shown};
use crate::replace::Replacement;

/// The mark by which a spreadsheet knows UTF-8, and the names of the columns.
const HEADER: &str = "\u{feff}id,started,level,rows,cols,mines,no_guess,fair,strict,assisted,result,\
    verdict,time,bbbv,bbbv_solved,bbbv_per_second,clicks,ioe,correctness,throughput,rqp,stnb,\
    flags,flagless,path,player,program\n";

impl Store {
    pub(super) fn write_spreadsheet(
        &mut self,
        path: &Path,
        overwrite: Overwrite,
    ) -> Result<Exported, Error> {
        let failed = |error: io::Error| cannot_write(path, reason(&error));
        let games = self.select(Selection::default(), usize::MAX)?;
        if let Some(head) = self.head_of_old_file(path, overwrite)? {
            let rows =
                || csv::Reader::from_path(path).map_or(0, |it| it.into_byte_records().count());
            if !head.starts_with(HEADER.as_bytes()) {
                return Err(Error::WouldDestroy(msg!(file_is_not_table, file = shown(path))));
            } else if rows() > games.len() {
                return Err(Error::WouldDestroy(msg!(file_has_more_rows, file = shown(path))));
            }
        }
        let mut new = Replacement::begin(path).map_err(failed)?;
        let mut written = new.file.write_all(HEADER.as_bytes());
        let mut table = csv::WriterBuilder::new().has_headers(false).from_writer(&mut new.file);
        self.each_of(&games, |game| {
            if written.is_ok() {
                written = table.serialize(row(&game)).map_err(io::Error::from);
            }
        })?;
        written.and_then(|()| table.flush()).map_err(failed)?;
        drop(table);
        new.finish().map_err(failed).map(|()| Exported { games: games.len(), shown: 0 })
    }
}

/// The cells under [`HEADER`]. A game that may go on has no figures, which would tell of its mines.
fn row(entry: &Entry) -> impl Serialize {
    let (game, record) = (entry.summary(), entry.record().ok());
    let details = record.as_ref().and_then(|it| Details::of(it, &Budget::default()));
    let details = details.unwrap_or_else(|| Details::in_summary(game));
    let figures =
        record.filter(|_| details.bbbv.is_some()).and_then(|it| Figures::of(&it.replay).ok());
    let started =
        game.date().and_then(|ms| jiff::Timestamp::from_millisecond(ms.cast_signed()).ok());
    let zone = jiff::tz::TimeZone::system();
    let rounded =
        |figure: fn(&Figures) -> Option<f64>| Some(format!("{:.3}", figure(figures.as_ref()?)?));
    let board = (
        game.kind.level,
        game.grid.rows(),
        game.grid.cols(),
        if let Mines::Count(count) = game.kind.mines { Some(count) } else { None },
        game.kind.no_guess,
        game.rules.fair,
        game.rules.strict,
    );
    let rates = [
        Figures::efficiency,
        Figures::correctness,
        Figures::throughput,
        Figures::rqp,
        Figures::stnb,
    ];
    (
        (game.id, started.map(|it| zone.to_datetime(it).strftime("%F %T").to_string())),
        board,
        (game.help != Help::None, game.progress.name(), details.verdict),
        format!("{:.3}", game.time_ms as f64 / 1000.0),
        (details.bbbv, figures.map(|it| it.bbbv_solved), rounded(Figures::bbbv_per_second)),
        (game.clicks, rates.map(rounded)),
        (figures.map(|it| it.flags), figures.map(|it| it.flagless), figures.and_then(|it| it.path)),
        [&details.player, game.program.as_deref().unwrap_or_default()].map(as_text),
    )
}

/// A spreadsheet takes what begins with a sign or a digit for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let is_plain = name.chars().next().is_none_or(char::is_alphabetic)
        && !["true", "false"].iter().any(|word| name.eq_ignore_ascii_case(word));
    if is_plain { name.to_owned() } else { format!("'{name}") }
}
