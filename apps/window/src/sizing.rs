//! The window's size on its screen: that of its board, or full screen.

use egui::{Context, Event, Key, Pos2, Rect, Vec2, ViewportCommand};

use crate::fit::{DESKTOP, Plan};

/// Whether the window is maximised or full screen.
fn fills_screen(ctx: &Context) -> bool {
    ctx.input(|input| {
        [input.viewport().maximized, input.viewport().fullscreen].contains(&Some(true))
    })
}

/// F11 goes to and from full screen.
pub(crate) fn take_full_screen_key(ctx: &Context) {
    let is_key = |event: &Event| {
        matches!(event, Event::Key { key: Key::F11, pressed: true, repeat: false, .. })
    };
    if ctx.input(|input| input.events.iter().any(is_key)) {
        let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
    }
}

/// Resizes the window for each new shape of board, and for a zoom unless the player has resized it.
#[derive(Debug, Default)]
pub(crate) struct Fitter {
    /// The size last asked for, scaled by the zoom of the whole interface.
    asked: Option<Vec2>,
    /// What it was asked for.
    plan: Option<Plan>,
    /// The size that the window had in the last frame, scaled likewise.
    seen: Vec2,
    /// Whether the window last changed to a size other than the one asked for.
    resized: bool,
    /// No resizing before this time.
    held_until: f64,
}

impl Fitter {
    /// Whether the player or the desktop has set the window's size. Call it once a frame.
    pub(crate) fn is_overruled(&mut self, ctx: &Context) -> bool {
        let size = ctx.content_rect().size() * ctx.zoom_factor();
        let differ = |a: Vec2, b: Vec2| (a - b).abs().max_elem() > 1.5;
        if let Some(asked) = self.asked
            && differ(self.seen, size)
        {
            (self.seen, self.resized) = (size, differ(asked, size));
        }
        self.resized || fills_screen(ctx)
    }

    /// Waits for a pinch or the wheel to come to rest.
    pub(crate) fn hold(&mut self, ctx: &Context) {
        self.held_until = ctx.time() + 0.35;
    }

    pub(crate) fn fit(&mut self, ctx: &Context, plan: Plan, cell: f32, banner: f32) {
        if ctx.time() < self.held_until {
            return ctx.request_repaint_after_secs((self.held_until - ctx.time()) as f32);
        }
        let is_new = self.plan.replace(plan) != self.plan;
        if is_new {
            ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(plan.smallest()));
        }
        if fills_screen(ctx) || self.resized && !is_new {
            return;
        }
        let viewport = ctx.input(|input| input.viewport().clone());
        let screen = viewport.monitor_size.filter(|screen| screen.min_elem() > DESKTOP.max_elem());
        let size = plan.window_size(cell, banner, screen);
        if self.asked.replace(size * ctx.zoom_factor()) == self.asked && !is_new {
            return;
        }
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size));
        // A window that grows must not slide off its screen. Only the first screen's place is known.
        if let (Some(screen), Some(outer)) = (screen, viewport.outer_rect)
            && Rect::from_min_size(Pos2::ZERO, screen).contains(outer.min)
        {
            let furthest = (screen - DESKTOP / 2.0 - size).max(Vec2::ZERO).to_pos2();
            if outer.min.min(furthest) != outer.min {
                ctx.send_viewport_cmd(ViewportCommand::OuterPosition(outer.min.min(furthest)));
            }
        }
    }
}
