//! Every sentence that a player reads, from one Fluent catalogue for each language.
//!
//! [`msg!`] makes a [`Phrase`], which is a message and its arguments in no language yet. [`Words`]
//! holds a catalogue, and turns a phrase into text.
//!
//! ```
//! use surefoot_words::{Words, msg};
//!
//! let phrase = msg!(cell, row = 3, column = 4);
//! assert_eq!(Words::english().say(&phrase), "row 3, column 4");
//! ```
//!
//! A message or an argument that the catalogue lacks does not compile, nor does one too few:
//!
//! ```compile_fail,E0063
//! surefoot_words::msg!(cell, row = 3);
//! ```

mod common;
mod language;
mod phrase;
mod words;

pub use language::{Language, NoSuchLanguage};
pub use phrase::Phrase;
pub use words::Words;

/// A type for each message of the English catalogue, for [`msg!`].
#[doc(hidden)]
#[allow(non_camel_case_types, reason = "a type has its message's name, so one search finds both")]
pub mod messages {
    macro_rules! message {
        ($number:literal $id:ident $($argument:ident)*) => {
            pub struct $id { $(pub $argument: crate::Phrase),* }

            impl $id {
                #[inline]
                pub fn phrase(self) -> crate::Phrase {
                    crate::Phrase::message($number, [$(self.$argument),*])
                }
            }
        };
    }

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message of the catalogue as a [`Phrase`]: `msg!(cell, row = 3, column)`. An argument with no
/// value takes the variable of its name.
#[macro_export]
macro_rules! msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::$id {
            $($name: $crate::Phrase::from($crate::msg!(@value $name $($value)?))),*
        }
        .phrase()
    };
}

/// A message as text, in the language of some [`Words`]: `say!(words, cell, row = 3, column)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $($message:tt)+) => { $words.say(&$crate::msg!($($message)+)) };
}
