//! Exports, and whatever else an import is given.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| surefoot_fuzz::import(bytes));
