//! The key by which a guest's `ssh` knows this host again.

use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use blackjack_server::Server;
use russh::keys::{
    Algorithm, HashAlg, PrivateKey,
    ssh_key::{LineEnding, private::Ed25519Keypair},
};
use tempfile::NamedTempFile;

/// An Ed25519 host key.
#[derive(Debug, Clone)]
pub struct HostKey(pub(crate) PrivateKey);

/// The file of a host key cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("cannot use {} as the SSH host key: {cause}", file.display())]
pub struct HostKeyError {
    file: PathBuf,
    cause: String,
}

impl HostKey {
    /// The key that follows from the store's secret. Every server on that store has the same.
    pub fn of(server: &Server) -> Self {
        Self(Ed25519Keypair::from_seed(&server.ssh_host_seed()).into())
    }

    /// The key in `file`, in OpenSSH's format, or `None` if there is no such file.
    pub fn read(file: &Path) -> Result<Option<Self>, HostKeyError> {
        let unusable = |cause: String| HostKeyError { file: file.into(), cause };
        if !file.exists() {
            return Ok(None);
        }
        let pem = fs::read(file).map_err(|error| unusable(error.to_string()))?;
        let key = PrivateKey::from_openssh(pem).ok();
        // Signing with RSA would meet the `rsa` crate's timing leak, which verifying does not.
        let key = key.filter(|key| key.algorithm() == Algorithm::Ed25519 && !key.is_encrypted());
        let cause = "it is not an OpenSSH Ed25519 key without a passphrase";
        key.map(|key| Some(Self(key))).ok_or_else(|| unusable(cause.into()))
    }

    /// Writes the key to `file`, whole and for its owner's eyes only, unless that exists by now.
    pub fn keep(&self, file: &Path) -> io::Result<()> {
        let folder = file.parent().ok_or(ErrorKind::InvalidInput)?;
        fs::create_dir_all(folder)?;
        let mut draft = NamedTempFile::new_in(folder)?;
        draft.write_all(self.0.to_openssh(LineEnding::LF).map_err(io::Error::other)?.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist_noclobber(file)?;
        Ok(())
    }

    /// As `ssh` shows it on a first visit: `SHA256:…`.
    pub fn fingerprint(&self) -> String {
        self.0.fingerprint(HashAlg::Sha256).to_string()
    }
}
