//! The scroll bars, and the numbers of the rows and the columns, as the scripts get them.

use std::ops::Range;

use serde::Serialize;
use surefoot_play::{Camera, Scene};
use surefoot_text::{Words, say};

/// The most that a letter or a digit of a ruler takes.
const LETTER: f32 = 6.0;

/// What runs along one direction of the screen.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Edge {
    bar: Option<Bar>,
    ruler: Option<Ruler>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Bar {
    start: f32,
    length: f32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Ruler {
    /// How many lines lie before the first label's.
    skipped: usize,
    /// One for each line in view, of which some may be empty.
    labels: Vec<String>,
}

impl Edge {
    pub(super) fn both(
        camera: &Camera,
        scene: &Scene,
        rows: &Range<usize>,
        cols: &Range<usize>,
    ) -> [Self; 2] {
        let lines = [(false, cols), (true, rows)];
        [0, 1].map(|way| {
            let (of_rows, span) = lines[way ^ usize::from(camera.is_turned())];
            Self {
                bar: camera.thumbs()[way]
                    .map(|it| Bar { start: it.start.round(), length: it.length.round() }),
                ruler: scene.rulers.then(|| Ruler::new(camera, of_rows, span, scene.words)),
            }
        })
    }
}

impl Ruler {
    fn new(camera: &Camera, of_rows: bool, span: &Range<usize>, words: &Words) -> Self {
        // Rows across the top would be taken for columns, so a turned board says which they are.
        let name = |number: usize, short: bool| match camera.is_turned() {
            true if of_rows => say!(words, ruler_row, number, short),
            true => say!(words, ruler_column, number, short),
            false => number.to_string(),
        };
        let letters = |short| name(span.end, short).chars().filter(|&it| it != ' ').count();
        let step = |short| camera.label_step(letters(short) as f32 * LETTER);
        let short = step(false) > 1;
        let step = step(short);
        let label = |line| if line % step == 0 { name(line, short) } else { String::new() };
        Self { skipped: span.start, labels: (span.start + 1..=span.end).map(label).collect() }
    }
}
