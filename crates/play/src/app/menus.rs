//! The menu page, the menu bar and the settings, which are made of the same entries.

use surefoot_rules::Level;

use super::App;
use crate::pages::settings;
use crate::{Board, Button, Command, Item, Menu, Page, Platform, keys, words};

impl App {
    /// The menus of a menu bar.
    pub fn menus(&self) -> Vec<Menu> {
        let rule = || Item::Heading(String::new());
        let button = |command| Item::Button(self.button(command));
        let game = [
            vec![button(Command::NewGame), rule()],
            self.boards(),
            vec![rule(), settings::no_guess(&self.plan), rule()],
            vec![button(Command::Pause), button(Command::Undo), rule()],
            vec![button(Command::Show(Page::Settings)), button(Command::Quit)],
        ];
        let review = [Command::Replay, Command::Proof, Command::Retry].map(button);
        let zoom = [Command::ZoomIn, Command::ZoomOut, Command::ZoomReset].map(button);
        let rules = [settings::rules(&self.plan, &self.settings), settings::mouse(&self.settings)];
        vec![
            Menu { title: "Game", items: game.concat() },
            Menu { title: "Rules", items: rules.concat() },
            Menu {
                title: "Assist",
                items: [vec![button(Command::Hint)], self.overlays(), vec![rule()], review.into()]
                    .concat(),
            },
            Menu {
                title: "View",
                items: [zoom.into(), vec![rule()], settings::look(&self.settings)].concat(),
            },
            Menu { title: "Records", items: self.keeping() },
            Menu { title: "Help", items: vec![button(Command::Show(Page::Help))] },
        ]
    }

    pub(super) fn menu_items(&self) -> Vec<Item> {
        let heading = |text: &str| vec![Item::Heading(text.to_owned())];
        let last = [Command::Show(Page::Settings), Command::Show(Page::Help), Command::Quit];
        let last = last.into_iter().filter(|&command| keys::exists(command, self.platform));
        // These two stand on the terminal's line of keys, and its menu must fit 24 rows.
        let near: &[Command] =
            if self.platform == Platform::Terminal { &[] } else { &[Command::Undo, Command::Hint] };
        [
            heading("New game"),
            self.boards(),
            vec![settings::no_guess(&self.plan)],
            heading("Assist"),
            self.buttons(near),
            self.overlays(),
            heading("More"),
            self.keeping(),
            last.map(|command| Item::Button(self.button(command))).collect(),
        ]
        .concat()
    }

    pub(super) fn settings_items(&self) -> Vec<Item> {
        let heading = |text: &str| vec![Item::Heading(text.to_owned())];
        let mut parts = vec![heading("Rules"), settings::rules(&self.plan, &self.settings)];
        if self.platform == Platform::Phone {
            parts.extend([heading("Touch"), settings::touch(&self.settings)]);
        }
        parts.extend([heading("Mouse"), settings::mouse(&self.settings)]);
        parts.extend([heading("Look"), settings::look(&self.settings)]);
        parts.extend([heading("Hand-over"), vec![settings::address(&self.settings)]]);
        parts.concat()
    }

    fn boards(&self) -> Vec<Item> {
        let level = |&level: &Level| {
            let button = Button::new(words::capitalised(level), Command::Level(level));
            button.detail(words::level_size(level)).selected(self.plan.board == Board::Level(level))
        };
        let custom = Button::new("Custom...", Command::Show(Page::Custom));
        let custom = match self.plan.board {
            Board::Custom(grid, mines) => custom.detail(words::size(grid, mines)).selected(true),
            Board::Level(_) => custom.selected(false),
        };
        Level::ALL.iter().map(level).chain([custom]).map(Item::Button).collect()
    }

    fn overlays(&self) -> Vec<Item> {
        let toggles = [Command::Odds, Command::Xray, Command::Bot];
        toggles.map(|command| Item::Toggle(self.button(command))).into()
    }

    fn buttons(&self, commands: &[Command]) -> Vec<Item> {
        commands.iter().map(|&command| Item::Button(self.button(command))).collect()
    }

    fn keeping(&self) -> Vec<Item> {
        self.buttons(&[Page::Records, Page::History, Page::HandOver, Page::Open].map(Command::Show))
    }

    /// The button for a command, in the state that the game gives it.
    pub(super) fn button(&self, command: Command) -> Button {
        let (button, recorder) = (Button::of(command), &self.session.recorder);
        let looking_back = self.viewer.is_some() || self.game().status().is_over();
        // An undo can leave the clock running on a board with nothing open.
        let playing = self.viewer.is_none() && (recorder.is_running() || recorder.is_paused());
        match command {
            Command::Pause if playing && recorder.is_paused() => Button::new("Resume", command),
            Command::Pause => button.enabled(playing),
            Command::Undo => button.enabled(self.viewer.is_none() && self.game().can_undo()),
            Command::Hint => button.enabled(!looking_back),
            Command::Odds => button.selected(self.odds.is_some()),
            Command::Xray => button.selected(self.xray),
            Command::Bot => button.selected(self.bot.is_some()),
            Command::Replay | Command::Retry => button.enabled(looking_back),
            Command::Proof => button.enabled(self.mistake().is_some()),
            Command::Show(Page::History) => Button::new("History", command),
            Command::Show(Page::Settings) => Button::new("Settings", command),
            Command::Show(Page::Open) => Button::new("Open a game...", command),
            _ => button,
        }
    }
}
