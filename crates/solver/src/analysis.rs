//! What follows from a position.

use surefoot_rules::{Cell, Grid, Position, Seen};

use crate::count::Census;
use crate::cut::Padded;
use crate::field::{Field, State};
use crate::survey::Survey;
use crate::{Budget, Certainty, Impossible, Meter, conflict};

/// The certain cells of a position, and each cell's chance of holding a mine. See [`analyse`].
#[derive(Debug, Clone, PartialEq)]
pub struct Analysis {
    grid: Grid,
    complete: bool,
    has_total: bool,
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
        self.complete && self.has_total
    }

    /// Whether every certain cell was found. With an unknown total that can be so, although the
    /// odds are estimates.
    pub fn is_complete(&self) -> bool {
        self.complete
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
        let (grid, has_total) = (field.grid(), field.has_total());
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
                Self { grid, complete: true, has_total, states, chances }
            }
            Survey::Listed(_) | Survey::Estimated(_) => {
                let mut chances = Vec::with_capacity(grid.len());
                chances.extend(grid.cells().map(|it| survey.chance(field, census, field.site(it))));
                let complete = matches!(survey, Survey::Listed(_));
                Self { grid, complete, has_total, states, chances }
            }
        }
    }
}

/// Finds the certain cells and the odds, with the total of mines taken into account and flags
/// ignored. Past the budget the odds are estimates, and some certain cells may be missed.
///
/// With an unknown total, a cell is certain only if it is so for every total, and the odds are
/// estimates, which take each cell to be a mine with a chance of 18% before the numbers are seen.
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
    if position.cut().any() {
        let (grid, padded) = (position.grid(), Padded::new(position));
        let outer = analyse_metered(&padded.position, meter).map_err(|why| padded.conflict(why))?;
        let state = |cell| match position.get(cell) {
            Seen::Open(_) => State::Open,
            Seen::Hidden | Seen::Flagged => outer.state(padded.outer(cell)),
        };
        let chances = grid.cells().map(|cell| outer.probability(padded.outer(cell))).collect();
        let complete = outer.complete && outer.grid != grid;
        let states = grid.cells().map(state).collect();
        return Ok(Analysis { grid, complete, has_total: false, states, chances });
    }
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
