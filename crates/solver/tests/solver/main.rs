//! The solver, checked against plain enumeration.

#![cfg(test)]

mod bot;
mod choices;
mod naive;
mod odds;
mod samples;
mod tracker;
