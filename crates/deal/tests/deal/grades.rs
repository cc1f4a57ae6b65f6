//! `grade` agrees with the reference on boards of every kind, those that need a guess included.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use surefoot_deal::grade;
use surefoot_rules::{Cell, Grade, Grid, Layout, Mines, Seed, Spec, StartRule};

use crate::{firsts, reference, spec};

#[test]
fn known_boards_get_their_grades() {
    let corner = Cell::new(0, 0);
    for (layout, expected, why) in [
        (".", Some(Grade::Easy), "there is nothing to do"),
        (".*/**", Some(Grade::Easy), "the only safe cell is the first"),
        ("..**", Some(Grade::Easy), "a mine that no number touches need not be found"),
        (".../.../*.*", Some(Grade::Medium), "1-2-1"),
        ("..*.", Some(Grade::Hard), "only the total clears the last cell"),
        ("..*.*", None, "the total leaves a choice"),
        ("../../*.", None, "a 50/50"),
        ("*.", None, "the first cell is a mine"),
    ] {
        assert_eq!(grade(&layout.parse().unwrap(), corner), expected, "{layout}: {why}");
    }
    assert_eq!(grade(&"..".parse().unwrap(), Cell::new(1, 0)), None);
}

#[test]
fn every_tiny_board_is_graded_as_the_reference_grades_it() {
    let grid = Grid::new(3, 4).unwrap();
    for mines in 0..1 << grid.len() {
        let layout = Layout::from_fn(grid, |cell| mines >> grid.index(cell) & 1 == 1);
        for first in firsts(grid) {
            assert_eq!(grade(&layout, first), reference::grade(&layout, first), "{layout:?}");
        }
    }
}

#[test]
fn ordinary_boards_are_graded_as_the_reference_grades_them() {
    // The wide boards span two and three of the dealer's strips.
    for (board, count) in
        [("5 7 7", 1500), ("9 9 17", 600), ("16 30 90", 150), ("7 60 60", 200), ("9 115 140", 60)]
    {
        let (spec, mut met) = (spec(board), BTreeSet::new());
        for (seed, first) in (0..count).zip(firsts(spec.grid()).into_iter().cycle()) {
            let layout = spec.deal(Seed::from_entropy(seed), Some(first));
            let expected = reference::grade(&layout, first);
            assert_eq!(grade(&layout, first), expected, "from {first} of {layout:?}");
            met.insert(expected);
        }
        assert!(met.contains(&None) && met.contains(&Some(Grade::Hard)), "{board}: {met:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Turning a board changes the order of every deduction, and where the strips fall.
    #[test]
    fn a_grade_does_not_depend_on_the_order_of_play(
        (rows, cols) in (1..20_usize, 1..180_usize),
        chance in 0.02..0.2,
        seed: u64,
    ) {
        let (grid, turned_grid) = (Grid::new(rows, cols)?, Grid::new(cols, rows)?);
        let turn = |cell: Cell| Cell::new(cols - 1 - cell.col(), rows - 1 - cell.row());
        let spec = Spec::new(grid, Mines::Chance(chance), StartRule::Opening)?;
        let layout = spec.deal(Seed::from_entropy(seed), Some(grid.centre()));
        let turned = Layout::from_mines(turned_grid, layout.mine_cells().map(turn))?;
        prop_assert_eq!(grade(&layout, grid.centre()), grade(&turned, turn(grid.centre())));
    }
}
