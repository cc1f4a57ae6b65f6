//! Which stage is shown, and the ways from one to another.

use surefoot_advice::Diagram;
use surefoot_records::{Entry, Occasion, Record};
use surefoot_rules::{Assist, Error, Level, Position, Seed};
use surefoot_text::{Phrase, game, msg};

use super::analysis::Analysis;
use super::interface::{Kind, Stage, Transition};
use super::lesson;
use super::live::current::CurrentGame;
use super::live::state::Live;
use super::replay::Replay;
use super::verdict::Verdict;
use crate::command::{Command, Lesson, Page, Source};
use crate::context::Context;
use crate::intent::Intent;
use crate::job::Answer;
use crate::launch::Launch;
use crate::next_game::Picked;
use crate::read_position::{Excerpt, ReadPosition};
use crate::request::Request;
use crate::scene::Scene;
use crate::scene::message::Tone;
use crate::settings::BoardSize;

/// The current game, and the stages that lie over it while it waits.
#[derive(Debug)]
pub(crate) struct Stages {
    pub(crate) live: Live,
    /// Each with the number of its board. The last is shown.
    above: Vec<(Box<dyn Stage>, u64)>,
    /// The number of the current game's board, and how many boards there have been.
    live_board: u64,
    boards: u64,
    /// How often the stage has changed.
    changes: u64,
}

impl Stages {
    /// Starts the game that was asked for, or else resumes the unfinished one, or else a new one.
    pub(crate) fn new(launch: Launch, unfinished: Option<Record>, cx: &mut Context) -> Self {
        let live = Live::new(CurrentGame::blank(), launch.xray);
        let mut stages = Self { live, above: Vec::new(), live_board: 0, changes: 0, boards: 0 };
        if launch.no_guess.is_some() || launch.grade.is_some() {
            (cx.settings.no_guess, cx.settings.grade) = (cx.next_game.no_guess, cx.next_game.grade);
            cx.save_settings();
        }
        // A board that nobody asked for is not worth keeping until it has a move.
        let (asked, reloaded) = (!launch.is_plain(), cx.settings.analysing);
        let begun = match (launch.game, unfinished) {
            (Some(record), _) => {
                let record = record.continued_by(cx.origin);
                cx.send(Request::Merge(Box::new(record.clone())));
                stages.go_on(record, false, cx)
            }
            (None, Some(record)) => stages.go_on(record, true, cx),
            (None, None) if asked => stages.deal(launch.seed, cx),
            (None, None) => stages.deal_unsaved(None, cx),
        };
        if let Err(error) = begun {
            if stages.deal(None, cx).is_err() {
                cx.next_game.board = BoardSize::Level(Level::Beginner);
                stages.new_game(cx);
            }
            cx.complain(&error);
        } else if let Some(notes) = notes(&launch.notes).filter(|_| launch.analyse.is_none()) {
            stages.live.pass_on(notes, cx);
        }
        if let Some(read) = launch.analyse {
            stages.analyse_read(read, &launch.notes, cx);
        } else if reloaded && !asked && !cx.profile.is_program {
            stages.analyse(Source::Last, cx);
        }
        stages
    }

    pub(crate) fn shown(&self) -> &dyn Stage {
        self.above.last().map_or(&self.live, |(stage, _)| stage.as_ref())
    }

    pub(crate) fn shown_mut(&mut self) -> &mut dyn Stage {
        match self.above.last_mut() {
            Some((stage, _)) => stage.as_mut(),
            None => &mut self.live,
        }
    }

    pub(crate) fn above(&self) -> usize {
        self.above.len()
    }

    /// Changes with every change of stage or of game.
    pub(crate) fn changes(&self) -> u64 {
        self.changes
    }

