//! Labelled screenshots of other programs.

use std::path::Path;

use surefoot_vision::{decode, read};

use crate::score::{Score, labelled};

#[test]
#[ignore = "needs shared/data"]
fn screenshots_of_other_programs_are_read() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/screenshots");
    let (pictures, mut wrong) = (labelled(&folder).unwrap(), Vec::new());
    assert!(pictures.len() >= 50);
    for (path, truth) in &pictures {
        let (rgba, width, height) = decode(&std::fs::read(path).unwrap()).unwrap();
        let reading = read(&rgba, width, height).unwrap();
        let score = Score::new(&reading, truth);
        assert_eq!(score.unfounded, [], "{path:?}");
        if !score.is_right || !score.is_cut_right {
            wrong.push(format!("{path:?}: {}", score.told(&reading, truth)));
        }
    }
    assert!(wrong.len() * 20 <= pictures.len(), "{wrong:#?}");
}
