//! Listening sockets.

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use blackjack_protocol::DEFAULT_PORT;
use socket2::{Domain, Socket, Type};
use tokio::net::{TcpListener, TcpStream};

use super::forwarded::TUNNEL_PEER;

/// Room for everyone to reconnect at once after a restart. The system may allow less.
const BACKLOG: i32 = 4096;

/// The pause after a failed accept. Out of file descriptors, trying at once would only spin.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

/// An address cannot be bound.
#[derive(Debug)]
pub(crate) struct ListenError {
    pub(crate) address: SocketAddr,
    pub(crate) cause: io::Error,
}

#[derive(Debug)]
pub(crate) struct Listener {
    socket: TcpListener,
    pub(crate) address: SocketAddr,
    is_for_tunnel: bool,
}

impl Listener {
    pub(crate) fn bind(address: SocketAddr) -> Result<Self, ListenError> {
        let bound = check_loopback_is_free(address).and_then(|()| listen(address));
        bound.map_err(|cause| ListenError { address, cause })
    }

    /// The default port on every interface, with IPv6 where the system has it.
    pub(crate) fn bind_default() -> Result<Self, ListenError> {
        let address = (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into();
        match Self::bind((Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into()) {
            // IPv4 alone may still be free, and some guests would then reach the other program.
            Err(ListenError { cause, .. }) if is_in_use(&cause) => {
                Err(ListenError { address, cause })
            }
            bound => bound.or_else(|_| Self::bind(address)),
        }
    }

    /// A free port that only this machine can reach.
    pub(crate) fn bind_loopback() -> Result<Self, ListenError> {
        Self::bind((Ipv4Addr::LOCALHOST, 0).into())
    }

    /// The same for a tunnel's program. Whoever connects has the address [`TUNNEL_PEER`].
    pub(crate) fn bind_for_tunnel() -> Result<Self, ListenError> {
        Ok(Self { is_for_tunnel: true, ..Self::bind_loopback()? })
    }

    pub(crate) async fn accept(&self) -> (TcpStream, SocketAddr) {
        let mut warned = false;
        loop {
            match self.socket.accept().await {
                Ok((stream, _)) if self.is_for_tunnel => return (stream, (TUNNEL_PEER, 0).into()),
                Ok(accepted) => return accepted,
                Err(cause) if cause.kind() == io::ErrorKind::ConnectionAborted => {}
                Err(cause) => {
                    if !std::mem::replace(&mut warned, true) {
                        tracing::warn!(%cause, "cannot accept connections for now");
                    }
                    tokio::time::sleep(ACCEPT_RETRY).await;
                }
            }
        }
    }
}

fn is_in_use(cause: &io::Error) -> bool {
    cause.kind() == io::ErrorKind::AddrInUse
}

/// Windows and macOS bind every interface beside a program that has the port on loopback, and
/// that program would get this machine's own clients.
fn check_loopback_is_free(address: SocketAddr) -> io::Result<()> {
    if !address.ip().is_unspecified() || address.port() == 0 {
        return Ok(());
    }
    listen((Ipv4Addr::LOCALHOST, address.port()).into()).err().filter(is_in_use).map_or(Ok(()), Err)
}

fn listen(address: SocketAddr) -> io::Result<Listener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // So that a restart gets its port at once. On Windows this would let anyone take it over.
    #[cfg(unix)]
    socket.set_reuse_address(true)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    let socket = TcpListener::from_std(socket.into())?;
    Ok(Listener { address: socket.local_addr()?, socket, is_for_tunnel: false })
}
