//! Keeps the easy conclusions from one move to the next.

use surefoot_rules::{Cell, Position};

use crate::field::{Clash, Field, Site, State};
use crate::{Certainty, Meter};

/// Follows a game as its cells open, and knows all that follows from one or two numbers at a time.
///
/// An [`Analysis`](crate::Analysis) costs the whole board, while a move costs a tracker only what
/// it changes. So ask the tracker first, and analyse only where it has no answer.
///
/// ```
/// use surefoot_rules::{Cell, Position};
/// use surefoot_solver::{Budget, Certainty, Tracker};
///
/// let mut tracker = Tracker::new(&Position::parse("1.. / ...", 1)?);
/// let (corner, meter) = (Cell::new(0, 2), &mut Budget::default().meter());
/// assert_eq!(tracker.certainty(corner, meter), None);
///
/// tracker.open(Cell::new(0, 1), 1);
/// assert_eq!(tracker.certainty(corner, meter), Some(Certainty::Safe));
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Tracker {
    /// `None` once the numbers are seen to conflict.
    field: Option<Field>,
    /// Clues that have changed since they were last compared with others.
    stale: Vec<u32>,
    /// How much of the field's trail has been added to `stale`.
    noted: usize,
}

impl Tracker {
    /// Starts from a position. Its flags and its total of mines play no part. If an edge is cut,
    /// the tracker knows nothing.
    pub fn new(position: &Position) -> Self {
        let (field, mut stale) =
            (Field::new(position).ok().filter(|_| !position.cut().any()), Vec::new());
        if let Some(field) = &field {
            field.list(State::Open, &mut stale);
        }
        Self { noted: field.as_ref().map_or(0, |field| field.trail().len()), field, stale }
    }

    /// Notes that `cell` now shows `number`, unless it is open already or off the board.
    pub fn open(&mut self, cell: Cell, number: u8) {
        let Some(field) = self.field.as_mut().filter(|it| it.grid().contains(cell)) else { return };
        match field.state(field.site(cell)) {
            State::Unknown | State::Safe if number <= 8 => field.open(field.site(cell), number),
            State::Unknown | State::Safe | State::Mine => self.field = None,
            State::Open | State::Border => {}
        }
    }

    /// What follows about a hidden `cell`. `None` does not make it a guess: more numbers together
    /// might decide it, or the total, or more work than the meter had left. Once the numbers are
    /// seen to conflict, nothing is certain.
    pub fn certainty(&mut self, cell: Cell, meter: &mut Meter) -> Option<Certainty> {
        let mut field = self.field.take_if(|field| field.grid().contains(cell))?;
        let site = field.site(cell);
        self.decide(&mut field, site, meter).ok()?;
        self.field.insert(field).state(site).certainty()
    }

    /// Draws conclusions until `goal` is known or none is left. Pairs wait until they are needed,
    /// and by then single numbers have finished most of the stale clues.
    fn decide(&mut self, field: &mut Field, goal: Site, meter: &mut Meter) -> Result<(), Clash> {
        field.settle()?;
        while field.state(goal) == State::Unknown && meter.spend(1).is_ok() {
            for site in field.trail()[self.noted..].iter().map(|&site| site as Site) {
                let itself = (field.state(site) == State::Open).then_some(site);
                let clues = field.around(site, field.clues_near(site)).chain(itself);
                let unfinished = clues.filter(|&clue| !field.unknown_near(clue).is_empty());
                self.stale.extend(unfinished.map(|clue| clue as u32));
            }
            self.noted = field.trail().len();
            let Some(clue) = self.stale.pop() else { break };
            field.settle_pairs_at(clue as Site, meter)?;
        }
        Ok(())
    }
}
