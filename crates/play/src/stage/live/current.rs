//! The current game: its record, its clock, its deal and its saving.

use std::cell::RefCell;

use surefoot_advice::Situation;
use surefoot_deal::{BbbvRange, Dealt, Referee, spares_guesses};
use surefoot_input::Point;
use surefoot_records::{Exposure, GameId, Help, Kind, Occasion, Origin, Record, Sent, Timing};
use surefoot_rules::{
    Action, Assist, Cell, Error, Game, Level, Mines, Move, Outcome, Pointer, Position, Recorder,
    Replay, Seed, Spec, StartRule, Status,
};

use surefoot_text::msg;

use super::shared::Shared;
use crate::context::Context;
use crate::request::Request;
use crate::scene::message::Tone;

#[derive(Debug)]
pub(crate) struct CurrentGame {
    /// The record without its replay, which the recorder holds.
    header: Record,
    pub(super) recorder: Recorder,
    /// Whether the history has this game, as it does from its first opening on.
    stored: bool,
    sent: Sent,
    /// Each kind of help among so many of its first events, so that no event is looked at twice.
    help: RefCell<(usize, Vec<Action>)>,
    pub(super) last_move: Option<Cell>,
    pub(super) shared: Option<Shared>,
    /// The range that its 3BV is to lie in.
    pub(in crate::stage) bbbv: Option<BbbvRange>,
}

impl CurrentGame {
    /// An untouched beginner's board, which stands in until the first game is chosen.
    pub(crate) fn blank() -> Self {
        let (level, start) = (Level::Beginner, StartRule::Opening);
        let spec = level.spec(Seed::default(), start);
        let recorder = Recorder::undealt(spec.grid(), level.rules());
        let kind = Kind { level: Some(level), ..Kind::new(spec.mines(), start) };
        let header = Record::new(GameId::new(0, 0), 0, recorder.replay().clone(), kind);
        Self::of(header, recorder, false, None)
    }

    fn of(header: Record, recorder: Recorder, stored: bool, last_move: Option<Cell>) -> Self {
        Self {
            header,
            recorder,
            stored,
            sent: Sent::default(),
            help: RefCell::default(),
            last_move,
            shared: None,
            bbbv: None,
        }
    }

    /// Goes on with a game. One that is under way starts paused.
    pub(crate) fn new(mut header: Record, stored: bool) -> Result<Self, Error> {
        let shared = header.occasion.and_then(|_| Shared::of(&header));
        let empty = Replay::undealt(header.replay.grid, header.replay.rules);
        let replay = std::mem::replace(&mut header.replay, empty);
        let last_move = replay.events.iter().rev().find_map(|event| match event.action {
            Action::Move(played) => Some(played.cell()),
            _ => None,
        });
        let recorder = Recorder::new(replay, header.clock_ms)?;
        header.left = false;
        let begun = recorder.is_paused() || recorder.game().status().is_over();
        let mut game = Self::of(header, recorder, stored && begun, last_move);
        game.shared = shared;
        if game.kind().start == StartRule::Any {
            game.deal_at_once()?;
        }
        Ok(game)
    }

    pub(crate) fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub(crate) fn header(&self) -> &Record {
        &self.header
    }

    pub(crate) fn kind(&self) -> Kind {
        self.header.kind
    }

    /// The whole record, as of `now`.
    pub(crate) fn record(&self, now: u64) -> Record {
        let (replay, clock_ms) = (self.recorder.replay().clone(), self.recorder.clock_ms(now));
        Record { replay, clock_ms, ..self.header.clone() }
    }

    /// Stores the game. Before its first opening only the player's is kept.
    pub(crate) fn save(&mut self, cx: &mut Context) {
        self.stored |= self.game().status() != Status::Ready;
        if self.stored || cx.origin == Origin::Player {
            let header = Record { clock_ms: self.recorder.clock_ms(cx.now), ..self.header.clone() };
            cx.send(Request::Save(Box::new(self.sent.update(header, self.recorder.replay()))));
        }
    }

