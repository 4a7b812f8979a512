//! A `postgres://` URL, with the parameters and variables that libpq has and the driver lacks.

use std::{collections::BTreeMap, fmt, path::PathBuf, str::FromStr, time::Duration};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tokio_postgres::{
    Config,
    config::{Host, SslMode, TargetSessionAttrs},
};

use super::errors::describe;

/// The variables that stand in for a parameter which the URL lacks.
const VARIABLES: [(&str, &str); 8] = [
    ("PGSSLMODE", "sslmode"),
    ("PGSSLROOTCERT", "sslrootcert"),
    ("PGSSLCERT", "sslcert"),
    ("PGSSLKEY", "sslkey"),
    ("PGCHANNELBINDING", "channel_binding"),
    ("PGCONNECT_TIMEOUT", "connect_timeout"),
    ("PGAPPNAME", "application_name"),
    ("PGTARGETSESSIONATTRS", "target_session_attrs"),
];

/// libpq's variables that are not read. Most would move the store, which the URL alone decides.
pub(super) const UNREAD_VARIABLES: [&str; 9] = [
    "PGHOST",
    "PGHOSTADDR",
    "PGPORT",
    "PGDATABASE",
    "PGSERVICE",
    "PGPASSFILE",
    "PGOPTIONS",
    "PGSSLCRL",
    "PGSSLCRLDIR",
];

/// Where a PostgreSQL database is. It is never shown with its user or password.
#[derive(Clone, PartialEq, Eq)]
pub struct PostgresUrl {
    /// One for each host, and at least one.
    pub(super) hosts: Vec<Config>,
    pub(super) trust: Trust,
    pub(super) identity: Option<Box<Identity>>,
}

/// Which certificates the database may show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Trust {
    Any,
    System,
    Roots(PathBuf),
}

/// The files with which the server proves to the database who it is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Identity {
    pub(super) certificate: PathBuf,
    pub(super) key: PathBuf,
}

/// Decoded values, by their names.
type Parameters = BTreeMap<String, String>;

impl FromStr for PostgresUrl {
    type Err = String;

    fn from_str(url: &str) -> Result<Self, String> {
        Self::parse(url, |name| std::env::var(name).ok().filter(|value| !value.is_empty()))
    }
}

impl PostgresUrl {
    fn parse(url: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        let (_, rest) = url.split_once("://").unwrap_or_default();
        let (login, rest) = rest.split_at(rest.rfind('@').map_or(0, |at| at + 1));
        // Or else a part of the password would be taken for the host, which is shown.
        if login.matches('@').count() > 1 || login.contains(['/', '?']) {
            return Err("in a password, write @ as %40, / as %2F and ? as %3F".into());
        }
        let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (hosts, database) = rest.split_once('/').unwrap_or((rest, ""));
        let (places, mut parameters) = read_query(query)?;
        for (name, parameter) in VARIABLES {
            if let Some(value) = variable(name) {
                parameters.entry(parameter.into()).or_insert(value);
            }
        }
        let (mode, trust, identity) = take_tls(&mut parameters)?;
        let mut config = configure(&format!("postgres://{login}/{database}"), parameters)?;
        config.ssl_mode(mode);
        // Where the URL names no database, the user's name is the database's too.
        if let (None, Some(_), Some(user)) =
            (config.get_user(), config.get_dbname(), variable("PGUSER"))
        {
            config.user(user);
        }
        if let (None, Some(password)) = (config.get_password(), variable("PGPASSWORD")) {
            config.password(password);
        }
        let places = parse_config(&format!("postgres://{hosts}?{places}"))?;
        Ok(Self { hosts: for_each_host(&places, config)?, trust, identity })
    }
}

/// Splits a query in two: the parameters that say where the hosts are, still encoded, and the rest.
fn read_query(query: &str) -> Result<(String, Parameters), String> {
    let (mut places, mut parameters) = (Vec::new(), Parameters::new());
    for parameter in query.split('&').filter(|it| !it.is_empty()) {
        match parameter.split_once('=').ok_or("each parameter after ? is name=value")? {
            ("host" | "hostaddr" | "port", _) => places.push(parameter),
            (name, value) => {
                let value = percent_decode_str(value).decode_utf8_lossy();
                parameters.insert(name.into(), value.into());
            }
        }
    }
    Ok((places.join("&"), parameters))
}

