//! SSH on the server's port, and the key that it goes by.

use blackjack_server::{Server, StoreLocation};
use blackjack_ssh::HostKey;

use crate::home;

/// Gives the host key's fingerprint.
pub(super) fn start(server: &Server, store: &StoreLocation) -> anyhow::Result<String> {
    let key = host_key(server, store)?;
    let fingerprint = key.fingerprint();
    blackjack_ssh::serve(server, key);
    Ok(fingerprint)
}

/// `ssh` refuses a host whose key has changed. So the first key is kept in the data folder, where
/// it outlives any store. The servers of a shared store all go by that store's key instead.
fn host_key(server: &Server, store: &StoreLocation) -> anyhow::Result<HostKey> {
    let of_store = HostKey::of(server);
    if store.is_shared() {
        return Ok(of_store);
    }
    let file = home::data_folder().map(|folder| folder.join("ssh_host_key"));
    if let Ok(file) = &file
        && let Some(kept) = HostKey::read(file)?
    {
        return Ok(kept);
    }
    if let Err(cause) = file.and_then(|file| Ok(of_store.keep(&file)?))
        && matches!(store, StoreLocation::Memory)
    {
        tracing::warn!(%cause, "cannot keep the SSH host key, so it changes at the next start");
    }
    Ok(of_store)
}
