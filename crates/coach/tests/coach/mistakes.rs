//! Puzzles from mistakes.

use surefoot_coach::{Topic, mistakes};
use surefoot_review::{Verdict, review};
use surefoot_rules::{Action, Move};
use surefoot_solver::Budget;

use crate::course::{every_wrong_answer_is_refuted, is_sound};
use crate::players::{Weakness, play};

#[test]
fn every_bad_guess_becomes_a_puzzle_of_its_topic_and_most_are_cut_down() {
    let budget = &Budget::default();
    for topic in [Topic::Counting, Topic::OneOne, Topic::Chain, Topic::Total, Topic::BestGuess] {
        let mut sizes = Vec::new();
        for game in (0..40).map(|number| play(Weakness::Misses(topic), number)) {
            let guesses = review(&game.replay, game.kind.start, budget).unwrap().guesses;
            let found = mistakes(&game, budget);
            assert_eq!(found.len(), guesses.iter().filter(|it| it.quality.is_bad()).count());
            for puzzle in found.iter().map(|it| it.puzzle(0, budget).unwrap()) {
                assert!(is_sound(&puzzle) && puzzle.topic == topic, "{topic:?}: {puzzle:?}");
                sizes.push(puzzle.position.grid().len());
                if sizes.len() < 4 {
                    every_wrong_answer_is_refuted(&puzzle);
                }
            }
        }
        let small = sizes.iter().filter(|&&cells| cells < 14 * 14).count();
        assert!(
            !sizes.is_empty() && (topic > Topic::OneOne || 2 * small > sizes.len()),
            "{topic:?}: {sizes:?}"
        );
    }
}

#[test]
fn a_blunder_is_one_even_if_it_is_undone_and_looks_different_each_time() {
    let (mut game, budget) = (play(Weakness::None, 1), &Budget::default());
    let position = game.replay.game_after(1).unwrap().position().unwrap();
    let mine = surefoot_solver::analyse(&position, budget).unwrap().mined().next().unwrap();
    let blunder = [Action::Move(Move::Open(mine)), Action::Undo];
    game.replay
        .events
        .splice(1..1, blunder.map(|action| surefoot_rules::Event { at_ms: 0, action }));
    let [mistake] = &mistakes(&game, budget)[..] else { panic!() };
    assert_eq!((mistake.verdict, mistake.id.event), (Verdict::Blunder, 1));
    assert_ne!(
        mistake.puzzle(0, budget).unwrap().position,
        mistake.puzzle(1, budget).unwrap().position
    );
}

#[test]
fn a_game_that_can_still_set_a_record_gives_nothing_away() {
    let budget = &Budget::default();
    let mut games = (0..).map(|number| play(Weakness::Misses(Topic::Counting), number));
    let mut game = games.find(|it| mistakes(it, budget).len() > 1).unwrap();
    game.replay.events.pop();
    assert!(mistakes(&game, budget).is_empty());
}
