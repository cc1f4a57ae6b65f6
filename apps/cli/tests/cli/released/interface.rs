//! Commands, flags, their values, line mode's words, and the keys of JSON with their types.

use std::fs;

use serde_json::Value;

use super::facts::{Facts, fixture, still_hold, upgraded};
use crate::common::{Home, run};

const POSITION: &str = "...\n121\n";
const BATCH: &str = "{\"mines\":2,\"grid\":[\"...\",\"121\"]}\n{}\n";

/// Each call that prints JSON, and its input.
const JSON: [(&str, &str); 9] = [
    ("board --level mini --grade easy --seed 1 --format json", ""),
    ("solve --mines 2 --json", POSITION),
    ("solve --batch", BATCH),
    ("simulate --level mini --games 3 --json", ""),
    ("records --json", ""),
    ("records --history 99 --json", ""),
    ("records --export -", ""),
    ("records --export all.jsonl --json", ""),
    ("records --json --import all.jsonl notes.txt", ""),
];

const WORDS: &str = "1 1|1,1|f 1 1|c 1 1|hint|odds|odds 1 1|look 1 1|row 1|status|board|board 1 1|\
    undo|pause|resume|bot|xray|new|new expert|records|proof|why|retry|codes|share|fewer|ordinary|\
    help|?|quit";

/// The commands, arguments and values that the help of `command` lists, and those of its commands.
fn from_help(command: &[&str], facts: &mut Facts) {
    let help = run(&[command, &["-h"]].concat()).success();
    let name = [&["surefoot"], command].concat().join(" ");
    let (mut heading, mut entries) = ("", Vec::<(&str, String)>::new());
    for line in help.lines().skip_while(|line| !line.starts_with("Usage:")) {
        match (line.len() - line.trim_start().len(), entries.last_mut()) {
            (0, _) => heading = line,
            (7.., Some((_, entry))) => *entry += &format!(" {}", line.trim()),
            _ => entries.push((heading, line.trim().to_owned())),
        }
    }
    for (heading, entry) in &entries {
        let term: Vec<&str> = entry.split("  ").next().unwrap().split([' ', ',']).collect();
        let values = entry.split("[possible values: ").skip(1);
        let values = values.flat_map(|list| list.split(']').next().unwrap().split(", "));
        let flags = term.iter().filter(|word| word.starts_with('-'));
        let flag = flags.clone().next_back().map_or(String::new(), |flag| format!(" {flag}"));
        facts.extend(flags.map(|flag| format!("{name} {flag}")));
        facts.extend(values.map(|value| format!("{name}{flag} {value}")));
        if *heading == "Commands:" && term[0] != "help" {
            from_help(&[command, &term[..1]].concat(), facts);
        }
    }
    facts.insert(name);
}

/// The path of each key and the type of what it holds. A null says nothing of that.
fn shape(path: String, value: &Value, facts: &mut Facts) {
    let kind = match value {
        Value::Object(keys) => {
            keys.iter().for_each(|(key, it)| shape(format!("{path}.{key}"), it, facts));
            "object"
        }
        Value::Array(items) => {
            items.iter().for_each(|it| shape(format!("{path}[]"), it, facts));
            "list"
        }
        Value::Null => return facts.extend([path]),
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    facts.extend([format!("{path}: {kind}"), path]);
}

#[test]
fn every_command_flag_and_value_is_still_there() {
    let mut facts = Facts::new();
    from_help(&[], &mut facts);
    still_hold("commands.txt", &facts);
}

#[test]
fn every_json_key_is_still_there_with_its_type() {
    let (home, mut facts) = (upgraded(), Facts::new());
    home.file("notes.txt", "not a game");
    let mut note = |label: &str, args: &[&str], input| {
        for line in home.run(args, input).success().lines() {
            shape(format!("{label} "), &serde_json::from_str(line).unwrap(), &mut facts);
        }
    };
    for line in fs::read_to_string(fixture("export.jsonl")).unwrap().lines() {
        let game: Value = serde_json::from_str(line).unwrap();
        if game["game"].is_string() {
            note("review --json", &["review", game["id"].as_str().unwrap(), "--json"], "");
        }
    }
    for (call, input) in JSON {
        note(call, &Vec::from_iter(call.split(' ')), input);
    }
    still_hold("json.txt", &facts);
}

#[test]
fn line_mode_still_knows_every_word() {
    let answer = |word: &str| {
        let said = Home::new().run(&["--brief", "--seed", "3"], format!("5 5\n{word}\n")).success();
        said.replace(&format!("'{word}'"), "'…'")
    };
    let unknown = answer("zzz");
    for word in WORDS.split('|') {
        assert_ne!(answer(word), unknown, "{word}");
    }
}
