//! The coach in words.

use surefoot_coach::Insights;
use surefoot_play::{App, Command, Scene};
use surefoot_text::coach::{self, Section};
use surefoot_text::{Phrase, msg};

/// A line for each lesson, with the word that begins it.
pub(super) fn list(app: &App) -> Vec<Phrase> {
    let line = |(lesson, name, state): (surefoot_play::Lesson, Phrase, Phrase)| {
        let has_state = !state.to_string().is_empty();
        msg!(line_lesson, word = lesson.name(), name, state, has_state)
    };
    app.lessons().into_iter().map(line).chain([msg!(line_lesson_how)]).collect()
}

/// Asks for a move, or for the word of something that the lesson offers.
pub(super) fn question(scene: &Scene) -> Phrase {
    let words = scene.offers.iter().filter(|offer| offer.enabled).filter_map(|offer| {
        Some(match offer.command {
            Command::NewGame => "next".into(),
            Command::Proof => "why".into(),
            Command::Hint => "hint".into(),
            Command::Retry => "retry".into(),
            Command::Back => "back".into(),
            Command::Learn(lesson) => format!("learn {}", lesson.name()).into(),
            _ => return None,
        })
    });
    msg!(line_ask_in_lesson, words = Phrase::series(words), moves = scene.live)
}

/// The insights, a row to a line.
pub(super) fn insights(insights: Option<&Insights>) -> Vec<Phrase> {
    let Some(insights) = insights else { return vec![msg!(line_no_records)] };
    let mut lines = vec![coach::advice(insights)];
    lines.extend(insights.advice.topic().map(|topic| msg!(line_practise, word = topic.name())));
    for Section { heading, sentence, header, rows, curve } in coach::sections(insights) {
        lines.extend([msg!(line_heading, name = heading)].into_iter().chain(sentence));
        for (cells, _) in rows {
            let figure = |(name, value): (&Phrase, &Phrase)| {
                msg!(line_figure, name = name.clone(), value = value.clone())
            };
            lines.push(match &cells[..] {
                [name, value] if header.is_empty() => figure((name, value)),
                _ => Phrase::sentences(header.iter().zip(&cells).map(figure)),
            });
        }
        lines.extend(curve.map(|curve| curve.caption));
    }
    lines
}
