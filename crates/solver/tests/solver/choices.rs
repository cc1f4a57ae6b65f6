use surefoot_rules::{Cell, Grid, Position, StartRule};
use surefoot_solver::{Appraisal, Budget, Choice, Reason, analyse, appraise, best_move, solve};

use crate::{naive, samples};

fn best(position: &Position) -> Option<Choice> {
    best_move(position, StartRule::Any, &Budget::default()).unwrap()
}

fn judge(position: &Position, cell: Cell) -> Appraisal {
    appraise(position, StartRule::Any, cell, &Budget::default()).unwrap().unwrap()
}

#[test]
fn endgames_equal_a_naive_search() {
    let mut guesses = 0;
    for position in (0..2500).map(|seed| samples::small(seed, 8)) {
        let Some(choice) = best(&position) else { continue };
        let (layouts, wins) = (naive::layouts(&position), naive::wins_by_cell(&position));
        let most = wins.values().copied().max().unwrap();
        assert_eq!(choice.win, Some(most as f64 / layouts.len() as f64), "{position:?}");
        assert_eq!(wins[&choice.cell], most, "{position:?}");
        for (&cell, &won) in &wins {
            let appraisal = judge(&position, cell);
            assert!(!appraisal.is_fifty_fifty || won == most, "{position:?} {cell}");
            if choice.reason != Reason::Certain {
                assert_eq!(appraisal.is_best, won == most, "{position:?} {cell}");
                guesses += 1;
            }
        }
    }
    assert!(guesses > 2000, "{guesses}");
}

#[test]
fn endgames_equal_the_reference() {
    for (position, case) in samples::reference("endgames.jsonl") {
        let choice = best(&position).unwrap();
        let cells: Vec<Cell> = serde_json::from_value(case["best"].clone()).unwrap();
        assert!(cells.contains(&choice.cell), "{}", case["id"]);
        assert!(
            (choice.win.unwrap() - case["win"].as_f64().unwrap()).abs() < 1e-9,
            "{}",
            case["id"]
        );
        assert!(cells.iter().all(|&cell| judge(&position, cell).is_best), "{}", case["id"]);
    }
}

#[test]
fn the_first_click_suits_the_start_rule() {
    let first = |rows, cols, mines, start| {
        let position = Position::hidden(Grid::new(rows, cols).unwrap(), mines);
        let choice = best_move(&position, start, &Budget::default()).unwrap().unwrap();
        assert_eq!(choice.reason, Reason::FirstClick);
        assert_eq!(choice.mine_chance > 0.0, start == StartRule::Any);
        (choice.cell.row(), choice.cell.col())
    };
    assert_eq!(first(16, 30, 99, StartRule::Safe), (0, 0));
    assert_eq!(first(16, 30, 99, StartRule::Any), (0, 0));
    assert_eq!(first(16, 30, 99, StartRule::Opening), (3, 3));
    assert_eq!(first(9, 9, 10, StartRule::Opening), (2, 2));
    assert_eq!(first(1, 1, 0, StartRule::Opening), (0, 0));
    // Only a corner leaves room for a zero.
    assert_eq!(first(5, 5, 20, StartRule::Opening), (0, 0));
}

/// A long board that begins with a 50/50: the pair at the top left, sealed in by a column of mines.
fn with_fifty_fifty(last: char) -> Position {
    let wide = |row: &str, last| format!("{row:.<39}{last}");
    let rows = [wide("..", '.'), wide("14", '.'), wide("02", last)];
    Position::parse(&rows.join("/"), 16).unwrap()
}

#[test]
fn an_unavoidable_fifty_fifty_is_taken_before_safer_guesses() {
    let choice = best(&with_fifty_fifty('.')).unwrap();
    assert_eq!((choice.reason, choice.cell.row(), choice.win), (Reason::FiftyFifty, 0, None));
    assert!(choice.cell.col() < 2 && (choice.mine_chance - 0.5).abs() < 1e-12);
}

#[test]
fn a_fifty_fifty_is_known_while_safe_cells_remain() {
    let position = with_fifty_fifty('0');
    let appraisal = judge(&position, Cell::new(0, 1));
    assert!(appraisal.is_fifty_fifty && !appraisal.is_best);
    assert_eq!(appraisal.best.reason, Reason::Certain);
    for other in [Cell::new(1, 20), Cell::new(1, 2), Cell::new(1, 1), Cell::new(70, 70)] {
        let appraisal = judge(&position, other);
        assert!(!appraisal.is_fifty_fifty && !appraisal.is_best);
    }
}

#[test]
fn mirror_images_are_equally_good() {
    let mut position = Position::hidden(Grid::new(16, 16).unwrap(), 40);
    position.set(Cell::new(0, 0), surefoot_rules::Seen::Open(1));
    let choice = best(&position).unwrap();
    assert_eq!(choice.reason, Reason::LookAhead);
    assert!(judge(&position, Cell::new(choice.cell.col(), choice.cell.row())).is_best);
    assert!(!judge(&position, Cell::new(1, 1)).is_best);
}

#[test]
fn any_budget_gives_a_move_that_is_not_a_certain_mine() {
    let layout = samples::layout(16, 30, 99, 8);
    let position = samples::scatter(&layout, 0.02, &mut samples::rng(3));
    for work in (0..28).map(|power| 1 << power) {
        let choice = best_move(&position, StartRule::Safe, &Budget::new(work)).unwrap().unwrap();
        assert!(choice.mine_chance < 0.3 && !position.get(choice.cell).is_open(), "{choice:?}");
    }
}

#[test]
fn any_position_gets_a_consistent_answer() {
    for seed in 0..400 {
        let mut rng = samples::rng(seed);
        let (rows, cols) = (1 + rng.below(24), 1 + rng.below(60));
        let layout = samples::layout(rows, cols, rng.below(rows * cols * 3 / 4 + 1), seed + 1000);
        let position = samples::scatter(&layout, 0.4 / (1 << rng.below(8)) as f64, &mut rng);
        let budget = Budget::new(1 << rng.below(21));
        let (analysis, choice) = solve(&position, StartRule::Any, &budget).unwrap();
        assert_eq!(analysis, analyse(&position, &budget).unwrap());
        assert_eq!(choice.is_some(), analysis.safest().is_some());
        let Some(choice) = choice else { continue };
        assert!(!position.get(choice.cell).is_open() && choice.mine_chance < 1.0, "{position:?}");
        assert_eq!(choice.reason == Reason::Certain, analysis.safe().count() > 0, "{position:?}");
        let cell = layout.grid().cell(rng.below(rows * cols));
        assert_eq!(
            appraise(&position, StartRule::Any, cell, &budget).unwrap().unwrap().best,
            choice
        );
    }
}
