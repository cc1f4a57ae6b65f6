//! The solver's working copy of a position: what is known of each cell, with undo.
//!
//! These words hold throughout the crate:
//!
//! - A *clue* is an open cell, and its *need* is its number less the known mines around it.
//! - An *unknown* cell is neither open nor certain. The *frontier* is the unknown cells that touch
//!   a clue, and the *interior* is the others.
//! - A *box* is the frontier cells that touch just the same clues. A *component* is the boxes that
//!   are joined through clues.
//! - A field is *settled* when no clue decides anything by itself.
//! - A hidden cell is *dead* if it can show only one number, and *live* otherwise.

mod pairs;
pub(crate) mod patch;
mod ring;
mod state;

use surefoot_rules::{Cell, Grid, Position, Seen};

pub(crate) use self::ring::Ring;
use self::ring::{add, list, rings, toggle};
pub(crate) use self::state::{Site, State};

/// The share of cells that are taken to be mines where the total is unknown. It lies between
/// Intermediate's and Expert's.
pub(crate) const USUAL_DENSITY: f64 = 0.18;

/// The clue at this site cannot be met.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Clash(pub(crate) Site);

/// A position, with the conclusions drawn from it so far.
#[derive(Debug, Clone)]
pub(crate) struct Field {
    grid: Grid,
    /// What to add to a site, wrapping, to reach its neighbour in each direction.
    steps: [usize; 8],
    states: Vec<State>,
    numbers: Vec<u8>,
    /// Each site's ring of unknown neighbours.
    unknown_near: Vec<u8>,
    /// Each site's ring of open neighbours.
    clues_near: Vec<u8>,
    /// How many known mines each site touches.
    mines_near: Vec<u8>,
    unknown: usize,
    mines_left: i64,
    has_total: bool,
    /// The sites that have changed, oldest first.
    trail: Vec<u32>,
    /// How much of the trail [`Field::settle`] has followed up.
    settled: usize,
}

impl Field {
    /// Reads a position with no cut, flags aside, and draws every conclusion that single clues allow.
    pub(crate) fn new(position: &Position) -> Result<Self, Cell> {
        let mut field = Self::unsettled(position);
        field.settle_all().map_err(|Clash(clue)| field.cell(clue))?;
        Ok(field)
    }

    /// Reads a position and concludes nothing yet.
    pub(crate) fn unsettled(position: &Position) -> Self {
        let grid = position.grid();
        let stride = grid.cols() + 2;
        let len = (grid.rows() + 2) * stride;
        let mut numbers = vec![u8::MAX; len];
        let rows = numbers.chunks_exact_mut(stride).skip(1);
        for (row, codes) in rows.zip(position.codes().chunks_exact(grid.cols())) {
            row[1..stride - 1].copy_from_slice(codes);
        }
        let state = |&code| match code {
            ..Position::HIDDEN => State::Open,
            u8::MAX => State::Border,
            _ => State::Unknown,
        };
        let states: Vec<State> = numbers.iter().map(state).collect();
        let ahead = [1, stride - 1, stride, stride + 1];
        let steps =
            std::array::from_fn(|d| if d < 4 { ahead[3 - d].wrapping_neg() } else { ahead[d - 4] });
        Self {
            grid,
            steps,
            unknown_near: rings(&states, steps, State::Unknown),
            clues_near: rings(&states, steps, State::Open),
            mines_near: vec![0; len],
            unknown: states.iter().map(|&it| u32::from(it == State::Unknown)).sum::<u32>() as usize,
            mines_left: position.mines().min(i32::MAX as usize) as i64,
            has_total: position.total().is_some(),
            states,
            numbers,
            trail: Vec::with_capacity(256),
            settled: 0,
        }
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    /// The number of sites, the border included.
    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    pub(crate) fn stride(&self) -> usize {
        self.grid.cols() + 2
    }

    pub(crate) fn site(&self, cell: Cell) -> Site {
        (cell.row() + 1) * self.stride() + cell.col() + 1
    }

    pub(crate) fn cell(&self, site: Site) -> Cell {
        let (site, stride) = (site as u32, self.stride() as u32);
        Cell::new((site / stride - 1) as usize, (site % stride - 1) as usize)
    }

    #[inline]
    pub(crate) fn state(&self, site: Site) -> State {
        self.states[site]
    }

    pub(crate) fn is_on_edge(&self, site: Site) -> bool {
        self.around(site, Ring::SIDES).any(|near| self.states[near] == State::Border)
    }

    /// The states of the board's cells, a row at a time.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[State]> {
        let rows = self.states.chunks_exact(self.stride()).skip(1).take(self.grid.rows());
        rows.map(|row| &row[1..row.len() - 1])
    }

    /// Copies the numbers opened since the field was made to a position.
    pub(crate) fn show(&self, position: &mut Position) {
        for site in self.trail.iter().map(|&site| site as Site) {
            if self.states[site] == State::Open {
                position.set(self.cell(site), Seen::Open(self.numbers[site]));
            }
        }
    }

    /// How many cells are neither open nor certain.
    pub(crate) fn unknown(&self) -> usize {
        self.unknown
    }

