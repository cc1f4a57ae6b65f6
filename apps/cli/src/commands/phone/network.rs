//! How a phone finds this computer.

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// How the names of containers' and tunnels' interfaces begin. A phone is seldom behind one.
const VIRTUAL: [&str; 9] = ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg"];

/// This computer's addresses, with the one that a phone most likely reaches first.
pub(super) fn addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    ranked(interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip())))
}

fn ranked<'a>(interfaces: impl IntoIterator<Item = (&'a str, IpAddr)>) -> Vec<Ipv4Addr> {
    let usable = |(name, address)| match address {
        IpAddr::V4(address) if !address.is_loopback() => Some((name, address)),
        _ => None,
    };
    let mut found: Vec<(&str, Ipv4Addr)> = interfaces.into_iter().filter_map(usable).collect();
    found.sort_by_key(|(name, address)| {
        let name = name.to_ascii_lowercase();
        let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
        (address.is_link_local(), is_virtual, !address.is_private())
    });
    found.into_iter().map(|(_, address)| address).collect()
}

/// `url` as lines of half blocks. The blocks are the light modules, which suits a dark terminal;
/// where colour is allowed, the terminal is made one.
pub(super) fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::new(url).ok()?;
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let colour = cfg!(unix) && io::stdout().is_terminal() && !no_colour;
    let (on, off) = if colour { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    Some(picture.lines().flat_map(|line| [on, line, off, "\n"]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_containers_and_public_addresses() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("eth1", "169.254.3.4"),
            ("docker0", "172.17.0.1"),
            ("eth0", "203.0.113.5"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.20"),
        ];
        let ranked = ranked(interfaces.map(|(name, address)| (name, address.parse().unwrap())));
        let ranked: Vec<String> = ranked.iter().map(ToString::to_string).collect();
        assert_eq!(ranked, ["192.168.1.20", "203.0.113.5", "172.17.0.1", "169.254.3.4"]);
    }
}
