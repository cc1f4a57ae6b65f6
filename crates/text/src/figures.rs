//! A game's figures in words.

use surefoot_review::{Figures, Metric, Verdict};

use crate::units::{percent, rate, time};
use crate::{Phrase, msg};

/// One of a game's figures.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Figure {
    /// "Clicks".
    pub name: Phrase,
    /// "6".
    pub value: Phrase,
    /// "3 left, 2 right, 1 double".
    pub detail: Option<Phrase>,
}

/// What players call a figure.
pub fn name(metric: Metric) -> Phrase {
    let figure = match metric {
        Metric::Time => "time",
        Metric::Bbbv => "bbbv",
        Metric::Speed => "speed",
        Metric::Clicks => "clicks",
        Metric::Efficiency => "efficiency",
        Metric::Zini => "zini",
        Metric::Openings => "openings",
        Metric::Islands => "islands",
        Metric::EstimatedTime => "estimate",
        Metric::ClickRate => "click_rate",
        Metric::Ioe => "ioe",
        Metric::Correctness => "correctness",
        Metric::Throughput => "throughput",
        Metric::Rqp => "rqp",
        Metric::Stnb => "stnb",
        Metric::Flags => "flags",
        Metric::Path => "path",
        Metric::PathPerBbbv => "path_rate",
    };
    msg!(figure_name, figure)
}

/// The figures of these `metrics`, but for those that would need clicks which are not on record.
pub fn figures(it: &Figures, metrics: impl IntoIterator<Item = Metric>) -> Vec<Figure> {
    use Metric::*;
    let Figures { bbbv: all, bbbv_solved: solved, left, right, double, .. } = *it;
    let pixels = |length: Option<u64>| length.map_or(msg!(no_figure), |px| msg!(figure_pixels, px));
    let value = |metric| match metric {
        Time => time(it.time_ms),
        Bbbv if solved < all => msg!(figure_part_solved, solved, all),
        Bbbv => all.into(),
        Speed => rate(it.bbbv_per_second()),
        Clicks => it.moves.into(),
        Efficiency => percent(it.efficiency()),
        Zini => it.zini.into(),
        Openings => it.openings.into(),
        Islands => it.islands.into(),
        EstimatedTime => it.estimated_ms().map_or(msg!(no_figure), time),
        ClickRate => rate(it.clicks_per_second()),
        Ioe => rate(it.efficiency()),
        Correctness => percent(it.correctness()),
        Throughput => rate(it.throughput()),
        Rqp => rate(it.rqp()),
        Stnb => rate(it.stnb()),
        Flags if it.flagless && it.flags == 0 => msg!(figure_flagless),
        Flags => it.flags.into(),
        Path => pixels(it.path),
        PathPerBbbv => pixels(it.path_per_bbbv().map(|px| px.round() as u64)),
    };
    let is_known = |metric: &Metric| {
        !(it.lacks_clicks
            && matches!(metric, Efficiency | ClickRate | Ioe | Correctness | Throughput))
    };
    let figure = |metric| Figure {
        name: name(metric),
        value: value(metric),
        detail: (metric == Clicks).then(|| msg!(figure_clicks, left, right, double)),
    };
    metrics.into_iter().filter(is_known).map(figure).collect()
}

/// A lost game's verdict in a word or two.
pub fn brief_verdict(verdict: Verdict) -> Phrase {
    msg!(brief_verdict, verdict = verdict.name())
}
