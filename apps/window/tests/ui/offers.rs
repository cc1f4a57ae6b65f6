use egui::{Event, Rect, Role};
use egui_kittest::kittest::Queryable;
use surefoot_play::{Command, Page};
use surefoot_rules::{Cell, Level, Status};

use crate::events::{LEFT, click};
use crate::table::Table;

/// Where each offer lies. They must all be inside the window, and apart.
fn offers(table: &mut Table) -> Vec<(Command, Rect)> {
    let offers = table.scene().offers;
    let offers = Vec::from_iter(offers.iter().map(|it| (it.command, table.button(&it.label))));
    for (nth, (command, rect)) in offers.iter().enumerate() {
        assert!(table.ui.ctx.content_rect().contains_rect(*rect), "{command:?}");
        assert!(offers[..nth].iter().all(|other| !other.1.intersects(*rect)), "{offers:?}");
    }
    offers
}

#[test]
fn the_hint_stays_under_the_pointer() {
    for (width, height) in [(440.0, 586.0), (700.0, 450.0), (1200.0, 700.0)] {
        let mut table = Table::begun();
        table.resize(width, height);
        let (hint, open) = (table.button("Hint").shrink(1.0), table.game().open_cells());
        for at in [hint.left_center(), hint.right_center()].repeat(4) {
            table.click_at(at);
            let stays = |it: &(Command, Rect)| it.0 == Command::Hint && it.1.contains_rect(hint);
            assert!(offers(&mut table).iter().any(stays), "at {width}");
        }
        assert!(table.game().open_cells() > open || table.game().flags() > 0);
    }
}

#[test]
fn the_six_offers_after_a_loss_fit_and_undo_stays_under_the_pointer() {
    for (width, height) in [(440.0, 586.0), (440.0, 432.0), (700.0, 450.0), (1200.0, 700.0)] {
        let mut table = Table::level(Level::Beginner);
        table.click(Cell::new(4, 4), LEFT);
        table.resize(width, height);
        table.lose();
        let all = offers(&mut table);
        assert_eq!(all.len(), 6);
        for (text, painted) in table.texts().into_iter().filter(|it| it.1.top() >= all[0].1.top()) {
            let inside = |offer: &(_, Rect)| offer.1.shrink(4.0).contains_rect(painted);
            assert!(painted.right() < all[0].1.left() || all.iter().any(inside), "{text}");
        }
        let undo = table.button("Undo").center();
        table.click_at(undo);
        table.click_at(undo);
        assert_eq!(table.game().open_cells(), 0, "at {width}");
    }
}

/// A game after `keys`, which are typed before a loss or, from a `!` on, after it.
fn after(keys: &str) -> Table {
    let mut table = Table::begun();
    for key in keys.chars() {
        if key == '!' { _ = table.lose() } else { table.type_text(&key.to_string()) }
    }
    table
}

#[test]
fn a_double_click_on_an_offer_does_what_one_click_does() {
    let state = |table: &mut Table| {
        let labels =
            Vec::from_iter(table.scene().offers.into_iter().map(|it| (it.label, it.selected)));
        (labels, table.scene().title, table.page(), table.game().open_cells())
    };
    for (keys, name) in [
        ("p", "Resume"),
        ("p", "New game"),
        ("i", "Close"),
        ("!", "New game"),
        ("!", "Retry"),
        ("!y", "Close"),
        ("x", "Cancel"),
    ] {
        let (mut once, mut twice) = (after(keys), after(keys));
        let rect = once.button(name);
        once.click_at(rect.center());
        // Aim at the part of the button where another is about to be.
        let overlap = offers(&mut once).into_iter().map(|it| it.1.intersect(rect));
        let overlap = overlap.max_by(|a, b| a.width().total_cmp(&b.width())).unwrap();
        twice.double_click(if overlap.is_positive() { overlap.center() } else { rect.center() });
        assert_eq!(state(&mut twice), state(&mut once), "{name} after {keys}");
    }
}

#[test]
fn a_double_click_in_a_menu_or_a_page_presses_nothing_that_appears() {
    for (entry, page) in [("New game", None), ("Settings", Some(Page::Settings))] {
        let mut table = Table::level(Level::Beginner);
        table.press(Role::Button, "Game");
        let settings = table.ui.state_mut().driver().app().settings().clone();
        let rect = table.ui.get_by_role_and_label(Role::MenuItem, entry).rect();
        table.double_click(rect.center());
        assert_eq!((table.page(), table.game().status()), (page, Status::Ready));
        assert_eq!(table.ui.state_mut().driver().app().settings(), &settings);
    }
    let mut table = Table::begun();
    table.type_text("r");
    table.press(Role::Button, "History");
    table.double_click(table.button("Close").center());
    assert_eq!(table.page(), Some(Page::Records));
}

#[test]
fn a_slow_frame_does_not_part_the_halves_of_a_double_click() {
    let mut table = Table::level(Level::Beginner);
    table.press(Role::Button, "Game");
    let at = table.ui.get_by_role_and_label(Role::MenuItem, "Beginner").rect().center();
    assert!(table.ui.get_by_role(Role::Grid).rect().contains(at));
    click(at, LEFT).into_iter().for_each(|event| table.frame([event]));
    table.ui.input_mut().time = Some(table.ui.ctx.time() + 1.0);
    table.frame(click(at, LEFT));
    assert_eq!(table.game().open_cells(), 0);
}

#[test]
fn two_quick_clicks_on_one_offer_both_count() {
    let mut table = Table::begun();
    table.double_click(table.button("Hint").center());
    assert!(table.shows("Show the move"));
}

#[test]
fn the_figures_tooltip_never_lies_over_a_page() {
    let mut table = after("!");
    let tooltip = |table: &Table| table.texts().iter().any(|it| it.0.starts_with("3BV/s: "));
    table.frame([Event::PointerMoved(table.ui.get_by_label_contains("3BV/s: ").rect().center())]);
    table.settle();
    assert!(tooltip(&table));
    table.type_text("r");
    assert!(!tooltip(&table));
}
