//! The solver, checked against plain enumeration.

mod naive;
mod odds;
mod samples;
