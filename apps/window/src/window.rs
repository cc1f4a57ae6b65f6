//! One frame: events go to the game, and its scene comes back to be drawn.

use eframe::egui::{Context, Event, Pos2, Rect, Ui, Vec2, ViewportCommand};
use surefoot_host::Driver;
use surefoot_play::{FileTask, Input, Reply, Request};

use crate::board::{self, View, Zoom};
use crate::files::{FileDialog, Picked, Picker};
use crate::fit::{self, Regions};
use crate::keyboard::{Keyboard, Owner};
use crate::menu_bar::MenuBar;
use crate::pen::Pen;
use crate::pointer::{Pointer, Targets};
use crate::sizing::{self, Fitter};
use crate::sprites::Sprites;
use crate::{footer, header, notices, page, style};

/// The game in a window.
pub struct Window {
    driver: Driver,
    view: View,
    zoom: Zoom,
    pointer: Pointer,
    keyboard: Keyboard,
    menu_bar: MenuBar,
    pages: page::Pages,
    sprites: Sprites,
    fitter: Fitter,
    dialog: FileDialog,
    /// Where the face was last drawn.
    face: Rect,
    /// Whether a control other than the board had the focus when the last frame ended.
    control_focused: bool,
    minimised: bool,
    shown_title: String,
}

impl Window {
    /// A window on the game that `driver` runs, which asks `picker` for files.
    pub fn new(driver: Driver, picker: Picker) -> Self {
        Self {
            view: View::new(&driver.scene()),
            driver,
            zoom: Zoom::default(),
            pointer: Pointer::default(),
            keyboard: Keyboard::default(),
            menu_bar: MenuBar::default(),
            pages: page::Pages::default(),
            sprites: Sprites::default(),
            fitter: Fitter::default(),
            dialog: FileDialog::new(picker),
            face: Rect::NOTHING,
            control_focused: false,
            minimised: false,
            shown_title: String::new(),
        }
    }

    /// Gives `ctx` the fonts and styles that a window needs. Call it before the first frame.
    pub fn install(ctx: &Context) {
        style::install(ctx);
    }

    /// The game behind the window.
    pub fn driver(&mut self) -> &mut Driver {
        &mut self.driver
    }

    /// The size that just holds the board.
    pub fn natural_size(&self) -> Vec2 {
        let scene = self.driver.scene();
        fit::window_size(scene.grid, scene.cell_size, 0.0, None)
    }

    /// Does what needs no drawing. Call it before each frame, and when woken while hidden.
    pub fn update(&mut self, ctx: &Context) {
        let minimised = ctx.input(|input| input.viewport().visible() == Some(false));
        if minimised && !self.minimised {
            self.driver.input(Input::Hidden);
            notices::retitle(ctx, &mut self.shown_title, &self.driver.scene());
        }
        self.minimised = minimised;
        match self.dialog.closed() {
            Some((task, Picked::File(path))) => self.driver.use_file(task, &path),
            Some((task, Picked::NoDialog)) => {
                self.driver.input(Input::Reply(Reply::NoFileDialog(task)));
            }
            Some((_, Picked::Cancelled)) | None => {}
        }
        self.driver.poll();
    }

