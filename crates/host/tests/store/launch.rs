//! Boards that the options can name but nobody can play.

use clap::{Args, Command, FromArgMatches};
use surefoot_host::WrongCall;
use surefoot_host::board_args::BoardArgs;

#[test]
fn a_seed_that_fills_the_board_can_be_printed_but_not_played() {
    let line = "surefoot 1 2 0.999999 --start any --seed 1".split(' ');
    let matches = BoardArgs::augment_args(Command::new("surefoot")).get_matches_from(line);
    let args = BoardArgs::from_arg_matches(&matches).unwrap();
    assert!(args.wanted().is_ok());
    let WrongCall(why) = args.launch().unwrap_err().downcast().unwrap();
    assert_eq!(why, "with seed 1, every cell of this board is a mine, so it cannot be played");
}
