//! The scroll bars, and the numbers of the rows and the columns, as the scripts get them.

use std::ops::Range;

use serde::Serialize;
use surefoot_play::Camera;

/// The most that a letter or a digit of a ruler takes.
const LETTER: f32 = 6.0;

/// What runs along one direction of the screen.
#[derive(Serialize)]
pub(super) struct Edge {
    bar: Option<Bar>,
    ruler: Option<Ruler>,
}

#[derive(Serialize)]
struct Bar {
    start: f32,
    length: f32,
}

#[derive(Serialize)]
struct Ruler {
    /// How many lines lie before the first label's.
    skipped: usize,
    /// One for each line in view, of which some may be empty.
    labels: Vec<String>,
}

impl Edge {
    pub(super) fn both(
        camera: &Camera,
        numbered: bool,
        rows: &Range<usize>,
        cols: &Range<usize>,
    ) -> [Self; 2] {
        let lines = [("col ", cols), ("row ", rows)];
        [0, 1].map(|way| {
            let (name, span) = lines[way ^ usize::from(camera.is_turned())];
            Self {
                bar: camera.thumbs()[way]
                    .map(|it| Bar { start: it.start.round(), length: it.length.round() }),
                ruler: numbered.then(|| Ruler::new(camera, name, span)),
            }
        })
    }
}

impl Ruler {
    fn new(camera: &Camera, name: &str, span: &Range<usize>) -> Self {
        let width =
            |prefix: &str| (prefix.trim().len() + span.end.to_string().len()) as f32 * LETTER;
        // Rows across the top would be taken for columns, so a turned board says which they are.
        let prefix = match camera.is_turned() {
            true if camera.label_step(width(name)) == 1 => name,
            true => &name[..1],
            false => "",
        };
        let step = camera.label_step(width(prefix));
        let label = |line| if line % step == 0 { format!("{prefix}{line}") } else { String::new() };
        Self { skipped: span.start, labels: (span.start + 1..=span.end).map(label).collect() }
    }
}
