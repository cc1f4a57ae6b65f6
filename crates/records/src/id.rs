use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Error;

/// Names one game, on every device. Its text form is 16 hexadecimal digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(u64);

impl GameId {
    /// The name of a game that starts now.
    pub const fn new(unix_ms: u64, entropy: u64) -> Self {
        Self(scramble(unix_ms) ^ entropy)
    }

    /// The name as a number, for a store's key.
    pub const fn bits(self) -> u64 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The name of a game that came without one, so that the same game always gets the same.
    pub fn of_content(bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(0, |hash, &byte| scramble(hash ^ u64::from(byte))))
    }

    /// Where a game goes when another has this name.
    pub(crate) const fn next(self) -> Self {
        Self(scramble(self.0))
    }
}

/// One step of SplitMix64.
const fn scramble(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let whole = text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        u64::from_str_radix(text, 16).ok().filter(|_| whole).map(Self).ok_or(Error::Damaged)
    }
}

impl TryFrom<String> for GameId {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}
