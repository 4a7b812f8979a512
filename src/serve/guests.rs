//! The address at which guests reach this machine, found without sending anything.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// Bridges and tunnels have addresses that the friends in the room cannot reach.
const VIRTUAL: &[&str] =
    &["docker", "br-", "veth", "virbr", "vmnet", "vbox", "lxc", "cni", "tun", "utun", "wg", "tail"];

/// The server's own URL. It names an interface where `bound` is all of them.
pub(super) fn url(bound: SocketAddr, tls: bool) -> String {
    let mut address = bound;
    if bound.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let up = interfaces.iter().filter(|it| it.is_oper_up());
        address.set_ip(best(up.map(|it| (it.name.as_str(), it.ip())), bound.is_ipv6()));
    }
    format!("{}://{address}", if tls { "https" } else { "http" })
}

fn best<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>, with_ipv6: bool) -> IpAddr {
    let rank = |(name, ip): (&str, IpAddr)| {
        let kind = match ip {
            _ if ip.is_loopback() => return None,
            IpAddr::V4(ip) if ip.is_private() => 0,
            IpAddr::V4(ip) if !ip.is_link_local() => 1,
            IpAddr::V6(ip) if with_ipv6 && !ip.is_unicast_link_local() => 2,
            IpAddr::V4(_) => 3,
            IpAddr::V6(_) => return None,
        };
        let is_virtual = VIRTUAL.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
        Some(((is_virtual, kind), ip))
    };
    let best = interfaces.filter_map(rank).min_by_key(|(rank, _)| *rank);
    best.map_or(Ipv4Addr::LOCALHOST.into(), |(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(interfaces: &[(&str, &str)], with_ipv6: bool) -> String {
        best(interfaces.iter().map(|(name, ip)| (*name, ip.parse().unwrap())), with_ipv6)
            .to_string()
    }

    #[test]
    fn the_room_s_network_comes_before_bridges_tunnels_and_loopback() {
        let (lo, docker, wifi) = (("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), "wlan0");
        let v6 = [lo, (wifi, "fe80::1"), (wifi, "2001:db8::5")];
        assert_eq!(chosen(&[lo, docker, v6[2], (wifi, "192.168.0.5")], true), "192.168.0.5");
        assert_eq!(chosen(&[lo, docker, ("eth0", "203.0.113.5")], true), "203.0.113.5");
        assert_eq!(chosen(&v6, true), "2001:db8::5");
        assert_eq!(chosen(&v6, false), "127.0.0.1");
    }
}
