//! Takes the system's events, and decides when to draw.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use egui::{Context, ViewportBuilder};
use egui_winit::accesskit_winit::{Event as AccessEvent, WindowEvent as AccessRequest};
use egui_winit::winit::application::ApplicationHandler;
use egui_winit::winit::event::WindowEvent;
use egui_winit::winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use egui_winit::winit::window::WindowId;

use crate::screen::Screen;
use crate::window::Window;

/// The least time between frames, but for one that answers a button or a key.
const FRAME: Duration = Duration::from_millis(16);

/// What other threads tell the loop.
#[derive(Debug)]
pub(crate) enum Wakeup {
    Frame(Instant),
    ScreenReader(AccessEvent),
}

impl From<AccessEvent> for Wakeup {
    fn from(event: AccessEvent) -> Self {
        Self::ScreenReader(event)
    }
}

/// Runs a [`Window`].
pub(crate) struct Handler {
    /// The game, until the loop ends.
    game: Option<Window>,
    ctx: Context,
    viewport: ViewportBuilder,
    proxy: EventLoopProxy<Wakeup>,
    screen: Option<Screen>,
    /// When the next frame is wanted, and how soon it may come.
    due: Option<Instant>,
    earliest: Instant,
    pub(crate) outcome: Result<()>,
}

impl Handler {
    pub(crate) fn new(
        game: Window,
        ctx: Context,
        viewport: ViewportBuilder,
        proxy: EventLoopProxy<Wakeup>,
    ) -> Self {
        let waker = proxy.clone();
        ctx.set_request_repaint_callback(move |request| {
            _ = Instant::now()
                .checked_add(request.delay)
                .map(|when| waker.send_event(Wakeup::Frame(when)));
        });
        let (game, earliest) = (Some(game), Instant::now());
        Self {
            game,
            ctx,
            viewport,
            proxy,
            screen: None,
            due: Some(earliest),
            earliest,
            outcome: Ok(()),
        }
    }

    fn want_frame(&mut self, when: Instant) {
        self.due = Some(self.due.map_or(when, |due| due.min(when)));
    }

    fn frame(&mut self, event_loop: &ActiveEventLoop) {
        let (Some(screen), Some(game)) = (&mut self.screen, &mut self.game) else { return };
        (self.earliest, self.due) = (Instant::now() + FRAME, None);
        self.outcome = screen.draw(&self.ctx, game).map_err(|error| anyhow!("{error}"));
        if screen.info.close_requested() || self.outcome.is_err() {
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Wakeup> for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match Screen::open(event_loop, &self.ctx, &self.viewport, self.proxy.clone()) {
            Ok(screen) => self.screen = Some(screen),
            Err(error) => {
                self.outcome = Err(error);
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let (Some(screen), now) = (&mut self.screen, Instant::now()) else { return };
        let changed = screen.take(&event, now);
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                screen.expose();
                return self.frame(event_loop);
            }
            WindowEvent::Occluded(hidden) => screen.info.occluded = Some(hidden),
            WindowEvent::MouseInput { .. } | WindowEvent::KeyboardInput { .. } => {
                self.earliest = now
            }
            _ => {}
        }
        if changed {
            self.want_frame(now);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: Wakeup) {
        let request = match event {
            Wakeup::Frame(when) => return self.want_frame(when),
            Wakeup::ScreenReader(event) => event.window_event,
        };
        match request {
            AccessRequest::InitialTreeRequested => self.ctx.enable_accesskit(),
            AccessRequest::AccessibilityDeactivated => self.ctx.disable_accesskit(),
            AccessRequest::ActionRequested(action) => {
                _ = self.screen.as_mut().map(|it| it.input.on_accesskit_action_request(action));
            }
        }
        self.want_frame(Instant::now());
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        // A minimised window is never asked to redraw, and must still pause its game.
        if self.due.is_some_and(|due| due.max(self.earliest) <= Instant::now()) {
            self.frame(event_loop);
        }
        let next = self.due.map(|due| due.max(self.earliest));
        event_loop.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// Saves the game. After Cmd+Q on a Mac, the event loop never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        (self.game, self.screen) = (None, None);
    }
}
