//! Crockford's base 32, which survives being read aloud, typed in either case and put in a link.

use crate::Error;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const NO_DIGIT: u8 = u8::MAX;
/// The value of each ASCII character. The letters that look like 0 and 1 count as those.
const VALUES: [u8; 128] = {
    let mut values = [NO_DIGIT; 128];
    let mut value = 0;
    while value < ALPHABET.len() {
        values[ALPHABET[value] as usize] = value as u8;
        value += 1;
    }
    (values[b'O' as usize], values[b'I' as usize], values[b'L' as usize]) = (0, 1, 1);
    values
};

pub(crate) fn encode(bytes: &[u8]) -> String {
    let digit = |bits: u32| char::from(ALPHABET[bits as usize & 31]);
    let mut text = String::with_capacity(bytes.len() * 8 / 5 + 1);
    let (mut bits, mut held) = (0, 0);
    for &byte in bytes {
        (bits, held) = (bits << 8 | u32::from(byte), held + 8);
        while held >= 5 {
            held -= 5;
            text.push(digit(bits >> held));
        }
    }
    text.extend((held > 0).then(|| digit(bits << (5 - held))));
    text
}

/// Skips white space and hyphens, and refuses a tail that [`encode`] would not have written.
pub(crate) fn decode(text: &str) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::with_capacity(text.len() / 8 * 5 + 4);
    let (mut bits, mut held) = (0, 0);
    for symbol in text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != '-') {
        let value = VALUES.get(symbol.to_ascii_uppercase() as usize).filter(|&&it| it != NO_DIGIT);
        (bits, held) = (bits << 5 | u32::from(*value.ok_or(Error::CodeSymbol(symbol))?), held + 5);
        if held >= 8 {
            held -= 8;
            bytes.push((bits >> held) as u8);
        }
    }
    if held < 5 && bits & ((1 << held) - 1) == 0 { Ok(bytes) } else { Err(Error::Mistyped) }
}
