//! A line chart of progress.

use egui::{Align2, Mesh, Pos2, Role, Sense, Stroke, Ui, WidgetInfo, lerp, pos2, vec2};
use surefoot_play::Chart;
use surefoot_play::look::Ink;

use crate::pen::{Pen, put};
use crate::style;

pub(super) fn show(ui: &mut Ui, pen: &Pen, chart: &Chart) {
    let (rect, picture) = ui.allocate_exact_size(vec2(ui.available_width(), 120.0), Sense::hover());
    picture.widget_info(|| WidgetInfo::labeled(Role::Image, true, &chart.caption));
    let label = |text| pen.line(ui, text, style::plain(12.0), Ink::Quiet);
    let (low, high) = (label(&chart.low), label(&chart.high));
    let plot = rect
        .with_min_x(rect.left() + low.size().x.max(high.size().x) + 6.0)
        .shrink2(vec2(4.0, 9.0));
    put(ui, high, Align2::RIGHT_CENTER, plot.left_top() - vec2(8.0, 0.0));
    put(ui, low, Align2::RIGHT_CENTER, plot.left_bottom() - vec2(8.0, 0.0));
    for y in [plot.top(), plot.center().y, plot.bottom()] {
        ui.painter().hline(plot.x_range(), y, Stroke::new(1.0, pen.ink(Ink::Well)));
    }

    let last = chart.points.len().saturating_sub(1).max(1) as f32;
    let place = |(nth, height): (usize, &f32)| {
        pos2(lerp(plot.x_range(), nth as f32 / last), plot.bottom() - height * plot.height())
    };
    let points: Vec<Pos2> = chart.points.iter().enumerate().map(place).collect();
    let accent = pen.ink(Ink::Accent);
    let mut area = Mesh::default();
    for &point in &points {
        let top = area.vertices.len() as u32;
        area.colored_vertex(point, accent.gamma_multiply(0.14));
        area.colored_vertex(pos2(point.x, plot.bottom()), accent.gamma_multiply(0.14));
        if top > 0 {
            area.add_triangle(top - 2, top - 1, top);
            area.add_triangle(top - 1, top, top + 1);
        }
    }
    ui.painter().add(area);
    for pair in points.windows(2) {
        ui.painter().line_segment([pair[0], pair[1]], Stroke::new(2.0, accent));
    }
    let dot = if plot.width() / last >= 10.0 { 3.0 } else { 1.0 };
    points.into_iter().for_each(|point| _ = ui.painter().circle_filled(point, dot, accent));
    pen.say(ui, &chart.caption, style::plain(style::SMALL), Ink::Quiet);
}
