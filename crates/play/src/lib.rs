//! What every face of Surefoot shares.

pub mod advice;
