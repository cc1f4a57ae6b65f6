//! A scene on a screen, and the screen's events as the game's inputs.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent as Click,
    MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use surefoot_input::MouseEvent;
use surefoot_play::{Button, Command, Input, Key, Scene, Settings};
use surefoot_rules::{Cell, Grid};
use surefoot_text::say;

use super::abilities::Abilities;
use super::board::WAVE_MS;
use super::canvas::{Canvas, Caret, Spot, Target};
use super::double_click::{DoubleClick, Under};
use super::layout::{LEAST_HEIGHT, LEAST_WIDTH, Layout, Needs, Scale};
use super::marked::Marked;
use super::page::PageView;
use super::skin::Skin;
use super::status::{self, Reading};
use super::viewport::{Stretch, Viewport};
use super::{brushes, header, key_line, keys, rulers};
use crate::text::{to_u16, wrap};

/// How far one notch of the wheel scrolls.
const NOTCH: isize = 3;

/// What the terminal remembers between frames. The game itself is all in the scene.
pub(super) struct View {
    pub(super) abilities: Abilities,
    /// The player's own choice of scale, and the size of board that it holds for.
    zoom: Option<(Scale, Grid)>,
    pub(super) viewport: Viewport,
    page: PageView,
    reading: Reading,
    spots: Vec<Spot>,
    too_small: bool,
    animating: bool,
    hovered_cell: Option<Cell>,
    hovered_spot: Option<Spot>,
    /// What the left button went down on, if not the board.
    pressed_spot: Option<Spot>,
    /// The buttons that the game believes are held, and what it takes each for.
    held: Vec<(MouseButton, surefoot_input::Button)>,
    double_click: DoubleClick,
}

impl View {
    pub(super) fn new(abilities: Abilities) -> Self {
        Self {
            abilities,
            zoom: None,
            viewport: Viewport::default(),
            page: PageView::default(),
            reading: Reading::default(),
            spots: Vec::new(),
            too_small: false,
            animating: false,
            hovered_cell: None,
            hovered_spot: None,
            pressed_spot: None,
            held: Vec::new(),
            double_click: DoubleClick::default(),
        }
    }

    /// Whether keys go into a line of text.
    pub(super) fn is_typing(&mut self, scene: &Scene) -> bool {
        self.page.follow(scene.panel.as_ref());
        scene.panel.as_ref().is_some_and(|panel| self.page.is_typing(panel, scene.words))
    }

    /// How soon the picture changes by itself.
    pub(super) fn next_frame(&self) -> Option<Duration> {
        self.animating.then_some(Duration::from_millis(25))
    }

    pub(super) fn draw(
        &mut self,
        scene: &Scene,
        settings: &Settings,
        buffer: &mut Buffer,
    ) -> Caret {
        let (screen, skin) = (buffer.area, Skin::new(self.abilities, settings));
        buffer.set_style(screen, skin.paper());
        let mut canvas = Canvas { buffer, skin, words: scene.words, spots: Vec::new() };
        let warning =
            wrap(scene.warning.as_deref().unwrap_or_default(), screen.width.saturating_sub(2));
        let (grid, warning_rows) = (scene.grid, to_u16(warning.len()));
        self.zoom.take_if(|&mut (_, chosen_for)| chosen_for != grid);
        let zoom = self.zoom.map(|(scale, _)| scale);
        let (rich, timeline) = (skin.is_rich(), scene.timeline.is_some());
        let needs =
            Needs { grid, zoom, warning_rows, rich, timeline, brushes: !scene.brushes.is_empty() };
        let layout = Layout::new(screen, &needs);
        self.too_small = layout.is_none();
        self.double_click.gap_ms = settings.double_tap_ms.into();
        self.animating = skin.is_rich() && scene.ending.is_some_and(|it| it.age_ms < WAVE_MS);
        self.page.follow(scene.panel.as_ref());
        self.reading.follow(scene);

        let mut caret = Caret::default();
        match (layout, &scene.panel) {
            (None, _) => draw_too_small(&mut canvas, screen),
            (Some(_), Some(panel)) => caret = self.page.draw(&mut canvas, panel),
            (Some(layout), None) => {
                self.viewport.follow(scene, layout);
                let marked = Marked::of(scene, &self.viewport);
                self.viewport.draw(&mut canvas, scene, self.hovered_cell, marked.two_areas);
                if scene.brushes.is_empty() {
                    header::draw(&mut canvas, scene, &layout);
                } else if !layout.brushes.is_empty() {
                    brushes::draw(&mut canvas, &scene.brushes, layout.brushes);
                }
                let odds = scene.timeline.as_ref().and(self.viewport.other_odds(scene));
                let legend = marked.legend().or(odds.map(Into::into));
                status::draw(&mut canvas, scene, &layout, &self.reading, legend);
                if scene.rulers {
                    rulers::draw(&mut canvas, scene, &self.viewport, &marked);
                }
                caret.at = self.viewport.corner(scene.cursor).unwrap_or_default();
            }
        }
        if let Some(spot) = self.hovered_spot.filter(|spot| canvas.spots.contains(spot)) {
            let pressed = self.pressed_spot == Some(spot);
            let style = if pressed { Style::new().reversed() } else { Style::new().underlined() };
            if spot.area.height == 1 && !spot.target.is_dragged() {
                canvas.buffer.set_style(spot.area, style);
            }
        }
        self.spots = canvas.spots;
        caret
    }

