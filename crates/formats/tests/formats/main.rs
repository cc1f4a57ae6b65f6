//! The readers and writers, through the crate's public interface.
#![cfg(test)]

mod boards;
mod export;
mod fixtures;
mod long;
mod notations;
mod positions;
mod replays;
mod samples;
mod sgt_mines;

use proptest::test_runner::{Config, RngSeed};

/// Property tests that try the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The ways in which editors and systems save the same lines, whose cells are parted by spaces.
fn as_people_save(text: &str) -> Vec<Vec<u8>> {
    let each_line =
        |change: &dyn Fn(&str) -> String| text.lines().map(change).collect::<Vec<_>>().join("\n");
    let mut texts = vec![
        text.trim_end().to_owned(),
        format!("\u{feff}{text}"),
        format!("\n \n{text}\n\t\n\n"),
        format!("Jürgen's best 9x9, no. 2\n{text}"),
        format!("扫雷\n\n{text}"),
        format!("Two lines\nof title\n-------\n{text}"),
        format!("```text\n{text}```\n"),
        each_line(&|line| format!("\t  {line} \u{a0}")),
    ];
    texts.extend(["\r\n", "\r", "\r\r\n"].map(|end| text.replace('\n', end)));
    if text.contains(' ') {
        texts.extend(
            ["\t", ",", ";", ", ", "  ", "\u{a0}", "\u{3000}", " | "]
                .map(|gap| text.replace(' ', gap)),
        );
        texts.push(each_line(&|line| format!("\"{}\",", line.replace(' ', "\",\""))) + "\n,,,\n");
    }
    let mut files: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    for marked in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        files.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    files.push([b"Caf\xe9 \x96 1\n\xa0", text.as_bytes()].concat());
    files
}

fn said(notes: &[surefoot_words::Phrase]) -> String {
    notes.iter().map(ToString::to_string).collect()
}
