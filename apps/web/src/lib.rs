//! The phone app's WebAssembly modules.
//!
//! The `page` module wraps [`surefoot_play::App`] for the scripts in `static/`: they pass it events,
//! carry out its requests and draw its frames. The `worker` module runs its jobs in a Web Worker,
//! and the `picture` module reads screenshots in another. None holds a rule or touches the DOM.

#[cfg(feature = "page")]
pub mod page;
#[cfg(feature = "picture")]
pub mod picture;
#[cfg(feature = "worker")]
pub mod worker;

/// A smaller download than the usual allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The games of a file on their way from the worker, each as its summary and any record, and the
/// notes about the file; and its progress in the course.
#[cfg(any(feature = "page", feature = "worker"))]
type Games = (
    Result<(Vec<(Vec<u8>, Option<Vec<u8>>)>, Vec<surefoot_text::Phrase>), surefoot_records::Error>,
    surefoot_records::Learning,
);

/// What a picture shows, on its way from the reader.
#[cfg(any(feature = "page", feature = "picture"))]
type Picture = Result<surefoot_play::ReadPosition, surefoot_vision::Error>;

/// Why one module cannot read another: the server's version changed while the page was open.
#[cfg(any(feature = "page", feature = "worker"))]
const MISMATCH: &str = "there is a new version, so reload the page";
