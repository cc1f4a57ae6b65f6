//! Times Surefoot and ms_toollib on each replay in a folder, from bytes in memory to the figures.
//!
//! Each time is the least CPU time of several turns, taken alternately. A file counts only if both
//! read it and agree on its 3BV and ZiNi.

use std::collections::BTreeMap;
use std::error::Error;
use std::hint::black_box;
use std::time::Duration;
use std::{env, fs, panic};

use cpu_time::ThreadTime;
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, EvfVideo, MvfVideo, RmvVideo};
use surefoot_review::Figures;

const TURNS: usize = 9;

#[derive(Debug, PartialEq)]
struct Measured {
    bbbv: usize,
    zini: usize,
}

fn ours(bytes: &[u8]) -> Option<Measured> {
    let figures = Figures::of(&surefoot_formats::read(bytes).ok()?.replay).ok()?;
    Some(Measured { bbbv: figures.bbbv, zini: figures.zini })
}

fn theirs(format: &str, bytes: &[u8]) -> Option<Measured> {
    macro_rules! analyse {
        ($video:ident) => {{
            let mut video = <$video as NewSomeVideo2<_, _>>::new(bytes.to_vec(), "");
            video.parse().ok()?;
            video.data.analyse();
            let found = &video.data.static_params;
            Some(Measured { bbbv: found.bbbv, zini: found.zini })
        }};
    }
    match format {
        "AVF" => analyse!(AvfVideo),
        "EVF" => analyse!(EvfVideo),
        "MVF" => analyse!(MvfVideo),
        "RMV" => analyse!(RmvVideo),
        _ => None,
    }
}

fn cpu_time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = ThreadTime::now();
    black_box(work());
    start.elapsed()
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args_os().nth(1).ok_or("name a folder of replays")?;
    panic::set_hook(Box::new(|_| {}));
    let mut times: BTreeMap<String, Vec<[Duration; 2]>> = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let bytes = fs::read(&path)?;
        let Some(source) = surefoot_formats::read(&bytes).ok().and_then(|it| it.source) else {
            continue;
        };
        let peer = panic::catch_unwind(|| theirs(&source.format, &bytes)).ok().flatten();
        if peer.is_none() || peer != ours(&bytes) {
            eprintln!("left out {}: ms_toollib gives {peer:?}", path.display());
            continue;
        }
        let turn = |_| [cpu_time(|| ours(&bytes)), cpu_time(|| theirs(&source.format, &bytes))];
        let least =
            (0..TURNS).map(turn).fold([Duration::MAX; 2], |a, b| [a[0].min(b[0]), a[1].min(b[1])]);
        times.entry(source.format).or_default().push(least);
        times.entry("all".into()).or_default().push(least);
    }
    if times.is_empty() {
        return Err("the folder holds no replay that both programs read alike".into());
    }
    println!("format  files   surefoot  ms_toollib  ratio  least ratio");
    for (format, files) in times {
        let [ours, theirs] =
            [0, 1].map(|side| files.iter().map(|file| file[side]).sum::<Duration>());
        let least = files
            .iter()
            .map(|[ours, theirs]| theirs.div_duration_f64(*ours))
            .fold(f64::MAX, f64::min);
        let ratio = theirs.div_duration_f64(ours);
        println!(
            "{format:6} {:6} {ours:10.2?} {theirs:11.2?} {ratio:6.1} {least:12.1}",
            files.len()
        );
    }
    Ok(())
}
