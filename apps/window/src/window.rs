//! One frame: events go to the game, and its scene comes back to be drawn.

use std::time::Instant;

use egui::{Context, Event, Pos2, Rect, Theme, Ui, Vec2, ViewportCommand};
use surefoot_host::{Driver, Picture};
use surefoot_play::look::Palette;
use surefoot_play::{FileTask, Input, Reply, Request, System};
use surefoot_text::Language;

use crate::board::{self, View, Zoom};
use crate::clicks::{Clicks, Target};
use crate::files::{FileDialog, Picked, Picker};
use crate::fit::{Plan, Regions};
use crate::footer::Footer;
use crate::keyboard::{KeyTarget, Keyboard};
use crate::menu_bar::MenuBar;
use crate::pen::Pen;
use crate::pointer::{Pointer, Targets};
use crate::sizing::{self, Fitter};
use crate::sprites::Sprites;
use crate::{brushes, fonts, header, notices, page, panel, style};

/// The game in a window.
pub struct Window {
    driver: Driver,
    system: System,
    view: View,
    zoom: Zoom,
    pointer: Pointer,
    clicks: Clicks,
    keyboard: Keyboard,
    menu_bar: MenuBar,
    footer: Footer,
    pages: page::Pages,
    sprites: Sprites,
    fitter: Fitter,
    dialog: FileDialog,
    /// Where the face was last drawn.
    face: Rect,
    /// Whether a control other than the board had the focus when the last frame ended.
    control_focused: bool,
    /// When each event of the coming frame arrived.
    arrivals: Vec<Instant>,
    palette: Option<Palette>,
    /// The language that the fonts are for.
    language: Language,
    minimised: bool,
    shown_title: String,
}

impl Window {
    /// A window on the game that `driver` runs, which asks `picker` for files, and reads keys as on `system`.
    pub fn new(driver: Driver, picker: Picker, system: System) -> Self {
        Self {
            view: View::new(&driver.scene()),
            driver,
            system,
            zoom: Zoom::default(),
            pointer: Pointer::default(),
            clicks: Clicks::default(),
            keyboard: Keyboard::default(),
            menu_bar: MenuBar::default(),
            footer: Footer::default(),
            pages: page::Pages::default(),
            sprites: Sprites::default(),
            fitter: Fitter::default(),
            dialog: FileDialog::new(picker),
            face: Rect::NOTHING,
            control_focused: false,
            arrivals: Vec::new(),
            palette: None,
            language: Language::ENGLISH,
            minimised: false,
            shown_title: String::new(),
        }
    }

    /// Gives `ctx` the fonts and styles that a window needs. Call it before the first frame.
    pub fn install(ctx: &Context) {
        fonts::install(ctx, Language::ENGLISH);
        ctx.options_mut(|options| options.fallback_theme = Theme::Light);
    }

    /// The game behind the window.
    pub fn driver(&mut self) -> &mut Driver {
        &mut self.driver
    }

    /// The size that just holds the board.
    pub fn natural_size(&self) -> Vec2 {
        let scene = self.driver.scene();
        Plan::of(&scene, self.driver.app().settings()).window_size(scene.cell_size, 0.0, None)
    }

    /// Says when each event of the coming frame arrived, so that a move takes its time from that.
    pub fn date_events(&mut self, arrivals: Vec<Instant>) {
        self.arrivals = arrivals;
    }

    /// Takes in what has happened outside the window.
    fn update(&mut self, ctx: &Context) {
        let minimised = ctx.input(|input| input.viewport().visible() == Some(false));
        if minimised && !self.minimised {
            self.driver.input(Input::Hidden);
            notices::retitle(ctx, &mut self.shown_title, &self.driver.scene(), false);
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
        let language = self.driver.app().language();
        if std::mem::replace(&mut self.language, language) != language {
            if !fonts::install(ctx, language) {
                self.driver.input(Input::NoFont);
            }
            ctx.request_discard("new fonts take effect in the next pass");
        }
    }

    /// Takes the frame's events, and draws it.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.take_events(&ctx);
        self.update(&ctx);
        self.take_gestures(&ctx);
        sizing::take_full_screen_key(&ctx);
        self.take_files(&ctx);
        self.take_picture(&ctx);
        for input in self.draw(ui) {
            self.driver.input(input);
            ctx.request_repaint();
        }
        self.pointer.follow_view(&self.view, &mut self.driver);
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
        self.clicks.begin_frame(ctx.time(), self.driver.app().settings().double_tap_ms.into());
        let mut arrivals = std::mem::take(&mut self.arrivals).into_iter();
        events.retain(|event| {
            self.driver.date_inputs(arrivals.next());
            let target = self.key_target(ctx);
            let covered = matches!(target, KeyTarget::Menu | KeyTarget::Page | KeyTarget::Entry);
            self.clicks.take(event, if covered { Target::Overlay } else { Target::Board });
            let targets = Targets {
                view: &mut self.view,
                face: self.face,
                clicks: &mut self.clicks,
                covered,
                system: self.system,
            };
            self.pointer.take(event, targets, &mut self.driver);
            self.menu_bar.take(event, self.driver.app().page().is_none());
            if self.menu_bar.is_open() && target != KeyTarget::Menu {
                self.driver.input(Input::MenuOpened);
            }
            let typed_in_menu = target == KeyTarget::Menu && matches!(event, Event::Text(_));
            let target = if typed_in_menu { self.key_target(ctx) } else { target };
            let keys = &self.driver.app().settings().keys;
            let Some(input) = self.keyboard.take(event, target, self.system, keys) else {
                return true;
            };
            self.driver.input(input);
            if target == KeyTarget::Control {
                ctx.memory_mut(|memory| memory.request_focus(board::id()));
                self.control_focused = false;
            }
            false
        });
        self.driver.date_inputs(None);
        ctx.input_mut(|input| input.events = events);
    }

