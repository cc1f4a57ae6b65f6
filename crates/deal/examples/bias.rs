//! Measures how dealt boards differ from ordinary ones, and from a fair draw of those that qualify.
//!
//! `cargo run --release -p surefoot-deal --example bias -- ROWS COLS MINES BOARDS [GRADE]`
//!
//! The first cell is the centre. The fair draw filters ordinary boards by their grade, and is left
//! out where fewer than one in 20,000 qualifies.

use std::error::Error;
use std::ops::ControlFlow;

use surefoot_deal::{Request, deal, grade};
use surefoot_rules::{Cell, Grade, Grid, Layout, Seed, Spec, StartRule};

const RAREST: u64 = 20_000;

/// A figure of one board.
type Figure = (&'static str, fn(&Layout) -> f64);

const FIGURES: [Figure; 8] = [
    ("% mined: corners", |it| mined(it, |cell| sides(it.grid(), cell) == 2)),
    ("% mined: edges", |it| mined(it, |cell| sides(it.grid(), cell) == 1)),
    ("% mined: ring round start", |it| mined(it, |cell| cell.distance(it.grid().centre()) == 2)),
    ("% mined: top half", |it| mined(it, |cell| cell.row() < it.grid().rows() / 2)),
    ("% mined: left half", |it| mined(it, |cell| cell.col() < it.grid().cols() / 2)),
    ("mines beside a mine", |it| {
        let beside = |mine| it.grid().neighbours(mine).filter(|&cell| it.is_mine(cell)).count();
        it.mine_cells().map(beside).sum::<usize>() as f64 / it.mines() as f64
    }),
    ("% zeros", |it| percent(it.codes().iter().map(|&code| code == 0))),
    ("% hard", |it| percent([grade(it, it.grid().centre()) == Some(Grade::Hard)].into_iter())),
];

/// How many of the board's sides `cell` lies on.
fn sides(grid: Grid, cell: Cell) -> usize {
    let at_end = |n: usize, len: usize| usize::from(n == 0 || n + 1 == len);
    at_end(cell.row(), grid.rows()) + at_end(cell.col(), grid.cols())
}

fn mined(layout: &Layout, among: impl Fn(Cell) -> bool) -> f64 {
    percent(layout.grid().cells().filter(|&cell| among(cell)).map(|cell| layout.is_mine(cell)))
}

fn percent(cases: impl Iterator<Item = bool>) -> f64 {
    let (hits, all) = cases.fold((0, 0), |(hits, all), hit| (hits + u32::from(hit), all + 1));
    100.0 * f64::from(hits) / f64::from(all)
}

/// The mean of a figure, with its 95% interval.
fn summary(layouts: &[Layout], figure: fn(&Layout) -> f64) -> String {
    if layouts.is_empty() {
        return "-".to_owned();
    }
    let (values, n) = (layouts.iter().map(figure).collect::<Vec<_>>(), layouts.len() as f64);
    let mean = values.iter().sum::<f64>() / n;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / n;
    format!("{mean:.2} ±{:.2}", 1.96 * (variance / n).sqrt())
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [rows, cols, mines, boards, wanted @ ..] = &args[..] else {
        return Err("give ROWS COLS MINES BOARDS [GRADE]".into());
    };
    let spec = Spec::new(Grid::parse(rows, cols)?, mines.parse()?, StartRule::Opening)?;
    let wanted: Option<Grade> = wanted.first().map(|grade| grade.parse()).transpose()?;
    let (boards, first): (usize, _) = (boards.parse()?, spec.grid().centre());
    let seeds = || (0..).map(|n| Seed::default().nth(n));

    let ordinary: Vec<_> = seeds().take(boards).map(|seed| spec.deal(seed, Some(first))).collect();
    let mut fair = Vec::new();
    for (seed, drawn) in seeds().zip(0..) {
        if fair.len() == boards {
            break;
        } else if drawn > RAREST * (fair.len() as u64 + 3) {
            fair.clear();
            break;
        }
        let layout = spec.deal(seed, Some(first));
        if grade(&layout, first).is_some_and(|got| wanted.is_none_or(|wanted| wanted == got)) {
            fair.push(layout);
        }
    }
    let mut dealt = Vec::new();
    for seed in seeds().take(boards) {
        let request = Request { spec, seed, first, grade: wanted };
        dealt.push(deal(&request, &mut |_| ControlFlow::Continue(()))?.layout);
    }

    println!("{:26}{:>14}{:>14}{:>14}", "", "ordinary", "fair draw", "dealt");
    for (name, figure) in FIGURES {
        let [ordinary, fair, dealt] = [&ordinary, &fair, &dealt].map(|it| summary(it, figure));
        println!("{name:26}{ordinary:>14}{fair:>14}{dealt:>14}");
    }
    Ok(())
}
