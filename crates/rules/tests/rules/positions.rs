//! Positions with an unknown total or cut edges.

use surefoot_rules::{Edges, Position};

#[test]
fn a_cut_keeps_the_total_unknown() {
    let whole = Position::parse("1. / F.", 2).unwrap();
    let cut = whole.clone().with_cut(Edges { top: true, left: true, ..Edges::default() });
    assert_eq!((whole.total(), cut.total()), (Some(2), None));
    assert_eq!(cut.clone().with_total(Some(2)), cut);
    assert_eq!(format!("{cut:#}"), "cut top left\n1.\nF.");
    assert_eq!(cut.with_cut(Edges::default()).with_total(Some(2)), whole);
}

#[test]
fn every_position_survives_serde_and_a_whole_one_keeps_its_three_fields_in_json() {
    let whole = Position::parse("1F", 2).unwrap();
    assert_eq!(serde_json::to_string(&whole).unwrap(), "[[1,2],2,[1,10]]");
    let cut = whole.clone().with_cut(Edges { right: true, ..Edges::default() });
    for position in [whole.clone().with_total(None), cut, whole] {
        let json = serde_json::to_string(&position).unwrap();
        assert_eq!(serde_json::from_str::<Position>(&json).unwrap(), position);
        let bytes = postcard::to_allocvec(&position).unwrap();
        assert_eq!(postcard::from_bytes::<Position>(&bytes).unwrap(), position);
    }
}
