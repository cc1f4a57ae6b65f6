//! "Suppose it were a mine": following a supposition to a conflict.

use surefoot_rules::Cell;

use super::chain::Chain;
use super::deduction::{Conflict, Rule};
use crate::{Certainty, Exhausted, Meter};

/// The most steps that a reader is asked to hold in mind on a supposition.
const MOST_STEPS: usize = 6;

/// Supposes that `cell` is `supposed`, and follows `numbers` to a conflict if one is near.
pub(super) fn refute(
    known: &Chain,
    numbers: &[usize],
    cell: Cell,
    supposed: Certainty,
    meter: &mut Meter,
) -> Result<Option<Rule>, Exhausted> {
    let given = |other| if other == cell { Some(supposed) } else { known.known(other) };
    let mut chain = Chain::new(known.scope.narrowed(numbers), given);
    for _ in 0..=MOST_STEPS {
        let mut conflict = broken_number(&chain);
        if conflict.is_none() && !chain.advance(meter)? {
            conflict = clash(&chain);
        }
        let Some(but) = conflict else { continue };
        let causes = match &but {
            Conflict::TooMany(clue) => clue.mines.clone(),
            Conflict::TooFew(clue) => clue.safe.clone(),
            Conflict::Clash(a, b) => [&a.mines[..], &a.safe, &b.mines, &b.safe].concat(),
        };
        let mut steps = chain.behind(&causes);
        steps.sort_unstable();
        let then = steps.into_iter().map(|nth| chain.step(nth).clone()).collect();
        return Ok(Some(Rule::Suppose { then, but }));
    }
    Ok(None)
}

fn broken_number(chain: &Chain) -> Option<Conflict> {
    (0..chain.scope.numbers.len()).find_map(|number| match chain.need(number) {
        ..0 => Some(Conflict::TooMany(chain.clue(number))),
        need => (need as usize > chain.unknown(number).count())
            .then(|| Conflict::TooFew(chain.clue(number))),
    })
}

fn clash(chain: &Chain) -> Option<Conflict> {
    let mut pairs = (0..chain.scope.numbers.len()).flat_map(|number| chain.pairs(number));
    let (first, second) = pairs.find(|&(first, second)| chain.slack(first, second) < 0)?;
    Some(Conflict::Clash(chain.clue(first), chain.clue(second)))
}
