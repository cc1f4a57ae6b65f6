//! `surefoot completions`.

use std::io::{self, Write};

use clap_complete::Shell;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub(crate) fn run(args: Args, mut grammar: clap::Command) -> anyhow::Result<()> {
    // The generator panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut grammar, "surefoot", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
