//! The words of the page that never change.

use serde::Serialize;
use surefoot_text::{Words, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Labels {
    mines_left: String,
    seconds: String,
    board: String,
    board_actions: String,
    board_use: String,
    scroll_up: String,
    scroll_down: String,
    scroll_left: String,
    scroll_right: String,
    switch: String,
    dealing: String,
    figures: String,
    timeline: String,
    qr_code: String,
    brushes: String,
    excerpt: String,
    not_loaded: String,
    stopped: String,
}

impl Labels {
    pub(super) fn new(words: &Words) -> Self {
        Self {
            mines_left: say!(words, label_mines_left),
            seconds: say!(words, label_seconds),
            board: say!(words, label_board),
            board_actions: say!(words, label_board_actions),
            board_use: say!(words, label_board_use),
            scroll_up: say!(words, label_scroll_up),
            scroll_down: say!(words, label_scroll_down),
            scroll_left: say!(words, label_scroll_left),
            scroll_right: say!(words, label_scroll_right),
            switch: say!(words, label_switch),
            dealing: say!(words, label_dealing),
            figures: say!(words, label_figures),
            timeline: say!(words, label_timeline),
            qr_code: say!(words, label_qr_code),
            brushes: say!(words, label_switch),
            excerpt: say!(words, picture_excerpt),
            not_loaded: say!(words, label_not_loaded),
            stopped: say!(words, label_stopped),
        }
    }
}
