//! Every translation against the English catalogue. A language's tag as `ONLY` checks that alone.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking too")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use surefoot_words::{Language, Words, msg};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message does with its arguments.
#[derive(Debug, Clone, Default)]
struct Uses {
    printed: BTreeSet<String>,
    /// The arguments that it chooses by, each with its keys but for plurals and numbers.
    chosen: BTreeMap<String, BTreeSet<String>>,
    /// The other messages, and the terms, that it places.
    placed: BTreeSet<String>,
}

impl Uses {
    fn note(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(it) } => {
                    self.note_printed(it)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let name = match selector {
                        InlineExpression::VariableReference { id } => id.name,
                        _ => "(no argument)",
                    };
                    let keys = variants.iter().filter_map(|it| match it.key {
                        VariantKey::Identifier { name } if !PLURALS.contains(&name) => {
                            Some(name.into())
                        }
                        _ => None,
                    });
                    self.chosen.entry(name.into()).or_default().extend(keys);
                    variants.iter().for_each(|it| self.note(&it.value));
                }
            }
        }
    }

    fn note_printed(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.printed.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => _ = self.placed.insert(id.name.into()),
            InlineExpression::TermReference { id, .. } => {
                _ = self.placed.insert(format!("-{}", id.name))
            }
            InlineExpression::FunctionReference { id, arguments } if id.name == "CAPITAL" => {
                arguments.positional.iter().for_each(|it| self.note_printed(it));
            }
            InlineExpression::StringLiteral { .. } => {}
            _ => _ = self.placed.insert("an expression that is not supported".into()),
        }
    }

    fn arguments(&self) -> BTreeSet<&String> {
        self.printed.iter().chain(self.chosen.keys()).collect()
    }
}

fn parse(source: &str, faults: &mut Vec<String>) -> BTreeMap<String, Uses> {
    let source = source.trim_start_matches('\u{feff}');
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(rest, _)| rest);
    let mut all = BTreeMap::new();
    for entry in resource.body {
        let (name, value) = match entry {
            Entry::Message(it) => (it.id.name.to_owned(), it.value),
            Entry::Term(it) => (format!("-{}", it.id.name), None),
            Entry::Junk { content } => (format!("this, which cannot be read: {content}"), None),
            _ => continue,
        };
        let mut uses = Uses::default();
        value.inspect(|it| uses.note(it));
        faults.extend(all.insert(name.clone(), uses).map(|_| format!("{name} is there twice")));
    }
    let helpers = all.clone();
    for (name, uses) in &mut all {
        for placed in uses.placed.clone() {
            match helpers.get(&placed).filter(|helper| helper.placed.is_empty()) {
                Some(helper) => {
                    uses.printed.extend(helper.printed.clone());
                    helper.chosen.iter().for_each(|(by, keys)| {
                        uses.chosen.entry(by.clone()).or_default().extend(keys.clone())
                    });
                }
                None => faults.push(format!("{name} cannot place {placed}")),
            }
        }
    }
    all
}

fn faults(english: &str, translation: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let (english, own) = (parse(english, &mut faults), parse(translation, &mut faults));
    let is_helper = |name| own.values().any(|uses| uses.placed.contains(name));
    let extra = own.keys().filter(|&name| !english.contains_key(name) && !is_helper(name));
    faults.extend(extra.map(|name| format!("English has no {name}")));
    for (name, wanted) in &english {
        let Some(uses) = own.get(name) else {
            faults.push(format!("{name} is missing"));
            continue;
        };
        let mut fault = |what: String| faults.push(format!("{name} {what}"));
        uses.arguments()
            .difference(&wanted.arguments())
            .for_each(|it| fault(format!("is given no ${it}")));
        wanted
            .printed
            .iter()
            .filter(|it| !uses.arguments().contains(it))
            .for_each(|it| fault(format!("lacks ${it}")));
        for (argument, keys) in &wanted.chosen {
            let lacking = keys
                .iter()
                .filter(|&key| !uses.chosen.get(argument).is_some_and(|it| it.contains(key)));
            lacking.for_each(|key| fault(format!("lacks [{key}] of ${argument}")));
        }
    }
    faults
}

fn catalogue(tag: &str) -> String {
    let files = fs::read_dir(format!("catalogue/{tag}")).unwrap().map(|it| it.unwrap().path());
    files
        .map(|file| {
            fs::read_to_string(file).unwrap().trim_start_matches('\u{feff}').to_owned() + "\n"
        })
        .collect()
}

#[test]
fn every_translation_has_every_message_and_argument() {
    let all = || Vec::from_iter(Language::all().map(|it| it.tag().to_owned()));
    for tag in std::env::var("ONLY").map_or_else(|_| all(), |tag| vec![tag]) {
        let faults = faults(&catalogue("en"), &catalogue(&tag));
        assert!(faults.is_empty(), "in {tag}:\n{}", faults.join("\n"));
    }
}

#[test]
fn each_kind_of_slip_is_named() {
    let english = "a = { $n } mines\nb = { $on ->\n [yes] On\n *[no] Off\n }\nc = C\nd = D\n";
    let slips = "a = { $m } Minen\nb = An\nd = { -mine }\ne = E\n";
    let named = [
        "d cannot place -mine",
        "English has no e",
        "a is given no $m",
        "a lacks $n",
        "b lacks [no] of $on",
        "b lacks [yes] of $on",
        "c is missing",
    ];
    assert_eq!(faults(english, slips), named);
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    let say = |tag: &str, phrase| Words::of(tag.parse().unwrap()).say(&phrase);
    let mines = |mines: u8| say("ru_RU.UTF-8", msg!(board_custom, rows = 9, columns = 9, mines));
    for (count, ending) in [(1, "1 мина"), (3, "3 мины"), (11, "11 мин"), (21, "21 мина")]
    {
        assert!(mines(count).ends_with(ending), "{}", mines(count));
    }
    assert_eq!(say("de", msg!(decimal, whole = 1, fraction = "50")), "1,50");
    assert_eq!(say("en-XA", msg!(cell, row = 3, column = 4)), "ŕöŵ 3, çöļûɱñ 4");
}
