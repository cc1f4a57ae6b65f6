//! A hint in its three parts, or a proof, a page at a time.

use surefoot_advice::{Claim, Conclusion, Hint, Marks, Step};
use surefoot_rules::{Cell, Move};
use surefoot_text::{Phrase, advice, msg};

use crate::context::Context;

/// How many characters the status area of every screen holds.
const ROOM: usize = 140;

/// Which of a hint's three parts shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Look,
    Why,
    Act,
}

/// Steps that are shown together.
#[derive(Debug)]
struct Page {
    steps: Vec<Step>,
    marks: Marks,
}

#[derive(Debug)]
pub(super) struct Reasoning {
    pub(super) part: Part,
    /// The hint, unless this is a bare proof.
    hint: Option<Box<Hint>>,
    pages: Vec<Page>,
    page: usize,
}

impl Reasoning {
    pub(super) fn hint(mut hint: Box<Hint>, cx: &Context) -> Self {
        let proof = Self::proof(std::mem::take(&mut hint.why), cx);
        Self { part: Part::Look, hint: Some(hint), ..proof }
    }

    pub(super) fn proof(steps: Vec<Step>, cx: &Context) -> Self {
        Self { part: Part::Why, hint: None, pages: paginate(steps, cx), page: 0 }
    }

    pub(super) fn is_hint(&self) -> bool {
        self.hint.is_some()
    }

    pub(super) fn moves(&self) -> &[Move] {
        self.hint.as_ref().map_or(&[], |hint| &hint.moves)
    }

    fn shown(&self) -> Option<(&[Step], &Marks)> {
        let step = match self.part {
            Part::Look => &self.hint.as_ref()?.look,
            Part::Why => return self.pages.get(self.page).map(|it| (&it.steps[..], &it.marks)),
            Part::Act => &self.hint.as_ref()?.act,
        };
        Some((std::slice::from_ref(step), &step.marks))
    }

    pub(super) fn marks(&self) -> Option<&Marks> {
        self.shown().map(|(_, marks)| marks)
    }

    /// Where the cursor goes. Before the move is named, it must not give that away.
    pub(super) fn focus(&self) -> Option<Cell> {
        let marks = self.marks()?;
        match self.part {
            Part::Act => self.moves().first().map(|played| played.cell()),
            Part::Look | Part::Why => marks.clues.first().copied().or(marks.guess),
        }
    }

    /// Whether the reasoning that shows takes several pages, and if so whether this is the last.
    pub(super) fn on_last_of_several(&self) -> Option<bool> {
        let several = self.part == Part::Why && self.pages.len() > 1;
        several.then_some(self.page + 1 == self.pages.len())
    }

    /// Goes on to a hint's next part; after the last, to the first.
    pub(super) fn advance(&mut self) {
        self.page = 0;
        self.part = match self.part {
            Part::Look if !self.pages.is_empty() => Part::Why,
            Part::Look | Part::Why => Part::Act,
            Part::Act => Part::Look,
        };
    }

    pub(super) fn turn_page(&mut self) {
        let next = if self.part == Part::Why { self.page + 1 } else { 0 };
        (self.part, self.page) = (Part::Why, next % self.pages.len().max(1));
    }

    #[inline(never)]
    pub(super) fn phrase(&self, turned: bool) -> Phrase {
        let steps = self.shown().into_iter().flat_map(|(steps, _)| steps);
        let text = Phrase::sentences(steps.map(|step| advice::step(step, turned)));
        match self.on_last_of_several() {
            Some(_) => msg!(page_of_proof, page = self.page + 1, pages = self.pages.len(), text),
            None => text,
        }
    }
}

/// Joins steps for as long as their words fit together, and their pictures do not clash.
fn paginate(steps: Vec<Step>, cx: &Context) -> Vec<Page> {
    let (mut pages, mut used) = (Vec::<Page>::new(), 0);
    for step in steps {
        let length = cx.words.say(&advice::step(&step, cx.turned)).chars().count();
        let Marks { clues, mines, safe, guess, wrong_flags, areas, supposed } = step.marks.clone();
        let fits = |page: &&mut Page| {
            let mut drawn = areas.iter().zip(&page.marks.areas);
            let clash = drawn.any(|(new, old)| !new.is_empty() && !old.is_empty() && new != old);
            let guesses = guess.zip(page.marks.guess).is_some_and(|(new, old)| new != old);
            let refutes = supposed == Conclusion::default() && page.marks.supposed != supposed;
            let is_layout = matches!(step.claim, Claim::Example { .. });
            cx.profile.is_dialogue
                || used + length < ROOM && !(clash || guesses || refutes || is_layout)
        };
        let Some(Page { steps, marks }) = pages.last_mut().filter(fits) else {
            pages.push(Page { marks: step.marks.clone(), steps: vec![step] });
            used = length;
            continue;
        };
        used += length + 1;
        steps.push(step);
        let [first, second] = &mut marks.areas;
        let all = [&mut marks.clues, &mut marks.mines, &mut marks.safe, &mut marks.wrong_flags];
        let more = [clues, mines, safe, wrong_flags].into_iter().chain(areas);
        for (cells, mut more) in all.into_iter().chain([first, second]).zip(more) {
            more.retain(|cell| !cells.contains(cell));
            cells.extend(more);
        }
        (marks.guess, marks.supposed) = (marks.guess.or(guess), supposed);
    }
    pages
}
