//! Where a lesson's puzzles come from, and what is kept of the answers.

use surefoot_coach::{Mastery, Mistake, MistakeId, Run, Topic, due_at};
use surefoot_records::Learning;
use surefoot_review::Verdict;
use surefoot_rules::Rng;
use surefoot_text::{Phrase, coach, msg};

use crate::context::Context;
use crate::job::Job;

#[derive(Debug)]
pub(super) enum Series {
    Topic {
        topic: Topic,
        had_example: bool,
    },
    /// `best` is the personal best before this run.
    Mixed {
        run: Run,
        best: u32,
    },
    Mistakes(Mistakes),
}

#[derive(Debug)]
pub(super) struct Mistakes {
    /// The next is last.
    queue: Vec<Mistake>,
    current: Option<(MistakeId, Verdict)>,
    /// Those that were shown and not tried. They are still due, but must not come round again.
    skipped: Vec<MistakeId>,
    /// Whether they are those of the game underneath.
    of_game: bool,
    /// Whether the history is searched for more, and whether that is under way.
    from_history: bool,
    searching: bool,
}

impl Mistakes {
    pub(super) fn due() -> Self {
        Self {
            queue: Vec::new(),
            current: None,
            skipped: Vec::new(),
            of_game: false,
            from_history: true,
            searching: false,
        }
    }

    pub(super) fn of_game(queue: Vec<Mistake>) -> Option<Self> {
        (!queue.is_empty()).then(|| Self {
            queue,
            of_game: true,
            from_history: false,
            ..Self::due()
        })
    }

    fn next(&mut self, cx: &mut Context) -> Next {
        if self.searching {
            let Some(due) = &cx.practice.due else {
                // Another search, or another stage, may have called this one off.
                if !cx.practice.is_searching(&cx.outbox) {
                    cx.practice.find_due(self.skipped.clone(), cx.unix_ms(), &mut cx.outbox);
                }
                return Next::Wait;
            };
            self.queue = due.first.iter().rev().cloned().collect();
            self.queue.retain(|it| !self.skipped.contains(&it.id));
            (self.searching, self.from_history) = (false, !self.queue.is_empty());
        }
        match self.queue.pop() {
            Some(mistake) => {
                self.current = Some((mistake.id, mistake.verdict));
                self.skipped.push(mistake.id);
                let tries = cx.practice.learning.tries(&mistake.id.to_string()).len();
                Next::Job(Job::OwnPuzzle(Box::new(mistake), tries))
            }
            None if self.from_history => {
                self.searching = true;
                cx.practice.find_due(self.skipped.clone(), cx.unix_ms(), &mut cx.outbox);
                Next::Wait
            }
            None => Next::End,
        }
    }
}

/// How the next puzzle is got.
pub(super) enum Next {
    Job(Job),
    /// This one is to be shown as a worked example.
    Example(Job),
    /// The history is being searched.
    Wait,
    End,
}

impl Series {
    pub(super) fn next(&mut self, cx: &mut Context) -> Next {
        match self {
            Self::Topic { topic, had_example } => match std::mem::replace(had_example, true) {
                true => Next::Job(Job::Puzzle(*topic, cx.new_seed())),
                false => Next::Example(Job::Example(*topic)),
            },
            Self::Mixed { run, best } => {
                if run.is_over() {
                    (*run, *best) = (Run::default(), cx.practice.learning.best_run);
                }
                Next::Job(Job::Puzzle(run.topic(&mut Rng::new(cx.new_seed())), cx.new_seed()))
            }
            Self::Mistakes(mistakes) => mistakes.next(cx),
        }
    }

    /// Keeps the result of a puzzle's first try.
    pub(super) fn count(&mut self, right: bool, cx: &mut Context) {
        match self {
            Self::Topic { topic, .. } => cx.tried(topic.name(), right),
            Self::Mixed { run, .. } if !right => run.misses += 1,
            Self::Mixed { run, .. } => {
                run.score += 1;
                let mut more = Learning::default();
                more.best_run = run.score;
                cx.practice.learn(more, &mut cx.outbox);
            }
            Self::Mistakes(Mistakes { current, skipped, .. }) => {
                let (Some((id, _)), now) = (*current, cx.unix_ms()) else { return };
                skipped.retain(|&it| it != id);
                // Going over it again the same day must not push the tries that count out of the store.
                if !right || due_at(&cx.practice.learning, id).is_some_and(|at| at <= now) {
                    cx.tried(&id.to_string(), right);
                }
                cx.practice.expire();
            }
        }
    }

    pub(super) fn is_run(&self) -> bool {
        matches!(self, Self::Mixed { .. })
    }

    pub(super) fn is_run_over(&self) -> bool {
        matches!(self, Self::Mixed { run, .. } if run.is_over())
    }

    pub(super) fn is_of_a_game(&self) -> bool {
        matches!(self, Self::Mistakes(it) if it.of_game)
    }

    /// The topic to go on to, once this one is mastered.
    pub(super) fn next_topic(&self, cx: &Context) -> Option<Topic> {
        let &Self::Topic { topic, .. } = self else { return None };
        topic.next().filter(|_| Mastery::of(topic, &cx.practice.learning).is_reached())
    }

    pub(super) fn title(&self) -> Phrase {
        match self {
            Self::Topic { topic, .. } => coach::topic(*topic),
            Self::Mixed { run, .. } => msg!(run_title, score = run.score, misses = run.misses),
            Self::Mistakes(_) => msg!(your_mistakes),
        }
    }

    /// What to say before the task.
    pub(super) fn preface(&self) -> Option<Phrase> {
        let Self::Mistakes(Mistakes { current, .. }) = self else { return None };
        current.map(|(_, verdict)| msg!(lesson_own, verdict = verdict.name()))
    }

    /// What to say once there are no more.
    pub(super) fn farewell(&self) -> Phrase {
        match self {
            Self::Mistakes(it) if !it.of_game && !it.skipped.is_empty() => {
                msg!(lesson_still_due, skipped = it.skipped.len())
            }
            _ => msg!(lesson_none_due, of_game = self.is_of_a_game()),
        }
    }

    /// Where the player stands after an answer.
    pub(super) fn standing(&self, cx: &Context) -> Option<Phrase> {
        let learning = &cx.practice.learning;
        Some(match *self {
            Self::Topic { topic, .. } => {
                let mastery = Mastery::of(topic, learning);
                msg!(
                    lesson_standing,
                    right = mastery.right,
                    tried = mastery.tried,
                    mastered = mastery.is_reached()
                )
            }
            Self::Mixed { run, best } if run.is_over() => {
                msg!(run_over, score = run.score, best, is_best = run.score > best)
            }
            Self::Mixed { run, .. } => {
                msg!(run_standing, score = run.score, left = Run::MISSES - run.misses)
            }
            Self::Mistakes(Mistakes { current, .. }) => {
                const DAY_MS: u64 = 86_400_000;
                let wait = due_at(learning, current?.0).map(|at| at.saturating_sub(cx.unix_ms()));
                wait.map_or(msg!(lesson_learnt), |ms| {
                    msg!(lesson_returns, days = (ms + DAY_MS / 2) / DAY_MS)
                })
            }
        })
    }
}
