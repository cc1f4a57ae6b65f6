//! A scene as the scripts get it. `types/view.d.ts` is generated from these types.

use serde::Serialize;
use surefoot_play::look::Skin;
use surefoot_play::{
    Button, Command, Face, Message, Page, Race, Scene, Setting, Settings, Theme, Timeline,
};
use surefoot_rules::Status;
use surefoot_text::{msg, say};

use super::board::BoardView;
use super::buttons::{ButtonView, CommandNumbers};
use super::pictures::Pictures;
use super::screenshot::ExcerptView;
use super::sheet::PageView;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Frame<'a> {
    pub(super) title: &'a str,
    pub(super) status: &'static str,
    /// The face, and its mood in words.
    pub(super) face: (Face, String),
    pub(super) counter: String,
    pub(super) clock: String,
    /// The same two in seven segments, in the skin that has those.
    pub(super) segments: Option<[Vec<Option<u8>>; 2]>,
    /// Whether the figures stand in a panel.
    pub(super) has_panel: bool,
    /// Whether the play sign lies on the board.
    pub(super) veiled: bool,
    pub(super) look: Look,
    pub(super) board: BoardView,
    pub(super) controls: Controls,
    pub(super) dock: Dock,
    /// On the analysis board, they take the place of the counter, the face and the clock.
    pub(super) brushes: Vec<BrushView>,
    pub(super) notes: Notes<'a>,
    /// A count that changes with each announcement, and its words.
    pub(super) announcement: (u64, &'a str),
    pub(super) page: Option<PageView<'a>>,
    /// How many pages and stages lie over the game.
    pub(super) depth: usize,
    /// Whether a lesson is shown, whose board must stay put whatever is said.
    pub(super) learning: bool,
    pub(super) wake_at: Option<u64>,
    pub(super) gliding: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Look {
    theme: Theme,
    skin: Skin,
    colourful: bool,
    animation: bool,
}

/// The buttons that always stand in the same place.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Controls {
    menu: ButtonView,
    help: ButtonView,
    pause: ButtonView,
    face: ButtonView,
    back: ButtonView,
    /// For screen readers: the two moves at the cursor.
    open: ButtonView,
    flag: ButtonView,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct BrushView {
    button: ButtonView,
    /// What to draw in place of the label.
    picture: Option<usize>,
}

/// The buttons under the thumb.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Dock {
    offers: Vec<ButtonView>,
    /// Whether the first offer stands out.
    has_main: bool,
    /// Open and Flag, while moves can be made.
    switch: Option<[ButtonView; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Notes<'a> {
    warning: Option<&'a str>,
    message: Option<&'a Message>,
    excerpt: Option<ExcerptView>,
    other_odds: Option<String>,
    reminder: Option<ButtonView>,
    progress: Option<f32>,
    race: Option<&'a Race>,
    /// Names and values.
    figures: Vec<(&'a str, &'a str)>,
    timeline: Option<TimelineView<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TimelineView<'a> {
    step: usize,
    steps: usize,
    spoken: String,
    guesses: &'a [usize],
    previous: ButtonView,
    next: ButtonView,
}

impl<'a> Frame<'a> {
    /// A frame at rest, with nothing over the game.
    pub(super) fn new(
        scene: &'a Scene,
        settings: &Settings,
        board: BoardView,
        reminder: Option<Button>,
        commands: &mut CommandNumbers,
        pictures: &mut Pictures,
    ) -> Self {
        let &Settings { theme, skin, colourful, animation, .. } = settings;
        let mood = match scene.face {
            Face::Smile => msg!(face_smile),
            Face::Wink => msg!(face_wink),
            Face::Sad => msg!(face_sad),
            Face::Happy => msg!(face_happy),
        };
        Self {
            title: &scene.title,
            status: match scene.status {
                Status::Ready => "ready",
                Status::Playing => "playing",
                Status::Won => "won",
                Status::Lost => "lost",
            },
            face: (scene.face, scene.words.say(&mood)),
            counter: scene.counter_text(),
            clock: scene.clock_text(),
            segments: (skin == Skin::Classic).then(|| scene.segments()),
            has_panel: scene.panel_rows > 0,
            veiled: scene.paused && scene.panel.is_none(),
            look: Look { theme, skin, colourful, animation },
            board,
            controls: Controls::new(scene, commands),
            dock: Dock::new(scene, commands),
            brushes: Vec::from_iter(scene.brushes.iter().map(|brush| BrushView {
                button: commands.button(&brush.button),
                picture: brush.tile.map(|tile| pictures.number(tile)),
            })),
            notes: Notes {
                warning: scene.warning.as_deref(),
                message: scene.message.as_ref(),
                excerpt: ExcerptView::of(scene),
                other_odds: scene.other_odds(),
                reminder: reminder.map(|button| commands.button(&button)),
                progress: scene.progress,
                race: scene.race.as_ref(),
                figures: scene.figures.iter().map(|it| (&*it.name, &*it.in_full)).collect(),
                timeline: scene.timeline.as_ref().map(|it| TimelineView::new(it, scene, commands)),
            },
            announcement: scene.announcement,
            page: scene.panel.as_ref().map(|panel| PageView::new(panel, commands)),
            depth: 0,
            learning: false,
            wake_at: None,
            gliding: false,
        }
    }
}

impl Controls {
    fn new(scene: &Scene, commands: &mut CommandNumbers) -> Self {
        let usual = |command| Button::of(scene.words, command);
        let (cell, enabled) = (scene.cursor, scene.live);
        let at_cursor =
            |label, command| Button { enabled, ..Button::new(scene.words, label, command) };
        Self {
            menu: commands.button(&usual(Command::Show(Page::Menu))),
            help: commands.button(&usual(Command::Show(Page::Help))),
            pause: commands.button(&scene.pause),
            face: commands.button(&usual(Command::NewGame)),
            back: commands.button(&usual(Command::Back)),
            open: commands.button(&at_cursor(msg!(open_cell, cell), Command::Open)),
            flag: commands.button(&at_cursor(msg!(flag_cell, cell), Command::Flag)),
        }
    }
}

impl Dock {
    fn new(scene: &Scene, commands: &mut CommandNumbers) -> Self {
        let offers = commands.buttons(&scene.offers);
        let mut side = |label, command, selected| {
            let button = Button::new(scene.words, label, command);
            commands.button(&Button { selected: Some(selected), ..button })
        };
        // Flag also switches back, so that a thumb can rest on one spot.
        let switch = (scene.live && scene.brushes.is_empty()).then(|| {
            [
                side(msg!(switch_open), Command::Set(Setting::FlagMode(false)), !scene.flag_mode),
                side(msg!(switch_flag), Command::FlagMode, scene.flag_mode),
            ]
        });
        Self { offers, has_main: !scene.live && scene.brushes.is_empty(), switch }
    }
}

impl<'a> TimelineView<'a> {
    fn new(timeline: &'a Timeline, scene: &Scene, commands: &mut CommandNumbers) -> Self {
        let &Timeline { step, steps, ref guesses } = timeline;
        let mut stepper = |label, to: usize| {
            let button = Button::new(scene.words, label, Command::Seek(to));
            commands.button(&Button { enabled: to != step, ..button })
        };
        Self {
            step,
            steps,
            spoken: say!(scene.words, timeline_step, step, steps),
            guesses,
            previous: stepper(msg!(timeline_previous), step.saturating_sub(1)),
            next: stepper(msg!(timeline_next), steps.min(step + 1)),
        }
    }
}
