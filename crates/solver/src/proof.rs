//! Proofs of certain cells.
