use surefoot_rules::{Cell, Position, Seen};
use surefoot_solver::{Budget, Certainty, Tracker, analyse};

use crate::samples;

fn certain(tracker: &mut Tracker, position: &Position) -> Vec<(Cell, Certainty)> {
    let meter = &mut Budget::default().meter();
    let cells = position.grid().cells();
    cells.filter_map(|cell| Some((cell, tracker.certainty(cell, meter)?))).collect()
}

#[test]
fn move_by_move_it_knows_what_a_new_one_would_and_nothing_false() {
    for seed in 0..150 {
        let mut rng = samples::rng(seed);
        let (rows, cols) = (1 + rng.below(9), 1 + rng.below(12));
        let layout = samples::layout(rows, cols, rows * cols / 4, seed + 1000);
        let mut position = samples::scatter(&layout, 0.1, &mut rng);
        let mut tracker = Tracker::new(&position);
        for _ in 0..rows * cols {
            let cell = layout.grid().cell(rng.below(rows * cols));
            let Some(number) = layout.count(cell) else { continue };
            position.set(cell, Seen::Open(number));
            tracker.open(cell, number);

            let known = certain(&mut tracker, &position);
            assert_eq!(known, certain(&mut Tracker::new(&position), &position), "{position:?}");
            let analysis = analyse(&position, &Budget::default()).unwrap();
            let agrees = |&(cell, it): &(Cell, Certainty)| analysis.certainty(cell) == Some(it);
            assert!(known.iter().all(agrees), "{position:?}");
        }
    }
}

#[test]
fn pairs_take_work_and_wait_for_a_meter_that_has_some() {
    let mut tracker = Tracker::new(&Position::parse("... / 121", 2).unwrap());
    let mut ask = |work| tracker.certainty(Cell::new(0, 1), &mut Budget::new(work).meter());
    assert_eq!([ask(0), ask(1000)], [None, Some(Certainty::Safe)]);
}

#[test]
fn numbers_that_conflict_make_nothing_certain() {
    let position = Position::parse("1....", 1).unwrap();
    // A number on a known mine, a number too small, and a number too large.
    for (col, number) in [(1, 0), (2, 0), (4, 200)] {
        let mut tracker = Tracker::new(&position);
        tracker.open(Cell::new(70, 70), 1);
        assert_eq!(tracker.certainty(Cell::new(70, 70), &mut Budget::default().meter()), None);
        assert_eq!(certain(&mut tracker, &position), [(Cell::new(0, 1), Certainty::Mine)]);
        tracker.open(Cell::new(0, col), number);
        assert_eq!(certain(&mut tracker, &position), []);
    }
}

#[test]
fn a_number_above_eight_is_not_taken_for_an_eight() {
    let position = Position::parse("... / ... / ...", 8).unwrap();
    let mut tracker = Tracker::new(&position);
    tracker.open(Cell::new(1, 1), 9);
    assert_eq!(certain(&mut tracker, &position), []);
}
