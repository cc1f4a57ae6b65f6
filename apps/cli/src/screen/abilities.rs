//! What the terminal can show, as its environment tells.

use surefoot_play::System;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Colours {
    None,
    Basic,
    Indexed,
    True,
}

/// Which characters show as they should.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Glyphs {
    Ascii,
    /// All but those of ambiguous width, such as lines and blocks, which are drawn double.
    Wide,
    /// The lines, blocks and few signs of the old Windows console's fonts.
    OldConsole,
    All,
}

impl Glyphs {
    pub(super) fn has_blocks(self) -> bool {
        self >= Self::OldConsole
    }
}

/// How bright the terminal's own background is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shade {
    Light,
    Dark,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Abilities {
    pub(super) system: System,
    pub(super) colours: Colours,
    pub(super) glyphs: Glyphs,
    pub(super) background: Option<Shade>,
    /// Whether it is worth asking for the background, and safe to.
    pub(super) tells_background: bool,
}

impl Abilities {
    /// Reads the environment through `variable`.
    pub(super) fn of(system: System, variable: impl Fn(&str) -> Option<String>) -> Self {
        let get = |name| variable(name).filter(|value| !value.is_empty());
        let term = get("TERM").unwrap_or_default();
        let windows = system == System::Windows && term.is_empty();
        let named = |names: &[&str]| names.iter().any(|name| term.contains(name));
        let colours = if get("NO_COLOR").is_some() || term.starts_with("vt") && !named(&["vte"]) {
            Colours::None
        } else if named(&["linux", "-16color", "-8color"]) {
            Colours::Basic
        } else if windows || matches!(get("COLORTERM").as_deref(), Some("truecolor" | "24bit")) {
            Colours::True
        } else if named(&["256", "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"]) {
            Colours::Indexed
        } else {
            Colours::Basic
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(get).unwrap_or_default();
        // The Linux console speaks UTF-8, but its font has neither flag nor mine.
        let console = named(&["linux"]);
        let utf8 = locale.to_lowercase().replace('-', "").contains("utf8");
        // Every newer terminal of Windows names itself.
        let newer = || ["WT_SESSION", "TERM_PROGRAM", "ConEmuPID"].into_iter().find_map(get);
        let glyphs = if windows && newer().is_none() {
            Glyphs::OldConsole
        } else if windows || utf8 && !console {
            Glyphs::All
        } else {
            Glyphs::Ascii
        };
        let background = get("COLORFGBG").and_then(|it| it.rsplit(';').next()?.parse().ok());
        let shade = |index: u8| if matches!(index, 7 | 9..) { Shade::Light } else { Shade::Dark };
        Self {
            system,
            colours,
            glyphs,
            background: background.map(shade),
            tells_background: system != System::Windows && !console && !term.starts_with("vt"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn abilities(system: System, environment: &str) -> Abilities {
        Abilities::of(system, |name| {
            let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
        })
    }

    #[test]
    fn the_environment_decides_the_colours() {
        for (environment, colours) in [
            ("TERM=xterm", Colours::Basic),
            ("TERM=xterm-16color COLORTERM=truecolor", Colours::Basic),
            ("TERM=tmux-256color NO_COLOR=", Colours::Indexed),
            ("TERM=xterm COLORTERM=truecolor", Colours::True),
            ("TERM=xterm-256color NO_COLOR=0", Colours::None),
            ("TERM=vt100", Colours::None),
        ] {
            assert_eq!(abilities(System::Other, environment).colours, colours, "{environment}");
        }
    }

    #[test]
    fn the_first_locale_that_is_set_or_the_kind_of_console_decides_the_symbols() {
        for (system, environment, glyphs) in [
            (System::Other, "TERM=xterm LC_ALL= LANG=en_GB.UTF-8", Glyphs::All),
            (System::Other, "TERM=xterm LC_CTYPE=C.utf8 LANG=C", Glyphs::All),
            (System::Other, "TERM=xterm LC_ALL=C LANG=en_GB.UTF-8", Glyphs::Ascii),
            (System::Other, "TERM=xterm", Glyphs::Ascii),
            (System::Windows, "", Glyphs::OldConsole),
            (System::Windows, "WT_SESSION=1", Glyphs::All),
            (System::Windows, "TERM_PROGRAM=vscode", Glyphs::All),
        ] {
            assert_eq!(abilities(system, environment).glyphs, glyphs, "{environment}");
        }
    }
}
