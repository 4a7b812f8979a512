//! One WebSocket to a server that has proved which one it is.

use std::{io, path::Path, sync::Arc, time::Duration};

use blackjack_protocol::{
    ErrorCode, Incoming, Message, Nonce, PING_EVERY, Request, SILENCE_LIMIT, ServerKey,
};
use futures::{SinkExt, StreamExt, stream::FuturesUnordered};
use rustls::pki_types::{CertificateDer, ServerName, pem::PemObject};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::{TcpStream, lookup_host},
    time::{Instant, sleep, timeout, timeout_at},
};
use tokio_tungstenite::{WebSocketStream, client_async_with_config, tungstenite};

use crate::Link;

/// The time to find the host, connect and hear who it is.
const CONNECT_LIMIT: Duration = Duration::from_secs(10);

/// The head start that each of a host's addresses has over the next.
const ADDRESS_STAGGER: Duration = Duration::from_millis(100);

/// Far above the largest page of history.
const MAX_MESSAGE_BYTES: usize = 8 << 20;

/// Why there is no connection.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum ConnectError {
    UnknownHost,
    Refused,
    TimedOut,
    NotBlackjack,
    OtherVersion,
    /// The server is at a limit, or its proxy cannot reach it.
    Busy,
    Closed,
    Tls(String),
    CaFile(String),
    Network(String),
}

impl From<io::Error> for ConnectError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::ConnectionRefused => Self::Refused,
            io::ErrorKind::TimedOut => Self::TimedOut,
            _ => Self::Network(error.to_string()),
        }
    }
}

trait Transport: AsyncRead + AsyncWrite + Unpin + Send {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send> Transport for T {}

pub(crate) struct Connection {
    socket: WebSocketStream<Box<dyn Transport>>,
    heard: Instant,
    pinged: Instant,
}

impl Connection {
    /// Connects, trusting `ca_file` in place of the system's roots if there is one.
    pub(crate) async fn open(
        link: &Link,
        ca_file: Option<&Path>,
    ) -> Result<(Self, ServerKey), ConnectError> {
        let opening = async {
            let tls = link.tls.then(|| tls_connector(ca_file)).transpose()?;
            let tcp = dial(link).await?;
            let transport: Box<dyn Transport> = match tls {
                Some(tls) => Box::new(secure(&tls, link, tcp).await?),
                None => Box::new(tcp),
            };
            let mut connection = Self::upgrade(link, transport).await?;
            let server = connection.identify().await?;
            Ok((connection, server))
        };
        timeout(CONNECT_LIMIT, opening).await.unwrap_or(Err(ConnectError::TimedOut))
    }

    async fn upgrade(link: &Link, transport: Box<dyn Transport>) -> Result<Self, ConnectError> {
        let config = tungstenite::protocol::WebSocketConfig::default()
            .read_buffer_size(4096)
            .max_message_size(Some(MAX_MESSAGE_BYTES));
        match client_async_with_config(link.socket_url(), transport, Some(config)).await {
            Ok((socket, _)) => Ok(Self { socket, heard: Instant::now(), pinged: Instant::now() }),
            Err(tungstenite::Error::Http(reply))
                if matches!(reply.status().as_u16(), 429 | 502..=504) =>
            {
                Err(ConnectError::Busy)
            }
            Err(_) => Err(ConnectError::NotBlackjack),
        }
    }

    async fn identify(&mut self) -> Result<ServerKey, ConnectError> {
        let nonce = Nonce(rand::random());
        self.send(Request::Identify { nonce }.encode(None)).await?;
        let Ok(Incoming::Message { message, .. }) = Incoming::decode(&self.receive().await?) else {
            return Err(ConnectError::NotBlackjack);
        };
        match message {
            Message::Identity(proof) => proof.verify(&nonce).ok_or(ConnectError::NotBlackjack),
            Message::Error(refusal) => Err(match refusal.code {
                ErrorCode::UnsupportedVersion | ErrorCode::BadMessage => ConnectError::OtherVersion,
                _ => ConnectError::Busy,
            }),
            Message::Notice { .. } => Err(ConnectError::Busy),
            _ => Err(ConnectError::NotBlackjack),
        }
    }

    pub(crate) async fn send(&mut self, frame: String) -> Result<(), ConnectError> {
        self.write(tungstenite::Message::text(frame)).await
    }

    async fn write(&mut self, message: tungstenite::Message) -> Result<(), ConnectError> {
        let sent = timeout(SILENCE_LIMIT, self.socket.send(message)).await;
        sent.map_err(|_| ConnectError::TimedOut)?.map_err(|_| ConnectError::Closed)
    }