    /// Takes the frame's events, and draws it.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.take_events(&ctx);
        self.take_gestures(&ctx);
        sizing::take_full_screen_key(&ctx);
        self.take_files(&ctx);
        for input in self.draw(ui) {
            self.driver.input(input);
            ctx.request_repaint();
        }
        self.serve_requests(&ctx);
        self.control_focused =
            ctx.memory(|memory| memory.focused()).is_some_and(|id| id != board::id());
        if let Some(timeout) = self.driver.timeout() {
            // egui wakes a frame early, which would find the clock unchanged and ask again.
            let frame = std::time::Duration::from_secs_f32(ctx.input(|input| input.predicted_dt));
            ctx.request_repaint_after(timeout.saturating_add(frame));
        }
    }

    /// Sends on every event in its order and at its own position: egui's summary of a frame
    /// would merge quick clicks. Keys that the game takes are hidden from the widgets.
    fn take_events(&mut self, ctx: &Context) {
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        let time = ctx.input(|input| input.time);
        events.retain(|event| {
            let owner = self.owner(ctx);
            let covered = matches!(owner, Owner::Menu | Owner::Page | Owner::Entry);
            let targets = Targets { view: &mut self.view, face: self.face, covered, time };
            self.pointer.take(event, targets, &mut self.driver);
            self.menu_bar.take(event, self.driver.app().page().is_none());
            let typed_in_menu = owner == Owner::Menu && matches!(event, Event::Text(_));
            let owner = if typed_in_menu { self.owner(ctx) } else { owner };
            let Some(input) = self.keyboard.take(event, owner) else { return true };
            self.driver.input(input);
            if owner == Owner::Control {
                ctx.memory_mut(|memory| memory.request_focus(board::id()));
                self.control_focused = false;
            }
            false
        });
        ctx.input_mut(|input| input.events = events);
    }

    fn owner(&self, ctx: &Context) -> Owner {
        match self.driver.app().page() {
            Some(_) if ctx.text_edit_focused() => Owner::Entry,
            Some(_) => Owner::Page,
            None if self.menu_bar.is_open() => Owner::Menu,
            None if self.control_focused => Owner::Control,
            None => Owner::Board,
        }
    }

    /// Pans and zooms for the wheel and the touchpad.
    fn take_gestures(&mut self, ctx: &Context) {
        if !matches!(self.owner(ctx), Owner::Board | Owner::Control) {
            return;
        }
        let (at, by, zoom, fingers) = ctx.input(|input| {
            let at = input.pointer.hover_pos();
            (at, input.smooth_scroll_delta(), input.zoom_delta(), input.any_touches())
        });
        if let Some(at) = at.filter(|&at| !fingers && self.view.rect().contains(at)) {
            self.move_view(ctx, by, zoom, at);
        }
        if ctx.input(|input| input.events.iter().any(|it| matches!(it, Event::MouseWheel { .. }))) {
            self.pointer.cancel(&mut self.driver);
        }
    }

    fn move_view(&mut self, ctx: &Context, by: Vec2, zoom: f32, around: Pos2) {
        self.view.pan(by);
        if zoom != 1.0 {
            let chosen = self.zoom.choose(self.view.zoom(zoom, around));
            self.driver.input(Input::Zoomed(chosen));
            self.fitter.hold(ctx);
        }
    }

    /// Opens a file that was dropped on the window. Several files, or a folder, are imported.
    fn take_files(&mut self, ctx: &Context) {
        let dropped = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        match &dropped[..] {
            [] => {}
            [file] if !file.path().is_dir() => self.driver.use_file(FileTask::Open, file.path()),
            many => self.driver.import_all(many.iter().map(|it| it.path().to_owned()).collect()),
        }
    }

    fn serve_requests(&mut self, ctx: &Context) {
        for request in self.driver.take_requests() {
            match request {
                Request::PickFile(task) => self.dialog.open(task, ctx),
                Request::Copy(text) => ctx.copy_text(text),
                Request::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
                Request::View { by, zoom, around } => {
                    let around = self.view.rect().min + Vec2::new(around.x, around.y);
                    self.move_view(ctx, Vec2::new(by.x, by.y), zoom, around);
                    ctx.request_repaint();
                }
                _ => {}
            }
        }
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Input> {
        let ctx = ui.ctx().clone();
        let owner = self.owner(&ctx);
        let (app, scene) = (self.driver.app(), self.driver.scene());
        let settings = app.settings();
        let palette = style::adopt(ui, settings.theme).colourful(settings.colourful);
        self.sprites.trim();
        let pen = &mut Pen { palette, sprites: &mut self.sprites, inputs: Vec::new() };

        let mut window = ctx.content_rect();
        let banner = scene.warning.map_or(0.0, |warning| notices::banner(ui, pen, window, warning));
        window.max.y -= banner;
        let largest = Regions::largest_cell(window, scene.grid, ctx.pixels_per_point());
        let cell = self.zoom.cell_size(&scene, largest, sizing::fills_screen(&ctx));
        let regions = Regions::of(window, scene.grid, board::snap(cell, &ctx));
        self.view.follow(&scene, regions.board, cell, &ctx);

        self.menu_bar.show(ui, pen, regions.menu_bar, &app.menus());
        let held = self.pointer.holds_face();
        self.face = header::show(ui, pen, regions.header, self.view.tray().width(), &scene, held);
        board::show(ui, pen, &mut self.view, &scene, owner == Owner::Board);
        footer::show(ui, pen, regions.footer, &scene);
        self.pages.show(&ctx, pen, scene.panel.as_ref());
        if ctx.input(|input| !input.raw.hovered_files.is_empty()) {
            notices::invite_drop(ui, pen, self.view.tray());
        }
        notices::announce(&ctx, &scene);

        self.fitter.fit(&ctx, scene.grid, board::snap(scene.cell_size, &ctx), banner);
        notices::retitle(&ctx, &mut self.shown_title, &scene);
        std::mem::take(&mut pen.inputs)
    }
}
