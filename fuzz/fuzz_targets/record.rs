//! Stored games and their summaries, behind a right checksum.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| surefoot_fuzz::record(bytes));
