//! Connections that speak SSH, which the server hands to a handler from outside this crate.

use std::{fmt, net::IpAddr, sync::Arc};

use blackjack_protocol::{Name, PlayerId, Refusal, Sensitive, TableId};
use futures::future::BoxFuture;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
    time::timeout,
};

use super::{Handshake, HttpServer};
use crate::{
    keys::{CodeHash, could_be_code},
    limits::{Limits, Permit},
    table::StoredTable,
};

/// How every SSH client begins, and no TLS or HTTP client does.
const SSH_START: &[u8; 4] = b"SSH-";

/// Serves one connection to its end, or tells it why it has no room.
type Serve =
    dyn Fn(TcpStream, Result<Visitor, &'static str>) -> BoxFuture<'static, ()> + Send + Sync;

pub(crate) struct SshHandler(pub(crate) Box<Serve>);

impl fmt::Debug for SshHandler {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("SshHandler").finish_non_exhaustive()
    }
}

impl HttpServer {
    /// Gives `stream` to the SSH handler if it is SSH, and gives it back otherwise.
    pub(super) async fn divert_ssh(
        self: &Arc<Self>,
        stream: TcpStream,
        handshake: Handshake,
    ) -> Option<(TcpStream, Handshake)> {
        let Some(SshHandler(serve)) = self.ssh.get() else { return Some((stream, handshake)) };
        let mut start = [0; SSH_START.len()];
        let peeked = timeout(self.lobby.limits().handshake, stream.peek(&mut start));
        let count = peeked.await.ok()?.ok().filter(|count| *count > 0)?;
        if !SSH_START.starts_with(&start[..count]) {
            return Some((stream, handshake));
        }
        let (peer, sessions) = (handshake.peer, &self.lobby.quotas.ssh_sessions);
        let permit = handshake.permit.as_ref().map_err(|cap| *cap);
        match permit.and_then(|_| sessions.take(self.address_of(peer))) {
            Ok(_permit) => {
                // The connection's own permit goes now, since the visitor's WebSocket takes one.
                let visitor = Visitor { server: Arc::clone(self), peer, _permit };
                self.visitors.spawn(serve(stream, Ok(visitor)));
            }
            Err(cap) => serve(stream, Err(self.count_turned_away(cap))).await,
        }
        None
    }
}

/// Someone whose client runs in the server's process. All that is done through it counts against
/// their own address.
#[derive(Debug)]
pub struct Visitor {
    server: Arc<HttpServer>,
    peer: IpAddr,
    _permit: Permit,
}

impl Visitor {
    /// The server's limits.
    pub fn limits(&self) -> &Limits {
        self.server.lobby.limits()
    }

    /// Returns once the server begins to stop. It then waits briefly for the handler to end.
    pub async fn stopping(&self) {
        self.server.lobby.stopping.cancelled().await;
    }

    /// Serves `stream` as a connection from the visitor's address, in plain HTTP.
    pub fn connect(&self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static) {
        self.server.connect(Box::new(stream), self.peer);
    }

    /// Whether `word` is a table's code. One that could be, and is not, counts as a wrong code.
    pub async fn try_code(&self, word: &Sensitive) -> Result<bool, Refusal> {
        if !could_be_code(word) {
            return Ok(false);
        }
        let found = self.table_behind(word).await?.is_some();
        if !found {
            // Going over the limit refuses later guesses, and not this word: it may be a name.
            _ = self.server.lobby.quotas.wrong_codes.spend(self.peer.into());
        }
        Ok(found)
    }

    /// The token of whoever has proved that `public_key` is theirs, and their name if the table
    /// behind `code` knows them. Anyone else counts as a new player, since keys cost nothing.
    pub async fn recognise(
        &self,
        public_key: &[u8],
        code: &Sensitive,
    ) -> Result<(Sensitive, Option<Name>), Refusal> {
        let lobby = &self.server.lobby;
        let (player, token) = lobby.keys().player_with_key(public_key);
        let name = match self.table_behind(code).await? {
            Some(table) => self.name_at(&table, player).await?,
            None => None,
        };
        if name.is_none() {
            lobby.quotas.admit_new_player(self.peer.into())?;
        }
        Ok((token, name))
    }

    async fn table_behind(&self, code: &Sensitive) -> Result<Option<TableId>, Refusal> {
        // A login has only one try.
        let (lobby, has_guessed) = (&self.server.lobby, false);
        lobby.quotas.admit_guess(self.peer.into(), code, has_guessed)?;
        Ok(lobby.store.find(CodeHash::of(code)).await?)
    }

    /// Read from the store, which every server of a cluster can do without moving the table.
    async fn name_at(&self, table: &TableId, player: PlayerId) -> Result<Option<Name>, Refusal> {
        let Some((saved, _)) = self.server.lobby.store.peek(table).await? else { return Ok(None) };
        Ok(StoredTable::read(&saved)?.name_of(player))
    }
}
