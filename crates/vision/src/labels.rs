//! Gives each group the label that best suits its glyph, its likeness to other groups and the rules
//! of the game. All three are costs, in nats, and the labels with the least sum win.

use crate::fit::{CLOSED, Checker, Fit};
use crate::groups::Group;
use crate::net::{BLANK, MARK, QUESTION, likeliest};
use crate::patch::{Weights, depth};

/// The cost of a number that cannot be satisfied.
const FAULT: f32 = 5.0;
/// The gain from a number that a 0 opened, so that it took no click.
const EXPLAINED: f32 = 0.9;
/// The network is never trusted by more than this.
const SUREST: f32 = 14.0;
/// A label is in doubt if another costs less than this much more.
const MARGIN: f32 = 2.5;

/// What was made of the groups.
pub(crate) struct Labels {
    /// For each group, its number or `CLOSED`.
    pub(crate) labels: Vec<u8>,
    /// For each group, whether it could well be something else.
    pub(crate) doubtful: Vec<bool>,
    pub(crate) fit: Fit,
}

struct Search<'a> {
    groups: &'a [Group],
    checker: &'a Checker,
    /// For each group, the cost of each label by its look alone.
    costs: Vec<[f32; 10]>,
    /// Groups that look much alike, and the cost of labelling them differently.
    ties: Vec<(usize, usize, f32)>,
    /// The sets of groups that are tried with a new label together.
    sets: Vec<Vec<usize>>,
    /// For each cell, its group.
    owners: Vec<usize>,
    /// For each group, whether the network sees a drawing.
    marked: Vec<bool>,
}

fn is_digit(group: &Group) -> bool {
    (1..=8).contains(&group.class())
}

/// The cells of a group err together, so many count for little more than one.
fn weight(group: &Group) -> f32 {
    0.75 * (group.cells.len() as f32).powf(0.4)
}

/// The cost of each label. A blank is likelier to be open if its border is like the numbers'.
fn costs(group: &Group, groups: &[Group], border: &Weights) -> [f32; 10] {
    let mut numbers = groups.iter().filter(|it| is_digit(it));
    let is_like = numbers.any(|it| group.look.distance(&it.look, 2.0, border).is_finite());
    let (as_open, as_closed) =
        if is_like { (0.0, 1.0) } else { ((group.cells.len() as f32).sqrt().min(3.0), 0.0) };
    let of = |class: usize| weight(group) * group.costs[class].min(SUREST);
    let mut costs: [f32; 10] = std::array::from_fn(of);
    costs[0] = of(0).min(of(BLANK) + as_open).min(of(MARK) + 4.0);
    costs[9] = (of(BLANK) + as_closed).min(of(MARK)).min(of(QUESTION)).min(of(0) + 3.0);
    costs
}

impl<'a> Search<'a> {
    fn new(groups: &'a [Group], checker: &'a Checker) -> Self {
        let border = Weights::new(|x, y| [0.5, 1.0, 0.3].get(depth(x, y)).copied().unwrap_or(0.0));
        let mut owners = vec![0; groups.iter().map(|group| group.cells.len()).sum()];
        for (nth, group) in groups.iter().enumerate() {
            group.cells.iter().for_each(|&cell| owners[cell] = nth);
        }
        let mut search = Self {
            groups,
            checker,
            costs: groups.iter().map(|group| costs(group, groups, &border)).collect(),
            ties: Vec::new(),
            sets: (0..groups.len()).map(|group| vec![group]).collect(),
            owners,
            marked: groups.iter().map(|group| group.class() == MARK).collect(),
        };
        search.join();
        search.join_regions();
        search
    }