fn take_tls(
    parameters: &mut Parameters,
) -> Result<(SslMode, Trust, Option<Box<Identity>>), String> {
    let (mode, roots) = (parameters.remove("sslmode"), parameters.remove("sslrootcert"));
    let mode = mode.as_deref().unwrap_or("prefer");
    let trust = match roots.as_deref() {
        None if !mode.starts_with("verify") => Trust::Any,
        None | Some("system") => Trust::System,
        Some(path) => Trust::Roots(path.into()),
    };
    let mode = match mode {
        "disable" => SslMode::Disable,
        "allow" | "prefer" if roots.is_none() => SslMode::Prefer,
        "allow" | "prefer" | "require" | "verify-ca" | "verify-full" => SslMode::Require,
        _ => return Err("sslmode is disable, prefer, require or verify-full".into()),
    };
    let identity = match (parameters.remove("sslcert"), parameters.remove("sslkey")) {
        (Some(certificate), Some(key)) => {
            Some(Box::new(Identity { certificate: certificate.into(), key: key.into() }))
        }
        (None, None) => None,
        _ => return Err("a client certificate takes both sslcert and sslkey".into()),
    };
    Ok((mode, trust, identity))
}

/// Gives the driver each parameter in its own terms. It names any that it does not know.
fn configure(base: &str, parameters: Parameters) -> Result<Config, String> {
    let (mut query, mut user_timeout, mut application) = (String::new(), None, "blackjack");
    for (name, value) in &parameters {
        let (name, value) = match (name.as_str(), value.to_lowercase().as_str()) {
            // What these ask for is so anyway.
            ("gssencmode", "disable" | "prefer")
            | ("client_encoding", "utf8" | "utf-8" | "auto")
            | ("ssl_min_protocol_version", "tlsv1" | "tlsv1.1" | "tlsv1.2")
            | ("ssl_max_protocol_version", "tlsv1.3")
            | ("sslsni", "1")
            | ("sslcompression", _) => continue,
            ("fallback_application_name", _) => {
                application = value;
                continue;
            }
            // The driver would read it as seconds.
            ("tcp_user_timeout", _) => {
                let ms = value.parse::<i64>().map_err(|_| "tcp_user_timeout is in milliseconds")?;
                user_timeout = (ms > 0).then(|| Duration::from_millis(ms as u64));
                continue;
            }
            ("keepalives_count", _) => ("keepalives_retries", value.as_str()),
            ("target_session_attrs", "primary") => ("target_session_attrs", "read-write"),
            ("passfile" | "service", _) => {
                return Err(format!("{name} is not supported; use the URL and PGPASSWORD"));
            }
            (
                "gssencmode"
                | "client_encoding"
                | "ssl_min_protocol_version"
                | "ssl_max_protocol_version"
                | "sslsni",
                value,
            ) => return Err(format!("{name}={value} is not supported")),
            (
                "sslpassword" | "sslcrl" | "sslcrldir" | "requirepeer" | "require_auth"
                | "krbsrvname" | "gsslib",
                _,
            ) => {
                return Err(format!("{name} is not supported"));
            }
            (name, _) => (name, value.as_str()),
        };
        query += &format!("{name}={}&", utf8_percent_encode(value, NON_ALPHANUMERIC));
    }
    let mut config = parse_config(&format!("{base}?{query}"))?;
    if let Some(timeout) = user_timeout {
        config.tcp_user_timeout(timeout);
    }
    if config.get_application_name().is_none() {
        config.application_name(application);
    }
    Ok(config)
}

fn parse_config(url: &str) -> Result<Config, String> {
    url.parse().map_err(|error| describe(&error))
}

