//! The flags of `serve` and `host`. Each is also an environment variable.

use std::{
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use blackjack_cli_client::Link;
use blackjack_protocol::{DEFAULT_PORT, Sensitive};
use blackjack_server::{Config, NO_CLUSTER, StoreLocation, TlsFiles};
use clap::{Args, builder::BoolishValueParser};
use ipnet::IpNet;

use super::limits::LimitFlags;
use crate::{failure::Failure, flags::TableFlags, home, share::ShareFlags};

/// A shorter operator's key could be guessed.
const MIN_KEY_CHARS: usize = 8;

#[derive(Debug, Args)]
#[command(next_help_heading = "Server")]
pub(crate) struct ServerFlags {
    /// Where to listen; port 0 picks one [default: port 2121 on every interface]
    #[arg(long, env = "BLACKJACK_LISTEN", value_name = "ADDR", value_parser = parse_address)]
    listen: Option<SocketAddr>,
    #[command(flatten)]
    store: StoreFlag,
    /// Be one lobby with the other servers on this NATS that share the PostgreSQL store
    #[arg(long, env = "BLACKJACK_NATS", value_name = "URL,…", hide_env_values = true)]
    nats: Option<Sensitive>,
    /// Start a fresh evening at the table. Its history is kept
    #[arg(long, env = "BLACKJACK_NEW", value_parser = BoolishValueParser::new())]
    new: bool,
    /// The address that guests use, if that is a proxy's or a tunnel's
    #[arg(long, env = "BLACKJACK_PUBLIC_URL", value_name = "URL")]
    pub(super) public_url: Option<Link>,
    /// Let guests play with nothing but ssh, on the same port [default: on for host, off for serve]
    #[arg(long, env = "BLACKJACK_SSH", value_name = "on|off", hide_possible_values = true)]
    #[arg(value_parser = BoolishValueParser::new())]
    pub(super) ssh: Option<bool>,
    /// Serve HTTPS with this PEM certificate chain
    #[arg(long, env = "BLACKJACK_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// The PEM key of that certificate
    #[arg(long, env = "BLACKJACK_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    /// Believe X-Forwarded-For from these addresses or networks
    #[arg(long, env = "BLACKJACK_TRUST_PROXY", value_name = "IP[/BITS],…")]
    #[arg(value_delimiter = ',', value_parser = parse_network)]
    trust_proxy: Vec<IpNet>,
    /// Let pages from these other origins connect, or from any with *
    #[arg(long, env = "BLACKJACK_ALLOW_ORIGIN", value_name = "URL,…")]
    #[arg(value_delimiter = ',', value_parser = parse_origin)]
    allow_origin: Vec<String>,
    /// The key that makes a client the operator [default: one that is kept in the store]
    #[arg(long, env = "BLACKJACK_OPERATOR_KEY", value_name = "KEY", hide_env_values = true)]
    #[arg(value_parser = parse_key)]
    pub(super) operator_key: Option<Sensitive>,
    /// Serve Prometheus metrics at this address
    #[arg(long, env = "BLACKJACK_METRICS_LISTEN", value_name = "ADDR")]
    #[arg(value_parser = parse_address)]
    metrics_listen: Option<SocketAddr>,
    #[command(flatten)]
    pub(crate) share: ShareFlags,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Debug, Args)]
pub(crate) struct StoreFlag {
    /// Where tables are kept: a SQLite file, PostgreSQL, or memory [default: a file in the data
    /// folder]
    #[arg(long, env = "BLACKJACK_STORE", value_name = "memory|PATH|postgres://…")]
    #[arg(hide_env_values = true)]
    store: Option<PathBuf>,
}

impl StoreFlag {
    pub(crate) fn location(&self) -> Result<StoreLocation, Failure> {
        let Some(path) = &self.store else {
            return Ok(StoreLocation::File(home::default_store()?));
        };
        match path.to_string_lossy() {
            name if name == "memory" => Ok(StoreLocation::Memory),
            name if name.contains("://") => StoreLocation::from_url(&name)
                .map_err(|cause| Failure::usage(format!("--store: {cause}"))),
            // Absolute, or SQLite would read a name such as `:memory:` in its own way.
            _ => Ok(StoreLocation::File(std::path::absolute(path)?)),
        }
    }
}

