//! The BOARD options.
