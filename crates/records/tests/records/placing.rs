use std::collections::BTreeMap;

use surefoot_records::{
    Category, Entry, Exposure, GameId, Help, NewGame, Origin, Overview, Placement, Record, Stamps,
    game_code, read_game,
};
use surefoot_rules::{Action, Assist, Cell, Event, Move};

use crate::{ID, entries, game, left, open};

const STAMPS: Stamps = Stamps { now: 50_000, latest: 0 };

#[derive(Default, Clone)]
struct Shelf(BTreeMap<GameId, Entry>);

impl Shelf {
    fn put(&mut self, mut entry: Entry) -> Placement {
        loop {
            let put = entry.put(self.0.get(&entry.id()).cloned(), STAMPS);
            self.0.extend(put.row.map(|row| (row.entry.id(), row.entry)));
            if put.placement != Placement::Forked {
                return put.placement;
            }
        }
    }

    /// A shelf with games 1 and 2 won.
    fn with_two_wins() -> Self {
        let mut shelf = Self::default();
        (1..=2).for_each(|number| {
            _ = shelf.put(Entry::of(&game(number, 3000, &[open(0), open(3), open(6)])))
        });
        shelf
    }

    /// The games stored; and of unassisted ones, those played, won, in a row and timed.
    fn tally(&self) -> [usize; 5] {
        let overview =
            Overview::of(&Vec::from_iter(self.0.values().map(|it| it.summary().clone())));
        let group = overview.groups.iter().find(|it| it.category == Category::Unassisted);
        group.map_or([overview.games, 0, 0, 0, 0], |it| {
            [overview.games, it.played, it.won, it.streak, it.best.len()]
        })
    }

    fn import_all(&mut self, other: &Self) {
        let export: String = other.0.values().map(|entry| entry.export_line() + "\n").collect();
        entries(export).unwrap().into_iter().for_each(|entry| _ = self.put(entry));
    }

    /// Saves `record` after one more move, a tenth of a second later.
    fn play(&mut self, mut record: Record, action: Action) -> Record {
        record.clock_ms += 100;
        record.replay.events.push(Event { at_ms: record.clock_ms, action });
        self.put(Entry::of(&record));
        record
    }

    /// Shows the code of `record`, and gives the game that it opens as.
    fn hand_over(&mut self, record: &Record) -> Record {
        let record = Record { exposure: Exposure::HandedOver, ..record.clone() };
        self.put(Entry::of(&record));
        read_game(game_code(&record).unwrap().as_bytes(), ID, 0).unwrap().0
    }

    fn save(&mut self, actions: &[Action]) -> Placement {
        self.put(Entry::of(&game(1, 100, actions)))
    }

    fn import(&mut self, record: &Record) -> Placement {
        self.put(entries(Entry::of(record).export_line()).unwrap().remove(0))
    }

    fn clicks(&self) -> Vec<usize> {
        let mut clicks: Vec<_> = self.0.values().map(|entry| entry.summary().clicks).collect();
        clicks.sort_unstable();
        clicks
    }
}

#[test]
fn a_game_grows_in_place_and_never_shrinks() {
    let mut shelf = Shelf::default();
    assert_eq!(shelf.save(&[open(0)]), Placement::New);
    assert_eq!(shelf.save(&[open(0), Action::Pause]), Placement::Amended);
    assert_eq!(shelf.save(&[open(0), open(3)]), Placement::Further);
    assert_eq!(shelf.save(&[open(0), Action::Pause]), Placement::Known);
    assert_eq!(shelf.clicks(), [2]);
}

#[test]
fn instances_that_part_each_keep_one_game() {
    let mut shelf = Shelf::default();
    shelf.save(&[open(0)]);
    for more in 0..4 {
        for (instance, turn) in [1, 3, 6].into_iter().enumerate() {
            shelf.save(&[vec![open(0), open(turn)], vec![open(0); more + instance]].concat());
        }
    }
    assert_eq!(shelf.clicks(), [5, 6, 7]);
    assert!(shelf.0.iter().all(|(id, entry)| entry.record().unwrap().id == *id));
}

