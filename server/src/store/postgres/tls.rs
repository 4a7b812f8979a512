//! TLS to the database.

use std::{path::Path, sync::Arc};

use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{
        CryptoProvider, WebPkiSupportedAlgorithms, ring, verify_tls13_signature_with_raw_key,
    },
    pki_types::{
        CertificateDer, PrivateKeyDer, ServerName, SubjectPublicKeyInfoDer, UnixTime,
        pem::PemObject,
    },
    sign::{CertifiedKey, SingleCertAndKey},
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::url::{Identity, Trust};
use crate::store::StoreError;

pub(super) fn connector(
    trust: &Trust,
    identity: Option<&Identity>,
) -> Result<MakeRustlsConnect, StoreError> {
    #[allow(deprecated, reason = "ring is the one provider in the program")]
    let provider = Arc::new(ring::default_provider());
    let any = Arc::new(AnyCertificate(provider.signature_verification_algorithms));
    let builder = ClientConfig::builder_with_provider(Arc::clone(&provider))
        .with_safe_default_protocol_versions()
        .expect("the provider has the default versions");
    let builder = match trust {
        Trust::Any => builder.dangerous().with_custom_certificate_verifier(any),
        Trust::System => {
            builder.with_root_certificates(roots(rustls_native_certs::load_native_certs().certs)?)
        }
        Trust::Roots(path) => {
            builder.with_root_certificates(roots(certificates("sslrootcert", path)?)?)
        }
    };
    Ok(MakeRustlsConnect::new(match identity {
        Some(identity) => {
            builder.with_client_cert_resolver(Arc::new(read_identity(identity, &provider)?))
        }
        None => builder.with_no_client_auth(),
    }))
}

/// The certificate is left for the database to judge, since rustls cannot read one of X.509 v1.
fn read_identity(
    Identity { certificate, key }: &Identity,
    provider: &CryptoProvider,
) -> Result<SingleCertAndKey, StoreError> {
    let chain = certificates("sslcert", certificate)?;
    let der = PrivateKeyDer::from_pem_file(key).map_err(|cause| unread("sslkey", key, cause))?;
    let signer = provider.key_provider.load_private_key(der);
    Ok(CertifiedKey::new(chain, signer.map_err(|cause| unread("sslkey", key, cause))?).into())
}

fn certificates(parameter: &str, path: &Path) -> Result<Vec<CertificateDer<'static>>, StoreError> {
    match CertificateDer::pem_file_iter(path).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(found) if found.is_empty() => Err(unread(parameter, path, "it has no PEM certificate")),
        read => read.map_err(|cause| unread(parameter, path, cause)),
    }
}

fn unread(parameter: &str, path: &Path, cause: impl std::fmt::Display) -> StoreError {
    StoreError::Failed(format!("cannot read {parameter} {}: {cause}", path.display()))
}

/// Reads it as a trust anchor's, which unlike a server's may be in a certificate of X.509 v1.
fn public_key(certificate: &CertificateDer) -> Result<SubjectPublicKeyInfoDer<'static>, Error> {
    let anchor = webpki::anchor_from_trusted_cert(certificate);
    Ok(webpki::spki_for_anchor(&anchor.map_err(|_| CertificateError::BadEncoding)?))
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
        let key = public_key(certificate)?;
        let key = webpki::RawPublicKeyEntity::try_from(&key)
            .map_err(|_| CertificateError::BadEncoding)?;
        let schemes = self.0.mapping.iter().filter(|(scheme, _)| *scheme == signature.scheme);
        let mut algorithms = schemes.flat_map(|(_, algorithms)| *algorithms);
        if algorithms.any(|it| key.verify_signature(*it, message, signature.signature()).is_ok()) {
            Ok(HandshakeSignatureValid::assertion())
        } else {
            Err(CertificateError::BadSignature.into())
        }
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature_with_raw_key(message, &public_key(certificate)?, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
