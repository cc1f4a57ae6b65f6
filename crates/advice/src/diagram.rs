//! A position under study, which was typed in or read from a picture, and so may be incomplete.

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Edges, Layout, Position, Rng, Seed, Seen, StartRule};
use surefoot_solver::proof::Prover;
use surefoot_solver::{Analysis, Budget, Certainty, Impossible, analyse, sample, solve};

use crate::claim::{Basis, Claim};
use crate::explain::explain;
use crate::guess;
use crate::odds::Odds;
use crate::reasoning::Number;
use crate::step::Step;

/// The most cells that an example of a layout marks.
const MOST_IN_EXAMPLE: usize = 200;
/// The most safe cells among which the one with the simplest proof is sought.
const MOST_COMPARED: usize = 200;

/// A position, and what is in doubt about it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagram {
    /// What the board shows.
    pub position: Position,
    /// Whether its total is only the usual one for its size.
    pub suggested: bool,
    /// Cells read from a picture and not confirmed. They prove nothing, and are never marked as
    /// safe or mined.
    pub doubtful: Vec<Cell>,
}

/// What follows from a diagram.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// The chance of each hidden cell that is not doubtful, unless the position is impossible.
    pub odds: Option<Odds>,
    /// How many cells are certain, or the best guess, or why the position is impossible.
    pub summary: Step,
    /// The cell to open: the safe one with the simplest proof, or else the best guess.
    pub best: Option<Cell>,
}

impl Diagram {
    /// A diagram of `position`. A whole board of a standard size with no total gets its usual one.
    pub fn new(position: Position) -> Self {
        let (rows, cols) = position.grid().into();
        let usual = match (rows.min(cols), rows.max(cols)) {
            _ if position.total().is_some() || position.cut().any() => None,
            (8, 8) | (9, 9) => Some(10),
            (16, 16) => Some(40),
            (16, 30) => Some(99),
            _ => None,
        };
        let total = position.total().or(usual);
        Self {
            position: position.with_total(total),
            suggested: usual.is_some(),
            doubtful: Vec::new(),
        }
    }

    /// The position to reason from: with its doubtful cells hidden, and without a suggested total
    /// that does not fit.
    pub fn evidence(&self, budget: &Budget) -> Position {
        let mut position = self.position.clone();
        self.doubtful.iter().for_each(|&cell| position.set(cell, Seen::Hidden));
        if self.suggested && matches!(analyse(&position, budget), Err(Impossible::Total { .. })) {
            return position.with_total(None);
        }
        position
    }

    /// What the `analysis` of its `evidence` rests on.
    fn basis(&self, evidence: &Position, analysis: &Analysis, budget: &Budget) -> Basis {
        match (self.position.total().filter(|_| self.suggested), evidence.total()) {
            (Some(total), None) => Basis::Misfit(total),
            (Some(total), Some(_)) => {
                let certain = analysis.safe().chain(analysis.mined()).filter(self.is_sure());
                Basis::Suggested {
                    total,
                    cells: certain.filter(needs_total(evidence, budget)).count(),
                }
            }
            _ if !analysis.is_complete() => Basis::TooLarge,
            (None, None) => Basis::NoTotal,
            (None, Some(_)) => Basis::Exact,
        }
    }

    /// A test of whether a cell is not doubtful.
    fn is_sure(&self) -> impl Fn(&Cell) -> bool + use<> {
        let mut doubtful = self.doubtful.clone();
        doubtful.sort_unstable();
        move |cell| doubtful.binary_search(cell).is_err()
    }

    /// The safest cell to open that is not doubtful.
    fn safest(&self, evidence: &Position, analysis: &Analysis) -> Option<Cell> {
        let hidden = evidence.grid().cells().filter(|&cell| !evidence.get(cell).is_open());
        let cells = hidden
            .filter(self.is_sure())
            .filter(|&it| analysis.certainty(it) != Some(Certainty::Mine));
        cells.min_by(|&a, &b| analysis.probability(a).total_cmp(&analysis.probability(b)))
    }
}

/// A test of whether a certain cell is so only by the total.
fn needs_total(position: &Position, budget: &Budget) -> impl Fn(&Cell) -> bool + use<> {
    let without = analyse(&position.clone().with_total(None), budget).ok();
    move |&cell| without.as_ref().is_none_or(|it| it.certainty(cell).is_none())
}

