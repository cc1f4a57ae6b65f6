//! The calendar, and the records of daily boards.

use surefoot_records::{
    Category, DailyResult, Day, Overview, Record, Summary, game_code, read_game,
};
use surefoot_rules::{Action, Assist, Event, Move};

use crate::ID;

fn day(nth: i32) -> Day {
    "2027-03-01".parse::<Day>().unwrap().plus(nth)
}

/// The board of day `nth`, begun `late` days after it, and won or lost.
fn tried(nth: i32, late: i32, wins: bool) -> Record {
    let mut game = Record::daily(day(nth), day(nth + late), ID, (nth + late + 9) as u64).unwrap();
    let layout = game.replay.layout.clone().unwrap();
    let rest = layout.grid().cells().filter(|&it| layout.is_mine(it) != wins);
    let cells = game.given_cell().into_iter().chain(rest);
    game.replay
        .events
        .extend(cells.map(|it| Event { at_ms: 0, action: Action::Move(Move::Open(it)) }));
    game
}

fn overview(games: &[Record]) -> Overview {
    let stored = |game: &Record| Summary::from_bytes(&game.summary().to_bytes()).unwrap();
    Overview::of(&Vec::from_iter(games.iter().map(stored)))
}

#[test]
fn only_wins_on_their_day_with_no_help_make_a_streak() {
    let mut games = Vec::from_iter((0..9).map(|nth| tried(nth, i32::from(nth == 3), nth != 5)));
    games[6].replay.events.insert(1, Event { at_ms: 0, action: Action::Assist(Assist::Hint) });
    let dailies = overview(&games).dailies;
    let results = Vec::from_iter(dailies.games().map(|it| it.daily().unwrap().1.name()));
    assert_eq!(results.join(" "), "won won won late won lost helped won won");
    assert_eq!([5, 8, 9, 10].map(|today| dailies.streak(day(today))), [0, 2, 2, 0]);
    assert_eq!(dailies.best_streak(), 3);
}

#[test]
fn the_first_try_counts_and_one_before_its_day_is_none() {
    let second = Record { id: ID, started_unix_ms: 99, ..tried(0, 0, true) };
    let Overview { dailies, groups, .. } =
        overview(&[second, tried(0, 0, false), tried(1, -1, true)]);
    let results = Vec::from_iter(dailies.games().filter_map(Summary::daily));
    assert_eq!(results, [(day(0), DailyResult::Lost)]);
    let counts = Vec::from_iter(groups.iter().map(|it| (it.category, it.played, it.won)));
    assert_eq!(counts, [(Category::Daily, 1, 0), (Category::Assisted, 2, 2)]);
}

#[test]
fn a_try_stays_one_when_it_is_left_at_once_or_handed_over() {
    let mut game = Record { left: true, ..tried(0, 1, true) };
    game.replay.events.truncate(1);
    let moved = read_game(game_code(&game).unwrap().as_bytes(), ID, 0).unwrap().0;
    assert!(game.summary().listed);
    assert_eq!((moved.id, moved.occasion), (game.id, game.occasion));
}