#[test]
fn a_quick_restart_keeps_only_its_summary() {
    let left = |step_ms, actions: &[Action]| Entry::of(&left(game(1, step_ms, actions)));
    assert_eq!(left(9_999, &[open(0), open(3)]).game(), None);
    assert!(left(10_000, &[open(0), open(3)]).game().is_some());
    assert!(left(10, &[open(0), open(2)]).game().is_some());
    assert!(left(10, &[open(0), open(2), Action::Undo]).game().is_some());
    assert!(!left(10_000, &[open(0), open(3)]).summary().is_resumable());
}

#[test]
fn a_quick_restart_in_one_instance_spares_the_other() {
    let mut shelf = Shelf::default();
    let restart = Entry::of(&left(game(1, 100, &[open(0)])));
    shelf.save(&[open(0), open(3)]);
    assert_eq!(shelf.put(restart.clone()), Placement::Known);

    let mut shelf = Shelf::default();
    shelf.put(restart);
    assert_eq!(shelf.save(&[open(0), open(3)]), Placement::Further);
    assert!(shelf.0.values().all(|entry| entry.record().is_ok()));
}

#[test]
fn moving_a_game_by_export_costs_its_record_but_no_win_and_no_streak() {
    let (mut home, mut away, third) =
        (Shelf::with_two_wins(), Shelf::default(), game(3, 100, &[open(0)]));
    home.put(Entry::of(&third));
    away.import_all(&home);
    let resumed = away.0[&third.id].record().unwrap();
    let resumed = away.play(resumed, Action::Pause);
    assert_eq!(away.tally(), [3, 2, 2, 2, 2]);

    let resumed = away.play(resumed, open(3));
    home.import_all(&away);
    assert_eq!(home.0[&third.id].record().unwrap(), resumed);
    home.play(resumed, open(6));
    away.import_all(&home);
    assert_eq!([home.tally(), away.tally()], [[3, 3, 3, 3, 2]; 2]);
}

#[test]
fn a_game_that_runs_elsewhere_breaks_no_streak_here() {
    let mut shelf = Shelf::with_two_wins();
    shelf.import(&game(0, 100, &[open(0)]));
    shelf.hand_over(&left(game(3, 100, &[open(0)])));
    assert_eq!(shelf.tally(), [4, 2, 2, 2, 2]);
}

#[test]
fn handing_over_and_back_keeps_one_game_however_often_a_link_is_opened() {
    let (mut home, mut phone) = (Shelf::with_two_wins(), Shelf::default());
    let arrived = home.hand_over(&game(3, 100, &[open(0)]));
    phone.put(Entry::of(&arrived));
    let further = phone.play(arrived.clone(), open(3));
    let back = phone.hand_over(&further);
    for shelf in [&mut phone, &mut home] {
        [&back, &arrived, &back].into_iter().for_each(|it| _ = shelf.put(Entry::of(it)));
    }
    assert_eq!([home.tally(), phone.tally()], [[3, 2, 2, 2, 2], [1, 0, 0, 0, 0]]);

    let won = home.play(back, open(6));
    phone.put(Entry::of(&home.hand_over(&won)));
    assert_eq!([home.tally(), phone.tally()], [[3, 3, 3, 3, 2], [1, 1, 1, 1, 0]]);
    phone.import_all(&home);
    home.import_all(&phone);
    assert_eq!([home.tally(), phone.tally()], [[3, 3, 3, 3, 2]; 2]);
}

#[test]
fn an_export_joins_the_moves_made_on_both_sides_of_a_code() {
    let (mut home, mut phone) = (Shelf::default(), Shelf::default());
    let arrived = home.hand_over(&game(3, 100, &[open(0), open(3)]));
    phone.play(arrived, open(6));
    home.import_all(&phone);
    let whole = game(3, 100, &[open(0), open(3), open(6)]);
    assert_eq!(home.0[&whole.id].record().unwrap().replay, whole.replay);
}

