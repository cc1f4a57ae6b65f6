use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use surefoot_rules::{Cell, Grid, Layout, Position, Seen};
use surefoot_solver::{Analysis, Budget, Certainty, Impossible, analyse};

use crate::{naive, samples};

fn solve(text: &str, mines: usize) -> Result<Analysis, Impossible> {
    analyse(&Position::parse(text, mines).unwrap(), &Budget::default())
}

fn chances(text: &str, mines: usize) -> Vec<f64> {
    let analysis = solve(text, mines).unwrap();
    analysis.grid().cells().map(|cell| analysis.probability(cell)).collect()
}

fn assert_truthful(analysis: &Analysis, position: &Position, layout: &Layout) {
    for cell in position.grid().cells().filter(|&cell| !position.get(cell).is_open()) {
        let chance = analysis.probability(cell);
        match analysis.certainty(cell) {
            Some(certainty) => assert_eq!(certainty == Certainty::Mine, layout.is_mine(cell)),
            None => assert!(chance > 0.0 && chance < 1.0, "{chance} at {cell}"),
        }
    }
}

#[test]
fn odds_equal_enumeration() {
    for position in (0..5000).map(|seed| samples::small(seed, 13)) {
        let (grid, layouts) = (position.grid(), naive::layouts(&position));
        let analysis = analyse(&position, &Budget::default()).unwrap();
        let rushed = analyse(&position, &Budget::new(layouts.len() as u64 * 37 % 900)).unwrap();
        assert!(analysis.is_exact());
        for cell in grid.cells().filter(|&cell| !position.get(cell).is_open()) {
            let mined = layouts.iter().filter(|&it| it & naive::bit(grid, cell) != 0).count();
            let certainty = match mined {
                0 => Some(Certainty::Safe),
                _ => (mined == layouts.len()).then_some(Certainty::Mine),
            };
            let chance = mined as f64 / layouts.len() as f64;
            assert!((analysis.probability(cell) - chance).abs() < 1e-12, "{position:?} {cell}");
            assert_eq!(analysis.certainty(cell), certainty, "{position:?} {cell}");
            assert!([None, certainty].contains(&rushed.certainty(cell)), "{position:?} {cell}");
        }
    }
}

#[test]
fn odds_equal_the_reference() {
    for (position, case) in samples::reference("positions.jsonl") {
        let analysis = analyse(&position, &Budget::default()).unwrap();
        assert!(analysis.is_exact(), "{}", case["id"]);
        for cell in position.grid().cells() {
            let expected = case["p"][cell.row()][cell.col()].as_f64().unwrap();
            assert!((analysis.probability(cell) - expected).abs() < 1e-8, "{}", case["id"]);
        }
    }
}

