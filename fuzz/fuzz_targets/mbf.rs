//! MBF boards.
#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use surefoot_formats::Format;

fuzz_target!(|bytes: &[u8]| -> Corpus { surefoot_fuzz::file_of(Format::Mbf, bytes) });
