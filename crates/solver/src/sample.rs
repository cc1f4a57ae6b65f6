//! Draws one of the layouts that fit a position.

use surefoot_rules::{Cell, Layout, Position, Rng};

use crate::count::Census;
use crate::count::diagram::{Diagram, Part};
use crate::count::flow::Flow;
use crate::count::totals::Totals;
use crate::count::weight::{Weight, Wide, pick, usual_weights};
use crate::cut::Padded;
use crate::field::{Field, Site, State, USUAL_DENSITY};
use crate::survey::Survey;
use crate::{Budget, Certainty};

/// A layout that fits the numbers, the total and the `given` hidden cells, each as likely as any
/// other. Flags are ignored. There is none if none fits, or if counting them passes the budget.
///
/// With an unknown total, layouts are as likely as the odds of [`analyse`](crate::analyse) take
/// them to be. A number on a cut edge may touch mines beyond the layout.
///
/// ```
/// use surefoot_rules::{Cell, Position, Rng, Seed};
/// use surefoot_solver::{Budget, Certainty, sample};
///
/// let (position, rng) = (Position::parse(".1.", 1)?, &mut Rng::new(Seed::default()));
/// let given = [(Cell::new(0, 0), Certainty::Safe)];
/// assert_eq!(sample(&position, &given, rng, &Budget::default()), Some("..*".parse()?));
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
pub fn sample(
    position: &Position,
    given: &[(Cell, Certainty)],
    rng: &mut Rng,
    budget: &Budget,
) -> Option<Layout> {
    let grid = position.grid();
    if !given.iter().all(|&(cell, _)| grid.contains(cell) && !position.get(cell).is_open()) {
        return None;
    }
    if position.cut().any() {
        let padded = Padded::new(position);
        let given = Vec::from_iter(given.iter().map(|&(cell, is)| (padded.outer(cell), is)));
        let outer = sample(&padded.position, &given, rng, budget)?;
        let is_mine = |cell| !position.get(cell).is_open() && outer.is_mine(padded.outer(cell));
        return Some(Layout::from_fn(grid, is_mine));
    }
    let mut field = Field::new(position).ok()?;
    for &(cell, is) in given {
        let site = field.site(cell);
        match field.state(site).certainty() {
            None => field.mark(site, if is == Certainty::Mine { State::Mine } else { State::Safe }),
            Some(known) if known != is => return None,
            Some(_) => {}
        }
    }
    field.settle().ok()?;
    let (mut census, meter) = (Census::default(), &mut budget.meter());
    let Survey::Exact(_) = Survey::new(&mut field, &mut census, meter).ok()? else { return None };

    let Census { diagram, parts, .. } = &census;
    let (mut flow, mut totals) = (Flow::<Wide>::default(), Totals::default());
    for part in parts {
        flow.forward(diagram, part);
        totals.push(diagram.mines(part), flow.ends(diagram, part));
    }
    let is_interior =
        |&it: &Site| field.state(it) == State::Unknown && census.layer_of(it).is_none();
    let mut interior = Vec::from_iter((0..field.len()).filter(is_interior));
    let (shares, inner) = if field.has_total() {
        totals.multiply(&mut budget.meter()).ok()?;
        totals.weigh(field.mines_left(), interior.len())?;
        let shares = totals.draw(rng)?;
        let inner = usize::try_from(field.mines_left()).ok()?.checked_sub(shares.iter().sum())?;
        (shares, inner)
    } else {
        let share = |nth| {
            let (fewest, ways) = totals.component(nth);
            Some(fewest + pick(ways.iter().zip(usual_weights()).map(|(&a, b)| a * b), rng)?)
        };
        let shares = (0..parts.len()).map(share).collect::<Option<Vec<_>>>()?;
        (shares, interior.iter().filter(|_| rng.chance(USUAL_DENSITY)).count())
    };
    let mut mines = some_of(&mut interior, inner, rng).to_vec();
    for (part, share) in parts.iter().zip(shares) {
        mines.extend(fill(diagram, &flow, part, share, rng)?);
    }
    mines.extend((0..field.len()).filter(|&site| field.state(site) == State::Mine));
    Layout::from_mines(grid, mines.into_iter().map(|site| field.cell(site))).ok()
}

/// One of the ways to put `mines` in a part, drawn by walking its diagram backwards.
fn fill(
    diagram: &Diagram,
    flow: &Flow<Wide>,
    part: &Part,
    mines: usize,
    rng: &mut Rng,
) -> Option<Vec<Site>> {
    let (mut node, _) = diagram.ends(part).find(|(_, key)| key.mines() == mines)?;
    let mut sites = Vec::new();
    for layer in part.layers.clone().rev() {
        let edges = diagram.edges[diagram.layers[layer].edges.clone()].iter();
        let mut edges = edges.filter(move |edge| edge.to as usize == node);
        let ways = edges.clone().map(|it| flow.before[it.from as usize].times(it.ways.into()));
        let edge = edges.nth(pick(ways, rng)?)?;
        let mut cells = Vec::from_iter(diagram.cells_of(layer).iter().map(|&it| it as Site));
        sites.extend_from_slice(some_of(&mut cells, edge.mines.into(), rng));
        node = edge.from as usize;
    }
    Some(sites)
}

/// Any `count` of `sites`, each choice as likely as any other.
fn some_of<'a>(sites: &'a mut [Site], count: usize, rng: &mut Rng) -> &'a [Site] {
    let count = count.min(sites.len());
    (0..count).for_each(|nth| sites.swap(nth, nth + rng.below(sites.len() - nth)));
    &sites[..count]
}
