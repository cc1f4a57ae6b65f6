//! Tells flags from hidden cells. Nothing is ever proved from a flag, so this is only for show.

use surefoot_rules::{Position, Seen};

use crate::fit::Fit;
use crate::groups::Group;
use crate::net::{BLANK, MARK, QUESTION};
use crate::patch::{Weights, contrast};

/// Closed cells that look alike but for the light on them.
pub(crate) struct Kind<'a> {
    groups: Vec<&'a Group>,
    pub(crate) cells: Vec<usize>,
}

impl Kind<'_> {
    pub(crate) fn is_blank(&self) -> bool {
        self.drawn() < -2.0
    }

    /// How much likelier the network finds a drawing than a blank, in nats.
    fn drawn(&self) -> f32 {
        let of = |it: &&Group| {
            let drawn = it.costs[..9].iter().fold(it.costs[MARK], |a, &b| a.min(b));
            (it.costs[BLANK].min(it.costs[QUESTION] - 1.0) - drawn).clamp(-8.0, 8.0)
                * it.cells.len() as f32
        };
        self.groups.iter().map(of).sum::<f32>() / self.cells.len() as f32
    }
}

/// Sorts closed groups into kinds, the largest first.
pub(crate) fn kinds<'a>(closed: &[&'a Group]) -> Vec<Kind<'a>> {
    let (mut kinds, middle) = (Vec::<Kind>::new(), Weights::middle());
    for &group in closed {
        let is_like = |other: &&Group| {
            // A drawing changes more than a blank when it lies a part of a pixel to one side.
            let limit = if group.class() == MARK && other.class() == MARK { 1.7 } else { 1.1 };
            contrast(group.look.mean, other.look.mean) < 25.0
                && group.look.shape_distance(&other.look, limit, &middle).is_finite()
        };
        let mut kind = Kind { groups: vec![group], cells: group.cells.clone() };
        for like in kinds.extract_if(.., |it| it.groups.iter().any(is_like)) {
            kind.groups.extend(like.groups);
            kind.cells.extend(like.cells);
        }
        kinds.push(kind);
    }
    for kind in &mut kinds {
        kind.groups.sort_by_key(|it| usize::MAX - it.cells.len());
    }
    kinds.sort_by_key(|it| usize::MAX - it.cells.len());
    kinds
}

/// Flags the kinds that bear a drawing and lie where flags do: on mines, beside numbers. One kind is
/// hidden even if it has a pattern, and a flag may be no more than a colour.
pub(crate) fn plant(position: &mut Position, kinds: &[Kind], fit: &Fit) {
    let grid = position.grid();
    let count = |kind: &Kind, test: &dyn Fn(&usize) -> bool| {
        kind.cells.iter().filter(|it| test(it)).count() as f32
    };
    let is_inland =
        |&cell: &usize| !grid.neighbours(grid.cell(cell)).any(|it| position.get(it).is_open());
    let safe = |kind: &Kind| count(kind, &|cell| fit.safe.binary_search(cell).is_ok());
    let as_hidden = |kind: &Kind| {
        let places = 4.0 * safe(kind) + count(kind, &is_inland) + 0.1 * kind.cells.len() as f32;
        places - kind.drawn() * (kind.cells.len() as f32 / 4.0).min(1.0)
    };
    let scored = kinds.iter().map(|kind| (kind, as_hidden(kind)));
    let Some((hidden, score)) = scored.max_by(|a, b| a.1.total_cmp(&b.1)) else { return };
    let middle = Weights::middle();
    let is_flag = |kind: &&Kind| {
        if std::ptr::eq(*kind, hidden) {
            // At the end of a game no cell need be hidden.
            return kinds.len() == 1 && score < 0.0;
        }
        let (look, size) = (&kind.groups[0].look, kind.cells.len() as f32);
        let is_near = |limit: f32| {
            hidden.groups.iter().any(|it| {
                contrast(look.mean, it.look.mean) < 40.0
                    && look.shape_distance(&it.look, limit, &middle).is_finite()
            })
        };
        let mined = count(kind, &|cell| fit.mined.binary_search(cell).is_ok());
        let is_apart = !is_near(2.2)
            && 3.0 * mined >= size
            && (kind.drawn() > -6.0 || kind.cells.len() < 2 * hidden.cells.len());
        let mines = if is_apart { 3.0 * mined.min(3.0) } else { 0.0 };
        let misplaced = 4.0 * (safe(kind) - size / 4.0).max(0.0)
            + (count(kind, &is_inland) - size / 2.0).clamp(0.0, 6.0);
        let is_patterned = hidden.drawn() > -3.0 && is_near(2.0);
        // Beside plain hidden cells, even a faint drawing is one.
        let drawn = kind.drawn() - 0.4 * hidden.drawn().min(0.0);
        !is_patterned && drawn + mines > misplaced
    };
    let flags: Vec<usize> =
        kinds.iter().filter(is_flag).flat_map(|kind| kind.cells.clone()).collect();
    flags.into_iter().for_each(|cell| position.set(grid.cell(cell), Seen::Flagged));
}
