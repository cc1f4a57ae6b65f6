//! How to play.

use crate::{Item, Platform, Table, keys};

const RULES: &str = "Open every cell that hides no mine. A number counts the mines around it. \
    Flag each mine; the counter shows how many are left.";

const MORE: &str = "Stuck? Ask for a hint three times: where to look, why, and the move. A game \
    with a hint, the odds, an undo or x-ray sets no record. At Pocket you must flag every mine, \
    and chording is off.";

const TOUCH: &[[&str; 2]] = &[
    ["Tap", "Open, or chord a number"],
    ["Double tap, or hold", "Flag"],
    ["The Open / Flag switch", "Makes every tap flag"],
    ["Drag, pinch", "Pan, zoom"],
    ["Tap the face", "New game"],
];

fn mouse(platform: Platform) -> Vec<[&'static str; 2]> {
    // Most terminals keep Shift+click for selecting text.
    let chord = match platform {
        Platform::Terminal => "Both, middle, Ctrl+left",
        _ => "Both, middle, Shift+left",
    };
    let mut rows = vec![
        ["Left click", "Open, or chord a number"],
        ["Right click", "Flag"],
        [chord, "Chord"],
        ["Click the face", "New game"],
        ["Ctrl+wheel", "Zoom"],
        ["Wheel, Shift+wheel", "Scroll a large board"],
    ];
    rows.extend((platform == Platform::Window).then_some(["Ctrl+drag", "Pan a large board"]));
    rows
}

pub(crate) fn items(platform: Platform) -> Vec<Item> {
    let section = |name: &str, rows: &[[&str; 2]]| {
        let rows = rows.iter().map(|row| (row.map(str::to_owned).into(), None)).collect();
        [Item::Heading(name.to_owned()), Item::Table(Table { header: Vec::new(), rows })]
    };
    let press = match platform {
        Platform::Phone => "tap it",
        Platform::Window => "click it",
        Platform::Terminal | Platform::Line => "open it again",
    };
    let chord =
        format!("Once a number has its flags, {press} to open the rest around it: a chord.");
    let mut items = vec![Item::Text(format!("{RULES} {chord}")), Item::Text(MORE.to_owned())];
    if platform == Platform::Phone {
        items.extend(section("Touch", TOUCH));
    }
    let mouse = section("Mouse", &mouse(platform));
    let keys = section("Keys", &keys::help(platform));
    items.extend(
        if platform == Platform::Terminal { [keys, mouse] } else { [mouse, keys] }.concat(),
    );
    items
}
