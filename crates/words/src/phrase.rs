//! Something to say, before its language is chosen.

use serde::{Deserialize, Serialize};

/// Something to say, in no language yet. It prints in English, or as [`crate::Words::print_in`] says.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phrase {
    /// Made by [`crate::msg!`]: a message's place in the English catalogue, and its arguments in the
    /// order of their names.
    Message(u16, Vec<Phrase>),
    /// A whole number, by which a message can choose a plural.
    Number(i64),
    /// Text that is never translated, such as a name, or a key by which a message chooses.
    Text(String),
    /// The first of these that takes no more than so many characters, or else the last.
    Fitting(usize, Vec<Phrase>),
}

impl Phrase {
    /// Never inlined, which keeps each of the many uses of [`crate::msg!`] small.
    #[inline(never)]
    pub(crate) fn message<const N: usize>(number: u16, values: [Self; N]) -> Self {
        Self::Message(number, values.into())
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

macro_rules! from_numbers {
    ($($number:ty)*) => {$(
        impl From<$number> for Phrase {
            fn from(number: $number) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}

from_numbers!(u8 u16 i32 u32 u64 usize);

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// A message chooses by `[yes]` and `[no]`.
impl From<bool> for Phrase {
    fn from(yes: bool) -> Self {
        Self::from(if yes { "yes" } else { "no" })
    }
}
