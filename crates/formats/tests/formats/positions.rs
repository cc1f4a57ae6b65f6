//! Positions in every format.

use proptest::prelude::*;
use surefoot_formats::{Legend, read_position, read_position_json};
use surefoot_rules::{Edges, Grid, Position};

use crate::{as_people_save, seeded};

fn position() -> Position {
    Position::parse("1F.. / 12.. / 01..", 3).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_position_reads_back(rows in 1..6_usize, cols in 1..6_usize, codes in prop::array::uniform25(0..=10_u8)) {
        let position = Position::from_codes(Grid::new(rows, cols).unwrap(), 7, codes[..rows * cols].into()).unwrap();
        let packed = position.to_string();
        let spaced: String = packed.chars().flat_map(|symbol| [symbol, ' ']).collect();
        for text in [packed.replace('.', "#"), packed.replace('.', "H"), packed, spaced] {
            prop_assert_eq!(read_position(text.as_bytes(), Some(7)), Ok(position.clone()));
        }
    }

    #[test]
    fn any_position_reads_back_with_its_total_or_its_cuts(rows in 1..6_usize, cols in 1..6_usize, codes in prop::array::uniform25(0..=10_u8), [top, bottom, left, right]: [bool; 4]) {
        let whole = Position::from_codes(Grid::new(rows, cols).unwrap(), 7, codes[..rows * cols].into()).unwrap();
        let cut = whole.clone().with_cut(Edges { top, bottom, left, right });
        for position in [whole.clone().with_total(None), cut, whole] {
            prop_assert_eq!(read_position(format!("{position:#}").as_bytes(), None), Ok(position));
        }
    }
}

#[test]
fn a_position_reads_alike_however_it_was_saved() {
    let texts = [
        "mines 3\n1 F . .\n1 2 # ?\n0 1 H h\n",
        "1f..\n12..\n01..\nMines:3\n",
        "1 F . .\n1 2 . .\n0 1 . .\n\n3 mines\n",
        "4x3x3\n1FHH\n12?h\n01mH\n",
        "{\"id\":\"a\",\"mines\":3,\"grid\":[\"1F..\",\"12..\",\"01..\"]}\n",
        "11 29 2 1\n11 12 9 2\n10 11 2 9\n",
    ];
    for file in texts.into_iter().flat_map(as_people_save) {
        assert_eq!(
            read_position(&file, None),
            Ok(position()),
            "{:?}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn the_total_that_is_given_wins_over_the_files() {
    for text in ["mines 1\n1..", "3x1x1\n1HH", "{\"mines\":1,\"grid\":[\"1..\"]}"] {
        assert_eq!(read_position(text.as_bytes(), Some(2)).unwrap().mines(), 2);
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    let cases = [
        ("Title\n1..\n..", "position, line 3, column 3: this row has 2 cells"),
        (
            "mines 1\n1..\n..",
            "position, line 3, column 3: this row has 2 cells, but the first has 3",
        ),
        ("mines 1\n1.9", "position, line 2, column 3: \"9\" is not a cell"),
        ("mines 1\n1 10 .", "position, line 2, column 2: \"10\" is not a cell"),
        ("mines 1\n1 . Z", "position, line 2, column 3: \"Z\" is not a cell"),
        ("mines -1\n1..", "position, line 1, column 7: the total of mines must be a whole number"),
        (
            "mines 1\n1..\nmines 2",
            "position, line 3, column 7: the total of mines was already given",
        ),
        ("mines 1\n1..\n\n...", "position, line 4, column 1: more rows follow an empty line"),
        ("mines 1\n", "position: no line is a row of cells"),
        ("\x08\x08\0\0", "position: the file is not text"),
    ];
    for (text, expected) in cases {
        let error = read_position(text.as_bytes(), None).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{text:?}: {error}");
    }
}

#[test]
fn a_line_of_json_is_read_strictly() {
    let read = |line: &str| {
        read_position_json(line.as_bytes(), None, &Legend::default())
            .map(|it| it.position)
            .map_err(|error| error.to_string())
    };
    assert_eq!(
        read(r#"{"p": [[0.5]], "grid": ["1 F . .", "12..", "01.."], "mines": 3}"#),
        Ok(position())
    );
    let cases = [
        (r#"{"grid": ["1."], "cut": ["up"]}"#, "\"cut\" may hold only top"),
        (r#"{"Mines": 1, "grid": ["1."]}"#, r#"the key "Mines" must be "mines""#),
        (r#"{"cuts": ["top"], "grid": ["1."]}"#, r#"the key "cuts" must be "cut""#),
        (r#"{"mines": 1}"#, "`grid`"),
        (r#"{"mines": -1, "grid": ["1."]}"#, "a whole number"),
        (r#"{"mines": 1, "grid": []}"#, "no line is a row"),
        (r#"{"mines": 1, "grid": ["title", "1."]}"#, "row 1, column 1: \"t\""),
        (r#"{"mines": 1, "grid": ["1.", ""]}"#, "row 2, column 1: this row has 0 cells"),
        (r#"{"mines": 1, "grid": ["1."]} x"#, "column 30"),
    ];
    for (line, expected) in cases {
        assert!(read(line).unwrap_err().contains(expected), "{:?}", read(line));
    }
}
