use crate::{Cover, Game, Layout};

/// How much work a board is, by the community's definitions.
///
/// An *opening* is a connected group of zeros. A safe number that touches no zero is *isolated*,
/// and an *island* is a connected group of those.
///
/// ```
/// use surefoot_rules::Measures;
///
/// let measures = Measures::of(&"...*.".parse()?);
/// assert_eq!((measures.bbbv, measures.openings, measures.islands), (2, 1, 1));
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Measures {
    /// 3BV: openings plus isolated cells, the fewest left clicks that clear the board.
    pub bbbv: usize,
    /// The part of 3BV that is done: open isolated cells, and openings whose zeros are all open.
    pub bbbv_solved: usize,
    /// The number of openings.
    pub openings: usize,
    /// The number of islands.
    pub islands: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Zero,
    Isolated,
    Other,
}

impl Measures {
    /// Measures a layout on which nothing is solved.
    pub fn of(layout: &Layout) -> Self {
        Self::count(layout, |_| false)
    }

    /// Measures a game as it stands; all is 0 before the mines are placed.
    pub fn of_game(game: &Game) -> Self {
        let is_open = |index: usize| game.covers()[index] == Cover::Open;
        game.layout().map_or_else(Self::default, |layout| Self::count(layout, is_open))
    }

    fn count(layout: &Layout, is_open: impl Fn(usize) -> bool) -> Self {
        let grid = layout.grid();
        let mut kinds = kinds(layout);
        let mut measures = Self::default();
        let mut stack = Vec::new();
        for first in 0..grid.len() {
            let kind = std::mem::replace(&mut kinds[first], Kind::Other);
            if kind == Kind::Other {
                continue;
            }
            let (mut size, mut open) = (0, 0);
            stack.push(grid.cell(first));
            while let Some(cell) = stack.pop() {
                size += 1;
                open += usize::from(is_open(grid.index(cell)));
                grid.block(cell).for_each(|near| {
                    if kinds[grid.index(near)] == kind {
                        kinds[grid.index(near)] = Kind::Other;
                        stack.push(near);
                    }
                });
            }
            if kind == Kind::Zero {
                measures.openings += 1;
                (size, open) = (1, usize::from(open == size));
            } else {
                measures.islands += 1;
            }
            measures.bbbv += size;
            measures.bbbv_solved += open;
        }
        measures
    }
}

fn kinds(layout: &Layout) -> Vec<Kind> {
    // Laying a "mine" on each zero counts, for every other cell, the zeros that it touches.
    let zeros = layout.codes().iter().map(|&code| u8::from(code == 0)).collect();
    let touching = Layout::from_mask(layout.grid(), zeros);
    let kind = |(&code, &zeros): (&u8, &u8)| match (code, zeros) {
        (0, _) => Kind::Zero,
        (1..=8, 0) => Kind::Isolated,
        _ => Kind::Other,
    };
    layout.codes().iter().zip(touching.codes()).map(kind).collect()
}
