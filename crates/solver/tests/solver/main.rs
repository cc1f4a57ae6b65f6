//! The solver, checked against plain enumeration.

mod choices;
mod naive;
mod odds;
mod samples;
