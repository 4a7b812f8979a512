//! Whether a store can be written.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use super::StoreError;

/// What a probe writes: more than a commit does, so that a nearly full disk does not pass.
pub(super) const PROBE_BYTES: usize = 64 * 1024;

const PROBE_EVERY: Duration = Duration::from_millis(500);

#[derive(Debug, Default)]
pub(super) struct Health {
    failing: Arc<AtomicBool>,
}

impl Health {
    pub(super) fn is_writable(&self) -> bool {
        !self.failing.load(Ordering::Relaxed)
    }

    /// Notes that a write failed, and tries `probe` until it succeeds. No commit may ever come to
    /// show that, since a balancer sends nobody to a server that is unhealthy.
    pub(super) fn fail_until<F>(&self, probe: impl Fn() -> F + Send + 'static)
    where
        F: Future<Output = Result<(), StoreError>> + Send,
    {
        if self.failing.swap(true, Ordering::Relaxed) {
            return;
        }
        let failing = Arc::downgrade(&self.failing);
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(PROBE_EVERY).await;
                let Some(failing) = failing.upgrade() else { return };
                if probe().await.is_ok() {
                    return failing.store(false, Ordering::Relaxed);
                }
            }
        });
    }
}
