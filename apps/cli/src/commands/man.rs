//! `surefoot man`.

use std::path::PathBuf;
use std::{fs, io};

use anyhow::Context;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Write a page for every command into this folder instead
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
}

pub(crate) fn run(args: Args, grammar: clap::Command) -> anyhow::Result<()> {
    match args.export {
        Some(folder) => fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(grammar, &folder))
            .with_context(|| format!("cannot write to {}", folder.display())),
        None => Ok(clap_mangen::Man::new(grammar).render(&mut io::stdout().lock())?),
    }
}
