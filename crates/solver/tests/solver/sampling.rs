//! Layouts are drawn uniformly from those that fit.

use std::collections::BTreeMap;

use surefoot_rules::{Cell, Grid, Layout, Mines, Position, Rng, Seed, Seen, Spec, StartRule};
use surefoot_solver::{Budget, Certainty, sample};

use crate::naive::{Mask, bit, fillings, layouts, numbers};

/// Checks by the chi-squared test that `expected` layouts are drawn as their weights say.
fn check(position: &Position, given: &[(Cell, Certainty)], expected: &[(Mask, f64)]) {
    let (rng, draws) = (&mut Rng::new(Seed::default()), 150 * expected.len());
    let mut counts = BTreeMap::from_iter(expected.iter().map(|it| (it.0, 0.0)));
    for _ in 0..draws {
        let layout = sample(position, given, rng, &Budget::default()).unwrap();
        let mask: Mask = layout.mine_cells().map(|cell| bit(position.grid(), cell)).sum();
        *counts.get_mut(&mask).expect("the layout fits") += 1.0;
    }
    let scale = draws as f64 / expected.iter().map(|it| it.1).sum::<f64>();
    let terms =
        expected.iter().map(|(mask, it)| (counts[mask] - it * scale).powi(2) / (it * scale));
    let (chi, freedom) = (terms.sum::<f64>(), expected.len() as f64 - 1.0);
    assert!(chi <= freedom + 4.0 * (2.0 * freedom).sqrt(), "{position:?}: {chi} of {freedom}");
}

#[test]
fn every_layout_that_fits_is_as_likely_as_any_other() {
    for (text, mines) in [
        (".1.1..1.1..1.1...", 6),
        (".2.. / ..2. / F...", 4),
        ("1..... / .....2", 4),
        ("... / ...", 2),
    ] {
        let position = Position::parse(text, mines).unwrap();
        let mut all = Vec::from_iter(layouts(&position).into_iter().map(|it| (it, 1.0)));
        assert!(all.len() >= 10, "{text}");
        check(&position, &[], &all);

        let cell = Cell::new(0, 2);
        all.retain(|it| it.0 & bit(position.grid(), cell) != 0);
        check(&position, &[(cell, Certainty::Mine)], &all);
    }
}

#[test]
fn with_no_total_layouts_follow_the_usual_density() {
    let position = Position::parse(".1.1..1..", 0).unwrap().with_total(None);
    let weighted = |it: Mask| (it, (0.18_f64 / 0.82).powi(it.count_ones() as i32));
    let all = fillings(&position, &numbers(&position));
    check(&position, &[], &Vec::from_iter(all.into_iter().map(weighted)));
}

#[test]
fn a_large_position_gets_a_layout_that_fits_and_an_impossible_one_none() {
    let (grid, rng) = (Grid::new(60, 60).unwrap(), &mut Rng::new(Seed::default()));
    let dealt =
        Spec::new(grid, Mines::Count(700), StartRule::Any).unwrap().deal(Seed::default(), None);
    let mut position = Position::hidden(grid, 700);
    for cell in grid.cells().filter(|_| rng.chance(0.08)) {
        position.set(cell, dealt.count(cell).map_or(Seen::Flagged, Seen::Open));
    }
    let mut draw = |it: &Position, given: &[_]| sample(it, given, rng, &Budget::default());
    let layout: Layout = draw(&position, &[]).unwrap();
    assert!(layout.mines() == 700 && layout != dealt);
    assert!(numbers(&position).iter().all(|&(cell, count)| layout.count(cell) == Some(count)));

    let one = |mines| Position::parse("1..", mines).unwrap();
    assert_eq!(draw(&one(0), &[]), None);
    for col in [0, 1, 9] {
        assert_eq!(draw(&one(1), &[(Cell::new(0, col), Certainty::Safe)]), None);
    }
}
