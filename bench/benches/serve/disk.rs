//! The disk's own delays, taken beside a server, so that a slow disk is not read as a slow server.

use std::{
    io::{Seek, Write},
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;

use crate::server::SCRATCH_FOLDER;

const SYNC_EVERY: Duration = Duration::from_millis(20);

/// One page of the store.
const PAGE: [u8; 8192] = [1; 8192];

/// Overwrites and syncs one page at a steady pace for `length`. Gives each sync's delay from when
/// it was due, so that a stall counts once for every sync that it held up, as it does for actions.
pub(crate) async fn sync_delays(length: Duration) -> Result<Vec<Duration>> {
    let probe = tokio::task::spawn_blocking(move || {
        let (mut file, mut delays) = (tempfile::tempfile_in(SCRATCH_FOLDER)?, Vec::new());
        file.write_all(&PAGE)?;
        file.sync_all()?;
        let (mut due, end) = (Instant::now(), Instant::now() + length);
        while due < end {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            file.rewind()?;
            file.write_all(&PAGE)?;
            file.sync_data()?;
            delays.push(due.elapsed());
            due += SYNC_EVERY;
        }
        Ok(delays)
    });
    probe.await?
}
