//! The steps that make the app small, with the tools that apps/web pins.

use std::path::{Path, absolute};
use std::process::Command;

use anyhow::{Context, Result};

use super::{SERVICE_WORKER, Site, output, read_folder, target, write_folder};

const PACKAGE: &str = "apps/web";
/// The files that a browser asks for by name. Every other script or style is imported by one.
const ENTRIES: [&str; 5] =
    ["main.js", "thread-main.js", "picture-main.js", SERVICE_WORKER, "style.css"];

/// Joins and minifies the scripts and the styles, and shrinks the modules.
pub(super) fn bundle(mut site: Site) -> Result<Site> {
    let stage = absolute(target().join("web"))?;
    let (sources, bundled) = (stage.join("sources"), stage.join("bundled"));
    write_folder(&sources, &site)?;
    write_folder(&bundled, &Site::new())?;

    let installed = |tool| Path::new(PACKAGE).join("node_modules").join(tool).exists();
    if !["esbuild", "binaryen", "@fluent/bundle"].into_iter().all(installed) {
        output(npm().arg("ci")).context("the build needs Node.js 20 or later")?;
    }
    let mut esbuild = npm();
    esbuild.env("NODE_PATH", absolute(Path::new(PACKAGE).join("node_modules"))?);
    esbuild.args(["exec", "--no", "--", "esbuild", "--bundle", "--minify", "--format=esm"]);
    esbuild.args(["--target=chrome108,firefox121,safari16", "--log-level=warning"]);
    esbuild.arg(format!("--outdir={}", bundled.display()));
    output(esbuild.args(ENTRIES.map(|entry| sources.join(entry))))?;
    output(script("shrink.js").args([&sources, &bundled]))?;

    site.retain(|name, _| !name.ends_with(".js") && !name.ends_with(".css"));
    site.extend(read_folder(&bundled)?);
    Ok(site)
}

/// Adds `NAME.br` for each file that Brotli shrinks.
pub(super) fn compress(site: &Site) -> Result<Site> {
    let folder = target().join("web/compressed");
    write_folder(&folder, site)?;
    output(script("compress.js").arg(&folder))?;
    read_folder(&folder)
}

fn script(name: &str) -> Command {
    let mut node = Command::new("node");
    node.arg(Path::new(PACKAGE).join("build").join(name));
    node
}

fn npm() -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(PACKAGE);
    npm
}
