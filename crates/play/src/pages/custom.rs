//! A custom board, checked as it is typed.

use surefoot_rules::{Error, Grid, Mines, Spec, StartRule};
use surefoot_text::{Phrase, game, msg};

use crate::command::{Command, Field};
use crate::context::Context;
use crate::next_game::Picked;
use crate::scene::panel::Item;
use crate::settings::BoardSize;
use crate::stage::live::current::CurrentGame;

const FIELDS: [Field; 5] = [Field::Rows, Field::Cols, Field::Mines, Field::Seed, Field::Bbbv];

/// What has been typed in each of the [`FIELDS`].
#[derive(Debug)]
pub(super) struct CustomPage([String; 5]);

fn given(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

/// The size that was typed, or what is wrong with it.
pub(super) fn grid(rows: &str, cols: &str) -> Result<Grid, Phrase> {
    match (given(rows), given(cols)) {
        (Some(rows), Some(cols)) => Grid::parse(rows, cols).map_err(|error| game::refusal(&error)),
        (rows, _) => Err(msg!(custom_side_missing, rows = rows.is_none(), most = Grid::MAX_SIDE)),
    }
}

impl CustomPage {
    pub(super) fn like(current: &CurrentGame, cx: &Context) -> Self {
        let (grid, mines) = (current.game().grid(), current.kind().mines);
        let (seed, bbbv) =
            (String::new(), cx.next_game.bbbv.map(|it| it.to_string()).unwrap_or_default());
        Self([grid.rows().to_string(), grid.cols().to_string(), mines.to_string(), seed, bbbv])
    }

    pub(super) fn type_in(&mut self, field: Field, text: String) {
        if let Some(nth) = FIELDS.iter().position(|&it| it == field) {
            self.0[nth] = text;
        }
    }

    pub(super) fn board(&self) -> Result<Picked, Phrase> {
        let (grid, [.., mines, seed, bbbv]) =
            (grid(&self.0[0], &self.0[1])?, self.0.each_ref().map(|it| given(it)));
        let bbbv = bbbv.map(str::parse).transpose().map_err(|_| msg!(bbbv_refused))?;
        let read = || -> Result<_, Error> {
            let mines = mines.map_or(Ok(Mines::usual(grid)), str::parse)?;
            Spec::new(grid, mines, StartRule::Safe)?;
            let seed = seed.map(str::parse).transpose()?;
            Ok(Picked { board: BoardSize::Custom(grid, mines), seed, bbbv })
        };
        read().map_err(|error| game::refusal(&error))
    }

    pub(super) fn items(&self, cx: &Context) -> Vec<Item> {
        let labels = [
            msg!(custom_rows),
            msg!(custom_columns),
            msg!(custom_mines),
            msg!(custom_seed),
            msg!(custom_bbbv),
        ];
        let lines = FIELDS.into_iter().zip(labels).zip(&self.0);
        let lines =
            lines.map(|((field, label), it)| cx.entry(field, label, it, Some(Command::PlayCustom)));
        let board = self.board();
        let play = cx.button(msg!(custom_play), Command::PlayCustom).enabled(board.is_ok());
        let ranked = cx.button(msg!(board_ranked), Command::RankedBeginner);
        let remark = match board {
            Ok(Picked { board: BoardSize::Custom(grid, Mines::Count(mines)), .. }) => {
                let (cells, percent) = (grid.len(), (mines * 100 + grid.len() / 2) / grid.len());
                cx.text(msg!(custom_density, mines, cells, percent))
            }
            Ok(_) => cx.text(msg!(custom_by_chance)),
            Err(why) => Item::Error(cx.words.say(&why)),
        };
        lines.chain([remark, Item::Actions(vec![play, ranked])]).collect()
    }
}
