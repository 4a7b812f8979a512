//! Listening sockets.

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use blackjack_protocol::DEFAULT_PORT;
use socket2::{Domain, Socket, Type};
use tokio::net::{TcpListener, TcpStream};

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
}

impl Listener {
    pub(crate) fn bind(address: SocketAddr) -> Result<Self, ListenError> {
        listen(address).map_err(|cause| ListenError { address, cause })
    }

    /// The default port on every interface, with IPv6 where the system has it.
    pub(crate) fn bind_default() -> Result<Self, ListenError> {
        listen((Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into())
            .or_else(|_| Self::bind((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into()))
    }

    pub(crate) async fn accept(&self) -> (TcpStream, SocketAddr) {
        let mut warned = false;
        loop {
            match self.socket.accept().await {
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
    Ok(Listener { address: socket.local_addr()?, socket })
}
