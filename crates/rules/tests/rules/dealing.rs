//! Placing the mines.

use std::collections::{HashMap, HashSet};

use surefoot_rules::{Cell, Grid, Layout, Level, Mines, Rng, Spec, StartRule};

use crate::seed;

fn spec(rows: usize, cols: usize, mines: Mines, start: StartRule) -> Spec {
    Spec::new(Grid::new(rows, cols).unwrap(), mines, start).unwrap()
}

/// Deals many boards, and checks that all `layouts` come up as often as `chance` says.
fn assert_fair(spec: Spec, first: Cell, layouts: usize, chance: impl Fn(&Layout) -> f64) {
    const DEALS: u64 = 40_000;
    let mut seen: HashMap<Layout, f64> = HashMap::new();
    (0..DEALS).for_each(|nth| *seen.entry(spec.deal(seed(nth), Some(first))).or_default() += 1.0);
    assert_eq!(seen.len(), layouts);

    // Chi-squared has a mean of its degrees of freedom, and twice that for a variance.
    let terms = seen.iter().map(|(layout, count)| {
        let expected = chance(layout) * DEALS as f64;
        (count - expected).powi(2) / expected
    });
    let (statistic, freedom) = (terms.sum::<f64>(), (layouts - 1) as f64);
    assert!(statistic < freedom + 4.0 * (2.0 * freedom).sqrt(), "{statistic} for {spec:?}");
}

#[test]
fn every_layout_that_the_start_rule_allows_is_equally_likely() {
    // Three mines among 12, 11 and 6 cells.
    for (start, layouts) in
        [(StartRule::Any, 220), (StartRule::Safe, 165), (StartRule::Opening, 20)]
    {
        let spec = spec(3, 4, Mines::Count(3), start);
        assert_fair(spec, Cell::new(0, 1), layouts, |_| 1.0 / layouts as f64);
    }
}

#[test]
fn by_chance_each_allowed_cell_is_drawn_on_its_own() {
    let spec = spec(2, 3, Mines::Chance(0.3), StartRule::Safe);
    let chance =
        |it: &Layout| 0.3_f64.powi(it.mines() as i32) * 0.7_f64.powi(5 - it.mines() as i32);
    assert_fair(spec, Cell::new(1, 1), 32, chance);
}

#[test]
fn the_first_cell_is_a_zero_while_there_is_room_and_then_just_safe() {
    for first in Grid::new(8, 8).unwrap().cells() {
        for mines in [0, 10, 55, 56, 58, 59, 60, 61, 63] {
            let spec = spec(8, 8, Mines::Count(mines), StartRule::Opening);
            let layout = spec.deal(seed(mines as u64), Some(first));
            let has_room = mines + spec.grid().block(first).count() <= 64;
            assert_eq!(layout.mines(), mines);
            assert_eq!(layout.count(first).map(|count| count == 0), Some(has_room), "{first}");
        }
    }
}

#[test]
fn more_mines_than_the_start_rule_has_room_for_are_refused() {
    let fits = |mines, start| Spec::new(Grid::new(8, 8).unwrap(), mines, start).is_ok();
    assert!(fits(Mines::Count(64), StartRule::Any) && !fits(Mines::Count(65), StartRule::Any));
    assert!(fits(Mines::Count(63), StartRule::Safe) && !fits(Mines::Count(64), StartRule::Safe));
    for chance in [1.0, 1.5, -0.1, f64::NAN] {
        assert!(!fits(Mines::Chance(chance), StartRule::Any), "{chance}");
    }
}

#[test]
fn pocket_takes_every_size_from_its_seed_alone() {
    let size = |nth, start| Level::Pocket.spec(seed(nth), start).grid().into();
    let sizes: HashSet<(usize, usize)> = (0..200).map(|nth| size(nth, StartRule::Any)).collect();
    assert_eq!(sizes, (7..=10).flat_map(|rows| (6..=8).map(move |cols| (rows, cols))).collect());
    assert!((0..200).all(|nth| size(nth, StartRule::Any) == size(nth, StartRule::Opening)));
}

/// People share seeds, so none of these values may ever change.
#[test]
fn golden_seeds_give_their_boards() {
    let board = |level: Level, nth, start, first| {
        level.spec(seed(nth), start).deal(seed(nth), first).to_string().replace('\n', "/")
    };
    let (middle, corner) = (Some(Cell::new(2, 3)), Some(Cell::new(0, 0)));
    assert_eq!(
        board(Level::Mini, 0, StartRule::Any, None),
        "*....../..*.*../..*..../......./..*..**"
    );
    assert_eq!(
        board(Level::Mini, 1, StartRule::Safe, corner),
        "....*.*/......./......*/.***.../......*"
    );
    assert_eq!(
        board(Level::Mini, (1 << 53) - 1, StartRule::Opening, middle),
        "..*..*./.....**/.*...../......*/...*..."
    );
    assert_eq!(
        board(Level::Pocket, 7, StartRule::Opening, middle),
        "**...../.....**/*....*./**...**/......*/**...*./......."
    );

    let expert = Level::Expert.spec(seed(2024), StartRule::Opening).deal(seed(2024), middle);
    let checksum: usize = expert.mine_cells().map(|cell| expert.grid().index(cell).pow(2)).sum();
    assert_eq!(checksum, 7_583_805);
    assert_eq!(
        [0, 1, 2].map(|k| seed(7).nth(k).get()),
        [7, 5_838_553_386_055_301, 4_128_098_703_969_942]
    );
    assert_eq!(Rng::new(seed(0)).bits(), 5_987_356_902_031_041_503);
}
