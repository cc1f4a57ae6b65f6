//! The board for a screen reader: a grid of the cells that show, which it can visit and play.

use egui::accesskit::{self, Action, ActionRequest, NodeId};
use egui::{Event, Id, Rect, Role, Sense, Ui, UiBuilder};
use surefoot_play::{Command, Input, Scene};
use surefoot_rules::Cell;
use surefoot_text::say;

use super::view::View;
use crate::pen::Pen;

fn id(cell: Cell) -> Id {
    super::focus::id().with(cell)
}

/// Costs nothing unless assistive technology is listening.
pub(super) fn describe(ui: &mut Ui, pen: &mut Pen, view: &View, scene: &Scene) {
    let (rows, cols) = view.visible();
    let listening = ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Grid);
        node.set_bounds(bounds(view.tray()));
        node.set_label(say!(scene.words, window_board, game = &*scene.title));
        node.set_row_count(scene.grid.rows());
        node.set_column_count(scene.grid.cols());
        if rows.contains(&scene.cursor.row()) && cols.contains(&scene.cursor.col()) {
            node.set_active_descendant(id(scene.cursor).accesskit_id());
        }
    });
    if listening.is_none() {
        return;
    }
    let requests = requests(ui);
    for row in rows {
        let line = ui.new_child(UiBuilder::new().id_salt(row).accessibility_role(Role::Row));
        for cell in cols.clone().map(|col| Cell::new(row, col)) {
            line.interact(view.cell_rect(cell), id(cell), Sense::hover());
            ui.ctx().accesskit_node_builder(id(cell), |node| {
                node.set_role(Role::GridCell);
                node.set_bounds(bounds(view.cell_rect(cell)));
                node.set_label(say!(
                    scene.words,
                    series,
                    first = cell,
                    second = scene.tile(cell).spoken()
                ));
                node.set_row_index(cell.row());
                node.set_column_index(cell.col());
                for action in [Action::Focus, Action::Click, Action::ShowContextMenu] {
                    node.add_action(action);
                }
            });
            for &(_, action) in requests.iter().filter(|it| it.0 == id(cell).accesskit_id()) {
                pen.inputs.push(Input::Focus(cell));
                match action {
                    Action::Click => pen.inputs.push(Input::Activate(cell)),
                    Action::ShowContextMenu => pen.ask(Command::Flag),
                    _ => {}
                }
            }
        }
    }
}

fn bounds(rect: Rect) -> accesskit::Rect {
    let [x0, y0, x1, y1] = [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f64::from);
    accesskit::Rect { x0, y0, x1, y1 }
}

fn requests(ui: &Ui) -> Vec<(NodeId, Action)> {
    let request = |event: &Event| match event {
        Event::AccessKitActionRequest(ActionRequest { target_node, action, .. }) => {
            Some((*target_node, *action))
        }
        _ => None,
    };
    ui.input(|input| input.events.iter().filter_map(request).collect())
}
