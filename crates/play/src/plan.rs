//! The kind of game that "new game" starts.

use surefoot_records::Kind;
use surefoot_rules::{Error, Grade, Level, Replay, Rules, Seed, Spec, StartRule, WinRule};

use crate::{Board, Launch, Platform, Setting, Settings};

/// The settings that shape a board, as this run's command line has overridden them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Plan {
    pub(crate) board: Board,
    /// The start rule, if one was named; x-ray gives way to it.
    pub(crate) start: Option<StartRule>,
    pub(crate) win: Option<WinRule>,
    pub(crate) no_guess: bool,
    pub(crate) grade: Option<Grade>,
}

impl Plan {
    pub(crate) fn new(platform: Platform, launch: &Launch, stored: &Settings) -> Self {
        // A seed must give the same board on every device, whatever each has stored.
        let defaults = Settings::default();
        let settings = if launch.seed.is_some() { &defaults } else { stored };
        let usual = if platform == Platform::Phone { Level::Pocket } else { Level::Beginner };
        let named_start = launch.start.is_some() || launch.xray;
        let no_guess = launch.no_guess.unwrap_or(settings.no_guess && !named_start);
        Self {
            board: launch.board.or(settings.board).unwrap_or(Board::Level(usual)),
            start: launch.start.or(Some(settings.start).filter(|&rule| rule != defaults.start)),
            win: launch.win.or(settings.win),
            no_guess: no_guess || launch.grade.is_some(),
            grade: launch.grade.or(settings.grade.filter(|_| launch.no_guess.is_none())),
        }
    }

    /// Follows a setting, and says whether it is one that shapes a board.
    pub(crate) fn set(&mut self, setting: Setting) -> bool {
        match setting {
            Setting::Start(rule) => self.start = Some(rule),
            Setting::Win(rule) => self.win = rule,
            Setting::NoGuess(on) => self.no_guess = on,
            Setting::Grade(grade) => (self.grade, self.no_guess) = (grade, true),
            _ => return false,
        }
        true
    }

    pub(crate) fn start_rule(&self, xray: bool) -> StartRule {
        match self.start {
            _ if self.no_guess => StartRule::Opening,
            Some(named) => named,
            None if xray => StartRule::Any,
            None => StartRule::Opening,
        }
    }

    /// The game that `seed` gives, with its mines still to be placed.
    pub(crate) fn game(&self, seed: Seed, xray: bool) -> Result<(Replay, Kind), Error> {
        let start = self.start_rule(xray);
        let (level, spec) = match self.board {
            Board::Level(level) => (Some(level), level.spec(seed, start)),
            Board::Custom(grid, mines) => {
                // Even where the first cell may be a mine, some cell must be safe.
                Spec::new(grid, mines, StartRule::Safe)?;
                (None, Spec::new(grid, mines, start)?)
            }
        };
        let rules = level.map_or_else(Rules::default, Level::rules);
        let rules = rules.with_win(self.win.unwrap_or(rules.win));
        let mut kind = Kind::new(spec.mines(), start);
        (kind.level, kind.no_guess) = (level, self.no_guess);
        kind.grade = self.grade.filter(|_| self.no_guess);
        Ok((Replay::undealt(spec.grid(), rules), kind))
    }
}
