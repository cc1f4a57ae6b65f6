//! The option that names a language.

use surefoot_text::{Language, Words};

/// `--lang`.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct LanguageArg {
    /// The language, such as de or zh-CN [default: on a screen the setting or the system's, else English]
    #[arg(long, value_name = "TAG")]
    lang: Option<Language>,
}

impl LanguageArg {
    /// The language that was named. From here on, every phrase prints in it.
    pub fn adopt(&self) -> Option<Language> {
        self.lang.inspect(|&language| Words::print_in(language))
    }
}
