//! The built app's files, which `cargo xtask web` writes and lists.

use std::fs;
use std::path::Path;

use anyhow::{Context, bail};

/// Each file's name and content; `NAME.br` is `NAME` compressed with Brotli.
static BUILT: &[(&str, &[u8])] = include!(concat!(env!("PHONE_APP"), "/files.in"));

/// The hash of the sources that the files were built from.
pub(super) const VERSION: &str =
    include_str!(concat!(env!("PHONE_APP"), "/SOURCE_HASH")).trim_ascii();

/// The page that a folder's address stands for.
pub(super) const INDEX: &str = "index.html";

/// A file by which an earlier export is known.
const LANDMARK: &str = "surefoot.webmanifest";

/// The name and content of each of the app's files.
pub(super) fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    BUILT.iter().copied().filter(|(name, _)| !name.ends_with(".br"))
}

/// The file called `name`, compressed with Brotli, if that shrinks it.
pub(super) fn brotli(name: &str) -> Option<&'static [u8]> {
    BUILT.iter().find(|(built, _)| built.strip_suffix(".br") == Some(name)).map(|file| file.1)
}

/// Writes every file into `folder`. Only an earlier export is ever overwritten.
pub(super) fn export(folder: &Path) -> anyhow::Result<()> {
    let taken = files().map(|(name, _)| folder.join(name)).find(|path| path.exists());
    if let Some(path) = taken.filter(|_| !folder.join(LANDMARK).exists()) {
        bail!("{} exists and is not Surefoot's; export to another folder", path.display());
    }
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    // The landmark goes first, so that an export that was cut short can be run again.
    let (landmark, others): (Vec<_>, Vec<_>) = files().partition(|file| file.0 == LANDMARK);
    landmark.into_iter().chain(others).try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))
    })
}

/// The media type of the file called `name`.
pub(super) fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("ftl") => "text/plain; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_has_a_known_type() {
        for (name, _) in files() {
            assert_ne!(media_type(name), "application/octet-stream", "{name}");
        }
    }
}
