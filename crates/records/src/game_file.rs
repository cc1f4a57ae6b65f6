//! One game as a file.

use surefoot_formats::{Credits, evf, is_own_evf, rawvf};

use crate::record::CHOSEN;
use crate::{Error, Record, is_game_code};

/// The format of a file that holds one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameFile {
    /// A game code.
    Code,
    /// A RAWVF replay.
    Rawvf,
    /// An EVF replay.
    Evf,
}

impl GameFile {
    /// Whether a file that begins with `head` is one that Surefoot wrote in this format.
    pub fn is_own(self, head: &[u8]) -> bool {
        match self {
            Self::Code => is_lone_code(&String::from_utf8_lossy(head)),
            Self::Rawvf => is_own_rawvf(&String::from_utf8_lossy(head)),
            Self::Evf => is_own_evf(head),
        }
    }
}

impl Record {
    /// The game as a file. EVF has a place for the `name` of the player here.
    ///
    /// # Errors
    /// If the format cannot hold it.
    pub fn to_file(&self, format: GameFile, name: &str) -> Result<Vec<u8>, Error> {
        let player = self.source.as_ref().map_or(name.trim(), |it| &it.player);
        let no_guess = self.last_kind().no_guess;
        let credits = Credits { player, started_unix_ms: self.started_unix_ms, no_guess };
        // Other programs must not rank a game that the records here refuse.
        let mut replay = self.replay.clone();
        if self.source.is_none() && !self.summary().is_for_the_records() {
            replay.events.insert(0, CHOSEN);
        }
        Ok(match format {
            GameFile::Code => (crate::game_code(self)? + "\n").into(),
            GameFile::Rawvf => rawvf(&replay, self.source.as_ref()).into(),
            GameFile::Evf => evf(&replay, credits)?,
        })
    }
}

fn is_lone_code(text: &str) -> bool {
    is_game_code(text) && text.trim().bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
}

/// Whether a file has just the header that Surefoot writes, for a game of its own or another's.
fn is_own_rawvf(text: &str) -> bool {
    const ENDING: &str = "Level Width Height Mines Marks Mode Time Status Board";
    let keys = text.lines().map_while(|line| Some(line.split_once(':')?.0)).collect::<Vec<_>>();
    let own = text.starts_with("RawVF_Version: Rev5\nProgram: Surefoot\n").then_some("Version");
    let mut makers = ["Player", "Player Timestamp"].into_iter().chain(own);
    makers.any(|maker| keys.join(" ") == format!("RawVF_Version Program {maker} {ENDING}"))
}
