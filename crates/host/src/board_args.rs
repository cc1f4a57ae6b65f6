//! The BOARD options, which every command that needs a board shares.

mod game_args;
mod load;
mod reading;

use std::fmt::Display;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Error, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use surefoot_deal::{BbbvRange, Request};
use surefoot_play::{BoardSize, Launch};
use surefoot_records::{Day, Record};
use surefoot_rules::{Cell, Grade, Grid, Level, Mines, Rules, Seed, Spec, StartRule, WinRule};
use surefoot_text::Phrase;

pub use self::game_args::GameArgs;
pub use self::reading::{LegendArg, explained, read_named_game};
use crate::WrongCall;
use crate::file::{FileError, shown};

/// Which board to deal or load, and by which rules.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct BoardArgs {
    /// Rows of a custom board, from 1 to 2000
    #[arg(allow_negative_numbers = true)]
    rows: Option<String>,
    /// Its columns, from 1 to 2000
    #[arg(allow_negative_numbers = true)]
    cols: Option<String>,
    /// A count (10), or the chance that a cell is one (0.1, 10%) [default: a fifth of the cells]
    #[arg(allow_negative_numbers = true)]
    mines: Option<String>,
    /// A standard board
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// A board, a replay, a game code or a challenge; - is standard input
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// The daily board, which everyone gets and which needs no guess [default: today's]
    #[arg(long, value_name = "YYYY-MM-DD")]
    daily: Option<Option<Day>>,
    #[command(flatten)]
    legend: LegendArg,
    /// The number that, with the first cell opened, fixes the mines; below 2^53
    ///
    /// The same seed and the same first cell give the same board. To give a class one board wherever
    /// each starts, add --start any, or hand out a file from "surefoot board" for --board.
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    /// What the first cell is: a zero, just safe, or anything
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(StartRule::ALL, StartRule::name))]
    start: Option<StartRule>,
    /// What wins: opening every safe cell, or flagging every mine as well
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(WinRule::ALL, WinRule::name))]
    win: Option<WinRule>,
    /// Deal boards that logic alone clears; in play, this stays on
    #[arg(long)]
    no_guess: bool,
    /// Switch --no-guess off again
    #[arg(long)]
    allow_guess: bool,
    /// The reasoning that a no-guess board needs; implies --no-guess
    #[arg(long, value_name = "G", ignore_case = true, value_parser = one_of(Grade::ALL, Grade::name))]
    grade: Option<Grade>,
    /// When no cell is certainly safe, any cell that could be safe is safe
    #[arg(long)]
    fair: bool,
    /// While some cell is certainly safe, any cell that could be a mine is a mine
    #[arg(long)]
    strict: bool,
    /// Deal boards whose 3BV lies in this range, to practise on; such games set no record
    #[arg(long, value_name = "MIN-MAX")]
    bbbv: Option<BbbvRange>,
    /// Show the hidden cells faintly; implies --start any
    #[arg(long)]
    xray: bool,
}

/// A parser of names that help and shell completions can list.
pub fn one_of<T>(
    all: &[T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Copy + Send + Sync + std::str::FromStr<Err: std::error::Error + Send + Sync> + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|name| name.parse())
}

/// What the options ask for where no stored setting has a say, so that a command line gives the
/// same boards to everyone.
#[derive(Debug, Clone)]
pub struct WantedBoards {
    /// The game in `--board`'s file, or the daily one. With one, there is nothing to deal.
    pub game: Option<Record>,
    /// The seed, if one was named.
    pub seed: Option<Seed>,
    /// The rules of play.
    pub rules: Rules,
    /// Whether boards must need no guess.
    pub no_guess: bool,
    /// The grade that they must have.
    pub grade: Option<Grade>,
    /// The range that their 3BV must lie in.
    pub bbbv: Option<BbbvRange>,
    /// What to tell the user first.
    pub notes: Vec<Phrase>,
    size: Size,
}

#[derive(Debug, Clone, Copy)]
enum Size {
    Level(Level, StartRule),
    Custom(Spec),
}

