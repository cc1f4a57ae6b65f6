//! Checks Surefoot's figures against ms_toollib's on each replay in a folder: first on the file as it
//! is, and then on Surefoot's export of it as EVF. It prints each difference.

use std::error::Error;
use std::{env, fs, panic};

use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, EvfVideo, MvfVideo, RmvVideo};
use surefoot_formats::{Credits, evf};
use surefoot_review::Figures;

/// Each figure, and by what share it may differ. The two keep different positions of a mouse.
const NAMES: [(&str, f64); 15] = [
    ("time", 0.0),
    ("3BV", 0.0),
    ("solved", 0.0),
    ("left", 0.0),
    ("right", 0.0),
    ("double", 0.0),
    ("flags", 0.0),
    ("NF", 0.0),
    ("IOE", 0.0),
    ("correctness", 0.0),
    ("throughput", 0.0),
    ("RQP", 0.0),
    ("STNB", 0.0),
    ("estimated time", 1e-3),
    ("path", 0.05),
];

type Values = [Option<f64>; NAMES.len()];

fn ours(it: &Figures) -> Values {
    let count = |count: usize| Some(count as f64);
    [
        Some(it.time_ms as f64),
        count(it.bbbv),
        count(it.bbbv_solved),
        count(it.left),
        count(it.right),
        count(it.double),
        count(it.flags),
        count(it.flagless.into()),
        it.efficiency(),
        it.correctness(),
        it.throughput(),
        it.rqp(),
        it.stnb(),
        it.estimated_ms().map(|ms| ms as f64 / 1000.0),
        it.path.map(|path| path as f64),
    ]
}

fn theirs(format: &str, bytes: &[u8]) -> Option<Values> {
    macro_rules! analyse {
        ($video:ident) => {{
            let mut video = <$video as NewSomeVideo2<_, _>>::new(bytes.to_vec(), "");
            video.parse().ok()?;
            video.data.analyse();
            video.data.set_current_time(f64::from(u32::MAX));
            let (it, count) = (&video.data, |count: usize| Some(count as f64));
            Some([
                it.get_rtime_ms().ok().map(f64::from),
                count(it.static_params.bbbv),
                it.get_bbbv_solved().ok().and_then(count),
                count(it.get_left()),
                count(it.get_right()),
                count(it.get_double()),
                count(it.get_flag()),
                count(it.nf.into()),
                it.get_ioe().ok(),
                it.get_corr().ok(),
                it.get_thrp().ok(),
                it.get_rqp().ok(),
                it.get_stnb().ok(),
                it.get_etime().ok(),
                Some(it.get_path()),
            ])
        }};
    }
    let read = || match format {
        "AVF" => analyse!(AvfVideo),
        "EVF" => analyse!(EvfVideo),
        "MVF" => analyse!(MvfVideo),
        "RMV" => analyse!(RmvVideo),
        _ => None,
    };
    panic::catch_unwind(read).ok().flatten()
}

/// Prints the figures that both have and that differ, and says whether none does.
fn agree(file: &str, ours: Values, theirs: Values) -> bool {
    let mut same = true;
    for ((name, slack), pair) in NAMES.into_iter().zip(ours.into_iter().zip(theirs)) {
        if let (Some(ours), Some(theirs)) = pair
            && (ours - theirs).abs() > (slack + 1e-9) * ours
        {
            println!("{file}: {name} is {ours}, and {theirs} in ms_toollib");
            same = false;
        }
    }
    same
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args_os().nth(1).ok_or("name a folder of replays")?;
    panic::set_hook(Box::new(|_| {}));
    let (mut originals, mut exports) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let (bytes, name) = (fs::read(&path)?, path.display());
        let Ok(surefoot_formats::Loaded { replay, source: Some(source), .. }) =
            surefoot_formats::read(&bytes)
        else {
            continue;
        };
        let figures = ours(&Figures::of(&replay)?);
        originals
            .extend(theirs(&source.format, &bytes).map(|it| agree(&name.to_string(), figures, it)));
        let read = theirs("EVF", &evf(&replay, Credits::default())?);
        let read = read.ok_or_else(|| format!("ms_toollib cannot read the export of {name}"))?;
        exports.push(agree(&format!("{name} as EVF"), figures, read));
    }
    for (what, all) in [("replays that both read", originals), ("exports", exports)] {
        println!("{} of {} {what} agree.", all.iter().filter(|&&same| same).count(), all.len());
    }
    Ok(())
}
