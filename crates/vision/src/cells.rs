//! Reads the cells of a board that has been found.

use surefoot_rules::{Grid, Position, Seen};

use crate::attempt::{Attempt, is_connected};
use crate::doubts::{doubt_conflicts, doubt_unopened};
use crate::fit::{CLOSED, Checker, Fit};
use crate::flags::Kind;
use crate::frame::Frame;
use crate::groups::{Group, groups};
use crate::labels::{Labels, labels};
use crate::net::{BLANK, Net};
use crate::patch::contrast;
use crate::picture::Picture;
use crate::{cut, extent, flags};

/// The most lines that are taken from a board, and added to it, once its cells have been read.
const TRIMS: usize = 4;
const GROWTHS: usize = 4;

/// `None` if the cells are not those of a Minesweeper board.
pub(crate) fn read(picture: &Picture, board: Frame, net: &Net) -> Option<Attempt> {
    let mut cells = Cells::read(picture, board, net)?;
    for _ in 0..TRIMS {
        let Cells { board, groups, position, labels } = &cells;
        let Some(rest) = extent::trimmed(picture, *board, groups, position, &labels.fit) else {
            break;
        };
        cells = Cells::read(picture, rest, net)?;
    }
    let mut attempt = cells.attempt()?;
    for _ in 0..GROWTHS {
        let grown = extent::grown(picture, cells.board, &cells.groups);
        let Some(more) = grown.and_then(|board| Cells::read(picture, board, net)) else { break };
        let is_as_good = |it: &Attempt| it.is_legible() && it.doubts() <= attempt.doubts() + 1;
        let Some(larger) = more.attempt().filter(is_as_good) else { break };
        (cells, attempt) = (more, larger);
    }
    Some(attempt).filter(Attempt::is_legible)
}

/// A frame's cells, each with its number or else hidden.
struct Cells {
    board: Frame,
    groups: Vec<Group>,
    labels: Labels,
    position: Position,
}

impl Cells {
    fn read(picture: &Picture, board: Frame, net: &Net) -> Option<Self> {
        let grid = Grid::new(board.count[1], board.count[0]).ok()?;
        let groups = groups(picture, board, net)?;
        let mut position = Position::hidden(grid, 0).with_total(None);
        let cut = cut::edges(picture, board, &groups, &position);
        let labels = labels(&groups, &Checker::new(grid, cut))?;
        for (group, &label) in groups.iter().zip(&labels.labels).filter(|it| *it.1 != CLOSED) {
            group.cells.iter().for_each(|&cell| position.set(grid.cell(cell), Seen::Open(label)));
        }
        let cut = cut::edges(picture, board, &groups, &position);
        let cut = cut::by_the_rules(grid, cut, &groups, &labels.labels);
        Some(Self { board, groups, labels, position: position.with_cut(cut) })
    }

    fn numbers(&self) -> usize {
        self.position.codes().iter().filter(|code| (1..=8).contains(*code)).count()
    }

    /// Adds the flags and the doubts, if this is a board at all.
    fn attempt(&self) -> Option<Attempt> {
        let Labels { labels, doubtful, fit } = &self.labels;
        let labelled = || self.groups.iter().zip(labels.iter().copied());
        let kinds =
            flags::kinds(&Vec::from_iter(labelled().filter(|it| it.1 == CLOSED).map(|it| it.0)));
        if !self.is_board(&kinds, fit) {
            return None;
        }
        let mut position = self.position.clone();
        flags::plant(&mut position, &kinds, fit);

        let (mut doubts, has_zeros) = (vec![false; self.board.len()], labels.contains(&0));
        for (group, &doubt) in self.groups.iter().zip(doubtful) {
            group.cells.iter().for_each(|&cell| doubts[cell] = doubt);
        }
        if fit.safe.len() >= 10 && !has_zeros {
            // So much left to open, and no 0 anywhere: the 0s may look like hidden cells.
            fit.safe.iter().for_each(|&cell| doubts[cell] = true);
        }
        doubt_unopened(&position, &mut doubts);
        doubt_conflicts(&position, &self.groups, &mut doubts);

        let plain = labelled()
            .filter(|&(group, label)| (1..=8).contains(&label) && group.is_plainly(label));
        let sure = plain.flat_map(|it| &it.0.cells).filter(|&&cell| !doubts[cell]).count();
        let blanks = kinds.iter().filter(|kind| kind.is_blank() && kind.cells.len() >= 4);
        let lacks_zeros = !has_zeros && self.numbers() >= 9 && blanks.count() > 1;
        Some(Attempt { board: self.board, position, doubtful: doubts, sure, lacks_zeros })
    }

    fn is_board(&self, closed: &[Kind], fit: &Fit) -> bool {
        // A skin has few drawings, but a grid in the wrong place cuts out many.
        let drawings = || closed.iter().filter(|it| !it.is_blank()).map(|it| it.cells.len());
        let strays: usize = drawings().skip(3).sum();
        match self.numbers() {
            _ if closed.is_empty() => false,
            0 => self.is_new_game(),
            count if self.labels.labels.contains(&0) => {
                fit.faults * 6 <= count && strays <= 3 + count / 4 && is_connected(&self.position)
            }
            count => {
                let is_tidy = strays <= count / 8 && drawings().sum::<usize>() <= 1 + count;
                fit.faults * 20 <= count && is_tidy && (count < 9 || is_connected(&self.position))
            }
        }
    }

    /// With no number to go by, only a whole grid of blanks in one colour passes for a board.
    fn is_new_game(&self) -> bool {
        let Some(main) = self.groups.iter().max_by_key(|it| it.cells.len()) else { return false };
        let is_like =
            |it: &&Group| it.class() == BLANK && contrast(it.look.mean, main.look.mean) < 30.0;
        let blanks: usize = self.groups.iter().filter(is_like).map(|it| it.cells.len()).sum();
        let [cols, rows] = self.board.count;
        !self.position.cut().any() && rows.min(cols) >= 5 && blanks * 10 >= rows * cols * 9
    }
}
