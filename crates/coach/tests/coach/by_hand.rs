//! What one or two numbers prove, by trying every way to satisfy them.

use std::collections::BTreeMap;

use surefoot_rules::{Cell, Position, Seen};

/// Whether each cell that is known is a mine.
pub(crate) type Known = BTreeMap<Cell, bool>;

fn hidden(position: &Position, number: Cell) -> impl Iterator<Item = Cell> {
    position.grid().neighbours(number).filter(|&it| !position.get(it).is_open())
}

/// The cells on which every way to satisfy `numbers` agrees.
pub(crate) fn forced(position: &Position, known: &Known, numbers: &[Cell]) -> Known {
    let mut cells = Vec::from_iter(numbers.iter().flat_map(|&it| hidden(position, it)));
    cells.retain(|cell| !known.contains_key(cell));
    cells.sort_unstable();
    cells.dedup();
    let needs = Vec::from_iter(numbers.iter().map(|&number| {
        let Seen::Open(count) = position.get(number) else { return (0, 0) };
        let mines = hidden(position, number).filter(|it| known.get(it) == Some(&true)).count();
        let mask: u32 = (0..cells.len())
            .filter(|&it| hidden(position, number).any(|near| near == cells[it]))
            .map(|it| 1 << it)
            .sum();
        (mask, u32::from(count) - mines as u32)
    }));
    let ways = (0..1_u32 << cells.len())
        .filter(|way| needs.iter().all(|it| (way & it.0).count_ones() == it.1));
    let (always, ever) = ways.fold((!0, 0), |(always, ever), way| (always & way, ever | way));
    let agreed = cells.into_iter().enumerate().filter(|(nth, _)| (always ^ ever) >> nth & 1 == 0);
    agreed.map(|(nth, cell)| (cell, always >> nth & 1 == 1)).collect()
}

pub(crate) fn numbers(position: &Position) -> Vec<Cell> {
    let is_number =
        |&it: &Cell| position.get(it).is_open() && hidden(position, it).next().is_some();
    position.grid().cells().filter(is_number).collect()
}

pub(crate) fn opens(position: &Position, allowed: impl Fn(Cell, Cell, &Known) -> bool) -> bool {
    !safe(position, allowed).is_empty()
}

/// The first safe cells that single numbers show, with the pairs that are `allowed`. Flags are not
/// looked at.
pub(crate) fn safe(position: &Position, allowed: impl Fn(Cell, Cell, &Known) -> bool) -> Vec<Cell> {
    let (numbers, mut known) = (numbers(position), Known::new());
    loop {
        let before = known.len();
        numbers.iter().for_each(|&it| known.extend(forced(position, &known, &[it])));
        if known.len() == before {
            let shares = |a, b| {
                a < b && hidden(position, a).any(|it| hidden(position, b).any(|other| other == it))
            };
            let pairs = numbers.iter().flat_map(|&a| numbers.iter().map(move |&b| (a, b)));
            let pairs = pairs.filter(|&(a, b)| shares(a, b) && allowed(a, b, &known));
            let found =
                Known::from_iter(pairs.flat_map(|(a, b)| forced(position, &known, &[a, b])));
            known.extend(found);
        }
        if known.values().any(|&is_mine| !is_mine) || known.len() == before {
            return known.into_iter().filter(|it| !it.1).map(|it| it.0).collect();
        }
    }
}

/// Whether `a` and `b` lie side by side, touch no known mine, and show these digits in either order.
pub(crate) fn reads(position: &Position, known: &Known, a: Cell, b: Cell, digits: [u8; 2]) -> bool {
    let is_plain = |it| hidden(position, it).all(|near| !known.contains_key(&near));
    let shown = [position.get(a), position.get(b)];
    let [first, second] = digits.map(Seen::Open);
    side_by_side(a, b)
        && is_plain(a)
        && is_plain(b)
        && (shown == [first, second] || shown == [second, first])
}

pub(crate) fn side_by_side(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1
}
