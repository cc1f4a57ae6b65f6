//! The figures that players rank by.

use surefoot_review::{Figures, Verdict, review, verdict};
use surefoot_rules::{Action, Cell, Event, Grid, Layout, Move, Pointer, Replay, Rules, StartRule};
use surefoot_solver::Budget;

fn game(layout: Layout, moves: &[Move]) -> Replay {
    let mut replay = Replay::new(layout, Rules::default());
    let event = |(at_ms, &played)| Event { at_ms, action: Action::Move(played) };
    replay.events = (0..).step_by(1000).zip(moves).map(event).collect();
    replay
}

fn at(col: usize) -> Cell {
    Cell::new(0, col)
}

#[test]
fn only_clicks_that_get_something_done_are_effective() {
    use Move::{Chord, Flag, Open};
    // A wasted opening, a wrong flag and its removal, a flag planted twice, and a mine.
    let moves = [
        Open(at(1)),
        Open(at(1)),
        Flag(at(2)),
        Flag(at(2)),
        Flag(at(0)),
        Flag(at(0)),
        Flag(at(0)),
        Chord(at(1)),
        Open(at(3)),
    ];
    let mut replay = game("*..*.*.".parse().unwrap(), &moves);
    replay.track = vec![Pointer::on(at(1), 0)];
    let it = Figures::of(&replay).unwrap();
    assert_eq!((it.moves, it.effective, it.flags, it.flagless), (9, 3, 1, false));
    assert_eq!((it.bbbv_solved, it.bbbv, it.estimated_ms()), (2, 4, Some(16_000)));
    assert_eq!((it.correctness(), it.throughput()), (Some(1.0 / 3.0), Some(2.0 / 3.0)));
    assert_eq!((it.rqp(), it.stnb(), it.clicks_per_second()), (Some(32.0), None, Some(1.125)));
    // Cells 1, 2, 0, 1 and 3 lie six cells apart in all.
    assert_eq!((it.path, it.path_per_bbbv()), (Some(96), Some(48.0)));

    let judged = review(&replay, StartRule::Safe, &Budget::default()).unwrap().verdict;
    assert_eq!(
        (verdict(&replay, &Budget::default()).unwrap().0, judged),
        (Verdict::Blunder, Verdict::Blunder)
    );
}

#[test]
fn a_win_with_no_flag_is_flagless_and_has_its_stnb() {
    // Ten mines shut the last cell of the first row off from one opening.
    let is_mine =
        |it: Cell| it.row() == 1 && it.col() > 5 || it == at(6) || it.row() == 7 && it.col() < 7;
    let layout = Layout::from_fn(Grid::new(8, 8).unwrap(), is_mine);
    let safe = [Cell::new(3, 3), at(7), Cell::new(7, 7)].map(Move::Open);
    let replay = game(layout, &safe);
    let it = Figures::of(&replay).unwrap();
    assert_eq!((it.bbbv_solved, it.bbbv, it.flags, it.flagless, it.path), (3, 3, 0, true, None));
    assert!((it.stnb().unwrap() - 33.241).abs() < 0.001, "{:?}", it.stnb());
}
