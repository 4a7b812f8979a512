//! The time, on both of the clocks that the server needs.

use tokio::time::Instant;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Now {
    /// For deadlines, which a change of the system's time must not move.
    pub(crate) instant: Instant,
    /// For what is stored.
    pub(crate) unix_ms: u64,
}

impl Now {
    pub(crate) fn read() -> Self {
        let since_epoch = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self { instant: Instant::now(), unix_ms: since_epoch.as_millis() as u64 }
    }
}
