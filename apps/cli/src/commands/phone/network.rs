//! How a phone finds this computer.

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr};

use if_addrs::{IfOperStatus, Interface};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// How the names of containers', virtual machines' and tunnels' adapters begin, on Linux, macOS and
/// Windows. A phone is seldom behind one.
const VIRTUAL: &str = "br- bridge docker hamachi lxc lxd nordlynx openvpn podman radmin tailscale \
    tap tun utun vbox veth virbr virtualbox vmnet vmware wg wireguard zerotier zt";

/// This computer's addresses, with the one that a phone most likely reaches first.
pub(super) fn addresses() -> Vec<Ipv4Addr> {
    let mut adapters = if_addrs::get_if_addrs().unwrap_or_default();
    // Windows lists the last address of an adapter that is unplugged.
    adapters.retain(|adapter| adapter.oper_status != IfOperStatus::Down);
    // The ranking keeps this order among equals, so a tunnel by any name comes later.
    adapters.sort_by_key(Interface::is_p2p);
    ranked(adapters.iter().map(|adapter| (adapter.name.as_str(), adapter.ip())))
}

fn ranked<'a>(adapters: impl IntoIterator<Item = (&'a str, IpAddr)>) -> Vec<Ipv4Addr> {
    let usable = |(name, address)| match address {
        IpAddr::V4(address) if !address.is_loopback() => Some((name, address)),
        _ => None,
    };
    let mut found: Vec<(&str, Ipv4Addr)> = adapters.into_iter().filter_map(usable).collect();
    found.sort_by_key(|(name, address)| {
        let name = name.to_ascii_lowercase();
        let is_virtual = VIRTUAL.split(' ').any(|start| name.starts_with(start));
        // Windows may call a virtual adapter "Ethernet 2". Its address gives it away: the first of
        // a real network is the router's, and a computer has it on one of its own making.
        let is_router = address.octets()[3] == 1;
        (address.is_link_local(), is_virtual, is_router, !address.is_private())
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

    #[test]
    fn no_virtual_adapter_comes_before_the_real_one() {
        for adapter in [
            ("Ethernet 2", "192.168.56.1"),
            ("Local Area Connection* 10", "192.168.137.1"),
            ("VMware Network Adapter VMnet8", "192.168.80.1"),
            ("VirtualBox Host-Only Network", "192.168.56.7"),
            ("vEthernet (WSL)", "172.28.16.1"),
            ("ZeroTier One [8056c2e21c000001]", "10.147.17.5"),
            ("NordLynx", "10.5.0.2"),
            ("Tailscale", "100.101.102.103"),
            ("bridge100", "192.168.64.1"),
        ] {
            let adapters = [adapter, ("Wi-Fi", "10.0.0.23")];
            let ranked = ranked(adapters.map(|(name, address)| (name, address.parse().unwrap())));
            assert_eq!(ranked[0], Ipv4Addr::new(10, 0, 0, 23), "{adapter:?}");
        }
    }
}
