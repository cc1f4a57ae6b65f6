//! What follows from a position.

use surefoot_rules::{Cell, Grid, Position};

use crate::count::Census;
use crate::field::{Field, State};
use crate::survey::Survey;
use crate::{Budget, Impossible, Meter, conflict};

/// What is certain about a hidden cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Certainty {
    /// No layout has a mine there.
    Safe,
    /// Every layout has a mine there.
    Mine,
}

/// The certain cells of a position, and each cell's chance of holding a mine. See [`analyse`].
#[derive(Debug, Clone, PartialEq)]
pub struct Analysis {
    grid: Grid,
    exact: bool,
    states: Vec<State>,
    /// The chance of a mine, for the cells whose state is unknown.
    chances: Vec<f64>,
}

impl Analysis {
    /// The board's shape.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Whether the odds are exact and every certain cell was found.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    fn state(&self, cell: Cell) -> State {
        if self.grid.contains(cell) { self.states[self.grid.index(cell)] } else { State::Border }
    }

    /// The chance of a mine at `cell`; 0 if it is open. Only a certain cell has exactly 0 or 1.
    pub fn probability(&self, cell: Cell) -> f64 {
        match self.state(cell) {
            State::Unknown => self.chances[self.grid.index(cell)],
            State::Mine => 1.0,
            _ => 0.0,
        }
    }

    /// What is certain about `cell`, if it is hidden. This holds even if the odds are not exact.
    pub fn certainty(&self, cell: Cell) -> Option<Certainty> {
        self.state(cell).certainty()
    }

    fn cells_in(&self, state: State) -> impl Iterator<Item = Cell> + '_ {
        let found = self.states.iter().enumerate().filter(move |&(_, &it)| it == state);
        found.map(|(index, _)| self.grid.cell(index))
    }

    /// The hidden cells that are certainly safe, row by row.
    pub fn safe(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells_in(State::Safe)
    }

    /// The hidden cells that are certainly mines, row by row.
    pub fn mined(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells_in(State::Mine)
    }

    /// The hidden cell least likely to be a mine, unless all certainly are.
    pub fn safest(&self) -> Option<Cell> {
        let by_chance = |&a: &Cell, &b: &Cell| self.probability(a).total_cmp(&self.probability(b));
        self.safe().next().or_else(|| self.cells_in(State::Unknown).min_by(by_chance))
    }

    pub(crate) fn new(field: &Field, census: &Census, survey: &Survey) -> Self {
        let grid = field.grid();
        let mut states = Vec::with_capacity(grid.len());
        field.rows().for_each(|row| states.extend_from_slice(row));
        match survey {
            Survey::Exact(interior) => {
                let mut chances = vec![interior.odds.chance(); grid.len()];
                if interior.odds.state() != State::Unknown {
                    let settle =
                        |state| if state == State::Unknown { interior.odds.state() } else { state };
                    states.iter_mut().for_each(|state| *state = settle(*state));
                }
                for (site, odds) in census.frontier() {
                    let index = grid.index(field.cell(site));
                    (states[index], chances[index]) = (odds.state(), odds.chance());
                }
                Self { grid, exact: true, states, chances }
            }
            Survey::Estimated(estimate) => {
                let mut chances = Vec::with_capacity(grid.len());
                chances.extend(grid.cells().map(|cell| estimate.chance(field, field.site(cell))));
                Self { grid, exact: false, states, chances }
            }
        }
    }
}

/// Finds the certain cells and the odds, with the total of mines taken into account and flags
/// ignored. Past the budget the odds are estimates, and some certain cells may be missed.
///
/// ```
/// use surefoot_rules::{Cell, Position};
/// use surefoot_solver::{Budget, analyse};
///
/// let analysis = analyse(&Position::parse("1....", 1)?, &Budget::default())?;
/// assert_eq!(analysis.probability(Cell::new(0, 1)), 1.0);
/// assert_eq!(analysis.safe().count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If no layout fits the position.
pub fn analyse(position: &Position, budget: &Budget) -> Result<Analysis, Impossible> {
    analyse_metered(position, &mut budget.meter())
}

/// Like [`analyse`], as one step of a longer job.
///
/// # Errors
/// If no layout fits the position.
pub fn analyse_metered(position: &Position, meter: &mut Meter) -> Result<Analysis, Impossible> {
    let mut census = Census::default();
    let (field, survey) = survey(position, &mut census, meter)?;
    Ok(Analysis::new(&field, &census, &survey))
}

/// Reads a position and surveys it.
pub(crate) fn survey(
    position: &Position,
    census: &mut Census,
    meter: &mut Meter,
) -> Result<(Field, Survey), Impossible> {
    let mut field = Field::new(position).map_err(|cell| conflict::near(position, cell))?;
    match Survey::new(&mut field, census, meter) {
        Ok(survey) => Ok((field, survey)),
        Err(stop) => Err(conflict::explain(position, &field, stop)),
    }
}
