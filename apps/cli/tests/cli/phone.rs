//! `surefoot phone`: the server on loopback, and the export. The app has browser tests of its own.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use flate2::read::GzDecoder;

use crate::common::{Home, PATIENCE, run};

struct Server {
    child: Child,
    port: u16,
}

struct Response {
    /// The status line and the headers, in lower case.
    head: String,
    body: Vec<u8>,
}

impl Server {
    fn start(home: &Home, flags: &[&str]) -> Self {
        Self::spawn(home.command(&["phone", "--port", "0"]).args(flags))
    }

    fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        // A byte at a time, to leave the rest for `stop`.
        BufReader::with_capacity(1, child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let (_, port) = line.split_once("http://127.0.0.1:").unwrap();
        Self { child, port: port.trim_end().trim_end_matches('/').parse().unwrap() }
    }

    fn send(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    fn ask(&self, request: &str, headers: &str) -> Response {
        let mut stream = self.send(&format!("{request} HTTP/1.1\r\nHost: a\r\n{headers}\r\n"));
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap() + 4;
        Response {
            body: bytes.split_off(end),
            head: String::from_utf8(bytes).unwrap().to_lowercase(),
        }
    }

    /// Ends it, and gives what it printed after its first line.
    fn stop(mut self) -> String {
        self.child.kill().unwrap();
        let mut printed = String::new();
        self.child.stdout.take().unwrap().read_to_string(&mut printed).unwrap();
        self.child.stderr.take().unwrap().read_to_string(&mut printed).unwrap();
        printed
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn it_serves_the_exported_files_with_their_types_and_a_strict_policy() {
    let home = Home::new();
    home.run(&["phone", "--export", "a/site"], "").success();
    let server = Server::start(&home, &[]);
    for (path, file, media_type) in [
        ("/?level=expert", "index.html", "text/html"),
        ("/main.js", "main.js", "text/javascript"),
        ("/style.css", "style.css", "text/css"),
        ("/page_bg.wasm", "page_bg.wasm", "application/wasm"),
        ("/surefoot.webmanifest", "surefoot.webmanifest", "application/manifest+json"),
        ("/icon-192.png", "icon-192.png", "image/png"),
    ] {
        let Response { head, body } = server.ask(&format!("GET {path}"), "");
        assert!(head.contains(&format!("content-type: {media_type}")), "{head}");
        assert!(head.contains("content-security-policy: default-src 'none'"), "{head}");
        assert!(body == fs::read(home.path().join("a/site").join(file)).unwrap(), "{path}");
    }
}

#[test]
fn it_compresses_for_those_who_ask_and_sends_nothing_twice() {
    let home = Home::new();
    let server = Server::start(&home, &[]);
    let plain = server.ask("GET /", "Accept-Encoding: zstd, gzip;q=0\r\n");
    let small = server.ask("GET /", "Accept-Encoding: deflate, gzip\r\n");
    assert!(small.head.contains("content-encoding: gzip") && small.body.len() < plain.body.len());
    let mut restored = Vec::new();
    GzDecoder::new(small.body.as_slice()).read_to_end(&mut restored).unwrap();
    assert_eq!(restored, plain.body);
    let smaller = server.ask("GET /", "Accept-Encoding: gzip, br\r\n");
    assert!(smaller.head.contains("content-encoding: br") && smaller.body.len() < small.body.len());

    let tag = plain.head.lines().find_map(|line| line.strip_prefix("etag: w/")).unwrap();
    let again = server.ask("GET /", &format!("If-None-Match: W/{tag}\r\n"));
    assert!(again.head.starts_with("http/1.1 304") && again.body.is_empty());
}

#[test]
fn it_serves_only_its_own_files() {
    let home = Home::new();
    home.file("notes.txt", "private");
    let server = Server::start(&home, &[]);
    for path in ["/notes.txt", "/a/../notes.txt", "/%2e/notes.txt", "//main.js", "/files.in"] {
        assert!(server.ask(&format!("GET {path}"), "").head.starts_with("http/1.1 404"), "{path}");
    }
    assert!(server.ask("POST /", "").head.starts_with("http/1.1 405"));
}

#[test]
fn on_the_network_it_prints_a_qr_code_and_leaves_its_address_for_hand_over() {
    let home = Home::new();
    let server = Server::start(&home, &["--lan"]);
    assert!(server.ask("GET /", "").head.starts_with("http/1.1 200"));
    let announced = fs::read_to_string(home.path().join("phone-address")).ok();
    let printed = server.stop();
    assert!(printed.contains("needs HTTPS or localhost"), "{printed}");
    let url = printed.split_whitespace().find(|word| word.starts_with("http://"));
    assert_eq!(url, announced.as_deref());
    assert!(printed.contains(if url.is_some() { "█" } else { "no network" }), "{printed}");
}

#[test]
fn a_client_that_stalls_is_dropped() {
    let home = Home::new();
    let server = Server::start(&home, &[]);
    for mut client in ["", "GET / HTTP/1.1\r\nHo"].map(|start| server.send(start)) {
        client.read_to_end(&mut Vec::new()).unwrap();
    }
}

#[cfg(unix)]
#[test]
fn a_thousand_stalled_clients_shut_nobody_out() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Nofile);
    let current = limit.current.map(|files| files.max(2048));
    setrlimit(Resource::Nofile, Rlimit { current, ..limit }).unwrap();

    let home = Home::new();
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -n 256; exec \"$0\" phone --port 0", crate::common::PROGRAM]);
    let server = Server::spawn(shell.env("SUREFOOT_HOME", home.path()));
    let stalled: Vec<TcpStream> = (0..1000).map(|_| server.send("GET /")).collect();
    assert!(server.ask("GET /", "").head.starts_with("http/1.1 200"));
    drop(stalled);
}

#[test]
fn a_busy_port_is_named() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    run(&["phone", "--port", &port]).refused(1, &[&port, "in use", "--port"]);
}

#[test]
fn an_export_replaces_an_export_and_nothing_else() {
    let home = Home::new();
    for _ in 0..2 {
        home.run(&["phone", "--export", "site"], "").success();
    }
    let own = home.file("index.html", "mine");
    home.run(&["phone", "--export", "."], "").refused(1, &["index.html", "another folder"]);
    home.run(&["phone", "--export", "index.html"], "").refused(1, &["cannot make the folder"]);
    assert_eq!(fs::read_to_string(own).unwrap(), "mine");
    home.run(&["phone", "--export", "site", "--lan"], "").refused(2, &["--export", "--lan"]);
}
