mod checker;

use surefoot_rules::{Cell, Grid, Layout, Position, Rng, Seed, Seen};

use super::{Deduction, Pattern, Proof, Prover, Rule, Tally};
use crate::{Analysis, Budget, Certainty, analyse};
use checker::Checker;

fn solved(text: &str, mines: usize) -> (Position, Analysis) {
    let position = Position::parse(text, mines).unwrap();
    let analysis = analyse(&position, &Budget::default()).unwrap();
    (position, analysis)
}

fn proof(text: &str, mines: usize, row: usize, col: usize) -> Proof {
    let (position, analysis) = solved(text, mines);
    let prover = Prover::new(&position, &analysis).with_right_flags();
    prover.prove(Cell::new(row, col), &mut Budget::default().meter()).unwrap()
}

fn rules(proof: &Proof) -> Vec<Rule> {
    proof.steps.iter().map(|step| step.rule.clone()).collect()
}

/// A small board with cells open here and there, and flags both right and wrong.
fn scattered(rng: &mut Rng) -> Position {
    let grid = Grid::new(1 + rng.below(5), 2 + rng.below(5)).unwrap();
    let (mined, open) = (0.1 + 0.1 * rng.below(4) as f64, 0.2 + 0.15 * rng.below(4) as f64);
    let layout = Layout::from_fn(grid, |_| rng.chance(mined));
    let mut position = Position::hidden(grid, layout.mines());
    for cell in grid.cells() {
        match layout.count(cell) {
            Some(count) if rng.chance(open) => position.set(cell, Seen::Open(count)),
            count if rng.chance(if count.is_none() { 0.4 } else { 0.1 }) => {
                position.set(cell, Seen::Flagged);
            }
            _ => {}
        }
    }
    position
}

/// Runs `check` on seeded positions, with a prover and a checker that start from the same flags.
fn on_many_positions(count: u64, mut check: impl FnMut(Prover<'_>, &Checker<'_>, &[Cell])) {
    for seed in 0..count {
        let position = scattered(&mut Rng::new(Seed::from_entropy(seed)));
        let analysis = analyse(&position, &Budget::default()).unwrap();
        let (mut prover, mut checker) =
            (Prover::new(&position, &analysis), Checker::new(&position));
        if seed % 2 == 0 {
            (prover, checker) = (prover.with_right_flags(), checker.with_right_flags());
        }
        let certain = analysis.safe().chain(analysis.mined());
        check(prover, &checker, &Vec::from_iter(certain.filter(|&it| !checker.knows(it))));
    }
}

#[test]
fn every_certain_cell_has_a_proof_with_no_number_to_spare() {
    let mut kinds = std::collections::HashSet::new();
    on_many_positions(1500, |prover, checker, certain| {
        for &cell in certain {
            let proof = prover.prove(cell, &mut Budget::default().meter()).unwrap();
            checker.check_proof(&proof);
            kinds.extend(proof.steps.iter().map(|step| std::mem::discriminant(&step.rule)));
        }
    });
    assert_eq!(kinds.len(), 7, "the positions must exercise every rule that a step can have");
}

#[test]
fn one_run_of_steps_proves_every_certain_cell() {
    on_many_positions(1500, |prover, checker, certain| {
        let after = checker.check_steps(&prover.prove_all(certain, &mut Budget::default().meter()));
        assert!(certain.iter().all(|&cell| after.knows(cell)), "{checker:?}");
    });
}

#[test]
fn the_simplest_proof_is_one_number_wherever_one_is_enough() {
    on_many_positions(500, |prover, checker, certain| {
        let meter = &mut Budget::default().meter();
        let is_plain = |proof: &Proof| proof.numbers().len() == 1 && !proof.needs_total();
        let first = certain.iter().filter_map(|&cell| prover.prove(cell, meter)).find(is_plain);
        let simplest = prover.simplest(certain, meter);
        assert_eq!(simplest.is_some(), !certain.is_empty(), "{checker:?}");
        assert!(first.is_none() || first == simplest, "{checker:?}");
    });
}

