//! What one game shows of its player.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use surefoot_records::Record;
use surefoot_review::{Review, Verdict, review, targets};
use surefoot_rules::{Action, Cell, Click, Cover, Game, Move, Outcome, Position, Seen, Status};
use surefoot_solver::{Budget, analyse};

use crate::counting;
use crate::mistakes::{MOST_CELLS, bad_moves};
use crate::needs::{self, Need};
use crate::topic::Topic;

/// The time from one opening to the next, by what the next one took.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeSpent {
    /// One number.
    pub counting_ms: u64,
    /// Several numbers, or the total.
    pub patterns_ms: u64,
    /// A guess.
    pub guesses_ms: u64,
}

/// Clicks, and those of them that got nowhere.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clicks {
    /// Every click.
    pub all: usize,
    /// Left clicks that opened nothing.
    pub idle_opens: usize,
    /// Chords that opened nothing.
    pub idle_chords: usize,
    /// Right clicks that left no flag standing.
    pub undone_flags: usize,
    /// Flags that no chord used.
    pub unused_flags: usize,
}

/// How a player met one topic.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Met {
    pub(crate) seen: usize,
    pub(crate) missed: usize,
    /// The time that those which were seen took, in all.
    pub(crate) ms: u64,
}

/// A game, up to its first loss.
#[derive(Debug, Clone)]
pub struct Habits {
    pub(crate) verdict: Verdict,
    /// The sum of the chances that its moves would lose.
    pub(crate) risk: f64,
    pub(crate) topics: [Met; Topic::ALL.len()],
    pub(crate) time: TimeSpent,
    pub(crate) clicks: Clicks,
}

impl Habits {
    /// Those of a game that is over.
    pub fn of(record: &Record, budget: &Budget) -> Option<Self> {
        let replay = Some(&record.replay).filter(|it| it.grid.len() <= MOST_CELLS)?;
        let review = review(replay, record.kind.start, budget).ok()?;
        let loss = review.undone.first().or(review.mistake.as_ref());
        let verdict = Some(loss.map_or(review.verdict, |it| it.verdict))
            .filter(|&it| it != Verdict::Unfinished)?;
        let events = &replay.events[..loss.map_or(replay.events.len(), |it| it.event + 1)];
        let guesses = review.guesses.iter().filter(|it| it.event < events.len());
        let risk =
            guesses.map(|it| it.risk()).sum::<f64>() + f64::from(verdict == Verdict::Blunder);
        let (topics, time, clicks) = Default::default();
        let mut habits = Self { verdict, risk, topics, time, clicks };

        let (mut game, bad) = (replay.begin().ok()?, bad_moves(&review));
        let (mut known, mut since) = (Known::of(&game)?, None);
        let mut used_flags = BTreeSet::new();
        for (index, event) in events.iter().enumerate() {
            let targets = targets(&game, event.action);
            let took = since.map(|since| event.at_ms.saturating_sub(since));
            if let Some(&(_, cell, verdict)) = bad.iter().find(|it| it.0 == index) {
                habits.miss(known.missed(cell, verdict), took.unwrap_or(0));
            } else if let Some(took) = took.filter(|_| !targets.is_empty()) {
                habits.see(
                    if is_guess(&review, index) {
                        Some(Topic::BestGuess)
                    } else {
                        known.seen(&targets)
                    },
                    took,
                );
            }
            let opened = matches!(event.action.apply(&mut game), Outcome::Opened(_));
            habits.click(event.action, !targets.is_empty());
            if event.action == Action::Undo {
                known = Known::of(&game)?;
            } else if opened && game.status() == Status::Playing {
                known.follow(&game);
                since = Some(event.at_ms);
            }
            if let (Action::Move(Move::Chord(number)), false) = (event.action, targets.is_empty()) {
                used_flags.extend(game.grid().neighbours(number));
            }
        }
        habits.count_flags(events.iter().map(|it| it.action), &game, &used_flags);
        Some(habits)
    }

