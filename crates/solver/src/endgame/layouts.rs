//! Lists every layout of a few cells.

use crate::count::Census;
use crate::count::diagram::Part;
use crate::field::{Field, Site, State};
use crate::{Exhausted, Meter};

/// The cells that the search compares at once.
pub(super) const LANES: usize = 16;

/// The most cells in a search.
pub(crate) const MAX_CELLS: usize = 8 * LANES;

/// What some cells show in one layout: 0 for a mine, else their number plus one.
pub(super) type Chunk = [u8; LANES];

/// A cell to fill, with the fewest mines and safe cells that later components need.
#[derive(Debug, Clone, Copy)]
struct Turn {
    site: Site,
    mines_after: i64,
    safe_after: i64,
}

/// A table with a row for each layout and a column for each cell.
#[derive(Debug, Clone, Default)]
pub(super) struct Layouts {
    pub(super) sites: Vec<u32>,
    /// The chunks in a row.
    pub(super) width: usize,
    pub(super) chunks: Vec<Chunk>,
    turns: Vec<Turn>,
}

impl Layouts {
    pub(super) fn len(&self) -> usize {
        self.chunks.len() / self.width
    }

    #[inline]
    pub(super) fn row(&self, layout: u16) -> &[Chunk] {
        &self.chunks[usize::from(layout) * self.width..][..self.width]
    }

    /// Lists the layouts of the whole board, or of one region with a fixed number of mines.
    pub(super) fn list(
        &mut self,
        field: &mut Field,
        census: &Census,
        region: Option<&Part>,
        meter: &mut Meter,
    ) -> Result<(), Exhausted> {
        self.turns.clear();
        self.sites.clear();
        let (mut mines_after, mut safe_after) = (0, 0);
        if region.is_none() {
            field.list(State::Unknown, &mut self.sites);
            let inner = self.sites.iter().filter(|&&site| census.layer_of(site as Site).is_none());
            self.turns.extend(inner.map(|&site| Turn {
                site: site as Site,
                mines_after,
                safe_after,
            }));
            // A safe cell that is still hidden may yet tell something.
            field.list(State::Safe, &mut self.sites);
            self.sites.retain(|&site| !field.unknown_near(site as Site).is_empty());
        }
        for part in region.map_or(&census.parts[..], std::slice::from_ref).iter().rev() {
            let cells = census.diagram.cells[part.cells.clone()].iter().rev();
            self.turns.extend(cells.map(|&site| Turn {
                site: site as Site,
                mines_after,
                safe_after,
            }));
            let mines = census.diagram.mines(part);
            mines_after += mines.start as i64;
            safe_after += (part.cells.len() + 1 - mines.end) as i64;
        }
        self.sites.extend(self.turns.iter().map(|turn| turn.site as u32));
        if self.sites.len() > MAX_CELLS {
            return Err(Exhausted);
        }
        self.sites.sort_unstable();
        self.width = self.sites.len().div_ceil(LANES).max(1);
        self.chunks.clear();
        self.fill(field, self.turns.len(), meter)
    }

    /// Tries every way to fill the first `turns` cells, the last of them first.
    fn fill(
        &mut self,
        field: &mut Field,
        turns: usize,
        meter: &mut Meter,
    ) -> Result<(), Exhausted> {
        let open = |turn: &Turn| field.state(turn.site) == State::Unknown;
        let Some(next) = self.turns[..turns].iter().rposition(open) else {
            let start = self.chunks.len();
            self.chunks.resize(start + self.width, [0; LANES]);
            for (shown, &site) in
                self.chunks[start..].as_flattened_mut().iter_mut().zip(&self.sites)
            {
                let safe = u8::from(field.state(site as Site) != State::Mine);
                *shown = safe * (field.mines_near(site as Site) + 1);
            }
            return meter.spend(self.sites.len() as u64 / 2);
        };
        let (turn, start) = (self.turns[next], field.trail().len());
        for state in [State::Safe, State::Mine] {
            meter.spend(8)?;
            field.mark(turn.site, state);
            let fits = field.settle().is_ok()
                && (turn.mines_after..=field.unknown() as i64 - turn.safe_after)
                    .contains(&field.mines_left());
            let filled = if fits { self.fill(field, next, meter) } else { Ok(()) };
            field.rewind(start);
            filled?;
        }
        Ok(())
    }
}
