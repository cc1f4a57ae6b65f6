//! The one table of commands, which gives every front end its keys, labels and icons.

use serde::Serialize;
use surefoot_rules::Level as Size;
use surefoot_text::{Phrase, msg};

use crate::command::{Command, Lesson, Page};
use crate::profile::Profile;

/// A small picture for a button.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each is named for what it shows")]
pub enum Icon {
    Close,
    Edit,
    Hint,
    New,
    Next,
    Odds,
    Pause,
    Play,
    Previous,
    Records,
    Retry,
    Send,
    Undo,
}

/// A command, the key that is shown for it, its icon and its label. A key of one character is
/// also the key that is pressed.
pub(crate) type Binding = (Command, Option<&'static str>, Option<Icon>, fn() -> Phrase);

pub(crate) const BINDINGS: &[Binding] = {
    use Command::*;
    const NEXT: Option<Icon> = Some(Icon::Next);
    &[
        (Open, Some("Space"), None, || msg!(open_or_chord)),
        (Flag, Some("F"), None, || msg!(flag)),
        (NewGame, Some("N"), Some(Icon::New), || msg!(new_game)),
        (Pause, Some("P"), Some(Icon::Pause), || msg!(pause)),
        (Undo, Some("U"), Some(Icon::Undo), || msg!(undo)),
        (Hint, Some("I"), Some(Icon::Hint), || msg!(hint)),
        (Odds, Some("O"), Some(Icon::Odds), || msg!(odds)),
        (Xray, Some("X"), None, || msg!(xray)),
        (Bot, Some("B"), None, || msg!(watch_bot)),
        (Proof, Some("Y"), Some(Icon::Hint), || msg!(show_why)),
        (Retry, Some("T"), Some(Icon::Retry), || msg!(retry)),
        (Replay, Some("V"), Some(Icon::Play), || msg!(replay)),
        (Show(Page::Records), Some("R"), Some(Icon::Records), || msg!(records)),
        (Show(Page::HandOver), Some("G"), NEXT, || msg!(hand_over)),
        (Show(Page::Challenge), Some("Z"), Some(Icon::Send), || msg!(challenge)),
        (Show(Page::Analyse), Some("E"), NEXT, || msg!(analyse)),
        (Show(Page::Learn), Some("C"), NEXT, || msg!(learn)),
        (Show(Page::Menu), Some("M"), NEXT, || msg!(menu)),
        (Show(Page::Help), Some("?"), NEXT, || msg!(how_to_play)),
        (Back, Some("Esc"), Some(Icon::Close), || msg!(back)),
        (ZoomIn, Some("+"), None, || msg!(zoom_in)),
        (ZoomOut, Some("-"), None, || msg!(zoom_out)),
        (ZoomReset, Some("0"), None, || msg!(usual_size)),
        (Quit, Some("Q"), None, || msg!(quit)),
        (Level(Size::Beginner), Some("1"), None, || msg!(board_level, level = "beginner")),
        (Level(Size::Intermediate), Some("2"), None, || msg!(board_level, level = "intermediate")),
        (Level(Size::Expert), Some("3"), None, || msg!(board_level, level = "expert")),
        (RankedBeginner, Some("4"), None, || msg!(board_ranked)),
        (Slower, Some("["), Some(Icon::Previous), || msg!(replay_slower)),
        (Faster, Some("]"), NEXT, || msg!(replay_faster)),
        (FlagMode, None, None, || msg!(flag)),
        (Keep, None, Some(Icon::Records), || msg!(keep_replay)),
        (Show(Page::Custom), None, NEXT, || msg!(custom_entry)),
        (Show(Page::Daily), None, Some(Icon::Records), || msg!(daily_entry)),
        (Show(Page::Compare), None, Some(Icon::Records), || msg!(compare)),
        (Show(Page::SendResult), None, Some(Icon::Send), || msg!(send_result)),
        (Show(Page::History), None, NEXT, || msg!(history)),
        (Show(Page::Settings), None, NEXT, || msg!(settings)),
        (Show(Page::Speed), None, NEXT, || msg!(speed_entry)),
        (Show(Page::Language), None, NEXT, || msg!(language_entry)),
        (Show(Page::Keys), None, NEXT, || msg!(keys_entry)),
        (Show(Page::SaveReplay), None, Some(Icon::Send), || msg!(save_replay_entry)),
        (Show(Page::Open), None, NEXT, || msg!(open_game_entry)),
        (Show(Page::Position), None, Some(Icon::Edit), || msg!(analysis_position)),
        (Learn(Lesson::ThisGame), None, Some(Icon::Next), || msg!(practise_this)),
        (Show(Page::Insights), None, NEXT, || msg!(insights)),
        (Show(Page::About), None, NEXT, || msg!(about)),
    ]
};

pub(crate) fn of(command: Command) -> Option<&'static Binding> {
    BINDINGS.iter().find(|binding| binding.0 == command)
}

/// Whether a front end has the command's key. A terminal's digits are for what is on offer.
pub(crate) fn has_key(command: Command, profile: &Profile) -> bool {
    let is_digit = matches!(command, Command::Level(_) | Command::RankedBeginner);
    exists(command, profile) && !(is_digit && profile.has_key_line)
}

/// Whether a front end has the command at all.
pub(crate) fn exists(command: Command, profile: &Profile) -> bool {
    command != Command::Quit || profile.is_program
}
