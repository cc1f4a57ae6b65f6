//! What a typed line asks for, or what is wrong with it.

use std::fmt;

use surefoot_host::program::shortened;
use surefoot_play::Command;
use surefoot_rules::{Cell, Grid, Level, Move};

/// With the question after it, this just fills a screen of 80 by 24.
pub(super) const HELP: &str = "\
Open every cell that hides no mine. A number counts the mines around it.
On the board . is hidden, F a flag, * a mine, @ the fatal one, x a wrong flag.
Cells are given as row, then column, from 1. Type help to see this again.
  3 4       open a cell (3,4 does too)
  f 3 4     put a flag on a cell, or take it off
  c 3 4     chord: open the neighbours of a number that has all its flags
  hint      where to look; again for why; again for the move
  odds      the chance of a mine in each cell (odds 3 4: in one)
  bot       let the bot make one move, and say why
  undo      take back a move, even a losing one
  pause     stop the clock, or start it again
  status    mines left, cells open and the time
  look 3 4  a cell and its neighbours, in words
  row 3     a row, in words
  board     show the board (board 3 4: the part of a large one around a cell)
  codes     the table of cell codes, which gives the mines away
  xray      show what each hidden cell holds, or stop showing it
  share     the game code that takes this game to another device
  proof     after a loss, why there was a better move
  retry     after a loss, play on from just before the mistake
  records   your best times and statistics
  new       start another game (new expert: at that level)
  quit      leave; --resume takes the game up again";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Order {
    Play(Move),
    Do(Command),
    Odds(Option<Cell>),
    Look(Cell),
    Row(usize),
    Board(Option<Cell>),
    Resume,
    Status,
    Codes,
    Share,
    Records,
    Help,
    Quit,
}

#[derive(Debug, PartialEq)]
pub(super) enum Problem {
    Empty,
    TooLong,
    Unknown(String),
    Level(String),
    /// The line has too few or too many numbers: what it needs, and an example.
    Needs(&'static str, String),
    /// A row or a column that is none of the board's.
    Side {
        name: &'static str,
        given: String,
        last: usize,
    },
}

impl Order {
    pub(super) fn read(line: &str, grid: Grid) -> Result<Self, Problem> {
        let line = surefoot_formats::printable(&line.chars().map(plain).collect::<String>());
        let line = line.trim().to_lowercase().replace("x-ray", "xray");
        // A hint's sentence may be pasted whole.
        let line = line.strip_suffix('.').filter(|rest| !rest.is_empty()).unwrap_or(&line);
        let (verb, rest) =
            line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len()));
        let parts = |c: char| c.is_whitespace() || ",;()[]\"".contains(c);
        // Hints write "row 3, column 4", so that reads as a cell too.
        let filler = |word: &&str| matches!(*word, "" | "row" | "column" | "col");
        let numbers: Vec<&str> = rest.split(parts).filter(|word| !filler(word)).collect();
        let needs =
            |what, example| Problem::Needs(what, format!("{verb} {example}").trim().to_owned());
        let cell = || match numbers[..] {
            [row, col] => {
                Ok(Cell::new(side("row", row, grid.rows())?, side("column", col, grid.cols())?))
            }
            _ => Err(needs("a row and a column", "3 4")),
        };
        let any_cell = || (!numbers.is_empty()).then(cell).transpose();
        let alone =
            |order| if numbers.is_empty() { Ok(order) } else { Err(needs("nothing more", "")) };
        match verb {
            "" if line.is_empty() => Err(Problem::Empty),
            "" if line == "?" => Ok(Self::Help),
            "" | "o" | "open" => Ok(Self::Play(Move::Open(cell()?))),
            "f" | "flag" | "unflag" => Ok(Self::Play(Move::Flag(cell()?))),
            "c" | "chord" => Ok(Self::Play(Move::Chord(cell()?))),
            "look" => Ok(Self::Look(cell()?)),
            "row" => match numbers[..] {
                [row] => Ok(Self::Row(side("row", row, grid.rows())?)),
                _ => Err(needs("one number", "3")),
            },
            "odds" => Ok(Self::Odds(any_cell()?)),
            "board" => Ok(Self::Board(any_cell()?)),
            "hint" => alone(Self::Do(Command::Hint)),
            "undo" => alone(Self::Do(Command::Undo)),
            "pause" => alone(Self::Do(Command::Pause)),
            "resume" => alone(Self::Resume),
            "bot" => alone(Self::Do(Command::Bot)),
            "xray" => alone(Self::Do(Command::Xray)),
            "proof" | "why" => alone(Self::Do(Command::Proof)),
            "retry" => alone(Self::Do(Command::Retry)),
            "new" => match numbers[..] {
                [] | ["game"] => Ok(Self::Do(Command::NewGame)),
                _ => level(rest.trim()).map(Command::Level).map(Self::Do),
            },
            "fewer" => alone(Self::Do(Command::DealFewer)),
            "ordinary" => alone(Self::Do(Command::DealOrdinary)),
            "status" => alone(Self::Status),
            "codes" => alone(Self::Codes),
            "share" => alone(Self::Share),
            "records" => alone(Self::Records),
            "help" | "h" | "rules" => Ok(Self::Help),
            "quit" | "q" | "exit" => alone(Self::Quit),
            _ => Err(Problem::Unknown(quoted(verb))),
        }
    }
}