impl WantedBoards {
    /// The kind of board that `seed` deals. Only `pocket`'s depends on the seed.
    pub fn spec(&self, seed: Seed) -> Spec {
        match self.size {
            Size::Level(level, start) => level.spec(seed, start),
            Size::Custom(spec) => spec,
        }
    }

    /// The seed to deal in place of `seed`, so that the board from `first` has its 3BV in the range.
    ///
    /// # Errors
    /// If none is found.
    pub fn seed_in_range(&self, seed: Seed, first: Cell) -> Result<Seed> {
        let Some(range) = self.bbbv else { return Ok(seed) };
        let request = Request { spec: self.spec(seed), seed, first, grade: self.grade };
        let found = range.find_seed(&request, self.no_guess, &mut |_| ControlFlow::Continue(()));
        found.map_err(|missed| Error::msg(surefoot_text::game::none_in_range(&missed).to_string()))
    }

    /// The level, unless the size is custom or comes from a file.
    pub fn level(&self) -> Option<Level> {
        match self.size {
            Size::Level(level, _) if self.game.is_none() => Some(level),
            _ => None,
        }
    }
}

impl BoardArgs {
    /// The game to play. Whatever the options leave open is for the settings to decide.
    ///
    /// # Errors
    /// A [`WrongCall`] if the options are wrong; a [`FileError`] if the file cannot be played.
    pub fn launch(&self) -> Result<Launch> {
        let wanted = self.wanted()?;
        let board = match wanted.size {
            Size::Level(..) => self.level.map(BoardSize::Level),
            Size::Custom(spec) => Some(BoardSize::Custom(spec.grid(), spec.mines())),
        };
        if let Some(BoardSize::Custom(grid, mines)) = board
            && mines == Mines::Count(grid.len())
        {
            let most = grid.len() - 1;
            return Err(wrong(format_args!(
                "a game on {grid} needs a safe cell, so at most {most} mines, not {mines}"
            )));
        }
        // A chance can fill every cell, where no first cell is kept clear.
        if let Some((seed, spec)) = wanted.seed.map(|seed| (seed, wanted.spec(seed)))
            && spec.start() == StartRule::Any
            && spec.deal(seed, None).mines() == spec.grid().len()
        {
            return Err(wrong(format_args!(
                "with seed {seed}, {}",
                surefoot_rules::Error::NoSafeCell
            )));
        }
        if let (Some(game), Some(path)) = (&wanted.game, &self.board) {
            game.replay.game().map_err(|error| FileError::new(path, error))?;
        }
        Ok(Launch {
            board,
            game: wanted.game,
            seed: wanted.seed,
            start: self.start,
            win: self.win,
            no_guess: (wanted.no_guess || self.allow_guess).then_some(wanted.no_guess),
            grade: self.grade,
            fair: self.fair,
            strict: self.strict,
            bbbv: self.bbbv,
            xray: self.xray,
            notes: wanted.notes,
            ..Launch::default()
        })
    }

    /// The boards to print or to simulate; `beginner`, unless another is named.
    ///
    /// # Errors
    /// A [`WrongCall`] if the options are wrong; a [`FileError`] if the file cannot be read.
    pub fn wanted(&self) -> Result<WantedBoards> {
        let size = self.size()?;
        self.check_conflicts()?;
        let seed = self.seed.as_deref().map(str::parse).transpose().map_err(wrong)?;
        let (mut game, notes) = match (&self.board, self.daily) {
            (Some(path), _) => Some(load::load(path, &self.legend.get())?),
            (None, Some(day)) => load::daily(day).map(|game| (game, Vec::new())),
            (None, None) => None,
        }
        .unzip();
        if self.win.is_some() && game.as_ref().is_some_and(|game| game.occasion.is_some()) {
            return Err(wrong(
                "--win cannot go with a daily board or a challenge, as all play it by the same rules",
            ));
        }
        let mut rules = match (&game, size) {
            (Some(game), _) => game.replay.rules,
            (None, Size::Level(level, _)) => level.rules(),
            (None, Size::Custom(_)) => Rules::default(),
        };
        rules.win = self.win.unwrap_or(rules.win);
        (rules.fair, rules.strict) = (rules.fair || self.fair, rules.strict || self.strict);
        game.iter_mut().for_each(|game| game.replay.rules = rules);
        let (no_guess, grade, notes) =
            (self.wants_no_guess(), self.grade, notes.unwrap_or_default());
        Ok(WantedBoards { game, seed, rules, no_guess, grade, bbbv: self.bbbv, notes, size })
    }

