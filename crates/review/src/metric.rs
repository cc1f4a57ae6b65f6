//! The names of a game's figures.

use serde::{Deserialize, Serialize};

/// One of the things that [`Figures`](crate::Figures) measures.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is documented on `Figures`")]
pub enum Metric {
    Time,
    Bbbv,
    Speed,
    Clicks,
    Efficiency,
    Zini,
    Openings,
    Islands,
    EstimatedTime,
    ClickRate,
    Ioe,
    Correctness,
    Throughput,
    Rqp,
    Stnb,
    Flags,
    Path,
    PathPerBbbv,
}

impl Metric {
    /// All of them, the most important first.
    pub const ALL: [Self; 18] = {
        use Metric::*;
        [
            Time,
            Bbbv,
            Speed,
            Clicks,
            Efficiency,
            Zini,
            Openings,
            Islands,
            EstimatedTime,
            ClickRate,
            Ioe,
            Correctness,
            Throughput,
            Rqp,
            Stnb,
            Flags,
            Path,
            PathPerBbbv,
        ]
    };

    /// Those that every player is shown.
    pub const USUAL: &[Self] = Self::ALL.split_at(8).0;

    /// Whether it tells something about hidden cells, and so must wait for the end of a game.
    pub const fn is_secret(self) -> bool {
        !matches!(self, Self::Time | Self::Clicks | Self::ClickRate | Self::Flags | Self::Path)
    }
}
