//! The BOARD options, which every command that needs a board shares.

mod load;

use std::fmt::Display;
use std::path::PathBuf;

use anyhow::{Error, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use surefoot_play::{Board, Launch};
use surefoot_records::Record;
use surefoot_rules::{Grade, Grid, Level, Mines, Rules, Seed, Spec, StartRule, WinRule};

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
    /// A board, a replay or a game code; - is standard input
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// The number that fixes the deal, below 2^53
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
    /// Show the hidden cells faintly; implies --start any
    #[arg(long)]
    xray: bool,
}

/// A parser of names that help and shell completions can list.
fn one_of<T>(all: &[T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Copy + Send + Sync + std::str::FromStr<Err = surefoot_rules::Error> + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|name| name.parse())
}

/// What the options ask for where no stored setting has a say, so that a command line gives the
/// same boards to everyone.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Plan {
    /// The game in `--board`'s file. With one, there is nothing to deal.
    pub game: Option<Record>,
    /// The seed, if one was named.
    pub seed: Option<Seed>,
    /// The rules of play.
    pub rules: Rules,
    /// Whether boards must need no guess.
    pub no_guess: bool,
    /// The grade that they must have.
    pub grade: Option<Grade>,
    /// What to tell the user first.
    pub notes: Vec<String>,
    size: Size,
}

#[derive(Debug, Clone, Copy)]
enum Size {
    Level(Level, StartRule),
    Custom(Spec),
}

impl Plan {
    /// The kind of board that `seed` deals. Only `pocket`'s depends on the seed.
    pub fn spec(&self, seed: Seed) -> Spec {
        match self.size {
            Size::Level(level, start) => level.spec(seed, start),
            Size::Custom(spec) => spec,
        }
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
        let plan = self.plan()?;
        let mut launch = Launch::default();
        launch.board = match plan.size {
            Size::Level(..) => self.level.map(Board::Level),
            Size::Custom(spec) => Some(Board::Custom(spec.grid(), spec.mines())),
        };
        if let Some(Board::Custom(grid, mines)) = launch.board
            && mines == Mines::Count(grid.len())
        {
            let most = grid.len() - 1;
            return Err(wrong(format_args!(
                "a game on {grid} needs a safe cell, so at most {most} mines, not {mines}"
            )));
        }
        // A chance can fill every cell, where no first cell is kept clear.
        if let Some((seed, spec)) = plan.seed.map(|seed| (seed, plan.spec(seed)))
            && spec.start() == StartRule::Any
            && spec.deal(seed, None).mines() == spec.grid().len()
        {
            return Err(wrong(format_args!(
                "with seed {seed}, {}",
                surefoot_rules::Error::NoSafeCell
            )));
        }
        if let (Some(game), Some(path)) = (&plan.game, &self.board) {
            game.replay.game().map_err(|error| FileError::new(path, error))?;
        }
        launch.game = plan.game;
        launch.seed = plan.seed;
        launch.start = self.start;
        launch.win = self.win;
        launch.no_guess = (plan.no_guess || self.allow_guess).then_some(plan.no_guess);
        launch.grade = self.grade;
        launch.xray = self.xray;
        launch.notes = plan.notes;
        Ok(launch)
    }

    /// The boards to print or to simulate; `beginner`, unless another is named.
    ///
    /// # Errors
    /// A [`WrongCall`] if the options are wrong; a [`FileError`] if the file cannot be read.
    pub fn plan(&self) -> Result<Plan> {
        let size = self.size()?;
        self.check_conflicts()?;
        let seed = self.seed.as_deref().map(str::parse).transpose().map_err(wrong)?;
        let (mut game, notes) = self.board.as_deref().map(load::load).transpose()?.unzip();
        let mut rules = match (&game, size) {
            (Some(game), _) => game.replay.rules,
            (None, Size::Level(level, _)) => level.rules(),
            (None, Size::Custom(_)) => Rules::default(),
        };
        rules.win = self.win.unwrap_or(rules.win);
        game.iter_mut().for_each(|game| game.replay.rules = rules);
        let (no_guess, grade, notes) =
            (self.wants_no_guess(), self.grade, notes.unwrap_or_default());
        Ok(Plan { game, seed, rules, no_guess, grade, notes, size })
    }

    fn wants_no_guess(&self) -> bool {
        self.no_guess || self.grade.is_some()
    }

    fn size(&self) -> Result<Size> {
        let implied =
            if self.xray && !self.wants_no_guess() { StartRule::Any } else { StartRule::Opening };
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
        let size = self.rows.as_ref().map(|_| "ROWS COLS");
        let level = self.level.map(|_| "--level");
        let file = self.board.as_ref().map(|_| "--board");
        let start = self.start.map(|_| "--start");
        let no_guess = self.grade.map(|_| "--grade").or(self.no_guess.then_some("--no-guess"));
        let dealing = self.seed.as_ref().map(|_| "--seed").or(start).or(no_guess);
        let other_start = self.start.and_then(|rule| match rule {
            StartRule::Safe => Some("--start safe"),
            StartRule::Any => Some("--start any"),
            _ => None,
        });
        let conflicts = [
            (size, level, "each names the board"),
            (file, size.or(level), "each names the board"),
            (file, dealing, "the file's mines are already placed"),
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
