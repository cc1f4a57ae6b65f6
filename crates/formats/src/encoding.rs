//! From bytes to text, and from text to text that is safe to show.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Decodes a text file. NUL is dropped, so UTF-16 reads even with no byte-order mark.
///
/// This links every code page's table, so the phone may call it only in its worker.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    // The cells of a board are Western whatever its title is in, and detection is slow.
    const SAMPLE: usize = 16 << 10;
    let sample = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(2)..];
    let text = likeliest(&sample[..sample.len().min(SAMPLE)], false, Some("de")).decode(bytes).0;
    if text.contains('\0') { text.replace('\0', "").into() } else { text }
}

/// The likeliest encoding of text from the country with the top-level domain `region`.
pub(crate) fn likeliest(bytes: &[u8], is_whole: bool, region: Option<&str>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_whole);
    detector.guess(region.map(str::as_bytes), Utf8Detection::Allow)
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
