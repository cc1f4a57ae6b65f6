use std::collections::BTreeMap;

use surefoot_records::{Entry, GameId, Help, Placement, Record, read_entries};
use surefoot_rules::Action;

use crate::{game, left, open};

#[derive(Default)]
struct Shelf(BTreeMap<GameId, Entry>);

impl Shelf {
    fn put(&mut self, mut entry: Entry) -> Placement {
        loop {
            match entry.place(self.0.get(&entry.id())) {
                Placement::Forked => {}
                Placement::Known => return Placement::Known,
                placement => {
                    self.0.insert(entry.id(), entry);
                    return placement;
                }
            }
        }
    }

    fn save(&mut self, actions: &[Action]) -> Placement {
        self.put(Entry::of(&game(1, 100, actions)))
    }

    fn import(&mut self, record: &Record) -> Placement {
        self.put(read_entries(Entry::of(record).export_line().as_bytes(), 0).unwrap().remove(0))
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
fn a_game_imported_in_progress_goes_on_as_assisted() {
    let (mut shelf, record) = (Shelf::default(), game(1, 100, &[open(0)]));
    assert_eq!([shelf.import(&record), shelf.import(&record)], [Placement::New, Placement::Known]);
    let resumed = shelf.0[&record.id].record().unwrap();
    assert_eq!(resumed.summary().help, Help::Midway);
    assert_eq!(shelf.put(Entry::of(&resumed)), Placement::Further);
    assert_eq!(shelf.import(&record), Placement::Known);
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
