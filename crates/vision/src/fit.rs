//! How well a way of reading the cells obeys the rules of the game.

use surefoot_rules::{Edges, Grid};

/// The label of a cell that is not open. The others are their numbers.
pub(crate) const CLOSED: u8 = 9;

/// What simple counting makes of a cell.
#[derive(Clone, Copy, PartialEq)]
enum Known {
    Unknown,
    Safe,
    Mine,
}

/// A board's shape, with a ring of cells round it so that every cell has eight neighbours.
pub(crate) struct Checker {
    grid: Grid,
    /// The ring: closed beyond a cut, and elsewhere open.
    ring: Vec<Known>,
}

/// What is wrong or unusual in one way of reading the cells.
#[derive(Default)]
pub(crate) struct Fit {
    /// How many numbers cannot be satisfied.
    pub(crate) faults: usize,
    /// The cost of 0s beside closed cells, which a game would have opened.
    pub(crate) unopened: f32,
    /// The numbers that touch a 0, which explains why they are open.
    pub(crate) explained: Vec<usize>,
    /// The closed cells that are plainly safe.
    pub(crate) safe: Vec<usize>,
    /// Those that are plainly mines.
    pub(crate) mined: Vec<usize>,
}

impl Checker {
    pub(crate) fn new(grid: Grid, cut: Edges) -> Self {
        let (rows, cols) = (grid.rows(), grid.cols());
        let known = |n: usize| {
            let (row, col) = (n / (cols + 2), n % (cols + 2));
            let sides = [
                (row == 0, cut.top),
                (row > rows, cut.bottom),
                (col == 0, cut.left),
                (col > cols, cut.right),
            ];
            if sides.contains(&(true, false)) { Known::Safe } else { Known::Unknown }
        };
        Self { grid, ring: (0..(rows + 2) * (cols + 2)).map(known).collect() }
    }

    /// The cells that lie side by side, or one above the other.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let (cols, len) = (self.grid.cols(), self.grid.len());
        let beside = (1..len).filter(move |index| index % cols > 0).map(|index| (index - 1, index));
        beside.chain((cols..len).map(move |index| (index - cols, index)))
    }

    /// `labels` has a number or `CLOSED` for each cell.
    pub(crate) fn check(&self, labels: &[u8]) -> Fit {
        let wide = self.grid.cols() + 2;
        let site = |index: usize| index + wide + 1 + index / self.grid.cols() * 2;
        // The four beside it, then the four at its corners.
        let around = |at: usize| {
            [
                at - 1,
                at + 1,
                at - wide,
                at + wide,
                at - wide - 1,
                at - wide + 1,
                at + wide - 1,
                at + wide + 1,
            ]
        };
        let (mut known, mut shown) = (self.ring.clone(), vec![u8::MAX; self.ring.len()]);
        let (mut fit, mut waiting) = (Fit::default(), Vec::new());
        for (index, &label) in labels.iter().enumerate() {
            let at = site(index);
            shown[at] = label;
            if label != CLOSED {
                known[at] = Known::Safe;
                waiting.push(at);
            }
        }
        for (index, at) in
            (0..labels.len()).filter(|&it| labels[it] != CLOSED).map(|it| (it, site(it)))
        {
            let near = around(at).map(|at| shown[at]);
            match (shown[at], near.iter().position(|&label| label == CLOSED)) {
                (0, Some(0..4)) => fit.unopened += 3.0,
                (0, Some(_)) => fit.unopened += 0.7,
                (0, None) => {}
                _ => fit.explained.extend(near.contains(&0).then_some(index)),
            }
        }
        while let Some(at) = waiting.pop() {
            let (number, near) = (usize::from(shown[at]), around(at));
            let count = |what| near.iter().filter(|&&at| known[at] == what).count();
            let (mines, unknown) = (count(Known::Mine), count(Known::Unknown));
            if number > 8 || (mines < number && number < mines + unknown) {
                continue;
            }
            shown[at] = u8::MAX;
            if number < mines || number > mines + unknown {
                fit.faults += 1;
                continue;
            }
            for next in near {
                if known[next] == Known::Unknown {
                    known[next] = if number == mines { Known::Safe } else { Known::Mine };
                    if shown[next] == CLOSED {
                        waiting.extend(around(next).into_iter().filter(|&at| shown[at] < CLOSED));
                    }
                }
            }
        }
        let closed = |what| {
            (0..labels.len())
                .filter(|&it| labels[it] == CLOSED && known[site(it)] == what)
                .collect()
        };
        (fit.safe, fit.mined) = (closed(Known::Safe), closed(Known::Mine));
        fit
    }
}
