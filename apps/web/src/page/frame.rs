//! A scene as the scripts get it. `types/view.d.ts` describes the same shapes for them.

use serde::Serialize;
use surefoot_play::{App, Button, Command, Face, Message, Page, Scene, Theme, Tone};
use surefoot_rules::Status;

use super::board::BoardView;
use super::buttons::{ButtonView, Commands};
use super::sheet::PageView;
use super::{Pictures, Viewport};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Frame<'a> {
    title: &'a str,
    status: &'static str,
    face: &'static str,
    counter: String,
    clock: String,
    paused: bool,
    look: Look,
    board: BoardView,
    controls: Controls,
    offers: Vec<ButtonView>,
    notes: Notes<'a>,
    announcement: (u64, &'a str),
    page: Option<PageView<'a>>,
    wake_at: Option<u64>,
    gliding: bool,
}

#[derive(Serialize)]
struct Look {
    theme: Theme,
    colourful: bool,
    animation: bool,
}

/// The buttons that always stand in the same place.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Controls {
    menu: ButtonView,
    help: ButtonView,
    pause: ButtonView,
    face: ButtonView,
    back: ButtonView,
    /// For screen readers: the two moves at the cursor.
    open: ButtonView,
    flag: ButtonView,
    /// The switch between opening and flagging, while moves can be made.
    flag_mode: Option<ButtonView>,
}

#[derive(Serialize)]
struct Notes<'a> {
    warning: Option<&'a str>,
    message: Option<MessageView<'a>>,
    progress: Option<f32>,
    figures: &'a [(&'static str, String)],
    timeline: Option<TimelineView<'a>>,
}

#[derive(Serialize)]
pub(super) struct MessageView<'a> {
    text: &'a str,
    tone: &'static str,
}

#[derive(Serialize)]
struct TimelineView<'a> {
    step: usize,
    steps: usize,
    guesses: &'a [usize],
}

impl<'a> Frame<'a> {
    pub(super) fn new(
        app: &App,
        scene: &'a Scene,
        viewport: &Viewport,
        commands: &mut Commands,
        pictures: &mut Pictures,
        now: u64,
    ) -> Self {
        let (settings, message) = (app.settings(), scene.message.as_ref());
        Self {
            title: &scene.title,
            status: match scene.status {
                Status::Ready => "ready",
                Status::Playing => "playing",
                Status::Won => "won",
                Status::Lost => "lost",
            },
            face: match scene.face {
                Face::Smile => "smile",
                Face::Wink => "wink",
                Face::Sad => "sad",
                Face::Happy => "happy",
            },
            counter: scene.counter_text(),
            clock: scene.clock_text(),
            paused: scene.paused,
            look: Look {
                theme: settings.theme,
                colourful: settings.colourful,
                animation: settings.animation,
            },
            board: BoardView::new(scene, viewport, pictures),
            controls: Controls::new(scene, commands),
            offers: commands.buttons(&scene.offers),
            notes: Notes {
                warning: scene.warning,
                message: message.map(MessageView::new),
                progress: scene.progress,
                figures: &scene.figures,
                timeline: scene.timeline.as_ref().map(|timeline| TimelineView {
                    step: timeline.step,
                    steps: timeline.steps,
                    guesses: &timeline.guesses,
                }),
            },
            announcement: scene.announcement,
            page: scene.panel.as_ref().map(|panel| PageView::new(panel, message, commands)),
            wake_at: app.wake_at(now),
            gliding: viewport.is_gliding(),
        }
    }
}

impl Controls {
    fn new(scene: &Scene, commands: &mut Commands) -> Self {
        let live = scene.timeline.is_none() && !scene.status.is_over() && !scene.paused;
        let resume = scene.offers.iter().find(|it| scene.paused && it.command == Command::Pause);
        let enabled = live && scene.status == Status::Playing;
        let pause = resume.cloned().unwrap_or(Button::of(Command::Pause).enabled(enabled));
        let flag_mode = Button::of(Command::FlagMode).selected(scene.flag_mode);
        let at_cursor =
            |command, verb| Button::new(format!("{verb} {}", scene.cursor), command).enabled(live);
        Self {
            menu: commands.button(&Button::of(Command::Show(Page::Menu))),
            help: commands.button(&Button::of(Command::Show(Page::Help))),
            pause: commands.button(&pause),
            face: commands.button(&Button::of(Command::NewGame)),
            back: commands.button(&Button::of(Command::Back)),
            open: commands.button(&at_cursor(Command::Open, "Open")),
            flag: commands.button(&at_cursor(Command::Flag, "Flag")),
            flag_mode: live.then(|| commands.button(&flag_mode)),
        }
    }
}

impl<'a> MessageView<'a> {
    pub(super) fn new(message: &'a Message) -> Self {
        let tone = match message.tone {
            Tone::Good => "good",
            Tone::Bad => "bad",
            Tone::Hint => "hint",
            _ => "plain",
        };
        Self { text: &message.text, tone }
    }
}
