//! `surefoot solve` of a screenshot.

use serde_json::{Value, json};

use crate::common::Home;

pub(crate) const BOARD: [&str; 7] =
    ["0001.....", "0001.....", "1112.....", ".........", ".........", ".........", "........."];

/// The digits 1 to 4, as rows of five bits.
const DIGITS: [[u8; 7]; 4] = [
    [4, 12, 4, 4, 4, 4, 14],
    [14, 17, 1, 2, 4, 8, 31],
    [14, 17, 1, 6, 1, 17, 14],
    [2, 6, 10, 18, 31, 2, 2],
];

/// A grey BMP of a board with 24-pixel cells in a margin, less `cropped` pixels at the right.
pub(crate) fn screenshot(rows: &[&str], cropped: usize) -> Vec<u8> {
    let shade = |x: usize, y: usize| {
        let (x, y) = (x.checked_sub(40)?, y.checked_sub(40)?);
        let (symbol, x, y) = (*rows.get(y / 24)?.as_bytes().get(x / 24)?, x % 24, y % 24);
        let is_glyph = (7..17).contains(&x) && (5..19).contains(&y);
        Some(match symbol {
            _ if x == 0 || y == 0 => 90,
            b'.' => 150,
            b'1'..=b'4'
                if is_glyph
                    && DIGITS[usize::from(symbol - b'1')][(y - 5) / 2] << ((x - 7) / 2) & 16
                        > 0 =>
            {
                0
            }
            _ => 220,
        })
    };
    let (width, height) = (80 + 24 * rows[0].len() - cropped, 80 + 24 * rows.len());
    let header = [0, 0, 54, 40, width as u32, height as u32, 32 << 16 | 1, 0, 0, 0, 0, 0, 0];
    let pixels = (0..height)
        .rev()
        .flat_map(|y| (0..width).flat_map(move |x| [shade(x, y).unwrap_or(255); 4]));
    b"BM"
        .iter()
        .copied()
        .chain(header.into_iter().flat_map(u32::to_le_bytes))
        .chain(pixels)
        .collect()
}

fn answer(args: &[&str], input: impl AsRef<[u8]>) -> Value {
    let output = Home::new().run(&[&["solve", "--json"], args].concat(), input).success();
    serde_json::from_str(&output).unwrap()
}

#[test]
fn a_picture_is_solved_as_its_text_is() {
    for args in [&[][..], &["--mines", "9"]] {
        let mut expected = answer(args, BOARD.join("\n"));
        assert_ne!(expected["safe"], json!([]));
        assert_eq!(expected.get("grid"), None);
        for (key, value) in [("grid", json!(BOARD)), ("doubtful", json!([])), ("cut", json!([]))] {
            expected[key] = value;
        }
        assert_eq!(answer(args, screenshot(&BOARD, 0)), expected);
    }
    let home = Home::new();
    home.file("shot.bmp", screenshot(&BOARD, 0));
    let report = home.run(&["solve", "shot.bmp"], "").success();
    assert_eq!(report, home.run(&["solve"], BOARD.join("\n")).success());
}

#[test]
fn numbers_on_a_cut_edge_may_touch_more_cells() {
    // The picture ends in the middle of the last column.
    let board =
        ["00000000", "00000000", "11100011", "..10001.", "..20002.", "..21112.", "........"];
    let cut = answer(&["--mines", "5"], screenshot(&board, 52));
    assert_eq!((&cut["cut"], &cut["grid"][3]), (&json!(["right"]), &json!("..10001")));
    let text = format!("cut right\n{}", board.map(|row| &row[..7]).join("\n"));
    assert_eq!(cut["p"], answer(&[], text)["p"]);
}

#[test]
fn nothing_rests_on_a_doubtful_cell() {
    // The 4 cannot be satisfied.
    let mut board = BOARD;
    board[0] = "0004.....";
    let (picture, sure) = (screenshot(&board, 0), answer(&[], screenshot(&board, 0)));
    let doubtful: Vec<[usize; 2]> = serde_json::from_value(sure["doubtful"].clone()).unwrap();
    assert!(doubtful.contains(&[0, 3]), "{sure}");

    let mut rest = board.map(String::from);
    doubtful.iter().for_each(|&[row, col]| rest[row].replace_range(col..=col, "."));
    let known = answer(&[], rest.join("\n"));
    for key in ["safe", "mined"] {
        let mut cells: Vec<[usize; 2]> = serde_json::from_value(known[key].clone()).unwrap();
        cells.retain(|cell| !doubtful.contains(cell));
        assert_eq!(sure[key], json!(cells));
    }
    assert!(!doubtful.iter().any(|cell| sure["best"] == json!(cell)));

    let report = Home::new().run(&["solve"], &picture).success();
    assert!(
        report.contains("\nDoubtful: row 1, column 4") && report.contains("1 |  0  0  0  ?"),
        "{report}"
    );
    let cell = Home::new().run(&["solve", "--cell", "1,4"], &picture).success();
    assert!(cell.contains("could not be read for sure"), "{cell}");
}

#[test]
fn a_bad_picture_is_refused_in_one_sentence() {
    let whole = screenshot(&BOARD, 0);
    let mut enormous = whole.clone();
    enormous[18..26].copy_from_slice([8000_u32; 2].map(u32::to_le_bytes).as_flattened());
    let refusals = [
        (screenshot(&[""], 0), "no Minesweeper board"),
        (whole[..whole.len() / 2].to_vec(), "cut short"),
        (enormous, "50 megapixels"),
    ];
    for (file, cause) in refusals {
        Home::new().run(&["solve"], file).refused(1, &["standard input", cause]);
    }
}
