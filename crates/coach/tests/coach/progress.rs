//! The schedule, mastery and the mixed run, on a clock of their own.

use surefoot_coach::{Mastery, MistakeId, Run, Topic, due_at, games_due};
use surefoot_records::{GameId, Learning};
use surefoot_rules::{Rng, Seed};

const DAY: u64 = 86_400_000;
const MISTAKE: MistakeId = MistakeId { game: GameId::new(0, 7), event: 3 };

fn tried(key: &str, tries: &[(u64, bool)]) -> Learning {
    let mut learning = Learning::default();
    tries.iter().for_each(|&(at, right)| learning.merge(learning.next_try(key, at, right)));
    learning
}

/// The days on which a player who looks once a day finds it due, and is wrong on `missed`.
fn days_due(missed: u64) -> Vec<u64> {
    let mut tries = Vec::new();
    for day in 1..100 {
        let learning = tried(&MISTAKE.to_string(), &tries);
        if due_at(&learning, MISTAKE).is_some_and(|at| at <= day * DAY) {
            assert_eq!(games_due(&learning, day * DAY).len(), usize::from(day > 1));
            tries.push((day * DAY, day != missed));
        }
    }
    tries.iter().map(|it| it.0 / DAY).collect()
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_solved_four_times_running() {
    assert_eq!(days_due(0), [1, 2, 5, 12]);
    assert_eq!(days_due(5), [1, 2, 5, 6, 7, 10, 17]);
}

#[test]
fn two_devices_merge_with_no_loss_and_no_doubling() {
    let key = MISTAKE.to_string();
    let (phone, desk) =
        (tried(&key, &[(DAY, true)]), tried(&key, &[(DAY + 9, true), (2 * DAY, true)]));
    let mut merged = phone.clone();
    [&desk, &phone, &desk].into_iter().for_each(|it| merged.merge(it.clone()));
    assert_eq!(merged.tries(&key).len(), 3);
    assert!(merged.includes(phone) && merged.includes(desk.clone()));
    assert_eq!(due_at(&merged, MISTAKE), due_at(&desk, MISTAKE));
}

#[test]
fn a_topic_is_mastered_with_eight_of_the_last_ten() {
    let mastery = |wrong, right| {
        let tries = [vec![(5, false); wrong], vec![(5, true); right]].concat();
        Mastery::of(Topic::Chain, &tried("chain", &tries))
    };
    assert_eq!(mastery(30, 7), Mastery { right: 7, tried: 10 });
    assert!(!mastery(0, 7).is_reached() && mastery(30, 8).is_reached());
}

#[test]
fn a_run_gets_harder() {
    let rng = &mut Rng::new(Seed::default());
    let mut range = |score| {
        let topics = Vec::from_iter((0..100).map(|_| Run { score, misses: 0 }.topic(rng)));
        (*topics.iter().min().unwrap(), *topics.iter().max().unwrap())
    };
    assert_eq!(range(0), (Topic::Counting, Topic::Counting));
    assert_eq!(range(10), (Topic::OneTwo, Topic::Reduction));
    assert_eq!(range(99), (Topic::Chain, Topic::BestGuess));
}
