//! Surefoot's build chores.

fn main() {}
