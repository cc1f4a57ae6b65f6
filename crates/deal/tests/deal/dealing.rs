//! Dealt boards are what was asked for.

use surefoot_deal::{Dealt, Method, Request};
use surefoot_rules::{Cell, Grade, Level, Mines, Seed, Spec, StartRule};

use crate::{GRADES, firsts, reference, request, request_from, run, with_spec};

/// Deals `request` and has the reference play the board.
fn checked(request: &Request) -> Dealt {
    let dealt = run(request).unwrap_or_else(|error| panic!("{error}: {request:?}"));
    let Dealt { layout, grade, .. } = &dealt;
    assert_eq!(layout.grid(), request.spec.grid());
    if let Mines::Count(count) = request.spec.mines() {
        assert_eq!(layout.mines(), count, "{request:?}");
    }
    assert_eq!(layout.count(request.first), Some(0), "{request:?}");
    assert_eq!(reference::grade(layout, request.first), Some(*grade), "{request:?}");
    assert_eq!(request.grade.unwrap_or(*grade), *grade, "{request:?}");
    dealt
}

#[test]
fn every_level_grade_and_first_cell_is_drawn_and_cleared_by_logic() {
    for &level in Level::ALL {
        for seed in (0..10).map(Seed::from_entropy) {
            let spec = level.spec(seed, StartRule::Opening);
            for first in firsts(spec.grid()) {
                for grade in GRADES {
                    assert_eq!(
                        checked(&Request { spec, seed, first, grade }).method,
                        Method::Drawn
                    );
                }
            }
        }
    }
}

#[test]
fn dense_and_wide_boards_are_repaired_and_cleared_by_logic() {
    for board in
        ["9 9 40", "16 30 130", "16 30 170", "16 30 300", "30 30 240", "12 57 30%", "8 120 300"]
    {
        let grid = request(board, 0).spec.grid();
        for (first, seed) in firsts(grid).into_iter().zip(0..) {
            for grade in GRADES {
                let dealt = checked(&Request { grade, ..request_from(first, board, seed) });
                assert_eq!(dealt.method, Method::Repaired, "{board}");
            }
        }
    }
}

#[test]
fn repair_begins_where_the_manual_says() {
    for (size, most_drawn) in [("9 9", 26), ("16 16", 71), ("16 30", 123), ("100 100", 1778)] {
        let method = |mines| checked(&request(&format!("{size} {mines}"), 6)).method;
        assert_eq!((method(most_drawn), method(most_drawn + 1)), (Method::Drawn, Method::Repaired));
    }
}

#[test]
fn large_boards_are_cleared_by_logic() {
    checked(&request("100 100 2000", 1));
    checked(&Request { grade: Some(Grade::Medium), ..request("300 300 15%", 2) });
}

#[test]
fn the_widest_and_the_narrowest_boards_are_dealt() {
    for board in
        ["1 1 0", "1 1 50%", "2 2 0", "9 9 0", "9 9 72", "1 2000 400", "2000 1 400", "3 2000 900"]
    {
        checked(&Request { grade: Some(Grade::Easy), ..request(board, 3) });
    }
}

#[test]
fn a_few_mines_on_a_large_board_can_still_be_hard() {
    for grade in [Grade::Medium, Grade::Hard] {
        checked(&Request { grade: Some(grade), ..request("200 200 12", 4) });
    }
}

#[test]
fn where_a_zero_does_not_fit_the_first_cell_is_only_safe() {
    let full = request("9 9 80", 0);
    assert_eq!(run(&full).unwrap().layout.count(full.first), Some(8));

    let crowded = request_from(Cell::new(1, 1), "3 4 8", 0);
    let dealt = run(&crowded).unwrap();
    assert_eq!((dealt.layout.count(crowded.first), dealt.grade), (Some(8), Grade::Hard));
}

#[test]
fn the_start_rule_of_the_spec_is_ignored() {
    let opening = request("9 9 10", 5);
    let spec = Spec::new(opening.spec.grid(), opening.spec.mines(), StartRule::Any).unwrap();
    assert_eq!(run(&with_spec(opening, spec)), run(&opening));
}

/// A change here gives a shared seed a different board: make it only on purpose.
#[test]
fn seeds_keep_their_boards() {
    let boards = ["5 7 7", "8 7 20%", "16 30 99", "16 30 170", "100 100 2000"];
    let fingerprints = boards.map(|board| {
        let layouts =
            GRADES.map(|grade| run(&Request { grade, ..request(board, 7) }).unwrap().layout);
        let codes = layouts.iter().flat_map(|layout| layout.codes());
        codes.fold(0_u32, |hash, &code| hash.wrapping_mul(31).wrapping_add(code.into()))
    });
    assert_eq!(fingerprints, [2650436974, 20081274, 4006480216, 3999054110, 3039807115]);
}
