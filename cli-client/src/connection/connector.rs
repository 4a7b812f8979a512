//! How a byte stream to the server is opened.

use std::{fmt, io, path::PathBuf, sync::Arc, time::Duration};

use futures::future::BoxFuture;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    time::timeout,
};

use super::{ConnectError, network, proxy::Proxy};
use crate::Link;

/// The time to find the host, connect and hear who it is.
pub(super) const CONNECT_LIMIT: Duration = Duration::from_secs(10);

pub(super) trait Transport: AsyncRead + AsyncWrite + Unpin + Send {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send> Transport for T {}

type Opening = BoxFuture<'static, Result<Box<dyn Transport>, ConnectError>>;

/// Opens a stream to the server, at the start and again for every reconnect.
#[derive(Clone)]
pub struct Connector(Kind);

#[derive(Clone)]
enum Kind {
    Network { ca_file: Option<PathBuf> },
    Given(Arc<dyn Fn() -> Opening + Send + Sync>),
}

impl Connector {
    /// Uses the streams that `connect` gives. Over each, the client asks for the WebSocket of
    /// [`Options::link`](crate::Options::link) in plain HTTP, and adds no TLS of its own.
    pub fn new<Stream, Connecting>(connect: impl Fn() -> Connecting + Send + Sync + 'static) -> Self
    where
        Connecting: Future<Output = io::Result<Stream>> + Send + 'static,
        Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static,
    {
        Self(Kind::Given(Arc::new(move || {
            let connecting = connect();
            Box::pin(async { Ok(Box::new(connecting.await?) as Box<dyn Transport>) })
        })))
    }

    /// TCP to the link's host or its proxy, with TLS if the link asks for it. It trusts `ca_file`
    /// in place of the system's roots if there is one.
    pub(crate) fn network(ca_file: Option<PathBuf>) -> Self {
        Self(Kind::Network { ca_file })
    }

    /// Opens a stream to `link`, and has `greet` begin the conversation on it.
    pub(super) async fn open<T, Greeting: Future<Output = Result<T, ConnectError>>>(
        &self,
        link: &Link,
        greet: impl Fn(Box<dyn Transport>) -> Greeting,
    ) -> Result<T, ConnectError> {
        match &self.0 {
            Kind::Network { ca_file } => {
                let proxy = Proxy::choose(link, |name| std::env::var(name).ok());
                network::open(link, proxy, ca_file.as_deref(), greet).await
            }
            Kind::Given(connect) => in_time(async { greet(connect().await?).await }).await,
        }
    }
}

pub(super) async fn in_time<T>(
    attempt: impl Future<Output = Result<T, ConnectError>>,
) -> Result<T, ConnectError> {
    timeout(CONNECT_LIMIT, attempt).await.unwrap_or(Err(ConnectError::TimedOut))
}

impl fmt::Debug for Connector {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Connector").finish_non_exhaustive()
    }
}
