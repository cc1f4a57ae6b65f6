//! What every face of Surefoot shares.
