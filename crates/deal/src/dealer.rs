//! Chooses how to look for a board, and looks.
//!
//! Drawing ordinary layouts until one qualifies favours none, so it comes first. If the layouts are
//! few, listing them all comes next: that is as fair, and can prove that none qualifies. If they are
//! many and too few qualify, drawn layouts are repaired until one has the grade.

use surefoot_rules::{Cell, Grade, Layout, Rng, Spec};

use crate::effort::{Effort, Stop};
use crate::grade::grade_within;
use crate::logic::Logic;
use crate::pool::{Listing, Pool};
use crate::repair::Repair;
use crate::sealed::has_sealed_guess;
use crate::{Dealt, Method, Request};

/// Drawing is tried while `(rows + columns) × density⁴` is at most this. Most guesses arise along
/// the edges, so that figure tracks how few layouts qualify. Expert's is 0.08.
const MOST_CROWDING: f64 = 0.2;

/// Up to this density, a repaired board that is too easy is made harder, as few others would do.
const SPARSE: f64 = 0.125;

/// The cells, summed over all draws, after which drawing gives way to repair.
const CELLS_DRAWN: u64 = 20_000_000;

/// What a draw costs beyond its cells, counted as cells.
const DRAW_OVERHEAD: u64 = 100;

pub(crate) struct Dealer<'a, 'b> {
    first: Cell,
    grade: Option<Grade>,
    /// The mines leave room for the first cell to be a zero.
    opens: bool,
    pool: Pool,
    logic: Logic,
    rng: Rng,
    effort: &'a mut Effort<'b>,
}

impl<'a, 'b> Dealer<'a, 'b> {
    /// A dealer for `request` with `spec` in place of its own. The start rule must be `Opening`.
    pub(crate) fn new(request: &Request, spec: Spec, effort: &'a mut Effort<'b>) -> Self {
        let Request { first, grade, seed, .. } = *request;
        let (grid, pool, logic) = (spec.grid(), Pool::new(spec, first), Logic::new(spec.grid()));
        let opens = pool.len() + grid.block(first).count() == grid.len();
        Self { first, grade, opens, pool, logic, rng: Rng::new(seed), effort }
    }

    /// A board, or `None` if there is provably none. How much effort is allowed decides only when
    /// this stops, never which board it finds.
    pub(crate) fn deal(&mut self) -> Result<Option<Dealt>, Stop> {
        let grid = self.logic.board.frame().grid();
        let (cells, mines) = (grid.len(), self.pool.mean_mines());
        self.effort.spend(2 * cells as u64)?;
        // A first cell that is no zero proves a cell safe only by touching every mine.
        if !self.opens && mines >= grid.block(self.first).count() && mines + 1 < cells {
            return Ok(None);
        }
        let draws = CELLS_DRAWN / (cells as u64 + DRAW_OVERHEAD);
        if let Some(listing) = self.pool.listing(draws) {
            return match self.draw(listing.size())? {
                None => self.choose_among(listing),
                dealt => Ok(dealt),
            };
        }
        let density = mines as f64 / cells as f64;
        let crowding =
            (grid.rows() + grid.cols()) as f64 * (density * density) * (density * density);
        if crowding <= MOST_CROWDING
            && let Some(dealt) = self.draw(draws)?
        {
            return Ok(Some(dealt));
        }
        loop {
            if let Some(dealt) = self.repair(density <= SPARSE)? {
                return Ok(Some(dealt));
            }
        }
    }

    /// The first of up to `draws` ordinary layouts that qualifies.
    fn draw(&mut self, draws: u64) -> Result<Option<Dealt>, Stop> {
        for _ in 0..draws {
            self.pool.draw(&mut self.logic.board, &mut self.rng);
            if self.qualifies()?
                && let Some(dealt) = self.check(self.logic.board.layout(), Method::Drawn)?
            {
                return Ok(Some(dealt));
            }
        }
        Ok(None)
    }

    /// Any one of the layouts that qualify, each as likely as the others.
    fn choose_among(&mut self, mut listing: Listing) -> Result<Option<Dealt>, Stop> {
        let (mut chosen, mut qualified) = (None, 0);
        for _ in 0..listing.size() {
            listing.lay_next(&mut self.logic.board);
            if self.qualifies()? {
                qualified += 1;
                if self.rng.below(qualified) == 0 {
                    chosen = Some(self.logic.board.layout());
                }
            }
        }
        chosen.map_or(Ok(None), |layout| self.check(layout, Method::Drawn))
    }

    /// An ordinary layout, repaired, if it comes out at the right grade.
    fn repair(&mut self, sparse: bool) -> Result<Option<Dealt>, Stop> {
        self.pool.draw(&mut self.logic.board, &mut self.rng);
        self.charge_for_layout()?;
        let most = self.most();
        let mut repair = Repair::new(&mut self.logic, &mut self.rng, self.effort, self.first);
        let Some(grade) = repair.settle(most)? else { return Ok(None) };
        let too_easy = self.grade.is_some_and(|wanted| grade < wanted);
        if too_easy && !(sparse && repair.harden(most)?) {
            return Ok(None);
        }
        self.check(self.logic.board.layout(), Method::Repaired)
    }

    /// Whether logic clears the layout on the board, at the wanted grade.
    fn qualifies(&mut self) -> Result<bool, Stop> {
        self.charge_for_layout()?;
        if self.opens && has_sealed_guess(&self.logic.board) {
            return Ok(false);
        }
        let grade = self.logic.grade(self.first, self.most(), self.effort)?;
        Ok(self.accepts(grade))
    }

    /// The way out for every board: the finished layout is played again, with nothing kept from
    /// its making.
    fn check(&mut self, layout: Layout, method: Method) -> Result<Option<Dealt>, Stop> {
        let grade = grade_within(&layout, self.first, self.effort)?;
        Ok(grade.filter(|_| self.accepts(grade)).map(|grade| Dealt { layout, grade, method }))
    }

    fn charge_for_layout(&mut self) -> Result<(), Stop> {
        let words = self.logic.board.frame().words();
        self.effort.spend(DRAW_OVERHEAD + (3 * self.pool.mean_mines() + 8 * words) as u64)
    }

    /// The hardest reasoning that may be used.
    fn most(&self) -> Grade {
        self.grade.unwrap_or(Grade::Hard)
    }

    fn accepts(&self, grade: Option<Grade>) -> bool {
        grade.is_some() && (self.grade.is_none() || self.grade == grade)
    }
}
