//! Mends the extent of a board by a line at a time, once its cells have been read.

use surefoot_rules::Position;

use crate::cut::{Beyond, beyond, covered_from};
use crate::fit::Fit;
use crate::frame::{Frame, SIDES, Side};
use crate::groups::Group;
use crate::patch::{Patch, Sheet, Weights};
use crate::picture::Picture;

/// The board without an outer line that is only its surroundings, such as a caption or the numbers
/// of its rows: one whose cells look like no others, and where no number needs a mine. A line
/// that is partly covered goes too.
pub(crate) fn trimmed(
    picture: &Picture,
    board: Frame,
    groups: &[Group],
    position: &Position,
    fit: &Fit,
) -> Option<Frame> {
    let whole = Weights::whole();
    SIDES.into_iter().find_map(|side @ Side { axis, far }| {
        let is_in_line = |&cell: &usize| board.depth(cell, side) == 0;
        let (own, others): (Vec<&Group>, Vec<&Group>) =
            groups.iter().partition(|it| it.cells.iter().all(is_in_line));
        let is_foreign = |it: &&&Group| {
            others.iter().all(|other| it.look.distance(&other.look, 2.0, &whole).is_infinite())
        };
        let foreign: usize = own.iter().filter(is_foreign).map(|it| it.cells.len()).sum();
        let is_closed = |&cell: &usize| position.codes()[cell] > 8;
        // The only 0s of a board, or its only hidden cells, may well lie along one side.
        let lines = |depth| (0..board.len()).filter(move |&cell| board.depth(cell, side) == depth);
        let is_zeros = lines(0).any(|cell| position.codes()[cell] == 0)
            && lines(1).filter(is_closed).count() * 2 < board.count[1 - axis];
        let closed = (0..board.len()).filter(|it| is_closed(it) && !is_in_line(it)).count();
        let may_belong = is_zeros || closed <= fit.mined.len() || fit.mined.iter().any(is_in_line);
        let mut part = board.count.map(|count| 0..count);
        part[axis] = if far { 0..board.count[axis] - 1 } else { 1..board.count[axis] };
        let codes = Vec::from_iter(lines(0).take(6).map(|cell| position.codes()[cell]));
        let is_numbering = codes.windows(5).any(|it| it == [1, 2, 3, 4, 5]);
        let is_unlike = 3 * foreign >= 2 * board.count[1 - axis] && !may_belong;
        let rest = board.part(&part);
        let is_covered = || {
            let line = Sheet::new(picture, rest.next_line(side, picture.size()).0);
            let cells: usize = own.iter().map(|it| it.cells.len()).sum();
            4 * cells >= 3 * board.count[1 - axis]
                && foreign > 0
                && covered_from(&line, side).is_some()
        };
        (board.count[axis] > 4 && (is_numbering || is_unlike || is_covered())).then_some(rest)
    })
}

/// The board with one more line, if the next line at any side is of whole cells like its own.
pub(crate) fn grown(picture: &Picture, board: Frame, groups: &[Group]) -> Option<Frame> {
    let middle = Weights::middle();
    SIDES.into_iter().find_map(|side| {
        let (line, room) = board.next_line(side, picture.size());
        if room < 0.85 || beyond(picture, board, groups, &|_| false, side) != Beyond::Cells {
            return None;
        }
        let is_known = |it: &&Patch| {
            groups.iter().any(|group| it.distance(&group.look, 1.5, &middle).is_finite())
        };
        let known = Sheet::new(picture, line).patches().iter().filter(is_known).count();
        let (mut grown, axis) = (board, side.axis);
        grown.origin[axis] = grown.origin[axis].min(line.origin[axis]);
        grown.count[axis] += 1;
        (4 * known >= 3 * line.len()).then_some(grown)
    })
}
