//! The analysis board's answers, as a player reads them.
#![cfg(test)]

use surefoot_advice::{Chance, Diagram, Marks, Step, bot_move, findings, hint, layout, why};
use surefoot_rules::{Cell, Edges, Grid, Layout, Position, Rng, Seed, Seen};
use surefoot_solver::Budget;
use surefoot_text::advice::{LONGEST, paragraph, step};

const BUDGET: &Budget = &Budget::new(200_000_000);
const LEFT: Edges = Edges { top: false, bottom: false, left: true, right: false };

fn diagram(text: &str, total: Option<usize>) -> Diagram {
    Diagram::new(Position::parse(text, 0).unwrap().with_total(total))
}

fn summary(diagram: &Diagram) -> String {
    step(&findings(diagram, BUDGET).summary, false).to_string()
}

fn said_why(diagram: &Diagram, row: usize, col: usize) -> String {
    paragraph(&why(diagram, Cell::new(row, col), BUDGET)).to_string()
}

/// An 8x8 board whose numbers show `mines` mines, with its last row hidden.
fn eight(mines: usize) -> Diagram {
    let grid = Grid::new(8, 8).unwrap();
    let layout = Layout::from_fn(grid, |it| {
        it.row() % 2 + it.col() % 2 == 0 && it.row() * 2 + it.col() / 2 < mines
    });
    let mut position = Position::hidden(grid, 0).with_total(None);
    for cell in grid.cells().filter(|it| it.row() < 6) {
        position.set(cell, layout.count(cell).map_or(Seen::Hidden, Seen::Open));
    }
    Diagram::new(position)
}

#[test]
fn the_summary_says_what_was_found_and_what_it_rests_on() {
    for (diagram, words) in [
        (diagram("1....", Some(1)), "3 cells are safe, and 1 is a mine."),
        (
            diagram("0..", None),
            "1 cell is safe. The total of mines is unknown, so the odds are estimates.",
        ),
        (
            diagram(".1.", Some(1)),
            "No cell is certainly safe. Best guess: row 1, column 1, at 50%.",
        ),
        (diagram("1.", Some(1)), "No safe cell is left to open."),
        (
            diagram("2.", None),
            "This position is impossible: the 2 at row 1, column 1 has too few hidden neighbours.",
        ),
        (
            diagram("1..", Some(3)),
            "This position is impossible: the total of mines is 3, but there is room for at most 2.",
        ),
        (
            eight(10),
            "16 cells are safe, and 10 are mines. 8 cells are certain only by the usual total of 10 mines.",
        ),
        (
            eight(9),
            "8 cells are safe, and 9 are mines. The odds assume the usual total of 10 mines.",
        ),
        (
            eight(11),
            "8 cells are safe, and 11 are mines. The usual total of 10 mines does not fit, so the odds are estimates.",
        ),
    ] {
        assert_eq!(summary(&diagram), words);
    }
    let conflict = findings(&diagram("1.0..", None), BUDGET);
    assert_eq!(conflict.summary.marks.clues, [Cell::new(0, 0), Cell::new(0, 2)]);
    assert_eq!((conflict.odds, conflict.best), (None, None));
}

#[test]
fn only_a_whole_standard_board_with_no_total_gets_a_suggested_one() {
    let of = |rows, cols, total, cut| {
        let position = Position::hidden(Grid::new(rows, cols).unwrap(), 0);
        let diagram = Diagram::new(position.with_total(total).with_cut(cut));
        (diagram.position.total(), diagram.suggested)
    };
    let whole = Edges::default();
    assert_eq!(
        [of(30, 16, None, whole), of(9, 9, Some(12), whole)],
        [(Some(99), true), (Some(12), false)]
    );
    assert_eq!([of(9, 9, None, LEFT), of(9, 10, None, whole)], [(None, false); 2]);
}

#[test]
fn a_proof_says_so_if_it_rests_on_a_suggested_total() {
    assert!(said_why(&eight(10), 7, 0).starts_with("This holds only if the board has the usual"));
    assert!(!said_why(&eight(10), 6, 0).contains("total"));
}

