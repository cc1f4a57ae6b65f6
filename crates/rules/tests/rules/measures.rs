//! 3BV, openings and islands.

use surefoot_rules::{Game, Level, Measures, Move, Outcome, Rules, StartRule, Status};

use crate::{game, open, seed};

#[test]
fn openings_and_islands_join_at_corners() {
    let measure = |layout: &str| {
        let measures = Measures::of(&layout.parse().unwrap());
        (measures.bbbv, measures.openings, measures.islands)
    };
    assert_eq!(measure("..."), (1, 1, 0));
    assert_eq!(measure("**"), (0, 0, 0));
    assert_eq!(measure(".*/*."), (2, 0, 1));
    assert_eq!(measure(".*.*."), (3, 0, 3));
    assert_eq!(measure("...*/..../..../*..."), (1, 1, 0));
}

#[test]
fn a_number_beside_an_opening_solves_nothing() {
    let mut game = game("..*.*", Rules::default());
    let solved = [open(0, 1), open(0, 0), open(0, 3)].map(|played| {
        game.apply(played);
        Measures::of_game(&game).bbbv_solved
    });
    assert_eq!(solved, [0, 1, 2]);
}

#[test]
fn bbbv_is_the_clicks_of_someone_who_opens_the_zeros_first() {
    for nth in 0..200 {
        let layout = Level::Intermediate.spec(seed(nth), StartRule::Any).deal(seed(nth), None);
        let mut safe: Vec<_> = layout.grid().cells().filter(|&it| !layout.is_mine(it)).collect();
        safe.sort_by_key(|&cell| layout.count(cell));
        let mut game = Game::new(layout.clone(), Rules::default()).unwrap();
        let outcomes = safe.into_iter().map(|cell| game.apply(Move::Open(cell)));
        let clicks = outcomes.filter(|&outcome| outcome != Outcome::Unchanged).count();
        assert_eq!((Measures::of(&layout).bbbv, game.status()), (clicks, Status::Won));
    }
}
