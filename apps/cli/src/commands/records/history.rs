//! `surefoot records --history`.

use std::io::{self, Write};

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use surefoot_host::store::Store;
use surefoot_play::Details;
use surefoot_records::{
    BoardFilter, Entry, Exposure, Help, Occasion, Order, Origin, Progress, Selection, Summary,
    Timing,
};
use surefoot_solver::Budget;
use surefoot_text::records::game_board;
use surefoot_text::units::{rate, time};

use super::json;
use super::text::{day, program};

#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct Choice {
    /// Only this board, in the records or the history
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = board())]
    #[arg(conflicts_with_all = ["insights", "export", "import"])]
    level: Option<BoardFilter>,
    /// Only the games of the history that ended so
    #[arg(long, value_name = "R", ignore_case = true, requires = "history")]
    result: Option<Ending>,
    /// The order of the history: the newest, or the wins with the best of a figure, first [default: date]
    #[arg(long, value_name = "BY", ignore_case = true, requires = "history")]
    sort: Option<Sort>,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Ending {
    Won,
    Lost,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Sort {
    Date,
    Time,
    Bbbv,
    Speed,
}

fn board() -> impl TypedValueParser<Value = BoardFilter> {
    PossibleValuesParser::new(BoardFilter::all().map(BoardFilter::name)).try_map(|name| {
        BoardFilter::all().find(|it| it.name().eq_ignore_ascii_case(&name)).ok_or("no such board")
    })
}

impl Choice {
    pub(super) fn selection(&self) -> Selection {
        let result = self.result.map(|ending| match ending {
            Ending::Won => Progress::Won,
            Ending::Lost => Progress::Lost,
        });
        let order = match self.sort {
            None | Some(Sort::Date) => Order::Date,
            Some(Sort::Time) => Order::Time,
            Some(Sort::Bbbv) => Order::Bbbv,
            Some(Sort::Speed) => Order::Speed,
        };
        Selection { board: self.level, result, order }
    }
}

/// Goes over the games twice, so as to hold only one at a time: first for the columns' widths, which
/// also finds any damage before a line is printed.
pub(super) fn write(
    store: &mut Store,
    selection: Selection,
    most: usize,
    as_json: bool,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let (ids, mut table) = (store.select(selection, most)?, Table::default());
    store.each_of(&ids, |game| {
        if !as_json {
            table.measure(game.summary())
        }
    })?;
    let (mut games, mut written) =
        (0, if as_json { write!(out, "{{\"history\":[") } else { Ok(()) });
    store.each_of(&ids, |mut entry| {
        entry.complete();
        if written.is_ok() && as_json {
            let game = json::with_details(entry.summary(), &details(&entry));
            written = write!(out, "{}{game}", if games > 0 { "," } else { "" });
        } else if written.is_ok() {
            written = table.write(out, entry.summary(), &details(&entry));
        }
        games += 1;
    })?;
    written?;
    if as_json {
        writeln!(out, "]}}")?;
    } else if games == 0 && selection.board.is_none() && selection.result.is_none() {
        writeln!(out, "No games yet. Play one with `surefoot`.")?;
    } else if games == 0 {
        writeln!(out, "No game is of that kind.")?;
    }
    Ok(())
}

fn details(entry: &Entry) -> Details {
    let record = Details::needs_game(entry.summary()).then(|| entry.record().ok()).flatten();
    let judged = record.and_then(|record| Details::of(&record, &Budget::default()));
    judged.unwrap_or_else(|| Details::in_summary(entry.summary()))
}

/// The widths of the columns.
#[derive(Default)]
struct Table([usize; 3]);

impl Table {
    fn cells(game: &Summary) -> [String; 3] {
        let board = game_board(game).to_string();
        [board, game.progress.name().into(), time(game.time_ms).to_string()]
    }

    /// Makes room for `game`.
    fn measure(&mut self, game: &Summary) {
        for (width, cell) in self.0.iter_mut().zip(Self::cells(game)) {
            *width = usize::from(crate::text::width(&cell)).max(*width);
        }
    }

    fn write(&self, out: &mut impl Write, game: &Summary, details: &Details) -> io::Result<()> {
        let ([boards, results, times], [board, result, took]) = (self.0, Self::cells(game));
        let notes = [
            (game.help != Help::None).then_some("assisted"),
            (game.help == Help::None && game.exposure != Exposure::Unseen).then_some("mines seen"),
            (game.origin == Origin::Pipe).then_some("piped"),
            (game.occasion == Some(Occasion::Challenge)).then_some("challenge"),
            matches!(game.occasion, Some(Occasion::Daily(_, Timing::Late))).then_some("late"),
        ];
        let notes = Vec::from_iter(notes.into_iter().flatten()).join(", ");
        let (id, day, note) =
            (game.id, day(game), if notes.is_empty() { program(game) } else { &notes });
        let figures = details.bbbv.map_or(String::new(), |bbbv| {
            format!("{bbbv:>3} 3BV {:>5}/s", rate(details.bbbv_per_second).to_string())
        });
        let verdict = if game.progress == Progress::Lost { details.verdict.name() } else { "" };
        let rest = [verdict, &details.player, note].into_iter().filter(|it| !it.is_empty());
        let rest = Vec::from_iter(rest).join(", ");
        let board = crate::text::padded(board, boards);
        let line = format!(
            "{id}  {day:10}  {board}  {result:results$}  {took:>times$}  {figures:15}  {rest}"
        );
        writeln!(out, "{}", line.trim_end())
    }
}
