use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::cover::Covers;
use crate::{Cell, Cover, Error, Grid, Layout, Move, Position, Rules, Seen, WinRule};

/// Where a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Nothing has been opened yet.
    Ready,
    /// Under way.
    Playing,
    /// Over, by the win rule.
    Won,
    /// Over, on a mine.
    Lost,
}

impl Status {
    /// Whether the game takes no more moves.
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// What a move did. [`Game::last_changes`] lists the cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing.
    Unchanged,
    /// It left this flag, question mark or blank on the cell.
    Marked(Cover),
    /// It opened this many cells, mines included.
    Opened(usize),
    /// Nothing yet: it is the first opening, so [`Game::deal`] a layout and make it again.
    NeedsLayout,
}

/// The counts that a move changes, kept whole for each move so that undo need not recount.
#[derive(Debug, Clone, Copy)]
struct Tally {
    status: Status,
    flags: usize,
    open: usize,
}

/// A board in play. A move costs what it changes, whatever the board's size.
///
/// ```
/// use surefoot_rules::{Cell, Game, Move, Outcome, Rules, Status};
///
/// let mut game = Game::new("..*.".parse()?, Rules::default())?;
/// assert_eq!(game.apply(Move::Open(Cell::new(0, 0))), Outcome::Opened(2));
///
/// game.apply(Move::Open(Cell::new(0, 2)));
/// assert_eq!(game.status(), Status::Lost);
/// game.undo();
/// game.apply(Move::Open(Cell::new(0, 3)));
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    grid: Grid,
    rules: Rules,
    layout: Option<Layout>,
    covers: Covers,
    tally: Tally,
    /// For each move that changed something: the journal's length and the tally before it.
    history: Vec<(usize, Tally)>,
    /// The layouts that mines have moved from, each with the length of the history then.
    earlier: Vec<(usize, Layout)>,
    /// The layouts that the rest of its replay moves them to.
    pub(crate) coming: VecDeque<Layout>,
}

impl Game {
    /// A game on a known layout, with everything hidden.
    ///
    /// # Errors
    /// If the layout has no safe cell.
    pub fn new(layout: Layout, rules: Rules) -> Result<Self, Error> {
        let mut game = Self::undealt(layout.grid(), rules);
        game.deal(layout)?;
        Ok(game)
    }

    /// A game whose mines are placed at its first opening: see [`Outcome::NeedsLayout`].
    pub fn undealt(grid: Grid, rules: Rules) -> Self {
        Self {
            grid,
            rules,
            layout: None,
            covers: Covers::new(vec![Cover::Hidden; grid.len()]),
            tally: Tally { status: Status::Ready, flags: 0, open: 0 },
            history: Vec::new(),
            earlier: Vec::new(),
            coming: VecDeque::new(),
        }
    }

    /// A game taken up part-way, with one cover for each cell, row by row.
    ///
    /// # Errors
    /// If the layout has no safe cell, or there are too many or too few covers.
    pub fn resume(layout: Layout, rules: Rules, covers: Vec<Cover>) -> Result<Self, Error> {
        layout.grid().check_len(covers.len())?;
        let mut game = Self::new(layout, rules)?;
        let count = |wanted: Cover| covers.iter().filter(|&&cover| cover == wanted).count();
        (game.tally.flags, game.tally.open) = (count(Cover::Flag), count(Cover::Open));
        game.covers = Covers::new(covers);
        if game.tally.open > 0 {
            game.settle(game.has_open_mine());
        }
        Ok(game)
    }

    /// Places the mines, keeping any flags. A game that has its layout keeps that one.
    ///
    /// # Errors
    /// If the layout has another shape, or no safe cell.
    pub fn deal(&mut self, layout: Layout) -> Result<(), Error> {
        if layout.grid() != self.grid {
            return Err(Error::Shape { grid: self.grid, given: layout.grid() });
        }
        if layout.mines() == self.grid.len() {
            return Err(Error::NoSafeCell);
        }
        self.layout.get_or_insert(layout);
        Ok(())
    }

