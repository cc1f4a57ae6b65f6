//! The course's puzzles: small boards are dealt and played until one needs the topic.

use surefoot_advice::Claim;
use surefoot_rules::{
    Cell, Game, Grid, Mines, Move, Position, Rng, Rules, Seed, Seen, Spec, StartRule, Status,
};
use surefoot_solver::{Analysis, Budget, Tracker, analyse, best_move};

use crate::guesses::{self, AS_GOOD, extra_risk};
use crate::puzzle::Puzzle;
use crate::topic::{Task, Topic};
use crate::{counting, needs};

/// A puzzle's rows and columns. That fits the smallest phone, with its rulers and a long message.
const SIDE: usize = 7;

/// A puzzle that needs `topic`, and that nothing simpler opens a cell of.
pub fn puzzle(topic: Topic, seed: Seed) -> Puzzle {
    let rng = &mut Rng::stream(seed, topic as u64);
    loop {
        if let Some(puzzle) = in_a_new_deal(topic, rng) {
            return puzzle;
        }
    }
}

/// The worked example of `topic`. That of the best guess is one where the rule of thumb comes close.
pub fn example(topic: Topic) -> Puzzle {
    let is_plain = |it: &Puzzle| match Vec::from_iter(it.why.iter().map(|step| &step.claim))[..] {
        [&Claim::RoughOdds(number, cells), _, &Claim::Odds { risk, .. }] => {
            (f64::from(number.need) / cells as f64 - risk.chance).abs() < 0.05
        }
        _ => topic != Topic::BestGuess,
    };
    let nth = |nth| puzzle(topic, Seed::default().nth(nth));
    (0..100).map(nth).find(is_plain).unwrap_or_else(|| nth(0))
}

/// Plays a deal with logic and lucky guesses, and looks at each position on the way.
fn in_a_new_deal(topic: Topic, rng: &mut Rng) -> Option<Puzzle> {
    // Patterns of 1s and 2s are commonest among few mines, and 50/50s among many.
    let fewest = match topic {
        _ if topic <= Topic::OneTwoTwoOne => 7,
        Topic::FiftyFifty => 14,
        _ => 10,
    };
    let grid = Grid::new(SIDE, SIDE).ok()?;
    let spec = Spec::new(grid, Mines::Count(fewest + rng.below(4)), StartRule::Opening).ok()?;
    let mut next = vec![grid.cell(rng.below(grid.len()))];
    let layout = spec.deal(Seed::from_entropy(rng.bits()), next.first().copied());
    let mut game = Game::new(layout.clone(), Rules::default()).ok()?;
    loop {
        next.iter().for_each(|&cell| _ = game.apply(Move::Open(cell)));
        let mut position = game.position().filter(|_| game.status() == Status::Playing)?;
        grid.cells().for_each(|number| counting::flag_around(&mut position, number));
        next = counting::safe(&position);
        if next.is_empty() == (topic == Topic::Counting) {
            // Counting goes on, or the topic is counting and it has run out.
            next.first()?;
            continue;
        }
        if topic == Topic::Counting && rng.chance(0.5) {
            position = counting::with_flags(&position, |_| false);
        }
        if !may_show(topic, &position) {
            return None;
        }
        let analysis = analyse(&position, &Budget::default()).ok()?;
        if let Some((answers, explained)) = solution(topic, &position, &analysis, rng) {
            // What is left to think about is then all in doubt.
            let known = analysis.mined().filter(|_| topic.task() != Task::Safe);
            known.for_each(|mine| position.set(mine, Seen::Flagged));
            return Some(Puzzle::new(topic, (position, layout), &analysis, answers, explained));
        }
        let lucky = || guesses::uncertain(&position, &analysis).find(|&it| !layout.is_mine(it));
        // One cell at a time passes more positions, but a guess is only needed once all are open.
        let most = if topic.task() == Task::Safe { 1 } else { usize::MAX };
        next = analysis.safe().take(most).collect();
        if next.is_empty() {
            next.push(lucky()?);
        }
    }
}

/// A quick look for the digits of a long pattern, which spares most deals the solver.
fn may_show(topic: Topic, position: &Position) -> bool {
    let digits: &[u8] = match topic {
        Topic::OneTwoOne => &[1, 2, 1],
        Topic::OneTwoTwoOne => &[1, 2, 2, 1],
        _ => return true,
    };
    let reads = |start: Cell, (down, right): (usize, usize)| {
        digits.iter().enumerate().all(|(nth, &digit)| {
            let cell = Cell::new(start.row() + nth * down, start.col() + nth * right);
            position.get(cell) == Seen::Open(digit) && counting::flags_around(position, cell) == 0
        })
    };
    position.grid().cells().any(|start| reads(start, (0, 1)) || reads(start, (1, 0)))
}

