//! The view over the real game, with no terminal and no clock.

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use surefoot_play::{App, BoardSize, Input, Launch, Platform, Reply, Request, Startup, System};
use surefoot_records::{Overview, Unsaved};
use surefoot_rules::{Level, Move};
use surefoot_solver::Budget;

use crate::screen::abilities::{Abilities, Colours, Glyphs};
use crate::screen::view::View;

pub(super) struct Bench {
    pub(super) app: App,
    pub(super) view: View,
    pub(super) screen: Buffer,
    pub(super) caret: Position,
    pub(super) now: u64,
    pub(super) saved: Unsaved,
}

impl Bench {
    pub(super) fn new(board: BoardSize, colours: Colours, unicode: bool) -> Self {
        Self::seeded(1, board, colours, unicode)
    }

    pub(super) fn seeded(entropy: u64, board: BoardSize, colours: Colours, unicode: bool) -> Self {
        let launch = Launch { board: Some(board), ..Launch::default() };
        let mut bench = Self {
            app: App::new(Startup::new(Platform::Terminal, launch, entropy, 0)),
            view: View::new(Abilities {
                colours,
                system: System::Other,
                glyphs: if unicode { Glyphs::All } else { Glyphs::Ascii },
                background: None,
                tells_background: false,
            }),
            screen: Buffer::empty(Rect::new(0, 0, 80, 24)),
            caret: Position::ORIGIN,
            now: 0,
            saved: Unsaved::default(),
        };
        bench.input(Input::Tick);
        bench
    }

    pub(super) fn plain(level: Level) -> Self {
        Self::new(BoardSize::Level(level), Colours::None, true)
    }

    /// Gives the game an input, does the work that it asks for, and draws.
    pub(super) fn input(&mut self, input: Input) {
        let mut inputs = vec![input];
        while let Some(input) = inputs.pop() {
            self.app.handle(input, self.now);
            for request in self.app.take_requests() {
                match request {
                    Request::Save(update) => self.saved.push(*update),
                    other => inputs.extend(answer(other).map(Input::Reply)),
                }
            }
        }
        self.screen.reset();
        let scene = self.app.scene(self.now);
        self.caret = self.view.draw(&scene, self.app.settings(), &mut self.screen).at;
    }

    pub(super) fn event(&mut self, event: Event) {
        if let Event::Resize(width, height) = event {
            self.screen.resize(Rect::new(0, 0, width, height));
        }
        let input = self.view.handle(&event, &self.app.scene(self.now), self.now);
        self.input(input.unwrap_or(Input::Tick));
    }

    pub(super) fn key(&mut self, code: KeyCode) {
        self.event(Event::Key(code.into()));
    }

    pub(super) fn mouse(&mut self, kind: MouseEventKind, at: Position) {
        let modifiers = KeyModifiers::NONE;
        self.event(Event::Mouse(MouseEvent { kind, column: at.x, row: at.y, modifiers }));
    }

    pub(super) fn text(&self) -> String {
        let rows = self.screen.content.chunks(self.screen.area.width.max(1).into());
        rows.flat_map(|row| row.iter().map(|cell| cell.symbol()).chain(["\n"])).collect()
    }

    /// Clicks where `symbol` last shows.
    pub(super) fn click(&mut self, symbol: &str) {
        self.click_after(1000, self.find(symbol));
    }

    pub(super) fn click_after(&mut self, ms: u64, at: Position) {
        self.now += ms;
        self.mouse(MouseEventKind::Down(MouseButton::Left), at);
        self.mouse(MouseEventKind::Up(MouseButton::Left), at);
    }

    /// Where `text` last begins.
    pub(super) fn find(&self, text: &str) -> Position {
        let all = self.text();
        let before = &all[..all.rfind(text).unwrap_or_else(|| panic!("no {text} in\n{all}"))];
        let column = before.chars().rev().take_while(|&it| it != '\n').count();
        Position::new(column as u16, before.matches('\n').count() as u16)
    }

    pub(super) fn keys(&mut self, keys: &str) {
        keys.chars().for_each(|key| self.key(KeyCode::Char(key)));
    }

    /// Opens the cell under the cursor, and then the first mine.
    pub(super) fn lose(&mut self) {
        self.keys(" ");
        let layout = self.app.game().layout().unwrap();
        let mine = layout.grid().cells().find(|&cell| layout.is_mine(cell)).unwrap();
        self.input(Input::Play(Move::Open(mine)));
    }

    /// Whether `text` shows whole, however it is wrapped.
    pub(super) fn shows(&self, text: &str) -> bool {
        let letters = |text: &str| text.replace([' ', '\n', '│'], "");
        letters(&self.text()).contains(&letters(text))
    }
}

fn answer(request: Request) -> Option<Reply> {
    match request {
        Request::Work(ticket, job) => {
            Some(Reply::Answer(ticket, job.run(&Budget::default(), |_| {})))
        }
        Request::Overview => Some(Reply::Overview(Overview::of(&[]))),
        Request::History { .. } => Some(Reply::History(Vec::new())),
        _ => None,
    }
}