#[test]
fn the_total_counts() {
    assert_eq!(chances("1....", 1), [0.0, 1.0, 0.0, 0.0, 0.0]);
    assert_eq!(chances(".1.1...", 1), [0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(chances(".1.1...", 4), [1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0]);
    assert_eq!(chances("../..", 1), [0.25; 4]);
    assert_eq!(chances("F./..", 0), [0.0; 4]);
    assert_eq!(solve("00/00", 0).unwrap().safest(), None);
}

#[test]
fn a_refusal_names_numbers_that_all_matter_or_the_total() {
    let (mut by_numbers, mut by_total) = (0, 0);
    for seed in 0..3000 {
        let (sample, mut rng) = (samples::small(seed, 11), samples::rng(!seed));
        let (grid, mines) = (sample.grid(), sample.mines() + rng.below(3));
        let mut position = Position::from_codes(grid, mines, sample.codes().to_vec()).unwrap();
        position.set(grid.cell(rng.below(grid.len())), Seen::Open(rng.below(4) as u8));
        match analyse(&position, &Budget::default()) {
            Ok(_) => assert!(!naive::layouts(&position).is_empty(), "{position:?}"),
            Err(Impossible::Numbers(numbers)) => {
                by_numbers += 1;
                assert!(naive::fillings(&position, &numbers).is_empty(), "{position:?}");
                for spared in 0..numbers.len() {
                    let rest = [&numbers[..spared], &numbers[spared + 1..]].concat();
                    assert!(!naive::fillings(&position, &rest).is_empty(), "{position:?}");
                }
            }
            Err(total) => {
                by_total += 1;
                let fillings = naive::fillings(&position, &naive::numbers(&position));
                let totals: Vec<_> = fillings.iter().map(|it| it.count_ones() as usize).collect();
                let (&fewest, &most) = (totals.iter().min().unwrap(), totals.iter().max().unwrap());
                assert!(!totals.contains(&mines));
                assert_eq!(total, Impossible::Total { mines, fewest, most });
            }
        }
    }
    assert!(by_numbers > 500 && by_total > 200, "{by_numbers} and {by_total}");
}

#[test]
fn refusals_read_as_sentences() {
    let says = |text, mines, words| {
        let sentence = solve(text, mines).unwrap_err().to_string();
        assert!(sentence.contains(words), "{sentence}");
    };
    says("2.", 1, "the 2 at row 1, column 1 has too few hidden neighbours");
    says("1.0", 1, "the 1 at row 1, column 1 and the 0 at row 1, column 3 conflict");
    says("1..", 0, "need at least 1");
    says("1..", usize::MAX, "room for at most 2");
}

#[test]
fn a_conflict_on_a_large_board_is_named_where_it_is() {
    let layout = samples::layout(300, 300, 18_000, 1);
    let mut position = samples::scatter(&layout, 1.0, &mut samples::rng(1));
    let mut cells = layout.grid().cells().skip(45_100);
    let wrong = cells.find(|&cell| layout.count(cell) == Some(2)).unwrap();
    position.set(wrong, Seen::Open(1));
    let Err(Impossible::Numbers(numbers)) = analyse(&position, &Budget::default()) else {
        panic!()
    };
    assert!(numbers.contains(&(wrong, 1)) && numbers.len() < 6, "{numbers:?}");
}

#[test]
fn weights_beyond_the_range_of_a_float_make_nothing_certain() {
    // The row of 1s holds from 250 to 500 mines, and each extra one is a hundred times rarer.
    let grid = Grid::new(400, 1001).unwrap();
    let mut position = Position::hidden(grid, 3000);
    for col in (1..1001).step_by(4) {
        position.set(Cell::new(0, col), Seen::Open(1));
        position.set(Cell::new(0, col + 2), Seen::Open(1));
    }
    let analysis = analyse(&position, &Budget::default()).unwrap();
    assert!(analysis.is_exact());
    assert_eq!(analysis.safe().count() + analysis.mined().count(), 0);
    let expected: f64 = grid.cells().map(|cell| analysis.probability(cell)).sum();
    assert!((expected - 3000.0).abs() < 1e-5, "{expected}");
}

#[test]
fn large_boards_are_exact_and_their_odds_add_up() {
    for (open, seed) in [(0.03, 1), (0.08, 2), (0.3, 4), (0.35, 5), (0.7, 3)] {
        let layout = samples::layout(200, 200, 8000, seed);
        let position = samples::scatter(&layout, open, &mut samples::rng(seed + 100));
        let analysis = analyse(&position, &Budget::default()).unwrap();
        assert!(analysis.is_exact(), "{open}");
        assert_truthful(&analysis, &position, &layout);
        let expected: f64 = layout.grid().cells().map(|cell| analysis.probability(cell)).sum();
        assert!((expected - 8000.0).abs() < 1e-6, "{expected}");
    }
}

#[test]
fn estimates_are_marked_and_their_certainties_hold() {
    let layout = samples::layout(80, 80, 1900, 4);
    let position = samples::scatter(&layout, 0.35, &mut samples::rng(5));
    let cancelled = Budget::default().with_cancel(Arc::new(AtomicBool::new(true)));
    let found = [cancelled, Budget::new(0), Budget::new(5_000_000)].map(|budget| {
        let analysis = analyse(&position, &budget).unwrap();
        assert!(!analysis.is_exact());
        assert_truthful(&analysis, &position, &layout);
        analysis.safe().count()
    });
    assert!(0 < found[0] && found[0] == found[1] && found[1] < found[2], "{found:?}");
}

#[test]
fn the_plainest_totals_need_no_budget() {
    let rushed = |text, mines| analyse(&Position::parse(text, mines).unwrap(), &Budget::new(0));
    assert_eq!(rushed("1....", 1).unwrap().safe().count(), 3);
    assert_eq!(rushed("1....", 4).unwrap().mined().count(), 4);
    assert_eq!(rushed(".1.", 0), Err(Impossible::Total { mines: 0, fewest: 1, most: 1 }));
}

#[test]
fn estimates_are_close() {
    let layout = samples::layout(40, 40, 320, 6);
    let position = samples::scatter(&layout, 0.16, &mut samples::rng(7));
    let [exact, rough] =
        [200_000_000, 100_000].map(|it| analyse(&position, &Budget::new(it)).unwrap());
    assert!(exact.is_exact() && !rough.is_exact());
    let errors =
        layout.grid().cells().map(|it| (exact.probability(it) - rough.probability(it)).abs());
    let mean = errors.sum::<f64>() / 1600.0;
    assert!(mean < 0.03, "{mean}");
}
