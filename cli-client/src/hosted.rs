//! What a host's client knows of the server that runs in the same process.

/// The server of [`Options::hosting`](crate::Options::hosting).
pub trait HostedServer {
    /// How many connections are open, the host's own included.
    fn connections(&self) -> usize;

    /// Whether its games outlast it. If not, the host is not told how to resume one.
    fn is_saved(&self) -> bool {
        true
    }

    /// The host has stopped playing, and the server runs on for the guests. The terminal is free
    /// to print to.
    fn on_running_on(&self) {}
}

/// A server of which only the number of connections is known.
pub(crate) struct Connections<F>(pub(crate) F);

impl<F: Fn() -> usize> HostedServer for Connections<F> {
    fn connections(&self) -> usize {
        self.0()
    }
}
