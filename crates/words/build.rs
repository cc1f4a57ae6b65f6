//! Compiles the catalogues. Each English message gets a type with a field for each of its arguments,
//! so a missing message or argument is a compile error. In every language, messages and arguments
//! are then known by their numbers, which keeps the phone's download small.

#[path = "src/words/part.rs"]
mod part;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource,
};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::serializer::serialize;
use part::Part;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const FOLDER: &str = "catalogue";
const ENGLISH: &str = "en";
/// The phone app's first game does without these.
const LATER: [&str; 6] =
    ["coach.ftl", "files.ftl", "hints.ftl", "history.ftl", "proofs.ftl", "review.ftl"];
/// The phone app has no use for these.
const DESKTOP_ONLY: [&str; 4] = ["desktop.ftl", "line.ftl", "terminal.ftl", "window.ftl"];

/// A message of the English catalogue.
struct Declared {
    part: Part,
    message: Message<String>,
    arguments: Vec<String>,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let (out, for_phone) =
        (PathBuf::from(env::var("OUT_DIR")?), env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32");
    let mut english = Vec::new();
    for (part, entry) in read(ENGLISH)? {
        let Entry::Message(mut message) = entry else { continue };
        let mut arguments = BTreeSet::new();
        walk(&mut message.value, &mut |inline| {
            if let InlineExpression::VariableReference { id } = inline {
                arguments.insert(id.name.clone());
            }
        });
        english.push(Declared { part, message, arguments: Vec::from_iter(arguments) });
    }
    let mut types = String::new();
    for (number, it) in
        english.iter().enumerate().filter(|it| !(for_phone && it.1.part == Part::Desktop))
    {
        writeln!(types, "message!({number} {} {});", it.message.id.name, it.arguments.join(" "))?;
    }
    fs::write(out.join("messages.rs"), types)?;

    let mut tags = Vec::from_iter(names_in(Path::new(FOLDER))?);
    tags.sort_by_key(|tag| tag != ENGLISH);
    let (mut languages, mut catalogues) = (String::new(), String::new());
    for tag in tags {
        let (name, terms, messages) = compile(&tag, &english)?;
        writeln!(languages, "({tag:?}, {name:?}),")?;
        writeln!(catalogues, "Catalogue {{ terms: {terms:?}, messages: {messages:?} }},")?;
    }
    let parts = Vec::from_iter(english.iter().map(|it| it.part));
    fs::write(out.join("parts.rs"), format!("&{parts:?}"))?;
    fs::write(out.join("languages.rs"), format!("&[{languages}]"))?;
    Ok(fs::write(out.join("catalogues.rs"), format!("&[{catalogues}]"))?)
}

/// What a folder holds, but for hidden files.
fn names_in(folder: &Path) -> Result<BTreeSet<String>> {
    let names = fs::read_dir(folder)?.map(|it| Ok(it?.file_name().to_string_lossy().into_owned()));
    names.filter(|it| !it.as_ref().is_ok_and(|name: &String| name.starts_with('.'))).collect()
}

/// The entries of a language, each with the part that it is in.
fn read(tag: &str) -> Result<Vec<(Part, Entry<String>)>> {
    let (folder, mut entries) = (Path::new(FOLDER).join(tag), Vec::new());
    for name in names_in(&folder)? {
        let part = match &*name {
            name if DESKTOP_ONLY.contains(&name) => Part::Desktop,
            name if LATER.contains(&name) => Part::Later,
            _ => Part::Start,
        };
        let file = folder.join(&name);
        let source =
            fs::read_to_string(&file).map_err(|error| format!("{}: {error}", file.display()))?;
        let source = source.trim_start_matches('\u{feff}');
        let resource = parse_runtime(source.to_owned()).map_err(|(_, errors)| {
            let line =
                1 + source.bytes().take(errors[0].pos.start).filter(|&it| it == b'\n').count();
            format!("{}, line {line}: {}", file.display(), errors[0])
        })?;
        entries.extend(resource.body.into_iter().map(|entry| (part, entry)));
    }
    let helpers = BTreeMap::from_iter(entries.iter().filter_map(|(_, entry)| match entry {
        Entry::Message(it) => Some((it.id.name.clone(), it.value.clone()?)),
        _ => None,
    }));
    for (_, entry) in &mut entries {
        if let Entry::Message(Message { value: Some(pattern), .. }) = entry {
            fill_in(pattern, &helpers);
        }
    }
    Ok(entries)
}

/// Puts each message that `pattern` refers to in its place, since the two number their arguments
/// differently. Such a helper may not refer to another.
fn fill_in(pattern: &mut Pattern<String>, helpers: &BTreeMap<String, Pattern<String>>) {
    for mut element in std::mem::take(&mut pattern.elements) {
        if let PatternElement::Placeable { expression } = &mut element {
            match expression {
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                    let helper = helpers.get(&id.name).into_iter();
                    pattern.elements.extend(helper.flat_map(|it| it.elements.clone()));
                    continue;
                }
                Expression::Select { variants, .. } => {
                    variants.iter_mut().for_each(|variant| fill_in(&mut variant.value, helpers));
                }
                Expression::Inline(_) => {}
            }
        }
        pattern.elements.push(element);
    }
}

/// A language's own name, its terms, and its messages with a NUL after each. What it lacks is in
/// English.
fn compile(tag: &str, english: &[Declared]) -> Result<(String, String, String)> {
    let (mut terms, mut messages, mut own) = (Vec::new(), String::new(), BTreeMap::new());
    for (_, entry) in read(tag)? {
        match entry {
            Entry::Message(message) => _ = own.insert(message.id.name.clone(), message),
            term => terms.push(term),
        }
    }
    let name = match own.get("language_name").and_then(|it| it.value.as_ref()?.elements.first()) {
        Some(PatternElement::TextElement { value }) => value.clone(),
        _ => tag.to_owned(),
    };
    for (number, declared) in english.iter().enumerate() {
        let mut message = own.remove(&declared.message.id.name).unwrap_or(declared.message.clone());
        message.id.name = format!("m{number}");
        walk(&mut message.value, &mut |inline| {
            if let InlineExpression::VariableReference { id } = inline {
                let number = declared.arguments.iter().position(|it| *it == id.name);
                id.name = format!("a{}", number.unwrap_or(declared.arguments.len()));
            }
        });
        write!(messages, "{}\0", serialize(&Resource { body: vec![Entry::Message(message)] }))?;
    }
    Ok((name, serialize(&Resource { body: terms }), messages))
}

type Visitor<'a> = dyn FnMut(&mut InlineExpression<String>) + 'a;

/// Calls `visit` on every expression in some patterns.
fn walk<'a>(patterns: impl IntoIterator<Item = &'a mut Pattern<String>>, visit: &mut Visitor) {
    for element in patterns.into_iter().flat_map(|it| &mut it.elements) {
        match element {
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                walk_inline(inline, visit)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                walk_inline(selector, visit);
                variants.iter_mut().for_each(|variant| walk([&mut variant.value], visit));
            }
            PatternElement::TextElement { .. } => {}
        }
    }
}

fn walk_inline(inline: &mut InlineExpression<String>, visit: &mut Visitor) {
    visit(inline);
    if let InlineExpression::FunctionReference { arguments, .. } = inline {
        arguments.positional.iter_mut().for_each(|argument| walk_inline(argument, visit));
    }
}
