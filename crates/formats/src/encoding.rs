//! From bytes to text, and from text to text that is safe to show.

use std::borrow::Cow;

/// Decodes a text file: UTF-8 or UTF-16, with a byte-order mark or without, or else Windows-1252.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    match to_ascii_superset(bytes) {
        Cow::Borrowed(bytes) => {
            str::from_utf8(bytes).map_or_else(|_| western(bytes).into(), Cow::from)
        }
        Cow::Owned(utf8) => String::from_utf8(utf8).unwrap_or_default().into(),
    }
}

/// Drops a byte-order mark and turns UTF-16 into UTF-8. Any other encoding stays as it is.
pub(crate) fn to_ascii_superset(bytes: &[u8]) -> Cow<'_, [u8]> {
    let Some(unit) = utf16_order(bytes) else {
        return bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).into();
    };
    let units =
        bytes.as_chunks().0.iter().map(|&pair| unit(pair)).skip_while(|&unit| unit == 0xfeff);
    let chars = char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
    chars.collect::<String>().into_bytes().into()
}

/// How two bytes make a unit, if the text is UTF-16. With no mark, it must open in Latin letters.
pub(crate) fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let pairs = bytes.as_chunks().0;
    let latin = |unit| matches!(unit, 0x09 | 0x0a | 0x0d | 0x20..=0xff);
    let orders: [fn([u8; 2]) -> u16; 2] = [u16::from_le_bytes, u16::from_be_bytes];
    let first = *pairs.first()?;
    orders
        .into_iter()
        .find(|unit| unit(first) == 0xfeff || pairs.iter().take(8).all(|&pair| latin(unit(pair))))
}

/// Decodes Windows-1252.
pub(crate) fn western(bytes: &[u8]) -> String {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let specials: Vec<char> = FROM_0X80.chars().collect();
    let special = |byte: u8| specials.get(usize::from(byte.checked_sub(0x80)?)).copied();
    bytes.iter().map(|&byte| special(byte).unwrap_or(char::from(byte))).collect()
}

/// Makes text from a file safe to show on one line: control characters, and those that turn the
/// direction of writing, are dropped, and any white space becomes a plain space.
pub fn printable(text: &str) -> String {
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|&c| !c.is_control() && !is_invisible(c)).collect()
}

/// Whether `c` takes no room and is no part of a letter.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
