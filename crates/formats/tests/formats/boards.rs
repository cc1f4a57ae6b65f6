//! Boards in every format.

use proptest::prelude::*;
use surefoot_formats::{Board, Loaded, MAX_FILE_BYTES, codes, json, mbf, plain, read, tatham};
use surefoot_rules::{Cell, Game, Grade, Grid, Layout, Move, Rules, Seed, Status};

use crate::{as_people_save, seeded};

fn layout_in(file: impl AsRef<[u8]>) -> Layout {
    let shown = String::from_utf8_lossy(file.as_ref()).into_owned();
    read(file.as_ref()).unwrap_or_else(|error| panic!("{shown:?}: {error}")).replay.layout.unwrap()
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    read(file.as_ref()).unwrap_err().to_string()
}

fn layouts() -> impl Strategy<Value = Layout> {
    (1..12_usize, 1..12_usize, 0.0..1.0).prop_flat_map(|(rows, cols, density)| {
        let grid = Grid::new(rows, cols).unwrap();
        let mines = prop::collection::vec(prop::bool::weighted(density), grid.len());
        mines.prop_map(move |mines| Layout::from_fn(grid, |cell| mines[grid.index(cell)]))
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_format_reads_back(layout in layouts(), first: Option<usize>, seed: u64) {
        let mut board = Board::new(layout.clone());
        board.first = first.map(|index| layout.grid().cell(index % layout.grid().len()));
        prop_assert_eq!(&layout_in(plain(&layout)), &layout);
        prop_assert_eq!(&layout_in(layout.to_string()), &layout);
        prop_assert_eq!(&layout_in(mbf(&layout).unwrap()), &layout);
        prop_assert_eq!(read(tatham(&layout, board.first).as_bytes()), Ok(board.clone().into()));
        (board.seed, board.grade) = (Some(Seed::from_entropy(seed)), Some(Grade::Hard));
        prop_assert_eq!(read(json(&board).as_bytes()), Ok(board.into()));
    }

    #[test]
    fn a_game_reads_back_from_its_codes(layout in layouts(), moves: [(bool, usize); 4]) {
        let grid = layout.grid();
        let Ok(mut game) = Game::new(layout, Rules::default()) else { return Ok(()) };
        for (flag, index) in moves {
            game.apply(if flag { Move::Flag } else { Move::Open }(grid.cell(index % grid.len())));
        }
        let table = codes(&game).unwrap();
        let again = read(table.as_bytes()).unwrap().replay.game().unwrap();
        prop_assert_eq!((codes(&again), again.status()), (Some(table), game.status()));
    }

    #[test]
    fn a_cut_board_that_states_its_size_is_refused(layout in layouts()) {
        let text = [json(&Board::new(layout.clone())), tatham(&layout, None)].map(|text| text.trim_end().into());
        for file in text.into_iter().chain([mbf(&layout).unwrap()]) {
            // The first few bytes of an ID, such as "1x1", are a row of cells.
            for length in 6..file.len() {
                prop_assert!(read(&file[..length]).is_err(), "{:?}", &file[..length]);
            }
        }
    }
}

#[test]
fn a_board_reads_alike_however_it_was_saved() {
    let layout: Layout = "*... / ..*. / ....".parse().unwrap();
    let texts = [
        plain(&layout),
        plain(&layout).to_lowercase(),
        plain(&layout).replace(' ', ""),
        format!("{layout}\n"),
        "* . . .\n. . * .\n. . . .\n".into(),
        "29 12 1 1\n1 2 9 1\n0 1 1 21\n".into(),
        "4x3x2\nF211\n1HMH\n0111\n".into(),
        tatham(&layout, Some(Cell::new(2, 0))),
        json(&Board::new(layout.clone())),
    ];
    for text in texts {
        let clean = read(text.as_bytes()).unwrap();
        assert_eq!(clean.replay.layout.as_ref(), Some(&layout));
        for file in as_people_save(&text) {
            assert_eq!(read(&file).as_ref(), Ok(&clean), "{:?}", String::from_utf8_lossy(&file));
        }
    }
}

#[test]
fn other_spellings_are_understood() {
    let cases = [
        ("X 1 0 / 1 1 0", "*../..."),
        ("[[9, 1],\n [1, 1]]", "*./.."),
        ("9.0,1.0e+00\n1,1", "*./.."),
        ("Ｘ １\n１ １", "*./.."),
        ("*…\n….", "*.../...."),
        ("1 1\n\nX 1", "../*."),
        ("19\n11", "*/."),
        ("11\n1X", "../.*"),
        ("1x2x1\n11211", ".*.*./....."),
        ("1x2x1\nm\n1", "*/."),
        ("[\n {\n  \"rows\": 1.0,\n  \"mines\": \"1\",\n  \"layout\": [\"*.\"]\n }\n]", "*."),
        ("https://example.org/js/mines.html#3x2n1a:u80", "*../..."),
        ("2:8", "*./.."),
        ("X 3 2 1\n3 X X 1\n2 X 3 1\n1 1 1 0", "*.../.**./.*../...."),
        ("X,1,\n1,1,", "*./.."),
        ("| 1X1 |", ".*."),
        ("    1X\n    11", ".*/.."),
    ];
    for (text, layout) in cases {
        assert_eq!(layout_in(text), layout.parse().unwrap(), "{text}");
    }
}

#[test]
fn word_processor_punctuation_reads_in_windows_1252() {
    assert_eq!(layout_in(b"*\x85\n\x85.\n"), "*.../....".parse().unwrap());
    assert_eq!(layout_in(b"\x93\xd7\x94\xa01\n1\xa01\n"), "*./..".parse().unwrap());
}

#[test]
fn a_lost_table_is_a_lost_game() {
    let game = read(b"19 19 2\n3 4 19\n29 2 21").unwrap().replay.game().unwrap();
    assert_eq!((game.status(), game.flags()), (Status::Lost, 2));
}

#[test]
fn of_several_boards_the_first_is_taken() {
    for text in [
        "*.\n\n.*\n",
        "One\n*.\n\nTwo\n.*",
        "2x1:8\n2x1:4",
        "{\"layout\":[\"*.\"]}\n{\"layout\":[\".*\"]}",
    ] {
        let Loaded { replay, notes, .. } = read(text.as_bytes()).unwrap();
        assert_eq!(replay.layout, "*.".parse().ok());
        assert!(crate::said(&notes).contains("several boards"), "{text}");
    }
}

#[test]
fn ids_match_those_of_tathams_mines() {
    let masked = read(b"9x9:4,4,mb071b49fbd1cb6a0d5868").unwrap();
    assert_eq!(masked, read(b"9x9:4,4,004000007c00010022080").unwrap());
    let layout = "......./......*/....*../......*/**..*..".parse().unwrap();
    assert_eq!(tatham(&layout, Some(Cell::new(2, 2))), "7x5n6:2,2,me2ebdb2f0\n");
    assert_eq!(read(b"7x5:3,1,u0004201c8").unwrap().first, Some(Cell::new(1, 3)));
}

#[test]
fn a_fault_is_named_with_its_place() {
    let cases = [
        ("...\n..\n...", "board, line 2, column 3: this row has 2 cells, but others have 3"),
        ("....\n...\n...", "board, line 1, column 4: this row has 4 cells, but others have 3"),
        ("Title\n\nX 1\n1 2", "board, line 4, column 2: this 2 touches 1 mine"),
        ("9 1\n1 30", "board, line 2, column 2: \"30\" is not a cell"),
        ("0 a 0\n0 0 0", "board, line 1, column 2: \"a\" is not a cell"),
        ("NaN,0,0,0\n0,0,0,0", "board, line 1, column 1: \"NaN\" is not a cell"),
        ("ca. 0,0,0,0\n0,0,0,0", "board, line 1, column 1: \"ca.\" is not a cell"),
        ("0,,0\n0,,0", "board, line 1, column 2: this cell is empty"),
        ("..\n.\x1b", "board, line 2, column 2: \"\\u{1b}\" is not a cell"),
        ("just some words", "board: no line is a row of cells"),
        ("2x2x1\nHH\n11", ".mine position, line 1, column 1: a board needs every mine marked"),
        ("2x3x1\nF1\n11", ".mine position, line 1, column 1: this line announces 3 rows"),
        ("2x2x1\nF1\n12", ".mine position, line 3, column 2: this 2 touches 1 mine"),
        ("9x9n10#12345", "Tatham game ID, line 1: this ID holds a seed"),
        ("9x9:r10,u,ab12", "Tatham game ID, line 1: this ID holds a seed"),
        (
            "9x9:4,4,mb07",
            "Tatham game ID, line 1: a board of this size takes 21 hexadecimal digits",
        ),
        ("2x2:2,0,8", "Tatham game ID, line 1: the first cell at row 1, column 3 is off the board"),
        ("9999x2:0", "Tatham game ID, line 1: columns must be a whole number from 1 to 2000"),
        (
            "\n{\"mines\":2,\"layout\":[\"*.\"]}",
            "JSON, line 2: \"mines\" is 2, but the layout has 1",
        ),
        (
            "{\"layout\":[\"*.\",\n\"..\"",
            "JSON, line 2, column 4: the text ends before the object does",
        ),
        ("{\"layout\":[\"*.\",\".\"]}", "JSON, row 2, column 2: this row has 1 cell"),
        (
            "\x09\x09\0\x02\x01\x01\x01\x01",
            "MBF board, byte 6: the mine at row 2, column 2 is listed twice",
        ),
        ("\x09\x09\0\x02\x01\x01\x09\x01", "MBF board, byte 6: mine 2 lies off the board"),
        ("\x09\x09\0\x02\x01\x01", "MBF board, byte 6: it is cut short in the list of mines"),
    ];
    for (text, expected) in cases {
        assert!(refusal(text).starts_with(expected), "{text:?}: {}", refusal(text));
    }
}

#[test]
fn the_limits_are_exact() {
    assert_eq!(layout_in(".".repeat(2000)).grid().cols(), 2000);
    assert_eq!(layout_in(".\n".repeat(2000)).grid().rows(), 2000);
    assert_eq!(
        refusal(".".repeat(2001)),
        "board, line 1, column 2001: a board has at most 2000 columns"
    );
    assert_eq!(
        refusal(".\n".repeat(2001)),
        "board, line 2001, column 1: a board has at most 2000 rows"
    );
    assert_eq!(refusal(vec![0; MAX_FILE_BYTES + 1]), "the file is larger than the limit of 64 MB");
    assert!(mbf(&layout_in("*".repeat(255))).is_ok() && mbf(&layout_in("*".repeat(256))).is_err());
}
