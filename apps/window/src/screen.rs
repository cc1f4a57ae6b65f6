//! The system's window, with its input and its pixels. The processor draws them, and only those that
//! change.

mod damage;
mod painter;

use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::Instant;

use anyhow::{Result, anyhow};
use egui::{Context, ViewportBuilder, ViewportId, ViewportInfo};
use egui_winit::winit::dpi::PhysicalSize;
use egui_winit::winit::event::WindowEvent;
use egui_winit::winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use egui_winit::winit::window::Window as OsWindow;
use softbuffer::{SoftBufferError, Surface};

use self::damage::Area;
use self::painter::{Painter, Picture};
use crate::window::Window;

pub(crate) struct Screen {
    pub(crate) input: egui_winit::State,
    pub(crate) info: ViewportInfo,
    /// When each event arrived that waits in `input`.
    arrivals: Vec<Instant>,
    /// Whether the system has lost what was on screen.
    exposed: bool,
    /// The window's size, unless that or the rest of `info` may have changed. Asking the system
    /// takes as long as drawing a move.
    size: Option<PhysicalSize<u32>>,
    painter: Painter,
    surface: Surface<Rc<OsWindow>, Rc<OsWindow>>,
    window: Rc<OsWindow>,
}

impl Screen {
    pub(crate) fn open(
        event_loop: &ActiveEventLoop,
        ctx: &Context,
        viewport: &ViewportBuilder,
        proxy: EventLoopProxy<impl From<egui_winit::accesskit_winit::Event> + Send>,
    ) -> Result<Self> {
        // AccessKit must be attached before the window shows.
        let hidden = viewport.clone().with_visible(false);
        let window = Rc::new(egui_winit::create_window(ctx, event_loop, &hidden)?);
        let (scale, theme) = (Some(window.scale_factor() as f32), window.theme());
        let mut input =
            egui_winit::State::new(ctx.clone(), ViewportId::ROOT, event_loop, scale, theme, None);
        input.init_accesskit(event_loop, &window, proxy);
        window.set_visible(true);
        let surface = softbuffer::Context::new(Rc::clone(&window))
            .and_then(|display| Surface::new(&display, Rc::clone(&window)))
            .map_err(|error| anyhow!("{error}"))?;
        let mut info = ViewportInfo::default();
        egui_winit::update_viewport_info(&mut info, ctx, &window, true);
        Ok(Self {
            input,
            info,
            arrivals: Vec::new(),
            exposed: true,
            size: None,
            painter: Painter::default(),
            surface,
            window,
        })
    }

    /// Queues an event that has `arrived`, and says whether it calls for a frame.
    pub(crate) fn take(&mut self, event: &WindowEvent, arrived: Instant) -> bool {
        use WindowEvent::*;
        if !matches!(
            event,
            CursorMoved { .. } | MouseInput { .. } | AxisMotion { .. } | KeyboardInput { .. }
        ) {
            self.size = None;
        }
        let changed = self.input.on_window_event(&self.window, event).repaint;
        self.arrivals.resize(self.input.egui_input().events.len(), arrived);
        changed
    }

    pub(crate) fn expose(&mut self) {
        self.exposed = true;
    }

    pub(crate) fn draw(&mut self, ctx: &Context, game: &mut Window) -> Result<(), SoftBufferError> {
        let size = *self.size.get_or_insert_with(|| {
            egui_winit::update_viewport_info(&mut self.info, ctx, &self.window, false);
            self.window.inner_size()
        });
        let mut input = self.input.take_egui_input(&self.window);
        input.viewports.insert(ViewportId::ROOT, self.info.clone());
        game.date_events(std::mem::take(&mut self.arrivals));
        let scale = ctx.pixels_per_point();
        let output = ctx.run_ui(input, |ui| game.show(ui));
        self.size.take_if(|_| output.pixels_per_point != scale);
        self.input.handle_platform_output(&self.window, output.platform_output);
        let commands = output.viewport_output.into_values().flat_map(|viewport| viewport.commands);
        let commands = commands.inspect(|_| self.size = None);
        egui_winit::process_viewport_commands(
            ctx,
            &mut self.info,
            commands,
            &self.window,
            &mut Vec::new(),
        );

        let picture = Picture {
            primitives: ctx.tessellate(output.shapes, output.pixels_per_point),
            textures: output.textures_delta,
            pixels_per_point: output.pixels_per_point,
            background: ctx.global_style().visuals.panel_fill,
        };
        let changed = self.painter.paint(picture, [size.width, size.height].map(|it| it as usize));
        match [size.width, size.height].map(NonZeroU32::new) {
            [Some(width), Some(height)] if self.exposed || !changed.is_empty() => {
                self.present(changed, width, height)
            }
            _ => Ok(()),
        }
    }

    fn present(
        &mut self,
        mut areas: Vec<Area>,
        width: NonZeroU32,
        height: NonZeroU32,
    ) -> Result<(), SoftBufferError> {
        self.surface.resize(width, height)?;
        let (mut buffer, stride) = (self.surface.buffer_mut()?, width.get() as usize);
        if std::mem::take(&mut self.exposed) || buffer.age() != 1 {
            areas = vec![Area { cols: 0..stride, rows: 0..height.get() as usize }];
        }
        for Area { cols, rows } in &areas {
            for line in rows.clone().map(|row| row * stride + cols.start..row * stride + cols.end) {
                let pixels = &self.painter.pixels()[line.clone()];
                for (shown, pixel) in
                    buffer.get_mut(line).unwrap_or_default().iter_mut().zip(pixels)
                {
                    *shown = u32::from_be_bytes(pixel.to_array()) >> 8;
                }
            }
        }
        let rect = |Area { cols, rows }: &Area| {
            let (width, height) =
                (NonZeroU32::new(cols.len() as u32)?, NonZeroU32::new(rows.len() as u32)?);
            Some(softbuffer::Rect { x: cols.start as u32, y: rows.start as u32, width, height })
        };
        buffer.present_with_damage(&Vec::from_iter(areas.iter().filter_map(rect)))
    }
}
