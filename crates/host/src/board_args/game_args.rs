//! The options of the commands that open a game on a screen.

use std::path::{Path, PathBuf};

use anyhow::Result;
use surefoot_formats::read_position_with;
use surefoot_play::{Launch, ReadPosition};
use surefoot_rules::{Mines, Position, Seed};
use surefoot_text::Phrase;

use super::{BoardArgs, explained, wrong};
use crate::LanguageArg;
use crate::file::{FileError, read_file};
use crate::picture::Picture;

/// A board to play, or a position to analyse.
#[derive(Debug, Clone, clap::Args)]
#[command(about = None, long_about = None)]
pub struct GameArgs {
    #[command(flatten)]
    board: BoardArgs,
    /// Open the analysis board: on a screenshot, on a position as `solve` reads it, or empty
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["board", "daily", "seed", "start", "win", "no_guess", "allow_guess", "grade", "fair", "strict", "bbbv", "xray"])]
    analyse: Option<Option<PathBuf>>,
    #[command(flatten)]
    language: LanguageArg,
}

impl GameArgs {
    /// What to start with. Under the analysis board lies the game that would be resumed.
    pub fn launch(&self) -> Result<Launch> {
        let language = self.language.adopt();
        let (read, notes) = match &self.analyse {
            None => return Ok(Launch { language, ..self.board.launch()? }),
            Some(None) => (self.empty_position()?.into(), Vec::new()),
            Some(Some(_)) if self.board.rows.is_some() || self.board.level.is_some() => {
                return Err(wrong("--analyse takes a file or a size, and a size goes before it"));
            }
            Some(Some(path)) => self.read(path)?,
        };
        Ok(Launch { analyse: Some(read), notes, language, ..Launch::default() })
    }

    fn empty_position(&self) -> Result<Position> {
        let spec = self.board.wanted()?.spec(Seed::default());
        let total = match spec.mines() {
            Mines::Count(count) if self.board.mines.is_some() => Some(count),
            _ => None,
        };
        Ok(Position::hidden(spec.grid(), 0).with_total(total))
    }

    fn read(&self, path: &Path) -> Result<(ReadPosition, Vec<Phrase>), FileError> {
        let bytes = read_file(path)?;
        if surefoot_vision::is_picture(&bytes) {
            let read = Picture::File(bytes).read().map_err(|error| FileError::new(path, error))?;
            return Ok((read, Vec::new()));
        }
        let read = read_position_with(&bytes, None, &self.board.legend.get());
        let read = read.map_err(|error| FileError::new(path, explained(&error)))?;
        Ok((read.position.into(), read.notes))
    }
}
