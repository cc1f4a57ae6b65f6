use std::sync::Arc;

use surefoot_deal::Daily;
use surefoot_formats::Source;
use surefoot_rules::{Action, Assist, Cell, Cover, Event, Move, Replay, Seed};

use crate::{Exposure, GameId, Help, Kind, Occasion, Origin};

/// One game, as it is saved.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    /// Its name.
    pub id: GameId,
    /// When it began, in milliseconds since 1970; 0 for a replay that does not say.
    pub started_unix_ms: u64,
    /// Everything that happened.
    pub replay: Replay,
    /// The clock when it was saved, which may be past the last move.
    pub clock_ms: u64,
    /// How its board was dealt.
    pub kind: Kind,
    /// The seed that dealt it, as a note: the replay holds the layout.
    pub seed: Option<Seed>,
    /// Where it comes from, if another program recorded it.
    pub source: Option<Source>,
    /// Whether the player went on to another game, so that it is not resumed at the next start.
    pub left: bool,
    /// Where its moves come from.
    pub origin: Origin,
    /// Whether its mines were shown before it ended.
    pub exposure: Exposure,
    /// For a game that came by code, the help that it had in the moves that the code left out.
    pub earlier_help: Option<Help>,
    /// Whether it is a daily board or a challenge.
    pub occasion: Option<Occasion>,
    /// In a challenge, the other game on its board. That has no rival of its own.
    pub rival: Option<Arc<Record>>,
}

impl Record {
    /// A game played here, whose clock stands at its last move. Set the other fields for any other.
    pub fn new(id: GameId, started_unix_ms: u64, replay: Replay, kind: Kind) -> Self {
        Self {
            id,
            started_unix_ms,
            clock_ms: replay.time_ms(),
            replay,
            kind,
            seed: None,
            source: None,
            left: false,
            origin: Origin::Player,
            exposure: Exposure::Unseen,
            earlier_help: None,
            occasion: None,
            rival: None,
        }
    }

    /// Its kind, which no longer promises that no guess is needed once the mines have moved.
    pub(crate) fn last_kind(&self) -> Kind {
        match self.replay.last_layout() == self.replay.layout {
            true => self.kind,
            false => Kind { no_guess: false, grade: None, ..self.kind },
        }
    }

    /// The cell that a daily board or a challenge begins with.
    pub fn given_cell(&self) -> Option<Cell> {
        match self.occasion? {
            Occasion::Daily(..) => Some(Daily::first()),
            Occasion::Challenge => first_cell(&self.rival.as_ref()?.replay),
        }
    }

    /// The rival's game, with this one as its rival. Of the two, the player's own has no source.
    pub fn rivals_game(&self) -> Option<Self> {
        let theirs = Self::clone(self.rival.as_ref()?);
        let ours = Self { occasion: None, rival: None, ..self.clone() };
        let source = theirs.source.clone().filter(|_| self.source.is_none());
        Some(Self { source, occasion: self.occasion, rival: Some(Arc::new(ours)), ..theirs })
    }

    /// The game for `origin` to go on with. One of another origin becomes a copy, with a name of
    /// its own, so that a script never plays the player's game, nor wins one for the player.
    #[must_use]
    pub fn continued_by(mut self, origin: Origin) -> Self {
        if self.origin != origin && self.source.is_none() {
            (self.id, self.origin) = (GameId::of_content(&self.id.bits().to_le_bytes()), origin);
            if self.occasion.is_some()
                && self.replay.start.is_none()
                && self.replay.events.is_empty()
            {
                return self;
            }
            self.earlier_help = Some(Help::Throughout);
            if self.replay.assisted_from().is_none() {
                self.replay.events.insert(0, CHOSEN);
            }
        }
        self
    }
}

/// The safe cell that a game began with. For one that was taken up part-way, that is its lowest
/// open number.
pub(crate) fn first_cell(replay: &Replay) -> Option<Cell> {
    let layout = replay.layout.as_ref()?;
    let covers = replay.start.iter().flat_map(|start| replay.grid.cells().zip(&start.covers));
    let open = covers.filter(|it| *it.1 == Cover::Open).map(|it| it.0);
    let lowest = open.filter_map(|cell| Some((layout.count(cell)?, cell))).min().map(|it| it.1);
    let opened = replay.events.iter().find_map(|event| match event.action {
        Action::Move(Move::Open(cell)) => Some(cell),
        _ => None,
    });
    lowest.or(opened).filter(|&cell| layout.count(cell).is_some())
}

/// The first event of a game on a board that the player chose.
pub(crate) const CHOSEN: Event = Event { at_ms: 0, action: Action::Assist(Assist::Chosen) };
