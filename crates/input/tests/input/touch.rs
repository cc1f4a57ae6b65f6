use surefoot_input::{Gesture, Point, Preview, Touch, TouchEvent, TouchSettings};
use surefoot_rules::{Cell, Game, Move};

use crate::{FAR, HIDDEN, MINE, NUMBER, game};

/// A cell's side, in pixels.
const SIDE: f32 = 36.0;

/// A screen that shows the board's one row from x = 0, and keeps the gestures that it sees.
struct Screen {
    touch: Touch,
    game: Game,
    settings: TouchSettings,
    side: f32,
    now: u64,
    seen: Vec<Gesture>,
}

fn middle(cell: Cell) -> f32 {
    (cell.col() as f32 + 0.5) * SIDE
}

fn opens(cell: Cell) -> Gesture {
    Gesture::Play(Move::Open(cell))
}

fn flags(cell: Cell) -> Gesture {
    Gesture::Play(Move::Flag(cell))
}

impl Screen {
    fn new(settings: TouchSettings) -> Self {
        Self {
            touch: Touch::default(),
            game: game(true),
            settings,
            side: SIDE,
            now: 0,
            seen: Vec::new(),
        }
    }

    fn send(&mut self, event: TouchEvent) -> &mut Self {
        self.seen.extend(self.touch.handle(event, self.now, &self.game, self.settings));
        self
    }

    fn down(&mut self, finger: i32, x: f32) -> &mut Self {
        let cell = self.game.grid().cell_at(0, (x / self.side).floor() as i64);
        self.send(TouchEvent::Down { finger, at: Point::new(x, 0.0), cell, cell_size: self.side })
    }

    fn slide(&mut self, finger: i32, x: f32) -> &mut Self {
        self.send(TouchEvent::Move { finger, at: Point::new(x, 0.0) })
    }

    fn up(&mut self, finger: i32) -> &mut Self {
        self.send(TouchEvent::Up { finger })
    }

    fn tap(&mut self, x: f32) -> &mut Self {
        self.down(0, x).wait(40).up(0)
    }

    /// Lets time pass, waking only when the deadline says to.
    fn wait(&mut self, ms: u64) -> &mut Self {
        self.now += ms;
        while self.touch.deadline(&self.game).is_some_and(|due| due <= self.now) {
            self.seen.extend(self.touch.tick(self.now, &self.game));
        }
        self
    }

    fn take(&mut self) -> Vec<Gesture> {
        std::mem::take(&mut self.seen)
    }

    fn moves(&mut self) -> Vec<Gesture> {
        self.wait(900).take().into_iter().filter(|it| matches!(it, Gesture::Play(_))).collect()
    }

    fn preview(&self) -> Option<Preview> {
        self.touch.preview(&self.game)
    }
}

#[test]
fn a_tap_shows_pressed_at_once_and_opens_after_250_ms_whatever_it_hides() {
    for cell in [HIDDEN, MINE] {
        let mut screen = Screen::new(TouchSettings::default());
        assert_eq!(screen.down(0, middle(cell)).preview(), Some(Preview::Cell(cell)));
        assert_eq!(screen.wait(40).up(0).wait(249).take(), []);
        assert_eq!(screen.preview(), Some(Preview::Cell(cell)));
        assert_eq!(screen.wait(1).take(), [opens(cell)]);
        assert_eq!((screen.preview(), screen.touch.deadline(&screen.game)), (None, None));
    }
}

#[test]
fn a_tap_opens_the_cell_first_touched() {
    let mut screen = Screen::new(TouchSettings::default());
    screen.down(0, 3.0 * SIDE - 2.0).slide(0, 3.0 * SIDE + 6.0).up(0);
    assert_eq!(screen.wait(250).take(), [opens(HIDDEN)]);
}

#[test]
fn touching_another_cell_commits_the_waiting_tap() {
    let mut screen = Screen::new(TouchSettings::default());
    assert_eq!(screen.tap(middle(HIDDEN)).down(0, middle(FAR)).take(), [opens(HIDDEN)]);
    assert_eq!(screen.up(0).wait(250).take(), [opens(FAR)]);
}

#[test]
fn a_double_tap_flags_and_never_opens_even_if_it_slips_or_lingers() {
    let edge = 3.0 * SIDE - 1.0;
    for second in [edge, edge + 20.0, edge - 30.0] {
        let mut screen = Screen::new(TouchSettings::default());
        screen.tap(edge).wait(249).down(0, second).wait(200).up(0);
        assert_eq!(screen.wait(900).take(), [flags(HIDDEN)], "{second}");
        screen.tap(edge).wait(249).down(0, second).wait(900).up(0);
        assert_eq!(screen.wait(900).take(), [Gesture::Hold(HIDDEN), flags(HIDDEN)], "{second}");
    }
    let mut screen = Screen::new(TouchSettings::default());
    screen.tap(edge).tap(edge + 21.0);
    assert_eq!(screen.wait(900).take(), [opens(HIDDEN), opens(Cell::new(0, 3))]);
}

#[test]
fn a_hold_flags_after_its_setting_and_its_release_opens_nothing() {
    for hold_ms in [250, 600] {
        let mut screen = Screen::new(TouchSettings { hold_ms, ..Default::default() });
        assert_eq!(screen.down(0, middle(HIDDEN)).wait(hold_ms - 1).take(), []);
        assert_eq!(screen.wait(1).take(), [Gesture::Hold(HIDDEN)]);
        assert_eq!(screen.preview(), Some(Preview::Flag(HIDDEN)));
        assert_eq!(screen.wait(900).up(0).wait(900).take(), [flags(HIDDEN)]);
    }
}

