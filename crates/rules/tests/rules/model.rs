//! The rules at their most naive: no counts kept, no journal, and a flood that searches the whole
//! board for the neighbours of each cell.

use std::collections::{BTreeMap, BTreeSet};

use surefoot_rules::{Cell, Cover, Move, Rules, Status, WinRule};

pub(crate) struct Model {
    pub(crate) rules: Rules,
    pub(crate) mines: BTreeSet<Cell>,
    pub(crate) covers: BTreeMap<Cell, Cover>,
    /// The covers before each move that changed them.
    pub(crate) past: Vec<BTreeMap<Cell, Cover>>,
}

impl Model {
    fn around(&self, cell: Cell) -> Vec<Cell> {
        let touches = |other: &Cell| {
            let (rows, cols) = (other.row().abs_diff(cell.row()), other.col().abs_diff(cell.col()));
            rows <= 1 && cols <= 1 && *other != cell
        };
        self.covers.keys().copied().filter(touches).collect()
    }

    pub(crate) fn count(&self, cell: Cell) -> usize {
        self.around(cell).iter().filter(|near| self.mines.contains(near)).count()
    }

    pub(crate) fn with(&self, cover: Cover) -> BTreeSet<Cell> {
        self.covers.iter().filter(|it| *it.1 == cover).map(|it| *it.0).collect()
    }

    pub(crate) fn status(&self) -> Status {
        let open = self.with(Cover::Open);
        let cleared = self.covers.keys().all(|it| open.contains(it) || self.mines.contains(it));
        let flagged = self.rules.win == WinRule::Open || self.with(Cover::Flag) == self.mines;
        match () {
            () if open.is_empty() => Status::Ready,
            () if !open.is_disjoint(&self.mines) => Status::Lost,
            () if cleared && flagged => Status::Won,
            () => Status::Playing,
        }
    }

    pub(crate) fn apply(&mut self, played: Move) {
        let before = self.covers.clone();
        let (cell, is_over) = (played.cell(), self.status().is_over());
        let Some(&cover) = before.get(&cell).filter(|_| !is_over) else { return };
        match (played, cover) {
            (Move::Open(_), _) => self.open(vec![cell]),
            (Move::Chord(_), Cover::Open) if self.rules.chording => {
                let around = self.around(cell);
                if around.iter().filter(|it| before[it] == Cover::Flag).count() == self.count(cell)
                {
                    self.open(around);
                }
            }
            (Move::Chord(_), _) | (Move::Flag(_), Cover::Open) => {}
            (Move::Flag(_), Cover::Hidden) => _ = self.covers.insert(cell, Cover::Flag),
            (Move::Flag(_), Cover::Flag) if self.rules.question_marks => {
                self.covers.insert(cell, Cover::Question);
            }
            (Move::Flag(_), _) => _ = self.covers.insert(cell, Cover::Hidden),
        }
        if self.status() == Status::Won {
            self.covers.extend(self.mines.iter().map(|&mine| (mine, Cover::Flag)));
        }
        if self.covers != before {
            self.past.push(before);
        }
    }

    fn open(&mut self, mut cells: Vec<Cell>) {
        while !cells.is_empty() {
            cells.retain(|cell| matches!(self.covers[cell], Cover::Hidden | Cover::Question));
            cells.sort();
            cells.dedup();
            self.covers.extend(cells.iter().map(|&cell| (cell, Cover::Open)));
            cells.retain(|&cell| !self.mines.contains(&cell) && self.count(cell) == 0);
            cells = cells.iter().flat_map(|&zero| self.around(zero)).collect();
        }
    }

    pub(crate) fn undo(&mut self) -> bool {
        let can = self.status() != Status::Won && !self.past.is_empty();
        if can {
            self.covers = self.past.pop().unwrap();
        }
        can
    }
}