    /// Notes a move that took `topic`; with none, one that an earlier proof had paid for.
    fn see(&mut self, topic: Option<Topic>, ms: u64) {
        let topic = topic.unwrap_or(Topic::Counting);
        let met = &mut self.topics[topic as usize];
        (met.seen, met.ms) = (met.seen + 1, met.ms.saturating_add(ms));
        let spent = match topic {
            Topic::Counting => &mut self.time.counting_ms,
            Topic::BestGuess => &mut self.time.guesses_ms,
            _ => &mut self.time.patterns_ms,
        };
        *spent = spent.saturating_add(ms);
    }

    fn miss(&mut self, topic: Topic, ms: u64) {
        self.topics[topic as usize].missed += 1;
        self.time.guesses_ms = self.time.guesses_ms.saturating_add(ms);
    }

    fn click(&mut self, action: Action, opens: bool) {
        let click = match action {
            Action::Move(played) => played.click(),
            Action::Miss(click) => click,
            _ => return,
        };
        self.clicks.all += 1;
        self.clicks.idle_opens += usize::from(click == Click::Left && !opens);
        self.clicks.idle_chords += usize::from(click == Click::Double && !opens);
        self.clicks.undone_flags += usize::from(click == Click::Right);
    }

    /// Takes the flags that stayed off the right clicks. A win flags the rest by itself.
    fn count_flags(
        &mut self,
        actions: impl Iterator<Item = Action>,
        end: &Game,
        used: &BTreeSet<Cell>,
    ) {
        let flag =
            |action| if let Action::Move(Move::Flag(cell)) = action { Some(cell) } else { None };
        let mut stayed = BTreeSet::from_iter(actions.filter_map(flag));
        stayed.retain(|&cell| end.grid().contains(cell) && end.cover(cell) == Cover::Flag);
        self.clicks.undone_flags -= stayed.len();
        let are_needed = end.rules().win == surefoot_rules::WinRule::Flag;
        self.clicks.unused_flags = if are_needed { 0 } else { stayed.difference(used).count() };
    }
}

fn is_guess(review: &Review, event: usize) -> bool {
    review.guesses.binary_search_by_key(&event, |guess| guess.event).is_ok()
}

/// What the player has had reason to know: the open cells, with flags on the mines that counting and
/// their own moves have shown, and the cells that those moves have proved safe.
struct Known {
    position: Position,
    safe: BTreeSet<Cell>,
}

impl Known {
    fn of(game: &Game) -> Option<Self> {
        Some(Self { position: counting::flagged(&game.position()?), safe: BTreeSet::new() })
    }

    fn follow(&mut self, game: &Game) {
        let opened = Vec::from_iter(game.last_changes().filter(|&it| game.seen(it).is_open()));
        opened.iter().for_each(|&cell| self.position.set(cell, game.seen(cell)));
        for number in opened.into_iter().flat_map(|cell| game.grid().block(cell)) {
            counting::flag_around(&mut self.position, number);
        }
    }

    /// The topic that it took to open these safe cells, unless counting was enough.
    fn seen(&mut self, cells: &[Cell]) -> Option<Topic> {
        let is_plain =
            |cell: &Cell| self.safe.contains(cell) || counting::is_safe(&self.position, *cell);
        let cell = *cells.iter().find(|cell| !is_plain(cell))?;
        let analysis = analyse(&self.position, &Budget::default()).ok()?;
        let proof = needs::prove(&self.position, &analysis, cell)?;
        for step in proof.steps.iter().flat_map(|it| [Some(it), it.part_of.as_deref()]).flatten() {
            step.mines.iter().for_each(|&mine| self.position.set(mine, Seen::Flagged));
            self.safe.extend(&step.safe);
        }
        Some(Need::of(&proof).topic)
    }

    /// The topic that would have spared the player a bad move at `cell`.
    fn missed(&self, cell: Cell, verdict: Verdict) -> Topic {
        let analysis = analyse(&self.position, &Budget::default()).ok();
        let need = analysis.and_then(|analysis| match verdict {
            Verdict::Blunder => {
                needs::prove(&self.position, &analysis, cell).map(|it| Need::of(&it))
            }
            _ => needs::easiest(&self.position, &analysis, cell),
        });
        let otherwise =
            if verdict == Verdict::PoorGuess { Topic::BestGuess } else { Topic::Counting };
        need.map_or(otherwise, |need| need.topic)
    }
}
