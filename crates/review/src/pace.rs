//! When each part of a board's 3BV was solved.

use surefoot_rules::{Cover, Game, Layout, Replay};

/// The pace of a game. Following a move costs what the move changed, and an undo takes nothing back.
#[derive(Debug, Clone, Default)]
pub struct Pace {
    /// For each cell that 3BV counts and that has not been open, its opening or its own part.
    parts: Vec<Option<u32>>,
    /// How many cells of each part are still to be opened.
    left: Vec<u32>,
    /// When the first, the second and each further part was solved.
    times: Vec<u64>,
}

impl Pace {
    /// Of the game so far. What was open when it was taken up is spread evenly over the time before.
    pub fn of(replay: &Replay) -> Self {
        let (Some(layout), Ok(mut game)) = (&replay.layout, replay.begin()) else {
            return Self::default();
        };
        let mut pace = Self::untouched(layout);
        if let Some(start) = &replay.start {
            let open = start.covers.iter().enumerate().filter(|it| *it.1 == Cover::Open);
            open.for_each(|(index, _)| pace.open(index, 0));
            let step = start.elapsed_ms / pace.times.len().max(1) as u64;
            pace.times.iter_mut().zip(1..).for_each(|(time, nth)| *time = step * nth);
        }
        for event in &replay.events {
            if let surefoot_rules::Outcome::Opened(_) = event.action.apply(&mut game) {
                pace.follow(&game, event.at_ms);
            }
        }
        pace
    }

    fn untouched(layout: &Layout) -> Self {
        let (grid, is_zero) = (layout.grid(), |cell| layout.count(cell) == Some(0));
        let mut pace = Self { parts: vec![None; grid.len()], ..Self::default() };
        for first in grid.cells().filter(|&cell| !layout.is_mine(cell)) {
            let is_counted = is_zero(first) || !grid.neighbours(first).any(is_zero);
            if !is_counted || pace.parts[grid.index(first)].is_some() {
                continue;
            }
            let (part, mut size, mut stack) = (Some(pace.left.len() as u32), 0, vec![first]);
            pace.parts[grid.index(first)] = part;
            while let Some(cell) = stack.pop() {
                size += 1;
                for near in grid.neighbours(cell).filter(|&near| is_zero(near)) {
                    if std::mem::replace(&mut pace.parts[grid.index(near)], part).is_none() {
                        stack.push(near);
                    }
                }
            }
            pace.left.push(size);
        }
        pace
    }

    /// Notes what the last move of `game` opened.
    pub fn follow(&mut self, game: &Game, at_ms: u64) {
        for cell in game.last_changes().filter(|&cell| game.cover(cell) == Cover::Open) {
            self.open(game.grid().index(cell), at_ms);
        }
    }

    fn open(&mut self, index: usize, at_ms: u64) {
        let Some(part) = self.parts.get_mut(index).and_then(Option::take) else { return };
        let left = &mut self.left[part as usize];
        *left -= 1;
        self.times.extend((*left == 0).then_some(at_ms));
    }

    /// The share of the board's 3BV that was solved by `clock_ms`.
    pub fn share_at(&self, clock_ms: u64) -> f32 {
        self.times.partition_point(|&at| at <= clock_ms) as f32 / self.left.len().max(1) as f32
    }

    /// How much sooner than `rival` this game solved each part that both did.
    pub fn leads_ms(&self, rival: &Self) -> impl ExactSizeIterator<Item = i64> {
        self.times.iter().zip(&rival.times).map(|(&ours, &theirs)| ahead(ours, theirs))
    }

    /// The lead over `rival` at `clock_ms`, unless this game has come further than that ever did. It
    /// shrinks once the next part takes longer here.
    pub fn lead_ms(&self, rival: &Self, clock_ms: u64) -> Option<i64> {
        let solved = self.times.len();
        let last =
            solved.checked_sub(1).map(|it| Some(ahead(self.times[it], *rival.times.get(it)?)));
        let next = rival.times.get(solved).map_or(i64::MAX, |&theirs| ahead(clock_ms, theirs));
        Some(last.unwrap_or(Some(0))?.min(next))
    }
}

fn ahead(ours_ms: u64, theirs_ms: u64) -> i64 {
    theirs_ms.wrapping_sub(ours_ms).cast_signed()
}