    /// Records the pause of a game that was cut off with none, as by a kill.
    pub(super) fn note_break(&mut self, now: u64) {
        let last = self.recorder.replay().events.last().map(|event| event.action);
        if self.recorder.is_paused() && last != Some(Action::Pause) {
            self.recorder.resume(now);
            self.recorder.pause(now);
        }
    }

    /// Pauses a game whose board has not been seen yet, which is no pause to record.
    pub(super) fn hold(&mut self) {
        if let Ok(paused) = Recorder::new(self.recorder.replay().clone(), 0) {
            self.recorder = paused;
        }
    }

    /// Notes that the game's code is about to be shown.
    pub(crate) fn hand_over(&mut self, cx: &mut Context) {
        if !self.game().status().is_over() {
            self.header.exposure = Exposure::HandedOver;
            self.save(cx);
        }
    }

    /// Leaves the game in the history, as the player goes on to another.
    pub(crate) fn leave(&mut self, cx: &mut Context) {
        if self.stored && !self.game().status().is_over() {
            self.header.left = true;
            self.save(cx);
        }
    }

    /// Makes a move. The game is dated from its first, not from when its board appeared.
    pub(super) fn apply(&mut self, played: Move, cx: &mut Context) -> Outcome {
        if self.game().status() == Status::Ready && !self.stored {
            self.header.started_unix_ms = cx.unix_ms();
            if let Some(Occasion::Daily(day, timing @ Timing::OnTime)) = &mut self.header.occasion
                && *day < cx.today()
            {
                *timing = Timing::Late;
            }
        }
        if self.game().rules().moves_mines() && !self.recorder.is_paused() {
            let seed = self.header.seed.unwrap_or_else(|| cx.new_seed());
            let referee = Referee { start: self.kind().start, seed };
            if !referee.prepare(&mut self.recorder, played, cx.now) {
                cx.notify(Tone::Plain, msg!(move_not_judged));
            }
        }
        let outcome = self.recorder.apply(played, cx.now);
        if let (Some(shared), Outcome::Opened(_)) = (&mut self.shared, outcome) {
            shared.follow(self.recorder.game(), self.recorder.clock_ms(cx.now));
        }
        outcome
    }

    /// Notes that the mouse is `at` this place, in cells.
    pub(crate) fn point_at(&mut self, at: Point, now: u64) {
        let units = |cells: f32| (cells * f32::from(Pointer::CELL)) as i16;
        self.recorder.point_at(units(at.x), units(at.y), now);
    }

    /// The board's given cell, while that has yet to be opened.
    pub(super) fn awaited(&self) -> Option<&Shared> {
        self.shared.as_ref().filter(|_| self.game().status() == Status::Ready)
    }

    /// Notes help that the player has had.
    pub(crate) fn assist(&mut self, assist: Assist, cx: &mut Context) {
        let before = self.recorder.replay().events.len();
        if assist == Assist::Hint || !self.has_had(assist) {
            self.recorder.assist(assist, cx.now);
        }
        if self.recorder.replay().events.len() > before {
            self.save(cx);
        }
    }

    pub(super) fn has_had(&self, assist: Assist) -> bool {
        self.has_help(|help| help.contains(&Action::Assist(assist)))
    }

    pub(super) fn is_assisted(&self) -> bool {
        self.header.earlier_help > Some(Help::None) || self.has_help(|help| !help.is_empty())
    }

    fn has_help(&self, test: impl FnOnce(&[Action]) -> bool) -> bool {
        let ((seen, help), events) = (&mut *self.help.borrow_mut(), &self.recorder.replay().events);
        for action in events[std::mem::replace(seen, events.len())..].iter().map(|it| it.action) {
            if matches!(action, Action::Assist(_) | Action::Undo) && !help.contains(&action) {
                help.push(action);
            }
        }
        test(help)
    }

