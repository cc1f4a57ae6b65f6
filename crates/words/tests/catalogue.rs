//! The English catalogue as a whole.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

/// The text of every file under `folder` whose name has this ending.
fn read_all(folder: &Path, ending: &str) -> String {
    let read = |path: &Path| match path.extension() {
        _ if path.is_dir() => read_all(path, ending),
        Some(it) if it == ending => fs::read_to_string(path).unwrap_or_default() + "\n",
        _ => String::new(),
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(|file| read(&file.path())).collect()
}

#[test]
fn english_is_ascii_and_every_message_is_used_and_defined() {
    let catalogue = read_all(Path::new("catalogue/en"), "ftl");
    let texts = catalogue.lines().filter(|line| !line.starts_with('#'));
    assert_eq!(texts.clone().find(|line| !line.is_ascii()), None);

    let packages = ["..", "../../apps"].into_iter().flat_map(|it| fs::read_dir(it).unwrap());
    let code: String = packages.map(|it| read_all(&it.unwrap().path().join("src"), "rs")).collect();
    let words = |text: &str| -> Vec<String> {
        let all = text.split(|it: char| !it.is_alphanumeric() && it != '_');
        all.filter(|word| !word.is_empty()).take(4).map(str::to_owned).collect()
    };
    // A message's name comes first in `msg!`, and after the catalogue's in `say!`.
    let calls = ["msg!", "say!"].into_iter().flat_map(|call| code.split(call).skip(1));
    let placed = catalogue.split("{ ").filter_map(|it| it.split_once(" }")).map(|it| it.0.into());
    let by_the_build = ["language_name".to_owned()];
    let used: HashSet<String> = calls.flat_map(words).chain(placed).chain(by_the_build).collect();
    let defined =
        HashSet::<&str>::from_iter(texts.clone().filter_map(|it| Some(it.split_once(" =")?.0)));
    let is_name = |it: &&str| it.chars().all(|it| it.is_ascii_lowercase() || it == '_');
    let referred =
        catalogue.split("{ ").filter_map(|it| Some(it.split_once(" }")?.0)).filter(is_name);
    assert_eq!(Vec::from_iter(referred.filter(|it| !defined.contains(it))), [""; 0]);
    let names = texts.filter(|line| line.starts_with(char::is_alphabetic));
    let unused = names.filter_map(|it| it.split(' ').next()).filter(|&it| !used.contains(it));
    assert_eq!(Vec::from_iter(unused), [""; 0]);
}