#[test]
fn with_double_tap_off_a_tap_is_instant() {
    let mut screen = Screen::new(TouchSettings { double_tap: false, ..Default::default() });
    assert_eq!(screen.tap(middle(HIDDEN)).take(), [opens(HIDDEN)]);
    assert_eq!(screen.tap(middle(HIDDEN)).wait(900).take(), [opens(HIDDEN)]);
}

#[test]
fn a_tap_on_a_number_chords_at_once_where_chording_is_on() {
    let mut screen = Screen::new(TouchSettings::default());
    assert_eq!(screen.down(0, middle(NUMBER)).wait(900).preview(), Some(Preview::Chord(NUMBER)));
    assert_eq!(screen.up(0).take(), [Gesture::Play(Move::Chord(NUMBER))]);

    let mut screen = Screen { game: game(false), ..Screen::new(TouchSettings::default()) };
    assert_eq!(screen.down(0, middle(NUMBER)).preview(), None);
    assert_eq!(screen.up(0).tap(middle(NUMBER)).wait(900).take(), []);
}

#[test]
fn moving_10_px_pans_instead() {
    let mut screen = Screen::new(TouchSettings::default());
    screen.down(0, 90.0).slide(0, 99.0).slide(0, 100.0).slide(0, 97.0).wait(900).up(0);
    let pan =
        |by, to| Gesture::View { by: Point::new(by, 0.0), zoom: 1.0, around: Point::new(to, 0.0) };
    assert_eq!(screen.wait(900).take(), [pan(10.0, 100.0), pan(-3.0, 97.0)]);
}

#[test]
fn a_pinch_zooms_and_cancels_the_tap() {
    let mut screen = Screen::new(TouchSettings::default());
    screen.down(0, 90.0).down(1, 140.0).slide(1, 190.0).wait(900).up(1).up(0);
    let zoom =
        Gesture::View { by: Point::new(25.0, 0.0), zoom: 2.0, around: Point::new(140.0, 0.0) };
    assert_eq!(screen.wait(900).take(), [zoom]);
    assert_eq!(screen.down(0, 90.0).down(1, 140.0).up(0).up(1).wait(900).take(), []);
    assert_eq!(screen.tap(middle(FAR)).wait(250).take(), [opens(FAR)]);
}

#[test]
fn a_touch_just_outside_the_board_does_nothing() {
    let mut screen = Screen::new(TouchSettings::default());
    screen.tap(-1.0).tap(-1.0).down(0, 6.0 * SIDE).wait(900).up(0);
    assert_eq!(screen.wait(900).take(), []);
}

#[test]
fn in_flag_mode_a_tap_flags_at_once_and_a_double_tap_only_once() {
    let mut screen = Screen::new(TouchSettings { flag_mode: true, ..Default::default() });
    assert_eq!(screen.tap(middle(HIDDEN)).take(), [flags(HIDDEN)]);
    assert_eq!(screen.tap(middle(HIDDEN)).wait(900).take(), []);
}

#[test]
fn the_system_can_cancel_a_press_but_not_a_finished_tap() {
    let mut screen = Screen::new(TouchSettings::default());
    screen.down(0, middle(HIDDEN)).send(TouchEvent::Cancel).wait(900).up(0);
    assert_eq!(screen.wait(900).take(), []);
    assert_eq!(screen.tap(middle(FAR)).send(TouchEvent::Cancel).wait(250).take(), [opens(FAR)]);
}

#[test]
fn the_longest_hold_never_comes_and_the_latest_tap_still_opens() {
    let settings = TouchSettings { hold_ms: u64::MAX, ..Default::default() };
    let mut screen = Screen { now: u64::MAX - 100, ..Screen::new(settings) };
    assert_eq!(screen.tap(middle(HIDDEN)).wait(60).take(), [opens(HIDDEN)]);
}

#[test]
fn a_touch_that_becomes_a_drag_or_a_pinch_leaves_no_flag_and_lets_the_tap_before_it_open() {
    let at = middle(HIDDEN);
    for (tapped, rest_ms, pinch) in (0..8).map(|n| (n & 1 > 0, 300 * (n >> 1 & 1), n & 4 > 0)) {
        let mut screen = Screen::new(TouchSettings::default());
        if tapped {
            screen.tap(at).wait(200);
        }
        screen.down(0, at).wait(rest_ms);
        if pinch { screen.down(1, at + 60.0) } else { screen.slide(0, at + 12.0) }.up(1).up(0);
        let expected = Vec::from_iter(tapped.then_some(opens(HIDDEN)));
        assert_eq!(screen.moves(), expected, "{tapped} {rest_ms} {pinch}");
    }
}

#[test]
fn the_reach_of_a_double_tap_shrinks_with_the_cells() {
    let mut screen = Screen { side: 18.0, ..Screen::new(TouchSettings::default()) };
    screen.tap(2.5 * 18.0).wait(150).tap(3.5 * 18.0);
    assert_eq!(screen.moves(), [opens(HIDDEN), opens(Cell::new(0, 3))]);
}

#[test]
fn the_player_sets_the_gap_of_a_double_tap() {
    let mut screen = Screen::new(TouchSettings { double_tap_ms: 350, ..Default::default() });
    assert_eq!(screen.tap(middle(MINE)).wait(280).tap(middle(MINE)).moves(), [flags(MINE)]);
}

#[test]
fn a_flag_that_has_shown_outlasts_the_system_taking_the_finger() {
    let mut screen = Screen::new(TouchSettings::default());
    screen.down(0, middle(HIDDEN)).wait(500).send(TouchEvent::Cancel);
    assert_eq!(screen.moves(), [flags(HIDDEN)]);
}
