//! Game codes, as typed and behind a right checksum.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| surefoot_fuzz::game_code(bytes));