#[test]
fn an_uncertain_cell_gets_two_layouts() {
    let (first, last) = (Cell::new(0, 0), Cell::new(0, 2));
    let steps = why(&diagram(".1..", None), first, BUDGET);
    let mines = Vec::from_iter(steps.iter().map(|it| it.marks.supposed.mines.clone()));
    assert_eq!(mines, [vec![], vec![first], vec![last]]);
    assert!(paragraph(&steps).to_string().contains("is 50% (an estimate)"));
}

#[test]
fn a_doubtful_cell_proves_nothing_and_is_not_judged() {
    let cell = |col| Cell::new(0, col);
    let doubting = |col| Diagram { doubtful: vec![cell(col)], ..diagram("0...", Some(1)) };
    assert_eq!(findings(&doubting(0), BUDGET).odds.unwrap().at(cell(1)), Some(Chance::Percent(25)));
    let found = findings(&doubting(1), BUDGET);
    assert_eq!((found.odds.unwrap().at(cell(1)), found.best), (None, Some(cell(2))));
    assert!(said_why(&doubting(1), 0, 1).contains("could not be read for sure"));
    assert!(said_why(&doubting(1), 0, 2).contains("no cell is safer"));
    assert_eq!(layout(&doubting(1), Seed::default(), BUDGET), None);
}

#[test]
fn a_number_on_a_cut_may_touch_mines_beyond_it() {
    let cut = |text| Diagram::new(diagram(text, None).position.with_cut(LEFT));
    assert!(said_why(&cut("1."), 0, 1).starts_with("The chance of a mine"));
    assert!(
        said_why(&cut("0."), 0, 1).ends_with("safe: row 1, column 2 and one cell beyond the edge.")
    );
    assert_eq!(layout(&cut("1."), Seed::default(), BUDGET), Some(".*".parse().unwrap()));
    assert_eq!(layout(&cut("2."), Seed::default(), BUDGET), None);
}

#[test]
fn advice_on_part_of_a_board_is_short_true_and_on_the_board() {
    let rng = &mut Rng::new(Seed::default());
    let mut all = String::new();
    for _ in 0..120 {
        let truth = Layout::from_fn(Grid::new(7, 8).unwrap(), |_| rng.chance(0.25));
        let [top, left] = [(); 2].map(|()| rng.chance(0.6));
        let (bottom, right) = (rng.chance(0.5), rng.chance(0.5));
        let side = |all, a, b| all - usize::from(a) - usize::from(b);
        let grid = Grid::new(side(7, top, bottom), side(8, left, right)).unwrap();
        let count = |it: Cell| {
            truth.count(Cell::new(it.row() + usize::from(top), it.col() + usize::from(left)))
        };
        let mut position =
            Position::hidden(grid, 0).with_total(None).with_cut(Edges { top, bottom, left, right });
        for cell in grid.cells().filter(|_| rng.chance(0.55)) {
            position.set(cell, count(cell).map_or(Seen::Hidden, Seen::Open));
        }
        let (diagram, situation) = (Diagram::new(position.clone()), position.into());
        let mut steps = Vec::from_iter(grid.cells().flat_map(|cell| why(&diagram, cell, BUDGET)));
        let (hint, bot) =
            (hint(&situation, BUDGET).unwrap(), bot_move(&situation, BUDGET).unwrap());
        assert!(hint.moves.iter().chain(&bot.moves).all(|it| grid.contains(it.cell())));
        steps.extend(hint.why.into_iter().chain([
            hint.look,
            hint.act,
            bot.why,
            findings(&diagram, BUDGET).summary,
        ]));
        for it @ Step { marks: Marks { clues, mines, safe, areas, supposed, .. }, .. } in &steps {
            let text = step(it, false).to_string();
            assert!(
                text.len() <= LONGEST && !text.contains(['{']) && !text.contains("200"),
                "{text}"
            );
            let marked =
                [clues, mines, safe, &areas[0], &areas[1], &supposed.mines, &supposed.safe];
            assert!(marked.into_iter().flatten().all(|&cell| grid.contains(cell)), "{it:?}");
            assert!(
                mines.iter().all(|&it| count(it).is_none())
                    && safe.iter().all(|&it| count(it).is_some())
            );
            all += &text;
        }
    }
    assert!(
        all.contains("beyond the edge") && !all.contains("too long") && !all.contains("too large")
    );
}
