//! `surefoot phone`: serves the phone app that this program carries, or writes it to a folder.

mod network;
mod server;
mod site;

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};

/// Browsers install a web app, and run it offline, only from a secure origin.
const INSTALLING: &str = "Installing it for offline play needs HTTPS or localhost";

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The port to serve on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8099)]
    port: u16,

    /// Open the app to the local network, and print a QR code for a phone
    #[arg(long)]
    lan: bool,

    /// Write the app to a folder as a static site, to host on HTTPS for offline play
    #[arg(long, value_name = "DIR", conflicts_with_all = ["port", "lan"])]
    export: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    match args.export {
        Some(folder) => export(&folder),
        None => serve(args.port, args.lan),
    }
}

fn export(folder: &Path) -> anyhow::Result<()> {
    site::export(folder)?;
    writeln!(io::stdout(), "Wrote the phone app to {}", folder.display())?;
    writeln!(io::stderr(), "Any static host can serve it, under any path. {INSTALLING}.")?;
    Ok(())
}

fn serve(port: u16, lan: bool) -> anyhow::Result<()> {
    let listener = listen(if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port)?;
    let port = listener.local_addr()?.port();
    let url = |address: Ipv4Addr| format!("http://{address}:{port}/");
    let local_urls: Vec<String> =
        if lan { network::addresses().into_iter().map(url).collect() } else { Vec::new() };
    let _announced = local_urls.first().map(|url| surefoot_host::served::announce(url));

    let mut out = format!("On this computer: {}\n", url(Ipv4Addr::LOCALHOST));
    for url in &local_urls {
        out += &format!("On this network:  {url}\n");
    }
    out.extend(local_urls.first().and_then(|url| network::qr_code(url)));
    io::stdout().write_all(out.as_bytes())?;

    let advice = match (lan, local_urls.len()) {
        (false, _) => "To play on a phone, add --lan.",
        (true, 0) => "This computer is on no network, so a phone cannot reach it yet.",
        (true, 1) => "Scan the code with a phone on the same network.",
        (true, _) => {
            "Scan the code with a phone on the same network. If it fails, type another address."
        }
    };
    writeln!(io::stderr(), "{advice}\n{INSTALLING}: see --export.\nCtrl-C stops the server.")?;
    server::serve(listener).context("the server stopped")
}

fn listen(address: Ipv4Addr, port: u16) -> anyhow::Result<TcpListener> {
    TcpListener::bind((address, port)).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => {
            anyhow!("port {port} is in use by another program; choose another with --port")
        }
        _ => anyhow!("cannot serve on port {port}: {error}; choose another with --port"),
    })
}
