//! Boards and positions as other people and programs write them.

use proptest::prelude::*;
use proptest::test_runner::Config;
use surefoot_formats::{
    Error, Legend, LoadedPosition, Remedy, read, read_position_json, read_position_with, read_with,
};
use surefoot_rules::{Cell, Game, Layout, Level, Move, Position, Rules, Seed, StartRule};

use crate::seeded;

fn position_in(text: &str, mines: Option<usize>, legend: &str) -> Result<LoadedPosition, Error> {
    read_position_with(text.as_bytes(), mines, &legend.parse().unwrap())
}

type Row<'a> = &'a [&'a str];

/// The ways to lay out a table, given its rows of cells. The first few cannot show blank cells.
fn dressings(rows: &[Row]) -> Vec<String> {
    let cols = rows[0].len();
    let each = |row: &dyn Fn(usize, Row) -> String| -> String {
        rows.iter().zip(1..).map(|(cells, number)| row(number, cells) + "\n").collect()
    };
    let joined = |gap: &str| each(&|_, cells| cells.join(gap));
    let numbers = |from, gap: &str, width: usize| {
        (from..from + cols).map(|n| format!("{n:width$}")).collect::<Vec<_>>().join(gap)
    };
    let letters: String = ('A'..).take(cols).flat_map(|letter| [' ', letter]).collect();
    let rule =
        |ends: [&str; 3]| format!("{}{}{}\n", ends[0], vec!["───"; cols].join(ends[1]), ends[2]);
    let frame = |width| format!("+{}+\n", "-".repeat(width));
    let list = |cells: Row| format!("['{}']", cells.join("', '"));
    let lists: Vec<String> = rows.iter().map(|cells| list(cells)).collect();
    let boxed: Vec<String> =
        rows.iter().map(|cells| format!("│ {} │\n", cells.join(" │ "))).collect();
    vec![
        joined(""),
        joined(" "),
        format!("{} {cols}\n{}0 0\n", rows.len(), joined("")),
        format!(
            "My game\n{cols}x{}\n\n{}Made with Example 1.0\nSeed = 7\n",
            rows.len(),
            joined(" ")
        ),
        each(&|number, cells| format!("{number:2}: {}", cells.join(""))),
        each(&|_, cells| format!("||{}||", cells.join("||||"))),
        each(&|_, cells| format!(">!{}!<", cells.join("!< >!"))),
        each(&|_, cells| format!("\x1b[1;34m{}\x1b[0m", cells.join("\x1b[31m "))),
        format!("grid = [\"{}\"]", joined("").trim_end_matches('\n').replace('\n', "\", \"")),
        each(&|_, cells| format!("  '{}',", cells.join(""))),
        each(&|_, cells| format!("||`{}`||", cells.join("`|| ||`"))),
        joined(",").replace(' ', ""),
        joined("\t").replace(' ', ""),
        format!(
            ",{}\n{}",
            numbers(0, ",", 0),
            each(&|n, cells| format!("{},{}", n - 1, cells.join(",")))
        ),
        format!("{0}{1}{0}", frame(cols), each(&|_, cells| format!("|{}|", cells.join("")))),
        format!(
            "{0}{1}{0}",
            frame(2 * cols + 1),
            each(&|_, cells| format!("| {} |", cells.join(" ")))
        ),
        rule(["┌", "┬", "┐"]) + &boxed.join(&rule(["├", "┼", "┤"])) + &rule(["└", "┴", "┘"]),
        format!(
            "   {}\n{}Thanks for looking\n",
            numbers(1, " ", 2),
            each(&|n, cells| format!("{n:2}  {}", cells.join("  ")))
        ),
        format!(
            "   {letters}\n{}   {letters}\n",
            each(&|n, cells| format!("{n:2}  {} {n}", cells.join(" ")))
        ),
        format!(
            "| |{}|\n|{}\n{}",
            numbers(1, "|", 0),
            ":-:|".repeat(cols + 1),
            each(&|n, cells| format!("|{n}|{}|", cells.join("|")))
        ),
        each(&|_, cells| format!("[{}]", cells.join("]["))),
        format!("board = [{}]", lists.join(",\n         ")),
        format!("[{}]", lists.join(",")),
    ]
}

/// How many of [`dressings`] cannot show blank cells.
const OPEN_EDGED: usize = 8;

/// `table` in each dressing, with each of its `own` symbols replaced by its fellow in `notation`.
fn written(table: &str, own: &str, notation: &str) -> Vec<String> {
    let swap =
        |c: char| own.chars().zip(notation.chars()).find(|it| it.0 == c).map_or(c, |it| it.1);
    let table: String = table.chars().map(swap).collect();
    let rows: Vec<Vec<&str>> =
        table.lines().map(|row| row.split_inclusive(|_| true).collect()).collect();
    let mut texts = dressings(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>());
    texts.split_off(if notation.contains(' ') { OPEN_EDGED } else { 0 })
}

fn beginner(seed: u64) -> Layout {
    let seed = Seed::from_entropy(seed);
    Level::Beginner.spec(seed, StartRule::Opening).deal(seed, Some(Cell::new(4, 4)))
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 0, ..seeded(12) })]

    #[test]
    fn a_position_reads_alike_in_every_notation(seed: u64) {
        let layout = beginner(seed);
        let mut game = Game::new(layout.clone(), Rules::default()).unwrap();
        game.apply(Move::Open(Cell::new(4, 4)));
        game.apply(Move::Flag(layout.mine_cells().next().unwrap()));
        let position = game.position().unwrap();
        // Zero, hidden and flag.
        for notation in ["0.F", "0_!", "0x!", "0-*", "0■⚑", "0?x", ".#F", ".xF", "-#F", "BEF", " #F", "0 F", " .F", "⬜🟦🚩"] {
            for text in written(&position.to_string(), "0.F", notation) {
                match position_in(&text, Some(10), "") {
                    Ok(found) => prop_assert_eq!(&found.position, &position, "\n{}", text),
                    Err(error) => prop_assert!(notation == "⬜🟦🚩" && error.to_string().contains("ambiguous"), "{error}\n{text}"),
                }
            }
        }
    }

    #[test]
    fn a_board_reads_alike_in_every_notation(seed: u64) {
        let layout = beginner(seed);
        let (bare, counts) = (layout.to_string(), surefoot_formats::plain(&layout).replace(' ', ""));
        let bare = ["*.", "ME", "#.", "xo", "* ", "*-", "10", "*0", "💣⬜", "B_"].map(|it| written(&bare, "*.", it));
        let counts = ["X0", "* ", "*.", "MB", "B0", "💣⬜", "#-", "90"].map(|it| written(&counts, "X0", it));
        for text in bare.iter().chain(&counts).flatten() {
            let found = read(text.as_bytes()).map(|it| (it.replay.layout, it.boards));
            prop_assert_eq!(found, Ok((Some(layout.clone()), 1)), "\n{}", text);
        }
    }
}