/// East Asian keyboards type full-width digits, letters and commas. A control character becomes
/// one that a message can quote.
fn plain(typed: char) -> char {
    match typed {
        '！'..='～' => char::from_u32(u32::from(typed) - 0xfee0).unwrap_or(typed),
        _ if typed.is_control() && !typed.is_whitespace() => '?',
        _ => typed,
    }
}

/// The index of the row or column that a person calls `given`.
fn side(name: &'static str, given: &str, last: usize) -> Result<usize, Problem> {
    let number = given.parse().ok().filter(|number| (1..=last).contains(number));
    number.map(|number: usize| number - 1).ok_or_else(|| Problem::Side {
        name,
        given: quoted(given),
        last,
    })
}

fn level(given: &str) -> Result<Level, Problem> {
    given.parse().map_err(|_| Problem::Level(quoted(given)))
}

fn quoted(word: &str) -> String {
    format!("'{}'", shortened(word))
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "That line is empty: type a row and a column, or help."),
            Self::TooLong => write!(f, "That line is over 64 KB, which is too long for a move."),
            Self::Unknown(word) => {
                write!(f, "{word} is not a move: type a row and a column, or help.")
            }
            Self::Level(word) => {
                let levels = Vec::from_iter(Level::ALL.iter().map(Level::to_string)).join(", ");
                write!(f, "There is no level {word}: use one of {levels}.")
            }
            Self::Needs(what, example) => write!(f, "That takes {what}, as in '{example}'."),
            Self::Side { name, given, last } => {
                write!(f, "There is no {name} {given}: use a whole number from 1 to {last}.")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn read(line: &str) -> Result<Order, Problem> {
        Order::read(line, Grid::new(5, 7).unwrap())
    }

    #[test]
    fn a_cell_reads_as_people_type_it() {
        let cell = Cell::new(2, 3);
        for line in [
            "3 4",
            "3,4",
            "３，４",
            "\"3\",\"4\"",
            " 3 ,\t4 ",
            "(3; 4)",
            "03\u{a0}4",
            "3 \u{200b}4",
            "Open row 3, column 4.",
        ] {
            assert_eq!(read(line), Ok(Order::Play(Move::Open(cell))), "{line}");
        }
        for line in ["f 3 4", "F3,4", "f,3,4", "flag 3 4"] {
            assert_eq!(read(line), Ok(Order::Play(Move::Flag(cell))), "{line}");
        }
    }

    #[test]
    fn help_lists_only_lines_that_are_understood() {
        let listed: Vec<_> = HELP.lines().filter_map(|line| line.strip_prefix("  ")).collect();
        assert!(listed.len() > 10);
        for line in listed {
            assert!(read(&line[..10]).is_ok(), "{line}");
        }
    }

    #[test]
    fn help_fits_the_usual_screen_with_the_question() {
        assert!(HELP.lines().count() < 24 && HELP.lines().all(|line| line.len() <= 80));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_line_is_a_move_on_the_board_or_one_short_sentence(line in "[fc]?[ ,0-9-]{0,6}|(?s).{0,200}") {
            match read(&line) {
                Ok(Order::Play(played)) => prop_assert!(played.cell().row() < 5 && played.cell().col() < 7),
                Ok(_) => {}
                Err(problem) => {
                    let sentence = problem.to_string();
                    prop_assert!(sentence.chars().count() < 120 && !sentence.contains(char::is_control));
                }
            }
        }
    }
}