/// The certain cells, the odds and the best move.
pub fn findings(diagram: &Diagram, budget: &Budget) -> Findings {
    let position = diagram.evidence(budget);
    let (analysis, choice) = match solve(&position, StartRule::Any, budget) {
        Ok(solved) => solved,
        Err(why) => {
            return Findings { odds: None, summary: impossible(&position, why), best: None };
        }
    };
    let is_sure = diagram.is_sure();
    let safe = Vec::from_iter(analysis.safe().filter(&is_sure).take(MOST_COMPARED));
    let easiest =
        Prover::new(&position, &analysis).with_right_flags().simplest(&safe, &mut budget.meter());
    let best = easiest
        .map(|it| it.cell)
        .or(choice.map(|it| it.cell))
        .filter(&is_sure)
        .or_else(|| diagram.safest(&position, &analysis));
    let guess = best.filter(|&cell| analysis.certainty(cell).is_none());
    let claim = Claim::Findings {
        safe: analysis.safe().filter(&is_sure).count(),
        mines: analysis.mined().filter(&is_sure).count(),
        guess: guess.map(|cell| guess::risk(&analysis, cell)),
        basis: diagram.basis(&position, &analysis, budget),
    };
    let mut summary = Step::new(claim, []);
    summary.marks.guess = guess;
    Findings {
        odds: Some(Odds::of(&position, &analysis).without(&diagram.doubtful)),
        summary,
        best,
    }
}

fn impossible(position: &Position, why: Impossible) -> Step {
    let cells = match why {
        Impossible::Total { mines: total, fewest, most } => {
            return Step::new(Claim::TotalConflicts { total, fewest, most }, []);
        }
        Impossible::Numbers(numbers) => Vec::from_iter(numbers.into_iter().map(|it| it.0)),
        _ => Vec::new(),
    };
    let numbers = cells.iter().filter_map(|&cell| Number::at(position, cell)).collect();
    Step::new(Claim::NumbersConflict(numbers), cells)
}

/// A hidden cell's proof, or else its odds and two layouts that fit: one with a mine there and one
/// without. There is nothing to say of a cell that is open or off the board.
pub fn why(diagram: &Diagram, cell: Cell, budget: &Budget) -> Vec<Step> {
    let (position, is_sure) = (diagram.evidence(budget), diagram.is_sure());
    if !position.grid().contains(cell) || position.get(cell).is_open() {
        return Vec::new();
    } else if !is_sure(&cell) {
        return vec![Step::new(Claim::Doubtful(cell), [cell])];
    }
    let analysis = match analyse(&position, budget) {
        Ok(analysis) => analysis,
        Err(why) => return vec![impossible(&position, why)],
    };
    let mut steps = Vec::new();
    if analysis.certainty(cell).is_some() {
        let total =
            position.total().filter(|_| diagram.suggested && needs_total(&position, budget)(&cell));
        steps.extend(total.map(|total| Step::new(Claim::RestsOnTotal(total), [cell])));
        steps.extend(explain(&position.into(), cell, budget));
    } else {
        steps.push(guess::odds_beside(&analysis, cell, diagram.safest(&position, &analysis)));
        let [with, without] =
            [true, false].map(|mine| example(&position, &analysis, cell, mine, budget));
        steps.extend(with.zip(without).into_iter().flat_map(<[Step; 2]>::from));
    }
    steps.iter_mut().for_each(|step| step.marks.retain(&is_sure));
    steps
}

/// A layout with or without a mine at `cell`, over the uncertain cells that numbers link to it.
fn example(
    position: &Position,
    analysis: &Analysis,
    cell: Cell,
    mine: bool,
    budget: &Budget,
) -> Option<Step> {
    let given = [(cell, if mine { Certainty::Mine } else { Certainty::Safe })];
    let layout = sample(position, &given, &mut Rng::new(Seed::default()), budget)?;
    let (grid, mut step) = (position.grid(), Step::new(Claim::Example { cell, mine }, []));
    let (mut cells, mut known, mut next) = (vec![cell], Vec::new(), 0);
    while let Some(&from) = cells.get(next).filter(|_| cells.len() < MOST_IN_EXAMPLE) {
        next += 1;
        for number in grid.neighbours(from).filter(|&it| position.get(it).is_open()) {
            if step.marks.clues.contains(&number) {
                continue;
            }
            step.marks.clues.push(number);
            for near in grid.neighbours(number).filter(|&it| !position.get(it).is_open()) {
                match analysis.certainty(near) {
                    Some(Certainty::Mine) => known.push(near),
                    None if !cells.contains(&near) => cells.push(near),
                    _ => {}
                }
            }
        }
    }
    if step.marks.clues.is_empty() {
        // No number touches the cell, so the mines that it trades places with may be anywhere.
        let others =
            layout.mine_cells().filter(|&it| it != cell && analysis.certainty(it).is_none());
        cells.extend(others.take(MOST_IN_EXAMPLE));
    }
    let supposed = &mut step.marks.supposed;
    (supposed.mines, supposed.safe) = cells.into_iter().partition(|&it| layout.is_mine(it));
    Some(step.showing(position, &known, &[]))
}

/// A layout to play the diagram on, drawn uniformly from those that fit; with an unknown total, at
/// a usual density. There is none if a cell is doubtful, if the position is impossible or too large
/// to count, or if a number needs a mine beyond a cut.
pub fn layout(diagram: &Diagram, seed: Seed, budget: &Budget) -> Option<Layout> {
    if !diagram.doubtful.is_empty() {
        return None;
    }
    sample(&diagram.evidence(budget).with_cut(Edges::default()), &[], &mut Rng::new(seed), budget)
}
