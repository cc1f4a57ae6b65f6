//! Why no layout fits a position.

use std::fmt;

use surefoot_rules::Cell;

/// No layout of mines fits a position.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Impossible {
    /// These numbers cannot all be right, whatever the total. Each is given with its cell.
    Numbers(Vec<(Cell, u8)>),
    /// The numbers agree with each other, but not with the total of mines.
    Total {
        /// The total that was given.
        mines: usize,
        /// No layout has fewer mines than this.
        fewest: usize,
        /// No layout has more mines than this.
        most: usize,
    },
}

/// The most numbers that one message lists.
const LISTED: usize = 12;

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the position is impossible: ")?;
        match *self {
            Self::Numbers(ref numbers) => write_numbers(f, numbers),
            Self::Total { mines, fewest, .. } if mines < fewest => {
                write!(f, "the total of mines is {mines}, but the numbers need at least {fewest}")
            }
            Self::Total { mines, most, .. } if mines > most => {
                write!(f, "the total of mines is {mines}, but there is room for at most {most}")
            }
            Self::Total { mines, .. } => {
                write!(f, "no layout that fits the numbers has a total of exactly {mines} mines")
            }
        }
    }
}

fn write_numbers(f: &mut fmt::Formatter<'_>, numbers: &[(Cell, u8)]) -> fmt::Result {
    if let [(cell, count)] = numbers {
        return write!(f, "the {count} at {cell} has too few hidden neighbours");
    }
    for (nth, (cell, count)) in numbers.iter().enumerate().take(LISTED) {
        let gap = match nth {
            0 => "",
            _ if nth + 1 == numbers.len() => " and ",
            _ => ", ",
        };
        write!(f, "{gap}the {count} at {cell}")?;
    }
    if numbers.len() > LISTED {
        write!(f, " and {} more", numbers.len() - LISTED)?;
    }
    write!(f, " conflict")
}

impl std::error::Error for Impossible {}
