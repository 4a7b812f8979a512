//! What a crate above this one needs to serve SSH on the server's port.

use tokio::net::TcpStream;

use super::Server;
use crate::http::{SshHandler, Visitor};

impl Server {
    /// The seed of an SSH host key, which is the same on every server of one store.
    pub fn ssh_host_seed(&self) -> [u8; 32] {
        self.http.lobby.keys().derive("ssh host")
    }

    /// From now on, connections that begin as SSH does go to `serve`, unread. For one that is over a
    /// limit, it gets the reason in place of a visitor, and must end soon. Only the first call has
    /// an effect.
    pub fn accept_ssh<Serving: Future<Output = ()> + Send + 'static>(
        &self,
        serve: impl Fn(TcpStream, Result<Visitor, &'static str>) -> Serving + Send + Sync + 'static,
    ) {
        let handler = SshHandler(Box::new(move |stream, visitor| Box::pin(serve(stream, visitor))));
        _ = self.http.ssh.set(handler);
    }
}
