//! What a game and its parts tell a caller: positions, text forms and plain conversions.

use surefoot_rules::{
    Action, Assist, Cell, Click, Cover, Game, Grid, Layout, Level, Mines, Position, Recorder,
    Replay, Rules, Seed, Seen, Spec, Start, StartRule, Status, WinRule,
};

use crate::{chord, flag, game, open, picture, seed};

#[test]
fn a_position_shows_numbers_and_flags_but_never_a_mine() {
    let mut game = game("*..*.", Rules::default());
    for played in [open(0, 1), flag(0, 4), open(0, 3)] {
        game.apply(played);
    }
    assert_eq!(game.position(), Position::parse(".1..F", 2).ok());
}

#[test]
fn a_position_can_be_built_cell_by_cell() {
    let grid = Grid::new(1, 5).unwrap();
    let mut position = Position::hidden(grid, 3);
    let cells =
        [Seen::Open(7), Seen::Open(200), Seen::Flagged, Seen::Hidden, Seen::Open(0), Seen::Open(1)];
    cells.into_iter().enumerate().for_each(|(col, seen)| position.set(Cell::new(0, col), seen));
    assert_eq!((position.codes(), position.mines()), (&[7, 8, 10, 9, 0][..], 3));
    assert_eq!(format!("{position} {position:?}"), "78F.0 Position(78F.0, 3 mines)");
    let open: Vec<bool> = (0..6).map(|col| position.get(Cell::new(0, col)).is_open()).collect();
    assert_eq!(open, [true, true, false, false, true, false]);
    assert_eq!(position.get(Cell::new(0, 2)), Seen::Flagged);
    assert_eq!(Position::try_from(<(Grid, usize, Vec<u8>)>::from(position.clone())), Ok(position));
    assert!(Position::from_codes(grid, 3, vec![0, 0, 11, 0, 0]).is_err());
}

#[test]
fn chording_and_question_marks_switch_in_mid_game() {
    let mut game = game("*...*", Rules::default());
    game.set_chording(false);
    game.set_question_marks(true);
    for played in [open(0, 1), flag(0, 0), chord(0, 1), flag(0, 4), flag(0, 4)] {
        game.apply(played);
    }
    assert_eq!(picture(&game), "F1..?");
    assert_eq!(game.rules(), Rules::default().with_chording(false).with_question_marks(true));
}

#[test]
fn the_missing_flags_are_counted() {
    let mut game = game("***.*", Rules::default().with_win(WinRule::Flag));
    game.apply(open(0, 3));
    game.apply(flag(0, 0));
    assert_eq!(game.missing_flags(), Some(3));
}

#[test]
fn a_game_taken_up_with_nothing_open_has_not_begun() {
    let covers = vec![Cover::Flag, Cover::Hidden];
    let game = Game::resume("*.".parse().unwrap(), Rules::default(), covers).unwrap();
    assert_eq!((game.status(), game.flags()), (Status::Ready, 1));
}

#[test]
fn opening_a_flag_asks_for_no_deal() {
    let mut recorder = Recorder::undealt(Grid::new(2, 2).unwrap(), Rules::default());
    recorder.apply(flag(0, 0), 0);
    assert_eq!(recorder.apply(open(0, 0), 0), surefoot_rules::Outcome::Unchanged);
}

#[test]
fn a_wasted_click_counts_only_on_the_clock() {
    let mut recorder =
        Recorder::new(Replay::new(".*.".parse().unwrap(), Rules::default()), 0).unwrap();
    recorder.miss(Click::Left, 0);
    recorder.apply(open(0, 0), 10);
    recorder.miss(Click::Right, 30);
    for now in [40, 50] {
        recorder.set_chording(false, now);
        recorder.set_question_marks(true, now);
    }
    recorder.assist(Assist::Odds, 60);
    let actions: Vec<Action> = recorder.replay().events.iter().map(|event| event.action).collect();
    let options =
        [Action::Chording(false), Action::QuestionMarks(true), Action::Assist(Assist::Odds)];
    assert_eq!((actions[1], &actions[2..]), (Action::Miss(Click::Right), &options[..]));
    assert_eq!((recorder.replay().time_ms(), recorder.replay().assisted_from()), (20, Some(4)));
    assert_eq!(recorder.replay().game().unwrap().rules(), recorder.game().rules());
}

#[test]
fn distance_is_in_kings_moves_and_the_centre_leans_down_and_right() {
    assert_eq!(Cell::new(1, 9).distance(Cell::new(4, 2)), 7);
    assert_eq!(Grid::new(16, 9).unwrap().centre(), Cell::new(8, 4));
}

#[test]
fn values_print_as_people_read_them() {
    let layout: Layout = "*. / ..".parse().unwrap();
    assert_eq!(chord(2, 3).to_string(), "chord row 3, column 4");
    assert_eq!(
        format!("{} {layout:?} {}", Grid::new(16, 30).unwrap(), seed(42)),
        "16x30 Layout(*./..) 42"
    );
    assert_eq!(
        [Mines::Chance(0.07), Mines::Chance(0.125)].map(|it| it.to_string()),
        ["7%", "12.5%"]
    );
}

#[test]
fn values_survive_their_plain_forms() {
    let (layout, spec) =
        ("*. / ..".parse::<Layout>().unwrap(), Level::Mini.spec(seed(1), StartRule::Safe));
    assert_eq!(<(u16, u16)>::from(Cell::new(2, 3)), (2, 3));
    assert_eq!(Layout::try_from(String::from(layout.clone())), Ok(layout));
    assert_eq!(Seed::try_from(u64::from(seed(42))).map(Seed::get), Ok(42));
    assert_eq!(Spec::try_from(<(Grid, Mines, StartRule)>::from(spec)), Ok(spec));
    assert_eq!(Seed::from_entropy(u64::MAX - 1).get(), Seed::MAX.get() - 1);
}

#[test]
fn a_game_taken_up_with_an_open_mine_is_lost() {
    let covers = vec![Cover::Open, Cover::Hidden, Cover::Hidden];
    let replay = Replay::new("*..".parse().unwrap(), Rules::default());
    let game = replay.with_start(Some(Start { covers, elapsed_ms: 0 })).game().unwrap();
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn each_hint_is_noted_but_other_help_once_and_a_move_off_the_board_never() {
    let mut recorder = Recorder::undealt(Grid::new(2, 2).unwrap(), Rules::default());
    recorder.apply(flag(2, 0), 0);
    let [hint, odds] = [Assist::Hint, Assist::Odds];
    [hint, hint, odds, odds].into_iter().for_each(|assist| recorder.assist(assist, 0));
    let actions: Vec<Action> = recorder.replay().events.iter().map(|event| event.action).collect();
    assert_eq!(actions, [hint, hint, odds].map(Action::Assist));
}
