//! The analysis board: any position, to edit and to ask about.

mod brushes;
mod editor;

use surefoot_advice::{Diagram, Findings, Situation};
use surefoot_records::Record;
use surefoot_rules::{Cell, Cover, Game, Layout, Move, Replay, Rules, Seen, Start};
use surefoot_text::{Phrase, advice, msg};

use super::interface::{Kind, Stage, Transition};
use super::study::Study;
use crate::bindings::Icon;
use crate::command::{Command, Page};
use crate::context::Context;
use crate::controls::Mode;
use crate::input::Key;
use crate::intent::Intent;
use crate::job::{Answer, Job};
use crate::outbox::Topic;
use crate::read_position::Excerpt;
use crate::scene::Scene;
use crate::scene::button::Button;
use crate::scene::message::Tone;
use crate::scene::tile::Glyph;
use editor::Editor;

/// A larger board is not kept between runs, as it would be written again at each edit.
const MOST_CELLS_STORED: usize = 100 * 100;

#[derive(Debug)]
pub(super) struct Analysis {
    editor: Editor,
    /// An untouched game of the same shape, for the controls to press on.
    blank: Game,
    study: Study,
    /// What a press puts in a cell; without it, a press asks why.
    brush: Option<Seen>,
    findings: Option<Box<Findings>>,
    /// Whether they must be asked for, or have been, since the last edit.
    stale: bool,
    shows_odds: bool,
}

impl Analysis {
    pub(super) fn new(
        diagram: Diagram,
        excerpts: Vec<Excerpt>,
        replaced: Option<Diagram>,
        cx: &mut Context,
    ) -> Self {
        let grid = diagram.position.grid();
        let editor = Editor::new(diagram, excerpts, replaced);
        let is_empty = editor.is_empty();
        let first = if is_empty { Cell::default() } else { grid.centre() };
        let mut analysis = Self {
            study: Study::new(editor.diagram().doubtful.first().copied().unwrap_or(first), false),
            blank: Game::undealt(grid, Rules::default()),
            editor,
            brush: is_empty.then_some(Seen::Open(1)),
            findings: None,
            stale: true,
            shows_odds: true,
        };
        // The last board is not lost to an empty one that is only looked at.
        if !is_empty {
            analysis.store(cx);
        }
        analysis.study.cursor.go(analysis.study.cursor.cell);
        analysis
    }

    fn store(&self, cx: &mut Context) {
        if self.blank.grid().len() <= MOST_CELLS_STORED {
            cx.settings.analysis = Some(self.editor.diagram().clone());
            cx.save_settings();
        }
    }

    fn edited(&mut self, changed: bool, cx: &mut Context) {
        if !changed {
            return;
        }
        let grid = self.editor.position().grid();
        if grid != self.blank.grid() {
            (self.blank, self.findings) = (Game::undealt(grid, Rules::default()), None);
            self.study.cursor.go(Cell::default());
        }
        self.stale = true;
        self.drop_reasoning(cx);
        self.store(cx);
    }

    fn drop_reasoning(&mut self, cx: &mut Context) {
        cx.outbox.cancel_except(&[]);
        self.study.board_changed();
    }

    /// Sets a cell. After one that was in doubt, the cursor goes to the next such.
    fn put(&mut self, cell: Cell, seen: Seen, cx: &mut Context) {
        let doubted = self.editor.diagram().doubtful.contains(&cell);
        let changed = self.editor.set(cell, seen);
        cx.said.push(msg!(analysis_set, cell, shows = Glyph::from(seen).spoken()));
        self.edited(changed, cx);
        self.study.cursor.cell = cell;
        if let Some(&next) = self.editor.diagram().doubtful.first().filter(|_| doubted) {
            self.study.cursor.go(next);
        }
    }

    /// Sets the cell at the cursor and moves on, so that a board is typed as it is read.
    fn type_in(&mut self, seen: Seen, cx: &mut Context) {
        let (cell, grid) = (self.study.cursor.cell, self.blank.grid());
        let doubted = self.doubt().is_some();
        self.put(cell, seen, cx);
        if !doubted {
            self.study.cursor.go(grid.cell((grid.index(cell) + 1).min(grid.len() - 1)));
        }
    }

    fn toggled_flag(&self, cell: Cell) -> Seen {
        if self.editor.position().get(cell) == Seen::Flagged { Seen::Hidden } else { Seen::Flagged }
    }

    /// The cell at the cursor, if it was read from a picture with doubt.
    fn doubt(&self) -> Option<Cell> {
        Some(self.study.cursor.cell).filter(|cell| self.editor.diagram().doubtful.contains(cell))
    }

    fn ask_why(&mut self, cell: Cell, cx: &mut Context) {
        self.drop_reasoning(cx);
        self.study.cursor.cell = cell;
        match self.editor.position().get(cell) {
            _ if self.doubt().is_some() => {}
            Seen::Open(_) => cx.notify(Tone::Plain, msg!(analysis_pick_hidden)),
            Seen::Hidden | Seen::Flagged => cx.ask(Job::Why(self.editor.diagram().clone(), cell)),
        }
    }

