//! Ten years of daily boards.

use surefoot_deal::{Daily, Day};
use surefoot_rules::Grade;

use crate::reference;

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn ten_years() -> impl Iterator<Item = Day> {
    (day("2026-12-01").number()..=day("2036-12-31").number()).map(Day::numbered)
}

/// A line for each month: for each day, which of its seeds deals the board, and then a sum of the
/// places of the month's mines.
#[test]
fn no_release_changes_a_daily_board() {
    let days = Vec::from_iter(ten_years());
    let month = |days: &[Day]| {
        let boards = Vec::from_iter(days.iter().map(|&day| Daily::of(day).unwrap()));
        let seeds = Vec::from_iter(boards.iter().map(|it| (it.seed.get() % 1_000_000).to_string()));
        let mines = boards.iter().flat_map(|it| it.layout.mine_cells());
        let sum = mines.fold(0, |sum, at| (sum * 131 + 9 * at.row() + at.col()) % 1_000_003);
        format!("{} {} = {sum}", days[0], seeds.join(" "))
    };
    let months = Vec::from_iter(days.chunk_by(|a, b| a.parts()[1] == b.parts()[1]).map(month));
    assert_eq!(months, Vec::from_iter(include_str!("daily.txt").lines()));
}

#[test]
fn each_is_the_first_of_its_series_that_plain_logic_clears_at_its_grade() {
    for day in ten_years() {
        let wanted = Some(Daily::grade_of(day));
        let mut series = Daily::candidates(day);
        let first = series.find(|it| reference::grade(&it.1, Daily::first()) == wanted);
        assert_eq!(first, Daily::of(day).map(|it| (it.seed, it.layout)), "{day}");
    }
}

#[test]
fn the_week_goes_from_easy_to_hard() {
    let week = [0, 1, 2, 3, 4, 5, 6].map(|nth| Daily::grade_of(day("2026-12-28").plus(nth)));
    assert!(week.is_sorted() && week[0] == Grade::Easy && week[5] == Grade::Hard);
}

#[test]
fn the_day_is_the_local_one() {
    const NEW_YEAR: u64 = 1_798_761_600_000;
    assert_eq!(Day::at(NEW_YEAR - 1, 0), day("2026-12-31"));
    assert_eq!(Day::at(NEW_YEAR, 0), day("2027-01-01"));
    assert_eq!(Day::at(NEW_YEAR, -1), day("2026-12-31"));
    assert_eq!(Day::at(NEW_YEAR - 14 * 3_600_000, 14 * 3600), day("2027-01-01"));
    assert_eq!(day("9999-12-31").plus(1), day("9999-12-31"));
    for wrong in ["2027-02-29", "1969-12-31", "31-12-2026", "today", ""] {
        assert!(wrong.parse::<Day>().is_err(), "{wrong}");
    }
}
