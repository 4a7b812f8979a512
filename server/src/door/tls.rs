//! The server's certificate.

use std::{path::Path, sync::Arc};

use rustls::{
    ServerConfig,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};
use tokio_rustls::TlsAcceptor;

use crate::{config::TlsFiles, server::StartError};

pub(crate) fn acceptor(files: &TlsFiles) -> Result<TlsAcceptor, StartError> {
    let chain = CertificateDer::pem_file_iter(&files.certificate)
        .and_then(|chain| chain.collect::<Result<Vec<_>, _>>())
        .map_err(|cause| unusable(&files.certificate, cause))?;
    if chain.is_empty() {
        return Err(unusable(&files.certificate, "it holds no PEM certificate"));
    }
    let key = PrivateKeyDer::from_pem_file(&files.key).map_err(|it| unusable(&files.key, it))?;
    #[expect(
        deprecated,
        reason = "ring has no post-quantum key exchange, but is far less to build"
    )]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key))
        .map(|config| TlsAcceptor::from(Arc::new(config)))
        .map_err(|cause| unusable(&files.key, cause))
}

fn unusable(file: &Path, cause: impl ToString) -> StartError {
    StartError::Tls { file: file.into(), cause: cause.to_string() }
}
