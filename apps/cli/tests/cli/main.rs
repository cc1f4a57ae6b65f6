//! The real `surefoot` binary, used as people and scripts use it.
#![cfg(test)]

mod board;
mod bots;
mod call;
mod common;
mod friends;
mod learn;
mod line;
#[cfg(unix)]
mod manual;
mod phone;
mod pictures;
#[cfg(unix)]
mod pty;
mod records;
mod released;
mod review;
mod saving;
#[cfg(unix)]
mod screen;
mod simulate;
mod solve;
mod speed;
