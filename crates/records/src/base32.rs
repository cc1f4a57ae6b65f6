//! Crockford's base 32, which survives being read aloud, typed in either case and put in a link.

use data_encoding::Encoding;

use crate::Error;

/// The letters that look like 0 and 1 count as those.
const BASE32: Encoding = data_encoding_macro::new_encoding! {
    symbols: "0123456789ABCDEFGHJKMNPQRSTVWXYZ",
    translate_from: "abcdefghjkmnpqrstvwxyzOoIiLl",
    translate_to: "ABCDEFGHJKMNPQRSTVWXYZ001111",
};

pub(crate) fn encode(bytes: &[u8]) -> String {
    BASE32.encode(bytes)
}

/// Skips white space and hyphens, and refuses a tail that [`encode`] would not have written.
pub(crate) fn decode(text: &str) -> Result<Vec<u8>, Error> {
    let digits = text.replace(|symbol: char| symbol.is_whitespace() || symbol == '-', "");
    BASE32.decode(digits.as_bytes()).map_err(|_| {
        let is_digit =
            |it: char| it.is_ascii() && BASE32.interpret_byte(it as u8).is_symbol().is_some();
        digits.chars().find(|&it| !is_digit(it)).map_or(Error::Mistyped, Error::CodeSymbol)
    })
}
