//! What a typed line asks for, or what is wrong with it.

use surefoot_host::program::shortened;
use surefoot_play::{Command, Lesson};
use surefoot_rules::{Cell, Grid, Level, Move};
use surefoot_text::{Phrase, msg};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Order {
    Play(Move),
    Do(Command),
    Odds(Option<Cell>),
    Look(Cell),
    Row(usize),
    Board(Option<Cell>),
    /// The two ways on after a failed deal.
    Fewer,
    Ordinary,
    Status,
    Codes,
    Share,
    Challenge,
    Records,
    Insights,
    Lessons,
    /// The two ways on in a lesson.
    Next,
    Back,
    Help,
    Quit,
}

#[derive(Debug, PartialEq)]
pub(super) enum Problem {
    Empty,
    TooLong,
    Unknown(String),
    Level(String),
    Lesson(String),
    Day(String),
    /// The line has too few or too many numbers: how many it needs, and an example.
    Needs(u8, String),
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
        if let Some(lesson) = Lesson::named(line) {
            return Ok(Self::Do(Command::Learn(lesson)));
        }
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
            _ => Err(needs(2, "3 4")),
        };
        let any_cell = || (!numbers.is_empty()).then(cell).transpose();
        let alone = |order| if numbers.is_empty() { Ok(order) } else { Err(needs(0, "")) };
        match verb {
            "" if line.is_empty() => Err(Problem::Empty),
            "" if line == "?" => Ok(Self::Help),
            "" | "o" | "open" => Ok(Self::Play(Move::Open(cell()?))),
            "f" | "flag" | "unflag" => Ok(Self::Play(Move::Flag(cell()?))),
            "c" | "chord" => Ok(Self::Play(Move::Chord(cell()?))),
            "look" => Ok(Self::Look(cell()?)),
            "row" => match numbers[..] {
                [row] => Ok(Self::Row(side("row", row, grid.rows())?)),
                _ => Err(needs(1, "3")),
            },
            "odds" => Ok(Self::Odds(any_cell()?)),
            "board" => Ok(Self::Board(any_cell()?)),
            "hint" => alone(Self::Do(Command::Hint)),
            "undo" => alone(Self::Do(Command::Undo)),
            "pause" => alone(Self::Do(Command::Pause)),
            "resume" => alone(Self::Do(Command::Resume)),
            "bot" => alone(Self::Do(Command::Bot)),
            "xray" => alone(Self::Do(Command::Xray)),
            "proof" | "why" => alone(Self::Do(Command::Proof)),
            "retry" => alone(Self::Do(Command::Retry)),
            "new" => match numbers[..] {
                [] | ["game"] => Ok(Self::Do(Command::NewGame)),
                _ => level(rest.trim()).map(Command::Level).map(Self::Do),
            },
            "next" | "skip" => alone(Self::Next),
            "back" | "close" => alone(Self::Back),
            "practise" | "practice" => Ok(Self::Do(Command::Learn(Lesson::ThisGame))),
            "learn" if numbers.is_empty() => Ok(Self::Lessons),
            "learn" => {
                let lesson =
                    Lesson::named(rest.trim()).ok_or_else(|| Problem::Lesson(quoted(rest.trim())));
                lesson.map(Command::Learn).map(Self::Do)
            }
            "insights" => alone(Self::Insights),
            "fewer" => alone(Self::Fewer),
            "ordinary" => alone(Self::Ordinary),
            "status" => alone(Self::Status),
            "codes" => alone(Self::Codes),
            "share" => alone(Self::Share),
            "challenge" => alone(Self::Challenge),
            "daily" => match rest.trim() {
                "" => Ok(Self::Do(Command::Daily(None))),
                day => day
                    .parse()
                    .map(Some)
                    .map(Command::Daily)
                    .map(Self::Do)
                    .map_err(|_| Problem::Day(quoted(day))),
            },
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

impl Problem {
    pub(super) fn phrase(self) -> Phrase {
        match self {
            Self::Empty => msg!(line_empty),
            Self::TooLong => msg!(line_too_long),
            Self::Unknown(word) => msg!(line_unknown, word),
            Self::Level(word) => {
                let levels = Phrase::series(Level::ALL.iter().map(|level| level.name().into()));
                msg!(line_no_level, word, levels)
            }
            Self::Lesson(word) => msg!(line_no_lesson, word),
            Self::Day(given) => msg!(daily_refused, given),
            Self::Needs(numbers, example) => msg!(line_needs, numbers, example),
            Self::Side { name, given, last } => msg!(line_no_side, side = name, given, last),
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
        let help = msg!(line_help).to_string();
        let listed: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("  ")).collect();
        assert!(listed.len() > 10);
        for line in listed {
            assert!(read(&line[..10]).is_ok(), "{line}");
        }
    }

    #[test]
    fn help_fits_the_usual_screen_with_the_question() {
        let help = msg!(line_help).to_string();
        assert!(help.lines().count() < 24 && help.lines().all(|line| line.len() <= 80));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_line_is_a_move_on_the_board_or_one_short_sentence(line in "[fc]?[ ,0-9-]{0,6}|(?s).{0,200}") {
            match read(&line) {
                Ok(Order::Play(played)) => prop_assert!(played.cell().row() < 5 && played.cell().col() < 7),
                Ok(_) => {}
                Err(problem) => {
                    let sentence = problem.phrase().to_string();
                    prop_assert!(sentence.chars().count() < 120 && !sentence.contains(char::is_control));
                }
            }
        }
    }
}
