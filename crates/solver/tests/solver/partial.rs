//! Positions with an unknown total or cut edges.

use surefoot_rules::{Cell, Edges, Grid, Layout, Position, Rng, Seed, Seen, StartRule};
use surefoot_solver::proof::Prover;
use surefoot_solver::{Bot, Budget, Certainty, Impossible, Tracker, analyse, appraise, solve};

use crate::naive::{bit, fillings, numbers};

/// A small board with no total, the part of it that some cuts leave, and where that part begins.
fn cropped(rng: &mut Rng) -> (Position, Position, Cell) {
    let [top, bottom, left, right] = [(); 4].map(|()| rng.chance(0.3));
    let grid = Grid::new(3 + rng.below(2), 3 + rng.below(2)).unwrap();
    let origin = Cell::new(top.into(), left.into());
    let rows = grid.rows() - origin.row() - usize::from(bottom);
    let part = Grid::new(rows, grid.cols() - origin.col() - usize::from(right)).unwrap();
    let layout = Layout::from_fn(grid, |_| rng.chance(0.3));
    let mut whole = Position::hidden(grid, 0).with_total(None);
    let mut inner = Position::hidden(part, 0).with_total(None);
    for cell in part.cells() {
        if let Some(count) = layout.count(shifted(cell, origin)).filter(|_| rng.chance(0.6)) {
            let seen = Seen::Open(if rng.chance(0.03) { rng.below(9) as u8 } else { count });
            inner.set(cell, seen);
            whole.set(shifted(cell, origin), seen);
        }
    }
    (whole, inner.with_cut(Edges { top, bottom, left, right }), origin)
}

fn shifted(cell: Cell, by: Cell) -> Cell {
    Cell::new(cell.row() + by.row(), cell.col() + by.col())
}

#[test]
fn only_what_holds_for_every_total_and_beyond_every_cut_is_certain_and_it_has_a_proof() {
    let (rng, budget) = (&mut Rng::new(Seed::default()), Budget::default());
    let (mut certain, mut impossible) = (0, 0);
    for _ in 0..1500 {
        let (whole, position, origin) = cropped(rng);
        let layouts = fillings(&whole, &numbers(&whole));
        let (analysis, best) = match solve(&position, StartRule::Any, &budget) {
            Ok(solved) => solved,
            Err(Impossible::Numbers(named)) => {
                let named = Vec::from_iter(named.iter().map(|it| (shifted(it.0, origin), it.1)));
                assert!(named.iter().all(|it| numbers(&whole).contains(it)), "{position:?}");
                assert!(fillings(&whole, &named).is_empty(), "{position:?}");
                impossible += 1;
                continue;
            }
            Err(other) => panic!("{position:?}: {other}"),
        };
        assert!(analysis.is_complete() && !analysis.is_exact() && !layouts.is_empty());
        let rough = analyse(&position, &Budget::new(60)).unwrap();
        let weight = |layout: &u32| (0.18_f64 / 0.82).powi(layout.count_ones() as i32);
        for cell in position.grid().cells().filter(|&cell| !position.get(cell).is_open()) {
            let mask = bit(whole.grid(), shifted(cell, origin));
            let mined = layouts.iter().filter(|&layout| layout & mask != 0);
            let expected = match mined.clone().count() {
                0 => Some(Certainty::Safe),
                all => (all == layouts.len()).then_some(Certainty::Mine),
            };
            assert_eq!(analysis.certainty(cell), expected, "{position:?} {cell}");
            let tracked = Tracker::new(&position).certainty(cell, &mut budget.meter());
            assert!(
                [rough.certainty(cell), tracked].iter().all(|it| it.is_none() || *it == expected)
            );
            let chance = mined.map(weight).sum::<f64>() / layouts.iter().map(weight).sum::<f64>();
            assert!((analysis.probability(cell) - chance).abs() < 1e-9, "{position:?} {cell}");

            let proof = Prover::new(&position, &analysis).prove(cell, &mut budget.meter());
            assert_eq!(proof.as_ref().map(|it| it.certainty), expected, "{position:?} {cell}");
            for step in proof.iter().flat_map(|it| &it.steps) {
                let steps = [step].into_iter().chain(step.part_of.as_deref());
                for (cells, is) in
                    steps.flat_map(|it| [(&it.mines, Certainty::Mine), (&it.safe, Certainty::Safe)])
                {
                    let mut cells = cells.iter().filter(|&&it| position.grid().contains(it));
                    assert!(cells.all(|&it| analysis.certainty(it) == Some(is)), "{position:?}");
                }
            }
            certain += usize::from(expected.is_some());
        }
        assert_eq!(best.map(|it| it.cell), analysis.safest());
        let appraisal =
            best.and_then(|it| appraise(&position, StartRule::Any, it.cell, &budget).unwrap());
        assert!(appraisal.is_none_or(|it| it.is_best));
    }
    assert!(certain > 500 && impossible > 20, "{certain} {impossible}");
}

#[test]
fn the_bot_plays_on_without_a_total() {
    let layout: Layout = ".... / .... / .**.".parse().unwrap();
    let position = Position::parse("0... / .... / ....", 0).unwrap().with_total(None);
    let played = Bot::default().play(&position, |cell| layout.count(cell)).unwrap();
    assert_eq!((played.won, played.guesses), (true, 0));
}

#[test]
fn a_cut_board_of_the_largest_width_does_not_trust_its_cut_edge() {
    let cut = Edges { right: true, ..Edges::default() };
    let mut position = Position::hidden(Grid::new(1, Grid::MAX_SIDE).unwrap(), 0).with_cut(cut);
    position.set(Cell::new(0, 0), Seen::Open(0));
    position.set(Cell::new(0, Grid::MAX_SIDE - 1), Seen::Open(1));
    let analysis = analyse(&position, &Budget::default()).unwrap();
    assert_eq!((analysis.safe().count(), analysis.mined().count()), (1, 0));
}
