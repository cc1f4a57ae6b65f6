//! One player's game as a challenge carries it: the moves that changed the board, and a count of the
//! clicks that did not.

use surefoot_formats::Source;
use surefoot_rules::{
    Action, Cell, Click, Cover, Event, Grid, Layout, Move, Outcome, Replay, Rules, Start,
};

use crate::code::code_covers;
use crate::range::{Coder, Numbers};
use crate::wire::{Reader, Writer};
use crate::{Error, GameId, Help, Kind, Record};

const MOST_MOVES: usize = 1_000_000;
const CLICKS: [Click; 3] = [Click::Left, Click::Right, Click::Double];
const VERBS: [fn(Cell) -> Move; 3] = [Move::Open, Move::Flag, Move::Chord];
const OTHERS: [Action; 3] =
    [Action::Undo, Action::QuestionMarks(true), Action::QuestionMarks(false)];

pub(crate) struct Run {
    name: String,
    helped: bool,
    question_marks: bool,
    time_ms: u64,
    wasted: [usize; 3],
    start: Option<Start>,
    moves: Vec<Event>,
}

impl Run {
    pub(crate) fn of(record: &Record, name: String) -> Result<Self, Error> {
        let Replay { events, rules, start, .. } = &record.replay;
        let (mut game, mut moves, mut wasted) = (record.replay.begin()?, Vec::new(), [0; 3]);
        for &event in events {
            let changes = event.action.apply(&mut game) != Outcome::Unchanged;
            let click = match event.action {
                Action::Move(played) if !changes => played.click(),
                Action::Miss(click) => click,
                action => {
                    moves.extend((changes || OTHERS.contains(&action)).then_some(event));
                    continue;
                }
            };
            CLICKS
                .iter()
                .zip(&mut wasted)
                .for_each(|(&it, count)| *count += usize::from(it == click));
        }
        let helped = record.summary().help != Help::None;
        let (question_marks, time_ms) = (rules.question_marks, record.replay.time_ms());
        Self { name, helped, question_marks, time_ms, wasted, start: start.clone(), moves }
            .checked()
    }

    fn checked(self) -> Result<Self, Error> {
        let clicks = self.wasted.iter().fold(self.moves.len(), |sum, &it| sum.saturating_add(it));
        if clicks > MOST_MOVES { Err(Error::TooManyMoves) } else { Ok(self) }
    }

    pub(crate) fn has_chord(&self) -> bool {
        self.moves.iter().any(|it| matches!(it.action, Action::Move(Move::Chord(_))))
    }

    /// Writes all but what [`Run::code`] does.
    pub(crate) fn write(&self, out: &mut Writer) {
        out.text(&self.name);
        out.flags(&[self.helped, self.question_marks, self.start.is_some()]);
        out.number(self.time_ms);
        self.start.iter().for_each(|start| out.number(start.elapsed_ms));
        self.wasted.into_iter().chain([self.moves.len()]).for_each(|count| out.size(count));
    }

    /// Reads a run with blanks for [`Run::code`] to fill in.
    pub(crate) fn read(from: &mut Reader, grid: Grid) -> Result<Self, Error> {
        let name = from.text()?.chars().take(crate::LONGEST_NAME).collect();
        let ([helped, question_marks, taken_up], time_ms) = (from.flags()?, from.number()?);
        let elapsed_ms = taken_up.then(|| from.number()).transpose()?;
        let start =
            elapsed_ms.map(|it| Start { covers: vec![Cover::Hidden; grid.len()], elapsed_ms: it });
        let wasted = [from.size()?, from.size()?, from.size()?];
        let blank = Event { at_ms: 0, action: Action::Undo };
        let moves = vec![blank; from.size()?.min(MOST_MOVES + 1)];
        Self { name, helped, question_marks, time_ms, wasted, start, moves }.checked()
    }

    /// Writes or reads the starting state and the moves, each as a step from the one before. Their
    /// times are rounded down to `unit_ms`.
    pub(crate) fn code(&mut self, coder: &mut dyn Coder, layout: &Layout, unit_ms: u64) {
        let grid = layout.grid();
        if let Some(start) = &mut self.start {
            code_covers(coder, grid, Some(layout), &mut start.covers);
        }
        // Each by the kind of move: what follows it, its wait, and its steps down and across.
        let mut models: [[Numbers; 4]; 4] = Default::default();
        let (mut clock, mut at, mut kind) = (0_u64, grid.centre(), 0);
        for event in &mut self.moves {
            let (given, cell) = match event.action {
                Action::Move(played) => {
                    (VERBS.iter().position(|verb| verb(played.cell()) == played), played.cell())
                }
                other => (OTHERS.iter().position(|&it| it == other).map(|it| it + VERBS.len()), at),
            };
            kind = models[kind.min(3)][0].code(coder, given.unwrap_or(0) as u64).min(5) as usize;
            let [_, wait, down, across] = &mut models[kind.min(3)];
            clock = clock
                .saturating_add(wait.code(coder, (event.at_ms / unit_ms).saturating_sub(clock)));
            let row = code_step(coder, down, [at.row(), cell.row()], grid.rows());
            at = Cell::new(row, code_step(coder, across, [at.col(), cell.col()], grid.cols()));
            event.at_ms = clock.saturating_mul(unit_ms).min(self.time_ms);
            event.action =
                VERBS.get(kind).map_or_else(|| OTHERS[kind - 3], |it| Action::Move(it(at)));
        }
    }

    /// The game, as somebody else's. Its wasted clicks come just before its last move.
    pub(crate) fn into_record(
        self,
        id: GameId,
        layout: &Layout,
        rules: Rules,
        kind: Kind,
    ) -> Record {
        let Self { name, helped, question_marks, time_ms, wasted, start, mut moves } = self;
        let last = moves.pop();
        let at_ms =
            moves.last().map_or(start.as_ref().map_or(0, |it| it.elapsed_ms), |it| it.at_ms);
        for (click, count) in CLICKS.into_iter().zip(wasted) {
            moves.extend(std::iter::repeat_n(Event { at_ms, action: Action::Miss(click) }, count));
        }
        moves.extend(last);
        let is_click = |it: &Event| matches!(it.action, Action::Move(_) | Action::Miss(_));
        let last_click = moves.iter().rposition(is_click).unwrap_or(0);
        moves[last_click..].iter_mut().for_each(|event| event.at_ms = time_ms);
        let rules = rules.with_question_marks(question_marks);
        let mut replay = Replay::new(layout.clone(), rules).with_start(start);
        replay.events = moves;
        let (format, program) = ("code".into(), "Surefoot".into());
        Record {
            source: Some(Source { format, program, player: name, played_unix_ms: None }),
            earlier_help: Some(if helped { Help::Throughout } else { Help::None }),
            ..Record::new(id, 0, replay, kind)
        }
    }
}

/// Codes the way from one row or column to another, round a board of this `side` either way.
fn code_step(
    coder: &mut dyn Coder,
    model: &mut Numbers,
    [from, to]: [usize; 2],
    side: usize,
) -> usize {
    let ahead = (to + side - from) % side;
    let folded = if 2 * ahead < side { 2 * ahead } else { 2 * (side - ahead) - 1 };
    let folded = (model.code(coder, folded as u64) % side as u64) as usize;
    let ahead = if folded.is_multiple_of(2) { folded / 2 } else { side - folded.div_ceil(2) };
    (from + ahead) % side
}