/// `config` once for each host of `places`.
fn for_each_host(places: &Config, mut config: Config) -> Result<Vec<Config>, String> {
    let (hosts, addresses, ports) =
        (places.get_hosts(), places.get_hostaddrs(), places.get_ports());
    if hosts.is_empty() {
        return Err("it names no host, as postgres://user@localhost/blackjack does".into());
    }
    if ![0, hosts.len()].contains(&addresses.len()) || ![0, 1, hosts.len()].contains(&ports.len()) {
        return Err("give each host one port, and one hostaddr if any".into());
    }
    // A standby is of no use, so it is passed over.
    if hosts.len() > 1 {
        config.target_session_attrs(TargetSessionAttrs::ReadWrite);
    }
    let one = |(index, host): (usize, &Host)| {
        let mut config = config.clone();
        match host {
            Host::Tcp(name) => config.host(name),
            #[cfg(unix)]
            Host::Unix(folder) => config.host_path(folder),
        };
        if let Some(address) = addresses.get(index) {
            config.hostaddr(*address);
        }
        if let Some(port) = ports.get(index).or(ports.first()) {
            config.port(*port);
        }
        config
    };
    Ok(hosts.iter().enumerate().map(one).collect())
}

impl fmt::Display for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("postgres://")?;
        match &self.hosts[0].get_hosts()[0] {
            Host::Tcp(name) if name.contains(':') => write!(f, "[{name}]")?,
            Host::Tcp(name) => f.write_str(name)?,
            #[cfg(unix)]
            Host::Unix(folder) => write!(f, "{}", folder.display())?,
        }
        if let Some(port) = self.hosts[0].get_ports().first() {
            write!(f, ":{port}")?;
        }
        write!(f, "/{}", self.hosts[0].get_dbname().unwrap_or_default())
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
            let url =
                PostgresUrl::parse(&format!("postgres://db/cards?{query}"), |_| None).unwrap();
            assert_eq!((url.hosts[0].get_ssl_mode(), url.trust), (mode, trust), "{query}");
        }
    }

    #[test]
    fn libpq_s_parameters_are_taken_or_named() {
        let parse =
            |query| PostgresUrl::parse(&format!("postgres://a,b:7/cards?{query}"), |_| None);
        let url = parse(
            "sslmode=allow&gssencmode=disable&client_encoding=UTF8&keepalives_count=4&\
             tcp_user_timeout=1500&target_session_attrs=primary&options=-c%20work_mem%3D1MB",
        );
        let [first, second] = &url.unwrap().hosts[..] else { panic!("not two hosts") };
        assert_eq!((first.get_ports(), second.get_ports()), (&[5432][..], &[7][..]));
        assert_eq!(second.get_keepalives_retries(), Some(4));
        assert_eq!(second.get_tcp_user_timeout(), Some(&Duration::from_millis(1500)));
        assert_eq!(second.get_options(), Some("-c work_mem=1MB"));
        for (query, cause) in [
            ("gssencmode=require", "gssencmode=require is not supported"),
            ("sslpassword=hunter2", "sslpassword is not supported"),
            ("passfile=x", "PGPASSWORD"),
            ("sslcert=x", "both sslcert and sslkey"),
            ("sslmod=require", "sslmod"),
        ] {
            let said = parse(query).unwrap_err();
            assert!(said.contains(cause) && !said.contains("ter2"), "{said}");
        }
    }

    #[test]
    fn variables_fill_in_what_the_url_lacks_and_never_move_the_store() {
        let variable = |name: &str| match name {
            "PGSSLMODE" => Some("require".into()),
            "PGUSER" | "PGPASSWORD" | "PGDATABASE" => Some("set".into()),
            _ => None,
        };
        let login = |url| {
            let config = PostgresUrl::parse(url, variable).unwrap().hosts.remove(0);
            let password = String::from_utf8_lossy(config.get_password().unwrap());
            format!("{:?} {password} {:?}", config.get_user(), config.get_ssl_mode())
        };
        assert_eq!(login("postgres://db/cards"), r#"Some("set") set Require"#);
        assert_eq!(login("postgres://a:b@db/cards?sslmode=disable"), r#"Some("a") b Disable"#);
        assert_eq!(login("postgres://db"), "None set Require");
    }
}
