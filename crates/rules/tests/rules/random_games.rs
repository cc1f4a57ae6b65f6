//! Seeded random games, played on the real rules and on the naive model side by side.

use std::collections::{BTreeSet, HashSet};

use surefoot_rules::{
    Cell, Cover, Game, Grid, Layout, Move, Outcome, Recorder, Replay, Rng, Rules, Seen, Status,
    WinRule,
};

use crate::model::Model;
use crate::seed;

fn random_start(rng: &mut Rng) -> (Layout, Model) {
    let grid = Grid::new(1 + rng.below(7), 1 + rng.below(8)).unwrap();
    let (density, safe) =
        ([0.0, 0.05, 0.15, 0.3, 0.8][rng.below(5)], grid.cell(rng.below(grid.len())));
    let mines: BTreeSet<Cell> =
        grid.cells().filter(|&it| rng.chance(density) && it != safe).collect();
    let rules = Rules::default()
        .with_win(WinRule::ALL[rng.below(2)])
        .with_chording(rng.chance(0.8))
        .with_question_marks(rng.chance(0.5));
    let layout = Layout::from_mines(grid, mines.iter().copied()).unwrap();
    let covers = grid.cells().map(|cell| (cell, Cover::Hidden)).collect();
    (layout, Model { rules, mines, covers, past: Vec::new() })
}

/// Mostly a sound move, so that games get far; sometimes any move, on the board or off it.
fn random_move(rng: &mut Rng, layout: &Layout) -> Move {
    let grid = layout.grid();
    if rng.chance(0.3) {
        let cell = Cell::new(rng.below(grid.rows() + 1), rng.below(grid.cols() + 1));
        return [Move::Open, Move::Flag, Move::Flag, Move::Chord][rng.below(4)](cell);
    }
    let cell = grid.cell(rng.below(grid.len()));
    if layout.is_mine(cell) {
        Move::Flag(cell)
    } else {
        [Move::Open, Move::Chord][rng.below(2)](cell)
    }
}

fn assert_alike(game: &Game, model: &Model, context: u64) {
    assert_eq!(game.covers(), Vec::from_iter(model.covers.values().copied()), "seed {context}");
    assert_eq!(game.status(), model.status(), "seed {context}");
    assert_eq!(game.flags(), model.with(Cover::Flag).len(), "seed {context}");
    assert_eq!(game.open_cells(), model.with(Cover::Open).len(), "seed {context}");

    let before = model.past.last().unwrap_or(&model.covers);
    let changed = model.covers.keys().copied().filter(|cell| before[cell] != model.covers[cell]);
    assert_eq!(BTreeSet::from_iter(game.last_changes()), changed.collect(), "seed {context}");
}

#[test]
fn the_game_agrees_with_the_naive_model_after_every_move_and_undo() {
    let mut endings = HashSet::new();
    for nth in 0..500 {
        let mut rng = Rng::new(seed(nth));
        let (layout, mut model) = random_start(&mut rng);
        let mut game = Game::new(layout.clone(), model.rules).unwrap();
        for _ in 0..60 {
            if rng.chance(if game.status() == Status::Lost { 0.5 } else { 0.1 }) {
                assert_eq!(game.undo(), model.undo(), "seed {nth}");
            } else {
                let (played, moves) = (random_move(&mut rng, &layout), model.past.len());
                let outcome = game.apply(played);
                model.apply(played);
                assert_eq!(outcome == Outcome::Unchanged, model.past.len() == moves, "seed {nth}");
            }
            assert_alike(&game, &model, nth);
        }
        endings.insert((game.status(), model.rules.win));

        let position = game.position().unwrap();
        for cell in model.with(Cover::Open).difference(&model.mines) {
            assert_eq!(position.get(*cell), Seen::Open(model.count(*cell) as u8), "seed {nth}");
        }
        assert!(model.mines.iter().all(|&mine| !position.get(mine).is_open()), "seed {nth}");
    }
    for win in [WinRule::Open, WinRule::Flag] {
        assert!([Status::Won, Status::Lost].iter().all(|&end| endings.contains(&(end, win))));
    }
}

#[test]
fn a_replay_gives_the_game_again_and_its_clock_never_goes_back() {
    for nth in 0..500 {
        let mut rng = Rng::new(seed(nth));
        let (layout, model) = random_start(&mut rng);
        let mut play = Recorder::new(Replay::new(layout.clone(), model.rules), 0).unwrap();
        let (mut now, mut clock) = (0, 0);
        for _ in 0..60 {
            now += rng.below(500) as u64;
            match rng.below(13) {
                0 => play.pause(now),
                1 | 2 => play.resume(now),
                3 => _ = play.undo(now),
                4 => play.set_chording(rng.chance(0.5), now),
                5 => play.set_question_marks(rng.chance(0.5), now),
                _ => _ = play.apply(random_move(&mut rng, &layout), now),
            }
            assert!((clock..=now).contains(&play.clock_ms(now)), "seed {nth}");
            clock = play.clock_ms(now);
        }
        assert!(play.replay().events.is_sorted_by_key(|event| event.at_ms), "seed {nth}");
        let again = Recorder::new(play.replay().clone(), clock).unwrap();
        let state =
            |it: &Recorder| (it.game().covers().to_vec(), it.game().status(), it.clock_ms(now));
        assert_eq!(state(&again), state(&play), "seed {nth}");
    }
}

/// A flood takes a wide row in pieces, and skips those that are open.
#[test]
fn a_wide_flood_agrees_with_the_naive_model() {
    for nth in 0..60 {
        let (mut rng, grid) = (Rng::new(seed(nth)), Grid::new(6, 90).unwrap());
        let mines: BTreeSet<Cell> = grid.cells().filter(|_| rng.chance(0.02)).collect();
        let layout = Layout::from_mines(grid, mines.iter().copied()).unwrap();
        let covers = grid.cells().map(|cell| (cell, Cover::Hidden)).collect();
        let mut model = Model { rules: Rules::default(), mines, covers, past: Vec::new() };
        let mut game = Game::new(layout, model.rules).unwrap();
        let played = Move::Open(grid.cell(rng.below(grid.len())));
        game.apply(played);
        model.apply(played);
        assert_alike(&game, &model, nth);
    }
}