    fn fresh(&self) -> Option<&Findings> {
        self.findings.as_deref().filter(|_| !self.stale)
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Transition {
        let (grid, at) = (self.blank.grid(), self.study.cursor.cell);
        let changed = match command {
            Command::Undo => self.editor.undo(),
            Command::ClearBoard => self.editor.clear(),
            Command::Reshape(grid, total, cut) => self.editor.reshape(grid, total, cut),
            Command::Back if !self.study.is_reasoning(cx) => return Transition::Close,
            _ => false,
        };
        match command {
            Command::Step(way) | Command::Skip(way) => self.study.cursor.step(grid, way),
            Command::Jump(way) => self.study.cursor.jump(grid, way),
            Command::Brush(brush) => self.brush = brush,
            Command::Open if self.doubt().is_some() => {
                self.put(at, self.editor.position().get(at), cx)
            }
            Command::Open => self.ask_why(at, cx),
            Command::Flag => self.type_in(self.toggled_flag(at), cx),
            Command::Erase => {
                self.put(grid.cell(grid.index(at).saturating_sub(1)), Seen::Hidden, cx);
                self.study.cursor.go(self.study.cursor.cell);
            }
            Command::Odds => self.shows_odds = !self.shows_odds,
            Command::Hint | Command::Proof if self.study.turn_page() => {}
            Command::Hint | Command::Proof => {
                if let Some(best) = self.fresh().and_then(|findings| findings.best) {
                    self.ask_why(best, cx);
                }
            }
            Command::Retry if !self.button(command, cx).enabled => {}
            Command::Retry => match self.editor.diagram().doubtful.first() {
                Some(&doubtful) => {
                    self.drop_reasoning(cx);
                    self.study.cursor.go(doubtful);
                }
                None => {
                    let job = Job::Layout(self.editor.diagram().clone(), cx.new_seed());
                    cx.ask(job);
                }
            },
            Command::Back => self.drop_reasoning(cx),
            _ => {}
        }
        self.edited(changed, cx);
        if self.blank.grid() == grid { Transition::Stay } else { Transition::NewBoard }
    }

    /// A game on `layout` that stands as this position does.
    fn game_on(&self, layout: Layout, cx: &mut Context) -> Record {
        let cover = |cell| match self.editor.position().get(cell) {
            Seen::Hidden => Cover::Hidden,
            Seen::Flagged => Cover::Flag,
            Seen::Open(_) => Cover::Open,
        };
        let start = Start { covers: layout.grid().cells().map(cover).collect(), elapsed_ms: 0 };
        let (kind, replay) =
            (surefoot_records::Kind::of(&layout), Replay::new(layout, Rules::default()));
        Record::new(cx.new_id(), cx.unix_ms(), replay.with_start(Some(start)), kind)
    }

    fn title(&self) -> Phrase {
        let Diagram { position, suggested, .. } = self.editor.diagram();
        let (rows, columns) = (position.grid().rows(), position.grid().cols());
        match position.total() {
            Some(mines) => msg!(analysis_title, rows, columns, mines, suggested = *suggested),
            None => msg!(analysis_title_no_total, rows, columns),
        }
    }
}

impl Stage for Analysis {
    fn kind(&self) -> Kind {
        Kind::Analysis
    }

    fn own_key(&self, key: Key) -> Option<Command> {
        let erase = (key == Key::Backspace).then_some(Command::Erase);
        erase.or(brushes::of_key(key).map(|seen| Command::Brush(Some(seen))))
    }

    fn game(&self) -> &Game {
        &self.blank
    }

    fn situation(&self) -> Situation {
        self.editor.position().clone().into()
    }

    fn diagram(&self) -> Diagram {
        self.editor.diagram().clone()
    }

    fn record(&self, _now: u64) -> Option<Record> {
        None
    }

