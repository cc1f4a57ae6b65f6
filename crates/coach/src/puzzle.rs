//! A position, and the cells that answer it.

use serde::{Deserialize, Serialize};
use surefoot_advice::{
    Claim, Odds, Reasoning, Situation, Step, explain, explain_fifty_fifty, explain_odds, odds,
};
use surefoot_rules::{Cell, Cover, Game, Layout, Position, Rules, Seen};
use surefoot_solver::{Analysis, Budget};

use crate::guesses;
use crate::topic::{Task, Topic};

/// A whole position, in which one of the `answers` is to be opened.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// What it takes.
    pub topic: Topic,
    /// What is shown. Every flag is right.
    pub position: Position,
    /// The mines of its deal.
    pub layout: Layout,
    /// The cells that are certainly safe.
    pub safe: Vec<Cell>,
    /// The cells that are certainly mines.
    pub mined: Vec<Cell>,
    /// Every cell that is accepted.
    pub answers: Vec<Cell>,
    /// Why one of them is right.
    pub why: Vec<Step>,
    /// The odds, where it is about a guess.
    pub odds: Option<Odds>,
}

impl Puzzle {
    /// A game that stands at the position.
    pub fn game(&self) -> Option<Game> {
        let covers = self.position.grid().cells().map(|cell| match self.position.get(cell) {
            Seen::Hidden => Cover::Hidden,
            Seen::Flagged => Cover::Flag,
            Seen::Open(_) => Cover::Open,
        });
        Game::resume(self.layout.clone(), Rules::default(), covers.collect()).ok()
    }

    /// `explained` is one of the `answers`.
    pub(crate) fn new(
        topic: Topic,
        (position, layout): (Position, Layout),
        analysis: &Analysis,
        answers: Vec<Cell>,
        explained: Cell,
    ) -> Self {
        let (situation, budget) = (Situation::from(position), &Budget::default());
        let position = &situation.position;
        let mut why = match topic.task() {
            Task::Safe => explain(&situation, explained, budget),
            Task::Guess => explain_odds(position, analysis, explained),
            Task::FiftyFifty => explain_fifty_fifty(position, explained, budget),
        };
        if topic < Topic::OneTwoOne {
            // A long pattern that holds this one comes later in the course.
            why.retain(|step| !matches!(step.claim, Claim::Proof(Reasoning::Wall(_))));
        } else if topic == Topic::FiftyFifty {
            let can_wait = |it: &Cell| guesses::is_even(analysis, *it) && !answers.contains(it);
            let other = guesses::uncertain(position, analysis).find(can_wait);
            why.extend(other.map(|cell| Step::guessing(Claim::CanWait(cell), cell)));
        }
        let odds = (topic.task() != Task::Safe).then(|| odds(&situation, budget)).flatten();
        let (safe, mined) = (analysis.safe().collect(), analysis.mined().collect());
        Self { topic, position: situation.position, layout, safe, mined, answers, why, odds }
    }
}
