//! Tells where the board goes on beyond its whole cells.

use surefoot_rules::{Edges, Grid, Position};

use crate::fit::{CLOSED, Checker};
use crate::frame::{Frame, SIDES, Side};
use crate::groups::Group;
use crate::net::MARK;
use crate::patch::{SIDE, Sheet, Weights, range};
use crate::picture::{Colour, Picture};

/// What lies beyond one side.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Beyond {
    /// A frame or a margin.
    Other,
    /// Parts of more cells.
    Cells,
    /// Too little of the picture to tell.
    Unknown,
}

/// The sides that may be cut, given the `position` as it has been read so far.
pub(crate) fn edges(
    picture: &Picture,
    board: Frame,
    groups: &[Group],
    position: &Position,
) -> Edges {
    let is_open = |index: usize| position.codes()[index] <= 8;
    let beyond = SIDES.map(|side| beyond(picture, board, groups, &is_open, side));
    // People crop a picture to the very edge of a board, but seldom to a part of just these sizes.
    let is_usual = matches!(board.count, [8, 8] | [9, 9] | [16, 16] | [30, 16] | [16, 30]);
    let is_whole = is_usual && !beyond.contains(&Beyond::Cells);
    let [top, bottom, left, right] = beyond.map(|it| it != Beyond::Other && !is_whole);
    Edges { top, bottom, left, right }
}

/// `is_open` tells the cells that show a number.
pub(crate) fn beyond(
    picture: &Picture,
    board: Frame,
    groups: &[Group],
    is_open: &dyn Fn(usize) -> bool,
    side: Side,
) -> Beyond {
    let (line, room) = board.next_line(side, picture.size());
    if room < (1.5 / board.cell[side.axis]).max(0.07) {
        return Beyond::Unknown;
    }
    let sheet = Sheet::new(picture, line);
    let (len, is_last) = (line.len(), room < 1.0);
    let is_drawn = |it: &Strip| 2 * it.alike >= len && 5 * it.drawn > len;
    if covered_from(&sheet, side)
        .is_some_and(|reach| is_drawn(&Strip::new(&sheet, side, reach.min(6), groups, is_open)))
    {
        return Beyond::Cells;
    }
    let reach = ((room * SIDE as f32) as usize).clamp(1, if is_last { 9 } else { 6 });
    let strip @ Strip { alike, closed, rough, .. } =
        Strip::new(&sheet, side, reach, groups, is_open);
    let mut edge = (0..board.len()).filter(|&index| board.depth(index, side) == 0);
    if (is_drawn(&strip) && (is_last || closed > 0))
        || (is_last && reach > 3 && 3 * rough > len && 4 * alike >= len)
    {
        Beyond::Cells
    } else if 2 * alike < len || !is_last {
        Beyond::Other
    } else if reach >= 3 && edge.all(is_open) {
        // Plain cells beside open ones may be 0s.
        Beyond::Cells
    } else if reach < 3 || 2 * closed >= len {
        Beyond::Unknown
    } else {
        Beyond::Other
    }
}

/// A sample's place across a line of cells at `side`, from how far out it is.
fn outwards(side: Side, depth: usize) -> usize {
    if side.far { depth } else { SIDE - 1 - depth }
}

/// The samples of one cell of a line that lie `depth` out.
fn way(line: &Sheet, index: usize, side: Side, depth: usize) -> [Colour; SIDE + 2] {
    let (place, out) = (line.frame.place(index), outwards(side, depth) + 1);
    std::array::from_fn(|along| {
        if side.axis == 0 { line.at(place, out, along) } else { line.at(place, along, out) }
    })
}

/// How many samples of a line of cells show, if something plain covers the rest, as at the edge of a
/// window in which the board scrolls.
pub(crate) fn covered_from(line: &Sheet, side: Side) -> Option<usize> {
    let len = line.frame.len();
    let is_plain =
        |depth| 8 * (0..len).filter(|&it| range(&way(line, it, side, depth)) > 3.5).count() <= len;
    let plain: [bool; SIDE] = std::array::from_fn(is_plain);
    (5..SIDE - 3).find(|&it| !plain[it - 2] && plain[it..it + 3] == [true; 3]).map(|it| it - 1)
}

/// How many cells of a line are of each sort, by the part of them that is near the board.
#[derive(Clone, Copy, Default)]
struct Strip {
    /// Like one of the board's.
    alike: usize,
    /// Like a closed one.
    closed: usize,
    /// Very like one, and not plain.
    drawn: usize,
    /// Far from plain.
    rough: usize,
}

impl Strip {
    fn new(
        line: &Sheet,
        side: Side,
        reach: usize,
        groups: &[Group],
        is_open: &dyn Fn(usize) -> bool,
    ) -> Self {
        // The nearest samples may still show the board's own border.
        let depths = (reach - 1).min(2)..reach;
        let weights = Weights::new(|x, y| {
            f32::from(u8::from(depths.contains(&outwards(side, [x, y][side.axis]))))
        });
        let mut strip = Self::default();
        for (index, patch) in line.patches().iter().enumerate() {
            let relief = range(&way(line, index, side, reach - 1));
            let is_like =
                |it: &Group, limit| patch.difference(&it.look, limit, &weights).is_finite();
            let like = || groups.iter().filter(|it| is_like(it, 3.0 + 0.14 * relief));
            strip.alike += usize::from(like().next().is_some());
            strip.closed += usize::from(like().any(|it| !is_open(it.cells[0])));
            strip.drawn +=
                usize::from(relief > 5.5 && like().any(|it| is_like(it, 0.5 + 0.17 * relief)));
            strip.rough += usize::from(relief > 18.0);
        }
        strip
    }
}

/// Adds the sides along which several numbers lack mines, by the network's own reading of them.
pub(crate) fn by_the_rules(grid: Grid, mut cut: Edges, groups: &[Group], labels: &[u8]) -> Edges {
    let mut cells = vec![CLOSED; grid.len()];
    for (group, &label) in groups.iter().zip(labels) {
        let label =
            if (1..=8).contains(&group.class()) && group.cells.len() > 2 && group.costs[MARK] > 6.0
            {
                group.class() as u8
            } else {
                label
            };
        group.cells.iter().for_each(|&cell| cells[cell] = label);
    }
    let faults = |cut| Checker::new(grid, cut).check(&cells).faults;
    if 4 * faults(Edges { top: true, bottom: true, left: true, right: true }) > faults(cut) {
        // No cut explains those, so the network has taken something else for a number.
        return cut;
    }
    let sides: [fn(Edges) -> Edges; 4] = [
        |cut| Edges { top: true, ..cut },
        |cut| Edges { bottom: true, ..cut },
        |cut| Edges { left: true, ..cut },
        |cut| Edges { right: true, ..cut },
    ];
    for with_side in sides {
        if faults(with_side(cut)) + 2 <= faults(cut) {
            cut = with_side(cut);
        }
    }
    cut
}
