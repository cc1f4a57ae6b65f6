//! `surefoot board`: prints boards, dealt or from a file.

mod series;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use indicatif::{ProgressBar, ProgressStyle};
use surefoot_deal::{DealError, Request};
use surefoot_formats::{Board, Loaded};
use surefoot_host::WrongCall;
use surefoot_host::board_args::{BoardArgs, WantedBoards};
use surefoot_records::Record;
use surefoot_rules::{Action, Cell, Grade, Grid, Level, Mines, Move, Replay, Seed};

use self::series::Series;

/// The most boards whose seeds are listed beside a format that has no room for them.
const LISTED: u64 = 100;
/// How long a deal may take before it shows its progress.
const PATIENCE: Duration = Duration::from_millis(150);

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// The cell that the start rule protects, from 1 [default: none; with --no-guess or --bbbv, the centre]
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, value_parser = super::values::cell)]
    first: Option<Cell>,
    /// How many different boards to print
    #[arg(long, value_name = "N", value_parser = super::values::count)]
    count: Option<u64>,
    /// Counts and X, cell codes, JSON lines, an MBF file, or IDs for Simon Tatham's Mines
    #[arg(long, value_name = "F", ignore_case = true, default_value = "plain")]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Plain,
    Codes,
    Json,
    Mbf,
    Tatham,
}

