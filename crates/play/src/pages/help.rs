//! How to play.

use crate::{Item, Platform, Table, keys};

const RULES: &str = "Open every cell that hides no mine. A number says how many of the cells \
    around it are mines. Flag the ones that you are sure of. Once a number has all its flags, \
    chord it to open the rest of its neighbours.";

const POCKET: &str = "At Pocket you must also flag every mine, and chording is off.";

const ASSISTS: &str = "Stuck? Ask for a hint three times: where to look, why, and the move. Hints \
    know only what you can see. A game with a hint, the odds, an undo or x-ray is kept apart \
    from your records.";

const TOUCH: &[[&str; 2]] = &[
    ["Tap", "Open, or chord a number"],
    ["Double tap, or hold", "Flag"],
    ["Drag, pinch", "Pan, zoom"],
    ["Tap the face", "New game"],
];

const MOUSE: &[[&str; 2]] = &[
    ["Left click", "Open, or chord a number"],
    ["Right click", "Flag"],
    ["Both, middle, Shift+left", "Chord"],
    ["Wheel, Shift+wheel", "Scroll a large board"],
    ["Ctrl+wheel", "Zoom"],
    ["Click the face", "New game"],
];

pub(crate) fn items(platform: Platform) -> Vec<Item> {
    let section = |name: &str, rows: &[[&str; 2]]| {
        let rows = rows.iter().map(|row| (row.map(str::to_owned).into(), None)).collect();
        [Item::Heading(name.to_owned()), Item::Table(Table { header: Vec::new(), rows })]
    };
    let mut items = vec![Item::Text(format!("{RULES} {POCKET}")), Item::Text(ASSISTS.to_owned())];
    if platform == Platform::Phone {
        items.extend(section("Touch", TOUCH));
    }
    let (mouse, keys) = (section("Mouse", MOUSE), section("Keys", &keys::help(platform)));
    items.extend(
        if platform == Platform::Terminal { [keys, mouse] } else { [mouse, keys] }.concat(),
    );
    items
}
