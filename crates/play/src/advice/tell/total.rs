//! Counting the mines that are left, in words.

use surefoot_solver::proof::{Deduction, Tally};

use super::suppose::opposite;
use super::{Teller, concluding, verdict, working};
use crate::advice::Step;
use crate::advice::words::{count, counted, plural};
use crate::words::capitalised;

impl Teller {
    #[warn(clippy::wildcard_enum_match_arm, reason = "a new kind must be handled")]
    pub(super) fn total(self, step: &Deduction, left: usize, tally: Tally) -> Vec<Step> {
        let total = self.total;
        let counting = match total.saturating_sub(left) {
            0 if left == 0 => "The total of mines is 0.".to_owned(),
            0 => format!("Count the mines: the total is {total}."),
            _ if left == 0 => {
                format!("Count the mines: the total is {total}, and none is left to find.")
            }
            known => format!(
                "Count the mines: the total is {total} and {known} {} known, so {} left.",
                plural(known, "is", "are"),
                format_args!("{} {}", count(left), plural(left, "is", "are")),
            ),
        };
        let cited = step.clues.len();
        let (they, s) = (plural(cited, "it does", "they do"), plural(cited, "s", ""));
        let supposing = |outcome: &dyn Fn(&str) -> String| {
            let text = self.citing(&step.clues, |numbers| {
                format!("If {}, {}.", opposite(step), outcome(numbers))
            });
            vec![working(text, step), concluding(format!("So {}.", verdict(step)), step)]
        };
        let all_apart = |cause: String, cells: &str| {
            let named = if step.safe.is_empty() { &step.mines } else { &step.safe };
            let mut steps = Vec::from_iter((cited > 0).then(|| working(cause, step)));
            steps.push(concluding(self.naming(cells.to_owned(), named), step));
            steps
        };

        let reasoning = match tally {
            Tally::UsedUp if cited == 0 => {
                let other = if total == 0 { "" } else { "other " };
                all_apart(String::new(), &format!("So every {other}hidden cell is safe"))
            }
            Tally::UsedUp => {
                let all = match left {
                    1 => "that one".to_owned(),
                    2 => "both".to_owned(),
                    _ => format!("all {}", count(left)),
                };
                let between = plural(cited, "", " between them");
                let cause = self.citing(&step.clues, |it| {
                    format!("{} need{s} {all}{between}.", capitalised(it))
                });
                all_apart(cause, &format!("So every hidden cell that {they} not touch is safe"))
            }
            Tally::Crowded { .. } if cited == 0 => {
                let so = plural(left, "remains, so it is a mine", "remain, so they are all mines");
                all_apart(String::new(), &format!("Only {} {so}", counted(left, "hidden cell")))
            }
            Tally::Crowded { most } => {
                let cause = self.citing(&step.clues, |it| {
                    format!("{} can take only {}.", capitalised(it), count(most))
                });
                let rest = left.saturating_sub(most);
                let so = format!(
                    "That leaves {} for the {} that {they} not touch",
                    counted(rest, "mine"),
                    counted(rest, "hidden cell"),
                );
                all_apart(cause, &so)
            }
            Tally::TooMany { fewest } => supposing(&|numbers| {
                format!(
                    "it would take at least {} to satisfy {numbers}, which is too many",
                    counted(fewest, "mine")
                )
            }),
            Tally::TooFew { most } => supposing(&|numbers| match most {
                0 => format!("{numbers} would leave no room on the board for a mine"),
                _ => format!(
                    "{numbers} would leave room on the board for only {}",
                    counted(most, "mine")
                ),
            }),
            Tally::Missed => supposing(&|numbers| {
                format!("no way to satisfy {numbers} would come to exactly that many")
            }),
            _ => vec![concluding(format!("So {}.", verdict(step)), step)],
        };
        [Step::new(counting, [])].into_iter().chain(reasoning).collect()
    }
}