    /// Moves the hidden mines, as part of the move that comes next: its undo moves them back.
    ///
    /// # Errors
    /// If that would change the total or an open cell, or the game is over or has no layout.
    pub fn move_mines(&mut self, to: Layout) -> Result<(), Error> {
        let fits = |from: &Layout| {
            let mut cells = self.covers().iter().zip(from.codes().iter().zip(to.codes()));
            (from.grid(), from.mines()) == (to.grid(), to.mines())
                && cells.all(|(&cover, (old, new))| cover != Cover::Open || old == new)
        };
        if self.status().is_over() || !self.layout().is_some_and(fits) {
            return Err(Error::Misfit);
        }
        self.earlier.extend(self.layout.replace(to).map(|from| (self.history.len(), from)));
        Ok(())
    }

    /// The cells that a move would open, before any flood.
    pub fn targets(&self, played: Move) -> Vec<Cell> {
        let opens = |cell: &Cell| self.grid.contains(*cell) && self.cover(*cell).can_open();
        match played {
            _ if self.status().is_over() => Vec::new(),
            Move::Open(cell) if opens(&cell) => vec![cell],
            Move::Chord(cell) if self.can_chord(cell) => {
                self.grid.neighbours(cell).filter(opens).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Makes a move. One off the board or after the end changes nothing.
    pub fn apply(&mut self, played: Move) -> Outcome {
        if self.status().is_over() || !self.grid.contains(played.cell()) {
            return Outcome::Unchanged;
        }
        let before = (self.covers.changes(), self.tally);
        let outcome = match played {
            Move::Flag(cell) => self.mark(cell),
            Move::Open(cell) if self.cover(cell).can_open() => self.open([cell]),
            Move::Chord(cell) if self.can_chord(cell) => self.open(self.grid.neighbours(cell)),
            Move::Open(_) | Move::Chord(_) => Outcome::Unchanged,
        };
        if self.covers.changes() > before.0 {
            self.history.push(before);
        }
        outcome
    }

    fn mark(&mut self, cell: Cell) -> Outcome {
        let old = self.cover(cell);
        if old == Cover::Open {
            return Outcome::Unchanged;
        }
        let new = old.marked(self.rules.question_marks);
        self.covers.set(self.grid.index(cell), new);
        self.tally.flags += usize::from(new == Cover::Flag);
        self.tally.flags -= usize::from(old == Cover::Flag);
        if self.status() == Status::Playing {
            self.settle(false);
        }
        Outcome::Marked(new)
    }

    fn open(&mut self, cells: impl IntoIterator<Item = Cell>) -> Outcome {
        let Some(layout) = &self.layout else { return Outcome::NeedsLayout };
        let mark = self.covers.changes();
        let mut lost = false;
        for cell in cells {
            let index = self.grid.index(cell);
            lost |= layout.is_mine(cell) && self.covers.cells[index].can_open();
            self.covers.open(layout, index);
        }
        let opened = self.covers.changes() - mark;
        if opened == 0 {
            return Outcome::Unchanged;
        }
        self.tally.open += opened;
        self.settle(lost);
        Outcome::Opened(opened)
    }

    fn has_open_mine(&self) -> bool {
        let open = |cell: Cell| self.cover(cell) == Cover::Open;
        self.layout().is_some_and(|layout| layout.mine_cells().any(open))
    }

    /// Decides the status of a game in which something is open.
    fn settle(&mut self, lost: bool) {
        let mines = self.layout.as_ref().map_or(0, Layout::mines);
        let cleared = self.tally.open + mines == self.grid.len();
        self.tally.status = if lost {
            Status::Lost
        } else if cleared && (self.rules.win == WinRule::Open || self.tally.flags == mines) {
            Status::Won
        } else {
            Status::Playing
        };
        if self.tally.status == Status::Won {
            self.tally.flags = mines;
            for index in 0..self.grid.len() {
                if self.covers.cells[index].can_open() {
                    self.covers.set(index, Cover::Flag);
                }
            }
        }
    }

    /// Whether `cell` is a number with exactly that many flags around it, and chording is on.
    pub fn can_chord(&self, cell: Cell) -> bool {
        let flags = self.grid.neighbours(cell).filter(|&near| self.cover(near) == Cover::Flag);
        self.rules.chording && self.seen(cell) == Seen::Open(flags.count() as u8)
    }

    /// Whether [`Game::undo`] would do anything. A win stands.
    pub fn can_undo(&self) -> bool {
        self.status() != Status::Won && !self.history.is_empty()
    }

    /// Takes back the last move that changed something, a losing one included, and says whether
    /// there was one. The mines stay where they are, unless they moved for that move.
    pub fn undo(&mut self) -> bool {
        let Some((mark, tally)) = self.can_undo().then(|| self.history.pop()).flatten() else {
            return false;
        };
        self.covers.rewind(mark);
        self.tally = tally;
        while let Some((_, layout)) = self.earlier.pop_if(|it| it.0 >= self.history.len()) {
            self.layout = Some(layout);
        }
        true
    }

    /// The cells changed by the last move that changed any and has not been undone.
    pub fn last_changes(&self) -> impl ExactSizeIterator<Item = Cell> {
        let mark = self.history.last().map_or(self.covers.changes(), |&(mark, _)| mark);
        self.covers.changed_since(mark).map(|index| self.grid.cell(index))
    }

    /// Switches chording for the moves to come.
    pub fn set_chording(&mut self, on: bool) {
        self.rules.chording = on;
    }

    /// Switches question marks for the moves to come.
    pub fn set_question_marks(&mut self, on: bool) {
        self.rules.question_marks = on;
    }

    /// The board's shape.
    #[inline]
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the mines are, once they are placed.
    #[inline]
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// Where the game stands.
    #[inline]
    pub fn status(&self) -> Status {
        self.tally.status
    }

    /// How many flags are on the board.
    pub fn flags(&self) -> usize {
        self.tally.flags
    }

    /// The mines that have a flag on them.
    pub fn flagged_mines(&self) -> impl Iterator<Item = Cell> {
        let mines = self.layout.iter().flat_map(Layout::mine_cells);
        mines.filter(|&cell| self.cover(cell) == Cover::Flag)
    }

    /// How many cells are open.
    pub fn open_cells(&self) -> usize {
        self.tally.open
    }

    /// How many flags the [`WinRule::Flag`] still waits for, once every safe cell is open.
    pub fn missing_flags(&self) -> Option<usize> {
        let mines = self.layout.as_ref()?.mines();
        let cleared =
            self.status() == Status::Playing && self.tally.open + mines == self.grid.len();
        cleared.then(|| mines - self.tally.flags)
    }

    /// What lies on `cell`; off the board, a blank tile.
    #[inline]
    pub fn cover(&self, cell: Cell) -> Cover {
        if self.grid.contains(cell) {
            self.covers.cells[self.grid.index(cell)]
        } else {
            Cover::Hidden
        }
    }

    /// Every cover, row by row.
    #[inline]
    pub fn covers(&self) -> &[Cover] {
        &self.covers.cells
    }

    /// What the player sees at `cell`. A mine that was opened shows no number, so it is hidden.
    #[inline]
    pub fn seen(&self, cell: Cell) -> Seen {
        match self.cover(cell) {
            Cover::Open => {
                self.layout().and_then(|it| it.count(cell)).map_or(Seen::Hidden, Seen::Open)
            }
            Cover::Flag => Seen::Flagged,
            Cover::Hidden | Cover::Question => Seen::Hidden,
        }
    }

    /// Everything that the player sees, once the mines are placed and so have a total.
    pub fn position(&self) -> Option<Position> {
        let layout = self.layout()?;
        let code = |(&cover, &code): (&Cover, &u8)| match cover {
            Cover::Open if code != Layout::MINE => code,
            Cover::Flag => Position::FLAGGED,
            _ => Position::HIDDEN,
        };
        let codes = self.covers().iter().zip(layout.codes()).map(code).collect();
        Some(Position::from_known_codes(self.grid, layout.mines(), codes))
    }
}
