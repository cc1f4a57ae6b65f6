//! Surefoot's build chores, run as `cargo xtask`.

mod web;

use std::path::Path;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build the phone app from apps/web into apps/cli/web, or into the folder that
    /// SUREFOOT_PHONE_APP names. `surefoot` embeds it from there
    Web {
        /// Build nothing; fail if apps/cli/web was built from other sources
        #[arg(long)]
        check: bool,
    },
}

fn main() -> anyhow::Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match Task::parse() {
        Task::Web { check: true } => web::check(),
        Task::Web { check: false } => web::build(),
    }
}
