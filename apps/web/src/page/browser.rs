//! What the browser is and can do, and how that changes the pages.

use surefoot_play::{Command, Item, Page, Panel, System};
use surefoot_text::{Language, Words, say};
use wasm_bindgen::prelude::*;

/// How long the browser keeps the games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Storage {
    Lasting,
    /// Safari, like every browser on an iPhone, erases a site that goes seven days unvisited.
    Safari {
        mac: bool,
    },
    /// It lasts, but holds nothing of what was played in Safari.
    HomeScreen,
}

/// What the page has found out about the browser.
#[wasm_bindgen]
#[derive(Debug, Clone, Copy)]
pub struct Browser {
    pub(super) system: System,
    pub(super) storage: Storage,
    pub(super) language: Language,
    secure: bool,
    shares: bool,
}

#[wasm_bindgen]
impl Browser {
    /// `agent` is its user agent. The app may be `installed`, have a `secure` address, and have a
    /// share sheet.
    #[wasm_bindgen(constructor)]
    pub fn new(agent: &str, has_touch: bool, installed: bool, secure: bool, shares: bool) -> Self {
        let apple = agent.contains("Mac OS X");
        // An iPad calls itself a Mac.
        let ios = apple && (has_touch || agent.contains("like Mac"));
        let safari = apple && agent.contains("Safari/") && !agent.contains("Chrome/");
        let storage = match installed {
            true if ios => Storage::HomeScreen,
            false if ios || safari => Storage::Safari { mac: !ios },
            _ => Storage::Lasting,
        };
        let system = if apple { System::Mac } else { System::Other };
        Self { system, storage, language: Language::ENGLISH, secure, shares }
    }

    /// Notes the languages that the player prefers, parted by commas.
    pub fn prefer(&mut self, languages: &str) {
        self.language = Language::for_locales(languages.split(','));
    }
}

impl Browser {
    pub(super) fn adapt(&self, panel: &mut Panel, words: &Words) {
        if panel.page == Page::Menu && !self.secure {
            panel.items.push(Item::Text(say!(words, not_installable)));
        }
        for item in &mut panel.items {
            let Item::Actions(buttons) = item else { continue };
            for button in buttons.iter_mut().filter(|it| self.shares(it.command)) {
                button.label = say!(words, share_link);
            }
        }
    }

    /// Whether what `command` copies also goes to the share sheet.
    pub(super) fn shares(&self, command: Command) -> bool {
        self.shares && command == Command::CopyLink
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn apples_browsers_are_told_apart() {
        const MAC: &str = "(Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15";
        const IPHONE: &str = "(iPhone; CPU iPhone OS 17_4 like Mac OS X) CriOS/123 Mobile/15E148";
        const CHROME: &str = "(Macintosh; Intel Mac OS X 10_15_7) Chrome/123.0.0.0 Safari/537.36";
        const FIREFOX: &str = "(Macintosh; Intel Mac OS X 14.4; rv:124.0) Firefox/124.0";
        const ANDROID: &str = "(Linux; Android 10; K) Chrome/123.0.0.0 Mobile Safari/537.36";
        for (agent, has_touch, installed, system, storage) in [
            (MAC, false, false, System::Mac, Storage::Safari { mac: true }),
            (MAC, true, false, System::Mac, Storage::Safari { mac: false }),
            (IPHONE, true, false, System::Mac, Storage::Safari { mac: false }),
            (IPHONE, true, true, System::Mac, Storage::HomeScreen),
            (CHROME, false, false, System::Mac, Storage::Lasting),
            (FIREFOX, false, false, System::Mac, Storage::Lasting),
            (ANDROID, true, true, System::Other, Storage::Lasting),
        ] {
            let browser = Browser::new(agent, has_touch, installed, true, true);
            assert_eq!((browser.system, browser.storage), (system, storage), "{agent}");
        }
    }
}
