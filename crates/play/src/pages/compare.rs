//! The two games of a challenge, side by side.

use surefoot_review::Comparison;
use surefoot_text::{Phrase, challenge, msg};

use crate::command::{Command, Page};
use crate::context::Context;
use crate::job::Job;
use crate::scene::button::Button;
use crate::scene::panel::Item;
use crate::stage::interface::Stage;

#[derive(Debug)]
pub(super) struct ComparePage {
    outcome: Phrase,
    friend: Phrase,
    /// Whether the game underneath is the player's own.
    is_own: bool,
    pub(super) comparison: Option<Box<Comparison>>,
}

impl ComparePage {
    /// The page of the game that `stage` shows, if that is a challenge which is over.
    pub(super) fn ask(stage: &dyn Stage, cx: &mut Context) -> Option<Self> {
        let record = stage.finished_challenge(cx.now)?;
        let (games, outcome) = (challenge::games(&record)?, challenge::outcome(&record)?);
        cx.ask(Job::Compare(Box::new(games.map(|game| game.replay.clone()))));
        let (friend, is_own) = (challenge::name(games[1], true), record.source.is_none());
        Some(Self { outcome, friend, is_own, comparison: None })
    }

    pub(super) fn items(&self, cx: &Context) -> Vec<Item> {
        let send = self.is_own.then(|| Button::of(cx.words, Command::Show(Page::SendResult)));
        let watch = cx.button(msg!(watch_rival, own = !self.is_own), Command::WatchRival);
        let mut items = vec![
            cx.text(self.outcome.clone()),
            Item::Actions(send.into_iter().chain([watch]).collect()),
        ];
        if let Some(comparison) = &self.comparison {
            let rows = challenge::rows(comparison).into_iter().map(|row| (row.into(), None));
            let header = [Phrase::default(), msg!(challenge_you), self.friend.clone()];
            items.push(cx.table(&header, rows.collect()));
            items.extend(challenge::curve(comparison).map(|curve| cx.chart(curve)));
        }
        items
    }
}
