//! The HTTP proxy that the environment names, and a tunnel through it.

use std::net::IpAddr;

use hyper::{Request, StatusCode, header::PROXY_AUTHORIZATION};
use hyper_util::{
    client::proxy::matcher::{Intercept, Matcher},
    rt::TokioIo,
};

use super::{
    ConnectError,
    connector::Transport,
    error::{ProxyFailure, redirect_in},
    http, network,
};
use crate::Link;

#[derive(Debug, Clone)]
pub(super) struct Proxy(Intercept);

/// The variable that names the proxy for `link`.
pub(super) fn variable(link: &Link) -> &'static str {
    if link.tls { "https_proxy" } else { "http_proxy" }
}

impl Proxy {
    /// The proxy to try first for `link`, if any. `env` reads a variable.
    pub(super) fn choose(link: &Link, env: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let read = |name: &str| {
            let values = [env(name), env(&name.to_uppercase())].into_iter().flatten();
            values.map(|value| value.trim().to_owned()).find(|value| !value.is_empty())
        };
        let (proxy, exempt) = (read(variable(link))?, read("no_proxy").unwrap_or_default());
        // The matcher's `*` leaves out IP addresses.
        if is_nearby(&link.host) || exempt == "*" {
            return None;
        }
        let matcher = Matcher::builder().all(proxy).no(exempt).build();
        matcher.intercept(&link.origin().parse().ok()?).map(Self)
    }

    /// `HOST:PORT`, without any password.
    fn address(&self) -> String {
        let uri = self.0.uri();
        format!("{}:{}", uri.host().unwrap_or_default(), uri.port_u16().unwrap_or(80))
    }

    pub(super) fn failed(&self, failure: ProxyFailure) -> ConnectError {
        ConnectError::Proxy(self.address(), failure)
    }

    /// A stream to the link's host. Plain links get a tunnel too, since proxies drop `Upgrade`.
    pub(super) async fn tunnel(&self, link: &Link) -> Result<Box<dyn Transport>, ProxyFailure> {
        if self.0.uri().scheme_str() != Some("http") {
            return Err(ProxyFailure::Unsupported);
        }
        let tcp = network::dial(&self.address()).await.map_err(|_| ProxyFailure::Unreachable)?;
        let mut request = Request::connect(link.address());
        if let Some(credentials) = self.0.basic_auth() {
            request = request.header(PROXY_AUTHORIZATION, credentials);
        }
        let reply = http::ask(Box::new(tcp), &link.address(), request).await;
        let reply = reply.map_err(|_| ProxyFailure::Unreachable)?;
        match (reply.status(), redirect_in(&reply)) {
            (status, _) if status.is_success() => match hyper::upgrade::on(reply).await {
                Ok(tunnel) => Ok(Box::new(TokioIo::new(tunnel))),
                Err(_) => Err(ProxyFailure::Unreachable),
            },
            (StatusCode::PROXY_AUTHENTICATION_REQUIRED | StatusCode::UNAUTHORIZED, _) => {
                Err(ProxyFailure::PasswordWanted)
            }
            (status, Some(to)) if status.is_redirection() => Err(ProxyFailure::Redirects(to)),
            (status, _) => Err(ProxyFailure::Refuses(status)),
        }
    }
}

/// Whether `host` is on this machine or a private network, where a proxy would find another.
fn is_nearby(host: &str) -> bool {
    match host.parse().map(|ip: IpAddr| ip.to_canonical()) {
        Ok(IpAddr::V4(ip)) => {
            // 100.64.0.0/10, which Tailscale uses.
            let is_shared = matches!(ip.octets(), [100, 64..128, ..]);
            ip.is_loopback()
                || ip.is_unspecified()
                || ip.is_private()
                || ip.is_link_local()
                || is_shared
        }
        Ok(IpAddr::V6(ip)) => {
            ip.is_loopback()
                || ip.is_unspecified()
                || ip.is_unique_local()
                || ip.is_unicast_link_local()
        }
        Err(_) => {
            matches!(host.trim_end_matches('.').rsplit('.').next(), Some("localhost" | "local"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(link: &str, env: &[(&str, &str)]) -> Option<String> {
        let env = |name: &str| env.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
        Proxy::choose(&link.parse().unwrap(), env).map(|proxy| proxy.address())
    }

    #[test]
    fn each_scheme_has_its_variable_in_either_case() {
        let env = [
            ("http_proxy", " plain.test:3128\r"),
            ("HTTP_PROXY", "http://second.test"),
            ("https_proxy", ""),
            ("HTTPS_PROXY", "http://pobi:secret@secure.test/"),
        ];
        assert_eq!(chosen("cards.test", &env).unwrap(), "plain.test:3128");
        assert_eq!(chosen("wss://cards.test", &env).unwrap(), "secure.test:80");
        assert_eq!(chosen("https://cards.test", &env[..2]), None);
    }

    #[test]
    fn loopback_and_private_addresses_go_direct() {
        let env = [("http_proxy", "proxy.test:3128")];
        let nearby = "localhost 127.0.0.2 [::1] 0.0.0.0 10.1.2.3 172.16.0.1 192.168.0.7 169.254.1.1 \
            100.101.1.1 [fd00::1] [fe80::1] [::ffff:10.0.0.1] pc.local a.localhost";
        for host in nearby.split(' ') {
            assert_eq!(chosen(host, &env), None, "{host}");
        }
        for host in ["203.0.113.5", "100.128.0.1", "[2001:db8::1]", "local.test"] {
            assert!(chosen(host, &env).is_some(), "{host}");
        }
    }

    #[test]
    fn no_proxy_takes_domains_networks_and_a_star() {
        let through = |host, exempt| {
            chosen(host, &[("http_proxy", "proxy.test"), ("NO_PROXY", exempt)]).is_some()
        };
        let exempt = "cards.test, 203.0.113.0/24";
        assert!(!through("a.cards.test", exempt) && !through("203.0.113.5", exempt));
        assert!(through("postcards.test", exempt) && through("198.51.100.1", exempt));
        assert!(!through("cards.test", "*") && !through("203.0.113.5", "*"));
    }
}
