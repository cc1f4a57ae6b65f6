//! The readers and writers, through the crate's public interface.

mod samples;
