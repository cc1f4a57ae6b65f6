//! Each rule, on a board small enough to check by eye.

use surefoot_rules::{
    Cell, Cover, Error, Game, Grid, Layout, Move, Outcome, Rules, Status, WinRule,
};

use crate::{chord, flag, game, open, picture};

const BOARD: &str = "**.../..*../*...*/....*";

fn by_flags() -> Rules {
    Rules::default().with_win(WinRule::Flag)
}

fn played(layout: &str, rules: Rules, moves: &[Move]) -> Game {
    let mut game = game(layout, rules);
    moves.iter().for_each(|&played| _ = game.apply(played));
    game
}

fn after(moves: &[Move]) -> Game {
    played(BOARD, Rules::default(), moves)
}

#[test]
fn a_cell_counts_the_mines_among_its_neighbours() {
    let mines = [(0, 0), (0, 1), (1, 2), (2, 0), (2, 4), (3, 4)].map(Cell::from);
    let layout = Layout::from_mines(Grid::new(4, 5).unwrap(), mines).unwrap();
    assert_eq!(layout, BOARD.parse().unwrap());
    let counts = [[9, 9, 2, 1, 0], [3, 4, 9, 2, 1], [9, 2, 1, 3, 9], [1, 1, 0, 2, 9]];
    assert_eq!(layout.codes(), counts.concat());
    assert_eq!(
        [(1, 1), (0, 4), (0, 0)].map(|at| layout.count(at.into())),
        [Some(4), Some(0), None]
    );
}

#[test]
fn counts_go_up_to_eight_on_a_dense_board() {
    let layout: Layout = "*******./********/**.*****/******.*/*****.**".parse().unwrap();
    let counts = layout.grid().cells().filter_map(|cell| layout.count(cell));
    assert_eq!(Vec::from_iter(counts), [3, 8, 7, 4]);
}

#[test]
fn cells_past_any_edge_are_off_the_board() {
    let grid = Grid::new(6, 7).unwrap();
    assert_eq!(grid.cell_at(3, 4), Some(Cell::new(3, 4)));
    for (row, col) in [(7, 0), (6, 0), (0, 7), (-1, 0), (0, -1), (65_536, 0)] {
        assert_eq!(grid.cell_at(row, col), None, "{row}, {col}");
    }
    let mut game = after(&[]);
    for played in [open(4, 0), flag(0, 5), chord(usize::MAX, 0)] {
        assert_eq!(game.apply(played), Outcome::Unchanged);
    }
}

#[test]
fn a_number_opens_alone_a_zero_floods_and_an_open_cell_does_nothing() {
    let mut game = after(&[]);
    assert_eq!(game.apply(open(1, 3)), Outcome::Opened(1));
    assert_eq!(picture(&game), "...../...2./...../.....");
    assert_eq!(game.apply(open(0, 4)), Outcome::Opened(3));
    assert_eq!(picture(&game), "...10/...21/...../.....");
    assert_eq!(game.apply(open(0, 3)), Outcome::Unchanged);
    assert_eq!(picture(&game), "...10/...21/...../.....");
}

#[test]
fn a_flag_toggles_on_hidden_cells_only_and_keeps_them_shut() {
    let mut game = after(&[open(2, 1), flag(0, 1), flag(3, 2), flag(1, 1), flag(2, 1)]);
    assert_eq!((picture(&game).as_str(), game.flags()), (".F.../.F.../.2.../..F..", 3));
    assert_eq!(game.apply(open(0, 1)), Outcome::Unchanged);
    game.apply(flag(0, 1));
    game.apply(flag(1, 1));
    assert_eq!((picture(&game).as_str(), game.flags()), ("...../...../.2.../..F..", 1));
}

#[test]
fn a_flood_leaves_flags_and_clears_question_marks() {
    let rules = Rules::default().with_question_marks(true);
    let game = played("......*", rules, &[flag(0, 1), flag(0, 1), flag(0, 3), open(0, 0)]);
    assert_eq!(picture(&game), "000F...");
}

