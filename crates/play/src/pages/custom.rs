//! A custom board, checked as it is typed.

use surefoot_rules::{Error, Grid, Mines, Seed, Spec, StartRule};

use super::Form;
use crate::{Board, Button, Command, Entry, Field, Item, words};

impl Form {
    pub(crate) fn fill_custom(&mut self, grid: Grid, mines: Mines) {
        (self.rows, self.cols) = (grid.rows().to_string(), grid.cols().to_string());
        (self.mines, self.seed) = (mines.to_string(), String::new());
    }

    pub(crate) fn custom(&self) -> Result<(Board, Option<Seed>), Error> {
        let grid = Grid::parse(&self.rows, &self.cols)?;
        let mines = given(&self.mines).map_or(Ok(Mines::usual(grid)), str::parse)?;
        Spec::new(grid, mines, StartRule::Safe)?;
        Ok((Board::Custom(grid, mines), given(&self.seed).map(str::parse).transpose()?))
    }
}

fn given(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

pub(crate) fn items(form: &Form) -> Vec<Item> {
    let entry = |field, label, value: &String| {
        // A number pad has no per cent sign.
        let (numeric, submit) = (field != Field::Mines, Some(Command::PlayCustom));
        Item::Entry(Entry { field, label, value: value.clone(), numeric, submit })
    };
    let board = form.custom();
    vec![
        entry(Field::Rows, "Rows", &form.rows),
        entry(Field::Cols, "Columns", &form.cols),
        entry(Field::Mines, "Mines", &form.mines),
        entry(Field::Seed, "Seed (optional)", &form.seed),
        match &board {
            Ok((Board::Custom(grid, Mines::Count(count)), _)) => Item::Text(format!(
                "{} in {}: {}%. A chance such as 20% works too.",
                words::count(*count, "mine"),
                words::count(grid.len(), "cell"),
                (count * 100 + grid.len() / 2) / grid.len(),
            )),
            Ok(_) => Item::Text("Each cell holds a mine with that chance, on its own.".to_owned()),
            Err(error) => Item::Error(words::sentence(error)),
        },
        Item::Actions(vec![Button::new("Play", Command::PlayCustom).enabled(board.is_ok())]),
    ]
}
