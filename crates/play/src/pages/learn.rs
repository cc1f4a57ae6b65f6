//! The lessons, and how far each has come.

use surefoot_coach::{Mastery, Topic};
use surefoot_text::{Phrase, coach, msg};

use crate::command::{Command, Lesson};
use crate::context::Context;
use crate::scene::button::Button;
use crate::scene::panel::Item;

/// Each lesson in order, with its name and how far it has come.
pub(crate) fn lessons(cx: &Context) -> Vec<(Lesson, Phrase, Phrase)> {
    let learning = &cx.practice.learning;
    let topic = |topic| {
        let mastery = Mastery::of(topic, learning);
        let (right, tried, mastered) = (mastery.right, mastery.tried, mastery.is_reached());
        (Lesson::Topic(topic), coach::topic(topic), msg!(topic_mastery, right, tried, mastered))
    };
    let mut all = vec![(
        Lesson::FirstSteps,
        msg!(first_steps),
        msg!(first_steps_state, done = learning.first_steps),
    )];
    all.extend(Topic::ALL.map(topic));
    all.push((Lesson::Mixed, msg!(mixed_run), msg!(run_best, best = learning.best_run)));
    all.push((Lesson::Mistakes, msg!(your_mistakes), due(cx).unwrap_or_default()));
    all
}

/// How many mistakes are due, if any are known to be.
pub(super) fn due(cx: &Context) -> Option<Phrase> {
    let due = cx.practice.due.as_ref()?.count;
    (due > 0).then(|| msg!(mistakes_due, due))
}

pub(super) fn items(cx: &Context) -> Vec<Item> {
    let (mut practice, mut course) = (Vec::new(), vec![cx.heading(msg!(learn_course))]);
    for (lesson, name, state) in lessons(cx) {
        let button =
            Button { detail: cx.words.say(&state), ..cx.button(name, Command::Learn(lesson)) };
        match lesson {
            Lesson::Topic(topic) => {
                course.push(Item::Button(
                    button.selected(Mastery::of(topic, &cx.practice.learning).is_reached()),
                ));
            }
            _ => practice.push(Item::Button(button)),
        }
    }
    [practice, course].concat()
}
