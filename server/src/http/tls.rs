//! The server's certificate.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use rustls::{
    ServerConfig,
    pki_types::{
        CertificateDer, PrivateKeyDer,
        pem::{self, PemObject},
    },
};
use tokio_rustls::TlsAcceptor;

/// A certificate and its key, as PEM files.
#[derive(Debug, Clone)]
pub struct TlsFiles {
    /// The chain, the server's own certificate first.
    pub certificate: PathBuf,
    /// The private key.
    pub key: PathBuf,
}

/// One of the [`TlsFiles`] cannot be used.
#[derive(Debug)]
pub(crate) struct TlsError {
    pub(crate) file: PathBuf,
    pub(crate) cause: String,
}

pub(crate) fn acceptor(files: &TlsFiles) -> Result<TlsAcceptor, TlsError> {
    let chain = CertificateDer::pem_slice_iter(&read(&files.certificate)?)
        .collect::<Result<Vec<_>, _>>()
        .map_err(|cause| unusable(&files.certificate, cause))?;
    if chain.is_empty() {
        return Err(unusable(&files.certificate, "it holds no PEM certificate"));
    }
    let key = PrivateKeyDer::from_pem_slice(&read(&files.key)?).map_err(|cause| match cause {
        pem::Error::NoItemsFound => unusable(&files.key, "it holds no unencrypted PEM key"),
        cause => unusable(&files.key, cause),
    })?;
    #[expect(
        deprecated,
        reason = "ring has no post-quantum key exchange, but is far less to build"
    )]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key))
        .map(|config| TlsAcceptor::from(Arc::new(config)))
        .map_err(|cause| blame(files, cause))
}

/// Names the file that rustls objects to.
fn blame(files: &TlsFiles, cause: rustls::Error) -> TlsError {
    match cause {
        // rustls has no variant for this, and passes on the error of its parser.
        rustls::Error::InvalidCertificate(fault)
            if format!("{fault:?}").contains("UnsupportedCertVersion") =>
        {
            let advice = "it is an X.509 v1 certificate, and v3 is needed. Issue it again with an \
                          extension, such as subjectAltName";
            unusable(&files.certificate, advice)
        }
        rustls::Error::InvalidCertificate(fault) => unusable(&files.certificate, fault),
        cause => unusable(&files.key, cause),
    }
}

/// Windows editors add a byte-order mark, behind which the first PEM section would be skipped.
fn read(file: &Path) -> Result<Vec<u8>, TlsError> {
    let bytes = fs::read(file).map_err(|cause| unusable(file, cause))?;
    Ok(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).to_vec())
}

fn unusable(file: &Path, cause: impl ToString) -> TlsError {
    TlsError { file: file.into(), cause: cause.to_string() }
}
