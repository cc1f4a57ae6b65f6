//! Scripted players, who are perfect but for one weakness.

use surefoot_coach::Topic;
use surefoot_records::{GameId, Kind, Record};
use surefoot_rules::{
    Action, Cell, Event, Game, Grid, Mines, Move, Position, Replay, Rng, Rules, Seed, Spec,
    StartRule,
};
use surefoot_solver::{Budget, Tracker, analyse};

use crate::by_hand::{self, reads};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Weakness {
    None,
    /// Guesses where only this would open a cell. For counting, guesses now and then.
    Misses(Topic),
    /// Takes ten seconds over this.
    IsSlowAt(Topic),
}

/// What it takes to go on, of the topics that are planted or else `None`, and the cells that opens.
fn needed(position: &Position, safe: Vec<Cell>) -> (Option<Topic>, Vec<Cell>) {
    let (mut tracker, budget) = (Tracker::new(position), Budget::default());
    let without_total = || analyse(&position.clone().with_total(None), &budget).unwrap();
    let counted = by_hand::safe(position, |_, _, _| false);
    if safe.is_empty() {
        (Some(Topic::BestGuess), safe)
    } else if !counted.is_empty() {
        (Some(Topic::Counting), counted)
    } else if safe.iter().all(|&it| tracker.certainty(it, &mut budget.meter()).is_none()) {
        (Some(if without_total().safe().count() > 0 { Topic::Chain } else { Topic::Total }), safe)
    } else {
        let by_ones = by_hand::safe(position, |a, b, known| reads(position, known, a, b, [1, 1]));
        by_ones.first().map_or((None, safe), |&cell| (Some(Topic::OneOne), vec![cell]))
    }
}

/// Plays 14 by 14 with 40 mines, a move every 300 ms.
pub(crate) fn play(weakness: Weakness, number: u64) -> Record {
    let (seed, first) = (Seed::new(number).unwrap(), Cell::new(3, 3));
    let layout = Spec::new(Grid::new(14, 14).unwrap(), Mines::Count(40), StartRule::Opening)
        .unwrap()
        .deal(seed, Some(first));
    let (mut replay, mut rng) = (Replay::new(layout.clone(), Rules::default()), Rng::new(seed));
    let mut game = Game::new(layout.clone(), Rules::default()).unwrap();
    let (mut next, mut at_ms) = (vec![first], 0);
    loop {
        for cell in next {
            if !game.status().is_over() && !game.seen(cell).is_open() {
                replay.events.push(Event { at_ms, action: Action::Move(Move::Open(cell)) });
                game.apply(Move::Open(cell));
                at_ms += 300;
            }
        }
        if game.status().is_over() {
            let kind = Kind { start: StartRule::Opening, ..Kind::of(&layout) };
            return Record::new(GameId::new(0, number), number, replay, kind);
        }
        let position = game.position().unwrap();
        let analysis = analyse(&position, &Budget::default()).unwrap();
        let (topic, safe) = needed(&position, analysis.safe().collect());
        let is_unsure =
            |&it: &Cell| !position.get(it).is_open() && analysis.certainty(it).is_none();
        let by_risk =
            |a: &Cell, b: &Cell| analysis.probability(*a).total_cmp(&analysis.probability(*b));
        let riskiest = position.grid().cells().filter(is_unsure).max_by(by_risk);
        let slips = topic.is_some_and(|it| {
            weakness == Weakness::Misses(it) && (it != Topic::Counting || rng.chance(0.1))
        });
        at_ms +=
            if topic.is_some_and(|it| weakness == Weakness::IsSlowAt(it)) { 10_000 } else { 0 };
        next = match riskiest.filter(|_| slips) {
            Some(cell) => vec![cell],
            None if safe.is_empty() => vec![analysis.safest().unwrap()],
            None => safe,
        };
    }
}
