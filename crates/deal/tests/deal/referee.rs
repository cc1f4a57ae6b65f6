//! The fair and the strict rule, against every layout that there is.

use std::collections::HashMap;

use surefoot_deal::{Referee, Ruling};
use surefoot_rules::{
    Cell, Cover, Game, Grid, Layout, Move, Recorder, Replay, Rng, Rules, Seed, Seen, StartRule,
    Status,
};

use crate::spec;

const REFEREE: Referee = Referee { start: StartRule::Safe, seed: Seed::from_entropy(1) };

fn rules(fair: bool, strict: bool) -> Rules {
    Rules::default().with_fair(fair).with_strict(strict)
}

/// Every layout with the numbers and the total of `game`.
fn fitting(game: &Game) -> Vec<Layout> {
    let (grid, layout) = (game.grid(), game.layout().unwrap());
    let hidden = Vec::from_iter(grid.cells().filter(|&it| game.cover(it) != Cover::Open));
    let masks = (0..1_u32 << hidden.len()).filter(|it| it.count_ones() as usize == layout.mines());
    let mines = |mask: u32| {
        hidden.iter().enumerate().filter(move |it| mask >> it.0 & 1 == 1).map(|it| *it.1)
    };
    let all = masks.map(|mask| Layout::from_mines(grid, mines(mask)).unwrap());
    all.filter(|it| grid.cells().all(|at| hidden.contains(&at) || it.count(at) == layout.count(at)))
        .collect()
}

fn after(layout: &str, rules: Rules, moves: &[Move]) -> Game {
    let mut game = Game::new(layout.parse().unwrap(), rules).unwrap();
    moves.iter().for_each(|&played| _ = game.apply(played));
    game
}

#[test]
fn every_move_gets_its_due_and_nothing_shown_changes() {
    let mut moved = 0;
    for seed in (0..600).map(Seed::from_entropy) {
        let (rng, fair, strict) =
            (&mut Rng::stream(seed, 1), seed.get() % 3 != 0, seed.get() % 3 != 1);
        let spec = spec(["3 4 3", "2 6 3", "3 4 4"][rng.below(3)]);
        let (grid, first) = (spec.grid(), Cell::new(0, 0));
        let safe_start = surefoot_rules::Spec::new(grid, spec.mines(), StartRule::Safe).unwrap();
        let replay = Replay::new(safe_start.deal(seed, Some(first)), rules(fair, strict));
        let mut play = Recorder::new(replay, 0).unwrap();
        play.apply(Move::Open(first), 0);
        for _ in 0..40 {
            let cell = grid.cell(rng.below(grid.len()));
            let played = [Move::Open, Move::Flag, Move::Chord, Move::Chord][rng.below(4)](cell);
            let (before, cells) = (play.game().clone(), play.game().targets(played));
            assert!(Referee { seed, ..REFEREE }.prepare(&mut play, played, 0));
            play.apply(played, 0);
            if cells.is_empty() {
                continue;
            }
            let (all, hits) =
                (fitting(&before), |it: &Layout| cells.iter().any(|&at| it.is_mine(at)));
            let is_safe =
                |at| before.cover(at) != Cover::Open && all.iter().all(|it| !it.is_mine(at));
            let loses = match grid.cells().any(is_safe) {
                true if strict => all.iter().any(hits),
                false if fair => all.iter().all(hits),
                _ => hits(before.layout().unwrap()),
            };
            assert_eq!(play.game().status() == Status::Lost, loses, "{seed}");
            assert!(all.contains(play.game().layout().unwrap()));
            assert_eq!(
                play.game().layout() != before.layout(),
                loses != hits(before.layout().unwrap())
            );
            if loses {
                play.undo(0);
                assert_eq!(
                    (play.game().layout(), play.game().covers()),
                    (before.layout(), before.covers())
                );
            }
        }
        let again = play.replay().game().unwrap();
        assert_eq!((again.layout(), again.covers()), (play.game().layout(), play.game().covers()));
        moved += play.replay().later_layouts.len();
    }
    assert!(moved > 500, "{moved}");
}

#[test]
fn new_layouts_are_uniform() {
    let at = Cell::new;
    let (open, flag) = (|row, col| Move::Open(at(row, col)), |row, col| Move::Flag(at(row, col)));
    // The first flags hold back an opening, which leaves safe cells.
    let before_chord =
        [flag(0, 4), flag(1, 4), flag(1, 5), open(0, 5), open(1, 1), flag(0, 0), flag(2, 2)];
    let (fair, strict, small) =
        (rules(true, false), rules(false, true), ".*.. / .... / ..** / ....");
    let cases = [
        (after(small, fair, &[open(0, 0)]), open(0, 1), false),
        (after(small, strict, &[open(0, 0), open(1, 0)]), open(3, 3), true),
        (after("*..... / ...... / ..**..", strict, &before_chord), Move::Chord(at(1, 1)), true),
    ];
    for (game, played, loses) in cases {
        let cells = game.targets(played);
        let mut due = fitting(&game);
        due.retain(|it| cells.iter().any(|&at| it.is_mine(at)) == loses);
        let (rng, mut counts) = (&mut Rng::new(Seed::default()), HashMap::new());
        for _ in 0..100 * due.len() {
            let Ruling::MoveTo(layout) = REFEREE.rule(&game, played, rng) else {
                panic!("{played}")
            };
            *counts.entry(layout).or_insert(0.0) += 1.0;
        }
        assert!(
            due.len() > 10 && counts.len() == due.len(),
            "{played}: {} of {}",
            counts.len(),
            due.len()
        );
        let spread: f64 = due.iter().map(|it| (counts[it] - 100.0_f64).powi(2) / 100.0).sum();
        let freedom = due.len() as f64 - 1.0;
        assert!(spread < freedom + 4.0 * (2.0 * freedom).sqrt(), "{played}: {spread} of {freedom}");
    }
}

#[test]
fn the_first_click_follows_the_start_rule() {
    let (game, rng) = (after("*...", rules(true, true), &[]), &mut Rng::new(Seed::default()));
    let referee = Referee { start: StartRule::Any, ..REFEREE };
    assert_eq!(referee.rule(&game, Move::Open(Cell::new(0, 0)), rng), Ruling::Stay);
}

#[test]
fn a_board_too_large_to_judge_is_played_as_it_lies() {
    let layout = Layout::from_mines(Grid::new(600, 600).unwrap(), [Cell::new(0, 1)]).unwrap();
    let mut game = Game::new(layout, rules(true, true)).unwrap();
    game.apply(Move::Open(Cell::new(0, 0)));
    assert_eq!(game.seen(Cell::new(0, 0)), Seen::Open(1));
    let ruling = REFEREE.rule(&game, Move::Open(Cell::new(0, 1)), &mut Rng::new(Seed::default()));
    assert_eq!(ruling, Ruling::TooLarge);
}