#[test]
fn a_code_earns_no_second_try_and_sheds_no_help() {
    let mut shelf = Shelf::default();
    let arrived = shelf.hand_over(&game(3, 100, &[open(0), open(3)]));
    let mut hinted = shelf.clone();
    shelf.play(arrived.clone(), open(2));
    shelf.play(arrived.clone(), open(6));
    hinted.play(arrived.clone(), Action::Assist(Assist::Hint));
    let won = Shelf::default().play(arrived, open(6));
    hinted.put(Entry::of(&Shelf::default().hand_over(&won)));
    assert_eq!([shelf.tally(), hinted.tally()], [[2, 1, 0, 0, 0], [2, 0, 0, 0, 0]]);
}

#[test]
fn a_finished_game_keeps_its_record_when_its_code_or_an_old_backup_returns() {
    let (mut shelf, won) = (Shelf::with_two_wins(), game(2, 3000, &[open(0), open(3), open(6)]));
    shelf.put(Entry::of(&read_game(game_code(&won).unwrap().as_bytes(), ID, 0).unwrap().0));
    shelf.import(&game(2, 3000, &[open(0)]));
    assert_eq!(shelf.tally(), [2, 2, 2, 2, 2]);
}

#[test]
fn mines_that_were_seen_stay_seen_for_an_instance_that_plays_on() {
    let mut exported = Shelf::default();
    exported.save(&[open(0)]);
    let mut forked = exported.clone();
    assert!(exported.0.values_mut().all(Entry::show_mines));
    forked.save(&[open(0), open(3)]);
    forked.save(&[open(0), open(2)]);
    for shelf in [&mut exported, &mut forked] {
        shelf.save(&[open(0), open(3), open(6)]);
    }
    assert_eq!(
        [exported.tally()[2], exported.tally()[4], forked.tally()[2], forked.tally()[4]],
        [1, 0, 1, 0]
    );
}

#[test]
fn a_pipe_has_games_of_its_own() {
    let mut shelf = Shelf::with_two_wins();
    shelf.put(Entry::of(&game(3, 100, &[open(0)])));
    let copy = game(3, 100, &[open(0)]).continued_by(Origin::Pipe);
    shelf.play(copy, open(2));
    (4..9).for_each(|number| {
        _ = shelf.put(Entry::of(&Record { origin: Origin::Pipe, ..game(number, 1, &[open(0)]) }))
    });
    assert_eq!(shelf.tally(), [9, 2, 2, 2, 2]);
}

#[test]
fn a_game_with_no_opening_is_kept_apart_until_the_player_opens_a_cell() {
    let flagged = game(1, 0, &[Action::Move(Move::Flag(Cell::new(0, 2)))]);
    let put = Entry::of(&flagged).put(None, STAMPS);
    assert!(put.row.is_none() && put.new_game == NewGame::Set(flagged.to_bytes()));
    let opened = game(2, 0, &[open(0)]);
    assert_eq!(Entry::of(&opened).put(None, STAMPS).new_game, NewGame::Clear);
    for other in [flagged.continued_by(Origin::Pipe), left(opened)] {
        assert_eq!(Entry::of(&other).put(None, STAMPS).new_game, NewGame::Keep);
    }
}

#[test]
fn a_save_is_the_latest_even_if_the_clock_was_set_back() {
    let put = Entry::of(&game(1, 0, &[open(0)])).put(None, Stamps { now: 5, latest: 900 });
    assert_eq!(put.row.unwrap().played, Some(901));
}

#[test]
fn importing_ones_own_export_changes_nothing() {
    let (mut shelf, record) = (Shelf::default(), game(1, 100, &[open(0)]));
    let mut later = record.clone();
    later.clock_ms = 50;
    shelf.put(Entry::of(&later));
    assert_eq!(shelf.import(&record), Placement::Known);
    assert_eq!(shelf.0[&record.id].record().unwrap().summary().help, Help::None);
}
