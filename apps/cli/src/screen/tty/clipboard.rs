//! Copying text, and saying no more of it than is known.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;
use surefoot_play::System;
use surefoot_text::{Phrase, msg};

/// Copies `text` as well as can be done here, and says how far it got.
pub(crate) fn copy(text: &str) -> io::Result<Phrase> {
    if let Some((program, done)) = program(System::NATIVE, |name| std::env::var_os(name).is_some())
        && run(program, text).is_ok_and(|worked| worked)
    {
        return Ok(done);
    }
    // This works over SSH too, but a terminal may ignore it, and never answers.
    match execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text)) {
        Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
        _ => Ok(msg!(copy_asked)),
    }
}

/// The program that copies its input, and what is true once it has.
fn program(system: System, is_set: impl Fn(&str) -> bool) -> Option<(&'static str, Phrase)> {
    let local = !is_set("SSH_CONNECTION");
    match system {
        System::Mac if local => Some(("pbcopy", msg!(copy_done))),
        System::Windows if local => Some(("clip", msg!(copy_done))),
        // By default tmux drops what a program asks it to copy.
        _ => is_set("TMUX").then(|| ("tmux load-buffer -w -", msg!(copy_in_tmux))),
    }
}

fn run(program: &str, text: &str) -> io::Result<bool> {
    let mut words = program.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    let written = child.stdin.take().is_some_and(|mut to| to.write_all(text.as_bytes()).is_ok());
    Ok(child.wait()?.success() && written)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_players_own_clipboard_is_called_the_clipboard() {
        let tmux = Some(("tmux load-buffer -w -", msg!(copy_in_tmux)));
        for (system, set, expected) in [
            (System::Mac, "TMUX", Some(("pbcopy", msg!(copy_done)))),
            (System::Windows, "", Some(("clip", msg!(copy_done)))),
            (System::Mac, "TMUX SSH_CONNECTION", tmux.clone()),
            (System::Other, "TMUX", tmux),
            (System::Windows, "SSH_CONNECTION", None),
            (System::Other, "", None),
        ] {
            assert_eq!(program(system, |name| set.contains(name)), expected, "{system:?} {set}");
        }
    }
}