    /// What to tell the game about `event`, if anything.
    pub(super) fn handle(&mut self, event: &Event, scene: &Scene, now: u64) -> Option<Input> {
        self.page.follow(scene.panel.as_ref());
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                self.hovered_cell = None;
                self.key(key, scene)
            }
            Event::Mouse(click) if !self.too_small => self.mouse(click, scene, now),
            Event::Paste(_) if self.too_small => None,
            Event::Paste(text) => {
                let typed =
                    scene.panel.as_ref().and_then(|it| self.page.paste(text, it, scene.words));
                typed.or_else(|| Some(Input::Paste(text.clone())))
            }
            Event::FocusLost | Event::Resize(..) => {
                (self.hovered_cell, self.hovered_spot) = (None, None);
                self.let_go()
            }
            _ => None,
        }
    }

    fn key(&mut self, event: &KeyEvent, scene: &Scene) -> Option<Input> {
        let scale = self.scale();
        match (keys::key(event), &scene.panel) {
            (Some(Key::Char('q' | 'Q')), _) if self.too_small => {
                return Some(Input::Command(Command::Quit));
            }
            _ if self.too_small => {}
            (_, Some(panel)) => {
                // Passed on, the keys that zoom here would zoom the window's cells.
                let zooms = |it: &Input| matches!(it, Input::Key(Key::Char('+' | '=' | '-' | '0')));
                return self.page.key(event, panel, scene.words).filter(|input| !zooms(input));
            }
            (None, None) if event.code == KeyCode::Tab => self.reading.read_on(),
            (Some(key @ Key::Char(typed)), None) if brushes::has_key(&scene.brushes, typed) => {
                return Some(Input::Key(key));
            }
            (Some(Key::Char('+' | '=')), None) => self.zoom = Some((scale.larger(), scene.grid)),
            (Some(Key::Char('-')), None) => self.zoom = Some((scale.smaller(), scene.grid)),
            (Some(Key::Char('0')), None) => self.zoom = None,
            (Some(Key::Char(digit @ '1'..='9')), None) => {
                let is_its_key = |offer: &Button| {
                    offer.enabled && offer.key.is_some_and(|key| key.starts_with(digit))
                };
                return key_line::offers(scene)
                    .find(is_its_key)
                    .map(|it| Input::Command(it.command));
            }
            // No key opens or flags a cell that cannot be seen.
            (Some(Key::Enter | Key::Char(' ' | 'f' | 'F')), None)
                if self.viewport.return_to_cursor(scene) => {}
            (key, None) => return key.map(Input::Key),
        }
        None
    }

    fn scale(&self) -> Scale {
        self.zoom.map_or(self.viewport.layout.scale, |(scale, _)| scale)
    }

    /// Ends any press without carrying it out.
    fn let_go(&mut self) -> Option<Input> {
        self.pressed_spot = None;
        let held = std::mem::take(&mut self.held);
        (!held.is_empty()).then_some(Input::Mouse(MouseEvent::Cancel, None))
    }

    fn mouse(&mut self, click: &Click, scene: &Scene, now: u64) -> Option<Input> {
        let at = Position::new(click.column, click.row);
        let cell = self.viewport.cell_at(at, scene.grid).filter(|_| scene.panel.is_none());
        let spot = self.spots.iter().copied().find(|spot| spot.area.contains(at));
        (self.hovered_cell, self.hovered_spot) = (cell, spot);
        let under = Under::at(at, spot.map(|spot| spot.target), &self.viewport, scene);
        if self.double_click.is_stray(click, under, now) {
            return None;
        }
        let to_game = |event| Some(Input::Mouse(event, cell));
        match click.kind {
            MouseEventKind::Down(MouseButton::Left) if spot.is_some() && self.held.is_empty() => {
                self.pressed_spot = spot;
                self.drag(at, Stretch::press)
            }
            MouseEventKind::Drag(_) if self.pressed_spot.is_some() => self.drag(at, Stretch::drag),
            MouseEventKind::Up(_) if self.pressed_spot.is_some() => {
                let pressed = self.pressed_spot.take().filter(|&pressed| Some(pressed) == spot);
                pressed.and_then(|spot| self.press(spot.target, scene))
            }
            MouseEventKind::Down(button) if scene.panel.is_none() => {
                let taken_for = keys::button(button, click.modifiers, self.abilities.system);
                self.held.retain(|held| held.0 != button);
                self.held.push((button, taken_for));
                to_game(MouseEvent::Press(taken_for))
            }
            MouseEventKind::Drag(_) => to_game(MouseEvent::Move),
            MouseEventKind::Up(button) => {
                // The oldest mouse protocol reports every release as the left button's.
                let named = self.held.iter().position(|held| held.0 == button);
                let (_, button) = self.held.remove(named.or(self.held.len().checked_sub(1))?);
                to_game(MouseEvent::Release(button))
            }
            // Moving with no button down shows that a release was missed.
            MouseEventKind::Moved => self.let_go(),
            MouseEventKind::ScrollUp => self.wheel(-NOTCH, click.modifiers, scene),
            MouseEventKind::ScrollDown => self.wheel(NOTCH, click.modifiers, scene),
            MouseEventKind::ScrollLeft => self.wheel(-NOTCH, KeyModifiers::SHIFT, scene),
            MouseEventKind::ScrollRight => self.wheel(NOTCH, KeyModifiers::SHIFT, scene),
            MouseEventKind::Down(_) => None,
        }
    }

    fn press(&mut self, target: Target, scene: &Scene) -> Option<Input> {
        match (target, &scene.panel) {
            (Target::Control(focus), Some(panel)) => {
                return self.page.click(focus, panel, scene.words);
            }
            (Target::Command(command), _) => return Some(Input::Command(command)),
            (Target::Scroll(screenfuls), _) => self.page.turn(screenfuls),
            (Target::ReadOn, _) => self.reading.read_on(),
            _ => {}
        }
        None
    }

    /// Drags the replay's scrubber or a scroll bar, if that is what is pressed.
    fn drag(&mut self, at: Position, scroll: fn(&mut Stretch, u16, u16)) -> Option<Input> {
        let Spot { area, target } = self.pressed_spot?;
        let (across, down) = (at.x.saturating_sub(area.x), at.y.saturating_sub(area.y));
        match target {
            Target::Timeline(steps) => {
                let last = usize::from(area.width - 1);
                let step = (usize::from(across).min(last) * steps).div_ceil(last);
                return Some(Input::Command(Command::Seek(step)));
            }
            Target::Rows => scroll(&mut self.viewport.rows, down, area.height),
            Target::Cols => scroll(&mut self.viewport.cols, across, area.width),
            _ => {}
        }
        None
    }

    fn wheel(&mut self, by: isize, modifiers: KeyModifiers, scene: &Scene) -> Option<Input> {
        let scale = self.scale();
        match modifiers {
            _ if scene.panel.is_some() => self.page.scroll(by),
            KeyModifiers::CONTROL if by < 0 => self.zoom = Some((scale.larger(), scene.grid)),
            KeyModifiers::CONTROL => self.zoom = Some((scale.smaller(), scene.grid)),
            KeyModifiers::NONE => self.viewport.scroll(by, 0),
            _ => self.viewport.scroll(0, by),
        }
        self.hovered_cell = None;
        self.let_go()
    }
}

fn draw_too_small(canvas: &mut Canvas, screen: Rect) {
    let text = say!(canvas.words, screen_too_small, columns = LEAST_WIDTH, rows = LEAST_HEIGHT);
    let spare = screen.height.saturating_sub(to_u16(wrap(&text, screen.width).len()));
    let area = Rect { y: spare / 2, height: screen.height - spare, ..screen };
    canvas.paragraph(area, &text, Style::new());
}