pub(crate) fn run(mut args: Args) -> Result<()> {
    if let Some(rule) = args.board.moving_mines() {
        bail!(WrongCall(format!(
            "{rule} moves mines during play, so a printed board cannot have it"
        )));
    }
    args.format = if args.json { Format::Json } else { args.format };
    let wanted = args.board.wanted()?;
    let count = args.count.unwrap_or(1);
    if count > 1 && wanted.game.is_some() {
        bail!(WrongCall(format!("--count must be 1 with --board or --daily, not {count}")));
    }
    if count > 1 && args.format == Format::Mbf {
        bail!(WrongCall(format!(
            "--count must be 1 with --format mbf, which holds one board, not {count}"
        )));
    }
    if args.format == Format::Mbf && io::stdout().is_terminal() {
        bail!(WrongCall("--format mbf is binary: send it to a file, as in > board.mbf".into()));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let notes = match &wanted.game {
        Some(game) => convert(game, &args, &mut out)
            .map(|()| wanted.notes.iter().map(ToString::to_string).collect())?,
        None => print_series(&wanted, &args, &mut out)?,
    };
    out.flush()?;
    notes.iter().for_each(|note| _ = writeln!(io::stderr(), "{note}"));
    Ok(())
}

/// Prints a loaded game.
fn convert(game: &Record, args: &Args, out: &mut impl Write) -> Result<()> {
    let replay = &game.replay;
    let mut board =
        Board::new(replay.last_layout().context("this game's mines are not placed yet")?);
    let opened = replay.events.iter().find_map(|event| match event.action {
        Action::Move(Move::Open(cell)) if replay.start.is_none() => Some(cell),
        _ => None,
    });
    let stored_first = game.given_cell().or(opened);
    board.first = on_board(args.first, replay.grid)?.or(stored_first);
    // A seed and a grade hold only for the first cell that they came with.
    if board.first == stored_first && replay.later_layouts.is_empty() {
        (board.seed, board.grade) = (game.seed, game.kind.grade);
    }
    write(out, args.format, &board, || match game.given_cell() {
        Some(_) if opened.is_none() && replay.start.is_none() => Loaded::from(board.clone()).replay,
        _ => replay.clone(),
    })
}

/// Deals and prints the boards, and gives what their format had no room to say.
fn print_series(wanted: &WantedBoards, args: &Args, out: &mut impl Write) -> Result<Vec<String>> {
    let count = args.count.unwrap_or(1);
    let first_seed = wanted.seed.unwrap_or_else(|| Seed::from_entropy(surefoot_host::entropy()));
    let seeds = || (0..count).map(|k| first_seed.nth(k));
    // `pocket` varies in size, and a wrong call must not show only after some boards are out.
    if args.first.is_some() && wanted.level() == Some(Level::Pocket) {
        seeds()
            .take(1000)
            .try_for_each(|seed| on_board(args.first, wanted.spec(seed).grid()).map(drop))?;
    }
    let unknown_seed = wanted.seed.is_none() && io::stderr().is_terminal();
    let reports = args.format != Format::Json && (count > 1 || wanted.no_guess || unknown_seed);
    let (mut series, mut notes) = (Series::new(count), Vec::new());
    for (seed, number) in seeds().zip(1..) {
        let board = series.next(seed, |seed| deal(wanted, seed, args.first))?;
        if number > 1 && matches!(args.format, Format::Plain | Format::Codes) {
            writeln!(out)?;
        }
        // Only a no-guess board depends on where it is opened.
        write(out, args.format, &board, || {
            let mut board = board.clone();
            board.first = board.first.filter(|_| wanted.no_guess);
            let mut replay = Loaded::from(board).replay;
            replay.rules = wanted.rules;
            replay
        })?;
        if wanted.no_guess {
            out.flush()?;
        }
        if reports && count <= LISTED {
            notes.push(report(number, board.seed.unwrap_or(seed), board.first.zip(board.grade)));
        }
    }
    if series.has_repeats() {
        notes.push("Some of these boards are the same, as no others like them were found.".into());
    }
    if reports && count > LISTED {
        notes.push(format!(
            "These boards come from seed {first_seed}; --format json gives each one's own."
        ));
    }
    Ok(notes)
}

fn report(number: u64, seed: Seed, no_guess: Option<(Cell, Grade)>) -> String {
    let grade = no_guess.map(|(first, grade)| format!(", grade {grade} from {first}"));
    format!("Board {number}: seed {seed}{}.", grade.unwrap_or_default())
}

fn on_board(first: Option<Cell>, grid: Grid) -> Result<Option<Cell>, WrongCall> {
    let checked = first.map(|cell| {
        grid.check(cell).map_err(|error| {
            WrongCall(format!("--first cannot be '{},{}': {error}", cell.row() + 1, cell.col() + 1))
        })
    });
    checked.transpose()
}

fn deal(wanted: &WantedBoards, seed: Seed, first: Option<Cell>) -> Result<Board> {
    let spec = wanted.spec(seed);
    let needs_first = wanted.no_guess || wanted.bbbv.is_some();
    let first = on_board(first, spec.grid())?.or(needs_first.then(|| spec.grid().centre()));
    let seed = first.map_or(Ok(seed), |first| wanted.seed_in_range(seed, first))?;
    let (layout, grade) = match first.filter(|_| wanted.no_guess) {
        Some(first) => {
            let dealt = surefoot_deal::deal(
                &Request { spec, seed, first, grade: wanted.grade },
                &mut progress(),
            );
            dealt
                .map(|dealt| (dealt.layout, Some(dealt.grade)))
                .map_err(|error| offer(&error, spec.mines()))?
        }
        None => (spec.deal(seed, first), None),
    };
    let mut board = Board::new(layout);
    (board.first, board.seed, board.grade) = (first, Some(seed), grade);
    Ok(board)
}

/// A bar that shows on a terminal once a deal is slow, and goes when this is dropped.
fn progress() -> impl FnMut(f32) -> ControlFlow<()> {
    let (started, mut bar) = (Instant::now(), None);
    move |share| {
        if started.elapsed() > PATIENCE {
            let style = || {
                ProgressStyle::with_template("Dealing {wide_bar}")
                    .unwrap_or(ProgressStyle::default_bar())
            };
            let bar = bar.get_or_insert_with(|| ProgressBar::new(1000).with_style(style()));
            bar.set_position((share * 1000.0) as u64);
        }
        ControlFlow::Continue(())
    }
}

/// Says that no board was found, and what would work instead.
fn offer(error: &DealError, mines: Mines) -> anyhow::Error {
    let other = match error.fewer_mines() {
        Some(mines) => format!("try fewer mines, such as {mines}"),
        None if mines == Mines::Count(0) => "try some mines or another grade".into(),
        None => "try fewer mines, more room or another grade".into(),
    };
    anyhow!("{error}: {other}, or an ordinary board without --no-guess and --grade")
}

/// Writes one board. Only `codes` needs the `game` on it.
fn write(
    out: &mut impl Write,
    format: Format,
    board: &Board,
    game: impl FnOnce() -> Replay,
) -> Result<()> {
    let layout = &board.layout;
    let bytes = match format {
        Format::Plain => surefoot_formats::plain(layout).into_bytes(),
        Format::Json => surefoot_formats::json(board).into_bytes(),
        Format::Tatham => surefoot_formats::tatham(layout, board.first).into_bytes(),
        Format::Mbf => {
            surefoot_formats::mbf(layout).map_err(|error| WrongCall(error.to_string()))?
        }
        Format::Codes => {
            let codes = game().game().ok().and_then(|game| surefoot_formats::codes(&game));
            // A board with no safe cell is no game, but its table is plain enough.
            codes.unwrap_or_else(|| surefoot_formats::plain(layout).replace('X', "9")).into_bytes()
        }
    };
    Ok(out.write_all(&bytes)?)
}
