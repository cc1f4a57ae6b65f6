//! The one place that knows what each front end can do.

use surefoot_rules::Level;

/// The front end that shows the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    /// The full-screen terminal.
    Terminal,
    /// The terminal, a line at a time.
    Line,
    /// The desktop window.
    Window,
    /// The web app.
    Phone,
}

/// The operating system, as far as it changes the keys.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum System {
    /// Cmd stands for Ctrl, and Ctrl+click is a right click.
    Mac,
    /// No key leads to the shell.
    Windows,
    /// Linux and the rest.
    Other,
}

impl System {
    /// The one that this program was built for. A browser must be asked instead.
    pub const NATIVE: Self = cfg_select! {
        target_os = "macos" => { Self::Mac }
        windows => { Self::Windows }
        _ => { Self::Other }
    };
}

/// What the player mostly plays with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Device {
    Keys,
    Mouse,
    Touch,
}

impl Device {
    /// Its key in the catalogue.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Keys => "keys",
            Self::Mouse => "mouse",
            Self::Touch => "touch",
        }
    }
}

/// What a front end can do.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Profile {
    pub(crate) device: Device,
    pub(crate) system: System,
    pub(crate) usual_level: Level,
    /// The largest level that it shows whole.
    pub(crate) largest_whole: Level,
    /// It answers one typed line at a time: it prints its messages whole, nothing moves by itself,
    /// and a game is resumed only on request.
    pub(crate) is_dialogue: bool,
    /// A screen reader can be told each move's effect.
    pub(crate) speaks: bool,
    /// A line at the bottom always shows the keys of the commonest commands.
    pub(crate) has_key_line: bool,
    /// It is a window of its own, with a menu bar.
    pub(crate) has_menu_bar: bool,
    /// It draws pictures, follows the mouse, and so has skins and the settings of speed play.
    pub(crate) is_graphical: bool,
    pub(crate) has_sound: bool,
    /// A row of buttons has room for short labels only.
    pub(crate) is_narrow: bool,
    pub(crate) has_file_dialog: bool,
    /// It is a program, which can open a file by its path, and quit.
    pub(crate) is_program: bool,
    /// The game can only ask the terminal to copy, so the front end says how that went.
    pub(crate) reports_copies: bool,
}

impl Profile {
    pub(crate) fn of(platform: Platform, system: System) -> Self {
        let terminal = Self {
            device: Device::Keys,
            system,
            usual_level: Level::Beginner,
            largest_whole: Level::Expert,
            is_dialogue: false,
            speaks: false,
            has_key_line: true,
            has_menu_bar: false,
            is_graphical: false,
            has_sound: false,
            is_narrow: false,
            has_file_dialog: false,
            is_program: true,
            reports_copies: true,
        };
        let graphical = Self {
            is_graphical: true,
            speaks: true,
            has_key_line: false,
            has_file_dialog: true,
            reports_copies: false,
            ..terminal
        };
        match platform {
            Platform::Terminal => terminal,
            Platform::Line => Self { is_dialogue: true, speaks: true, ..terminal },
            Platform::Window => Self { device: Device::Mouse, has_menu_bar: true, ..graphical },
            Platform::Phone => Self {
                device: Device::Touch,
                usual_level: Level::Pocket,
                largest_whole: Level::Beginner,
                has_sound: true,
                is_narrow: true,
                is_program: false,
                ..graphical
            },
        }
    }
}