    fn key_target(&self, ctx: &Context) -> KeyTarget {
        match self.driver.app().page() {
            Some(_) if ctx.text_edit_focused() => KeyTarget::Entry,
            Some(_) => KeyTarget::Page,
            None if self.menu_bar.is_open() => KeyTarget::Menu,
            None if self.control_focused => KeyTarget::Control,
            None => KeyTarget::Board,
        }
    }

    /// Pans and zooms for the wheel and the touchpad.
    fn take_gestures(&mut self, ctx: &Context) {
        if !matches!(self.key_target(ctx), KeyTarget::Board | KeyTarget::Control) {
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

    /// Reads a screenshot that was pasted.
    fn take_picture(&mut self, ctx: &Context) {
        let picture = |event: &Event| {
            let Event::PasteImage(image) = event else { return None };
            Some(Picture::Pixels(image.as_raw().to_vec(), image.resolution()))
        };
        if let Some(picture) = ctx.input(|input| input.events.iter().find_map(picture)) {
            self.driver.read_picture(picture);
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
        let target = self.key_target(&ctx);
        let (app, mut scene) = (self.driver.app(), self.driver.scene());
        let settings = app.settings();
        let palette = style::apply(ui, settings, &mut self.palette);
        self.sprites.trim();
        // The time between a press and its release is there to be used.
        if ctx.input(|input| input.pointer.any_pressed()) {
            self.sprites.prepare(&ctx);
        }
        let pen = &mut Pen {
            palette,
            words: scene.words,
            sprites: &mut self.sprites,
            clicks: &mut self.clicks,
            inputs: Vec::new(),
        };

        let mut window = ctx.content_rect();
        let banner =
            scene.warning.as_ref().map_or(0.0, |warning| notices::banner(ui, pen, window, warning));
        window.max.y -= banner;
        let plan = Plan::of(&scene, settings);
        // It has no room for them, nor for the words that they serve.
        scene.rulers &= !plan.is_tight;
        let largest = Regions::largest_cell(window, plan, ctx.pixels_per_point());
        let cell = self.zoom.cell_size(&scene, largest, self.fitter.is_overruled(&ctx));
        let regions = Regions::of(window, plan, board::snap(cell, &ctx));
        self.view.follow(&scene, regions.board, cell, &ctx);

        if plan.is_tight {
            self.menu_bar = MenuBar::default();
        } else {
            self.menu_bar.show(ui, pen, regions.menu_bar, app);
        }
        let held = self.pointer.holds_face();
        self.face = if scene.brushes.is_empty() {
            header::show(ui, pen, regions.header, self.view.tray().width(), &scene, held)
        } else {
            brushes::show(ui, pen, regions.header, &scene.brushes);
            Rect::NOTHING
        };
        board::show(ui, pen, &mut self.view, &scene, target == KeyTarget::Board);
        if plan.panel_rows > 0 {
            panel::show(ui, pen, regions.panel, &scene.figures);
        }
        if !plan.is_tight {
            self.footer.show(
                ui,
                pen,
                regions.footer,
                &scene,
                scene.panel.is_some() || self.menu_bar.is_open(),
            );
        }
        self.pages.show(&ctx, pen, scene.panel.as_ref());
        if ctx.input(|input| !input.raw.hovered_files.is_empty()) {
            notices::invite_drop(ui, pen, self.view.tray());
        }
        notices::announce(&ctx, &scene);

        self.fitter.fit(&ctx, plan, board::snap(scene.cell_size, &ctx), banner);
        notices::retitle(&ctx, &mut self.shown_title, &scene, plan.is_tight);
        std::mem::take(&mut pen.inputs)
    }
}
