//! A game as a code, a link and a QR code.

use super::settings;
use crate::{Button, Command, Item, Platform, Qr, Settings};

/// A code longer than this is not worth showing; it can still be copied or saved.
const LONGEST_SHOWN: usize = 4000;

#[derive(Debug)]
pub(crate) struct HandOver {
    pub(crate) code: String,
    /// Where the QR code's link leads. Without one, the QR code holds the bare game code.
    address: Option<String>,
    qr: Option<Qr>,
}

impl HandOver {
    pub(crate) fn new(code: String) -> Self {
        Self { code, address: None, qr: None }
    }

    pub(crate) fn link_to(&mut self, address: Option<&str>) {
        self.address = address.map(str::to_owned);
        self.qr = match address {
            _ if self.code.len() > LONGEST_SHOWN => None,
            Some(address) => Qr::of(&surefoot_records::link(address, &self.code)),
            None => Qr::of(&self.code),
        };
    }

    pub(super) fn items(&self, settings: &Settings, platform: Platform) -> Vec<Item> {
        let scan = match (&self.qr, &self.address) {
            (None, _) => {
                "This board is too large for a QR code: copy its code, or save it as a file."
                    .to_owned()
            }
            (Some(_), Some(address)) => format!("Scan this to go on in the phone app at {address}"),
            (Some(_), None) => {
                "This QR code holds the bare code. For one that opens the phone app, \
                 run `surefoot phone --lan`, or give the app's address below."
                    .to_owned()
            }
        };
        let mut items = Vec::from_iter(self.qr.clone().map(Item::Qr));
        items.push(Item::Actions(vec![
            Button::new("Copy the code", Command::CopyCode),
            Button::new("Save as a file...", Command::SaveCode),
        ]));
        items.push(Item::Text(scan));
        if self.code.len() <= LONGEST_SHOWN || platform == Platform::Line {
            items.push(Item::Code(self.code.clone()));
        }
        items.extend([
            Item::Text(
                "Any Surefoot takes the code under \"Open a game\", or after --board.".to_owned(),
            ),
            settings::address(settings),
        ]);
        items
    }
}
