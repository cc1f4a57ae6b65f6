//! An HTTP server for the app's files. It looks names up in a table, and never reads the disk.

use std::collections::{HashMap, VecDeque};
use std::io::{self, Write};
use std::net::TcpListener;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::{Compression, write::GzEncoder};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::site;

/// The page repeats this in a `meta` tag, for hosts of the export.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'; \
    worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// How long a client may take to ask.
const TIME_TO_ASK: Duration = Duration::from_secs(10);
/// How long it may take to ask and to read the answer: the largest file, on a very poor link.
const TIME_IN_ALL: Duration = Duration::from_secs(120);
/// One more client than this displaces the oldest. macOS lets a program open only 256 files.
const MOST_CLIENTS: usize = 200;

struct File {
    bytes: &'static [u8],
    /// Made when first asked for; `None` if it would be no smaller.
    gzipped: OnceLock<Option<Bytes>>,
}

impl File {
    fn gzipped(&self) -> Option<Bytes> {
        let compress = || {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
            encoder.write_all(self.bytes).ok()?;
            encoder.finish().ok().filter(|small| small.len() < self.bytes.len()).map(Bytes::from)
        };
        self.gzipped.get_or_init(compress).clone()
    }
}

type Files = Arc<HashMap<&'static str, File>>;

/// Answers requests until the program is stopped.
pub(super) fn serve(listener: TcpListener) -> io::Result<()> {
    let entry = |(name, bytes)| (name, File { bytes, gzipped: OnceLock::new() });
    let files: Files = Arc::new(site::files().map(entry).collect());
    let router = Router::new().fallback(get(respond)).with_state(files);
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(accept(listener, router))
}

/// Gives each client one answer. Unlike `axum::serve`, it drops those that stall.
async fn accept(listener: TcpListener, router: Router) -> io::Result<()> {
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIME_TO_ASK).keep_alive(false);
    let mut clients = VecDeque::<JoinHandle<_>>::new();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // A client left before its turn, or the system has no file to spare for now.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        clients.retain(|client| !client.is_finished());
        if clients.len() == MOST_CLIENTS
            && let Some(oldest) = clients.pop_front()
        {
            oldest.abort();
            _ = oldest.await;
        }
        let service = TowerToHyperService::new(router.clone());
        let answer = http.serve_connection(TokioIo::new(stream), service);
        clients.push_back(tokio::spawn(timeout(TIME_IN_ALL, answer)));
    }
}

async fn respond(State(files): State<Files>, uri: Uri, request: HeaderMap) -> Response {
    let name = match uri.path().strip_prefix('/') {
        Some("") | None => site::INDEX,
        Some(name) => name,
    };
    let Some(file) = files.get(name) else {
        return (StatusCode::NOT_FOUND, "Surefoot has no such file.\n").into_response();
    };
    let tag = format!("W/\"{}\"", site::VERSION);
    let headers = [
        (header::CONTENT_TYPE, site::media_type(name)),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "Accept-Encoding"),
        (header::ETAG, &tag),
    ];
    if listed(&request, header::IF_NONE_MATCH).any(|known| known == tag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    // Browsers take Brotli only over HTTPS and from localhost, so a phone on the network gets gzip.
    let takes = |coding| listed(&request, header::ACCEPT_ENCODING).any(|it| asks_for(it, coding));
    let compressed = match site::brotli(name) {
        Some(small) if takes("br") => Some(("br", Bytes::from_static(small))),
        _ if takes("gzip") => file.gzipped().map(|small| ("gzip", small)),
        _ => None,
    };
    match compressed {
        Some((coding, small)) => {
            (headers, [(header::CONTENT_ENCODING, coding)], small).into_response()
        }
        None => (headers, file.bytes).into_response(),
    }
}

/// The items of a header that is a list.
fn listed(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

/// Whether an item of `Accept-Encoding` asks for `wanted`; a weight of 0 refuses it.
fn asks_for(item: &str, wanted: &str) -> bool {
    let (coding, weight) = item.split_once(';').unwrap_or((item, "q=1"));
    let weight = weight.trim().strip_prefix("q=").and_then(|weight| weight.parse::<f32>().ok());
    coding.trim().eq_ignore_ascii_case(wanted) && weight.is_some_and(|weight| weight > 0.0)
}
