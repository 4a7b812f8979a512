//! Which of a request's headers to believe.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use hyper::{HeaderMap, header};
use ipnet::IpNet;

use crate::lock;

/// Stands for the address of everyone who comes through a tunnel, so that limits and trusted
/// proxies never take them for this machine.
pub(super) const TUNNEL_PEER: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);

#[derive(Debug, Default)]
pub(crate) struct HeaderPolicy {
    proxies: Vec<IpNet>,
    origins: Vec<String>,
    /// That of the address that guests are given now. A tunnel may rewrite `Host`.
    public_origin: Mutex<Option<String>>,
    tunnel_names_guests: AtomicBool,
}

impl HeaderPolicy {
    pub(crate) fn new(proxies: Vec<IpNet>, origins: Vec<String>) -> Self {
        Self { proxies, origins, ..Self::default() }
    }

    pub(crate) fn trust_tunnel(&self, names_guests: bool) {
        self.tunnel_names_guests.store(names_guests, Ordering::Relaxed);
    }

    pub(crate) fn set_public_url(&self, url: Option<&str>) {
        let origin = |url: &str| url.split('/').take(3).collect::<Vec<_>>().join("/");
        *lock(&self.public_origin) = url.map(origin);
    }

    pub(super) fn is_proxy(&self, ip: IpAddr) -> bool {
        if ip == TUNNEL_PEER {
            return self.tunnel_names_guests.load(Ordering::Relaxed);
        }
        self.proxies.iter().any(|proxies| proxies.contains(&ip.to_canonical()))
    }

    /// Each trusted proxy vouches for the address before it. The rest is the client's own claim.
    pub(super) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        if peer == TUNNEL_PEER {
            return tunnel_guest(headers).filter(|_| self.is_proxy(peer)).unwrap_or(peer);
        }
        let lists = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lists.flat_map(|list| list.to_str().unwrap_or_default().rsplit(','));
        let mut client = peer;
        while self.is_proxy(client)
            && let Some(hop) = hops.next().and_then(parse_hop)
        {
            client = hop;
        }
        client
    }

    /// Only browsers send an origin. Another site's page must not play as its visitor.
    pub(super) fn allows_origin(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let origin = origin.to_str().unwrap_or_default();
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let origin_host = origin.split_once("://").map(|(_, host)| host);
        origin_host.zip(host).is_some_and(|(origin, own)| origin.eq_ignore_ascii_case(own))
            || self.origins.iter().any(|it| it == "*" || it.eq_ignore_ascii_case(origin))
            || lock(&self.public_origin).as_ref().is_some_and(|it| it.eq_ignore_ascii_case(origin))
    }
}

/// The address that a tunnel's service added. Cloudflare appends it to the guest's own header.
/// localhost.run documents a header with underscores, and not what becomes of the guest's. So an
/// address counts only if every such header ends in it.
fn tunnel_guest(headers: &HeaderMap) -> Option<IpAddr> {
    let lists =
        ["x-forwarded-for", "x_forwarded_for"].into_iter().flat_map(|it| headers.get_all(it));
    let mut last_hops = lists.map(|list| parse_hop(list.to_str().ok()?.rsplit(',').next()?));
    let guest = last_hops.next()??;
    last_hops.all(|hop| hop == Some(guest)).then_some(guest)
}

/// Some proxies add the port.
fn parse_hop(hop: &str) -> Option<IpAddr> {
    let hop = hop.trim();
    hop.parse().or_else(|_| hop.parse().map(|address: SocketAddr| address.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_is_believed_only_as_far_as_proxies_vouch_for_it() {
        let policy = HeaderPolicy::new(vec!["10.0.0.0/8".parse().unwrap()], Vec::new());
        for (peer, forwarded, client) in [
            ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
            ("10.0.0.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
            ("::ffff:10.0.0.1", "198.51.100.7:4000, 10.0.0.2", "198.51.100.7"),
            ("10.0.0.1", "198.51.100.7, unknown", "10.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            assert_eq!(policy.client(peer.parse().unwrap(), &headers).to_string(), client);
        }
    }

    #[test]
    fn a_tunnel_is_believed_only_if_it_names_guests_and_its_headers_agree() {
        let policy = HeaderPolicy::new(vec!["0.0.0.0/0".parse().unwrap()], Vec::new());
        let (dashes, underscores) = ("x-forwarded-for", "x_forwarded_for");
        for (names_guests, sent, client) in [
            (false, &[(dashes, "192.0.2.1")][..], "0.0.0.0"),
            (true, &[(dashes, "203.0.113.9, 192.0.2.1")], "192.0.2.1"),
            (true, &[(underscores, "192.0.2.1")], "192.0.2.1"),
            (true, &[(dashes, "203.0.113.9"), (underscores, "192.0.2.1")], "0.0.0.0"),
            (true, &[(dashes, "192.0.2.1"), (dashes, "203.0.113.9")], "0.0.0.0"),
            (true, &[], "0.0.0.0"),
        ] {
            policy.trust_tunnel(names_guests);
            let headers = sent.iter().map(|it| (it.0.parse().unwrap(), it.1.parse().unwrap()));
            assert_eq!(policy.client(TUNNEL_PEER, &headers.collect()).to_string(), client);
        }
    }
}
