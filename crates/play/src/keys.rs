//! The one table of actions, which gives every face its keys, its buttons' names and its help.

use crate::{Button, Command, Direction, Key, Page, Platform};

/// A command that has a key.
struct Binding {
    command: Command,
    /// The key as it is shown. A single character is also the key itself.
    key: &'static str,
    label: &'static str,
}

const fn bind(key: &'static str, label: &'static str, command: Command) -> Binding {
    Binding { command, key, label }
}

const BINDINGS: &[Binding] = &[
    bind("Space", "Open or chord", Command::Open),
    bind("F", "Flag", Command::Flag),
    bind("N", "New game", Command::NewGame),
    bind("P", "Pause", Command::Pause),
    bind("U", "Undo", Command::Undo),
    bind("I", "Hint", Command::Hint),
    bind("O", "Odds", Command::Odds),
    bind("X", "X-ray", Command::Xray),
    bind("B", "Watch the bot", Command::Bot),
    bind("Y", "Show why", Command::Proof),
    bind("T", "Retry", Command::Retry),
    bind("V", "Replay", Command::Replay),
    bind("R", "Records", Command::Show(Page::Records)),
    bind("G", "Hand over", Command::Show(Page::HandOver)),
    bind("M", "Menu", Command::Show(Page::Menu)),
    bind("?", "How to play", Command::Show(Page::Help)),
    bind("Esc", "Back", Command::Back),
    bind("+", "Zoom in", Command::ZoomIn),
    bind("-", "Zoom out", Command::ZoomOut),
    bind("0", "Usual size", Command::ZoomReset),
    bind("Q", "Quit", Command::Quit),
];

/// Whether `platform` has the command at all.
pub(crate) fn exists(command: Command, platform: Platform) -> bool {
    match command {
        Command::ZoomIn | Command::ZoomOut | Command::ZoomReset => platform != Platform::Line,
        Command::Quit => platform != Platform::Phone,
        _ => true,
    }
}

/// What `key` asks for. On a `turned` board, directions are those of the screen.
pub(crate) fn command(key: Key, turned: bool) -> Option<Command> {
    use Direction::{Down, Left, Right, Up};
    let turn = |way| match way {
        _ if !turned => way,
        Up => Left,
        Left => Up,
        Down => Right,
        Right => Down,
    };
    Some(match key {
        Key::Arrow(way) => Command::Step(turn(way)),
        Key::ShiftArrow(way) => Command::Skip(turn(way)),
        Key::Home => Command::Jump(turn(Left)),
        Key::End => Command::Jump(turn(Right)),
        Key::PageUp => Command::Jump(turn(Up)),
        Key::PageDown => Command::Jump(turn(Down)),
        Key::Enter => Command::Open,
        Key::Escape => Command::Back,
        Key::F(1) => Command::Show(Page::Help),
        Key::F(2) => Command::NewGame,
        Key::F(_) => return None,
        Key::Char(typed) => match typed.to_ascii_uppercase() {
            ' ' => Command::Open,
            '=' => Command::ZoomIn,
            'K' | 'W' => Command::Step(turn(Up)),
            'J' | 'S' => Command::Step(turn(Down)),
            'H' | 'A' => Command::Step(turn(Left)),
            'L' | 'D' => Command::Step(turn(Right)),
            other => BINDINGS.iter().find(|it| it.key.chars().eq([other]))?.command,
        },
    })
}

/// Every key and what it does, for the help page.
pub(crate) fn help(platform: Platform) -> Vec<[&'static str; 2]> {
    let moving = [
        ["Arrows, hjkl, WASD", "Move"],
        ["Shift+arrow", "Next hidden cell"],
        ["Home, End", "Jump along the row"],
        ["Page Up, Page Down", "Jump along the column"],
    ];
    let bound = BINDINGS.iter().filter(|it| exists(it.command, platform)).filter_map(|it| {
        Some(match it.command {
            Command::Open => ["Space, Enter", it.label],
            Command::NewGame => ["N, F2", it.label],
            Command::Show(Page::Help) => ["?, F1", it.label],
            Command::Back => [it.key, "Back, or the menu"],
            Command::ZoomIn => ["+, -, 0", "Zoom in, out, back"],
            Command::ZoomOut | Command::ZoomReset => return None,
            _ => [it.key, it.label],
        })
    });
    // The face itself acts on these.
    let paste = ["Paste", "Open a game code"];
    let own: &[[&str; 2]] = match platform {
        Platform::Terminal => &[["Ctrl+Z", "Go to the shell"], ["Ctrl+L", "Redraw"], paste],
        Platform::Window => &[
            ["Tab", "The buttons under the board"],
            ["F10", "The menu bar"],
            ["F11", "Full screen"],
            ["Ctrl+O", "Open a file"],
            paste,
        ],
        Platform::Line | Platform::Phone => &[],
    };
    moving.into_iter().chain(bound).chain(own.iter().copied()).collect()
}

impl Button {
    /// A button for `command` under a name of its own, with its key if it has one.
    pub fn new(label: impl Into<String>, command: Command) -> Self {
        let key = BINDINGS.iter().find(|it| it.command == command).map(|it| it.key);
        let (label, detail) = (label.into(), String::new());
        Self { label, detail, key, command, enabled: true, selected: None }
    }

    /// The button for a command that has a key, under its usual name.
    pub fn of(command: Command) -> Self {
        let binding = BINDINGS.iter().find(|it| it.command == command);
        Self::new(binding.map_or("", |it| it.label), command)
    }

    pub(crate) fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// The same button, which shows this key.
    #[must_use]
    pub fn key(self, key: Option<&'static str>) -> Self {
        Self { key, ..self }
    }

    /// The same button, which can be pressed or not.
    #[must_use]
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// The same button, on or off.
    #[must_use]
    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }
}
