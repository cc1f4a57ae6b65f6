//! The real `surefoot` binary, used as people and scripts use it.
#![cfg(test)]

mod board;
mod call;
mod common;
mod line;
#[cfg(unix)]
mod manual;
mod phone;
#[cfg(unix)]
mod pty;
mod records;
mod review;
mod saving;
#[cfg(unix)]
mod screen;
mod simulate;
mod solve;
