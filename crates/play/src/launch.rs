//! What a program starts with.

use surefoot_deal::BbbvRange;
use surefoot_records::{Origin, Record};
use surefoot_rules::{Grade, Seed, StartRule, WinRule};
use surefoot_text::{Language, Phrase};

use crate::profile::{Platform, Profile, System};
use crate::read_position::ReadPosition;
use crate::settings::BoardSize;

/// The game that the player asked for. Whatever is not named comes from the settings, except
/// that a seed always means the same board, whatever they say.
#[derive(Debug, Clone, Default)]
pub struct Launch {
    /// The size of board.
    pub board: Option<BoardSize>,
    /// A game from a file or a code, instead of a size.
    pub game: Option<Record>,
    /// The seed of the first board.
    pub seed: Option<Seed>,
    /// The start rule.
    pub start: Option<StartRule>,
    /// The win rule.
    pub win: Option<WinRule>,
    /// Whether boards never need a guess. It is kept as a setting.
    pub no_guess: Option<bool>,
    /// The grade of no-guess boards.
    pub grade: Option<Grade>,
    /// Whether the fair rule is on, whatever the settings say.
    pub fair: bool,
    /// The same for the strict rule.
    pub strict: bool,
    /// The range of 3BV to practise on.
    pub bbbv: Option<BbbvRange>,
    /// Whether hidden cells show faintly.
    pub xray: bool,
    /// A position for the analysis board, which then lies over the game.
    pub analyse: Option<ReadPosition>,
    /// Whether line mode takes up the last unfinished game, as the other front ends do unasked.
    pub resume: bool,
    /// The language, until the player chooses another.
    pub language: Option<Language>,
    /// Where the moves will come from.
    pub origin: Origin,
    /// What to tell the player first, such as that a file held several boards.
    pub notes: Vec<Phrase>,
}

impl Launch {
    /// Whether it names nothing about the board.
    pub fn is_plain(&self) -> bool {
        let Self { board, game, seed, start, win, no_guess, grade, bbbv, xray, .. } = self;
        let board = board.is_some() || game.is_some() || seed.is_some() || bbbv.is_some();
        let rules = start.is_some() || win.is_some() || no_guess.is_some() || grade.is_some();
        !(board || rules || self.fair || self.strict || *xray)
    }
}

/// Everything that [`crate::App::new`] needs from outside.
#[derive(Debug, Clone)]
pub struct Startup {
    /// The front end.
    pub platform: Platform,
    /// The operating system.
    pub system: System,
    /// Its language.
    pub system_language: Language,
    /// The game that was asked for.
    pub launch: Launch,
    /// The stored settings.
    pub settings: Option<String>,
    /// The last unfinished game in the store.
    pub unfinished: Option<Record>,
    /// Random bits, from which every seed of this run follows.
    pub entropy: u64,
    /// Milliseconds since 1970 at the moment when `now` is 0.
    pub unix_ms: u64,
    /// How far local time is ahead of UTC.
    pub utc_offset_seconds: i32,
}

impl Startup {
    /// A start with nothing stored.
    pub fn new(platform: Platform, launch: Launch, entropy: u64, unix_ms: u64) -> Self {
        let (system, settings, unfinished, utc_offset_seconds) = (System::NATIVE, None, None, 0);
        Self {
            platform,
            system,
            system_language: Language::ENGLISH,
            launch,
            settings,
            unfinished,
            entropy,
            unix_ms,
            utc_offset_seconds,
        }
    }

    /// Whether an unfinished game would be resumed, and so is worth fetching.
    pub fn resumes(&self) -> bool {
        let unasked = !Profile::of(self.platform, self.system).is_dialogue;
        self.launch.is_plain() && (self.launch.resume || unasked)
    }
}
