//! Short ways to word a page's items.

use surefoot_text::Phrase;
use surefoot_text::records::Curve;

use crate::command::{Command, Field};
use crate::context::Context;
use crate::scene::button::Button;
use crate::scene::message::shown;
use crate::scene::panel::{Chart, Entry, Item, Table};

impl Context {
    pub(super) fn heading(&self, phrase: Phrase) -> Item {
        Item::Heading(self.words.say(&phrase))
    }

    pub(super) fn text(&self, phrase: Phrase) -> Item {
        Item::Text(shown(self.words, &phrase))
    }

    pub(super) fn button(&self, label: Phrase, command: Command) -> Button {
        Button::new(self.words, label, command)
    }

    pub(super) fn entry(
        &self,
        field: Field,
        label: Phrase,
        value: &str,
        submit: Option<Command>,
    ) -> Item {
        // A number pad has no per cent sign, which the mines may need.
        let numeric = matches!(field, Field::Rows | Field::Cols | Field::Seed);
        let (label, short) = (
            self.words.say(&label),
            numeric || matches!(field, Field::Mines | Field::Bbbv | Field::Key(_)),
        );
        Item::Entry(Entry { field, label, value: value.to_owned(), short, numeric, submit })
    }

    pub(super) fn table(
        &self,
        header: &[Phrase],
        rows: Vec<(Vec<Phrase>, Option<Command>)>,
    ) -> Item {
        let worded = |cells: &[Phrase]| cells.iter().map(|cell| shown(self.words, cell)).collect();
        let rows = rows.into_iter().map(|(cells, command)| (worded(&cells), command)).collect();
        Item::Table(Table { header: worded(header), rows })
    }

    pub(super) fn chart(&self, Curve { caption, heights, low, high }: Curve) -> Item {
        let [caption, low, high] = [caption, low, high].map(|it| self.words.say(&it));
        Item::Chart(Chart { caption, points: heights, low, high })
    }

    /// A table of names and values.
    pub(super) fn list(&self, rows: Vec<(Phrase, Phrase)>) -> Item {
        self.table(&[], rows.into_iter().map(|(name, value)| (vec![name, value], None)).collect())
    }
}
