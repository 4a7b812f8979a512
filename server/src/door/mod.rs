//! The way in: accepting connections, TLS, the HTTP routes and the upgrade to a WebSocket.

mod http;
mod listener;
pub(crate) mod tls;
mod trust;

use std::{
    net::IpAddr,
    sync::{Arc, Mutex},
};

use blackjack_protocol::ErrorCode;
use http_body_util::Full;
use hyper::{Method, StatusCode};
use tokio::{io::AsyncWriteExt, net::TcpStream, sync::Semaphore, time::timeout};
use tokio_rustls::TlsAcceptor;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_util::task::TaskTracker;

use self::http::{Request, Response, plain};
pub(crate) use self::{listener::Listener, trust::Trust};
use crate::{
    connection::{Connection, Socket, Stream},
    gate::{Address, Exhausted, Permit},
    lobby::Lobby,
    lock, page,
};

/// How many connections over a limit are being told so at once. Any more are just closed.
const REFUSALS_AT_ONCE: usize = 64;

const SCRAPES_AT_ONCE: usize = 16;

#[derive(Debug)]
pub(crate) struct Door {
    pub(crate) lobby: Arc<Lobby>,
    pub(crate) trust: Trust,
    /// The tasks of open WebSockets.
    pub(crate) connections: TaskTracker,
}

/// One TCP connection, until it becomes a WebSocket.
#[derive(Debug)]
struct Visit {
    peer: IpAddr,
    permit: Result<Permit, Exhausted>,
    /// Whose WebSocket it is to be.
    upgraded: Option<Address>,
}

impl Door {
    pub(crate) async fn serve(self: Arc<Self>, listener: Listener, tls: Option<TlsAcceptor>) {
        let refusals = Arc::new(Semaphore::new(REFUSALS_AT_ONCE));
        while let Some((stream, peer)) = self.accept(&listener).await {
            // A proxy's connection counts against its client, once the request names one.
            let address = (!self.trust.is_proxy(peer)).then(|| peer.into());
            let permit = self.lobby.gate.connections.take(address);
            let refusal = permit.is_err().then(|| Arc::clone(&refusals).try_acquire_owned());
            let Ok(refusal) = refusal.transpose() else {
                self.lobby.metrics.count_refusal(ErrorCode::Full);
                continue;
            };
            let (door, tls) = (Arc::clone(&self), tls.clone());
            tokio::spawn(async move {
                door.secure(stream, tls, Visit { peer, permit, upgraded: None }).await;
                drop(refusal);
            });
        }
    }

    pub(crate) async fn serve_metrics(self: Arc<Self>, listener: Listener) {
        let scrapes = Arc::new(Semaphore::new(SCRAPES_AT_ONCE));
        while let Some((stream, _)) = self.accept(&listener).await {
            let Ok(scrape) = Arc::clone(&scrapes).try_acquire_owned() else { continue };
            let lobby = Arc::clone(&self.lobby);
            tokio::spawn(async move {
                let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
                let respond = |request: Request| match request.uri().path() {
                    "/" | "/metrics" => http::text(StatusCode::OK, format, lobby.metrics.render()),
                    _ => plain(StatusCode::NOT_FOUND, "metrics are at /metrics"),
                };
                http::serve(stream, lobby.house.limits.handshake, respond).await;
                drop(scrape);
            });
        }
    }

    /// `None` once the server is stopping.
    async fn accept(&self, listener: &Listener) -> Option<(TcpStream, IpAddr)> {
        let (stream, peer) = self.lobby.stopping.run_until_cancelled(listener.accept()).await?;
        _ = stream.set_nodelay(true);
        Some((stream, peer.ip()))
    }

    async fn secure(&self, stream: TcpStream, tls: Option<TlsAcceptor>, visit: Visit) {
        let Some(tls) = tls else { return self.greet(stream, visit).await };
        let handshake = Box::pin(timeout(self.lobby.house.limits.handshake, tls.accept(stream)));
        if let Ok(Ok(stream)) = handshake.await {
            self.greet(Box::new(stream), visit).await;
        }
    }

    async fn greet(&self, stream: impl Stream, visit: Visit) {
        let (limits, visit) = (&self.lobby.house.limits, Mutex::new(visit));
        let respond = |request| self.respond(&request, &mut lock(&visit));
        let served = http::serve(stream, limits.handshake, respond).await;
        let Some((mut stream, already_read)) = served else { return };
        let Ok(Visit { permit: Ok(permit), upgraded: Some(from), .. }) = visit.into_inner() else {
            _ = timeout(limits.handshake, stream.shutdown()).await;
            return;
        };
        let socket = Socket::new(stream, already_read, limits).await;
        let connection = Connection::new(Arc::clone(&self.lobby), socket, from, permit);
        // A task of its own, which is far smaller than this one.
        self.connections.spawn(Box::new(connection).run());
    }

    fn respond(&self, request: &Request, visit: &mut Visit) -> Response {
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            return plain(StatusCode::METHOD_NOT_ALLOWED, "only GET and HEAD are served");
        }
        match (request.uri().path(), &visit.permit) {
            ("/healthz", _) if self.lobby.is_healthy() => plain(StatusCode::OK, "ok"),
            ("/healthz", _) => plain(StatusCode::SERVICE_UNAVAILABLE, "cut off from the cluster"),
            (_, Err(cap)) => self.turn_away(*cap),
            ("/ws", _) => self.upgrade(request, visit),
            (path, _) => {
                page::respond(path).unwrap_or_else(|| plain(StatusCode::NOT_FOUND, "no such page"))
            }
        }
    }

    fn upgrade(&self, request: &Request, visit: &mut Visit) -> Response {
        let Ok(response) = create_response_with_body(request, Full::default) else {
            return plain(StatusCode::UPGRADE_REQUIRED, "this is a WebSocket; the page is at /");
        };
        if !self.trust.allows_origin(request.headers()) {
            self.lobby.metrics.count_refusal(ErrorCode::NotAllowed);
            return plain(StatusCode::FORBIDDEN, "pages from that origin may not connect");
        }
        let from = self.trust.client(visit.peer, request.headers()).into();
        if let Ok(permit) = &mut visit.permit
            && let Err(cap) = self.lobby.gate.connections.charge(permit, from)
        {
            return self.turn_away(cap);
        }
        visit.upgraded = Some(from);
        response
    }

    fn turn_away(&self, cap: Exhausted) -> Response {
        self.lobby.metrics.count_refusal(ErrorCode::Full);
        match cap {
            Exhausted::Server => plain(StatusCode::SERVICE_UNAVAILABLE, "the server is full"),
            Exhausted::Address => {
                plain(StatusCode::TOO_MANY_REQUESTS, "too many connections from your address")
            }
        }
    }
}
