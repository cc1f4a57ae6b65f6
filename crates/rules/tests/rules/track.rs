//! The mouse's path.

use surefoot_rules::{Cell, Level, Move, Pointer, Recorder, Replay, Rules, Seed, StartRule};

fn expert() -> Recorder {
    let layout = Level::Expert
        .spec(Seed::default(), StartRule::Opening)
        .deal(Seed::default(), Some(Cell::new(0, 0)));
    Recorder::new(Replay::new(layout, Rules::default()), 0).unwrap()
}

fn length(path: &[Pointer]) -> f64 {
    path.windows(2).map(|it| f64::from(it[0].x - it[1].x).hypot(f64::from(it[0].y - it[1].y))).sum()
}

#[test]
fn a_path_keeps_its_shape_and_its_length_in_few_points() {
    let (mut play, mut all) = (expert(), Vec::new());
    play.point_at(3, 5, 0);
    play.apply(Move::Open(Cell::new(0, 0)), 0);
    for now in 1..=5000 {
        let turn = now as f64 / 300.0;
        let (x, y) =
            ((103.0 - 100.0 * turn.cos()) as i16, (105.0 - 100.0 * (2.0 * turn).cos()) as i16);
        play.point_at(x, y, now);
        all.push(Pointer { at_ms: now, x, y });
    }
    let track = &play.replay().track;
    assert_eq!(track[0], Pointer { at_ms: 0, x: 3, y: 5 });
    assert!(track.len() < 150, "{} points", track.len());
    let covered = &all[..track.last().unwrap().at_ms as usize];
    for seen in &covered[..covered.len() - 1] {
        let next = track.partition_point(|it| it.at_ms <= seen.at_ms);
        let drawn = track[next - 1].towards(track[next], seen.at_ms);
        assert!(
            (drawn.x - seen.x).abs().max((drawn.y - seen.y).abs()) <= 4,
            "{seen:?} is drawn at {drawn:?}"
        );
    }
    let smooth = Vec::from_iter(covered.iter().copied().step_by(10));
    assert!((length(track) / length(&smooth) - 1.0).abs() < 0.02);
}

#[test]
fn nothing_is_recorded_by_keys_in_a_pause_or_after_the_end() {
    let mut play = expert();
    play.point_at(200, 200, 0);
    play.apply(Move::Open(Cell::new(0, 0)), 10);
    play.pause(20);
    play.point_at(300, 100, 30);
    play.resume(40);
    let mine = play.game().layout().unwrap().mine_cells().next().unwrap();
    play.apply(Move::Open(mine), 50);
    play.point_at(10, 10, 900);
    assert_eq!((play.replay().path(), play.replay().time_ms()), (vec![], 20));
}

#[test]
fn a_mouse_that_leaves_in_the_millisecond_of_its_click_does_not_go_back() {
    let mut play = expert();
    play.apply(Move::Open(Cell::new(0, 0)), 0);
    play.apply(Move::Flag(Cell::new(0, 20)), 10);
    let mut replay = play.replay().clone();
    let along = |(at_ms, x)| Pointer { at_ms, x, y: 3 };
    replay.track = [(0, 3), (0, 40), (10, 300), (10, 325), (10, 400)].map(along).into();
    assert_eq!(replay.path(), replay.track);
}
