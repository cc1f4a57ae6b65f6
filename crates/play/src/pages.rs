//! The pages that are open, and what they hold between one frame and the next.

pub(crate) mod custom;
pub(crate) mod files;
mod hand_over;
pub(crate) mod help;
mod history;
mod records;
pub(crate) mod settings;

use surefoot_records::{Overview, Summary};

use crate::{Button, Command, Field, FileTask, Item, Page, Platform, Settings};
pub(crate) use hand_over::HandOver;

/// How many games a page of the history lists.
pub(crate) const HISTORY_PAGE: usize = 30;

/// What has been typed.
#[derive(Debug, Default)]
pub(crate) struct Form {
    pub(crate) rows: String,
    pub(crate) cols: String,
    pub(crate) mines: String,
    pub(crate) seed: String,
    pub(crate) code: String,
    pub(crate) path: String,
    /// What the path is for.
    pub(crate) task: Option<FileTask>,
}

/// What a line keeps of typed or pasted text: one line, no longer than its use allows.
pub(crate) fn typed(field: Field, text: &str) -> String {
    let longest = match field {
        Field::Rows | Field::Cols | Field::Mines | Field::Seed => 24,
        Field::Address | Field::Path => 4096,
        Field::Code => 4 << 20,
    };
    text.chars().take(longest).map(|typed| if typed.is_control() { ' ' } else { typed }).collect()
}

#[derive(Debug, Default)]
pub(crate) struct Pages {
    /// The last is on top.
    stack: Vec<Page>,
    /// Whether opening them paused the game, so that closing them resumes it.
    pub(crate) paused_game: bool,
    pub(crate) form: Form,
    pub(crate) overview: Option<Overview>,
    /// The group that was picked, or that of the board in hand; without one, the first shows.
    pub(crate) records_group: Option<usize>,
    pub(crate) history: Option<Vec<Summary>>,
    pub(crate) history_page: usize,
    /// The game's code, or why it has none.
    pub(crate) hand_over: Option<Result<HandOver, String>>,
    pub(crate) served_at: Option<String>,
}

impl Pages {
    pub(crate) fn top(&self) -> Option<Page> {
        self.stack.last().copied()
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    /// Opens a page, or goes back to it if it lies underneath.
    pub(crate) fn push(&mut self, page: Page) {
        let below = self.stack.iter().position(|&open| open == page).unwrap_or(self.stack.len());
        self.stack.truncate(below);
        self.stack.push(page);
    }

    pub(crate) fn pop(&mut self) {
        match self.stack.pop() {
            Some(Page::Records) => self.overview = None,
            Some(Page::History) => self.history = None,
            Some(Page::HandOver) => self.hand_over = None,
            _ => {}
        }
    }

    pub(crate) fn records_items(&self) -> Vec<Item> {
        self.overview
            .as_ref()
            .map_or_else(Vec::new, |it| records::items(it, self.records_group.unwrap_or(0)))
    }

    pub(crate) fn history_items(&self, unix_ms: u64) -> Vec<Item> {
        let Some(games) = &self.history else { return Vec::new() };
        let mut items = history::items(&games[..games.len().min(HISTORY_PAGE)], unix_ms);
        let (page, older) = (self.history_page, games.len() > HISTORY_PAGE);
        if page > 0 || older {
            items.push(Item::Actions(vec![
                Button::new("Older", Command::HistoryPage(page.saturating_add(1))).enabled(older),
                Button::new("Newer", Command::HistoryPage(page.saturating_sub(1)))
                    .enabled(page > 0),
            ]));
        }
        items
    }

    pub(crate) fn hand_over_items(&self, settings: &Settings, platform: Platform) -> Vec<Item> {
        match &self.hand_over {
            Some(Ok(hand_over)) => hand_over.items(settings, platform),
            Some(Err(why)) => vec![Item::Text(why.clone())],
            None => Vec::new(),
        }
    }
}
