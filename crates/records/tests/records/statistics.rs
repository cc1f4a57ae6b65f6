use surefoot_formats::Source;
use surefoot_records::{Category, Entry, Group, Overview, Record};
use surefoot_rules::{Action, Assist, Level, WinRule};
use surefoot_text::records::{board_name, curve, rows, title};
use surefoot_text::review::Player;

use crate::{game, left, open};

fn win(number: u64, time_ms: u64) -> Record {
    game(number, time_ms / 2, &[open(0), open(3), open(6)])
}

fn groups(records: &[Record]) -> Vec<Group> {
    let summaries: Vec<_> = records.iter().rev().map(Record::summary).collect();
    Overview::of(&summaries).groups
}

fn tally(group: &Group) -> (Category, [usize; 4]) {
    (group.category, [group.played, group.won, group.streak, group.best_streak])
}

#[test]
fn wins_give_times_speeds_and_streaks() {
    let lost = game(3, 10, &[open(0), open(2)]);
    let [group] = &groups(&[win(1, 3000), win(2, 1000), lost, win(4, 2000)])[..] else { panic!() };
    assert_eq!(tally(group), (Category::Unassisted, [4, 3, 1, 2]));
    assert_eq!(group.best.iter().map(|it| it.time_ms).collect::<Vec<_>>(), [1000, 2000, 3000]);
    let values: Vec<String> = rows(group).into_iter().map(|(_, value)| value.to_string()).collect();
    let expected = [
        "3 of 4 (75%)",
        "1 now, 2 best",
        "2.000 s",
        "1.83 mean, 3.00 best",
        "100% mean, 100% best",
    ];
    assert_eq!(values, expected);
    assert_eq!(curve(group).unwrap().heights, [1.0, 0.0, 0.5]);
}

#[test]
fn an_unfinished_game_counts_once_the_player_has_gone_on() {
    let under_way = game(2, 10, &[open(0)]);
    let counts = |records: &[Record]| tally(&groups(records)[0]).1;
    assert_eq!(counts(&[win(1, 10), under_way.clone()]), [1, 1, 1, 1]);
    assert_eq!(counts(&[win(1, 10), left(under_way.clone())]), [2, 1, 0, 1]);
    assert_eq!(counts(&[win(1, 10), under_way, win(3, 10)]), [3, 2, 1, 1]);
}

#[test]
fn help_midway_costs_the_win_and_help_throughout_stands_apart() {
    let hint = Action::Assist(Assist::Hint);
    let midway = game(2, 10, &[open(0), hint, open(3), open(6)]);
    let undone = game(3, 10, &[open(0), open(2), Action::Undo, open(3), open(6)]);
    let throughout = game(4, 10, &[hint, open(0), open(3), open(6)]);
    let retry = game(5, 10, &[open(0), Action::Assist(Assist::Retry), open(3), open(6)]);
    assert!(undone.summary().loss_undone);
    let groups = groups(&[win(1, 5000), midway, undone, throughout, retry]);
    let expected = [(Category::Unassisted, [3, 1, 0, 1]), (Category::Assisted, [4, 4, 4, 4])];
    assert_eq!(groups.iter().map(tally).collect::<Vec<_>>(), expected);
    assert_eq!(groups[0].best.len(), 1);
}

#[test]
fn rule_sets_and_other_programs_have_groups_of_their_own() {
    let mut foreign = win(9, 10);
    foreign.source = Some(Source::default());
    let (mut no_guess, mut by_flag) = (win(2, 10), game(3, 10, &[open(2)]));
    no_guess.kind.no_guess = true;
    by_flag.replay.rules.win = WinRule::Flag;
    let titles: Vec<_> = groups(&[win(1, 10), no_guess, by_flag, foreign])
        .iter()
        .map(|it| title(it).to_string())
        .collect();
    let endings = [", win by flag", ", no-guess", "", ", other programs"];
    assert_eq!(titles, endings.map(|ending| format!("1x7, 2 mines{ending}")));
}

#[test]
fn levels_come_in_the_order_of_the_menus() {
    let played = [Some(Level::Mini), Some(Level::Pocket), Some(Level::Expert), None];
    let wins = (0..).zip(played).map(|(number, level)| {
        let mut win = win(number, 10);
        win.kind.level = level;
        win
    });
    let boards: Vec<_> = groups(&wins.collect::<Vec<_>>())
        .iter()
        .map(|it| board_name(it.grid, it.kind).to_string())
        .collect();
    assert_eq!(boards, ["Pocket", "Mini", "Expert", "1x7, 2 mines"]);
}

#[test]
fn many_wins_are_averaged_into_a_short_chart() {
    let wins: Vec<_> = (0..90).map(|number| win(number, 9000 - 100 * number)).collect();
    let group = &groups(&wins)[0];
    assert_eq!((group.progress_ms.len(), group.progress_ms[0], group.best.len()), (30, 8900, 5));
    let caption = curve(group).unwrap().caption.to_string();
    assert_eq!(caption, "Times of 90 wins, averaged: from 8.9 s at first to 0.2 s lately.");
}

#[test]
fn a_best_time_that_had_a_pause_is_marked() {
    let games = [win(1, 3000), game(2, 10, &[open(0), Action::Pause, open(3), open(6)])];
    let mut overview = Overview::of(&games.each_ref().map(Record::summary));
    assert_eq!(overview.best_games(), [games[1].id, games[0].id]);
    games.iter().for_each(|game| overview.note_pause(&Entry::of(game)));
    assert_eq!(overview.groups[0].paused, [games[1].id]);
}

#[test]
fn a_bot_that_once_moved_is_not_blamed_for_the_loss() {
    let record = game(1, 500, &[Action::Assist(Assist::Bot), open(0), open(2)]);
    let by = |won| Player::of(&record, &record.replay, won);
    assert_eq!((by(false), by(true)), (Player::You, Player::Bot));
}
