//! A thousand puzzles of each topic.

use surefoot_coach::{Puzzle, Refutation, Topic, example, puzzle, refute};
use surefoot_rules::{Cell, Layout, Position, Seed, Seen, StartRule};
use surefoot_solver::{Budget, analyse, appraise};

use crate::by_hand::{opens, reads, side_by_side};

fn each(topic: Topic, check: impl Fn(&Puzzle) -> bool) {
    for nth in 0..1000 {
        let puzzle = puzzle(topic, Seed::new(19).unwrap().nth(nth));
        assert!(is_sound(&puzzle) && check(&puzzle), "{}: {:#}", topic.name(), puzzle.position);
        if nth % 20 == 0 {
            every_wrong_answer_is_refuted(&puzzle);
        }
    }
}

pub(crate) fn fits(layout: &Layout, position: &Position) -> bool {
    let agrees = |cell| match position.get(cell) {
        Seen::Open(count) => layout.count(cell) == Some(count),
        Seen::Flagged => layout.is_mine(cell),
        Seen::Hidden => true,
    };
    layout.mines() == position.mines() && position.grid().cells().all(agrees)
}

/// Whether its lists are the solver's, and its answers are its safe cells if it has any.
pub(crate) fn is_sound(puzzle: &Puzzle) -> bool {
    let Puzzle { position, safe, mined, answers, .. } = puzzle;
    let analysis = analyse(position, &Budget::default()).unwrap();
    let is_flag = |&it: &Cell| position.get(it) == Seen::Flagged;
    analysis.safe().eq(safe.iter().copied())
        && analysis.mined().eq(mined.iter().copied())
        && position.grid().cells().filter(is_flag).all(|it| mined.contains(&it))
        && fits(&puzzle.layout, position)
        && !answers.is_empty()
        && (safe.is_empty() || answers == safe)
        && !puzzle.why.is_empty()
        && puzzle.game().is_some_and(|game| !game.status().is_over())
}

pub(crate) fn every_wrong_answer_is_refuted(Puzzle { topic, position, answers, .. }: &Puzzle) {
    let grid = position.grid();
    for cell in grid.cells().filter(|it| position.get(*it) == Seen::Hidden && !answers.contains(it))
    {
        let Refutation { layout, marks, .. } =
            refute(*topic, position, cell, &Budget::default()).unwrap();
        let flags = grid.cells().filter(|&it| position.get(it) == Seen::Flagged);
        let mines = flags.chain(marks.mines).chain(marks.supposed.mines);
        let marked = Layout::from_mines(grid, mines).unwrap();
        assert!(fits(&marked, &position.clone().with_total(Some(marked.mines()))));
        assert!(layout.is_mine(cell) && fits(&layout, position), "{cell}: {position:#}");
    }
}

fn counting_opens(position: &Position) -> bool {
    opens(position, |_, _, _| false)
}

fn pair_opens(position: &Position, digits: [u8; 2]) -> bool {
    opens(position, |a, b, known| reads(position, known, a, b, digits))
}

fn shows(position: &Position, digits: &[u8]) -> bool {
    let at = |start: Cell, down, right| {
        let cell = |nth: usize| Cell::new(start.row() + nth * down, start.col() + nth * right);
        (0..digits.len()).all(|nth| position.get(cell(nth)) == Seen::Open(digits[nth]))
    };
    position.grid().cells().any(|start| at(start, 0, 1) || at(start, 1, 0))
}

fn opens_without_total(position: &Position) -> bool {
    analyse(&position.clone().with_total(None), &Budget::default()).unwrap().safe().count() > 0
}

#[test]
fn counting_needs_one_number_at_a_time() {
    each(Topic::Counting, |it| counting_opens(&it.position));
}

#[test]
fn the_pairs_need_their_digits() {
    each(Topic::OneOne, |it| !counting_opens(&it.position) && pair_opens(&it.position, [1, 1]));
    each(Topic::OneTwo, |it| !pair_opens(&it.position, [1, 1]) && pair_opens(&it.position, [1, 2]));
}

#[test]
fn the_long_patterns_stand_on_the_board() {
    for (topic, digits) in
        [(Topic::OneTwoOne, &[1, 2, 1][..]), (Topic::OneTwoTwoOne, &[1, 2, 2, 1])]
    {
        each(topic, |Puzzle { position, .. }| {
            shows(position, digits) && !pair_opens(position, [1, 1]) && pair_opens(position, [1, 2])
        });
    }
}

#[test]
fn a_reduction_needs_known_mines_taken_off() {
    each(Topic::Reduction, |Puzzle { position, .. }| {
        !pair_opens(position, [1, 1])
            && !pair_opens(position, [1, 2])
            && opens(position, |a, b, _| side_by_side(a, b))
    });
}

#[test]
fn a_corner_needs_numbers_that_are_not_side_by_side() {
    each(Topic::Corner, |Puzzle { position, .. }| {
        !opens(position, |a, b, _| side_by_side(a, b)) && opens(position, |_, _, _| true)
    });
}

#[test]
fn a_chain_needs_more_than_pairs_but_not_the_total() {
    each(Topic::Chain, |it| {
        !opens(&it.position, |_, _, _| true) && opens_without_total(&it.position)
    });
}

#[test]
fn the_total_is_needed() {
    each(Topic::Total, |it| !it.safe.is_empty() && !opens_without_total(&it.position));
}

#[test]
fn a_fifty_fifty_stands_among_even_cells_that_are_none() {
    each(Topic::FiftyFifty, |Puzzle { position, safe, answers, .. }| {
        let analysis = analyse(position, &Budget::default()).unwrap();
        let is_even = |&it: &Cell| (analysis.probability(it) - 0.5).abs() < 1e-9;
        let is_forced = |&it: &Cell| {
            appraise(position, StartRule::Any, it, &Budget::new(0)).unwrap().unwrap().is_fifty_fifty
        };
        let even = Vec::from_iter(position.grid().cells().filter(is_even));
        safe.is_empty()
            && even.len() > answers.len()
            && even.into_iter().filter(is_forced).eq(answers.iter().copied())
    });
}

#[test]
fn the_best_guesses_are_those_within_five_points_of_the_safest() {
    each(Topic::BestGuess, |Puzzle { position, safe, answers, .. }| {
        let analysis = analyse(position, &Budget::default()).unwrap();
        let lowest = analysis.probability(analysis.safest().unwrap());
        let is_near =
            |&it: &Cell| !position.get(it).is_open() && analysis.probability(it) < lowest + 0.06;
        safe.is_empty() && position.grid().cells().filter(is_near).eq(answers.iter().copied())
    });
}

#[test]
fn a_seed_gives_one_puzzle_and_another_seed_another() {
    let seeded = |seed| puzzle(Topic::Corner, Seed::new(seed).unwrap());
    assert!(seeded(1) == seeded(1) && seeded(1) != seeded(2));
}

#[test]
fn the_worked_examples_teach_their_own_topic() {
    use surefoot_advice::{Claim, Reasoning};
    let says =
        |topic, test: fn(&Claim) -> bool| example(topic).why.iter().any(|it| test(&it.claim));
    for topic in [Topic::OneOne, Topic::OneTwo] {
        assert!(!says(topic, |it| matches!(it, Claim::Proof(Reasoning::Wall(_)))));
    }
    assert!(says(Topic::FiftyFifty, |it| matches!(it, Claim::CanWait(_))));
    assert!(says(Topic::BestGuess, |it| matches!(it, Claim::RoughOdds(..))));
}
