use std::ops::ControlFlow;

use surefoot_deal::{Request, deal};
use surefoot_review::review;
use surefoot_rules::{
    Cell, Cover, Grade, Grid, Layout, Level, Mines, Move, Recorder, Replay, Rng, Rules, Seed, Spec,
    StartRule, Status,
};
use surefoot_solver::{Bot, Budget, analyse};

fn recorder(layout: &Layout) -> Recorder {
    Recorder::new(Replay::new(layout.clone(), Rules::default()), 0).unwrap()
}

#[test]
fn the_guesses_are_those_that_an_analysis_before_every_move_finds() {
    let budget = Budget::default();
    for seed in (0..60).map(Seed::from_entropy) {
        let layout = Level::Beginner.spec(seed, StartRule::Any).deal(seed, None);
        let (mut play, mut rng, mut expected) = (recorder(&layout), Rng::stream(seed, 1), vec![]);
        for _ in 0..120 {
            let (game, cell) = (play.game(), layout.grid().cell(rng.below(layout.grid().len())));
            if game.status() == Status::Lost || rng.chance(0.1) {
                play.undo(0);
            } else if game.cover(cell) == Cover::Hidden && !game.status().is_over() {
                let analysis = analyse(&game.position().unwrap(), &budget).unwrap();
                if analysis.certainty(cell).is_none() {
                    expected.push((play.replay().events.len(), analysis.probability(cell)));
                }
                play.apply(Move::Open(cell), 0);
            }
        }
        let guesses = review(play.replay(), StartRule::Any, &budget).unwrap().guesses;
        let found: Vec<_> = guesses.iter().map(|it| (it.event, it.mine_chance)).collect();
        assert_eq!(found, expected, "seed {seed}");
    }
}

#[test]
fn a_move_that_follows_from_the_numbers_beside_it_does_not_cost_the_whole_board() {
    let (grid, first) = (Grid::new(60, 60).unwrap(), Cell::new(0, 0));
    let spec = Spec::new(grid, Mines::usual(grid), StartRule::Opening).unwrap();
    let request = Request { spec, seed: Seed::default(), first, grade: Some(Grade::Easy) };
    let layout = deal(&request, &mut |_| ControlFlow::Continue(())).unwrap().layout;
    let mut play = recorder(&layout);
    play.apply(Move::Open(first), 0);
    let played = Bot::default().play(&play.game().position().unwrap(), |cell| {
        play.apply(Move::Open(cell), 0);
        layout.count(cell)
    });
    assert!(played.unwrap().won);

    let budget = Budget::new(2 * grid.len() as u64);
    let review = review(play.replay(), StartRule::Opening, &budget).unwrap();
    assert_eq!(crate::sentence(&review), "Well played: every move was provably safe.");
}