#[test]
fn a_mine_loses_and_the_game_takes_no_more_moves_until_undo() {
    let mut game = after(&[open(0, 0)]);
    assert_eq!((game.status(), picture(&game).as_str()), (Status::Lost, "*..../...../...../....."));
    assert_eq!(game.apply(open(0, 4)), Outcome::Unchanged);
    assert!(game.undo());
    assert_eq!((game.status(), game.open_cells()), (Status::Ready, 0));
    assert_eq!(game.layout(), Some(&BOARD.parse().unwrap()));
}

#[test]
fn a_chord_needs_exactly_its_flags_and_trusts_them() {
    let chorded = |flags: &[Move]| after(&[&[open(3, 0)], flags, &[chord(3, 0)]].concat());
    assert_eq!(picture(&chorded(&[])), "...../...../...../1....");
    assert_eq!(picture(&chorded(&[flag(2, 0)])), "...../...../F2.../11...");
    assert_eq!(picture(&chorded(&[flag(2, 0), flag(2, 1)])), "...../...../FF.../1....");
    assert_eq!(chorded(&[flag(2, 1)]).status(), Status::Lost);

    let off = Rules::default().with_chording(false);
    assert_eq!(played(BOARD, off, &[open(3, 0), flag(2, 0), chord(3, 0)]).open_cells(), 1);
}

#[test]
fn a_chord_on_a_zero_opens_what_a_flag_held_back() {
    let game = after(&[flag(0, 3), open(0, 4), flag(0, 3), chord(0, 4)]);
    assert_eq!(picture(&game), "...10/...21/...../.....");
}

#[test]
fn the_open_rule_flags_the_mines_and_a_win_cannot_be_undone() {
    let mut game = played("*..", Rules::default(), &[open(0, 2)]);
    assert_eq!((game.status(), picture(&game).as_str(), game.flags()), (Status::Won, "F10", 1));
    assert!(!game.undo());
}

#[test]
fn the_flag_rule_wants_every_safe_cell_open_and_every_mine_flagged() {
    let resumed = |covers: &str| {
        let cover = |symbol| match symbol {
            'F' => Cover::Flag,
            '.' => Cover::Hidden,
            _ => Cover::Open,
        };
        let covers = covers.replace('/', "").chars().map(cover).collect();
        Game::resume(BOARD.parse().unwrap(), by_flags(), covers).unwrap()
    };
    assert_eq!(resumed(".F..F/FF.2./.213./.102.").status(), Status::Playing);
    assert_eq!(resumed("FF210/FFF21/F213F/F102F").status(), Status::Playing);
    assert_eq!(resumed("FF210/34F21/F213F/1102F").status(), Status::Won);

    let mut game = resumed("F.210/34F21/F213F/1102F");
    assert_eq!((game.status(), game.missing_flags()), (Status::Playing, Some(1)));
    game.apply(flag(0, 1));
    assert_eq!((game.status(), game.missing_flags()), (Status::Won, None));
}

#[test]
fn a_board_needs_one_safe_cell_and_no_more() {
    assert_eq!(played(".", by_flags(), &[open(0, 0)]).status(), Status::Won);
    let all_mines = Game::new("**".parse().unwrap(), Rules::default());
    assert_eq!(all_mines.err(), Some(Error::NoSafeCell));
}

#[test]
fn flags_before_the_deal_survive_it() {
    let mut game = Game::undealt(Grid::new(1, 4).unwrap(), Rules::default());
    game.apply(flag(0, 1));
    assert_eq!(game.apply(open(0, 0)), Outcome::NeedsLayout);
    assert_eq!((game.status(), game.position()), (Status::Ready, None));
    game.deal("...*".parse().unwrap()).unwrap();
    game.apply(open(0, 0));
    assert_eq!(picture(&game), "0F..");
}

#[test]
fn a_layout_of_another_shape_is_refused_though_it_has_as_many_cells() {
    let mut game = Game::undealt(Grid::new(2, 3).unwrap(), Rules::default());
    let error = game.deal("*. / .. / ..".parse().unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "a layout of 3x2 does not fit a board of 2x3");
}
