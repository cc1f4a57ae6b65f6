use surefoot_input::Button::{Left, Middle, Right, ShiftLeft};
use surefoot_input::MouseEvent::{self, Cancel, Press, Release};
use surefoot_input::{Conventions, Mouse, Preview};
use surefoot_rules::{Action, Cell, Click, Game, Move};

use crate::{FAR, HIDDEN, NUMBER, game};

struct Desk {
    mouse: Mouse,
    game: Game,
    conventions: Conventions,
}

impl Desk {
    fn new(conventions: Conventions) -> Self {
        Self { mouse: Mouse::default(), game: game(true), conventions }
    }

    fn live() -> Self {
        Self::new(Conventions::live(true))
    }

    fn actions(&mut self, at: Option<Cell>, events: &[MouseEvent]) -> Vec<Action> {
        let handle = |&event| self.mouse.handle(event, at, &self.game, self.conventions);
        events.iter().filter_map(handle).collect()
    }

    /// The moves that `events` make over a cell, or off the board.
    fn at(&mut self, at: impl Into<Option<Cell>>, events: &[MouseEvent]) -> Vec<Move> {
        let moves = self.actions(at.into(), events).into_iter().filter_map(|action| match action {
            Action::Move(played) => Some(played),
            _ => None,
        });
        moves.collect()
    }

    fn preview(&self) -> Option<Preview> {
        self.mouse.preview(&self.game, self.conventions)
    }
}

#[test]
fn a_left_press_follows_the_pointer_and_its_release_opens() {
    let mut desk = Desk::live();
    assert_eq!(desk.at(HIDDEN, &[Press(Left)]), []);
    assert_eq!(desk.preview(), Some(Preview::Cell(HIDDEN)));
    assert_eq!(desk.at(FAR, &[MouseEvent::Move]), []);
    assert_eq!(desk.preview(), Some(Preview::Cell(FAR)));
    assert_eq!(desk.at(FAR, &[Release(Left)]), [Move::Open(FAR)]);
    assert_eq!(desk.preview(), None);
}

#[test]
fn leaving_the_board_or_losing_focus_cancels() {
    for (at, event) in [(None, MouseEvent::Move), (Some(HIDDEN), Cancel)] {
        for button in [Left, Middle] {
            let mut desk = Desk::live();
            desk.at(HIDDEN, &[Press(button)]);
            desk.at(at, &[event]);
            desk.at(HIDDEN, &[MouseEvent::Move]);
            assert_eq!(desk.preview(), None);
            assert_eq!(desk.at(HIDDEN, &[Release(button)]), []);
            assert_eq!(desk.at(HIDDEN, &[Press(Left), Release(Left)]), [Move::Open(HIDDEN)]);
        }
    }
}

#[test]
fn a_release_with_no_press_on_the_board_does_nothing() {
    let mut desk = Desk::live();
    assert_eq!(desk.actions(Some(HIDDEN), &[Release(Left), Release(Right), Release(Middle)]), []);
    desk.at(None, &[Press(Left)]);
    assert_eq!(desk.at(HIDDEN, &[MouseEvent::Move, Release(Left)]), []);
}

#[test]
fn a_right_press_flags_at_once() {
    let mut desk = Desk::live();
    assert_eq!(desk.at(HIDDEN, &[Press(Right)]), [Move::Flag(HIDDEN)]);
    assert_eq!(desk.actions(Some(FAR), &[MouseEvent::Move, Release(Right)]), []);
    assert_eq!(desk.at(NUMBER, &[Press(Right), Release(Right)]), []);
}

#[test]
fn both_buttons_chord_on_the_first_release_in_any_order() {
    for presses in [[Left, Right], [Right, Left]] {
        for [first, second] in [[Left, Right], [Right, Left]] {
            let mut desk = Desk::new(Conventions::live(false));
            assert_eq!(desk.at(NUMBER, &presses.map(Press)), []);
            assert_eq!(desk.preview(), Some(Preview::Chord(NUMBER)));
            assert_eq!(desk.at(NUMBER, &[Release(first)]), [Move::Chord(NUMBER)]);
            assert_eq!(desk.preview(), None);
            assert_eq!(desk.actions(Some(HIDDEN), &[Release(second)]), []);
        }
    }
}

#[test]
fn the_middle_button_and_shift_left_chord() {
    for (down, up) in [(Middle, Middle), (ShiftLeft, Left), (ShiftLeft, ShiftLeft)] {
        let mut desk = Desk::new(Conventions::live(false));
        desk.at(NUMBER, &[Press(down)]);
        assert_eq!(desk.preview(), Some(Preview::Chord(NUMBER)));
        assert_eq!(desk.at(NUMBER, &[Release(up)]), [Move::Chord(NUMBER)]);
        assert_eq!(desk.at(HIDDEN, &[Press(Left), Release(Left)]), [Move::Open(HIDDEN)]);
    }
}

#[test]
fn left_on_a_number_chords_only_where_both_settings_allow() {
    let click = |left_chords, chording| {
        let mut desk = Desk { game: game(chording), ..Desk::new(Conventions::live(left_chords)) };
        desk.at(NUMBER, &[Press(Left), Release(Left)])
    };
    assert_eq!(click(true, true), [Move::Chord(NUMBER)]);
    assert_eq!(click(false, true), [Move::Open(NUMBER)]);
    assert_eq!(click(true, false), [Move::Open(NUMBER)]);
}

#[test]
fn with_the_right_button_still_held_each_left_click_chords_again() {
    let mut desk = Desk::new(Conventions::live(false));
    assert_eq!(desk.at(HIDDEN, &[Press(Right)]), [Move::Flag(HIDDEN)]);
    let clicks = [Press(Left), Release(Left), Press(Left), Release(Left), Release(Right)];
    assert_eq!(desk.at(NUMBER, &clicks), [Move::Chord(NUMBER); 2]);
}

#[test]
fn a_chord_previews_its_neighbours_unless_chording_is_off() {
    let covered = [NUMBER, crate::MINE, HIDDEN].map(|cell| Preview::Chord(NUMBER).covers(cell));
    assert_eq!(covered, [true, true, false]);
    let mut desk = Desk { game: game(false), ..Desk::live() };
    desk.at(NUMBER, &[Press(Middle)]);
    assert_eq!(desk.preview(), None);
}

#[test]
fn in_a_recording_a_press_may_come_back_and_a_miss_counts() {
    let mut desk = Desk::new(Conventions::RECORDED);
    desk.at(None, &[Press(Left)]);
    assert_eq!(desk.at(HIDDEN, &[Release(Left)]), [Move::Open(HIDDEN)]);
    assert_eq!(desk.actions(None, &[Press(Left), Release(Left)]), [Action::Miss(Click::Left)]);
    let wasted = desk.actions(Some(NUMBER), &[Press(Right), Release(Right)]);
    assert_eq!(wasted, [Action::Miss(Click::Right)]);
}
