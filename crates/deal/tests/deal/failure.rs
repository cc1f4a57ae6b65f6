//! Failing honestly, reporting progress and stopping on request.

use std::ops::ControlFlow;

use surefoot_deal::{DealError, Request, deal};
use surefoot_rules::{Cell, Grade, Mines, Spec, StartRule};

use crate::{request, request_from, run, with_spec};

/// No layout qualifies, but there are too many to list.
fn hopeless() -> Request {
    Request { grade: Some(Grade::Easy), ..request("2 40 21", 0) }
}

#[test]
fn impossible_requests_say_so() {
    let hard = |board| Request { grade: Some(Grade::Hard), ..request(board, 0) };
    for (request, fewer_mines) in [
        (request("2 2 1", 0), Some(0)),
        (request("9 9 75", 0), Some(64)),
        (hard("9 9 0"), None),
        (hard("16 30 0%"), None),
        (hard("16 30 1"), None),
    ] {
        assert_eq!(run(&request), Err(DealError::Impossible { request, fewer_mines }));
    }
    assert_eq!(
        run(&request("2 2 1", 0)).unwrap_err().to_string(),
        "no 2x2 board with 1 mine can be cleared without a guess from row 2, column 2"
    );
}

#[test]
fn a_board_full_of_mines_has_no_first_cell() {
    let open = request("3 3 0", 0);
    let spec = Spec::new(open.spec.grid(), Mines::Count(9), StartRule::Any).unwrap();
    assert!(matches!(run(&with_spec(open, spec)), Err(DealError::Impossible { .. })));
}

#[test]
fn a_search_that_runs_out_reports_progress_and_offers_mines_that_work() {
    let (request, mut shares) = (hopeless(), Vec::new());
    let error = deal(&request, &mut |share| {
        shares.push(share);
        ControlFlow::Continue(())
    })
    .unwrap_err();
    assert!(matches!(error, DealError::NotFound { .. }), "{error}");
    assert!(shares.len() > 100 && shares.is_sorted());
    assert!(shares[0] < 0.01 && (0.5..=1.0).contains(&shares[shares.len() - 1]));

    let fewer = error.fewer_mines().unwrap();
    let spec = Spec::new(request.spec.grid(), Mines::Count(fewer), StartRule::Opening).unwrap();
    assert!(fewer < 21);
    assert_eq!(run(&with_spec(request, spec)).unwrap().layout.mines(), fewer);
}

#[test]
fn cancelling_stops_at_once() {
    for (request, patience) in
        [(request("9 9 10", 0), 0), (hopeless(), 5), (request("1000 1000 15%", 0), 9)]
    {
        let mut calls = 0;
        let result = deal(&request, &mut |_| {
            calls += 1;
            if calls > patience { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!((result, calls), (Err(DealError::Cancelled), patience + 1));
    }
}

#[test]
fn a_first_cell_off_the_board_is_refused() {
    let error = run(&request_from(Cell::new(9, 0), "9 9 10", 0)).unwrap_err();
    assert!(matches!(error, DealError::OffBoard { .. }) && error.to_string().contains("row 10"));
}
