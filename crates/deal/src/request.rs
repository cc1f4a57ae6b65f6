use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Grade, Layout, Seed, Spec};

/// A no-guess board to deal. Equal requests get equal answers on every platform.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The board's shape and mines. Its start rule is ignored: the deal follows
    /// [`StartRule::Opening`](surefoot_rules::StartRule::Opening).
    pub spec: Spec,
    /// Fixes which board is dealt.
    pub seed: Seed,
    /// The cell that the player opens first.
    pub first: Cell,
    /// The grade that the board must have; with `None`, any will do.
    pub grade: Option<Grade>,
}

/// A board that logic alone clears from the request's first cell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt {
    /// Where the mines are.
    pub layout: Layout,
    /// The hardest reasoning that it needs.
    pub grade: Grade,
    /// How it was made.
    pub method: Method,
}

/// How a board was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Drawn without bias from all the layouts that qualify.
    Drawn,
    /// Drawn, then changed wherever logic got stuck.
    Repaired,
}