    /// The next frame of text. It pings a quiet server, and gives up on a silent one. Cancel-safe.
    pub(crate) async fn receive(&mut self) -> Result<String, ConnectError> {
        loop {
            let silent_at = self.heard + SILENCE_LIMIT;
            let ping_at = self.heard.max(self.pinged) + PING_EVERY;
            match timeout_at(ping_at.min(silent_at), self.socket.next()).await {
                Ok(Some(Ok(message))) => {
                    self.heard = Instant::now();
                    if let tungstenite::Message::Text(text) = message {
                        return Ok(text.as_str().into());
                    }
                }
                Ok(_) => return Err(ConnectError::Closed),
                Err(_) if silent_at <= ping_at => return Err(ConnectError::TimedOut),
                Err(_) => {
                    self.pinged = Instant::now();
                    self.write(tungstenite::Message::Ping(Vec::new().into())).await?;
                }
            }
        }
    }

    /// Says goodbye, and waits a moment so that the server reads all that came before.
    pub(crate) async fn close(mut self) {
        let closing = async {
            _ = self.socket.close(None).await;
            while let Some(Ok(_)) = self.socket.next().await {}
        };
        _ = timeout(Duration::from_secs(1), closing).await;
    }
}

/// Races the host's addresses, so that a dead IPv6 route does not hide a working IPv4 one.
async fn dial(link: &Link) -> Result<TcpStream, ConnectError> {
    let addresses = lookup_host(link.address()).await.map_err(|_| ConnectError::UnknownHost)?;
    let attempts = addresses.zip(0..).map(|(address, place)| async move {
        sleep(ADDRESS_STAGGER * place).await;
        TcpStream::connect(address).await
    });
    let mut attempts: FuturesUnordered<_> = attempts.collect();
    let mut failure = ConnectError::UnknownHost;
    while let Some(attempt) = attempts.next().await {
        match attempt {
            Ok(stream) => return Ok(stream.set_nodelay(true).map(|()| stream)?),
            Err(error) if failure != ConnectError::Refused => failure = error.into(),
            Err(_) => {}
        }
    }
    Err(failure)
}

fn tls_connector(ca_file: Option<&Path>) -> Result<tokio_rustls::TlsConnector, ConnectError> {
    let mut roots = rustls::RootCertStore::empty();
    if let Some(path) = ca_file {
        let unusable = |cause: String| ConnectError::CaFile(format!("{}: {cause}", path.display()));
        let found = CertificateDer::pem_file_iter(path).and_then(Iterator::collect);
        let certificates: Vec<_> = found.map_err(|error| unusable(error.to_string()))?;
        if roots.add_parsable_certificates(certificates).0 == 0 {
            return Err(unusable("no PEM certificate".into()));
        }
    } else {
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    }
    #[expect(
        deprecated,
        reason = "ring has no post-quantum key exchange, but is far less to build"
    )]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = rustls::ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(tls_error)?;
    Ok(Arc::new(config.with_root_certificates(roots).with_no_client_auth()).into())
}

async fn secure(
    tls: &tokio_rustls::TlsConnector,
    link: &Link,
    tcp: TcpStream,
) -> Result<impl Transport + use<>, ConnectError> {
    let name = ServerName::try_from(link.host.clone()).map_err(tls_error)?;
    tls.connect(name, tcp).await.map_err(|error| {
        match error.get_ref().and_then(|cause| cause.downcast_ref()) {
            // The reply is not TLS at all, which no certificate would mend.
            Some(rustls::Error::InvalidMessage(_)) => ConnectError::NotBlackjack,
            _ => tls_error(error),
        }
    })
}

fn tls_error(error: impl ToString) -> ConnectError {
    ConnectError::Tls(error.to_string())
}

#[cfg(test)]
mod tests {
    use tokio::{io::duplex, net::TcpListener};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_server_that_never_answers_times_out() {
        let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let link = silent.local_addr().unwrap().to_string().parse().unwrap();
        let start = Instant::now();
        assert_eq!(Connection::open(&link, None).await.err(), Some(ConnectError::TimedOut));
        assert_eq!(start.elapsed().as_secs(), 10);
    }

    #[tokio::test(start_paused = true)]
    async fn a_quiet_server_is_pinged_and_a_silent_one_given_up() {
        let (link, (near, far)) = (Link::default(), duplex(4096));
        let opening = Connection::upgrade(&link, Box::new(near));
        let (connection, server) = tokio::join!(opening, tokio_tungstenite::accept_async(far));
        let (mut connection, mut server) = (connection.unwrap(), server.unwrap());
        let start = Instant::now();
        let answer_four_pings = async {
            for _ in 0..4 {
                assert!(server.next().await.unwrap().unwrap().is_ping());
                server.flush().await.unwrap();
            }
        };
        let (received, ()) = tokio::join!(connection.receive(), answer_four_pings);
        assert_eq!(received, Err(ConnectError::TimedOut));
        assert_eq!(start.elapsed().as_secs(), 4 * 15 + 45);
    }
}
