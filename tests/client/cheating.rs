//! The client's check of a round, with a relay that tampers with what the real server sends.

use std::net::SocketAddr;

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_tungstenite::{accept_async, connect_async, tungstenite::Message};

use crate::{
    program::{Finished, run},
    support::Server,
};

/// Plays one round, in which `tamper` changes every frame of this type, whichever way it goes.
fn round_with(kind: &'static str, tamper: fn(&mut Value)) -> Finished {
    let server = Server::start(&[]);
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = listener.local_addr().unwrap().to_string();
    runtime.spawn(relay(listener, server.address, move |message| {
        match serde_json::from_str::<Value>(message.to_text().unwrap_or_default()) {
            Ok(mut frame) if frame["type"] == kind => {
                tamper(&mut frame);
                Message::text(frame.to_string())
            }
            _ => message,
        }
    }));
    run(&["join", &address, "--name", "pobi"], "100\n")
}

async fn relay(listener: TcpListener, server: SocketAddr, change: impl Fn(Message) -> Message) {
    let mut client = accept_async(listener.accept().await.unwrap().0).await.unwrap();
    let (mut server, _) = connect_async(format!("ws://{server}/ws")).await.unwrap();
    loop {
        _ = tokio::select! {
            Some(Ok(message)) = client.next() => server.send(change(message)).await,
            Some(Ok(message)) = server.next() => client.send(change(message)).await,
            else => return,
        };
    }
}

#[test]
fn a_round_that_is_relayed_as_it_is_is_checked() {
    round_with("settled", |_| ()).printed(&["✓ Shuffle checked."]);
}

#[test]
fn a_changed_card_is_false() {
    round_with("dealt", |it| {
        it["dealer"]["cards"][0] = it["spots"][0]["hands"][0]["cards"][0].clone()
    })
    .printed(&["!!! ROUND 1 IS FALSE: a card that you were shown"]);
}

#[test]
fn a_changed_payout_is_false() {
    round_with("settled", |it| it["players"][0]["profit"] = json!(-99))
        .printed(&["!!! ROUND 1 IS FALSE: the payout of pobi"]);
}

#[test]
fn a_changed_seed_is_false() {
    round_with("settled", |it| it["shuffle"]["secret"] = json!("ab".repeat(32)))
        .printed(&["!!! ROUND 1 IS FALSE: the server's secret"]);
}

#[test]
fn a_dropped_commitment_is_false() {
    round_with("bet", |it| it["commitment"] = Value::Null)
        .printed(&["!!! ROUND 1 IS FALSE: your bet or commitment"]);
}

#[test]
fn a_dropped_secret_is_not_checked() {
    round_with("reveal", |it| it["secret"] = json!("ab".repeat(32)))
        .printed(&["Round 1 is not checked: your secret came late or was left out"]);
}
