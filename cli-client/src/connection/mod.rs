//! One WebSocket to a server that has proved which one it is.

mod connector;
mod error;
mod http;
mod network;
mod proxy;
mod tls;

use std::time::Duration;

use blackjack_protocol::{
    ErrorCode, Incoming, Message, Nonce, PING_EVERY, Request, SILENCE_LIMIT, ServerKey,
};
pub use connector::Connector;
use connector::Transport;
pub(crate) use error::ConnectError;
use futures::{SinkExt, StreamExt};
pub use http::check_health;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{self, error::ProtocolError},
};

use crate::Link;

/// Far above the largest page of history.
const MAX_MESSAGE_BYTES: usize = 8 << 20;

pub(crate) struct Connection {
    socket: WebSocketStream<Box<dyn Transport>>,
    heard: Instant,
    pinged: Instant,
}

impl Connection {
    /// Connects, and gives the key that the server proved to be its own.
    pub(crate) async fn open(
        link: &Link,
        connector: &Connector,
    ) -> Result<(Self, ServerKey), ConnectError> {
        let greet = |transport| async {
            let mut connection = Self::upgrade(link, transport).await?;
            let server = connection.identify().await?;
            Ok((connection, server))
        };
        connector.open(link, greet).await
    }

    async fn upgrade(link: &Link, transport: Box<dyn Transport>) -> Result<Self, ConnectError> {
        let config = tungstenite::protocol::WebSocketConfig::default()
            .read_buffer_size(4096)
            .max_message_size(Some(MAX_MESSAGE_BYTES));
        match client_async_with_config(link.socket_url(), transport, Some(config)).await {
            Ok((socket, _)) => Ok(Self { socket, heard: Instant::now(), pinged: Instant::now() }),
            Err(tungstenite::Error::Http(reply)) => Err(ConnectError::of_reply(&reply)),
            Err(tungstenite::Error::Protocol(
                ProtocolError::MissingUpgradeWebSocketHeader
                | ProtocolError::MissingConnectionUpgradeHeader,
            )) => Err(ConnectError::UpgradeStripped),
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

#[cfg(test)]
mod tests {
    use tokio::{io::duplex, net::TcpListener};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_server_that_never_answers_times_out() {
        let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let link = silent.local_addr().unwrap().to_string().parse().unwrap();
        let start = Instant::now();
        assert_eq!(
            Connection::open(&link, &Connector::network(None)).await.err(),
            Some(ConnectError::TimedOut)
        );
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
