//! The figures that the player has chosen, in words.

use surefoot_review::{Figures, Metric};
use surefoot_text::{figures, say};

use crate::context::Context;
use crate::scene::figures::Figure;

/// The panel's figures, or else the usual ones. A game that is `under_way` keeps its secrets.
pub(super) fn shown(all: &Figures, under_way: bool, cx: &Context) -> Vec<Figure> {
    let is_chosen = |it: &Metric| match cx.has_panel() {
        _ if under_way && it.is_secret() => false,
        true => !cx.settings.hidden_figures.contains(it),
        false => Metric::USUAL.contains(it),
    };
    let worded = |figures::Figure { name, value, detail }| {
        let (name, value) = (cx.words.say(&name), cx.words.say(&value));
        let in_full = detail.map(|detail| say!(cx.words, figure_in_full, value = &*value, detail));
        Figure { name, in_full: in_full.unwrap_or_else(|| value.clone()), value }
    };
    figures::figures(all, Metric::ALL.into_iter().filter(is_chosen))
        .into_iter()
        .map(worded)
        .collect()
}
