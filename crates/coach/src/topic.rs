//! What the course teaches.

use serde::{Deserialize, Serialize};

/// A topic of the course. They are in order, from the simplest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Topic {
    /// One number at a time.
    Counting,
    /// Two 1s side by side.
    OneOne,
    /// A 1 beside a 2.
    OneTwo,
    /// 1-2-1 along a wall.
    OneTwoOne,
    /// 1-2-2-1 along a wall.
    OneTwoTwoOne,
    /// One of those, once known mines are taken off the numbers.
    Reduction,
    /// Two numbers that are not side by side.
    Corner,
    /// Three numbers or more.
    Chain,
    /// The count of mines decides.
    Total,
    /// Telling a true 50/50 from one that can be settled.
    FiftyFifty,
    /// The safest guess.
    BestGuess,
}

/// Which cell a puzzle asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Task {
    /// One that is certainly safe.
    Safe,
    /// One of a 50/50 that nothing can settle.
    FiftyFifty,
    /// A guess as good as any.
    Guess,
}

impl Topic {
    /// The course.
    pub const ALL: [Self; 11] = [
        Self::Counting,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduction,
        Self::Corner,
        Self::Chain,
        Self::Total,
        Self::FiftyFifty,
        Self::BestGuess,
    ];

    /// Its name on the command line, in JSON and in the store.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Counting => "counting",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduction => "reduction",
            Self::Corner => "corner",
            Self::Chain => "chain",
            Self::Total => "total",
            Self::FiftyFifty => "fifty-fifty",
            Self::BestGuess => "best-guess",
        }
    }

    /// What its puzzles ask for.
    pub const fn task(self) -> Task {
        match self {
            Self::FiftyFifty => Task::FiftyFifty,
            Self::BestGuess => Task::Guess,
            _ => Task::Safe,
        }
    }

    /// The topic after this one.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}
