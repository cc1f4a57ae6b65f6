//! Finds the board's cells, given about how large they are.

use std::f32::consts::TAU;
use std::ops::Range;

use crate::frame::{Frame, Part, best_part};
use crate::patch::{Patch, SIDE, Sheet, Weights, contrast};
use crate::period::{Bands, strength};
use crate::picture::{Picture, quantile};

/// A board has at least this many cells each way.
const FEWEST: usize = 3;
/// Relief below this is noise.
const FLAT: f32 = 4.5;

/// The whole cells of the board, if there is one with cells of about this size. They lie `shift`
/// cells from where their borders seem to be.
pub(crate) fn find(
    picture: &Picture,
    bands: &Bands,
    mut cell: [f32; 2],
    shift: [f32; 2],
) -> Option<Frame> {
    let size = picture.size();
    let mut area = bands.area(cell)?;
    for axis in 0..2 {
        // Where cells differ much from their neighbours, only a few of them may have been found.
        let more = (3.0 * cell[axis] - (area[axis].end - area[axis].start)).max(0.0);
        area[axis] =
            (area[axis].start - more).max(0.0)..(area[axis].end + more).min(size[axis] as f32);
    }
    let mut board: Option<Frame> = None;
    // Each round measures the cells in the area found so far, and looks a little beyond it.
    for _ in 0..4 {
        let finer = bands.refine(cell, &area);
        let rough = Frame::within([area[0].start, area[1].start], finer, &area);
        if rough.count[0].min(rough.count[1]) < 2 {
            return None;
        }
        cell = finer;
        let corner = corner(picture, rough);
        let corner = [0, 1].map(|axis| corner[axis] + shift[axis] * cell[axis]);
        let near = Frame::within(corner, cell, &rough.area(4.5, size));
        let part = extent(&Sheet::new(picture, near))?;
        let found = near.part(&part);
        let again = found.area(0.2, size);
        let moved = |axis: usize| {
            (again[axis].start - area[axis].start)
                .abs()
                .max((again[axis].end - area[axis].end).abs())
        };
        board = Some(found);
        if moved(0) < 1.5 * cell[0] && moved(1) < 1.5 * cell[1] {
            break;
        }
        area = again;
    }
    board.filter(|board| board.count[0].min(board.count[1]) >= FEWEST)
}

/// A point where four cells meet, given a frame of the right cell size that lies anyhow.
///
/// All the cells are laid over each other. Along each axis, the borders are the edges that run the
/// whole way, and the middle is where the edges of glyphs and tiles lie across.
fn corner(picture: &Picture, mut frame: Frame) -> [f32; 2] {
    frame =
        frame.part(&frame.count.map(|n| n.saturating_sub(32) / 2..n - n.saturating_sub(32) / 2));
    let sheet = Sheet::new(picture, frame);
    let mut edges = [[[0.0; SIDE]; SIDE]; 2];
    for place in (0..frame.len()).map(|index| frame.place(index)) {
        for (x, y) in (0..SIDE * SIDE).map(|n| (n % SIDE, n / SIDE)) {
            let here = sheet.at(place, x + 1, y + 1);
            edges[0][x][y] += strength(contrast(here, sheet.at(place, x, y + 1)) / 2.0);
            edges[1][y][x] += strength(contrast(here, sheet.at(place, x + 1, y)) / 2.0);
        }
    }
    [0, 1].map(|axis| {
        let mut borders = edges[axis].map(|line| quantile(line.to_vec(), 0.2));
        let floor = quantile(borders.to_vec(), 0.4);
        borders = borders.map(|it| (it - floor).max(0.0));
        let across = std::array::from_fn(|n| edges[1 - axis].iter().map(|line| line[n]).sum());
        let (border, middle) = (direction(borders, 0.0), direction(across, 0.5));
        let both = [0, 1].map(|n| 0.3 * border[n] - middle[n] / SIDE as f32);
        let is_sharp = border[0].hypot(border[1]) > 0.6 * borders.iter().sum::<f32>();
        let agrees = border[0] * both[0] + border[1] * both[1] > 0.0;
        let [x, y] = if is_sharp && agrees { border } else { both };
        frame.origin[axis] + y.atan2(x) / TAU * frame.cell[axis]
    })
}

