//! The numbers that a guess's score is made from.

use self::Term::*;

/// Scores closer than this are equal but for rounding.
pub(crate) const TIE: f64 = 1e-9;

/// What a weight is the cost of.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Term {
    /// The cell touches no clue.
    Interior,
    /// It is on the edge of the board.
    Edge,
    /// Each clue that it touches.
    Clue,
    /// Each unknown neighbour on the frontier.
    FrontierNeighbour,
    /// Each unknown neighbour in the interior.
    InteriorNeighbour,
    /// With no safe cell to follow, the next guess's risk.
    NextRisk,
    /// How much riskier the second choice would be.
    SecondRisk,
    /// How far the prospects of those two fall short of fair.
    Dull,
    /// Not a cost, but the prospect that counts as fair.
    FairProspect,
    /// With safe cells to follow, the chance that they lead nowhere.
    Stall,
    /// With just one safe cell, the next guess's risk.
    OneSafe,
    /// With just two, the present risk.
    TwoSafe,
    /// With just three, the present risk.
    ThreeSafe,
    /// The present risk, for each mine short of three that the number uncovers.
    FewMines,
}

/// The fitted weights, in the order of [`Term`].
pub(crate) const FITTED: [(Term, f64); 14] = [
    (Interior, 0.0113),
    (Edge, 0.0087),
    (Clue, 0.0020),
    (FrontierNeighbour, 0.0028),
    (InteriorNeighbour, 0.0014),
    (NextRisk, 1.446),
    (SecondRisk, 0.615),
    (Dull, 0.0575),
    (FairProspect, 0.468),
    (Stall, 0.0452),
    (OneSafe, 0.455),
    (TwoSafe, 0.212),
    (ThreeSafe, 0.070),
    (FewMines, 0.0726),
];
