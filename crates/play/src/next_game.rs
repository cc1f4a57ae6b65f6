//! The kind of game that "new game" starts.

use surefoot_deal::BbbvRange;
use surefoot_records::{Kind, Origin};
use surefoot_rules::{Error, Grade, Level, Replay, Rules, Seed, Spec, StartRule, WinRule};

use crate::launch::Launch;
use crate::settings::{BoardSize, Setting, Settings};

/// A board that was picked from the menu.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Picked {
    pub(crate) board: BoardSize,
    pub(crate) seed: Option<Seed>,
    pub(crate) bbbv: Option<BbbvRange>,
}

impl From<BoardSize> for Picked {
    fn from(board: BoardSize) -> Self {
        Self { board, seed: None, bbbv: None }
    }
}

/// The settings that shape a board, as this run's command line has overridden them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct NextGame {
    pub(crate) board: BoardSize,
    /// The start rule, if one was named; x-ray gives way to it.
    pub(crate) start: Option<StartRule>,
    pub(crate) win: Option<WinRule>,
    pub(crate) no_guess: bool,
    pub(crate) grade: Option<Grade>,
    pub(crate) fair: bool,
    pub(crate) strict: bool,
    pub(crate) bbbv: Option<BbbvRange>,
}

impl NextGame {
    pub(crate) fn new(usual: Level, launch: &Launch, stored: &Settings) -> Self {
        // A seed must give the same board on every device, whatever each has stored.
        let defaults = Settings::default();
        let settings = if launch.seed.is_some() { &defaults } else { stored };
        let named_start = launch.start.is_some() || launch.xray;
        // A script would not know that these are on.
        let is_player = launch.origin == Origin::Player;
        let no_guess = launch.no_guess.unwrap_or(settings.no_guess && !named_start);
        Self {
            board: launch.board.or(settings.board).unwrap_or(BoardSize::Level(usual)),
            start: launch.start.or(Some(settings.start).filter(|&rule| rule != defaults.start)),
            win: launch.win.or(settings.win),
            no_guess: no_guess || launch.grade.is_some(),
            grade: launch.grade.or(settings.grade.filter(|_| launch.no_guess.is_none())),
            fair: launch.fair || settings.fair && is_player,
            strict: launch.strict || settings.strict && is_player,
            bbbv: launch.bbbv,
        }
    }

    /// Follows a setting, and says whether it is one that shapes a board.
    pub(crate) fn set(&mut self, setting: Setting) -> bool {
        match setting {
            Setting::Start(rule) => self.start = Some(rule),
            Setting::Win(rule) => self.win = rule,
            Setting::NoGuess(on) => self.no_guess = on,
            Setting::Grade(grade) => (self.grade, self.no_guess) = (grade, true),
            Setting::Fair(on) => self.fair = on,
            Setting::Strict(on) => self.strict = on,
            _ => return false,
        }
        true
    }

    pub(crate) fn start_rule(&self, xray: bool) -> StartRule {
        match self.start {
            _ if self.no_guess => StartRule::Opening,
            // A board in a range of 3BV is looked for at the first opening, and never before it.
            Some(StartRule::Any) if self.bbbv.is_some() => StartRule::Safe,
            Some(named) => named,
            None if xray && self.bbbv.is_none() => StartRule::Any,
            None => StartRule::Opening,
        }
    }

    /// The game that `seed` gives, with its mines still to be placed.
    pub(crate) fn game(&self, seed: Seed, xray: bool) -> Result<(Replay, Kind), Error> {
        let start = self.start_rule(xray);
        let (level, spec) = match self.board {
            BoardSize::Level(level) => (Some(level), level.spec(seed, start)),
            BoardSize::Custom(grid, mines) => {
                // Even where the first cell may be a mine, some cell must be safe.
                Spec::new(grid, mines, StartRule::Safe)?;
                (None, Spec::new(grid, mines, start)?)
            }
        };
        let rules = level.map_or_else(Rules::default, Level::rules);
        let rules = rules.with_win(self.win.unwrap_or(rules.win));
        let rules = rules.with_fair(self.fair).with_strict(self.strict);
        let mut kind = Kind::new(spec.mines(), start);
        (kind.level, kind.no_guess) = (level, self.no_guess);
        kind.grade = self.grade.filter(|_| self.no_guess);
        Ok((Replay::undealt(spec.grid(), rules), kind))
    }
}
