//! Values as people type them.

use surefoot_rules::{
    Cell, Grid, Layout, Level, Mines, Move, Position, Rng, Seed, StartRule, WinRule,
};

use crate::{chord, flag, open, seed};

#[test]
fn digits_alone_are_a_count_and_all_else_is_a_chance() {
    for (text, count) in [("10", 10), ("1", 1), ("0", 0), (" 007 ", 7)] {
        assert_eq!(text.parse(), Ok(Mines::Count(count)), "{text}");
    }
    for text in ["0.1", ".1", "0,1", "10%", "10 %", "10.0%"] {
        assert_eq!(text.parse(), Ok(Mines::Chance(0.1)), "{text}");
    }
    for text in ["1.0", "100%", "1,000", "1.5", "-1", "NaN", "abc", "", ".", "%", "1e-1", "0.1.2"] {
        let error = text.parse::<Mines>().unwrap_err().to_string();
        assert!(error.contains(&format!("\"{text}\"")), "{error}");
    }
}

#[test]
fn a_chance_reads_back_as_it_prints() {
    for chance in [0.0, 0.07, 0.1, 0.206_25, 1.0 / 3.0, 1e-9, 0.999_999] {
        assert_eq!(Mines::Chance(chance).to_string().parse(), Ok(Mines::Chance(chance)));
    }
}

#[test]
fn a_chance_is_the_float_that_the_standard_library_reads() {
    // Half-way between 0.5 and the next float, and two numbers a hair above that.
    let tie = "0.500000000000000055511151231257827021181583404541015625";
    let mut texts = vec![tie.to_owned(), format!("{tie}0000000001"), 1e-300.to_string()];
    texts.push("0.50000000000000005557".into());
    let mut rng = Rng::new(seed(1));
    for _ in 0..3000 {
        let digits: String = (0..rng.below(40)).map(|_| rng.below(10).to_string()).collect();
        texts.push(format!("0.{}{digits}", "0".repeat(rng.below(4))));
    }
    for text in texts {
        assert_eq!(text.parse(), Ok(Mines::Chance(text.parse().unwrap())), "{text}");
    }
    assert_eq!(["7%", "007.5%"].map(str::parse), [0.07, 0.075].map(|it| Ok(Mines::Chance(it))));
    assert!("0.99999999999999999".parse::<Mines>().is_err());
}

#[test]
fn a_side_is_from_1_to_2000() {
    assert_eq!(Grid::parse("1", "2000").map(Grid::len), Ok(2000));
    for side in ["0", "2001", "-1", "abc"] {
        let error = Grid::parse("5", side).unwrap_err().to_string();
        assert!(error.starts_with("columns") && error.contains(side), "{error}");
    }
}

#[test]
fn a_seed_is_below_2_to_the_53() {
    assert_eq!("9007199254740991".parse(), Ok(Seed::MAX));
    assert!("9007199254740992".parse::<Seed>().is_err() && "-1".parse::<Seed>().is_err());
}

#[test]
fn an_unknown_name_is_quoted_harmlessly_beside_the_known_ones() {
    assert_eq!(" Expert".parse(), Ok(Level::Expert));
    let error = "\x1b[2J".parse::<StartRule>().unwrap_err().to_string();
    assert_eq!(error, r#"the start rule must be opening, safe or any, not "\u{1b}[2J""#);
}

#[test]
fn the_levels_have_their_standard_sizes() {
    let sizes = [
        (Level::Mini, 5, 7, 7),
        (Level::Beginner, 9, 9, 10),
        (Level::Intermediate, 16, 16, 40),
        (Level::Expert, 16, 30, 99),
    ];
    for (level, rows, cols, mines) in sizes {
        assert_eq!(Level::matching(Grid::new(rows, cols).unwrap(), mines), Some(level));
        assert_eq!((level.rules().win, level.rules().chording), (WinRule::Open, true));
    }
    let pocket = Level::Pocket;
    assert_eq!(pocket.spec(seed(1), StartRule::Safe).mines(), Mines::Chance(0.2));
    assert_eq!((pocket.rules().win, pocket.rules().chording), (WinRule::Flag, false));
    assert_eq!(Mines::usual(Grid::new(3, 3).unwrap()), Mines::Count(1));
}

#[test]
fn ragged_rows_and_unknown_symbols_are_refused() {
    for text in ["", ".. / .", ".é"] {
        assert!(text.parse::<Layout>().is_err() && Position::parse(text, 1).is_err(), "{text}");
    }
    let error = "... / ... / ..".parse::<Layout>().unwrap_err().to_string();
    assert_eq!(error, "row 3 has a length of 2, but row 1 has a length of 3");
}

#[test]
fn a_move_reads_back_as_it_prints() {
    for played in [open(0, 0), flag(1999, 7), chord(2, 1999)] {
        assert_eq!(format!(" {played} ").parse(), Ok(played));
    }
    for cell in ["", "row 0, column 1", "row 1", "row 1, 2", "column 1, row 2", "row 1, column x"] {
        assert!(cell.parse::<Cell>().is_err(), "{cell}");
        assert!(format!("open {cell}").parse::<Move>().is_err(), "{cell}");
    }
    assert_eq!(
        "dig row 1, column 1".parse::<Move>().unwrap_err().to_string(),
        r#"the move must be written like "open row 1, column 2", not "dig row 1, column 1""#
    );
}

#[test]
fn only_what_looks_like_thousands_is_called_ambiguous() {
    let ambiguous =
        |text: &str| text.parse::<Mines>().unwrap_err().to_string().contains("could be");
    let texts = ["1,000", "1.000", "1,5", "100,000%"];
    assert_eq!(texts.map(ambiguous), [true, false, false, false]);
}

#[cfg(target_pointer_width = "64")]
#[test]
fn a_huge_range_is_drawn_without_bias() {
    // Without rejection, half of these would be multiples of 3.
    let mut rng = Rng::new(seed(1));
    let thirds = (0..3000).filter(|_| rng.below(3 << 62).is_multiple_of(3)).count();
    assert!((900..1100).contains(&thirds), "{thirds}");
}
