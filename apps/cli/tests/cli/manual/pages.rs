//! The README and the pages of the manual, taken apart.

use std::fs;
use std::path::{Path, PathBuf};

/// What a command starts with, or names, if it works only in a checkout.
const OF_A_CHECKOUT: [&str; 6] = ["cargo ", "npm ", "node ", "bench/", "packaging/", ".ci/"];

pub(super) struct Page {
    pub(super) path: PathBuf,
    pub(super) text: String,
}

pub(super) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

/// The README, the pages by name, and the changelog.
pub(super) fn all() -> Vec<Page> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = docs.filter(|path| path.extension() == Some("md".as_ref())).collect();
    paths.sort();
    paths.insert(0, root().join("README.md"));
    paths.push(root().join("CHANGELOG.md"));
    paths.into_iter().map(|path| Page { text: fs::read_to_string(&path).unwrap(), path }).collect()
}

pub(super) fn needs_a_checkout(script: &str) -> bool {
    OF_A_CHECKOUT.iter().any(|word| script.contains(word))
}

impl Page {
    /// The content of each fenced block in this language.
    pub(super) fn blocks(&self, language: &str) -> Vec<&str> {
        let fenced = self.text.split("```").skip(1).step_by(2);
        fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
    }

    /// The commands that the prose quotes. The bare name of a command or a script is none.
    pub(super) fn quoted_commands(&self) -> Vec<&str> {
        let prose = self.text.split("```").step_by(2);
        let quoted = prose.flat_map(|prose| prose.split('`').skip(1).step_by(2));
        let is_ours = |quote: &&str| quote.contains("surefoot ") || needs_a_checkout(quote);
        quoted.filter(is_ours).filter(|it| it.contains(" -") || it.split(' ').count() > 2).collect()
    }

    /// Where its links and pictures lead, within the project.
    pub(super) fn links(&self) -> Vec<&str> {
        let between = |open, close| {
            self.text.split(open).skip(1).map(move |rest: &str| rest.split(close).next().unwrap())
        };
        between("](", ')').chain(between("src=\"", '"')).filter(|it| !it.contains("://")).collect()
    }
}