impl ServerFlags {
    pub(super) fn has_tls(&self) -> bool {
        self.tls_cert.is_some()
    }

    /// Whether the operator can start a tunnel later. A server that has a public address, or is
    /// one of several, has no use for one.
    pub(crate) fn offers_sharing(&self) -> bool {
        self.share.is_asked() || (self.public_url.is_none() && self.nats.is_none())
    }

    pub(crate) fn config(&self, hosted: bool) -> Result<Config, Failure> {
        self.share.check().map_err(Failure::usage)?;
        let store = self.store.location()?;
        if self.nats.is_some() && !store.is_shared() {
            let cause = if cfg!(feature = "cluster") {
                "it needs --store postgres://…"
            } else {
                NO_CLUSTER
            };
            return Err(Failure::usage(format!("--nats: {cause}")));
        }
        let tls = self.tls_cert.clone().zip(self.tls_key.clone());
        let own_origin = self.public_url.as_ref().map(Link::origin);
        let mut main = self.table.changes();
        main.private = main.private.or(self.share.is_asked().then_some(true));
        Ok(Config {
            listen: self.listen,
            store,
            nats: self.nats.clone(),
            main,
            new_evening: self.new,
            tls: tls.map(|(certificate, key)| TlsFiles { certificate, key }),
            hosted,
            metrics_listen: self.metrics_listen,
            operator_key: self.operator_key.clone(),
            allowed_origins: self.allow_origin.iter().cloned().chain(own_origin).collect(),
            trusted_proxies: self.trust_proxy.clone(),
            limits: self.limits.limits(),
        })
    }
}

/// `HOST:PORT`, or either alone.
pub(super) fn parse_address(text: &str) -> Result<SocketAddr, String> {
    let port_alone =
        text.trim_start_matches(':').parse::<u16>().ok().filter(|_| !text.contains("::"));
    let addresses = match port_alone {
        Some(port) => ("0.0.0.0", port).to_socket_addrs(),
        None if text.contains(':') && text.parse::<IpAddr>().is_err() => text.to_socket_addrs(),
        None => (text, DEFAULT_PORT).to_socket_addrs(),
    };
    let advice = |cause| format!("{cause}; give an address such as 127.0.0.1:{DEFAULT_PORT}");
    // `localhost` is both, and more clients can reach the IPv4 one.
    let address =
        addresses.map_err(|cause| advice(cause.to_string()))?.min_by_key(SocketAddr::is_ipv6);
    address.ok_or_else(|| advice("that name has no address".into()))
}

fn parse_network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "give an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}

fn parse_origin(text: &str) -> Result<String, String> {
    match text.trim() {
        "*" => Ok("*".into()),
        url if url.contains("://") => {
            url.parse().map(|it| Link::origin(&it)).map_err(|it| format!("{it}"))
        }
        _ => Err("give an origin such as https://example.com".into()),
    }
}

fn parse_key(text: &str) -> Result<Sensitive, String> {
    let long_enough = text.chars().count() >= MIN_KEY_CHARS;
    long_enough.then(|| text.into()).ok_or_else(|| format!("it needs {MIN_KEY_CHARS} characters"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_can_leave_out_its_host_or_its_port() {
        for (text, address) in [
            ("127.0.0.1:0", "127.0.0.1:0"),
            ("127.0.0.1", "127.0.0.1:2121"),
            ("::1", "[::1]:2121"),
            ("[::1]:80", "[::1]:80"),
            (":8080", "0.0.0.0:8080"),
            ("8080", "0.0.0.0:8080"),
        ] {
            assert_eq!(parse_address(text).unwrap().to_string(), address);
        }
        assert!(parse_address("127.0.0.1:70000").unwrap_err().contains("port"));
    }
}
