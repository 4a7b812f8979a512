//! The floor: bare tokio-tungstenite, relaying one event to a room's clients for each action.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use anyhow::{Context, Result};
use futures::{SinkExt, StreamExt};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::mpsc,
};
use tokio_tungstenite::{
    accept_async_with_config,
    tungstenite::{Message, Utf8Bytes, protocol::WebSocketConfig},
};

const EVENT_BYTES: usize = 120;
const READ_BUFFER_BYTES: usize = 4096;
const QUEUED_EVENTS: usize = 64;

#[derive(Default)]
struct Room {
    seq: u64,
    members: Vec<mpsc::Sender<Utf8Bytes>>,
}

type Rooms = Mutex<HashMap<Utf8Bytes, Arc<Mutex<Room>>>>;

impl Room {
    fn relay(&mut self) {
        self.seq += 1;
        let mut event = String::with_capacity(EVENT_BYTES);
        event += &format!(r#"{{"seq":{},"padding":""#, self.seq);
        event += &".".repeat(EVENT_BYTES - 2 - event.len());
        event += r#""}"#;
        let event = Utf8Bytes::from(event);
        self.members.retain(|member| member.try_send(event.clone()).is_ok());
    }
}

pub(crate) async fn serve() -> Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("listening on http://{}", listener.local_addr()?);
    let rooms = Arc::new(Rooms::default());
    loop {
        let (stream, _) = listener.accept().await?;
        tokio::spawn(attend(stream, rooms.clone()));
    }
}

/// A client's first message names its room and is echoed. Every later one is an action.
async fn attend(stream: TcpStream, rooms: Arc<Rooms>) -> Result<()> {
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
    let mut socket = accept_async_with_config(stream, Some(config)).await?;
    let name = socket.next().await.context("no room was named")??.into_text()?;
    let room = rooms.lock().unwrap().entry(name.as_str().into()).or_default().clone();
    let (member, mut events) = mpsc::channel(QUEUED_EVENTS);
    room.lock().unwrap().members.push(member);
    socket.send(Message::Text(name)).await?;
    loop {
        tokio::select! {
            biased;
            Some(event) = events.recv() => socket.send(Message::Text(event)).await?,
            action = socket.next() => match action {
                Some(Ok(Message::Text(_))) => room.lock().unwrap().relay(),
                _ => return Ok(()),
            },
        }
    }
}
