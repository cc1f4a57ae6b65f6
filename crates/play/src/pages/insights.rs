//! What one board's latest games show, and what to work on.

use surefoot_text::coach::{self, Section};
use surefoot_text::{Phrase, msg};

use crate::command::{Command, Lesson};
use crate::context::Context;
use crate::scene::panel::Item;

/// `board` names the games.
pub(super) fn items(board: &Phrase, cx: &Context) -> Vec<Item> {
    let mut items = vec![cx.heading(board.clone())];
    let Some(insights) = cx.practice.insights.as_deref() else {
        return [items, vec![cx.text(msg!(lesson_searching))]].concat();
    };
    items.push(cx.text(coach::advice(insights)));
    if let Some(topic) = insights.advice.topic() {
        let label = msg!(insights_practise, topic = coach::topic(topic));
        items.push(Item::Actions(vec![cx.button(label, Command::Learn(Lesson::Topic(topic)))]));
    }
    for Section { heading, sentence, header, rows, curve } in coach::sections(insights) {
        items.push(cx.heading(heading));
        items.extend(sentence.map(|it| cx.text(it)));
        let leads = |(cells, topic): (_, Option<_>)| {
            (cells, topic.map(|it| Command::Learn(Lesson::Topic(it))))
        };
        items.extend(
            (!rows.is_empty()).then(|| cx.table(&header, rows.into_iter().map(leads).collect())),
        );
        items.extend(curve.map(|curve| cx.chart(curve)));
    }
    items
}
