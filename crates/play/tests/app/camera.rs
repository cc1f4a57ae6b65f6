use surefoot_input::Point;
use surefoot_play::Camera;
use surefoot_rules::Grid;

use crate::rig::at;

fn camera(rows: usize, cols: usize, turned: bool) -> Camera {
    Camera::new(Grid::new(rows, cols).unwrap(), turned, 36.0, Point::new(360.0, 720.0))
}

#[test]
fn a_board_that_fits_is_centred_and_stays_so() {
    let mut camera = camera(8, 6, false);
    camera.pan(Point::new(50.0, -50.0));
    assert_eq!(camera.origin(), Point::new(72.0, 216.0));
    assert_eq!(camera.cell_at(Point::new(72.0, 216.0)), Some(at(0, 0)));
    for outside in [(71.5, 300.0), (288.0, 300.0), (100.0, 215.5), (100.0, 504.0)] {
        assert_eq!(camera.cell_at(Point::new(outside.0, outside.1)), None, "{outside:?}");
    }
}

#[test]
fn a_turned_board_draws_rows_as_columns() {
    let camera = camera(6, 8, true);
    assert_eq!(camera.corner(at(1, 0)), Point::new(108.0, 216.0));
    assert_eq!(camera.cell_at(Point::new(110.0, 220.0)), Some(at(1, 0)));
    assert_eq!(camera.visible(), (0..6, 0..8));
}

#[test]
fn zooming_keeps_the_cell_under_the_fingers() {
    let (mut camera, fingers) = (camera(2000, 2000, false), Point::new(50.0, 90.0));
    let cell = camera.cell_at(fingers);
    camera.zoom(1.7, fingers);
    assert_eq!(camera.cell_at(fingers), cell);
}

#[test]
fn revealing_a_corner_of_a_huge_board_shows_little_else() {
    let mut camera = camera(2000, 2000, false);
    camera.reveal(at(1999, 0));
    assert_eq!(camera.visible(), (1980..2000, 0..10));
}

#[test]
fn a_thumb_runs_the_length_of_its_bar_and_only_where_the_board_scrolls() {
    let mut camera = Camera::new(Grid::new(5, 40).unwrap(), false, 20.0, Point::new(200.0, 200.0));
    for (by, start) in [(0.0, 75.0), (-40.0, 85.0), (1e4, 0.0), (-1e4, 150.0)] {
        camera.pan(Point::new(by, 0.0));
        let [Some(across), None] = camera.thumbs() else { panic!("{:?}", camera.thumbs()) };
        assert_eq!((across.start, across.length, across.gain), (start, 50.0, 4.0));
    }
    assert_eq!([14.0, 15.0, 35.0].map(|width| camera.label_step(width)), [1, 2, 5]);
}

#[test]
fn a_near_cell_just_comes_into_view_and_a_far_one_to_the_middle() {
    let mut camera = Camera::new(Grid::new(99, 99).unwrap(), false, 20.0, Point::new(220.0, 220.0));
    let (near, far) = (crate::rig::at(49, 55), crate::rig::at(10, 55));
    camera.reveal(near);
    assert_eq!(camera.corner(near), Point::new(180.0, 100.0));
    camera.reveal(far);
    assert_eq!(camera.corner(far), Point::new(180.0, 100.0));
}
