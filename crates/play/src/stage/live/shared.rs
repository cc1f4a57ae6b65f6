//! A board that others play too: its given first cell, and in a challenge the ghost.

use surefoot_advice::Marks;
use surefoot_records::{Occasion, Record, Timing};
use surefoot_review::Pace;
use surefoot_rules::{Cell, Game};
use surefoot_text::units::percent;
use surefoot_text::{Phrase, challenge, msg, say};

use crate::context::Context;
use crate::scene::Race;
use crate::scene::message::shown;

#[derive(Debug)]
pub(super) struct Shared {
    pub(super) first: Cell,
    /// They mark the first cell.
    pub(super) marks: Marks,
    ghost: Option<Ghost>,
}

#[derive(Debug)]
struct Ghost {
    invitation: Phrase,
    /// The friend's name as a label, and in a sentence.
    names: [Phrase; 2],
    ours: Pace,
    theirs: Pace,
}

impl Shared {
    #[inline(never)]
    pub(super) fn of(record: &Record) -> Option<Self> {
        let first = record.given_cell()?;
        let ghost = record.rival.as_deref().map(|rival| Ghost {
            invitation: challenge::invitation(rival),
            names: [true, false].map(|label| challenge::name(rival, label)),
            ours: Pace::of(&record.replay),
            theirs: Pace::of(&rival.replay),
        });
        Some(Self { first, marks: Marks { safe: vec![first], ..Marks::default() }, ghost })
    }

    /// What to say before the first move.
    #[inline(never)]
    pub(super) fn introduction(&self, occasion: Option<Occasion>, cx: &Context) -> Phrase {
        let about = match occasion {
            Some(Occasion::Daily(day, timing)) => {
                let timing = match (timing, Timing::of(day, cx.today())) {
                    (Timing::Early, _) => "early",
                    (_, Timing::Late) => "late",
                    _ => "today",
                };
                Some(msg!(daily_intro, timing))
            }
            _ => self.ghost.as_ref().map(|it| it.invitation.clone()),
        };
        let device = if cx.profile.is_dialogue { "typed" } else { cx.profile.device.name() };
        Phrase::sentences(about.into_iter().chain([msg!(
            start_at_given,
            device,
            cell = self.first
        )]))
    }

    pub(super) fn has_ghost(&self) -> bool {
        self.ghost.is_some()
    }

    /// Notes the move that was just made.
    pub(super) fn follow(&mut self, game: &Game, clock_ms: u64) {
        self.ghost.iter_mut().for_each(|ghost| ghost.ours.follow(game, clock_ms));
    }

    #[inline(never)]
    pub(super) fn race(&self, clock_ms: u64, cx: &Context) -> Option<Race> {
        let Ghost { names: [label, name], ours, theirs, .. } = self.ghost.as_ref()?;
        let (lead_ms, shares) =
            (ours.lead_ms(theirs, clock_ms), [ours, theirs].map(|it| it.share_at(clock_ms)));
        let (lead, [own, theirs]) =
            (challenge::lead(lead_ms), shares.map(|it| percent(f64::from(it))));
        Some(Race {
            names: [say!(cx.words, challenge_you), shown(cx.words, label)],
            shares,
            lead: cx.words.say(&lead),
            is_behind: lead_ms.is_some_and(|ms| ms <= -100),
            spoken: shown(cx.words, &msg!(challenge_race, own, theirs, lead, name = name.clone())),
        })
    }
}