    fn mode(&self) -> Mode {
        Mode::Editing
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match (intent, self.brush) {
            (Intent::Key(Command::Brush(Some(seen))), _) => self.type_in(seen, cx),
            (Intent::Key(command) | Intent::Command(command), _) => {
                return self.command(command, cx);
            }
            (Intent::Move(played), _) if !self.blank.grid().contains(played.cell()) => {}
            (Intent::Move(Move::Flag(cell)), _) => self.put(cell, self.toggled_flag(cell), cx),
            (Intent::Move(played), Some(seen)) => self.put(played.cell(), seen, cx),
            (Intent::Move(played), None) => self.ask_why(played.cell(), cx),
            (Intent::Drag(from, to), Some(seen)) if self.blank.grid().contains(to) => {
                let changed = self.editor.draw(from, to, seen);
                self.edited(changed, cx);
                self.study.cursor.cell = to;
            }
            (Intent::Focus(cell), _) => self.study.cursor.cell = cell,
            _ => {}
        }
        Transition::Stay
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Transition {
        match answer {
            Answer::Findings(findings) => (self.findings, self.stale) = (Some(findings), false),
            Answer::Layout(None) => cx.notify(Tone::Bad, msg!(analysis_no_layout)),
            Answer::Layout(Some(layout)) => {
                let record = Box::new(self.game_on(layout, cx));
                return Transition::Retry(record, self.study.cursor.cell, msg!(analysis_played));
            }
            answer => {
                // The cursor stays on the cell that was asked about.
                let asked = self.study.cursor.cell;
                self.study.answer(answer, cx);
                self.study.cursor.go(asked);
            }
        }
        Transition::Stay
    }

    fn work_failed(&mut self, _cx: &mut Context) {
        self.study.work_failed();
        (self.findings, self.stale) = (None, false);
    }

    fn update(&mut self, cx: &mut Context) {
        if self.stale && !cx.outbox.awaits(Topic::Odds) {
            cx.ask(Job::Findings(self.diagram()));
        }
    }

    fn wake_at(&self, _now: u64) -> Option<u64> {
        None
    }

    fn button(&self, command: Command, cx: &Context) -> Button {
        let button = Button::of(cx.words, command);
        let has_move = self.findings.as_ref().is_some_and(|findings| findings.best.is_some());
        match command {
            Command::Undo => button.enabled(self.editor.can_undo()),
            Command::Odds => button.selected(self.shows_odds),
            Command::Hint => Button::new(cx.words, msg!(analysis_best), command).enabled(has_move),
            Command::Retry => {
                let label = msg!(analysis_play, short = cx.profile.is_narrow);
                Button::new(cx.words, label, command).icon(Icon::Play).enabled(has_move)
            }
            Command::Show(Page::Position) => Button { key: Some("B"), ..button },
            Command::Xray | Command::Bot => button.selected(false).enabled(false),
            Command::Pause | Command::Replay | Command::Proof | Command::Show(Page::HandOver) => {
                button.enabled(false)
            }
            _ => button,
        }
    }

    fn message(&self, cx: &Context) -> Option<(Tone, Phrase)> {
        let doubts = self.editor.diagram().doubtful.len();
        if let Some(cell) = self.doubt() {
            let shows = Glyph::from(self.editor.position().get(cell)).spoken();
            return Some((Tone::Hint, msg!(analysis_doubt, doubts, cell, shows)));
        }
        self.study.message(cx).or_else(|| {
            if self.editor.is_empty() {
                return Some((Tone::Plain, msg!(analysis_how, device = cx.profile.device.name())));
            }
            let thinking =
                cx.outbox.is_slow(Topic::Odds, cx.now).then(|| (Tone::Plain, msg!(thinking)));
            let Findings { odds, summary, .. } =
                self.findings.as_deref().filter(|_| thinking.is_none())?;
            let mut sentences = vec![advice::step(summary, cx.turned)];
            let edges = self.editor.position().cut().names().map(|edge| msg!(analysis_edge, edge));
            let edges = Some(Vec::from_iter(edges)).filter(|edges| !edges.is_empty());
            sentences.extend(edges.map(|edges| msg!(analysis_cut, edges = Phrase::list(edges))));
            sentences.extend((doubts > 0).then(|| msg!(analysis_doubts_left, doubts)));
            Some((
                if odds.is_some() { Tone::Plain } else { Tone::Bad },
                Phrase::sentences(sentences),
            ))
        })
    }

    fn offers(&self, cx: &Context) -> Vec<Button> {
        let usual = |command| self.button(command, cx);
        self.study.offers(usual(Command::Hint), cx).unwrap_or_else(|| {
            let first = match self.doubt() {
                Some(_) => {
                    Button::new(cx.words, msg!(analysis_confirm), Command::Open).icon(Icon::Next)
                }
                None => usual(Command::Hint),
            };
            let rest = [Command::Undo, Command::Show(Page::Position), Command::Retry].map(usual);
            let close = Button::new(cx.words, msg!(close), Command::Back);
            [first].into_iter().chain(rest).chain([close]).collect()
        })
    }

    fn scene(&self, cx: &Context, now: u64) -> Scene<'_> {
        // The last findings stay up for a moment, so that the board does not blink at each edit.
        let findings = self.findings.as_deref().filter(|_| !cx.outbox.is_slow(Topic::Odds, now));
        let mut scene =
            self.study.scene(&self.blank, findings.map(|it| &it.summary.marks), cx, now);
        let reasoning = self.study.marks().is_some();
        scene.board.odds =
            findings.and_then(|it| it.odds.as_ref()).filter(|_| self.shows_odds && !reasoning);
        scene.board.diagram = Some(self.editor.diagram());
        scene.title = cx.words.say(&self.title());
        (scene.rulers, scene.cursor_visible, scene.may_turn) = (true, true, false);
        scene.brushes = brushes::all(self.brush, cx.words);
        scene.excerpt = self.doubt().and_then(|cell| self.editor.excerpt(cell));
        if !reasoning {
            scene.focus = [scene.cursor; 2];
        }
        scene
    }
}
