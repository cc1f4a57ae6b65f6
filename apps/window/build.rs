//! Gives the Windows program its icon, its name and its version.

use std::{env, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=surefoot.ico");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    let mut resource = winresource::WindowsResource::new();
    resource.set("ProductName", "Surefoot").set("FileDescription", "Surefoot");
    resource.set_icon("surefoot.ico").compile()
}
