//! Why a cell is not the answer.

use serde::{Deserialize, Serialize};
use surefoot_advice::Marks;
use surefoot_rules::{Cell, Layout, Position, Rng, Seed, Seen};
use surefoot_solver::{Budget, Certainty, analyse, sample};

use crate::guesses;
use crate::topic::{Task, Topic};

/// What is wrong with opening a cell.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    /// It is certainly a mine.
    Mine,
    /// It could be one.
    MayBeMine,
    /// Its chance of a mine, which is well above the lowest.
    Riskier(f64),
    /// Its chance of a mine, which is not a half.
    NotEven(f64),
    /// Its chance is a half, but other cells may yet settle it.
    CanBeSettled,
}

/// A wrong answer, and a layout with a mine there.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Refutation {
    /// The cell.
    pub cell: Cell,
    /// What is wrong with it.
    pub fault: Fault,
    /// A layout that fits, with a mine there.
    pub layout: Layout,
    /// The cell as a mine, and the layout's other mines with no flag as supposed ones. Those that
    /// no number touches are left out, unless the total is the point.
    pub marks: Marks,
}

/// Shows how `cell`, which is no answer to the puzzle of `topic` at `position`, can be a mine.
pub fn refute(
    topic: Topic,
    position: &Position,
    cell: Cell,
    budget: &Budget,
) -> Option<Refutation> {
    let analysis = analyse(position, budget).ok()?;
    let chance = analysis.probability(cell);
    let fault = match topic.task() {
        _ if analysis.certainty(cell) == Some(Certainty::Mine) => Fault::Mine,
        Task::Safe => Fault::MayBeMine,
        Task::Guess => Fault::Riskier(chance),
        Task::FiftyFifty if guesses::is_even(&analysis, cell) => Fault::CanBeSettled,
        Task::FiftyFifty => Fault::NotEven(chance),
    };
    let given = [(cell, Certainty::Mine)];
    let layout = sample(position, &given, &mut Rng::new(Seed::default()), budget)?;
    let mut marks = Marks { mines: vec![cell], ..Marks::default() };
    let is_unmarked = |&it: &Cell| it != cell && position.get(it) != Seen::Flagged;
    let is_touched = |it| position.grid().neighbours(it).any(|near| position.get(near).is_open());
    let matters = |&it: &Cell| topic == Topic::Total || is_touched(it);
    marks.supposed.mines = layout.mine_cells().filter(is_unmarked).filter(matters).collect();
    Some(Refutation { cell, fault, layout, marks })
}
