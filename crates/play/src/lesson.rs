//! Reasoning on show: a hint in its three parts, or a proof.

use surefoot_rules::{Cell, Move};

use crate::advice::{Hint, HintKind, Step};
use crate::{Mark, Platform};

/// Which of a hint's three parts shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Look,
    Why,
    Act,
}

#[derive(Debug)]
pub(crate) struct Lesson {
    pub(crate) part: Part,
    /// The hint, unless this is a bare proof.
    hint: Option<Box<Hint>>,
    /// The reasoning, in pages that fit the face's status area.
    pages: Vec<Step>,
    page: usize,
}

impl Lesson {
    pub(crate) fn hint(mut hint: Box<Hint>, platform: Platform) -> Self {
        let pages = paginate(std::mem::take(&mut hint.why), platform);
        Self { part: Part::Look, hint: Some(hint), pages, page: 0 }
    }

    pub(crate) fn proof(steps: Vec<Step>, platform: Platform) -> Self {
        Self { part: Part::Why, hint: None, pages: paginate(steps, platform), page: 0 }
    }

    pub(crate) fn is_hint(&self) -> bool {
        self.hint.is_some()
    }

    pub(crate) fn moves(&self) -> &[Move] {
        self.hint.as_ref().map_or(&[], |hint| &hint.moves)
    }

    fn step(&self) -> Option<&Step> {
        match self.part {
            Part::Look => self.hint.as_ref().map(|hint| &hint.look),
            Part::Why => self.pages.get(self.page),
            Part::Act => self.hint.as_ref().map(|hint| &hint.act),
        }
    }

    /// The cell to bring into view. Before the move is named, it must not give that away.
    pub(crate) fn focus(&self) -> Option<Cell> {
        match self.part {
            Part::Act => self.moves().first().map(|played| played.cell()),
            Part::Look | Part::Why => self.step()?.clues.first().copied(),
        }
    }

    /// Whether the reasoning that shows takes several pages, and if so whether this is the last.
    pub(crate) fn on_last_of_several(&self) -> Option<bool> {
        let several = self.part == Part::Why && self.pages.len() > 1;
        several.then_some(self.page + 1 == self.pages.len())
    }

    /// Goes on to a hint's next part; after the last, to the first.
    pub(crate) fn advance(&mut self) {
        self.page = 0;
        self.part = match self.part {
            Part::Look if !self.pages.is_empty() => Part::Why,
            Part::Look | Part::Why => Part::Act,
            Part::Act => Part::Look,
        };
    }

    pub(crate) fn turn_page(&mut self) {
        let next = if self.part == Part::Why { self.page + 1 } else { 0 };
        (self.part, self.page) = (Part::Why, next % self.pages.len().max(1));
    }

    pub(crate) fn text(&self) -> String {
        let text = self.step().map_or("", |step| &step.text);
        match self.on_last_of_several() {
            Some(_) => format!("{}/{}: {text}", self.page + 1, self.pages.len()),
            None => text.to_owned(),
        }
    }

    pub(crate) fn mark(&self, cell: Cell) -> Option<Mark> {
        let guess = self.hint.as_ref().is_some_and(|hint| hint.kind == HintKind::Guess);
        if guess && self.part == Part::Act && self.focus() == Some(cell) {
            return Some(Mark::Guess);
        }
        let step = self.step()?;
        let marks =
            [(&step.safe, Mark::Safe), (&step.mines, Mark::Mine), (&step.clues, Mark::Clue)];
        marks.into_iter().find(|(cells, _)| cells.contains(&cell)).map(|(_, mark)| mark)
    }
}

/// Joins steps for as long as they fit together.
fn paginate(steps: Vec<Step>, platform: Platform) -> Vec<Step> {
    let room = match platform {
        Platform::Line => usize::MAX,
        Platform::Terminal | Platform::Window | Platform::Phone => 140,
    };
    let mut pages: Vec<Step> = Vec::new();
    for step in steps {
        match pages.last_mut().filter(|page| page.text.len() + step.text.len() < room) {
            Some(page) => {
                page.text = format!("{} {}", page.text, step.text);
                page.clues.extend(step.clues);
                page.mines.extend(step.mines);
                page.safe.extend(step.safe);
            }
            None => pages.push(step),
        }
    }
    pages
}
