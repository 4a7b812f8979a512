//! TLS to the database.

use std::sync::Arc;

use rustls::{
    ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{WebPkiSupportedAlgorithms, ring, verify_tls12_signature, verify_tls13_signature},
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::url::Trust;
use crate::store::StoreError;

pub(super) fn connector(trust: &Trust) -> Result<MakeRustlsConnect, StoreError> {
    #[allow(deprecated, reason = "ring is the one provider in the program")]
    let provider = Arc::new(ring::default_provider());
    let any = Arc::new(AnyCertificate(provider.signature_verification_algorithms));
    let builder = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .expect("the provider has the default versions");
    let builder = match trust {
        Trust::Any => builder.dangerous().with_custom_certificate_verifier(any),
        Trust::System => {
            builder.with_root_certificates(roots(rustls_native_certs::load_native_certs().certs)?)
        }
        Trust::Roots(path) => {
            let read = CertificateDer::pem_file_iter(path).and_then(Iterator::collect);
            let unread = |cause| format!("cannot read sslrootcert {}: {cause}", path.display());
            builder
                .with_root_certificates(roots(read.map_err(unread).map_err(StoreError::Failed)?)?)
        }
    };
    Ok(MakeRustlsConnect::new(builder.with_no_client_auth()))
}

fn roots(certificates: Vec<CertificateDer>) -> Result<RootCertStore, StoreError> {
    let mut roots = RootCertStore::empty();
    match roots.add_parsable_certificates(certificates) {
        (0, _) => Err(StoreError::Failed("no certificate to trust; see sslrootcert".into())),
        _ => Ok(roots),
    }
}

/// What `prefer` and `require` mean in libpq: encrypted, but to whoever answers.
#[derive(Debug)]
struct AnyCertificate(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for AnyCertificate {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
