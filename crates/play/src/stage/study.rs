//! Hints, proofs, the odds and x-ray, over any position.

use surefoot_advice::{Marks, Odds, Situation};
use surefoot_rules::{Assist, Cell, Game, Move, Status};
use surefoot_text::{Phrase, msg};

use super::cursor::Cursor;
use super::reasoning::{Part, Reasoning};
use crate::bindings::Icon;
use crate::command::Command;
use crate::context::Context;
use crate::job::{Answer, Job};
use crate::outbox::Topic;
use crate::scene::board::BoardView;
use crate::scene::button::Button;
use crate::scene::message::Tone;
use crate::scene::trail::Trail;
use crate::scene::{Face, Scene};

/// The odds overlay, while it is on.
#[derive(Debug, Default)]
struct Overlay {
    odds: Option<Odds>,
    /// Whether they are those of the board as it is now.
    fresh: bool,
}

/// Where the player is looking, and the help that is laid over the board.
#[derive(Debug)]
pub(super) struct Study {
    pub(super) cursor: Cursor,
    pub(super) xray: bool,
    overlay: Option<Overlay>,
    reasoning: Option<Reasoning>,
    /// How often the hint was asked for again while it was being worked out.
    early_presses: usize,
}

impl Study {
    pub(super) fn new(cursor: Cell, xray: bool) -> Self {
        Self { cursor: Cursor::at(cursor), xray, overlay: None, reasoning: None, early_presses: 0 }
    }

    /// Drops what was worked out from the board as it was. The stage calls off the jobs.
    pub(super) fn board_changed(&mut self) {
        self.reasoning = None;
        if let Some(overlay) = &mut self.overlay {
            overlay.fresh = false;
        }
    }

    pub(super) fn work_failed(&mut self) {
        (self.overlay, self.reasoning) = (None, None);
    }

    /// Whether reasoning shows, or is on its way.
    pub(super) fn is_reasoning(&self, cx: &Context) -> bool {
        self.reasoning.is_some()
            || cx.outbox.awaits(Topic::Hint)
            || cx.outbox.awaits(Topic::Explain)
    }

    /// Whether the odds are on and must be asked for.
    pub(super) fn lacks_odds(&self, cx: &Context) -> bool {
        self.overlay.as_ref().is_some_and(|it| !it.fresh) && !cx.outbox.awaits(Topic::Odds)
    }

    pub(super) fn toggle_odds(&mut self, cx: &mut Context) {
        self.overlay = self.overlay.is_none().then(Overlay::default);
        cx.said.push(msg!(odds_switched, on = self.overlay.is_some()));
    }

    pub(super) fn toggle_xray(&mut self, cx: &mut Context) {
        self.xray = !self.xray;
        cx.said.push(msg!(xray_switched, on = self.xray));
    }

    /// Asks for a hint, or goes on to its next part. After the last, gives the moves to make.
    pub(super) fn hint(&mut self, situation: Situation, cx: &mut Context) -> Vec<Move> {
        match self.reasoning.take().filter(Reasoning::is_hint) {
            // A script that asks once too often must not have a move made for it.
            Some(hint) if hint.part == Part::Act && !cx.profile.is_dialogue => {
                return hint.moves().to_vec();
            }
            Some(mut hint) => {
                hint.advance();
                self.show(hint);
            }
            None if cx.outbox.awaits(Topic::Hint) => self.early_presses += 1,
            None => {
                self.early_presses = 0;
                cx.ask(Job::Hint(situation));
            }
        }
        Vec::new()
    }

    /// Turns the page of the reasoning that shows, and says whether any does.
    pub(super) fn turn_page(&mut self) -> bool {
        let Some(mut reasoning) = self.reasoning.take() else { return false };
        reasoning.turn_page();
        self.show(reasoning);
        true
    }

    fn show(&mut self, reasoning: Reasoning) {
        self.cursor.go(reasoning.focus().unwrap_or(self.cursor.cell));
        self.reasoning = Some(reasoning);
    }

    /// Takes an answer, and says what help the player has now been shown.
    pub(super) fn answer(&mut self, answer: Answer, cx: &mut Context) -> Option<Assist> {
        match answer {
            Answer::Hint(None) => cx.notify(Tone::Hint, msg!(no_hint)),
            Answer::Hint(Some(hint)) => {
                let mut hint = Reasoning::hint(hint, cx);
                // Presses that came early count, but never play a move that has not been seen.
                for _ in 0..self.early_presses {
                    if hint.part != Part::Act {
                        hint.advance();
                    }
                }
                self.show(hint);
                return Some(Assist::Hint);
            }
            Answer::Explain(steps) => self.show(Reasoning::proof(steps, cx)),
            Answer::Odds(odds) => {
                *self.overlay.as_mut()? = Overlay { odds, fresh: true };
                return Some(Assist::Odds);
            }
            _ => {}
        }
        None
    }