    /// Joins the groups into ever larger sets, the most alike first.
    fn join(&mut self) {
        let (groups, whole) = (self.groups, Weights::whole());
        let pairs = (0..groups.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let measured =
            pairs.map(|(a, b)| (a, b, groups[a].look.distance(&groups[b].look, 12.0, &whole)));
        let mut pairs: Vec<_> = measured.filter(|pair| pair.2.is_finite()).collect();
        pairs.sort_by(|a, b| a.2.total_cmp(&b.2));
        let mut largest: Vec<usize> = (0..groups.len()).collect();
        for (a, b, distance) in pairs {
            if largest[a] != largest[b] {
                let set = [self.sets[largest[a]].as_slice(), &self.sets[largest[b]]].concat();
                set.iter().for_each(|&group| largest[group] = self.sets.len());
                self.sets.push(set);
                let most = if is_digit(&groups[a]) || is_digit(&groups[b]) { 2.5 } else { 9.0 };
                self.ties.push((a, b, most * ((2.6 - distance) / 1.6).clamp(0.0, 1.0)));
            }
        }
    }

    /// Adds the sets of groups with no number whose cells touch, such as the two shades of 0 on a
    /// checkerboard.
    fn join_regions(&mut self) {
        let mut region: Vec<usize> = (0..self.groups.len()).collect();
        let plain: Vec<bool> = self.groups.iter().map(|group| !is_digit(group)).collect();
        for (a, b) in self.checker.pairs().map(|(a, b)| (self.owners[a], self.owners[b])) {
            let (from, to) = (region[a], region[b]);
            if plain[a] && plain[b] && from != to {
                region.iter_mut().filter(|it| **it == from).for_each(|it| *it = to);
            }
        }
        let set = |name| Vec::from_iter((0..region.len()).filter(|&group| region[group] == name));
        self.sets.extend((0..region.len()).map(set).filter(|set| set.len() > 1));
    }

    fn look_cost(&self, labels: &[u8]) -> f32 {
        let own = labels.iter().enumerate().map(|(it, &label)| self.costs[it][usize::from(label)]);
        let torn = self.ties.iter().filter(|tie| labels[tie.0] != labels[tie.1]).map(|tie| tie.2);
        own.chain(torn).sum()
    }

    /// The cost of what breaks the rules, the gain from what is explained, and the fit itself.
    fn rule_cost(&self, labels: &[u8]) -> (f32, f32, Fit) {
        let fit = self.checker.check(&self.owners.iter().map(|&it| labels[it]).collect::<Vec<_>>());
        let wrong_flags = fit.safe.iter().filter(|&&cell| self.marked[self.owners[cell]]).count();
        let broken = FAULT * fit.faults as f32 + fit.unopened + 1.5 * wrong_flags.min(4) as f32;
        // Only what looks like a number counts, or numbers would be made up for the gain.
        let is_fair = |group: usize| self.groups[group].costs[usize::from(labels[group])] < 5.0;
        let explained = fit.explained.iter().filter(|&&cell| is_fair(self.owners[cell])).count();
        (broken, EXPLAINED * explained as f32, fit)
    }

    fn cost(&self, labels: &[u8]) -> f32 {
        let (broken, gain, _) = self.rule_cost(labels);
        self.look_cost(labels) + broken - gain
    }

    /// Improves the labels until they settle, and tells which are in doubt.
    fn settle(&self, labels: &mut Vec<u8>) -> Option<Vec<bool>> {
        (0..8).find_map(|_| self.improve(labels))
    }

    /// Tries each label on each set, and keeps what is better. If nothing is, this gives the groups
    /// for which something else was nearly as good.
    fn improve(&self, labels: &mut Vec<u8>) -> Option<Vec<bool>> {
        let mut doubtful = Some(vec![false; labels.len()]);
        let (mut looks, (mut broken, mut gain, _)) =
            (self.look_cost(labels), self.rule_cost(labels));
        for (set, label) in
            self.sets.iter().rev().flat_map(|set| (0..=CLOSED).map(move |it| (set, it)))
        {
            let suits = |it: usize| {
                set.len() == 1
                    || self.costs[it][usize::from(label)] < 4.0 + 5.0 * weight(&self.groups[it])
            };
            let changed: Vec<usize> =
                set.iter().copied().filter(|&it| labels[it] != label && suits(it)).collect();
            if changed.len() < set.len().min(2) {
                continue;
            }
            let mut other = labels.clone();
            changed.iter().for_each(|&group| other[group] = label);
            let cells: usize = changed.iter().map(|&group| self.groups[group].cells.len()).sum();
            let saving = EXPLAINED * cells as f32 * if label == 0 { 8.0 } else { 1.0 };
            let other_looks = self.look_cost(&other);
            if other_looks > looks + broken + saving + MARGIN {
                continue;
            }
            let (other_broken, other_gain, _) = self.rule_cost(&other);
            let more = other_looks + other_broken - other_gain - (looks + broken - gain);
            if more < -0.01 {
                (*labels, looks, broken, gain) = (other, other_looks, other_broken, other_gain);
                doubtful = None;
            } else if let Some(doubtful) = doubtful.as_mut().filter(|_| more < MARGIN) {
                changed.iter().for_each(|&group| doubtful[group] = true);
            }
        }
        doubtful
    }
}

/// `None` if the labels do not settle, as they do on any real board.
pub(crate) fn labels(groups: &[Group], checker: &Checker) -> Option<Labels> {
    let search = Search::new(groups, checker);
    let first = |(group, costs): (&Group, &[f32; 10])| {
        if is_digit(group) { likeliest(costs) as u8 } else { CLOSED }
    };
    let mut labels: Vec<u8> = groups.iter().zip(&search.costs).map(first).collect();
    // Mending would make a board of anything, so most numbers must fit as they are.
    let numbers = search.owners.iter().filter(|&&group| labels[group] != CLOSED).count();
    if search.rule_cost(&labels).2.faults > 2 + numbers / 2 {
        return None;
    }
    let mut doubtful = search.settle(&mut labels)?;
    // The 0s and the hidden cells may have changed places, which no single change mends.
    let swap = |(group, &label): (&Group, &u8)| match label {
        0 => CLOSED,
        CLOSED if group.class() == BLANK => 0,
        _ => label,
    };
    let swapped: Vec<u8> = groups.iter().zip(&labels).map(swap).collect();
    let (cost, other) = (search.cost(&labels), search.cost(&swapped));
    if other < cost + MARGIN && swapped != labels {
        let changed = Vec::from_iter((0..labels.len()).filter(|&it| labels[it] != swapped[it]));
        if other < cost {
            labels = swapped;
            doubtful = search.settle(&mut labels)?;
        }
        changed.into_iter().for_each(|group| doubtful[group] |= other > cost - MARGIN);
    }
    let fit = search.rule_cost(&labels).2;
    for (nth, group) in groups.iter().enumerate() {
        let label = usize::from(labels[nth]);
        let is_overruled = (search.costs[nth][label] > 4.5 && group.cells.len() < 4)
            || ((1..=8).contains(&label) && group.costs[label] > 1.0);
        // Such as a pointer that covers a number.
        let is_stray =
            search.marked[nth] && group.cells.len() == 1 && fit.safe.contains(&group.cells[0]);
        doubtful[nth] |= is_overruled || is_stray;
    }
    Some(Labels { labels, doubtful, fit })
}
