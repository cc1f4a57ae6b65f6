//! The steps of a proof.

use surefoot_advice::{Conclusion, Miscount, Number, Reasoning};
use surefoot_rules::Cell;

use super::names::{cells, citing, listed, named, short};
use crate::{Phrase, msg};

/// Ways to say `reasoning`, the fullest first.
pub(super) fn wordings(reasoning: &Reasoning, turned: bool) -> Vec<Phrase> {
    match *reasoning {
        Reasoning::Satisfied(number @ Number { cell, count, .. }, ref safe) => {
            let (n, count_spelt) = (safe.len(), msg!(spelt, n = count));
            ending(msg!(proof_satisfied, number = named(number), cell, count, count_spelt, n), safe)
        }
        Reasoning::AllMines { number, ref mines, safe_aside } => {
            let sentence = match number.need {
                n if safe_aside => msg!(proof_safe_aside, number = named(number), n),
                n if number.is_reduced() => msg!(proof_only_cells_left, number = named(number), n),
                n => msg!(proof_only_cells, number = named(number), n),
            };
            ending(sentence, mines)
        }
        Reasoning::ManyAllMines(cited, ref mines) => {
            let cited_spelt = msg!(spelt, n = cited);
            ending(msg!(proof_many_numbers, cited, cited_spelt, n = mines.len()), mines)
        }
        Reasoning::Wall(ref all) => {
            let (cited, more) = (all.len(), any_reduced(all));
            let names = [listed(all), msg!(numbers_in_line)];
            names.map(|numbers| msg!(proof_wall, numbers, cited, more)).into()
        }
        Reasoning::Cases(ref all, ref it) => {
            citing(all, &|numbers| msg!(proof_cases, numbers, found = found(it, cells)))
        }
        Reasoning::Summary { numbers: ref all, ref pattern, total, found: ref it } => {
            let (cited, pattern) = (all.len(), name(pattern));
            let cite = |names| {
                citing(all, &|numbers| {
                    msg!(proof_summary, numbers, cited, pattern, total, found = found(it, names))
                })
            };
            [cells, unnamed].into_iter().flat_map(cite).collect()
        }
        Reasoning::Unproved(ref it) => vec![msg!(proof_too_long, found = found(it, cells))],

        Reasoning::PairNeeds(pair) => {
            let [needs, other_needs] = pair.map(|it| {
                msg!(pair_needs, number = named(it), n = it.need, more = it.is_reduced())
            });
            vec![msg!(proof_pair_needs, needs, other_needs)]
        }
        Reasoning::PairShares(pair @ [a, b], ref pattern) => {
            let more = any_reduced(&pair);
            let [first, second] = if more { short(pair, turned) } else { pair.map(named) };
            let form = match pattern {
                None => "plain",
                Some(_) if more => "reduced",
                Some(_) => "named",
            };
            let (pattern, n) = (name(pattern), a.need);
            vec![if n != b.need {
                msg!(proof_pair_allows, form, pattern, first, second, mines = needed(a, n.into()))
            } else if b.is_reduced() {
                msg!(proof_pair_touches_last, form, pattern, first, second, n)
            } else {
                msg!(proof_pair_touches, form, pattern, first, second, n)
            }]
        }
        Reasoning::PairMines(pair @ [_, b], ref mines) => {
            let ([_, number], more, n) = (short(pair, turned), b.is_reduced(), mines.len());
            let need_spelt = msg!(spelt, n = b.need);
            ending(msg!(proof_pair_mines, number, need = b.need, need_spelt, more, n), mines)
        }
        Reasoning::PairSafe(pair @ [a, b], ref safe) => {
            let [first, second] = short(pair, turned);
            let rest = (a.need < b.need).then(|| msg!(proof_pair_rest, second, n = a.need));
            let so = msg!(proof_pair_safe, first, n = safe.len());
            ending(Phrase::sentences(rest.into_iter().chain([so])), safe)
        }

        Reasoning::Needs(number) => {
            vec![msg!(
                proof_needs,
                number = named(number),
                mines = needed(number, number.need.into())
            )]
        }
        Reasoning::Share { number, other, at_most, mines } => {
            vec![msg!(
                proof_share,
                number = named(number),
                other = named(other),
                at_most,
                mines = needed(other, mines)
            )]
        }
        Reasoning::Unshared(number, Conclusion { ref mines, ref safe }) => match safe.len() {
            0 => ending(msg!(proof_unshared_mines, number = named(number), n = mines.len()), mines),
            n => ending(msg!(proof_unshared_safe, number = named(number), n), safe),
        },

        Reasoning::Suppose(ref it) => vec![msg!(proof_suppose, supposed = opposite(it))],
        Reasoning::Then { ref numbers, ref pattern, ref found } => {
            [cells, unnamed].map(|names| then(numbers, name(pattern), found, names)).into()
        }
        Reasoning::WouldExceed(number, n) => {
            vec![msg!(proof_would_exceed, number = named(number), n)]
        }
        Reasoning::WouldLack(number, n) => vec![msg!(proof_would_lack, number = named(number), n)],
        Reasoning::WouldClash([first, second]) => {
            vec![msg!(proof_would_clash, first = named(first), second = named(second))]
        }
        Reasoning::Refuted(ref it) => vec![msg!(proof_refuted, found = found(it, cells))],

        Reasoning::Count { total, left } => {
            vec![msg!(proof_count, total, known = total.saturating_sub(left), n = left)]
        }
        Reasoning::NeedAll(ref all, n) => {
            citing(all, &|numbers| msg!(proof_need_all, numbers, cited = all.len(), n))
        }
        Reasoning::TakeOnly(ref all, n) => {
            citing(all, &|numbers| msg!(proof_take_only, numbers, n))
        }
        Reasoning::RestSafe { cited, any_mine, ref safe } => {
            ending(msg!(proof_rest_safe, cited, any_mine), safe)
        }
        Reasoning::RestMines { cited, rest, ref mines } => {
            ending(msg!(proof_rest_mines, cited, n = rest), mines)
        }
        Reasoning::Otherwise(ref it, ref all, miscount) => citing(all, &|numbers| {
            let supposed = opposite(it);
            match miscount {
                Miscount::AtLeast(n) => msg!(proof_too_many, supposed, numbers, n),
                Miscount::AtMost(n) => msg!(proof_too_few, supposed, numbers, n),
                Miscount::Missed => msg!(proof_missed, supposed, numbers),
            }
        }),
        Reasoning::So(ref it) => vec![msg!(proof_so, found = found(it, cells))],
    }
}