    pub(super) fn marks(&self) -> Option<&Marks> {
        self.reasoning.as_ref()?.marks()
    }

    pub(super) fn message(&self, cx: &Context) -> Option<(Tone, Phrase)> {
        let slow = |topic| cx.outbox.is_slow(topic, cx.now);
        match &self.reasoning {
            Some(reasoning) => Some((Tone::Hint, reasoning.phrase(cx.turned))),
            None => {
                (slow(Topic::Hint) || slow(Topic::Explain)).then(|| (Tone::Plain, msg!(thinking)))
            }
        }
    }

    /// A remark on the odds, for when there is nothing else to say.
    pub(super) fn remark(&self) -> Option<(Tone, Phrase)> {
        let Overlay { odds, fresh } = self.overlay.as_ref()?;
        let odds = odds.as_ref()?;
        let spared = (*fresh && odds.spares_guess()).then(|| (Tone::Good, msg!(any_guess_is_safe)));
        spared.or_else(|| (!odds.is_exact()).then(|| (Tone::Plain, msg!(odds_estimated))))
    }

    /// The ways on from the reasoning that shows.
    pub(super) fn offers(&self, after_proof: Button, cx: &Context) -> Option<Vec<Button>> {
        let (reasoning, short) = (self.reasoning.as_ref()?, cx.profile.is_narrow);
        let button = |label, command| Button::new(cx.words, label, command);
        let turn = reasoning.on_last_of_several().map(|last| {
            let label = if last { msg!(from_the_top, short) } else { msg!(next_step, short) };
            button(label, Command::Proof).icon(Icon::Next)
        });
        let onward = match reasoning.part {
            _ if !reasoning.is_hint() => after_proof,
            Part::Look => button(msg!(why), Command::Hint),
            Part::Why => button(msg!(show_move, short), Command::Hint),
            Part::Act => button(msg!(play_hint), Command::Hint),
        };
        Some(turn.into_iter().chain([onward, button(msg!(close), Command::Back)]).collect())
    }

    /// The usual button for `command`, switched on if it stands for an overlay that is.
    pub(super) fn button(&self, command: Command, cx: &Context) -> Button {
        let button = Button::of(cx.words, command);
        match command {
            Command::Odds => button.selected(self.overlay.is_some()),
            Command::Xray => button.selected(self.xray),
            _ => button,
        }
    }

    /// A scene of `game` under this study, for a stage to complete. The reasoning's marks show, or
    /// else `marks`.
    pub(super) fn scene<'a>(
        &'a self,
        game: &'a Game,
        marks: Option<&'a Marks>,
        cx: &Context,
        now: u64,
    ) -> Scene<'a> {
        // The last odds stay up for a moment, so that the overlay does not blink at each move.
        let overlay = self.overlay.as_ref().filter(|_| !cx.outbox.is_slow(Topic::Odds, now));
        let odds = overlay.and_then(|it| it.odds.as_ref());
        let (marks, status) = (self.marks().or(marks), game.status());
        Scene {
            board_id: 0,
            grid: game.grid(),
            cell_size: cx.cell_size(game.grid()),
            title: String::new(),
            status,
            face: Face::of(status),
            live: false,
            clock_ms: 0,
            paused: false,
            cursor: self.cursor.cell,
            focus: bounds(self.cursor.cell, marks),
            cursor_moves: self.cursor.moves,
            cursor_visible: false,
            flag_mode: cx.settings.flag_mode,
            message: None,
            rulers: marks.is_some(),
            figures: Vec::new(),
            panel_rows: 0,
            is_bare: false,
            offers: Vec::new(),
            pause: Button::of(cx.words, Command::Pause).enabled(false),
            brushes: Vec::new(),
            excerpt: None,
            may_turn: true,
            progress: None,
            race: None,
            timeline: None,
            pointer: None,
            trail: Trail::default(),
            ending: None,
            warning: None,
            announcement: (0, ""),
            panel: None,
            words: cx.words,
            mines: game.layout().map(|layout| layout.mines()),
            board: BoardView {
                game,
                diagram: None,
                covered: false,
                xray: self.xray,
                preview: None,
                odds: odds.filter(|_| status != Status::Won),
                marks,
                guesses: Vec::new(),
            },
        }
    }
}

/// The corners of the least area that holds `cell` and every marked cell.
fn bounds(cell: Cell, marks: Option<&Marks>) -> [Cell; 2] {
    let marked = marks.into_iter().flat_map(|it| {
        let [first, second] = &it.areas;
        let kinds = [&it.clues, &it.mines, &it.safe, &it.wrong_flags, first, second];
        kinds.into_iter().chain([&it.supposed.mines, &it.supposed.safe]).flatten().chain(&it.guess)
    });
    marked.fold([cell; 2], |[first, last], cell| {
        [
            Cell::new(first.row().min(cell.row()), first.col().min(cell.col())),
            Cell::new(last.row().max(cell.row()), last.col().max(cell.col())),
        ]
    })
}