    pub(crate) fn has_total(&self) -> bool {
        self.has_total
    }

    /// How many mines the unknown cells hold, given a total. It is negative if that is too small.
    pub(crate) fn mines_left(&self) -> i64 {
        self.mines_left
    }

    #[inline]
    pub(crate) fn step(&self, site: Site, direction: usize) -> Site {
        site.wrapping_add(self.steps[direction & 7])
    }

    /// The sites of a ring around `site`.
    #[inline]
    pub(crate) fn around(&self, site: Site, ring: Ring) -> impl Iterator<Item = Site> + '_ {
        ring.map(move |direction| self.step(site, direction))
    }

    #[inline]
    pub(crate) fn unknown_near(&self, site: Site) -> Ring {
        Ring(self.unknown_near[site])
    }

    #[inline]
    pub(crate) fn clues_near(&self, site: Site) -> Ring {
        Ring(self.clues_near[site])
    }

    #[inline]
    pub(crate) fn mines_near(&self, site: Site) -> u8 {
        self.mines_near[site]
    }

    /// How many mines a clue still lacks; above 8 if it has too many.
    #[inline]
    pub(crate) fn need(&self, clue: Site) -> u8 {
        self.numbers[clue].wrapping_sub(self.mines_near[clue])
    }

    /// Lists the unknown sites that touch a clue.
    pub(crate) fn list_frontier(&self, sites: &mut Vec<u32>) {
        let cells = self.states.iter().zip(&self.clues_near);
        list(sites, cells.map(|(&state, &clues)| (state == State::Unknown) & (clues != 0)));
    }

    /// Lists the sites that are in `state`.
    pub(crate) fn list(&self, state: State, sites: &mut Vec<u32>) {
        list(sites, self.states.iter().map(|&it| it == state));
    }

    /// Records that an unknown site is a [`State::Mine`] or [`State::Safe`].
    #[inline]
    pub(crate) fn mark(&mut self, site: Site, state: State) {
        debug_assert_eq!(self.states[site], State::Unknown);
        self.states[site] = state;
        self.trail.push(site as u32);
        self.unknown -= 1;
        toggle(&mut self.unknown_near, site, self.grid);
        if state == State::Mine {
            self.mines_left -= 1;
            add(&mut self.mines_near, site, self.grid, 1);
        }
    }

    /// Records the number that a hidden site shows.
    #[inline]
    pub(crate) fn open(&mut self, site: Site, number: u8) {
        if self.states[site] == State::Unknown {
            self.mark(site, State::Safe);
        }
        self.states[site] = State::Open;
        self.numbers[site] = number;
        self.trail.push(site as u32);
        toggle(&mut self.clues_near, site, self.grid);
    }

    /// The sites that have changed, oldest first. Its length is a point to rewind to.
    pub(crate) fn trail(&self) -> &[u32] {
        &self.trail
    }

    /// Takes back every change after the first `len`.
    pub(crate) fn rewind(&mut self, len: usize) {
        for site in self.trail.drain(len..).rev() {
            let site = site as Site;
            if self.states[site] == State::Open {
                self.states[site] = State::Safe;
                toggle(&mut self.clues_near, site, self.grid);
                continue;
            }
            if self.states[site] == State::Mine {
                self.mines_left += 1;
                add(&mut self.mines_near, site, self.grid, 1_u8.wrapping_neg());
            }
            self.states[site] = State::Unknown;
            self.unknown += 1;
            toggle(&mut self.unknown_near, site, self.grid);
        }
        self.settled = self.settled.min(len);
    }

    /// Follows up the latest changes with every conclusion that single clues allow.
    pub(crate) fn settle(&mut self) -> Result<(), Clash> {
        while let Some(&site) = self.trail.get(self.settled) {
            self.settled += 1;
            let site = site as Site;
            if self.states[site] == State::Open {
                self.check(site)?;
            }
            for direction in self.clues_near(site) {
                self.check(self.step(site, direction))?;
            }
        }
        Ok(())
    }

    /// Draws every conclusion that single clues allow, anywhere.
    fn settle_all(&mut self) -> Result<(), Clash> {
        let mut clues = Vec::new();
        let cells = self.states.iter().zip(&self.numbers).zip(&self.unknown_near);
        // No mine is known yet, so a clue decides only if it is zero or needs every hidden cell.
        let decides = |((&state, &number), &near): ((&State, &u8), &u8)| {
            (state == State::Open)
                & ((number | near) != 0)
                & (number.wrapping_sub(1) >= Ring(near).size().saturating_sub(1))
        };
        list(&mut clues, cells.map(decides));
        clues.iter().try_for_each(|&clue| self.check(clue as Site))?;
        self.settle()
    }

    #[inline]
    fn check(&mut self, clue: Site) -> Result<(), Clash> {
        let (ring, need) = (self.unknown_near(clue), self.need(clue));
        if need > ring.size() {
            return Err(Clash(clue));
        }
        if !ring.is_empty() & ((need == 0) | (need == ring.size())) {
            let state = if need == 0 { State::Safe } else { State::Mine };
            ring.for_each(|direction| self.mark(self.step(clue, direction), state));
        }
        Ok(())
    }
}
