//! The phone app's two WebAssembly modules.
//!
//! The `page` module wraps [`surefoot_play::App`] for the scripts in `static/`: they pass it events,
//! carry out its requests and draw its frames. The `worker` module runs its jobs in a Web Worker.
//! Neither holds a rule or touches the DOM, so both are tested natively too.

#[cfg(feature = "page")]
pub mod page;
#[cfg(feature = "worker")]
pub mod worker;

/// The games of a file on their way from the worker: each one's summary and, if kept, its record.
type Games = Vec<(Vec<u8>, Option<Vec<u8>>)>;

/// Why one module cannot read the other: the server's version changed while the page was open.
const MISMATCH: &str = "there is a new version, so reload the page";
