//! The position in a file, which is text or a picture.

use std::io::{self, Write};
use std::path::Path;

use surefoot_advice::Diagram;
use surefoot_formats::{Legend, LoadedPosition, read_position_with};
use surefoot_host::board_args::explained;
use surefoot_host::file::{FileError, read_file};
use surefoot_rules::{Cell, Position};
use surefoot_vision::{Reading, decode, is_picture};

/// A position as it was given.
#[derive(Debug)]
pub(super) struct Input {
    /// It has no suggested total.
    pub(super) diagram: Diagram,
    pub(super) is_picture: bool,
}

impl From<Position> for Input {
    fn from(position: Position) -> Self {
        let diagram = Diagram { position, suggested: false, doubtful: Vec::new() };
        Self { diagram, is_picture: false }
    }
}

impl Input {
    /// Reads a file, and tells standard error what was assumed.
    pub(super) fn read(
        path: &Path,
        mines: Option<usize>,
        legend: &Legend,
    ) -> Result<Self, FileError> {
        let bytes = read_file(path)?;
        if !is_picture(&bytes) {
            let LoadedPosition { position, notes } = read_position_with(&bytes, mines, legend)
                .map_err(|error| FileError::new(path, explained(&error)))?;
            notes.iter().for_each(|note| _ = writeln!(io::stderr(), "{note}"));
            return Ok(position.into());
        }
        let Reading { position, doubtful, .. } = decode(&bytes)
            .and_then(|(rgba, width, height)| surefoot_vision::read(&rgba, width, height))
            .map_err(|error| FileError::new(path, error))?;
        if mines.is_some() && position.cut().any() {
            _ = writeln!(
                io::stderr(),
                "--mines is not used, since the picture may not show the whole board."
            );
        }
        let diagram = Diagram { position: position.with_total(mines), suggested: false, doubtful };
        Ok(Self { diagram, is_picture: true })
    }

    /// Whether `cell` is beyond doubt.
    pub(super) fn is_sure(&self, cell: Cell) -> bool {
        // A reading lists them row by row.
        self.diagram.doubtful.binary_search(&cell).is_err()
    }
}
