//! The reader of screenshots. The decoders of picture files have fuzzers of their own.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| surefoot_fuzz::picture::check(bytes));