    /// The first option that lets mines move in mid-game, if one was given.
    pub fn moving_mines(&self) -> Option<&'static str> {
        self.fair.then_some("--fair").or(self.strict.then_some("--strict"))
    }

    fn wants_no_guess(&self) -> bool {
        self.no_guess || self.grade.is_some()
    }

    fn size(&self) -> Result<Size> {
        let implied = if self.xray && !self.wants_no_guess() && self.bbbv.is_none() {
            StartRule::Any
        } else {
            StartRule::Opening
        };
        let start = self.start.unwrap_or(implied);
        let grid = match (&self.rows, &self.cols) {
            (None, _) => return Ok(Size::Level(self.level.unwrap_or(Level::Beginner), start)),
            (Some(rows), None) => return Err(lone_word(rows)),
            (Some(rows), Some(cols)) => Grid::parse(rows, cols).map_err(wrong)?,
        };
        let mines = self.mines.as_deref().map_or(Ok(Mines::usual(grid)), str::parse);
        mines.and_then(|mines| Spec::new(grid, mines, start)).map(Size::Custom).map_err(wrong)
    }

    fn check_conflicts(&self) -> Result<()> {
        if self.legend.legend.is_some() && self.board.is_none() {
            return Err(wrong("--legend needs --board, whose symbols it explains"));
        }
        let size = self.rows.as_ref().map(|_| "ROWS COLS");
        let level = self.level.map(|_| "--level");
        let file = self.board.as_ref().map(|_| "--board");
        let daily = self.daily.map(|_| "--daily");
        let start = self.start.map(|_| "--start");
        let no_guess = self.grade.map(|_| "--grade").or(self.no_guess.then_some("--no-guess"));
        let dealing = self
            .seed
            .as_ref()
            .map(|_| "--seed")
            .or(start)
            .or(no_guess)
            .or(self.bbbv.map(|_| "--bbbv"));
        let other_start = self.start.and_then(|rule| match rule {
            StartRule::Safe => Some("--start safe"),
            StartRule::Any => Some("--start any"),
            _ => None,
        });
        let pocket = (self.level == Some(Level::Pocket)).then_some("--level pocket");
        let conflicts = [
            (self.bbbv.map(|_| "--bbbv"), pocket, "that level's size varies"),
            (
                self.bbbv.map(|_| "--bbbv"),
                other_start.filter(|_| self.start == Some(StartRule::Any)),
                "the board is looked for around a safe first cell",
            ),
            (size, level, "each names the board"),
            (file, size.or(level), "each names the board"),
            (daily, size.or(level).or(file), "each names the board"),
            (daily, dealing, "the day decides where the mines are"),
            (file, dealing, "the file's mines are already placed"),
            (file.or(daily), self.moving_mines(), "that rule moves mines, and this board is fixed"),
            (no_guess, other_start, "a no-guess board starts with an opening"),
            (no_guess, self.allow_guess.then_some("--allow-guess"), "they are opposites"),
        ];
        match conflicts.into_iter().find_map(|(one, other, why)| Some((one?, other?, why))) {
            Some((one, other, why)) => {
                Err(wrong(format_args!("{one} cannot go with {other}, as {why}")))
            }
            None => Ok(()),
        }
    }
}

/// What to say of one word where a size needs two.
fn lone_word(word: &str) -> Error {
    match (Grid::parse(word, "1"), word.parse::<Level>()) {
        (Ok(grid), _) => wrong(format_args!(
            "{} rows need a number of columns too, from 1 to {}",
            grid.rows(),
            Grid::MAX_SIDE
        )),
        (_, Ok(level)) => wrong(format_args!("{level} is a level: write --level {level}")),
        _ if std::path::Path::new(word).is_file() => {
            wrong(format_args!("{} is a file: put --board before it", shown(word.as_ref())))
        }
        (Err(error), _) => wrong(error),
    }
}

fn wrong(cause: impl Display) -> Error {
    WrongCall(cause.to_string()).into()
}