    /// Whether nothing would be lost if another board took its place.
    pub(crate) fn is_replaceable(&self) -> bool {
        let chosen = self.has_had(Assist::Chosen) || self.has_had(Assist::Retry);
        let shared = self.header.exposure != Exposure::Unseen || self.shared.is_some();
        self.game().status() == Status::Ready && !self.stored && !chosen && !shared
    }

    /// Takes on the two rules that may change in mid-game. A board that others play too has no event
    /// before its first move, so that it is never taken for a second try. A challenge sets the chording.
    pub(crate) fn follow_settings(&mut self, cx: &Context) {
        let (settings, pocket) = (&cx.settings, self.kind().level == Some(Level::Pocket));
        if !self.game().status().is_over() && self.awaited().is_none() {
            let chording = if pocket { settings.pocket_chording } else { settings.chording };
            if self.header.rival.is_none() {
                self.recorder.set_chording(chording, cx.now);
            }
            self.recorder.set_question_marks(settings.question_marks, cx.now);
        }
    }

    /// The total of mines; `None` until a board by chance is dealt.
    pub(super) fn mines(&self) -> Option<usize> {
        match (self.game().layout(), self.kind().mines) {
            (Some(layout), _) => Some(layout.mines()),
            (None, Mines::Count(count)) => Some(count),
            (None, Mines::Chance(_)) => None,
        }
    }

    pub(super) fn situation(&self) -> Situation {
        let (grid, Kind { mines, start, .. }) = (self.game().grid(), self.kind());
        let likely = match mines {
            Mines::Count(count) => count,
            Mines::Chance(chance) => (chance * grid.len() as f64) as usize,
        };
        // A start rule promises nothing once the mines are placed, unless the first cell is given.
        let dealt = self
            .game()
            .position()
            .filter(|_| self.awaited().is_none())
            .map(|position| (position, StartRule::Any));
        let (position, start) = dealt.unwrap_or_else(|| (Position::hidden(grid, likely), start));
        let fair = spares_guesses(self.game(), self.kind().start);
        Situation { position, start, last_move: self.last_move, fair }
    }

    fn spec(&self) -> Result<Spec, Error> {
        Spec::new(self.game().grid(), self.kind().mines, self.kind().start)
    }

    /// Places the mines before any opening, unless they are placed.
    pub(super) fn deal_at_once(&mut self) -> Result<(), Error> {
        if self.game().layout().is_none() {
            // A chance may fill every cell. The first opening then deals by the old rule.
            let before = std::mem::replace(&mut self.header.kind.start, StartRule::Any);
            self.deal_ordinary(None).inspect_err(|_| self.header.kind.start = before)?;
        }
        Ok(())
    }

    pub(super) fn allow_guesses(&mut self) {
        (self.header.kind.no_guess, self.header.kind.grade) = (false, None);
    }

    pub(super) fn deal_ordinary(&mut self, first: Option<Cell>) -> Result<(), Error> {
        self.allow_guesses();
        self.recorder.deal(self.spec()?.deal(self.header.seed.unwrap_or_default(), first))
    }

    pub(super) fn request(&self, first: Cell) -> Result<surefoot_deal::Request, Error> {
        let (seed, grade) = (self.header.seed.unwrap_or_default(), self.kind().grade);
        Ok(surefoot_deal::Request { spec: self.spec()?, seed, first, grade })
    }

    pub(super) fn accept(&mut self, dealt: Dealt) -> Result<(), Error> {
        self.header.kind.grade = Some(dealt.grade);
        self.recorder.deal(dealt.layout)
    }

    pub(super) fn set_seed(&mut self, seed: Seed) {
        self.header.seed = Some(seed);
    }

    /// Makes an undealt board a custom one with this many mines.
    pub(super) fn set_mines(&mut self, count: usize) {
        (self.header.kind.level, self.header.kind.mines) = (None, Mines::Count(count));
    }
}
