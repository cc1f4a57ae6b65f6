//! What Surefoot's native programs share.
