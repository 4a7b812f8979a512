//! The load's connections, all from and to loopback.

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::atomic::{AtomicU32, Ordering},
};

use anyhow::{Context, Result};
use futures::{StreamExt, future::OptionFuture};
use tokio::{
    net::{TcpSocket, TcpStream},
    time::Instant,
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Bytes, Message, protocol::WebSocketConfig},
};

use super::pace::Cue;

/// Connections come from this many of 127.0.0.x in turn, so that ports never run short.
const SOURCES: u32 = 250;

/// The default, 128 KiB, is cleared before every read, and would make the load the bottleneck.
const READ_BUFFER_BYTES: usize = 4096;

pub(super) type Socket = WebSocketStream<TcpStream>;

/// What a client wakes for.
pub(super) enum Wake {
    Frame(Bytes),
    /// An answer, which was due at this time.
    Due(Instant),
    Dropped,
}

pub(super) async fn connect(server: SocketAddr) -> Result<TcpStream> {
    static OPENED: AtomicU32 = AtomicU32::new(0);
    let source = Ipv4Addr::LOCALHOST.to_bits() + OPENED.fetch_add(1, Ordering::Relaxed) % SOURCES;
    let socket = TcpSocket::new_v4()?;
    socket.bind((Ipv4Addr::from_bits(source), 0).into())?;
    let stream = socket.connect(server).await.context("cannot connect")?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

pub(super) async fn open(server: SocketAddr, path: &str) -> Result<Socket> {
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
    let (url, stream) = (format!("ws://{server}{path}"), connect(server).await?);
    let upgraded = client_async_with_config(url, stream, Some(config)).await;
    Ok(upgraded.context("cannot open a WebSocket")?.0)
}

/// The next text or binary frame, or `None` once the connection has ended.
pub(super) async fn frame(socket: &mut Socket) -> Option<Bytes> {
    loop {
        let message = socket.next().await?.ok()?;
        if let Message::Text(_) | Message::Binary(_) = message {
            return Some(message.into_data());
        }
    }
}

/// Waits for a frame, or for the `cue` to answer.
pub(super) async fn wait(socket: &mut Socket, cue: Option<&mut Cue>) -> Wake {
    tokio::select! {
        biased;
        Some(due) = OptionFuture::from(cue) => Wake::Due(due),
        frame = frame(socket) => frame.map_or(Wake::Dropped, Wake::Frame),
    }
}
