//! Which of a request's headers to believe.

use std::net::{IpAddr, SocketAddr};

use hyper::{HeaderMap, header};
use ipnet::IpNet;

#[derive(Debug)]
pub(crate) struct HeaderPolicy {
    pub(crate) proxies: Vec<IpNet>,
    pub(crate) origins: Vec<String>,
}

impl HeaderPolicy {
    pub(super) fn is_proxy(&self, ip: IpAddr) -> bool {
        self.proxies.iter().any(|proxies| proxies.contains(&ip.to_canonical()))
    }

    /// Each trusted proxy vouches for the address before it. The rest is the client's own claim.
    pub(super) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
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
    }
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
        let policy =
            HeaderPolicy { proxies: vec!["10.0.0.0/8".parse().unwrap()], origins: Vec::new() };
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
}