    pub(crate) fn scene(&self, cx: &Context, now: u64) -> Scene<'_> {
        let scene = self.shown().scene(cx, now);
        let cursor_moves = scene.cursor_moves + (self.changes << 32);
        Scene { board_id: self.board(), cursor_moves, ..scene }
    }

    /// Passes an intent to the stage that is shown, and goes where that leads. That may be a page.
    pub(crate) fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Page> {
        let transition = self.shown_mut().handle(intent, cx);
        self.follow(transition, cx)
    }

    /// Passes an answer to the stage that is shown, and goes where that leads.
    pub(crate) fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let transition = self.shown_mut().answer(answer, cx);
        self.follow(transition, cx);
    }

    fn follow(&mut self, transition: Transition, cx: &mut Context) -> Option<Page> {
        let outcome = match transition {
            Transition::Stay => Ok(()),
            Transition::Menu => return Some(Page::Menu),
            Transition::CloseTo(page) => return self.follow(Transition::Close, cx).or(Some(page)),
            Transition::NewBoard => {
                (self.boards, self.changes) = (self.boards + 1, self.changes + 1);
                self.above.last_mut().into_iter().for_each(|(_, board)| *board = self.boards);
                Ok(())
            }
            Transition::Close => {
                self.above.pop();
                self.changed(cx);
                Ok(())
            }
            Transition::Bot => self.deal(None, cx).map(|()| {
                self.live.handle(Intent::Command(Command::Bot), cx);
            }),
            Transition::Retry(record, cursor, notice) => self.play(*record, false, cx).map(|()| {
                self.live.study.cursor.go(cursor);
                self.live.helped(Assist::Retry, cx);
                cx.notify(Tone::Plain, notice);
            }),
            Transition::Replay { verdict, for_proof } => {
                let begin = if for_proof { Command::Proof } else { Command::Pause };
                let record = self.live.current.record(cx.now);
                Replay::new(record, *verdict, true, self.live.study.xray).map(|mut replay| {
                    replay.for_proof = for_proof;
                    self.lay_over(Box::new(replay), true, cx);
                    self.shown_mut().handle(Intent::Command(begin), cx);
                })
            }
        };
        _ = outcome.inspect_err(|error| cx.complain(error));
        None
    }

    fn board(&self) -> u64 {
        self.above.last().map_or(self.live_board, |(_, board)| *board)
    }

    /// Shows `stage` in place of any of its kind, while the one before it waits.
    fn lay_over(&mut self, stage: Box<dyn Stage>, same_board: bool, cx: &mut Context) {
        self.shown_mut().handle(Intent::Leave, cx);
        self.boards += 1;
        self.above.retain(|(below, _)| below.kind() != stage.kind());
        self.above.push((stage, if same_board { self.board() } else { self.boards }));
        self.changed(cx);
    }

    fn close_all(&mut self, cx: &mut Context) {
        self.above.clear();
        self.changed(cx);
    }

    /// Calls off the work of the stage that was shown before.
    fn changed(&mut self, cx: &mut Context) {
        self.changes += 1;
        cx.outbox.cancel_except(&[]);
        cx.notice = None;
        if cx.settings.analysing != self.is_analysing() {
            cx.settings.analysing = self.is_analysing();
            cx.save_settings();
        }
    }

    pub(crate) fn is_analysing(&self) -> bool {
        self.shown().kind() == Kind::Analysis
    }

    pub(crate) fn learn(&mut self, lesson: Lesson, cx: &mut Context) {
        match lesson::begin(lesson, self.shown(), cx) {
            Some(stage) => self.lay_over(stage, false, cx),
            None => cx.notify(Tone::Plain, msg!(nothing_to_practise)),
        }
    }

    #[inline(never)]
    pub(crate) fn analyse(&mut self, source: Source, cx: &mut Context) {
        let shown = self.shown().diagram();
        let empty = Position::hidden(shown.position.grid(), 0).with_total(None);
        let diagram = match (source, &cx.settings.analysis) {
            (Source::Shown, _) => shown,
            (Source::Last, Some(last)) => last.clone(),
            (Source::Empty | Source::Last, _) => Diagram::new(empty),
        };
        if source == Source::Shown && self.shown().is_at_stake() {
            self.live.current.assist(Assist::Odds, cx);
        } else if source == Source::Shown && self.shown().kind() == Kind::Lesson {
            self.shown_mut().handle(Intent::Helped(Assist::Odds), cx);
        }
        self.show_diagram(diagram, Vec::new(), cx);
    }

    /// Opens the analysis board on what was read, with the reader's `remarks`.
    #[inline(never)]
    pub(crate) fn analyse_read(
        &mut self,
        read: ReadPosition,
        remarks: &[Phrase],
        cx: &mut Context,
    ) {
        let diagram = Diagram { doubtful: read.doubtful, ..Diagram::new(read.position) };
        self.show_diagram(diagram, read.excerpts, cx);
        cx.notice = notes(remarks).map(|notes| (Tone::Plain, notes));
    }

    /// Opens the analysis board on `diagram`, in place of any that is open.
    fn show_diagram(&mut self, diagram: Diagram, excerpts: Vec<Excerpt>, cx: &mut Context) {
        let open = self.is_analysing().then(|| self.shown().diagram());
        let replaced = open.or(cx.settings.analysis.clone()).filter(|before| *before != diagram);
        self.lay_over(Box::new(Analysis::new(diagram, excerpts, replaced, cx)), false, cx);
    }

    /// Makes `record` the current game, and leaves the one before it in the history.
    fn play(&mut self, record: Record, stored: bool, cx: &mut Context) -> Result<(), Error> {
        let next = CurrentGame::new(Record { origin: cx.origin, ..record }, stored)?;
        if next.header().id != self.live.current.header().id {
            self.live.current.leave(cx);
        }
        self.live = Live::new(next, self.live.study.xray);
        self.live.is_first = self.boards == 0;
        self.boards += 1;
        self.live_board = self.boards;
        self.close_all(cx);
        self.live.current.follow_settings(cx);
        if self.live.study.xray {
            self.live.current.assist(Assist::Xray, cx);
        }
        Ok(())
    }

    fn deal(&mut self, chosen: Option<Seed>, cx: &mut Context) -> Result<(), Error> {
        self.deal_unsaved(chosen, cx).map(|()| self.live.current.save(cx))
    }

    fn deal_unsaved(&mut self, chosen: Option<Seed>, cx: &mut Context) -> Result<(), Error> {
        let seed = chosen.unwrap_or_else(|| cx.new_seed());
        let (replay, kind) = cx.next_game.game(seed, self.live.study.xray)?;
        let board = game::board(replay.grid, kind);
        let record = Record::new(cx.new_id(), cx.unix_ms(), replay, kind);
        self.play(Record { seed: Some(seed), ..record }, false, cx)?;
        self.live.current.bbbv = cx.next_game.bbbv;
        if chosen.is_some() || cx.next_game.bbbv.is_some() {
            self.live.current.assist(Assist::Chosen, cx);
        }
        cx.said.push(msg!(new_game_on, board));
        Ok(())
    }

    /// Starts another game of the usual kind. One that cannot be played is reported.
    pub(crate) fn new_game(&mut self, cx: &mut Context) {
        _ = self.deal(None, cx).inspect_err(|error| cx.complain(error));
    }

    /// Starts a game on a board picked from the menu, which becomes the usual one.
    pub(crate) fn pick(&mut self, Picked { board, seed, bbbv }: Picked, cx: &mut Context) {
        let before = cx.next_game;
        (cx.next_game.board, cx.next_game.bbbv) = (board, bbbv);
        if let Err(error) = self.deal(seed, cx) {
            cx.next_game = before;
            return cx.complain(&error);
        }
        cx.settings.board = Some(board);
        cx.save_settings();
    }

    /// Shows the other game of a challenge that is over.
    pub(crate) fn watch_rival(&mut self, cx: &mut Context) {
        let theirs = self.shown().finished_challenge(cx.now).and_then(|it| it.rivals_game());
        match theirs.map(|it| Replay::new(it, Verdict::default(), true, false)) {
            Some(Ok(replay)) => {
                self.lay_over(Box::new(replay), true, cx);
                self.shown_mut().handle(Intent::Command(Command::Pause), cx);
            }
            Some(Err(error)) => cx.complain(&error),
            None => cx.notify(Tone::Plain, msg!(compare_later)),
        }
    }

    /// Notes that the code of the game that is shown is about to be.
    pub(crate) fn hand_over(&mut self, cx: &mut Context) {
        if self.above.is_empty() {
            self.live.current.hand_over(cx);
        }
    }

    /// A setting that shapes the board has changed.
    pub(crate) fn follow_rule(&mut self, cx: &mut Context) {
        if self.above.is_empty() && self.live.current.is_replaceable() {
            self.new_game(cx);
        } else {
            cx.notify(Tone::Plain, msg!(from_next_game));
        }
    }

    /// Goes on with a game from the store, or with one from a file or a code.
    #[inline(never)]
    fn go_on(&mut self, record: Record, stored: bool, cx: &mut Context) -> Result<(), Error> {
        let (grid, kind, clock_ms) = (record.replay.grid, record.kind, record.clock_ms);
        let is_daily = matches!(record.occasion, Some(Occasion::Daily(..)));
        self.play(record, stored, cx)?;
        if !is_daily {
            cx.next_game.bbbv = None;
            cx.next_game.board =
                kind.level.map_or(BoardSize::Custom(grid, kind.mines), BoardSize::Level);
        }
        if stored {
            self.live.loaded(cx);
            return Ok(());
        }
        // A board whose first cell is merely opened for the player has no clock to protect.
        if clock_ms == 0 {
            self.live.resume(cx);
        }
        self.live.arrived(cx);
        Ok(())
    }

    /// Resumes an unfinished game of our own, and shows any other as a replay.
    pub(crate) fn open(
        &mut self,
        record: Record,
        stored: bool,
        remarks: &[Phrase],
        cx: &mut Context,
    ) -> Result<(), Error> {
        let is_replay = record.source.is_some() || record.replay.game()?.status().is_over();
        let stored = stored && (is_replay || record.origin == cx.origin);
        let record = if is_replay { record } else { record.continued_by(cx.origin) };
        if !stored && record.source.is_none() {
            cx.send(Request::Merge(Box::new(record.clone())));
        }
        let is_current = record.id == self.live.current.header().id;
        // The current game may have gone on, or ended, on another device.
        let supersedes = is_current && {
            let current = self.live.current.record(cx.now);
            let regains_moves = stored && record.replay.start != current.replay.start;
            regains_moves || !Entry::of(&record).is_within(&Entry::of(&current))
        };
        if is_replay && !supersedes {
            let mut verdict = Verdict::default();
            verdict.footnote = notes(remarks);
            let replay = Replay::new(record, verdict, stored, self.live.study.xray)?;
            self.above.clear();
            let same_board = is_current && self.live.game().status().is_over();
            self.lay_over(Box::new(replay), same_board, cx);
            return Ok(());
        }
        if is_current && !supersedes {
            self.close_all(cx)
        } else {
            self.go_on(record, stored, cx)?
        }
        notes(remarks).into_iter().for_each(|notes| self.live.pass_on(notes, cx));
        Ok(())
    }
}

/// What a reader had to say of a file, as sentences.
fn notes(notes: &[Phrase]) -> Option<Phrase> {
    (!notes.is_empty()).then(|| Phrase::sentences(notes.to_vec()))
}
