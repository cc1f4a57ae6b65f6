//! The coach's stages: the first steps, and puzzles.

mod board;
mod first_steps;
mod puzzles;
mod series;

use surefoot_coach::Run;

use super::interface::Stage;
use crate::command::Lesson;
use crate::context::Context;
use first_steps::FirstSteps;
use puzzles::Puzzles;
use series::{Mistakes, Series};

/// The stage of `lesson`, to lay over the one that is `shown`, unless that has nothing to practise.
pub(super) fn begin(lesson: Lesson, shown: &dyn Stage, cx: &mut Context) -> Option<Box<dyn Stage>> {
    cx.end_welcome();
    let series = match lesson {
        Lesson::FirstSteps => return Some(Box::new(FirstSteps::new()?)),
        Lesson::Topic(topic) => Series::Topic { topic, had_example: false },
        Lesson::Mixed => Series::Mixed { run: Run::default(), best: cx.practice.learning.best_run },
        Lesson::Mistakes => Series::Mistakes(Mistakes::due()),
        Lesson::ThisGame => Series::Mistakes(Mistakes::of_game(shown.mistakes())?),
    };
    Some(Box::new(Puzzles::new(series)?))
}
