//! Play by JSON Lines: a request and an answer a line. `--line --json` and `simulate --bot` speak it.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use surefoot_host::program::shortened;
use surefoot_review::Verdict;
use surefoot_rules::{Cell, Game, Grid, Move, Position, Status};

const EXAMPLE: &str = r#"{"do": "open", "cell": [0, 0]}"#;

/// What a request asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Request {
    Play(Move),
    Undo,
    New,
    Look,
}

impl Request {
    /// Reads a line, or says what is wrong with it.
    pub(crate) fn read(line: &str, grid: Grid) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Fields {
            r#do: String,
            /// Many libraries write a whole number as `4.0`.
            cell: Option<[f64; 2]>,
        }
        let quoted = |text: &str| format!("'{}'", shortened(&surefoot_formats::printable(text)));
        let fields: Fields = serde_json::from_str(line)
            .map_err(|_| format!("{} is not a request like {EXAMPLE}", quoted(line.trim())))?;
        let (rows, cols) = grid.into();
        let is_within =
            |at: f64, side: usize| at.fract() == 0.0 && (0.0..side as f64).contains(&at);
        let cell = || match fields.cell {
            Some([row, col]) if is_within(row, rows) && is_within(col, cols) => {
                Ok(Cell::new(row as usize, col as usize))
            }
            Some([row, col]) => Err(format!(
                "[{row:?}, {col:?}] is no cell of the board, which runs from [0, 0] to [{}, {}]",
                rows - 1,
                cols - 1
            )),
            None => Err(format!("{} needs a cell, as in {EXAMPLE}", fields.r#do)),
        };
        Ok(match &*fields.r#do {
            "open" => Self::Play(Move::Open(cell()?)),
            "flag" => Self::Play(Move::Flag(cell()?)),
            "chord" => Self::Play(Move::Chord(cell()?)),
            "undo" => Self::Undo,
            "new" => Self::New,
            "look" => Self::Look,
            other => {
                return Err(format!(
                    "{} is none of open, flag, chord, undo, new and look",
                    quoted(other)
                ));
            }
        })
    }
}

/// The `id` of a JSON object, exactly as it was written.
pub(crate) fn id_of(line: &str) -> Option<&RawValue> {
    #[derive(Deserialize)]
    struct Fields<'a> {
        #[serde(borrow)]
        id: Option<&'a RawValue>,
    }
    serde_json::from_str::<Fields>(line).ok()?.id
}

/// All that a player sees. Even after a loss it has no mine, since the loss may be undone.
#[derive(Debug, Serialize)]
pub(crate) struct Answer<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<&'a RawValue>,
    status: Status,
    /// Unknown until a board by chance is dealt.
    mines: Option<usize>,
    grid: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) error: Option<String>,
}

impl Answer<'_> {
    pub(crate) fn of(game: &Game, mines: Option<usize>) -> Self {
        let mut position = Position::hidden(game.grid(), 0);
        game.grid().cells().for_each(|cell| position.set(cell, game.seen(cell)));
        let grid = position.to_string().lines().map(String::from).collect();
        Self {
            id: None,
            status: game.status(),
            mines,
            grid,
            verdict: None,
            note: None,
            error: None,
        }
    }

    /// As one line, with its end.
    pub(crate) fn line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}
