use std::collections::BTreeSet;

use surefoot_review::Figures;
use surefoot_rules::{
    Action, Cell, Click, Cover, Game, Grid, Layout, Mines, Move, Replay, Rng, Rules, Seed, Spec,
    StartRule,
};

use crate::{chord, flag, game, open};

#[test]
fn wasted_clicks_count_and_pauses_do_not() {
    let miss = Action::Miss(Click::Double);
    let actions =
        [open(0, 0), open(0, 0), flag(0, 2), chord(0, 1), miss, open(0, 3), Action::Pause];
    let figures = Figures::of(&game("..*.*..", &actions)).unwrap();
    assert_eq!((figures.left, figures.right, figures.double, figures.moves), (3, 1, 2, 6));
    assert_eq!(
        (figures.bbbv, figures.bbbv_solved, figures.openings, figures.islands),
        (3, 2, 2, 1)
    );
    let rows = surefoot_text::figures::figures(&figures, surefoot_review::Metric::USUAL.to_vec());
    let values: Vec<String> = rows.iter().map(|it| it.value.to_string()).take(5).collect();
    assert_eq!(values, ["5.000 s", "2 of 3", "0.40", "6", "33%"]);
    assert_eq!(rows[3].detail.as_ref().unwrap().to_string(), "3 left, 1 right, 2 double");
}

#[test]
fn a_game_with_no_time_has_no_speed() {
    let figures = Figures::of(&game(".", &[open(0, 0)])).unwrap();
    assert_eq!(
        (figures.bbbv_per_second(), figures.efficiency(), figures.zini),
        (None, Some(1.0), 1)
    );
}

#[test]
fn a_game_taken_up_part_way_has_no_efficiency_and_without_its_clock_no_speed() {
    let mut replay = game("oo*.*..", &[open(0, 3), open(0, 6)]);
    let figures = Figures::of(&replay).unwrap();
    assert_eq!((figures.efficiency(), figures.bbbv_per_second()), (None, None));
    let rows = surefoot_text::figures::figures(&figures, surefoot_review::Metric::USUAL.to_vec());
    assert!(rows.iter().all(|row| row.name.to_string() != "Efficiency"));

    replay.start.as_mut().unwrap().elapsed_ms = 500;
    assert!(Figures::of(&replay).unwrap().bbbv_per_second().is_some());
}

#[test]
fn zini_equals_its_definition_played_out_slowly() {
    let mut rng = Rng::new(Seed::default());
    for round in 0..300 {
        let grid = Grid::new(1 + rng.below(10), 1 + rng.below(12)).unwrap();
        let mines = Mines::Count(rng.below(grid.len().div_ceil(2)));
        let spec = Spec::new(grid, mines, StartRule::Any).unwrap();
        let layout = spec.deal(Seed::from_entropy(round), None);
        let figures = Figures::of(&Replay::new(layout.clone(), Rules::default())).unwrap();
        assert_eq!(figures.zini, slow_zini(&layout), "{layout:?}");
    }
}

fn slow_zini(layout: &Layout) -> usize {
    let grid = layout.grid();
    let is_zero = |cell: Cell| layout.count(cell) == Some(0);
    let isolated = |cell: Cell| !layout.is_mine(cell) && !grid.block(cell).any(is_zero);
    let opening_of = |zero: Cell| {
        let mut alone = Game::new(layout.clone(), Rules::default()).unwrap();
        alone.apply(Move::Open(zero));
        alone.last_changes().filter(|&cell| is_zero(cell)).min()
    };
    let openings: Vec<_> = grid.cells().map(|it| is_zero(it).then(|| opening_of(it))).collect();
    let mut order: Vec<Cell> = grid.cells().filter(|&cell| !layout.is_mine(cell)).collect();
    order.sort_by_key(|cell| (cell.col(), cell.row()));

    let mut game = Game::new(layout.clone(), Rules::default()).unwrap();
    let mut clicks = 0;
    while !game.status().is_over() {
        let covered = |cell: &Cell| game.cover(*cell) == Cover::Hidden;
        let unflagged =
            |cell: Cell| grid.neighbours(cell).filter(covered).filter(|&it| layout.is_mine(it));
        let premium = |cell: Cell| {
            let near = || grid.block(cell).filter(covered);
            let touched: BTreeSet<_> = near().filter_map(|it| openings[grid.index(it)]).collect();
            let gain = near().filter(|&it| isolated(it)).count() + touched.len();
            gain as i32 - unflagged(cell).count() as i32 - 1 - i32::from(covered(&cell))
        };
        let numbers = order.iter().copied().filter(|&cell| !is_zero(cell));
        let moves: Vec<Move> = match numbers
            .min_by_key(|&it| -premium(it))
            .filter(|&it| premium(it) >= 0)
        {
            Some(cell) => {
                let first = covered(&cell).then_some(Move::Open(cell)).into_iter();
                first.chain(unflagged(cell).map(Move::Flag)).chain([Move::Chord(cell)]).collect()
            }
            None => {
                let next =
                    order.iter().copied().filter(covered).find(|&it| is_zero(it) || isolated(it));
                vec![Move::Open(next.unwrap())]
            }
        };
        clicks += moves.len();
        moves.into_iter().for_each(|played| _ = game.apply(played));
    }
    clicks
}