/// A way to name cells: [`cells`] or [`unnamed`].
type Names = fn(&[Cell]) -> Phrase;

fn unnamed(cells: &[Cell]) -> Phrase {
    msg!(cells_unnamed, n = cells.len())
}

/// Ends a sentence with the cells that it settles, and without them.
fn ending(sentence: Phrase, settled: &[Cell]) -> Vec<Phrase> {
    let named = msg!(ending, sentence = sentence.clone(), cells = cells(settled));
    vec![named, msg!(ending_unnamed, sentence)]
}

fn name(pattern: &Option<String>) -> &str {
    pattern.as_deref().unwrap_or("none")
}

fn any_reduced(numbers: &[Number]) -> bool {
    numbers.iter().any(|it| it.is_reduced())
}

/// "two mines" or "two more mines", of `number`.
fn needed(number: Number, n: usize) -> Phrase {
    msg!(mines_needed, n, more = number.is_reduced())
}

/// "row 1, column 2 is a mine, and row 1, columns 4 and 5 are safe".
fn found(it: &Conclusion, names: Names) -> Phrase {
    let mines = msg!(found_mines, cells = names(&it.mines), n = it.mines.len());
    let safe = msg!(found_safe, cells = names(&it.safe), n = it.safe.len());
    match (it.mines.len(), it.safe.len()) {
        (0, _) => safe,
        (_, 0) => mines,
        _ => msg!(found_both, mines, safe),
    }
}

/// "row 1, column 2 were a mine", of a cell that is safe.
fn opposite(it: &Conclusion) -> Phrase {
    let mine = !it.safe.is_empty();
    msg!(supposed, mine, cells = cells(if mine { &it.safe } else { &it.mines }))
}

fn then(all: &[Number], pattern: &str, it: &Conclusion, names: Names) -> Phrase {
    let numbers = Phrase::list(all.iter().copied().map(named));
    let (mines, safe) = (names(&it.mines), names(&it.safe));
    match (all, it.mines.len(), it.safe.len()) {
        ([number], 0, safe_count) => {
            msg!(proof_then_satisfied, numbers, n = number.count, safe, safe_count)
        }
        ([_], mine_count, _) => msg!(proof_then_all_mines, numbers, mines, mine_count),
        (_, 0, safe_count) => msg!(proof_then_pair_safe, numbers, pattern, safe, safe_count),
        (_, mine_count, 0) => msg!(proof_then_pair_mines, numbers, pattern, mines, mine_count),
        (_, mine_count, safe_count) => {
            msg!(proof_then_pair_both, numbers, pattern, mines, mine_count, safe, safe_count)
        }
    }
}
