//! This machine's addresses, in the order in which guests are likely to reach them. It reads the
//! routing table, and sends nothing.

use std::{
    cmp::Reverse,
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use getifs::Flags;
use ipnet::IpNet;

/// Where a server that is bound to `bound` can be reached, best first. Never empty.
pub(super) fn candidates(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let found = read().inspect_err(|cause| tracing::debug!(%cause, "cannot read the routes"));
    let ranked = rank(found.unwrap_or_default(), bound.is_ipv6());
    ranked.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

/// An address, and what the routes say of its interface.
#[derive(Debug, Clone, Copy)]
struct Candidate {
    net: IpNet,
    /// A VPN, or another link without neighbours.
    is_point_to_point: bool,
    /// Some route leads through a router there. A bridge for containers has none.
    has_router: bool,
    has_default_route: bool,
    /// Of several default routes, its own is the one in use.
    is_preferred: bool,
}

fn read() -> io::Result<Vec<Candidate>> {
    // Android and some sandboxes show addresses, but no routes.
    let routes = getifs::route_table().unwrap_or_default();
    let preferred = getifs::best_local_addrs().unwrap_or_default();
    let (interfaces, addresses) = (getifs::interfaces()?, getifs::interface_addrs()?);
    let candidates = addresses.iter().filter_map(|address| {
        let interface = interfaces.iter().find(|it| it.index() == address.index())?;
        let flags = interface.flags();
        let routes = || routes.iter().filter(|route| route.index() == address.index());
        let is_usable =
            flags.contains(Flags::UP | Flags::RUNNING) && !flags.contains(Flags::LOOPBACK);
        is_usable.then(|| Candidate {
            net: address.net(),
            is_point_to_point: flags.contains(Flags::POINTOPOINT) || interface.mac_addr().is_none(),
            has_router: routes().any(|route| route.gateway().is_some()),
            has_default_route: routes().any(|route| route.is_default()),
            is_preferred: preferred.iter().any(|it| it.index() == address.index()),
        })
    });
    Ok(candidates.collect())
}

fn rank(mut candidates: Vec<Candidate>, with_ipv6: bool) -> Vec<IpAddr> {
    candidates.retain(|it| match it.net.addr() {
        IpAddr::V4(_) => true,
        IpAddr::V6(ip) => with_ipv6 && !ip.is_unicast_link_local(),
    });
    candidates.sort_by_key(|it| {
        // A VPN may have taken the default route, but the friends in the room are on the LAN.
        let is_lan = it.has_router && !it.is_point_to_point;
        let is_self_assigned = matches!(it.net.addr(), IpAddr::V4(ip) if ip.is_link_local());
        Reverse((
            !is_self_assigned,
            is_lan,
            it.net.addr().is_ipv4() && it.has_default_route,
            it.is_preferred,
            !it.is_point_to_point,
            it.net.addr().is_ipv4(),
            // With no routes to go by: bridges are usually given wider networks than rooms.
            it.net.prefix_len(),
        ))
    });
    let ranked: Vec<_> = candidates.iter().map(|it| it.net.addr()).collect();
    if ranked.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { ranked }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(net: &str, traits: &str) -> Candidate {
        Candidate {
            net: net.parse().unwrap(),
            is_point_to_point: traits.contains("vpn"),
            has_router: traits.contains("router"),
            has_default_route: traits.contains("default"),
            is_preferred: traits.contains("preferred"),
        }
    }

    #[test]
    fn the_room_s_network_comes_before_bridges_and_vpns() {
        let bridge = on("10.88.0.1/16", "");
        let vpn = on("10.8.0.2/24", "vpn router default preferred");
        let wifi = on("192.168.0.5/24", "router default");
        let cable = on("10.1.0.5/16", "router default preferred");
        let wifi_v6 = on("2001:db8::5/64", "router default");
        for (found, with_ipv6, best) in [
            (vec![bridge, vpn, wifi_v6, wifi], true, "192.168.0.5"),
            (vec![wifi, cable], true, "10.1.0.5"),
            (vec![bridge, vpn], true, "10.8.0.2"),
            (vec![bridge, on("192.168.7.5/24", "")], true, "192.168.7.5"),
            (vec![on("fe80::1/64", "router default"), bridge, wifi_v6], true, "2001:db8::5"),
            (vec![wifi_v6], false, "127.0.0.1"),
        ] {
            assert_eq!(rank(found, with_ipv6)[0].to_string(), best);
        }
    }
}
