//! TLS, and which certificates are trusted.

use std::{fs, path::Path, sync::Arc};

use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct,
    Error::{self, InvalidCertificate},
    RootCertStore, SignatureScheme,
    client::{
        WebPkiServerVerifier,
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_name,
    },
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
    server::ParsedCertificate,
};
use tokio_rustls::TlsConnector;

use super::{ConnectError, connector::Transport};

pub(super) struct Tls {
    connector: TlsConnector,
    has_ca_file: bool,
}

impl Tls {
    /// Trusts `ca_file` in place of the system's roots, if there is one.
    pub(super) fn new(ca_file: Option<&Path>) -> Result<Self, ConnectError> {
        #[expect(
            deprecated,
            reason = "ring has no post-quantum key exchange, but is far less to build"
        )]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let config = ClientConfig::builder_with_provider(Arc::clone(&provider))
            .with_safe_default_protocol_versions()
            .map_err(tls_error)?;
        let mut roots = RootCertStore::empty();
        let config = if let Some(path) = ca_file {
            let unusable = |cause| ConnectError::CaFile(format!("{}: {cause}", path.display()));
            let listed = read_certificates(path).map_err(unusable)?;
            roots.add_parsable_certificates(listed.iter().cloned());
            let chains =
                WebPkiServerVerifier::builder_with_provider(roots.into(), provider).build();
            let chains = chains.map_err(|_| unusable("no PEM certificate".into()))?;
            config.dangerous().with_custom_certificate_verifier(Arc::new(CaFile { listed, chains }))
        } else {
            roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
            config.with_root_certificates(roots)
        };
        let connector = Arc::new(config.with_no_client_auth()).into();
        Ok(Self { connector, has_ca_file: ca_file.is_some() })
    }

    pub(super) async fn secure(
        &self,
        host: &str,
        stream: Box<dyn Transport>,
    ) -> Result<Box<dyn Transport>, ConnectError> {
        let name = ServerName::try_from(host.to_owned()).map_err(tls_error)?;
        let error = match self.connector.connect(name, stream).await {
            Ok(secured) => return Ok(Box::new(secured)),
            Err(error) => error,
        };
        Err(match error.get_ref().and_then(|cause| cause.downcast_ref()) {
            // The reply is not TLS at all, which no certificate would mend.
            Some(Error::InvalidMessage(_)) => ConnectError::NotBlackjack,
            Some(InvalidCertificate(
                CertificateError::UnknownIssuer
                | CertificateError::BadSignature
                | CertificateError::Other(_),
            )) => {
                if self.has_ca_file {
                    ConnectError::NotInCaFile
                } else {
                    ConnectError::Untrusted
                }
            }
            _ => tls_error(error),
        })
    }
}

fn read_certificates(path: &Path) -> Result<Vec<CertificateDer<'static>>, String> {
    let bytes = fs::read(path).map_err(|error| error.to_string())?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let certificates = CertificateDer::pem_slice_iter(text.as_bytes());
    certificates.collect::<Result<_, _>>().map_err(|error| error.to_string())
}

fn tls_error(error: impl ToString) -> ConnectError {
    ConnectError::Tls(error.to_string())
}

/// Trusts what the listed certificates have signed, and those certificates themselves. The one
/// that `openssl req -x509` makes calls itself an authority and names no host, and the rules for
/// the public web refuse a server both.
#[derive(Debug)]
struct CaFile {
    listed: Vec<CertificateDer<'static>>,
    chains: Arc<WebPkiServerVerifier>,
}

impl ServerCertVerifier for CaFile {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        use CertificateError::{NotValidForNameContext, Other};

        let verdict = self.chains.verify_server_cert(certificate, intermediates, name, ocsp, now);
        // `Other` is the refusal of an authority, which comes after the dates were found good.
        let is_overruled = self.listed.contains(certificate)
            && matches!(verdict, Err(InvalidCertificate(Other(_) | NotValidForNameContext { .. })));
        if !is_overruled {
            return verdict;
        }
        match verify_server_name(&ParsedCertificate::try_from(certificate)?, name) {
            Err(InvalidCertificate(NotValidForNameContext { presented, .. }))
                if presented.is_empty() => {}
            named => named?,
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.chains.verify_tls12_signature(message, certificate, signed)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.chains.verify_tls13_signature(message, certificate, signed)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.chains.supported_verify_schemes()
    }
}