/// The sum of values that lie round a circle, as a vector.
fn direction(values: [f32; SIDE], offset: f32) -> [f32; 2] {
    values.iter().enumerate().fold([0.0; 2], |[x, y], (n, value)| {
        let (sin, cos) = (TAU * (n as f32 + offset) / SIDE as f32).sin_cos();
        [x + value * cos, y + value * sin]
    })
}

fn places(part: &Part) -> impl Iterator<Item = [usize; 2]> + use<> {
    let [cols, rows] = part.clone();
    rows.flat_map(move |y| cols.clone().map(move |x| [x, y]))
}

/// The part of a sheet that is the board. A cell has something to show both across and down, as a
/// frame has not, and it has a twin nearby, as text and buttons have not.
fn extent(sheet: &Sheet) -> Option<Part> {
    let (patches, [wide, high]) = (sheet.patches(), sheet.frame.count);
    let (patch, whole) = (|[x, y]: [usize; 2]| &patches[y * wide + x], Weights::whole());
    let is_flat = |it: &Patch| it.inner_relief < FLAT && it.relief[0].min(it.relief[1]) < FLAT;
    let vote = |[x, y]: [usize; 2]| {
        let here = patch([x, y]);
        let least = here.relief[0].min(here.relief[1]);
        if least < FLAT.max(0.05 * here.inner_relief) {
            return if is_flat(here) { -0.25 } else { -1.0 };
        }
        let near = |at: usize, of: usize| at.saturating_sub(6)..(at + 7).min(of);
        let is_twin = |other: &Patch| {
            let limit = 1.5 + 0.33 * here.spread.min(other.spread);
            contrast(here.mean, other.mean) < 3.0 * limit
                && here.difference(other, limit, &whole) < limit
        };
        let has_twin = |in_line: bool| {
            let mut others = places(&[near(x, wide), near(y, high)]).filter(|&it| it != [x, y]);
            others.any(|it| in_line == (it[0] == x || it[1] == y) && is_twin(patch(it)))
        };
        // A look that keeps to one line may be a bar or a row of buttons.
        if has_twin(false) {
            (least / FLAT - 0.7).min(1.0)
        } else if has_twin(true) {
            0.15
        } else {
            -0.3
        }
    };
    let mut votes: Vec<f32> = places(&[0..wide, 0..high]).map(vote).collect();

    // Some skins show nothing at all for a 0. That colour, if any, counts neither way.
    let core = best_part(&votes, wide)?;
    let flat: Vec<&Patch> = places(&core).map(patch).filter(|it| is_flat(it)).collect();
    let paper =
        [0, 1, 2].map(|part| quantile(flat.iter().map(|it| it.at(8, 8)[part]).collect(), 0.5));
    let is_paper = |it: &Patch, x, y| !flat.is_empty() && contrast(it.at(x, y), paper) < 8.0;
    let is_bare = |it: &Patch| is_flat(it) && is_paper(it, 8, 8);
    for (vote, it) in votes.iter_mut().zip(&patches).filter(|(_, it)| is_flat(it)) {
        *vote = if is_bare(it) { -0.01 } else { -0.7 };
    }
    let mut part = best_part(&votes, wide)?;

    // Whole lines of such 0s belong if they lie beside open cells and end where a cell would.
    for (axis, forward) in [(0, false), (0, true), (1, false), (1, true)] {
        let line = |at: usize| {
            let mut line = part.clone();
            line[axis] = at..at + 1;
            places(&line)
        };
        let Range { start, end } = part[axis];
        let (edge, room) =
            if forward { (end - 1, sheet.frame.count[axis] - end) } else { (start, start) };
        let beyond = |n: usize| if forward { edge + n } else { edge - n };
        let run = (1..=room).take_while(|&n| line(beyond(n)).all(|it| is_bare(patch(it)))).count();
        let is_open = |it| [(2, 2), (13, 13)].iter().any(|&(x, y)| is_paper(patch(it), x, y));
        let ends = |it| {
            let past = if forward { SIDE + 1 } else { 0 };
            let (x, y) = if axis == 0 { (past, 8) } else { (8, past) };
            contrast(sheet.at(it, x, y), paper) > 8.0
        };
        if line(edge).all(is_open) && line(beyond(run)).all(ends) {
            part[axis] = start.min(beyond(run))..end.max(beyond(run) + 1);
        }
    }
    Some(part)
}
