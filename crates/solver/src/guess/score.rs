//! What a guess is worth.

use super::ahead::Outlook;
use super::ranking::Candidate;
use super::view::View;

pub(super) fn promise(_view: &View, candidate: &Candidate) -> f64 {
    base(candidate) * (1.0 + 0.05 * candidate.lead.prospect)
}

pub(super) fn base(candidate: &Candidate) -> f64 {
    let relief = candidate.relief;
    candidate.lead.safety * (1.0 + relief.inside + relief.sealing) + relief.linked
}

pub(super) fn worth(_view: &View, outlook: &Outlook) -> f64 {
    let [a, b] = outlook.next.map(|it| it.safety);
    let b = if b == 0.0 { a } else { b };
    match outlook.live {
        0 if a == 0.0 => {
            if outlook.dead > 0 {
                1.0
            } else {
                0.5
            }
        }
        0 => 0.8 * a + 0.2 * b,
        1 if a > 0.0 => 0.8 + 0.2 * a,
        _ => 1.0,
    }
}
