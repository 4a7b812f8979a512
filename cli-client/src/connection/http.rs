//! Plain HTTP requests, for a proxy's tunnel and the health check.

use http_body_util::{BodyExt, Empty, Limited};
use hyper::{
    Request, Response, StatusCode,
    body::{Bytes, Incoming},
    client::conn::http1,
    header::HOST,
    http::request,
};
use hyper_util::rt::TokioIo;

use super::{ConnectError, Connector, connector::Transport};
use crate::Link;

/// Asks the server behind `link` for `/healthz`, by the way that a player's client would take.
/// The error is a short cause in English.
pub async fn check_health(link: &Link) -> Result<(), String> {
    let origin = link.origin();
    let host = origin.split_once("://").map_or(&*origin, |(_, host)| host);
    let check = |transport| async {
        let reply = ask(transport, host, Request::get(link.path_of("/healthz"))).await?;
        if reply.status() != StatusCode::OK {
            return Err(ConnectError::Network(format!("it answers {}", reply.status())));
        }
        let body = Limited::new(reply.into_body(), 16).collect().await;
        let is_ok = body.is_ok_and(|body| body.to_bytes().trim_ascii() == b"ok");
        is_ok.then_some(()).ok_or(ConnectError::NotBlackjack)
    };
    Connector::network(None).open(link, check).await.map_err(|cause| cause.to_string())
}

/// Sends `request`, with no body, as the only one on `transport`.
pub(super) async fn ask(
    transport: Box<dyn Transport>,
    host: &str,
    request: request::Builder,
) -> Result<Response<Incoming>, ConnectError> {
    let request = request.header(HOST, host).body(Empty::<Bytes>::new());
    let request = request.map_err(|error| ConnectError::Network(error.to_string()))?;
    let opening = http1::Builder::new().title_case_headers(true).handshake(TokioIo::new(transport));
    let (mut sender, connection) = opening.await.map_err(|_| ConnectError::Closed)?;
    // It ends when the reply is read, upgraded or given up.
    tokio::spawn(connection.with_upgrades());
    sender.send_request(request).await.map_err(|_| ConnectError::Closed)
}
