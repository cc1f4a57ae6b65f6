//! The grades as they are defined, a cell at a time and from a player's view: it counts what
//! numbers allow, and looks at the layout only to open a cell.

use surefoot_rules::{Cell, Grade, Grid, Layout, Position, Seen};
use surefoot_solver::{Budget, analyse};

/// A number's undecided neighbours, and how many of them are mines.
struct Clue {
    cells: Vec<Cell>,
    mines: usize,
}

struct Player<'a> {
    layout: &'a Layout,
    grid: Grid,
    /// Flags stand only on proved mines.
    seen: Position,
    to_open: usize,
}

/// The hardest reasoning that `layout` needs from `first`, or `None` if it needs a guess.
pub(crate) fn grade(layout: &Layout, first: Cell) -> Option<Grade> {
    layout.count(first)?;
    let grid = layout.grid();
    let seen = Position::hidden(grid, layout.mines());
    let mut player = Player { layout, grid, seen, to_open: grid.len() - layout.mines() };
    let (mut proved, mut hardest) = (vec![(first, false)], Grade::Easy);
    loop {
        player.play(proved);
        if player.to_open == 0 {
            return Some(hardest);
        }
        proved = player.by_pairs();
        hardest = hardest.max(Grade::Medium);
        if proved.is_empty() {
            proved = player.by_everything();
            hardest = Grade::Hard;
        }
        if proved.is_empty() {
            return None;
        }
    }
}

/// The verdict on cells that hold at least `fewest` and at most `most` mines.
fn forced(cells: &[Cell], fewest: usize, most: usize) -> impl Iterator<Item = (Cell, bool)> {
    let certain = most == 0 || fewest == cells.len();
    cells.iter().filter(move |_| certain).map(move |&cell| (cell, most > 0))
}

impl Player<'_> {
    /// Opens or flags the proved cells, and all that single numbers then prove.
    fn play(&mut self, mut proved: Vec<(Cell, bool)>) {
        while let Some((cell, mine)) = proved.pop() {
            assert_eq!(self.layout.is_mine(cell), mine, "{cell} of {:?}", self.layout);
            if self.seen.get(cell) == Seen::Hidden {
                self.seen.set(cell, self.layout.count(cell).map_or(Seen::Flagged, Seen::Open));
                self.to_open -= usize::from(!mine);
                for clue in self.grid.block(cell).filter_map(|near| self.clue(near)) {
                    proved.extend(forced(&clue.cells, clue.mines, clue.mines));
                }
            }
        }
    }

    fn clue(&self, cell: Cell) -> Option<Clue> {
        let Seen::Open(count) = self.seen.get(cell) else { return None };
        let around = |seen| self.grid.neighbours(cell).filter(move |&it| self.seen.get(it) == seen);
        let cells: Vec<_> = around(Seen::Hidden).collect();
        (!cells.is_empty())
            .then(|| Clue { cells, mines: usize::from(count) - around(Seen::Flagged).count() })
    }

    fn by_pairs(&self) -> Vec<(Cell, bool)> {
        let mut proved = Vec::new();
        for one in self.grid.cells().filter_map(|cell| self.clue(cell)) {
            let others = one.cells.iter().flat_map(|&cell| self.grid.neighbours(cell));
            for other in others.filter_map(|cell| self.clue(cell)) {
                let (shared, own): (Vec<_>, Vec<_>) =
                    one.cells.iter().partition(|cell| other.cells.contains(cell));
                let spill =
                    |clue: &Clue| clue.mines.saturating_sub(clue.cells.len() - shared.len());
                let fewest = spill(&one).max(spill(&other));
                let most = shared.len().min(one.mines).min(other.mines);
                proved.extend(forced(&shared, fewest, most));
                proved.extend(forced(&own, one.mines - most, one.mines - fewest));
            }
        }
        proved
    }

    fn by_everything(&self) -> Vec<(Cell, bool)> {
        let analysis = analyse(&self.seen, &Budget::default()).unwrap();
        let safe: Vec<_> = analysis.safe().map(|cell| (cell, false)).collect();
        assert!(analysis.is_exact() || !safe.is_empty(), "no verdict on {:?}", self.layout);
        safe
    }
}