#[test]
fn positions_read_as_their_writers_meant_and_say_how() {
    let cases = [
        ("3\n0 1 ! x x\n0 1 2 x x\n0 0 1 x x", "01F../012../001..", 3, "!=flag, x=hidden"),
        ("3 4 2\n\n01*?\n012?\n001?", "01F./012./001.", 2, "Line 1 was read as the size"),
        ("mines 5\n_____\n_1___\n_3___\n_____", "...../.1.../.3.../.....", 5, "_=hidden"),
        (
            "Beginner, 3 mines.\n0,0,1,,\n1,1,2,,\n,,,,",
            "001../112../.....",
            3,
            "total of mines is 3",
        ),
        ("   1 2 3\n1  1 F .\n2  1 1 .\nMines left: 1", "1F./11.", 2, "total of mines is 2"),
        ("   1 2 3\n1  1 @ x\n2  1 1 .\nYou lost.\nmines 1", "1FF/11.", 1, "labels"),
        ("     1  2  3\n  +---------\n1 |  .  F  .\n2 |  1  1  .\nmines 1", ".F./11.", 1, "labels"),
        ("mines 2\n#1 \n11 \n   \n11 \n#1 ", ".10/110/000/110/.10", 2, "blank=0"),
        ("mines 2\n1 1 -1\n-1 -1 -1", "11./...", 2, "-1=hidden"),
        ("mines 1\n1️⃣🟦\n1️⃣1️⃣", "1./11", 1, "🟦=hidden"),
        ("mines 1\nlegend: .=0, z=hidden\n.1zz\n.11z", "01../011.", 1, ""),
        ("3x2x1\nm1h\n11h\nGame created by Example\nSeed = 7", ".1./11.", 1, ""),
        (r#"{"mines": 1, "grid": [" 1#", " 11"]}"#, "01./011", 1, "blank=0"),
        ("3x2:2,0,u80", ".10/.10", 1, ""),
    ];
    for (text, expected, mines, note) in cases {
        let found = position_in(text, None, "");
        assert_eq!(
            found.clone().ok().map(|it| it.position),
            Position::parse(expected, mines).ok(),
            "{text}: {found:?}"
        );
        let notes = found.map(|it| crate::said(&it.notes)).unwrap_or_default();
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{text}: {notes}");
    }
}

#[test]
fn a_row_with_words_beside_it_is_never_dropped() {
    let cases = [
        ("1 . . .\n. . . .  <- stuck here\n", 2),
        ("  1 1 . .\n  . . . .  <- stuck here\n", 2),
        ("*....   // the top row\n...*.\n.....\n.*...\n", 1),
        ("Stuck here: ...\n.1.\n...", 1),
        ("...\n.1.\n... (bottom edge)", 3),
        ("1..\n...# why?", 2),
        ("1..\n...stuck", 2),
        ("|1| | |\n| | | |\n| | | | <- here", 3),
        ("111 <- the top row\n???\n???", 1),
        ("0,1,,\n1,2,,\n1,,,,stuck here", 3),
        ("  1 2 3\n1 1 . .\n2 1 . .\n3 1 . . <- stuck here", 4),
    ];
    for (text, line) in cases {
        let position = position_in(text, None, "").unwrap_err().to_string();
        assert!(position.contains(&format!("line {line}")), "{text}: {position}");
        assert!(read(text.as_bytes()).is_err(), "{text}");
    }
    for title in ["### My board", "*** My board ***", "Game 123", "Seed: 123", "2x3 for Anna"] {
        let found = read(format!("{title}\n*..\n...").as_bytes()).map(|it| it.replay.layout);
        assert_eq!(found, Ok("*../...".parse().ok()), "{title}");
    }
}

#[test]
fn a_count_in_a_sentence_is_the_total_only_if_it_says_so() {
    let cases = [
        ("2 mines left!", Some(3)),
        ("Only 2 mines left?", Some(3)),
        ("2 mines are left", Some(3)),
        ("2 mines to go", Some(3)),
        ("Remaining: 2 mines", Some(3)),
        ("There are 2 mines still hidden", Some(3)),
        ("1 mine left", Some(2)),
        ("Mines left: 2, time: 30", Some(3)),
        ("Custom board, 4x5 with 2 mines", Some(2)),
        ("I have found 2 mines so far", None),
        ("Why does the 2 touch 2 mines here", None),
        ("The 2 has 2 mines", None),
        ("2 mines on the left", None),
        ("There is 1 mine in row 2", None),
        ("Flags left: 1, mines: 2", None),
    ];
    for (title, total) in cases {
        let found = position_in(&format!("{title}\n01F??\n012??\n001??\n001??\n"), None, "");
        assert_eq!(found.map(|it| it.position.total()), Ok(total), "{title}");
    }
}

#[test]
fn surroundings_are_no_cells_with_a_total_or_without() {
    let rows = ["001??", "001??", "112??", "?????"];
    let each = |before: &str, gap: &str, after: &str| {
        let cells = |row: &str| Vec::from_iter(row.chars().map(String::from)).join(gap);
        rows.map(|row| format!("{before}{}{after}\n", cells(row))).concat()
    };
    let (csv, markdown) = (each("", ",", "").replace('?', ""), each("| ", " | ", " |"));
    let mut texts = vec![
        format!("{}|\n{}|\n{}", "|   ".repeat(5), "|---".repeat(5), markdown.replace('?', " ")),
        markdown.replace('?', "\\#").replace('1', "**1**"),
        format!("#######\n{}#######", each("#", "", "#")),
        format!("#######\n{}#######", each("#", "", "#")).replace('0', " "),
        format!("Report,,,,\n,,,,\n{csv}"),
        format!("mines,3,,,\n,,,,\n{csv}"),
        each("", ",", "").replace('0', ""),
        each("", "\t", "").replace('0', ""),
        each("", "", "").replace('0', " "),
        format!("[{}]", each("[", ". ", ".]").replace('?', "-1")),
        each("", " ", "").replace('1', "<:one:123>"),
        each("", "", "\n"),
    ];
    for bullet in ["# ", "- ", "* ", "> "] {
        texts.extend([each(bullet, "", ""), each(bullet, " ", "")]);
    }
    for (text, mines) in texts.iter().flat_map(|text| [(text, None), (text, Some(3))]) {
        let found = position_in(text, mines, "").map(|it| it.position.to_string());
        assert_eq!(found, Ok(rows.join("\n").replace('?', ".")), "{text}");
    }
    for (text, legend, expected) in
        [("*2?\n*2?", "", "F2.\nF2."), ("#1?\n#1?", "#=hidden", ".1.\n.1.")]
    {
        assert_eq!(position_in(text, None, legend).unwrap().position.to_string(), expected);
    }
}

#[test]
fn a_doubt_names_its_symbol_and_a_legend_settles_it() {
    let cases = [
        (
            "..1?\n..1?\n111?\n????",
            3,
            "\".\"",
            [(".=0", "001./001./111./...."), (".=hidden", "..1./..1./111./....")],
        ),
        (
            " 1##\n 1##\n 1##",
            2,
            "a blank",
            [("blank=0", "01../01../01.."), ("blank=margin", "1../1../1..")],
        ),
        ("-1_\n-1_", 1, "\"-\"", [("-=0", "01./01."), ("_=0", ".10/.10")]),
    ];
    for (text, mines, name, legends) in cases {
        let error = position_in(text, Some(mines), "").unwrap_err();
        assert!(error.to_string().contains(&format!("{name} ")), "{error}");
        assert!(matches!(error.remedy(), Some(Remedy::Legend(it)) if it.parse::<Legend>().is_ok()));
        for (legend, expected) in legends {
            let found = position_in(text, Some(mines), legend).map(|it| it.position.to_string());
            assert_eq!(found, Ok(expected.replace('/', "\n")), "{legend}");
        }
    }
    let board = |legend: &str| read_with("■□\n□□".as_bytes(), &legend.parse().unwrap());
    assert!(board("").unwrap_err().to_string().contains("\"■\" is ambiguous"));
    assert_eq!(board("■=mine").unwrap().replay.layout, "*./..".parse().ok());
    let line = br#"{"mines": 1, "grid": ["1z"]}"#;
    assert!(read_position_json(line, None, &"z=hidden".parse().unwrap()).is_ok());
    for bad in ["x", "x=9", "xy=mine", "x=margin", "x=mine,x=safe"] {
        assert!(bad.parse::<Legend>().is_err(), "{bad}");
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    let positions = [
        ("   7 8 9\n4  1 . .\n5  1 . .", "only a part of a board"),
        ("1 2 3 4\n0 1 .\n0 1 .", "labels 4 columns"),
        ("3\n1..\n...", "neither a whole row nor the total"),
        ("0 1 - -\n0 1 - -\n- - -", "line 3, column 4: this row has 3 cells"),
        ("0 1 .\n0 1 .\n0 1 NaN", "line 3, column 3"),
        ("0 1 .\nnot yet known\n0 1 .", "line 2, column 1"),
        ("NaN,0,1,,\n1,1,2,,\n,,,,", "line 1, column 1: \"NaN\""),
        ("Report,,\n,,\n1,1,\n,,", "line 2: this empty row may be cells"),
        ("1,1,\n,,\nBy Anna,,", "line 2: this empty row may be cells"),
        ("..8xx\n..1xx", "do not add up"),
    ];
    for (text, expected) in positions {
        let error = position_in(text, Some(2), "").unwrap_err().to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
    let boards = [
        ("2 3 2\n*..\n...", "announces 2 mines"),
        ("1F.\n11.", "\"F\" is not a cell"),
        ("###\n###", "\"#\" is not a cell"),
        ("*  *\n *", "line 2"),
        ("03 02 00 02 00 00", "MBF board"),
        ("See https://example.org/mines.html#9x9n10%23123.", "holds a seed"),
        ("SAVEFILE:1:x\nGAME:3:Net\nDESC:1:0\nSTATEPOS:1:1", "not of Mines"),
    ];
    for (text, expected) in boards {
        let error = read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
}

#[test]
fn other_programs_boards_are_read() {
    let cases = [
        ("03 02 00 01 00 00", 1),
        ("My MBF\n0x03, 0x02, 0x00, 0x01,\n0x00, 0x00", 1),
        ("030200010000", 1),
        ("Try <https://example.org/mines.html#3x2%3A2%2C0%2Cu80>!", 1),
        ("3x2:u80\n3x2:u40\n3x2:u20", 3),
        ("2 3\n*..\n...\n1 2\n*.\n3 1\n.\n*\n.\n0 0", 3),
        ("2\n3\n1\n*..\n...", 1),
        ("*..\n...\n\n*.\n\nThird\n.*", 3),
        ("||:bomb:||||:one:||:zero:\n||:one:||||:one:||:zero:", 1),
        ("array([[-1,  1,  0],\n       [ 1,  1,  0]])", 1),
        ("#####\n#*..#\n#...#\n#####", 1),
        ("- * . .\n- . . .", 1),
        ("* *..\n* ...", 1),
        ("> <:mine:123> 1 0\n> 1 1 0", 1),
        ("array([[-1.,  1.,  0.],\n       [ 1.,  1.,  0.]])", 1),
        ("Home\n*..\n...\nBomb", 1),
        ("   1 2 3\n1  @ . x\n2  1 . .", 1),
    ];
    for (text, boards) in cases {
        let found =
            read(text.as_bytes()).map(|it| (it.replay.layout.unwrap().to_string(), it.boards));
        assert_eq!(found, Ok(("*..\n...".into(), boards)), "{text}");
    }
}

#[test]
fn a_game_saved_by_tathams_mines_is_taken_up_where_it_stands() {
    let saved = |position: usize| {
        format!(
            "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Mines\nCPARAMS :5:4x2n1\n\
             DESC    :7:3,0,u40\nSTATEPOS:1:{position}\nMOVE    :4:O3,0\nMOVE    :4:F1,0\nMOVE    :4:C2,0\n"
        )
    };
    assert_eq!(read(saved(2).as_bytes()), read(b"4x2:3,0,u40"));
    for (position, seen) in [(3, ".F10\n..10"), (4, ".F10\n.110")] {
        assert_eq!(position_in(&saved(position), None, "").unwrap().position.to_string(), seen);
    }
    assert!(read(saved(5).as_bytes()).unwrap_err().to_string().contains("ends before"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_jumble_is_read_or_refused_in_inert_words(
        edits in prop::collection::vec((any::<usize>(), 0..3_usize, any::<usize>()), 1..5),
        dressing: usize,
    ) {
        const PIECES: [&str; 24] = [
            "", "\n", " ", "|", ",", "\t", "[", "]", "'", "1", "2 ", "0", "x", "■", "-", "é", "/", ":", "*", "A ",
            "||", "\nmines 2\n", "\n\n", "\nlegend blank=margin\n",
        ];
        let texts = [written("01F\n012\n..1", "0.F", "0■*"), written("01*\n011", "0", " ")].concat();
        let mut text: Vec<char> = texts[dressing % texts.len()].chars().collect();
        for (at, length, piece) in edits {
            let at = at % (text.len() + 1);
            text.splice(at..text.len().min(at + length), PIECES[piece % PIECES.len()].chars());
        }
        let text = String::from_iter(text);
        for error in [read(text.as_bytes()).err(), position_in(&text, Some(2), "").err()].iter().flatten() {
            prop_assert!(!error.to_string().contains(char::is_control), "{:?}", text);
        }
    }
}
