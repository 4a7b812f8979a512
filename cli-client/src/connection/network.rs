//! Reaching a server over TCP and TLS.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use futures::{StreamExt, stream::FuturesUnordered};
use rustls::pki_types::{CertificateDer, ServerName, pem::PemObject};
use tokio::{
    net::{TcpStream, lookup_host},
    time::sleep,
};

use super::{ConnectError, connector::Transport};
use crate::Link;

/// The head start that each of a host's addresses has over the next.
const ADDRESS_STAGGER: Duration = Duration::from_millis(100);

pub(super) async fn connect(
    link: Link,
    ca_file: Option<PathBuf>,
) -> Result<Box<dyn Transport>, ConnectError> {
    let tls = link.tls.then(|| tls_connector(ca_file.as_deref())).transpose()?;
    let tcp = dial(&link).await?;
    Ok(match tls {
        Some(tls) => Box::new(secure(&tls, &link, tcp).await?),
        None => Box::new(tcp),
    })
}

/// Races the host's addresses, so that a dead IPv6 route does not hide a working IPv4 one.
async fn dial(link: &Link) -> Result<TcpStream, ConnectError> {
    let addresses = lookup_host(link.address()).await.map_err(|_| ConnectError::UnknownHost)?;
    let attempts = addresses.zip(0..).map(|(address, place)| async move {
        sleep(ADDRESS_STAGGER * place).await;
        TcpStream::connect(address).await
    });
    let mut attempts: FuturesUnordered<_> = attempts.collect();
    let mut failure = ConnectError::UnknownHost;
    while let Some(attempt) = attempts.next().await {
        match attempt {
            Ok(stream) => return Ok(stream.set_nodelay(true).map(|()| stream)?),
            Err(error) if failure != ConnectError::Refused => failure = error.into(),
            Err(_) => {}
        }
    }
    Err(failure)
}

fn tls_connector(ca_file: Option<&Path>) -> Result<tokio_rustls::TlsConnector, ConnectError> {
    let mut roots = rustls::RootCertStore::empty();
    if let Some(path) = ca_file {
        let unusable = |cause: String| ConnectError::CaFile(format!("{}: {cause}", path.display()));
        let found = CertificateDer::pem_file_iter(path).and_then(Iterator::collect);
        let certificates: Vec<_> = found.map_err(|error| unusable(error.to_string()))?;
        if roots.add_parsable_certificates(certificates).0 == 0 {
            return Err(unusable("no PEM certificate".into()));
        }
    } else {
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    }
    #[expect(
        deprecated,
        reason = "ring has no post-quantum key exchange, but is far less to build"
    )]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = rustls::ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(tls_error)?;
    Ok(Arc::new(config.with_root_certificates(roots).with_no_client_auth()).into())
}

async fn secure(
    tls: &tokio_rustls::TlsConnector,
    link: &Link,
    tcp: TcpStream,
) -> Result<impl Transport + use<>, ConnectError> {
    let name = ServerName::try_from(link.host.clone()).map_err(tls_error)?;
    tls.connect(name, tcp).await.map_err(|error| {
        match error.get_ref().and_then(|cause| cause.downcast_ref()) {
            // The reply is not TLS at all, which no certificate would mend.
            Some(rustls::Error::InvalidMessage(_)) => ConnectError::NotBlackjack,
            _ => tls_error(error),
        }
    })
}

fn tls_error(error: impl ToString) -> ConnectError {
    ConnectError::Tls(error.to_string())
}
