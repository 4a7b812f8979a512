//! A `postgres://` URL, with the TLS parameters that libpq has and the driver lacks.

use std::{fmt, path::PathBuf, str::FromStr};

use percent_encoding::percent_decode_str;
use tokio_postgres::{
    Config,
    config::{Host, SslMode},
};

use super::describe;

/// Where a PostgreSQL database is. It is never shown with its user or password.
#[derive(Clone, PartialEq, Eq)]
pub struct PostgresUrl {
    pub(super) config: Box<Config>,
    pub(super) trust: Trust,
}

/// Which certificates the database may show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Trust {
    Any,
    System,
    Roots(PathBuf),
}

impl FromStr for PostgresUrl {
    type Err = String;

    fn from_str(url: &str) -> Result<Self, String> {
        let (_, rest) = url.split_once("://").unwrap_or_default();
        // Or else a part of the password would be taken for the host, which is shown.
        if rest.rsplit_once('@').is_some_and(|(login, _)| login.contains(['@', '/', '?'])) {
            return Err("in a password, write @ as %40, / as %2F and ? as %3F".into());
        }
        let (base, query) = url.split_once('?').unwrap_or((url, ""));
        let (mut mode, mut roots, mut others) = ("prefer", None, Vec::new());
        for parameter in query.split('&').filter(|it| !it.is_empty()) {
            match parameter.split_once('=') {
                Some(("sslmode", value)) => mode = value,
                Some(("sslrootcert", path)) => roots = Some(percent_decode_str(path)),
                _ => others.push(parameter),
            }
        }
        let mut config: Config =
            format!("{base}?{}", others.join("&")).parse().map_err(|error| describe(&error))?;
        config.ssl_mode(match mode {
            "disable" => SslMode::Disable,
            "prefer" if roots.is_none() => SslMode::Prefer,
            "prefer" | "require" | "verify-ca" | "verify-full" => SslMode::Require,
            _ => return Err("sslmode is disable, prefer, require or verify-full".into()),
        });
        if config.get_hosts().is_empty() {
            return Err("it names no host, as postgres://user@localhost/blackjack does".into());
        }
        let trust = match roots.map(|path| path.decode_utf8_lossy()).as_deref() {
            None if !mode.starts_with("verify") => Trust::Any,
            None | Some("system") => Trust::System,
            Some(path) => Trust::Roots(path.into()),
        };
        Ok(Self { config: Box::new(config), trust })
    }
}

impl fmt::Display for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("postgres://")?;
        match &self.config.get_hosts()[0] {
            Host::Tcp(name) if name.contains(':') => write!(f, "[{name}]")?,
            Host::Tcp(name) => f.write_str(name)?,
            #[cfg(unix)]
            Host::Unix(folder) => write!(f, "{}", folder.display())?,
        }
        if let Some(port) = self.config.get_ports().first() {
            write!(f, ":{port}")?;
        }
        write!(f, "/{}", self.config.get_dbname().unwrap_or_default())
    }
}

impl fmt::Debug for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_part_of_a_password_is_shown() {
        for (url, shown) in [
            ("postgres://pobi:hunter2@db/cards", "postgres://db:5432/cards"),
            ("postgresql://[::1]:7/cards?user=pobi&password=hunter2", "postgres://[::1]:7/cards"),
            ("postgres://pobi:hun%40ter2@db", "postgres://db:5432/"),
            ("postgres://pobi:hun@ter2@db/cards", "%40"),
            ("postgres://pobi:hun/ter2@db/cards", "%2F"),
            ("postgres://db/cards?password=hun@ter2", "%40"),
            ("postgres://pobi:hunter2", "port"),
            ("postgres://pobi:hunter2@/cards", "no host"),
            ("postgres://pobi:hunter2@db?sslmode=on", "sslmode is"),
        ] {
            let text = format!("{:?}", url.parse::<PostgresUrl>());
            assert!(text.contains(shown) && !text.contains("ter2"), "{text}");
        }
    }

    #[test]
    fn whoever_names_a_root_gets_tls_that_is_checked() {
        for (query, mode, trust) in [
            ("", SslMode::Prefer, Trust::Any),
            ("sslmode=require", SslMode::Require, Trust::Any),
            ("sslmode=verify-full", SslMode::Require, Trust::System),
            ("sslrootcert=system", SslMode::Require, Trust::System),
            ("sslrootcert=a%20b.pem", SslMode::Require, Trust::Roots("a b.pem".into())),
        ] {
            let url: PostgresUrl = format!("postgres://db/cards?{query}").parse().unwrap();
            assert_eq!((url.config.get_ssl_mode(), url.trust), (mode, trust), "{query}");
        }
    }
}
