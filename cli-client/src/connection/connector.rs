//! How a byte stream to the server is opened.

use std::{fmt, io, path::PathBuf, sync::Arc};

use futures::future::BoxFuture;
use tokio::io::{AsyncRead, AsyncWrite};

use super::{ConnectError, network};
use crate::Link;

pub(super) trait Transport: AsyncRead + AsyncWrite + Unpin + Send {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send> Transport for T {}

type Opening = BoxFuture<'static, Result<Box<dyn Transport>, ConnectError>>;

/// Opens a stream to the server, at the start and again for every reconnect.
#[derive(Clone)]
pub struct Connector(Arc<dyn Fn(Link) -> Opening + Send + Sync>);

impl Connector {
    /// Uses the streams that `connect` gives. Over each, the client asks for the WebSocket of
    /// [`Options::link`](crate::Options::link) in plain HTTP, and adds no TLS of its own.
    pub fn new<Stream, Connecting>(connect: impl Fn() -> Connecting + Send + Sync + 'static) -> Self
    where
        Connecting: Future<Output = io::Result<Stream>> + Send + 'static,
        Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static,
    {
        Self(Arc::new(move |_| {
            let connecting = connect();
            Box::pin(async { Ok(Box::new(connecting.await?) as Box<dyn Transport>) })
        }))
    }

    /// TCP to the link's host, with TLS if the link asks for it. It trusts `ca_file` in place of
    /// the system's roots if there is one.
    pub(crate) fn network(ca_file: Option<PathBuf>) -> Self {
        Self(Arc::new(move |link| Box::pin(network::connect(link, ca_file.clone()))))
    }

    pub(super) fn connect(&self, link: &Link) -> Opening {
        self.0(link.clone())
    }
}

impl fmt::Debug for Connector {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Connector").finish_non_exhaustive()
    }
}