/// The answers and the one to explain, if the position makes a good puzzle of `topic`.
fn solution(
    topic: Topic,
    position: &Position,
    analysis: &Analysis,
    rng: &mut Rng,
) -> Option<(Vec<Cell>, Cell)> {
    let safe = Vec::from_iter(analysis.safe());
    let answers = match topic {
        Topic::FiftyFifty | Topic::BestGuess if !safe.is_empty() => return None,
        Topic::FiftyFifty => fifty_fifties(position, analysis)?,
        Topic::BestGuess => safest_guesses(position, analysis, rng)?,
        _ => return proved(topic, position, analysis, &safe).map(|cell| (safe, cell)),
    };
    let explained =
        analysis.safest().filter(|it| answers.contains(it)).or(answers.first().copied())?;
    Some((answers, explained))
}

/// The safe cell that shows `topic`, if nothing simpler opens one.
fn proved(topic: Topic, position: &Position, analysis: &Analysis, safe: &[Cell]) -> Option<Cell> {
    let hidden = position.codes().iter().filter(|&&code| code == Position::HIDDEN).count();
    // A press at random must more likely be wrong than right.
    if safe.is_empty() || 2 * safe.len() >= hidden {
        return None;
    }
    if topic >= Topic::Chain {
        let (mut pairs, meter) = (Tracker::new(position), &mut Budget::default().meter());
        if safe.iter().any(|&cell| pairs.certainty(cell, meter).is_some()) {
            return None;
        }
    }
    let (position, mut shown) = (counting::flagged(position), None);
    let is_pair = (Topic::OneOne..=Topic::Corner).contains(&topic);
    if is_pair && needs::simplest_pair(&position, analysis) != Some(topic) {
        return None;
    }
    for need in needs::each(&position, analysis, position.grid().centre()) {
        if need.topic < topic {
            return None;
        }
        shown = shown.or((need.topic == topic && !need.is_mixed).then_some(need.cell));
    }
    shown
}

/// The cells of true 50/50s, if there are also even cells that can be settled, and no others.
fn fifty_fifties(position: &Position, analysis: &Analysis) -> Option<Vec<Cell>> {
    let even = guesses::uncertain(position, analysis).filter(|&it| guesses::is_even(analysis, it));
    let even = Some(Vec::from_iter(even)).filter(|even| even.len() >= 4)?;
    let (forced, others): (Vec<_>, Vec<_>) =
        even.into_iter().partition(|&it| guesses::is_fifty_fifty(position, it));
    let has_both = !forced.is_empty() && !others.is_empty();
    (has_both && others.iter().all(|&it| guesses::can_be_settled(position, analysis, it)))
        .then_some(forced)
}

/// The safest cells, if they stand well apart from the rest and the solver picks one of them.
fn safest_guesses(position: &Position, analysis: &Analysis, rng: &mut Rng) -> Option<Vec<Cell>> {
    const WELL_APART: f64 = 0.08;
    let (safest, others): (Vec<_>, Vec<_>) =
        guesses::uncertain(position, analysis).partition(|&it| extra_risk(analysis, it) < AS_GOOD);
    let is_clear = has_many_layouts(position, analysis)
        && others.len() >= 3
        && others.iter().all(|&it| extra_risk(analysis, it) >= WELL_APART)
        && !others
            .iter()
            .any(|&it| guesses::is_even(analysis, it) && guesses::is_fifty_fifty(position, it));
    // That the untouched cells are safest is worth meeting, but not every time.
    if !is_clear || safest.len() > others.len() && !rng.chance(0.1) {
        return None;
    }
    let best = best_move(position, StartRule::Any, &Budget::default()).ok()??;
    (best.win.is_none() && safest.contains(&best.cell)).then_some(safest)
}

/// Whether there are too many layouts for the search of an endgame, which is slow and may prefer a
/// riskier cell.
fn has_many_layouts(position: &Position, analysis: &Analysis) -> bool {
    let is_far = |&cell: &Cell| position.grid().block(cell).all(|it| !position.get(it).is_open());
    let far = Vec::from_iter(position.grid().cells().filter(is_far));
    far.len() >= 22 && far.iter().map(|&cell| analysis.probability(cell)).sum::<f64>() >= 5.0
}
