//! QR codes of links and game codes.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use qrcode::bits::Bits;
use qrcode::{Color, EcLevel, QrCode, Version};

/// A QR code. It is worked out when its [`Modules`] are first read, which the phone leaves to its
/// worker.
#[derive(Debug, Clone)]
pub struct Qr {
    text: Arc<str>,
    modules: Arc<OnceLock<Modules>>,
}

/// The modules of a QR code, without its margin.
#[derive(Debug, Default)]
pub struct Modules {
    /// How many modules each side has.
    pub side: usize,
    /// Whether each is dark, row by row.
    pub dark: Vec<bool>,
}

impl Qr {
    /// What the largest code holds, less some room for its headers.
    const MOST_BITS: usize = 23_500;

    /// The smallest QR code of `text`, if one can hold it.
    ///
    /// ```
    /// use surefoot_play::Qr;
    ///
    /// let link = |symbols: usize| format!("https://example.org/#SF-{}", "A7".repeat(symbols / 2));
    /// assert_eq!(Qr::of(&link(4236)).unwrap().side, 177);
    /// assert!(Qr::of(&link(4300)).is_none());
    /// ```
    pub fn of(text: &str) -> Option<Self> {
        let (plain, dense) = parts(text);
        let bits = 8 * plain.len() + 11 * dense.len().div_ceil(2);
        (bits <= Self::MOST_BITS).then(|| Self { text: text.into(), modules: Arc::default() })
    }

    /// What it says.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl PartialEq for Qr {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Deref for Qr {
    type Target = Modules;

    fn deref(&self) -> &Modules {
        self.modules.get_or_init(|| {
            let code = (1..=40).find_map(|version| encode(&self.text, version));
            let modules = code.map(|code| Modules {
                side: code.width(),
                dark: code.into_colors().into_iter().map(|it| it == Color::Dark).collect(),
            });
            modules.unwrap_or_default()
        })
    }
}

/// Parts `text` before the capitals and digits that end it, which take five and a half bits each.
fn parts(text: &str) -> (&[u8], &[u8]) {
    let is_dense = |it: &u8| it.is_ascii_uppercase() || it.is_ascii_digit() || *it == b'-';
    text.as_bytes().split_at(text.len() - text.bytes().rev().take_while(is_dense).count())
}

/// The library would take the code in a link for bytes too, and make it half as large again.
fn encode(text: &str, version: i16) -> Option<QrCode> {
    let ((plain, dense), mut bits) = (parts(text), Bits::new(Version::Normal(version)));
    if !plain.is_empty() {
        bits.push_byte_data(plain).ok()?;
    }
    if !dense.is_empty() {
        bits.push_alphanumeric_data(dense).ok()?;
    }
    bits.push_terminator(EcLevel::L).ok()?;
    QrCode::with_bits(bits, EcLevel::L).ok()
}
