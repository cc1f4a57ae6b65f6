//! Says where the phone app is that the program carries: in `web`, unless `SUREFOOT_PHONE_APP` names
//! the folder of another build.

use std::env;

fn main() {
    // The path is taken from `src/commands/phone`, so that it holds when the checkout moves.
    let folder = env::var("SUREFOOT_PHONE_APP").unwrap_or_else(|_| "../../../web".into());
    println!("cargo::rerun-if-env-changed=SUREFOOT_PHONE_APP");
    println!("cargo::rustc-env=PHONE_APP={folder}");
}
