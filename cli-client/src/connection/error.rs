//! Why there is no connection, and how to say so.

use std::io;

use blackjack_protocol::plain_text;
use hyper::{Response, StatusCode, header::LOCATION};

use crate::{Lang, Link, wording::say};

/// It displays as a few English words, for a log.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ConnectError {
    #[error("unknown host")]
    UnknownHost,
    #[error("connection refused")]
    Refused,
    #[error("timed out")]
    TimedOut,
    #[error("no blackjack server answers")]
    NotBlackjack,
    #[error("another version answers")]
    OtherVersion,
    /// The server is at a limit, or its proxy cannot reach it.
    #[error("the server is busy or out of reach")]
    Busy,
    #[error("the connection was closed")]
    Closed,
    #[error("a proxy drops the Upgrade header")]
    UpgradeStripped,
    #[error("a proxy asks for a password")]
    PasswordWanted,
    #[error("a proxy forbids it")]
    Forbidden,
    #[error("redirected to {0}")]
    Redirected(String),
    /// The proxy that the environment names, as `HOST:PORT`, gave no tunnel.
    #[error("the proxy {0} {1}")]
    Proxy(String, ProxyFailure),
    #[error("the certificate is not trusted")]
    Untrusted,
    #[error("the certificate is not one that the CA file trusts")]
    NotInCaFile,
    #[error("{0}")]
    Tls(String),
    #[error("{0}")]
    CaFile(String),
    #[error("{0}")]
    Network(String),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ProxyFailure {
    #[error("is no http:// proxy")]
    Unsupported,
    #[error("does not answer")]
    Unreachable,
    #[error("asks for a password")]
    PasswordWanted,
    #[error("redirects to {0}")]
    Redirects(String),
    #[error("answers {0}")]
    Refuses(StatusCode),
}

impl ConnectError {
    /// What a reply means that is not the one asked for.
    pub(super) fn of_reply<Body>(reply: &Response<Body>) -> Self {
        match reply.status().as_u16() {
            300..=399 => redirect_in(reply).map_or(Self::NotBlackjack, Self::Redirected),
            401 | 407 | 511 => Self::PasswordWanted,
            403 => Self::Forbidden,
            // The server's answer to a request that reached it without the header.
            426 => Self::UpgradeStripped,
            429 | 502..=504 => Self::Busy,
            _ => Self::NotBlackjack,
        }
    }

    /// Whether nothing at all was reached.
    pub(super) fn is_silence(&self) -> bool {
        matches!(self, Self::UnknownHost | Self::Refused | Self::TimedOut | Self::Network(_))
    }
}

/// Where `reply` leads, without the query, in which sign-in pages keep long tokens.
pub(super) fn redirect_in<Body>(reply: &Response<Body>) -> Option<String> {
    let location = reply.headers().get(LOCATION)?.to_str().ok()?;
    Some(location.chars().take_while(|c| *c != '?').take(200).collect())
}

impl From<io::Error> for ConnectError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::ConnectionRefused => Self::Refused,
            io::ErrorKind::TimedOut => Self::TimedOut,
            _ => Self::Network(error.to_string()),
        }
    }
}

impl Lang {
    /// Why the server at `link` cannot be reached, and what to try.
    pub(crate) fn connect_error(self, error: &ConnectError, link: &Link) -> String {
        let (cause, detail) = match error {
            ConnectError::UnknownHost => ("unknown-host", ""),
            ConnectError::Refused => ("refused", ""),
            ConnectError::TimedOut => ("timed-out", ""),
            ConnectError::NotBlackjack => ("not-blackjack", ""),
            ConnectError::OtherVersion => ("other-version", ""),
            ConnectError::Busy => ("busy", ""),
            ConnectError::Closed => ("closed", ""),
            ConnectError::UpgradeStripped => ("upgrade-stripped", ""),
            ConnectError::PasswordWanted => ("password", ""),
            ConnectError::Forbidden => ("forbidden", ""),
            ConnectError::Redirected(to) => ("redirected", to.as_str()),
            ConnectError::Proxy(proxy, failure) => return self.proxy_error(proxy, failure, link),
            ConnectError::Untrusted => ("untrusted", ""),
            ConnectError::NotInCaFile => ("not-in-ca-file", ""),
            ConnectError::Tls(detail) => ("tls", detail.as_str()),
            ConnectError::CaFile(detail) => ("ca-file", detail.as_str()),
            ConnectError::Network(detail) => ("network", detail.as_str()),
        };
        let detail = plain_text(detail);
        say!(self, "connect-error", cause = cause, address = link.address(), detail = detail)
    }

    fn proxy_error(self, proxy: &str, failure: &ProxyFailure, link: &Link) -> String {
        let (cause, detail) = match failure {
            ProxyFailure::Unsupported => ("unsupported", String::new()),
            ProxyFailure::Unreachable => ("unreachable", String::new()),
            ProxyFailure::PasswordWanted => ("password", String::new()),
            ProxyFailure::Redirects(to) => ("redirects", plain_text(to)),
            ProxyFailure::Refuses(status) if status.is_server_error() => {
                ("no-way", status.to_string())
            }
            ProxyFailure::Refuses(status) => ("refuses", status.to_string()),
        };
        let (address, variable) = (link.address(), super::proxy::variable(link));
        say!(
            self,
            "proxy-error",
            cause = cause,
            address = address,
            proxy = proxy,
            variable = variable,
            detail = detail
        )
    }
}
