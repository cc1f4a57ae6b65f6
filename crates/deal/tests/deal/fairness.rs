//! On small boards, what is dealt matches a full list of the layouts that qualify.

use std::collections::HashMap;

use surefoot_deal::Request;
use surefoot_rules::{Cell, Grade, Layout, Mines, Seed};

use crate::{GRADES, reference, request_from, run};

/// Each layout that qualifies, with a weight in proportion to its chance in an ordinary deal.
fn qualifying(request: &Request) -> HashMap<Layout, f64> {
    let grid = request.spec.grid();
    let allowed: Vec<_> = grid.cells().filter(|cell| cell.distance(request.first) > 1).collect();
    let weighed = (0..1_u32 << allowed.len()).filter_map(|chosen| {
        let weight = match request.spec.mines() {
            Mines::Count(count) => (chosen.count_ones() as usize == count).then_some(1.0)?,
            Mines::Chance(chance) => (chance / (1.0 - chance)).powi(chosen.count_ones() as i32),
        };
        let mines = (0..allowed.len()).filter(|n| chosen >> n & 1 == 1).map(|n| allowed[n]);
        let layout = Layout::from_mines(grid, mines).unwrap();
        let grade = reference::grade(&layout, request.first)?;
        request.grade.is_none_or(|wanted| wanted == grade).then_some((layout, weight))
    });
    weighed.collect()
}

/// Pearson's test at five standard deviations, with the rarest layout expected `each` times.
fn assert_fair(request: Request, each: f64) {
    let weights = qualifying(&request);
    assert!(weights.len() > 1, "{request:?}");
    let scale = each / weights.values().copied().fold(f64::MAX, f64::min);
    let deals = (scale * weights.values().sum::<f64>()).round() as u64;
    let mut counts: HashMap<_, _> = weights.keys().map(|layout| (layout, 0.0)).collect();
    for seed in (0..deals).map(Seed::from_entropy) {
        let layout =
            run(&Request { spec: request.spec, seed, first: request.first, grade: request.grade })
                .unwrap()
                .layout;
        *counts.get_mut(&layout).expect("a dealt layout qualifies") += 1.0;
    }
    let miss =
        |(layout, weight): (_, &f64)| (counts[layout] - scale * weight).powi(2) / (scale * weight);
    let (chi_squared, freedom) =
        (weights.iter().map(miss).sum::<f64>(), weights.len() as f64 - 1.0);
    assert!(counts.values().all(|&count| count > 0.0), "a layout is never dealt: {request:?}");
    assert!(chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(), "{chi_squared}: {request:?}");
}

#[test]
fn every_layout_of_a_grade_is_equally_likely() {
    for first in [Cell::new(0, 0), Cell::new(0, 2), Cell::new(1, 1)] {
        for grade in GRADES {
            assert_fair(Request { grade, ..request_from(first, "4 5 4", 0) }, 20.0);
        }
    }
}

/// So few qualify that random draws often miss them all, and the dealer lists the layouts instead.
#[test]
fn rare_layouts_are_equally_likely() {
    let first = Cell::new(0, 3);
    assert_fair(Request { grade: Some(Grade::Easy), ..request_from(first, "1 8 1", 0) }, 2000.0);
}

#[test]
fn mines_by_chance_keep_their_odds() {
    assert_fair(request_from(Cell::new(0, 0), "3 4 35%", 0), 20.0);
}