#[test]
fn an_unflagged_mine_is_proved_first_and_a_right_flag_is_not() {
    assert_eq!(rules(&proof("1.1..", 2, 0, 3)), [Rule::AllMines, Rule::Satisfied]);
    assert_eq!(rules(&proof("1F1..", 2, 0, 3)), [Rule::Satisfied]);
}

#[test]
fn a_flag_that_may_be_wrong_proves_nothing() {
    let (position, analysis) = solved("F1...", 2);
    let prover = Prover::new(&position, &analysis).with_right_flags();
    assert_eq!(prover.prove(Cell::new(0, 2), &mut Budget::default().meter()), None);
}

#[test]
fn the_total_is_used_where_the_numbers_cannot_do() {
    let total = |left, tally| [Rule::Total { left, tally }];
    assert_eq!(rules(&proof("...", 0, 0, 1)), total(0, Tally::UsedUp));
    assert_eq!(rules(&proof("...", 3, 0, 1)), total(3, Tally::Crowded { most: 0 }));
    assert_eq!(rules(&proof(".1.1...", 1, 0, 6)), total(1, Tally::UsedUp));
    assert_eq!(rules(&proof(".1.1...", 4, 0, 2)), total(4, Tally::TooFew { most: 3 }));

    let far = proof("1....", 1, 0, 4);
    assert_eq!((far.needs_total(), far.numbers()), (true, vec![Cell::new(0, 0)]));
    assert_eq!(far.steps.last().unwrap().safe.len(), 3);
    assert!(!proof("1....", 1, 0, 1).needs_total());
}

#[test]
fn patterns_are_named_in_every_direction() {
    let names =
        |step: &Deduction| (step.pattern(), step.part_of.as_ref().and_then(|it| it.pattern()));
    let cases = [
        ("..... / 11...", 2, (0, 2), (Some(Pattern::OneOne), None)),
        ("..... / 11211", 2, (0, 2), (Some(Pattern::OneOne), Some(Pattern::OneTwoOne))),
        ("... / 121", 2, (0, 2), (Some(Pattern::OneTwo), Some(Pattern::OneTwoOne))),
        ("1. / 2. / 1.", 2, (0, 1), (Some(Pattern::OneTwo), Some(Pattern::OneTwoOne))),
        ("1221 / ....", 2, (1, 1), (Some(Pattern::OneTwo), Some(Pattern::OneTwoTwoOne))),
        (".1 / .2 / .2 / .1", 2, (2, 0), (Some(Pattern::OneTwo), Some(Pattern::OneTwoTwoOne))),
        (".... / 2321", 3, (0, 0), (None, None)),
    ];
    for (text, mines, (row, col), expected) in cases {
        assert_eq!(names(&proof(text, mines, row, col).steps[0]), expected, "{text}");
    }
}

#[test]
fn a_proof_on_the_largest_board_costs_what_it_cites() {
    let mut position = Position::hidden(Grid::new(2000, 2000).unwrap(), 800_000);
    position.set(Cell::new(1999, 0), Seen::Open(1));
    position.set(Cell::new(1999, 1), Seen::Open(1));
    let analysis = analyse(&position, &Budget::default()).unwrap();
    let proof = Prover::new(&position, &analysis)
        .prove(Cell::new(1998, 2), &mut Budget::new(20_000).meter())
        .unwrap();
    assert_eq!((proof.certainty, rules(&proof)), (Certainty::Safe, vec![Rule::Pair]));
}

#[test]
fn a_small_budget_gives_a_sound_proof_or_none() {
    let (position, analysis) = solved("...... / .1221. / ...... / 1.2..1", 5);
    let (prover, checker) = (Prover::new(&position, &analysis), Checker::new(&position));
    let certain: Vec<Cell> = analysis.safe().chain(analysis.mined()).collect();
    assert_eq!(prover.simplest(&certain, &mut Budget::new(0).meter()), None);
    assert!(prover.simplest(&certain, &mut Budget::default().meter()).is_some());
    for work in (0..60_000).step_by(1500) {
        let meter = || Budget::new(work).meter();
        checker.check_steps(&prover.prove_all(&certain, &mut meter()));
        let proofs = certain.iter().filter_map(|&cell| prover.prove(cell, &mut meter()));
        proofs.for_each(|proof| _ = checker.check_steps(&proof.steps));
    }
}
