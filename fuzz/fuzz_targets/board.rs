//! Boards as tables, JSON and `.mine`, and the recognition of formats.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| surefoot_fuzz::file(bytes));
