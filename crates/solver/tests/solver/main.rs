//! The solver, checked against plain enumeration.

#![cfg(test)]

mod bot;
mod choices;
mod effort;
mod naive;
mod odds;
mod partial;
mod samples;
mod sampling;
mod tracker;
